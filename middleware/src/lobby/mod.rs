//! The lobby: who is here, who has challenged whom, and the games in progress.
//!
//! It is a plain state machine. [`Input`]s go in and [`Output`]s come out, and it knows no socket,
//! thread or runtime. [`Lobby`] joins it to its folder, and releases no output until the change
//! behind it is on disk.

mod analysis_job;
mod effect;
mod event;
mod host;
mod ids;
mod input;
mod move_time;
mod names;
mod output;
mod refusal;
mod released;
mod request_error;
mod roster;
mod secrets;
mod state;
#[cfg(test)]
mod tests;
mod tournament;
mod unsaved;

use std::path::Path;

pub use analysis_job::{AnalysisJob, Analyzed};
pub use backend::{Code, HostFiles, Key, Keyring, Token};
use backend::{Log, Players, Problem, Store};
use chrono::{DateTime, TimeDelta, Utc};
pub use effect::{Challenge, Closing, Effect, GameView, Notice, Page, Profile, Search, Tally};
pub use event::{ChallengeId, ConnectionId, Event, Query, Request};
pub use host::{HostRequest, Overview};
pub use input::{AccountRequest, Input, LearnRequest, TournamentRequest};
pub use move_time::MoveTime;
pub use output::{GameList, News, Output, ReviewView};
pub use refusal::Refusal;
/// The released name of [`Refusal`].
pub use refusal::Refusal as Denial;
pub use request_error::RequestError;
use state::State;
pub use tournament::{Phase, Standing, TournamentView};

use crate::{Clock, Error, LOG_FILE};

/// How often a disk that has failed is tried again.
const DISK_RETRY: TimeDelta = TimeDelta::seconds(2);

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
    /// `None` while the disk works.
    next_disk_check: Option<DateTime<Utc>>,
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
            next_disk_check: None,
        };
        let (state, problems) = lobby.restore()?;
        lobby.state = Some(state);
        Ok((lobby, problems))
    }

    /// Handles the inputs in order, saves all that they changed with one sync, and returns what
    /// must now be done.
    ///
    /// After an error the lobby is as if it had restarted: it holds what was saved, and knows no
    /// connection. Close them all, and the clients will resume. It then stays paused, and refuses
    /// whatever would need saving, until its disk works again.
    pub fn process(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Result<Vec<Output>, Error> {
        let ((), outputs) = self
            .change(|state, log| inputs.into_iter().for_each(|input| state.handle(input, log)))?;
        Ok(outputs)
    }

    /// Carries out a request of the host's, or refuses it. An error is as in [`Lobby::process`].
    pub fn host(
        &mut self,
        request: HostRequest,
    ) -> Result<(Result<(), RequestError>, Vec<Output>), Error> {
        let is_new_season = matches!(request, HostRequest::NewSeason);
        let (done, mut outputs) = self.change(|state, _| state.host(request))?;
        if is_new_season && done.is_ok() {
            if !self.store.last_read().latest_first().is_empty() {
                let set_aside = self.store.lock().and_then(|writer| writer.set_aside("season"));
                set_aside.inspect_err(|_| self.state = None)?;
            }
            outputs.extend(self.change(|state, _| state.forget_season())?.1);
        }
        Ok((done, outputs))
    }

    /// The lobby as it is now, with this many players and games in each list. `None` after an error.
    pub fn overview(&self, players: usize, games: usize) -> Option<Overview> {
        Some(self.state.as_ref()?.overview(players, games))
    }

    /// Every player by name, online or not, and the removed ones last.
    pub fn everyone(&self, query: Query) -> Option<Page> {
        Some(self.state.as_ref()?.everyone(query))
    }

    /// Some of the season's finished games, after skipping this many.
    pub fn finished_games(&self, offset: usize) -> Option<GameList> {
        Some(self.state.as_ref()?.finished_games(offset, self.store.last_read()))
    }

    /// The whole scoreboard of a tournament, or else of the season. `None` if there is no such one.
    pub fn standings(&self, tournament: Option<u32>) -> Option<Vec<Standing>> {
        self.state.as_ref()?.standings(tournament)
    }

    /// What the host should be told about the folder since this was last called.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut State, &Log) -> T,
    ) -> Result<(T, Vec<Output>), Error> {
        let now = self.clock.now();
        let mut state = match self.state.take() {
            Some(state) => state,
            None => {
                self.next_disk_check = Some(now);
                self.restore()?.0
            }
        };
        if self.next_disk_check.is_some_and(|due| due <= now) {
            self.next_disk_check = self.check_disk().is_err().then_some(now + DISK_RETRY);
        }
        state.begin(now, self.next_disk_check.is_some());
        let result = change(&mut state, self.store.last_read());
        let (unsaved, outputs) = state.end();
        self.warnings.extend(unsaved.save(&mut self.players, &mut self.store)?);
        self.state = Some(state);
        Ok((result, outputs))
    }

    fn check_disk(&mut self) -> Result<(), backend::Error> {
        self.store.lock()?.check_room()?;
        self.players.check_room()
    }

    fn restore(&mut self) -> Result<(State, Vec<Problem>), Error> {
        let mut state = State::new(self.clock.now(), self.searches, self.seed);
        let problems =
            state.restore(self.players.all()?, self.players.facts()?, self.store.read()?);
        Ok((state, problems))
    }
}
