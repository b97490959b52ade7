//! The lobby's two files, and the order of writing that keeps them in step through a crash.

mod classes;
mod database;
pub(crate) mod fault;
mod host_files;
mod unsaved;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use backend::disk::{self, Lock};
use backend::{Error, Log, Reading, Store};
use chrono::DateTime;
pub use classes::{Class, ClassName};
use database::Database;
pub(crate) use database::{Account, Fact, Stored, StoredPlayer, TournamentTerms};
pub use host_files::HostFiles;
use middleware::LOG_FILE;
pub(crate) use unsaved::{Addition, SeasonEnd, Unsaved};

/// The name of the lobby's own folder, inside the folder of saves.
pub const FOLDER: &str = "lobby";

const DATABASE_FILE: &str = "players.sqlite";

/// The file that a running server keeps locked.
const SERVER_LOCK: &str = ".server.lock";

/// A log that passes [`Log::LARGEST`] cannot be read again. This leaves room for millions of moves.
const NEARLY_FULL: u64 = Log::LARGEST / 4 * 3;

/// All that the folder holds.
pub(crate) struct Saved<'a> {
    pub(crate) stored: Stored,
    pub(crate) log: &'a Log,
}

#[derive(Debug)]
pub(crate) struct Folder {
    database: Database,
    store: Store,
    /// That a season has begun, if the database has yet to be told. See [`Folder::save`].
    untold_season: Option<Fact>,
    /// The length of the log from which the host is warned.
    pub(crate) nearly_full: u64,
    was_nearly_full: bool,
    warnings: Vec<String>,
}

impl Folder {
    /// Locks the folder and makes it private. Whatever would keep it from saving is an error now.
    pub(crate) fn open(path: &Path) -> Result<Folder, Error> {
        let (log, database) = (path.join(LOG_FILE), path.join(DATABASE_FILE));
        // On Windows, a folder's read-only mark means something else.
        [&*log, &*database]
            .into_iter()
            .chain(cfg!(unix).then_some(path))
            .try_for_each(check_writable)?;
        disk::make_folder_private(path).map_err(Error::writing(path))?;
        let lock = Lock::if_free(&path.join(SERVER_LOCK)).map_err(Error::writing(path))?;
        let in_use = "another server is using it. Stop that, or choose another folder with --dir";
        let lock = lock.ok_or_else(|| Error::writing(path)(io::Error::other(in_use)))?;
        // This is the first write, and names its cause better than SQLite would.
        HostFiles::in_folder(path).forget_last_server()?;
        let changed = disk::stamp(&log).map_err(Error::reading(&log))?.changed;
        let log_written = DateTime::from_timestamp_nanos(changed as i64);
        let mut folder = Folder {
            database: Database::open(&database, lock, log_written)?,
            store: Store::new(log),
            untold_season: None,
            nearly_full: NEARLY_FULL,
            was_nearly_full: false,
            warnings: Vec::new(),
        };
        folder.check()?;
        Ok(folder)
    }

    /// Writes nothing, so it works while the disk is full.
    pub(crate) fn load(&mut self) -> Result<Saved<'_>, Error> {
        let mut stored = self.database.read()?;
        let log = self.store.read()?;
        let is_new_season = stored.room.season_ending && !has_games(log);
        self.untold_season = is_new_season.then_some(Fact::NewSeason);
        if is_new_season {
            stored.tournaments.clear();
            stored.room.friendly_games = 0;
        }
        Ok(Saved { stored, log })
    }

    /// Fails if another program has changed the log, as when someone puts an old copy back.
    pub(crate) fn check_unchanged(&self) -> Result<(), Error> {
        let path = self.store.path();
        match disk::stamp(path) {
            Ok(now) if now.length != self.store.size() => {
                Err(Error::reading(path)(io::Error::other("another program has changed it")))
            }
            _ => Ok(()),
        }
    }

    /// The database goes first, so that the log never names a player or a tournament that it lacks.
    /// Only its counts go last, so that it never expects a game that the log was not given.
    ///
    /// A new season changes both files, and begins with one step: the renaming of the log. The
    /// database first notes that this is coming, so [`Folder::load`] can tell whether it came.
    pub(crate) fn save(&mut self, mut unsaved: Unsaved) -> Result<(), Error> {
        let mut facts = Vec::from_iter(self.untold_season.take());
        facts.append(&mut unsaved.facts);
        if let Some(end) = unsaved.season_end.take() {
            facts.append(&mut unsaved.counts);
            facts.push(Fact::SeasonEnding(end.last_game));
            self.keep_marks(&end.workbook)?;
            self.store_in_database(&unsaved.accounts, &facts)?;
            let mut writer = self.store.lock()?;
            unsaved.add_lines(&mut writer)?;
            if has_games(writer.log()) {
                fault::write(|| writer.set_aside("season"))?;
            }
            self.untold_season = Some(Fact::NewSeason);
            Ok(())
        } else if unsaved.log.is_empty() {
            facts.append(&mut unsaved.counts);
            self.store_in_database(&unsaved.accounts, &facts)
        } else {
            self.store_in_database(&unsaved.accounts, &facts)?;
            let mut writer = self.store.lock()?;
            unsaved.add_lines(&mut writer)?;
            fault::write(|| writer.commit())?;
            self.warnings.extend_from_slice(writer.notices());
            drop(writer);
            self.store_in_database(&[], &unsaved.counts)
        }
    }

    fn store_in_database(&mut self, accounts: &[Account], facts: &[Fact]) -> Result<(), Error> {
        if accounts.is_empty() && facts.is_empty() {
            return Ok(());
        }
        fault::write(|| self.database.store(accounts, facts))
    }

    /// Writes `marks.season-N.xlsx`, with the number that the log is about to get. It replaces no file.
    fn keep_marks(&self, workbook: &[u8]) -> Result<(), Error> {
        if !has_games(self.log()) {
            return Ok(());
        }
        let beside = |name: String| -> PathBuf { self.store.path().with_file_name(name) };
        let mut season = 1;
        while beside(format!("game.season-{season}.txt")).exists() {
            season += 1;
        }
        let (mut path, mut copy) = (beside(format!("marks.season-{season}.xlsx")), 1);
        while path.exists() {
            copy += 1;
            path = beside(format!("marks.season-{season}-{copy}.xlsx"));
        }
        fault::write(|| backend::replace_file(&path, workbook))
    }

    /// Checks that both files can be written now.
    pub(crate) fn check(&mut self) -> Result<(), Error> {
        fault::write(|| self.store.lock()?.check_free_space())?;
        self.database.check_free_space()
    }

    /// The log as it was last saved.
    pub(crate) fn log(&self) -> &Log {
        self.store.last_read()
    }

    pub(crate) fn is_nearly_full(&self) -> bool {
        self.store.size() >= self.nearly_full
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        if self.is_nearly_full() && !self.was_nearly_full {
            self.warnings.push(format!(
                "{} is nearly too long to be read again; export the scores, and start a new season",
                self.store.path().display()
            ));
        }
        self.was_nearly_full = self.is_nearly_full();
        std::mem::take(&mut self.warnings)
    }
}

fn has_games(log: &Log) -> bool {
    log.games(Reading::USUAL).next().is_some()
}

fn check_writable(path: &Path) -> Result<(), Error> {
    if path.metadata().is_ok_and(|found| found.permissions().readonly()) {
        let cause = io::Error::new(ErrorKind::PermissionDenied, "it is read-only");
        return Err(Error::writing(path)(cause));
    }
    Ok(())
}
