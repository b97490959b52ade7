//! How much one student, and one class, may hand in.

use std::io;

use super::listing::{Item, Source};

const MEGABYTE: u64 = 1_000_000;

/// For one student, unpacked, and without what is left out.
const MOST_BYTES: u64 = 100 * MEGABYTE;
pub(super) const MOST_FILES: usize = 5_000;
pub(super) const MOST_FOLDERS_DEEP: usize = 20;
pub(super) const MOST_ZIPS_DEEP: usize = 3;

/// For all students together.
pub(super) const MOST_BYTES_IN_ALL: u64 = 2_000 * MEGABYTE;

/// For any zip, with what is left out.
pub(super) const MOST_ZIP_ENTRIES: usize = 500_000;

/// Why some work is not unpacked.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("the work is too large: the limit is {} MB and {MOST_FILES} files, unpacked", MOST_BYTES / MEGABYTE)]
    TooLarge,
    #[error("the class is too large: the limit is {} MB, unpacked", MOST_BYTES_IN_ALL / MEGABYTE)]
    ClassTooLarge,
    #[error("the zip is too large: the limit is {MOST_ZIP_ENTRIES} entries")]
    TooManyEntries,
    #[error(
        "the work is too deep: the limit is {MOST_FOLDERS_DEEP} folders, or {MOST_ZIPS_DEEP} zips, one in another"
    )]
    TooDeep,
    #[error("the zip's entry `{0}` points outside it")]
    Outside(String),
    #[error("the work cannot be read: {0}")]
    Unreadable(String),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Refusal {
        Refusal::Unreadable(error.to_string())
    }
}

impl From<zip::result::ZipError> for Refusal {
    fn from(error: zip::result::ZipError) -> Refusal {
        Refusal::Unreadable(error.to_string())
    }
}

pub(super) fn bytes(items: &[Item]) -> u64 {
    items.iter().fold(0, |sum, item| sum.saturating_add(item.size))
}

/// Whether these files may be unpacked for one student.
pub(super) fn check(items: &[Item]) -> Result<(), Refusal> {
    if let Some(item) = items.iter().find(|item| matches!(item.source, Source::Outside)) {
        Err(Refusal::Outside(item.path.display().to_string()))
    } else if items.len() > MOST_FILES || bytes(items) > MOST_BYTES {
        Err(Refusal::TooLarge)
    } else if items.iter().any(|item| item.path.iter().count() > MOST_FOLDERS_DEEP + 1) {
        Err(Refusal::TooDeep)
    } else {
        Ok(())
    }
}
