//! Where a result goes, and in which form.

use std::io::Write;

use frontend::console;

use crate::Error;

/// How a result is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For people.
    Text,
    /// One line, for a program.
    Json,
    /// For a spreadsheet.
    Csv,
}

pub(crate) fn print(result: impl AsRef<[u8]>) -> Result<(), Error> {
    console::output().write_all(result.as_ref()).map_err(Error::Output)
}
