//! A teacher's classes. Each is a folder of saves with a lobby of its own.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use backend::{Error, disk};
use unicode_normalization::UnicodeNormalization;

const FOLDER: &str = "classes";

/// A class's name, which is a plain folder name on every system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassName(String);

/// Why a text cannot name a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClassNameError {
    /// It is empty or too long.
    #[error("a class's name has 1 to {} characters, as in 7B", ClassName::LONGEST)]
    Length,
    /// Some system or shell keeps this character for itself, or it cannot be seen.
    #[error("a class's name is a folder's name too, so it cannot hold {0:?}")]
    Character(char),
    /// Its folder would be hidden, or taken for a flag, or lose its dot on Windows.
    #[error("a class's name begins with a letter or a digit, and does not end with a dot")]
    Edge,
    /// Windows takes it for a device.
    #[error("Windows keeps that name for a device, so no folder can have it")]
    Reserved,
}

impl ClassName {
    const LONGEST: usize = 40;
}

impl FromStr for ClassName {
    type Err = ClassNameError;

    fn from_str(text: &str) -> Result<ClassName, ClassNameError> {
        let text = tidy(text);
        let stem = text.split('.').next().unwrap_or(&text).trim().to_uppercase();
        let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
        let is_port =
            port.is_some_and(|n| n.chars().count() == 1 && n.starts_with(char::is_numeric));
        if !(1..=ClassName::LONGEST).contains(&text.chars().count()) {
            Err(ClassNameError::Length)
        } else if let Some(c) = text.chars().find(|&c| !is_plain(c)) {
            Err(ClassNameError::Character(c))
        } else if !text.starts_with(char::is_alphanumeric) || text.ends_with('.') {
            Err(ClassNameError::Edge)
        } else if is_port || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str()) {
            Err(ClassNameError::Reserved)
        } else {
            Ok(ClassName(text))
        }
    }
}

/// With single spaces, and one way to spell each accent.
fn tidy(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ").nfc().collect()
}

/// Each script has marks and punctuation of its own, so beyond ASCII only what steers text is refused.
fn is_plain(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric() || " ._-'()+&,".contains(c);
    }
    !c.is_control()
        && !matches!(c, '\u{200B}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}' | '\u{FFFD}')
}

impl fmt::Display for ClassName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// One class, which may have no folder yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// Its name, as it was first typed.
    pub name: String,
    /// Its folder of saves.
    pub folder: PathBuf,
    /// Whether that folder has yet to be made.
    pub is_new: bool,
}

impl Class {
    /// The classes under a folder of saves, by name.
    pub fn all(saves: &Path) -> Result<Vec<Class>, Error> {
        let parent = saves.join(FOLDER);
        let mut names = disk::folders_in(&parent).map_err(Error::reading(&parent))?;
        names.sort_by_key(|name| name.to_lowercase());
        let class = |name: String| Class { folder: parent.join(&name), name, is_new: false };
        Ok(names.into_iter().map(class).collect())
    }

    /// The class with this name in any letter case, or else a new one.
    pub fn find(saves: &Path, ClassName(name): &ClassName) -> Result<Class, Error> {
        let mut alike = Class::all(saves)?;
        alike.retain(|class| tidy(&class.name).to_lowercase() == name.to_lowercase());
        // Only a folder made by hand can differ from another by its case alone.
        let found = alike.iter().find(|class| class.name == *name).or(alike.first()).cloned();
        let new = Class { name: name.clone(), folder: saves.join(FOLDER).join(name), is_new: true };
        Ok(found.unwrap_or(new))
    }

    /// Keeps the computer's other users out of its folder.
    pub fn make_private(&self) -> Result<(), Error> {
        disk::make_folder_private(&self.folder).map_err(Error::writing(&self.folder))
    }
}
