//! The lobby: who is here, who has challenged whom, and the games in progress.
//!
//! It is a plain state machine. [`Input`]s go in and [`Output`]s come out, and it knows no socket,
//! thread or runtime. [`Lobby`] joins it to its folder and its clock, and releases no output until
//! the change behind it is on disk.
//!
//! An input comes in by the `door`, which makes it a `request`. The `state` carries that out, using
//! the parts that each own one thing: the `roster`, `access`, `challenges`, `games`, the `history`,
//! the `tournament`s, `reviews` and `searches`. The `folder` then saves what has changed.
#![cfg_attr(not(test), deny(clippy::wildcard_enum_match_arm))]

mod access;
mod attempts;
mod challenges;
mod class_list;
mod database;
mod door;
mod fault;
mod folder;
mod games;
mod history;
mod host;
mod ids;
mod input;
mod jobs;
mod move_time;
mod names;
mod output;
pub mod protocol;
mod released;
mod request;
mod request_error;
mod reviews;
mod roster;
mod searches;
#[cfg(test)]
mod simulation;
mod state;
mod subscribers;
#[cfg(test)]
mod tests;
mod time;
mod tournament;
mod views;

use std::path::Path;
use std::time::Duration;

pub use crate::database::{Class, ClassName, Code, HostFiles, Token};
use backend::{Log, Name, PlayerId, Problem};
pub use class_list::{CodeSlip, MAX_PUPILS, Marks, MarksRow, NameCheck, Pupil};
use folder::Folder;
pub use host::{HostRequest, Overview, Room, ShownGame};
pub use ids::{ChallengeId, ConnectionId};
pub use input::{AccountRequest, Input, LearnRequest, TournamentRequest};
pub use jobs::{AnalysisJob, Analyzed, Search};
pub use move_time::MoveTime;
pub use output::{News, Output};
pub use released::{Effect, Event, Notice, Refusal, Refusal as Denial, Request};
pub use request_error::RequestError;
use state::{Start, State};
use time::{Moment, Timekeeper};
pub use tournament::{Phase, Standing, TournamentView};
pub use views::{Challenge, Closing, GameList, GameView, Page, Profile, Query, ReviewView, Tally};

use middleware::{Clock, Error};

/// How often a disk that has failed is tried again.
const DISK_RETRY: Duration = Duration::from_secs(2);

/// The name of the lobby's own folder, inside the folder of saves.
pub const FOLDER: &str = "lobby";

/// A lobby and the folder that it lives in.
#[derive(Debug)]
pub struct Lobby {
    /// `None` after a failure, when memory may be ahead of the disk.
    state: Option<State>,
    folder: Folder,
    time: Timekeeper,
    /// What the next state starts from, if this one fails.
    start: Start,
    /// The uptime at which to try the disk again. `None` while it works.
    next_disk_check: Option<Moment>,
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
        let mut folder = Folder::open(&dir.join(FOLDER))?;
        let time = Timekeeper::new(clock);
        let mut start = Start { searches, seed, failures: 0, tournament_end: None };
        let (state, problems) = State::restore(folder.load()?, time.now(), start);
        start.tournament_end = state.tournament_end();
        Ok((Lobby { state: Some(state), folder, time, start, next_disk_check: None }, problems))
    }

    /// Handles the inputs in order, saves all that they changed with one sync, and returns what
    /// must now be done.
    ///
    /// After an error the lobby is as if it had restarted: it holds what was saved, and knows no
    /// connection. Close them all, and the clients will resume. It then stays paused, and refuses
    /// whatever would need saving, until its disk works again.
    pub fn run(&mut self, inputs: impl IntoIterator<Item = Input>) -> Result<Vec<Output>, Error> {
        let batch = door::admit(inputs);
        let ((), outputs) = self.change(batch.stalled, |state, log| {
            for incoming in batch.incoming {
                state.handle(incoming, log);
            }
        })?;
        Ok(outputs)
    }

    /// Carries out a request of the host's, or refuses it. An error is as in [`Lobby::run`].
    pub fn run_host(
        &mut self,
        request: HostRequest,
    ) -> Result<(Result<(), RequestError>, Vec<Output>), Error> {
        self.change(Duration::ZERO, |state, log| state.handle_host(request, log))
    }

    /// The lobby as it is now, with this many players and games in each list. `None` after an error.
    pub fn overview(&self, players: usize, games: usize) -> Option<Overview> {
        Some(self.state.as_ref()?.overview(players, games, self.folder.is_nearly_full()))
    }

    /// Every player by name, online or not, and the removed ones last.
    pub fn everyone(&self, query: Query) -> Option<Page> {
        Some(self.state.as_ref()?.everyone(query))
    }

    /// So many of the games in progress, after skipping some. They are in the [`Overview`]'s order.
    pub fn live_games(&self, offset: usize, limit: usize) -> Option<GameList> {
        Some(self.state.as_ref()?.live_games(offset, limit))
    }

    /// Some of the season's finished games, after skipping this many.
    pub fn finished_games(&self, offset: usize) -> Option<GameList> {
        Some(self.state.as_ref()?.finished_games(None, offset, self.folder.log()))
    }

    /// The whole scoreboard of a tournament, or else of the season. `None` if there is no such one.
    pub fn standings(&self, tournament: Option<u32>) -> Option<Vec<Standing>> {
        self.state.as_ref()?.standings(tournament)
    }

    /// What the host has decided for the whole room.
    pub fn room(&self) -> Option<Room> {
        Some(self.state.as_ref()?.room())
    }

    /// The game that the host has put on the projector, if there is one.
    pub fn shown_game(&self) -> Option<ShownGame> {
        self.state.as_ref()?.shown_game(self.folder.log())
    }

    /// For each name, what stands in the way of putting it on the class list.
    pub fn check_names(&self, names: &[Name]) -> Option<Vec<NameCheck>> {
        Some(self.state.as_ref()?.check_names(names))
    }

    /// The pupils on the class list, by name.
    pub fn listed_pupils(&self) -> Option<Vec<PlayerId>> {
        Some(self.state.as_ref()?.listed_pupils())
    }

    /// The term's marks.
    pub fn marks(&self) -> Option<Marks> {
        Some(self.state.as_ref()?.marks())
    }

    /// What the host should be told about the folder since this was last called.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.folder.take_warnings()
    }

    /// The state is put back only once it is saved, so an error or a panic leaves none.
    fn change<T>(
        &mut self,
        stalled: Duration,
        change: impl FnOnce(&mut State, &Log) -> T,
    ) -> Result<(T, Vec<Output>), Error> {
        let was_playing = self.state.as_ref().is_some_and(|state| !state.is_held())
            && self.next_disk_check.is_none();
        let now = self.time.advance(if was_playing { stalled } else { Duration::MAX });
        let mut state = match self.state.take() {
            Some(state) => state,
            None => {
                self.next_disk_check = Some(now.uptime);
                self.start.failures += 1;
                State::restore(self.folder.load()?, now, self.start).0
            }
        };
        if self.next_disk_check.is_some_and(|due| due <= now.uptime) {
            self.next_disk_check = self.folder.check().is_err().then_some(now.uptime + DISK_RETRY);
        }
        state.begin(now, self.next_disk_check.is_none());
        let result = change(&mut state, self.folder.log());
        let (unsaved, outputs) = state.end();
        self.folder.save(unsaved)?;
        self.start.tournament_end = state.tournament_end();
        self.state = Some(state);
        Ok((result, outputs))
    }
}
