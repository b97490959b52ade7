use std::fmt;

use sha2::{Digest, Sha256};

use backend::PlayerId;

/// The secret by which a lobby knows a player. It has no `Display`, and `Debug` hides it, so it
/// cannot slip into a log.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

/// What is stored in place of a [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TokenHash(pub(super) [u8; 32]);

impl Token {
    /// A new token. The bytes must be unguessable.
    pub fn from_random(bytes: [u8; 16]) -> Token {
        Token(format!("{:032x}", u128::from_be_bytes(bytes)))
    }

    /// The secret itself, for its owner.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// A token is too long to guess, so a plain hash needs no salt and no stretching.
    pub fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(&self.0).into())
    }
}

impl TokenHash {
    /// Fills the place of a player's first token when they have none. It is nearly all zeros, and
    /// nobody can find a token with such a hash.
    pub fn of_no_token(player: PlayerId) -> TokenHash {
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
