//! Now and then the database is told how things stand. The next start learns from that for how long
//! the server was down, what time the tournament had left, and how many games the log should have.

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};

use super::State;
use crate::folder::Fact;
use crate::lesson::Gap;

/// A crash adds at most this much to a tournament's time.
const INTERVAL_IN_TOURNAMENT: TimeDelta = TimeDelta::seconds(5);
const INTERVAL: TimeDelta = TimeDelta::seconds(30);

/// The last that was stored.
#[derive(Debug, Default)]
pub(super) struct Checkpoint {
    /// `None` if another is due at once.
    at: Option<DateTime<Utc>>,
    was_in_tournament: bool,
}

impl State {
    pub(crate) fn checkpoint_now(&mut self) {
        self.checkpoint.at = None;
    }

    pub(super) fn add_checkpoint_if_due(&mut self) {
        let left = self.tournaments.time_left(self.now.play);
        let is_in_tournament = left > Duration::ZERO;
        let interval = if is_in_tournament { INTERVAL_IN_TOURNAMENT } else { INTERVAL };
        let is_due = self.checkpoint.at.is_none_or(|at| (self.now.wall - at).abs() >= interval)
            || self.checkpoint.was_in_tournament != is_in_tournament
            || !self.unsaved.counts.is_empty();
        // One in a long gap would hide that gap from the next start.
        if is_due && self.gap == Gap::None && self.unsaved.season_end.is_none() {
            self.checkpoint =
                Checkpoint { at: Some(self.now.wall), was_in_tournament: is_in_tournament };
            let up = Fact::Up {
                at: self.now.wall,
                last_game: self.games.ids.last(),
                friendly_games: self.history.friendly.played(),
            };
            self.unsaved.counts.extend([up, Fact::TournamentLeft(left)]);
        }
    }
}
