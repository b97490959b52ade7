//! The end of a lesson: when the host says so, or when the server has been down or asleep for long.

use std::time::Duration;

use backend::Log;

use crate::folder::Fact;
use crate::state::State;
use crate::{Input, RequestError};

/// No crash in mid-lesson takes this long to mend.
pub(crate) const LONG_GAP: Duration = Duration::from_secs(30 * 60);

/// What follows from the last long gap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Gap {
    /// Nothing more.
    #[default]
    None,
    /// Everyone who was connected has been pinged. If one answers, it was no gap between lessons:
    /// someone has only set the clock.
    Waking,
    /// The lesson ends with the next batch.
    EndsLesson,
}

impl State {
    pub(crate) fn is_waking(&self) -> bool {
        self.gap == Gap::Waking
    }

    /// A link that has died meanwhile is the server's fault, and only a ping tells which have.
    pub(crate) fn wake_after(&mut self, slept: Duration) {
        self.ping(Vec::from_iter(self.roster.online().map(|(_, id)| id)), true);
        if slept >= LONG_GAP && self.gap == Gap::None {
            self.gap = Gap::Waking;
        }
    }

    /// Until it is known which lesson a request belongs to, it waits. Returns any other input.
    pub(crate) fn hold_while_waking(&mut self, input: Input) -> Option<Input> {
        match input {
            Input::Request(from, _) | Input::Refused(from, _) if self.is_waking() => {
                self.held_inputs.push((from, input));
                return None;
            }
            Input::Disconnected(gone) => self.held_inputs.retain(|&(from, _)| from != gone),
            Input::Request(..)
            | Input::Refused(..)
            | Input::Pong(..)
            | Input::Searched(_)
            | Input::Tick => {}
        }
        Some(input)
    }

    pub(crate) fn handle_held_inputs(&mut self, log: &Log) {
        if !self.is_waking() {
            for (_, input) in std::mem::take(&mut self.held_inputs) {
                self.handle(input, log);
            }
        }
    }

    /// What a state must start from, if this one is lost now with its connections.
    pub(crate) fn gap_if_lost(&self) -> Gap {
        let is_unsaved = self.unsaved.facts.iter().any(|fact| matches!(fact, Fact::LongGap(_)));
        if self.gap == Gap::None && !is_unsaved { Gap::None } else { Gap::EndsLesson }
    }

    /// Ends the lesson if no connection has outlived a long gap.
    pub(crate) fn judge_gap(&mut self) {
        if self.is_waking() && self.pings.is_empty() {
            self.gap = Gap::EndsLesson;
        }
        if self.gap == Gap::EndsLesson {
            self.gap = Gap::None;
            self.last_long_gap = self.now.wall.timestamp_millis();
            self.unsaved.facts.push(Fact::LongGap(self.last_long_gap));
            self.end_lesson();
            self.checkpoint_now();
        }
    }

    /// Leaves nothing open that could change this lesson's marks, or sign the next class in.
    pub(crate) fn end_lesson(&mut self) {
        self.last_game_of_lesson = self.games.ids.last();
        self.unsaved.facts.push(Fact::LessonEnded(self.last_game_of_lesson));
        self.unsaved.facts.push(self.tournaments.stop_pairing(self.now.play));
        self.stop_barred_games();
        self.clear_projector();
        self.pause(false);
        self.announce_phase();
        self.close(None, self.room().has_list.then_some(true));
        for id in Vec::from_iter(self.roster.by_name().filter(|&id| self.roster[id].is_listed())) {
            if !self.access.is_on_own_device(id) {
                self.turn_out(id, RequestError::LessonEnded);
            }
            self.unsaved.facts.extend(self.access.end_shared_tokens(id));
        }
    }
}
