//! Where a student's file is run: where it lies if it is trusted, and otherwise in a copy.

use std::fs;
use std::path::{Path, PathBuf};

use super::listing::{is_zip, name_of};
use super::main_file::{self, Kind};
use super::{Work, copy, limits, neighbours, resolved};
use crate::program::explain::CONFINED;

/// The file to run, and what belongs to it.
pub(super) struct Located {
    pub(super) file: PathBuf,
    pub(super) kind: Kind,
    /// The folder that holds all of the student's files.
    pub(super) top: PathBuf,
    /// What it reads through links.
    pub(super) linked: Vec<PathBuf>,
}

/// What holds for all the work of one run.
#[derive(Debug)]
pub(super) struct Locator {
    pub(super) has_adapter: bool,
    pub(super) confines: bool,
    /// What no bot may read, even where it lies among the system's files or beside a lone file.
    pub(super) private: Vec<PathBuf>,
    /// How much has been unpacked so far.
    pub(super) bytes: u64,
}

impl Locator {
    /// `copy` is an empty folder for the student's files. An error is for the student's row.
    pub(super) fn locate(&mut self, work: &Work, copy: &Path) -> Result<Located, String> {
        match (&work.place, &work.items) {
            (Some(file), _) if !file.is_dir() => self.lone_file(file, copy),
            // A bot's folder that is too large to copy is treated as a lone file's.
            (Some(folder), Err(why)) => match main_file::bot_in(folder, self.has_adapter) {
                Some(bot) if !bot.is_symlink() || !self.confines => self.lone_file(&bot, copy),
                _ => Err(why.to_string()),
            },
            (Some(folder), Ok(items))
                if !self.confines
                    && (!items.iter().any(|item| is_zip(&item.path))
                        || main_file::has_program(folder, items)) =>
            {
                self.at(main_file::choose(folder, items, self.has_adapter)?, folder)
            }
            _ => self.unpacked(work, copy),
        }
    }

    fn lone_file(&self, file: &Path, copy: &Path) -> Result<Located, String> {
        let kind = main_file::kind(file, self.has_adapter)?;
        if !self.confines {
            return self.at(file.to_owned(), file.parent().unwrap_or(file));
        }
        let linked = neighbours::bring(file, copy, &self.private).map_err(|why| why.to_string())?;
        let file = copy.join(file.file_name().unwrap_or_default());
        Ok(Located { file, kind, top: copy.to_owned(), linked })
    }

    fn unpacked(&mut self, work: &Work, copy: &Path) -> Result<Located, String> {
        let items = work.items.clone().and_then(|items| copy::unpack(&items, copy));
        let items = items.map_err(|why| {
            // What was unpacked before the refusal must not fill the disk.
            fs::remove_dir_all(copy).ok();
            why.to_string()
        })?;
        self.bytes += limits::bytes(&items);
        let file = match &items[..] {
            // An executable that was handed in alone may have any name.
            [only] if work.place.is_none() && only.path.extension().is_none() => {
                copy.join(&only.path)
            }
            _ => main_file::choose(copy, &items, self.has_adapter)?,
        };
        self.at(file, copy)
    }

    fn at(&self, file: PathBuf, top: &Path) -> Result<Located, String> {
        let kind = main_file::kind(&file, self.has_adapter)?;
        // We copy a source to compile it, and the sandbox does not bind us.
        let is_own = resolved(&file).is_some_and(|file| file.starts_with(top));
        if self.confines && kind != Kind::Executable && !is_own {
            return Err(format!("{} is a link out of the work; {CONFINED}", name_of(&file)));
        }
        Ok(Located { file, kind, top: top.to_owned(), linked: Vec::new() })
    }
}
