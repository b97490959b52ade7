//! The lobby: who is here, who has challenged whom, and the games in progress.
//!
//! It is a plain state machine. [`Event`]s go in and [`Effect`]s come out, and it knows no socket,
//! thread or runtime. [`Lobby`] joins it to its folder, and releases no effect until the change
//! behind it is on disk.

mod effect;
mod event;
mod ids;
mod names;
mod refusal;
mod roster;
mod state;
#[cfg(test)]
mod tests;
mod unsaved;

use std::path::Path;

pub use backend::{Key, Keyring, Token};
use backend::{Players, Problem, Store};
pub use effect::{Challenge, Closing, Effect, GameView, Notice, Page, Profile, Search, Tally};
pub use event::{ChallengeId, ConnectionId, Event, Query, Request};
pub use refusal::Refusal;
/// The released name of [`Refusal`].
pub use refusal::Refusal as Denial;
use state::State;

use crate::{Clock, Error, LOG_FILE};

/// The name of the lobby's own folder, inside the folder of saves.
pub const FOLDER: &str = "lobby";

/// A lobby and the folder that it lives in.
#[derive(Debug)]
pub struct Lobby {
    /// `None` after a failure, when memory may be ahead of the disk.
    state: Option<State>,
    players: Players,
    store: Store,
    clock: Box<dyn Clock>,
    searches: usize,
    seed: u64,
    warnings: Vec<String>,
}

impl Lobby {
    /// Locks `dir/lobby` and brings back its players and unfinished games. Also returns whatever
    /// in its log had to be left out.
    ///
    /// At most `searches` computer moves are worked out at once; `seed` varies them.
    pub fn open(
        dir: &Path,
        clock: impl Clock + 'static,
        searches: usize,
        seed: u64,
    ) -> Result<(Lobby, Vec<Problem>), Error> {
        let folder = dir.join(FOLDER);
        let (players, store) = (Players::open(&folder)?, Store::new(folder.join(LOG_FILE)));
        let mut lobby = Lobby {
            state: None,
            players,
            store,
            clock: Box::new(clock),
            searches,
            seed,
            warnings: Vec::new(),
        };
        let (state, problems) = lobby.restore()?;
        lobby.state = Some(state);
        Ok((lobby, problems))
    }

    /// Handles the events in order, saves all that they changed with one sync, and returns what
    /// must now be done.
    ///
    /// After an error the lobby is as if it had restarted: it holds what was saved, and knows no
    /// connection. Close them all, and the clients will resume.
    pub fn handle(
        &mut self,
        events: impl IntoIterator<Item = Event>,
    ) -> Result<Vec<Effect>, Error> {
        let mut state = match self.state.take() {
            Some(state) => state,
            None => self.restore()?.0,
        };
        let (unsaved, effects) = state.handle(events, self.clock.now());
        self.warnings.extend(unsaved.save(&mut self.players, &mut self.store)?);
        self.state = Some(state);
        Ok(effects)
    }

    /// What the host should be told about the folder since this was last called.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn restore(&mut self) -> Result<(State, Vec<Problem>), Error> {
        let mut state = State::new(self.clock.now(), self.searches, self.seed);
        let problems = state.restore(self.players.all()?, self.store.read()?);
        Ok((state, problems))
    }
}
