//! The term's marks.

use chrono::{DateTime, Utc};

use crate::state::State;
use crate::tournaments::Tournament;
use crate::{Phase, Play, Profile};

/// Each player's points in each of the season's tournaments.
#[derive(Clone, Debug)]
pub struct Marks {
    /// The oldest first. A tournament that is over with no game that counts has none.
    pub columns: Vec<MarksColumn>,
    /// The class list in its own order, then the others by name, and the removed last.
    pub rows: Vec<MarksRow>,
    /// What the lobby's files lack, in sentences for the host.
    pub missing: Vec<String>,
    /// Whether every tournament is over.
    pub is_final: bool,
}

/// One tournament of the marks.
#[derive(Clone, Copy, Debug)]
pub struct MarksColumn {
    /// Its number.
    pub tournament: u32,
    /// When it was held.
    pub date: DateTime<Utc>,
    /// Whether the log has all of its games.
    pub is_whole: bool,
}

/// One player's marks.
#[derive(Clone, Debug)]
pub struct MarksRow {
    /// Who.
    pub player: Profile,
    /// Their points in each column. `None` if they have no game there that counts.
    pub points: Vec<Option<u32>>,
    /// How they played in those games.
    pub play: Play,
}

impl State {
    pub(crate) fn marks(&self) -> Marks {
        let is_over = |tournament: &Tournament| tournament.phase(self.now.play) == Phase::Over;
        let all = self.tournaments.all();
        let marked =
            Vec::from_iter(all.iter().filter(|one| one.games.played() > 0 || !is_over(one)));
        let column = |tournament: &&Tournament| MarksColumn {
            tournament: tournament.terms.id,
            date: tournament.terms.date,
            is_whole: tournament.games.missing == 0,
        };
        let row = |id| MarksRow {
            player: self.profile(id),
            play: self.play_of(id),
            points: marked.iter().map(|tournament| tournament.points_of(id)).collect(),
        };
        let others = self
            .roster
            .by_name()
            .filter(|&id| !self.roster[id].is_listed() || self.roster[id].removed);
        Marks {
            columns: marked.iter().map(column).collect(),
            rows: self.roster.pupils().chain(others).map(row).collect(),
            missing: self.missing(),
            is_final: all.last().is_none_or(is_over),
        }
    }
}
