use std::fmt;

use backend::PlayerId;
use rand::TryRng;
use rand::rngs::SysRng;
use sha2::{Digest, Sha256};

/// The secret by which a lobby knows a player. It has no `Display`, and `Debug` hides it, so it
/// cannot slip into a log.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

/// What is stored in place of a [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TokenHash(pub(crate) [u8; 32]);

impl Token {
    /// A new token, which nobody can guess.
    pub fn random() -> Token {
        Token(format!("{:032x}", random_number()))
    }

    /// The secret itself, for its owner.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// Whether two are the same. Comparing hashes tells a guesser nothing by the time that it takes.
    pub fn matches(&self, other: &Token) -> bool {
        self.hash() == other.hash()
    }

    /// A token is too long to guess, so a plain hash needs no salt and no stretching.
    pub(crate) fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(&self.0).into())
    }
}

impl TokenHash {
    /// Fills the place of a player's first token when they have none. It is nearly all zeros, and
    /// nobody can find a token with such a hash.
    pub(crate) fn of_no_token(player: PlayerId) -> TokenHash {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&player.number().to_be_bytes());
        TokenHash(bytes)
    }
}

/// Whatever a client presents as its token.
impl From<String> for Token {
    fn from(text: String) -> Token {
        Token(text)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

pub(super) fn random_number() -> u128 {
    let mut bytes = [0; 16];
    // The program could not have started on a system that gives no random numbers.
    SysRng.try_fill_bytes(&mut bytes).expect("the system gives random numbers");
    u128::from_be_bytes(bytes)
}
