//! The term's marks.

use chrono::{DateTime, Utc};

use crate::Profile;
use crate::state::State;

/// Each player's points in each of the season's tournaments.
#[derive(Clone, Debug)]
pub struct Marks {
    /// Each tournament's number, and when it ended. The oldest comes first.
    pub tournaments: Vec<(u32, DateTime<Utc>)>,
    /// Every player by name: the listed first, then the others, and the removed last.
    pub rows: Vec<MarksRow>,
}

/// One player's marks.
#[derive(Clone, Debug)]
pub struct MarksRow {
    /// Who.
    pub player: Profile,
    /// Their points in each tournament. `None` if they had no game in it.
    pub points: Vec<Option<u32>>,
}

impl State {
    pub(crate) fn marks(&self) -> Marks {
        let all = self.tournaments.all();
        let row = |id| MarksRow {
            player: self.profile(id),
            points: all.iter().map(|tournament| tournament.points_of(id)).collect(),
        };
        let mut rows: Vec<MarksRow> = self.roster.by_name().map(row).collect();
        rows.sort_by_key(|row| (row.player.removed, !row.player.listed));
        let tournaments = all.iter().map(|tournament| (tournament.terms.id, tournament.terms.ends));
        Marks { tournaments: tournaments.collect(), rows }
    }
}
