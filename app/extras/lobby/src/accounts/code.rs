use std::fmt;

use sha2::{Digest, Sha256};

use super::token::{TokenHash, random_number};

/// No two of these are easily taken for each other in handwriting.
const ALPHABET: &[u8] = b"234679ACDEFGHJKMNPQRTWXY";
const GROUPS: usize = 3;
const GROUP_LENGTH: usize = 4;

/// A short secret that a player can write down, and type on any device. It is one of 2^55.
#[derive(Clone, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// A new code, which nobody can guess.
    pub fn random() -> Code {
        let mut number = random_number();
        let mut next = |_| {
            let letter = ALPHABET[(number % ALPHABET.len() as u128) as usize];
            number /= ALPHABET.len() as u128;
            char::from(letter)
        };
        let groups: Vec<String> =
            (0..GROUPS).map(|_| (0..GROUP_LENGTH).map(&mut next).collect()).collect();
        Code(groups.join("-"))
    }

    /// The secret itself, for its owner.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// What is stored in its place. Letter case, hyphens and spaces make no difference.
    pub(crate) fn hash(&self) -> TokenHash {
        let letters: String = self.0.chars().filter(|c| c.is_alphanumeric()).collect();
        TokenHash(Sha256::digest(format!("code {}", letters.to_uppercase())).into())
    }
}

/// Whatever a client presents as its code.
impl From<String> for Code {
    fn from(text: String) -> Code {
        Code(text)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(hidden)")
    }
}
