//! When the computer thinks, and when its move is played.

use std::time::{Duration, Instant};

use logic::Mark;
use middleware::{Command, Controller, Revision, Seat, Session};

use crate::console::Waker;
use crate::windows::job::Job;

/// Between two computers, each position stays on the screen at least this long.
const PACE: Duration = Duration::from_millis(700);

#[derive(Default)]
pub(super) struct Opponent {
    /// While paused, the computer moves only when it is asked to.
    pub(super) paused: bool,
    /// The position in which it has been asked to move.
    asked: Option<Revision>,
    thinking: Option<Thinking>,
}

struct Thinking {
    revision: Revision,
    job: Job<Command>,
    answer: Option<Command>,
    not_before: Instant,
}

pub(super) fn are_two_computers(session: &Session) -> bool {
    Mark::BOTH.iter().all(|&mark| session.record().player(mark).seat == Seat::Computer)
}

impl Opponent {
    /// Whether a move is on its way.
    pub(super) fn is_busy(&self) -> bool {
        self.thinking.is_some()
    }

    /// Has the computer move now, with the best that it has if it is already thinking. Two
    /// computers then wait to be asked again.
    pub(super) fn ask(&mut self, session: &Session) {
        self.paused = are_two_computers(session);
        self.asked = Some(session.revision());
        if let Some(thinking) = &self.thinking {
            thinking.job.hurry();
        }
    }

    pub(super) fn stop(&mut self) {
        self.asked = None;
        self.thinking = None;
    }

    /// Thinks if a move is due, and returns the move when it is time to play it.
    pub(super) fn advance(
        &mut self,
        controller: &mut Controller,
        waker: &Waker,
        now: Instant,
    ) -> Option<Command> {
        let revision = controller.session().revision();
        let asked = self.asked == Some(revision);
        let may_move = asked || !self.paused;
        self.thinking.take_if(|thinking| thinking.revision != revision || !may_move);
        if self.thinking.is_none() && may_move {
            let turn = controller.computer_turn()?;
            let budget = controller.budget();
            let job = Job::start(waker, move |cancel| turn.answer(&budget.cancelled_by(cancel)));
            let pause = if are_two_computers(controller.session()) { PACE } else { Duration::ZERO };
            self.thinking = Some(Thinking { revision, job, answer: None, not_before: now + pause });
        }
        let thinking = self.thinking.as_mut()?;
        thinking.answer = thinking.answer.or_else(|| thinking.job.take());
        let answer = thinking.answer.filter(|_| asked || now >= thinking.not_before)?;
        self.stop();
        Some(answer)
    }
}
