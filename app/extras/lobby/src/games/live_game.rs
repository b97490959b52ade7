//! One game in progress. It owns its clock, its players' absence and the search that it waits for,
//! so they all go when it does. Whose turn it is, and what is legal, is for its `Session` to say.

use std::collections::BTreeSet;
use std::time::Duration;

use backend::PlayerId;
use logic::Mark;
use middleware::{Change, Command, Ending, Refusal, Session};

use super::{id_of, is_scored, people, person};
use crate::searches::Task;
use crate::time::Moment;

/// How long a game waits for a player who has no connection.
const AWAY_TIME: Duration = Duration::from_secs(40);

#[derive(Clone, Copy, Debug)]
struct Absence {
    until: Moment,
    /// Whether it is the fault of the server or of the room's network. The player's clock then waits.
    is_excused: bool,
}

#[derive(Debug)]
pub(crate) struct LiveGame {
    session: Session,
    pub(super) watchers: BTreeSet<PlayerId>,
    /// X's, then O's.
    absences: [Option<Absence>; 2],
    /// When the side to move runs out of time. `None` with no clock, or one that waits.
    deadline: Option<Moment>,
    wants_hint: bool,
    /// When this server took the game up, and how many seconds had been played by then.
    live_since: Moment,
    seconds_before: u32,
}

impl LiveGame {
    /// A game whose players are both here.
    pub(crate) fn new(session: Session, now: Moment) -> LiveGame {
        let mut game = LiveGame {
            seconds_before: session.record().steps.last().and_then(|step| step.time).unwrap_or(0),
            session,
            watchers: BTreeSet::new(),
            absences: [None; 2],
            deadline: None,
            wants_hint: false,
            live_since: now,
        };
        game.start_clock(now);
        game
    }

    /// A game from the log, whose players have yet to come back.
    pub(crate) fn restored(session: Session, now: Moment) -> LiveGame {
        let absence = Absence { until: now + AWAY_TIME, is_excused: true };
        let absences = Mark::BOTH.map(|mark| person(session.record(), mark).map(|_| absence));
        LiveGame { absences, deadline: None, ..LiveGame::new(session, now) }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn into_session(self) -> Session {
        self.session
    }

    pub(crate) fn audience(&self) -> impl Iterator<Item = PlayerId> {
        people(self.session.record()).chain(self.watchers.iter().copied())
    }

    /// The one way in which a game changes.
    pub(crate) fn run(&mut self, command: Command, now: Moment) -> Result<Change, Refusal> {
        let seconds = self.seconds_before.saturating_add((now - self.live_since).as_secs() as u32);
        let change = self.session.run(command, seconds)?;
        self.wants_hint = false;
        self.start_clock(now);
        Ok(change)
    }

    /// The time that the side to move has left, while its clock runs.
    pub(crate) fn time_left(&self, now: Moment) -> Option<Duration> {
        Some(self.deadline?.saturating_sub(now))
    }

    /// The time that the side to move will have, while its clock waits for it.
    pub(crate) fn waiting_time(&self) -> Option<Duration> {
        self.move_time().filter(|_| self.deadline.is_none())
    }

    pub(crate) fn seconds_to_return(&self, mark: Mark, now: Moment) -> Option<u32> {
        let left = self.absences[mark.index()]?.until.saturating_sub(now);
        Some(left.as_millis().div_ceil(1000) as u32)
    }

    /// A side's link has dropped. Its clock runs on, unless it is excused or both sides are now away.
    pub(crate) fn note_away(&mut self, mark: Mark, is_excused: bool, now: Moment) {
        let until = now + AWAY_TIME;
        if self.is_away(mark.opponent()) {
            self.absences = [Some(Absence { until, is_excused: true }); 2];
        } else {
            self.absences[mark.index()] = Some(Absence { until, is_excused });
        }
        if self.waits_for(self.to_move()) {
            self.deadline = None;
        }
    }

    /// The clock has run out while the side that would win is away. That costs neither side anything.
    pub(super) fn excuse_both(&mut self, now: Moment) {
        for absence in self.absences.iter_mut().flatten() {
            absence.is_excused = true;
        }
        self.start_clock(now);
    }

    pub(crate) fn note_back(&mut self, mark: Mark, now: Moment) {
        self.absences[mark.index()] = None;
        if self.deadline.is_none() {
            self.start_clock(now);
        }
    }

    /// How the game ends if this side leaves it. An opponent who is away gets no point.
    pub(crate) fn left_by(&self, mark: Mark) -> Ending {
        match self.session.record().tournament {
            Some(_) if self.is_away(mark.opponent()) => self.stopped(),
            Some(_) => Ending::Forfeit(mark),
            None => Ending::Left(mark),
        }
    }

    /// How it ends if it is stopped now, for and against nobody.
    pub(crate) fn stopped(&self) -> Ending {
        Ending::Stopped(self.to_move())
    }

    /// How the game would end if a clock or a wait has run out, and when that was.
    pub(super) fn overdue(&self, now: Moment) -> Option<(Ending, Moment)> {
        if let Some(deadline) = self.deadline.filter(|&deadline| deadline <= now) {
            return Some((Ending::Time(self.to_move()), deadline));
        }
        let (gone, absence) = Mark::BOTH.into_iter().find_map(|mark| {
            Some((mark, self.absences[mark.index()].filter(|absence| absence.until <= now)?))
        })?;
        let is_nobodys_fault = match is_scored(self.session.record()) {
            true => self.is_away(gone.opponent()),
            false => absence.is_excused,
        };
        Some((if is_nobodys_fault { self.stopped() } else { self.left_by(gone) }, absence.until))
    }

    /// The search that the game waits for. An answer to any other changes nothing.
    pub(crate) fn task(&self) -> Option<Task> {
        let (id, revision) = (id_of(&self.session), self.session.revision());
        if self.session.computer_is_to_move() {
            Some(Task::Move(id, revision))
        } else {
            self.wants_hint.then_some(Task::Hint(id, revision))
        }
    }

    pub(crate) fn set_wants_hint(&mut self, wants_hint: bool) {
        self.wants_hint = wants_hint;
    }

    /// Gives the side to move its full time, unless its clock waits for it.
    fn start_clock(&mut self, now: Moment) {
        let time = self.move_time().filter(|_| !self.waits_for(self.to_move()));
        self.deadline = time.map(|time| now + time);
    }

    fn is_away(&self, mark: Mark) -> bool {
        self.absences[mark.index()].is_some()
    }

    fn waits_for(&self, mark: Mark) -> bool {
        self.absences[mark.index()].is_some_and(|absence| absence.is_excused)
    }

    fn move_time(&self) -> Option<Duration> {
        self.session.record().move_seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }

    fn to_move(&self) -> Mark {
        Mark::after(self.session.game().moves().len())
    }
}
