//! Fresh tokens, codes and keys.

use lobby::{Code, HostFiles, Token};
use rand::TryRng;

pub(super) fn new_token() -> Token {
    Token::from_random(random_bytes())
}

pub(super) fn new_code() -> Code {
    Code::from_random(random_bytes())
}

/// Makes a host's key, and stores it in place of any other.
pub(super) fn new_key(files: &HostFiles) -> Result<Token, middleware::Error> {
    let key = new_token();
    files.set_key(&key)?;
    Ok(key)
}

fn random_bytes() -> [u8; 16] {
    let mut bytes = [0; 16];
    // The program could not have started on a system that gives no random numbers.
    rand::rngs::SysRng.try_fill_bytes(&mut bytes).expect("the system gives random numbers");
    bytes
}
