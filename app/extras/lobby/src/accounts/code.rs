//! Personal codes, and how a typed text is matched with one.

use std::fmt;

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::token::{TokenHash, random_number};
use crate::RequestError;

/// No two of these are easily taken for each other in handwriting.
const ALPHABET: &str = "234679ACDEFGHJKMNPQRTWXY";
const LENGTH: usize = 12;
const GROUP_LENGTH: usize = 4;

/// A short secret that a player can write down, and type on any device. It is one of 2^55.
#[derive(Clone, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// A new code, which nobody can guess.
    pub fn random() -> Code {
        let (mut number, mut text) = (random_number(), String::new());
        for at in 0..LENGTH {
            if at > 0 && at % GROUP_LENGTH == 0 {
                text.push('-');
            }
            text.push(ALPHABET.as_bytes()[(number % ALPHABET.len() as u128) as usize].into());
            number /= ALPHABET.len() as u128;
        }
        Code(text)
    }

    /// The secret itself, for its owner.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// Its letters and digits alone, in upper case. Nothing else in a typed code counts.
    pub fn plain(&self) -> String {
        letters(&self.0).into_iter().collect()
    }

    /// What is stored in its place.
    pub(crate) fn hash(&self) -> TokenHash {
        hash(&letters(&self.0))
    }

    /// What is wrong with a typed code that nobody has, as far as its shape tells.
    pub(crate) fn mistake(&self) -> RequestError {
        let letters = letters(&self.0);
        if letters.len() != LENGTH {
            return RequestError::CodeLength(letters.len());
        }
        foreign(&letters).next().map_or(RequestError::WrongCode, RequestError::CodeCharacter)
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

/// Whether a typed name may be a code, perhaps another class's. Some real names are like this too.
pub(super) fn looks_like_code(name: &str) -> bool {
    let letters = letters(name);
    let fits = |part: &[char], slips: usize| {
        foreign(part).count() <= slips && part.iter().any(char::is_ascii_digit)
    };
    (letters.len() == LENGTH && foreign(&letters).count() == 0)
        || letters.windows(LENGTH).any(|part| fits(part, 1))
        || letters.windows(LENGTH - 1).any(|part| fits(part, 0))
}

/// The hash of each code that a name holds, whole or with one slip of the finger.
pub(super) fn codes_in(name: &str) -> Vec<TokenHash> {
    let letters = letters(name);
    let parts = (LENGTH - 1..=LENGTH + 1).flat_map(|length| letters.windows(length));
    let near = parts.filter(|part| foreign(part).count() <= 1).flat_map(one_edit_from);
    near.filter(|code| foreign(code).count() == 0).map(|code| hash(&code)).collect()
}

/// What has a code's length once a letter is added, dropped or changed, or two are swapped.
fn one_edit_from(typed: &[char]) -> Vec<Vec<char>> {
    let mut edits = Vec::new();
    for at in 0..=typed.len() {
        let (before, rest) = typed.split_at(at);
        if typed.len() < LENGTH {
            edits.extend(ALPHABET.chars().map(|added| [before, &[added], rest].concat()));
        } else if let [first, after @ ..] = rest {
            if typed.len() > LENGTH {
                edits.push([before, after].concat());
                continue;
            }
            edits.extend(ALPHABET.chars().map(|other| [before, &[other], after].concat()));
            if let [second, after @ ..] = after {
                edits.push([before, &[*second, *first], after].concat());
            }
        }
    }
    edits
}

/// A phone's keyboard may give wide letters, which NFKC makes plain.
fn letters(text: &str) -> Vec<char> {
    text.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase).collect()
}

/// The characters that no code has.
fn foreign(letters: &[char]) -> impl Iterator<Item = char> {
    letters.iter().copied().filter(|&c| !ALPHABET.contains(c))
}

fn hash(letters: &[char]) -> TokenHash {
    TokenHash(Sha256::digest(format!("code {}", String::from_iter(letters))).into())
}
