//! The lobby's two files, and the order of writing that keeps them in step through a crash.

mod classes;
mod database;
pub(crate) mod fault;
mod host_files;

use std::path::Path;

use backend::{Error, GameId, Log, Reading, Record, Store, Writer};
pub use classes::{Class, ClassName};
use database::Database;
pub(crate) use database::{Account, Fact, TournamentTerms};
pub use host_files::HostFiles;
use middleware::{Change, ChangeKind, LOG_FILE};

/// The name of the lobby's own folder, inside the folder of saves.
pub const FOLDER: &str = "lobby";

/// The file that a running server keeps locked.
const SERVER_LOCK: &str = ".server.lock";

/// A log that passes [`Log::LARGEST`] cannot be read again. This leaves room for millions of moves.
const NEARLY_FULL: u64 = Log::LARGEST / 4 * 3;

/// All that the folder holds.
pub(crate) struct Saved<'a> {
    pub(crate) accounts: Vec<Account>,
    pub(crate) facts: Vec<Fact>,
    pub(crate) log: &'a Log,
}

/// What the log is told of one game.
#[derive(Debug)]
pub(crate) enum Addition {
    NewGame(Box<Record>),
    Change(Change),
}

/// What must be on disk before any output is released.
#[derive(Debug, Default)]
pub(crate) struct Unsaved {
    pub(crate) accounts: Vec<Account>,
    pub(crate) facts: Vec<Fact>,
    /// In the order in which they happened, so that a write that is cut short leaves a true past.
    pub(crate) log: Vec<(GameId, Addition)>,
    /// If the season ends with these changes, the number of its last game.
    pub(crate) season_ends: Option<u64>,
}

impl Unsaved {
    pub(crate) fn is_empty(&self) -> bool {
        !self.touches_log() && self.accounts.is_empty() && self.facts.is_empty()
    }

    fn touches_log(&self) -> bool {
        !self.log.is_empty() || self.season_ends.is_some()
    }

    fn add_lines(&self, writer: &mut Writer) -> Result<(), Error> {
        for &(id, ref addition) in &self.log {
            match addition {
                // Only someone else's edit can make the log give a game another id.
                Addition::NewGame(record) => {
                    if writer.find_or_add(record)? != id {
                        return Err(Error::Changed(id));
                    }
                }
                // Everyone would have to wait for a long log to be rewritten.
                Addition::Change(Change {
                    kind: ChangeKind::TakeBack(moves),
                    moves_before,
                    ..
                }) => {
                    writer.expect_moves(id, *moves_before)?;
                    writer.append_undo(id, *moves)?;
                }
                Addition::Change(change) => change.store(id, writer)?,
            }
        }
        Ok(())
    }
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
    pub(crate) fn open(path: &Path) -> Result<Folder, Error> {
        Ok(Folder {
            database: Database::open(path)?,
            store: Store::new(path.join(LOG_FILE)),
            untold_season: None,
            nearly_full: NEARLY_FULL,
            was_nearly_full: false,
            warnings: Vec::new(),
        })
    }

    /// Writes nothing, so it works while the disk is full.
    pub(crate) fn load(&mut self) -> Result<Saved<'_>, Error> {
        let mut facts = self.database.facts()?;
        let log = self.store.read()?;
        self.untold_season = facts.iter().find_map(|fact| {
            let Fact::SeasonEnding(last_game) = *fact else { return None };
            (!has_games(log)).then_some(Fact::Season(last_game))
        });
        if self.untold_season.is_some() {
            facts.retain(|fact| !matches!(fact, Fact::Tournament(_) | Fact::Entrant(..)));
        }
        Ok(Saved { accounts: self.database.accounts()?, facts, log })
    }

    /// The database goes first, so that the log never names a player or a tournament that it lacks.
    ///
    /// A new season changes both files, and begins with one step: the renaming of the log. The
    /// database first notes that this is coming, so [`Folder::load`] can tell whether it came.
    pub(crate) fn save(&mut self, mut unsaved: Unsaved) -> Result<(), Error> {
        if unsaved.is_empty() {
            return Ok(());
        }
        let mut facts = Vec::from_iter(self.untold_season.take());
        facts.append(&mut unsaved.facts);
        facts.extend(unsaved.season_ends.map(Fact::SeasonEnding));
        if !unsaved.accounts.is_empty() || !facts.is_empty() {
            fault::write(|| self.database.store(&unsaved.accounts, &facts))?;
        }
        if !unsaved.touches_log() {
            return Ok(());
        }
        let mut writer = self.store.lock()?;
        unsaved.add_lines(&mut writer)?;
        if let Some(last_game) = unsaved.season_ends {
            if has_games(writer.log()) {
                fault::write(|| writer.set_aside("season"))?;
            }
            self.untold_season = Some(Fact::Season(last_game));
        } else {
            fault::write(|| writer.commit())?;
            self.warnings.extend_from_slice(writer.notices());
        }
        Ok(())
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
