//! Students' work as it was handed in: folders, files and zips, made into programs that can run.
//!
//! The originals are only read. Whatever is unpacked, copied or compiled goes into a temporary
//! folder, in which each student has a folder of their own.
#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "these are other people's files and their temporary copies, and no saves"
)]

mod class;
mod copy;
mod entry;
mod entry_name;
mod install;
mod limits;
mod listing;
mod locate;
mod main_file;
mod neighbours;
mod private_folder;
mod python_source;

use std::path::{Path, PathBuf};

use frontend::console;
pub(crate) use install::Installer;
use limits::Refusal;
use listing::Item;

use crate::{Error, process};

/// How work that is given as a path is run.
#[derive(Debug, Default)]
pub struct WorkOptions {
    /// A Python file with `move(student, board)`, for functions of another shape.
    pub adapter: Option<PathBuf>,
    /// Whether it runs unconfined, where it lies.
    pub trust: bool,
}

/// One student's work.
#[derive(Debug)]
pub(crate) struct Work {
    /// Who it is, if Moodle or Canvas says so.
    pub(crate) student: Option<Student>,
    /// The name of its file or folder.
    pub(crate) entry: String,
    /// The numbers of the arguments that it came from.
    pub(crate) arguments: Vec<usize>,
    /// Its files and folders on disk.
    paths: Vec<PathBuf>,
    /// The one of those that is all of it, and could be run as it lies.
    place: Option<PathBuf>,
    items: Result<Vec<Item>, Refusal>,
}

#[derive(Debug)]
pub(crate) struct Student {
    pub(crate) name: String,
    pub(crate) id: String,
}

impl WorkOptions {
    /// Where the system cannot confine work in full, it runs only with the user's word.
    pub(crate) fn get_consent(&self) -> Result<(), Error> {
        let Some(gap) = process::confinement_gap().filter(|_| !self.trust) else { return Ok(()) };
        if !console::is_terminal() {
            return Err(Error::Failed(format!("{gap}. To run the work all the same, add --trust")));
        }
        console::tell(format_args!("warning: {gap}.\nRun the work all the same? [y/N]"));
        let answer = std::io::BufRead::lines(console::input()).next().and_then(Result::ok);
        match answer.unwrap_or_default().trim().to_lowercase().as_str() {
            "y" | "yes" => Ok(()),
            _ => Err(Error::Failed("nothing was run".to_owned())),
        }
    }
}

/// Each student's work among `paths`, which come after their arguments' numbers. `not_work` holds
/// the files and folders that the run itself uses.
pub(crate) fn gather(paths: &[(usize, &Path)], not_work: &[PathBuf]) -> Result<Vec<Work>, Error> {
    let works = class::gather(paths, not_work)?;
    let zipped = works.iter().filter(|work| work.paths.is_empty());
    let bytes: u64 = zipped.flat_map(|work| &work.items).map(|items| limits::bytes(items)).sum();
    if bytes > limits::MOST_BYTES_IN_ALL {
        return Err(Error::Failed(Refusal::ClassTooLarge.to_string()));
    }
    Ok(works)
}

/// The whole path, with no link in it. Its last part need not exist yet.
pub(crate) fn resolved(path: &Path) -> Option<PathBuf> {
    let whole = std::path::absolute(path).ok()?;
    // Windows would give a form of path that Java does not take.
    if cfg!(windows) {
        return Some(whole);
    }
    path.canonicalize().ok().or_else(|| Some(resolved(whole.parent()?)?.join(whole.file_name()?)))
}
