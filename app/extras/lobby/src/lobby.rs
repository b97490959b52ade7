//! Joins the state machine to its folder and its clock.

use std::path::Path;
use std::time::Duration;

use backend::{Log, Problem};
use middleware::{Clock, Error};

use crate::folder::{FOLDER, Folder};
use crate::lesson::{Gap, LONG_GAP};
use crate::state::{Start, State};
use crate::time::{Moment, Timekeeper};
use crate::{HostAnswer, HostRequest, Input, Output, RequestError, Unavailable, View};

/// How often a disk that has failed is tried again.
const DISK_RETRY: Duration = Duration::from_secs(2);

/// A lobby and the folder that it lives in.
#[derive(Debug)]
pub struct Lobby {
    /// `None` after a failure, when memory may be ahead of the disk.
    state: Option<State>,
    pub(crate) folder: Folder,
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
    /// `searches` is how many cores the computer may think on, besides the one that serves the
    /// players. Reviews use that one too. `seed` varies the computer's moves.
    pub fn open(
        dir: &Path,
        clock: impl Clock + 'static,
        searches: usize,
        seed: u64,
    ) -> Result<(Lobby, Vec<Problem>), Error> {
        let mut folder = Folder::open(&dir.join(FOLDER))?;
        let time = Timekeeper::new(clock);
        let saved = folder.load()?;
        let downtime = (time.now().wall - saved.stored.room.last_up).to_std().unwrap_or_default();
        let gap = if downtime >= LONG_GAP { Gap::EndsLesson } else { Gap::None };
        let start = Start { searches, seed, failures: 0, gap };
        let (state, problems) = State::restore(saved, time.now(), start);
        Ok((Lobby { state: Some(state), folder, time, start, next_disk_check: None }, problems))
    }

    /// Handles the inputs in order, saves all that they changed with one sync, and returns what
    /// must now be done.
    ///
    /// After an error the lobby is as if it had restarted: it holds what was saved, and knows no
    /// connection. Close them all, and the clients will resume. It then refuses whatever would
    /// need saving, until its disk works again.
    pub fn run(&mut self, inputs: impl IntoIterator<Item = Input>) -> Result<Vec<Output>, Error> {
        let ((), outputs) = self.change(|state, log| {
            for input in inputs {
                state.handle(input, log);
            }
        })?;
        Ok(outputs)
    }

    /// Carries out a request of the host's, or refuses it. An error is as in [`Lobby::run`].
    pub fn run_host(
        &mut self,
        request: HostRequest,
    ) -> Result<(Result<HostAnswer, RequestError>, Vec<Output>), Error> {
        self.change(|state, log| state.handle_host(request, log))
    }

    /// The lobby as it was last saved.
    pub fn view(&self) -> Result<View<'_>, Unavailable> {
        Ok(View { state: self.state.as_ref().ok_or(Unavailable)?, folder: &self.folder })
    }

    /// Whether the server has slept for long, and waits to hear if that has ended the lesson. That
    /// takes a few seconds at most. Ask nothing for the host meanwhile.
    pub fn is_waking(&self) -> bool {
        self.state.as_ref().is_some_and(State::is_waking)
    }

    /// Notes when the server stopped, and how long the tournament had left.
    pub fn close(mut self) -> Result<(), Error> {
        self.change(|state, _| state.checkpoint_now()).map(drop)
    }

    /// What the host should be told about the folder since this was last called.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.folder.take_warnings()
    }

    /// The state is put back only once it is saved, so an error or a panic leaves none.
    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut State, &Log) -> T,
    ) -> Result<(T, Vec<Output>), Error> {
        let was_playing = self.state.as_ref().is_some_and(State::may_play);
        let (slept, now) = (self.time.advance(was_playing), self.time.now());
        if slept >= Some(LONG_GAP) {
            // If this state is lost, so are the connections that could have outlived the gap.
            self.start.gap = Gap::EndsLesson;
        }
        let mut state = match self.state.take() {
            Some(state) => self.folder.check_unchanged().map(|()| state)?,
            None => {
                self.next_disk_check = Some(now.uptime);
                self.start.failures += 1;
                State::restore(self.folder.load()?, now, self.start).0
            }
        };
        if self.next_disk_check.is_some_and(|due| due <= now.uptime) {
            self.next_disk_check = self.folder.check().is_err().then_some(now.uptime + DISK_RETRY);
        }
        state.begin(now, slept, self.next_disk_check.is_none());
        let result = change(&mut state, self.folder.log());
        self.start.gap = state.gap_if_lost();
        let (unsaved, outputs) = state.end();
        if let Some(unsaved) = unsaved {
            self.folder.save(unsaved)?;
        }
        self.start.gap = state.gap_if_lost();
        self.state = Some(state);
        Ok((result, outputs))
    }
}
