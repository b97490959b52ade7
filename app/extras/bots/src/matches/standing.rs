use std::ops::AddAssign;
use std::time::Duration;

use super::contestant::Timing;

/// The games won, drawn and lost by one contestant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    /// Games that it won, by a line or by forfeit.
    pub(crate) won: u32,
    /// Games that nobody won.
    pub(crate) drawn: u32,
    /// Games that an opponent won.
    pub(crate) lost: u32,
}

impl Standing {
    /// How many games have been played.
    pub(crate) fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }

    /// One for a win, and a half for a draw.
    pub(crate) fn points(self) -> f64 {
        f64::from(self.won) + f64::from(self.drawn) / 2.0
    }

    /// Its share of the points, from 0 to 1.
    pub(crate) fn score(self) -> f64 {
        match self.games() {
            0 => 0.5,
            games => self.points() / f64::from(games),
        }
    }

    /// How far the score may be from that of an endless match, at 95% confidence.
    ///
    /// Two wins and two losses are added first (after Agresti and Coull), or a short clean sweep
    /// would claim to have no margin at all.
    pub(crate) fn margin(self) -> f64 {
        let (won, drawn) = (f64::from(self.won) + 2.0, f64::from(self.drawn));
        let games = f64::from(self.games()) + 4.0;
        let mean = (won + drawn / 2.0) / games;
        let variance = (won + drawn / 4.0) / games - mean * mean;
        1.96 * (variance / games).sqrt()
    }
}

impl AddAssign for Standing {
    fn add_assign(&mut self, other: Standing) {
        self.won += other.won;
        self.drawn += other.drawn;
        self.lost += other.lost;
    }
}

/// How long a contestant has taken over its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveTimes {
    moves: u32,
    overruns: u32,
    total: Duration,
    longest: Duration,
}

impl MoveTimes {
    /// The time of an average move.
    pub(crate) fn mean(self) -> Duration {
        self.total.checked_div(self.moves).unwrap_or_default()
    }

    /// The time of the slowest move.
    pub(crate) fn longest(self) -> Duration {
        self.longest
    }

    /// How many moves took longer than the contestant was given.
    pub(crate) fn overruns(self) -> u32 {
        self.overruns
    }

    pub(super) fn of_one_move(Timing { time, overran }: Timing) -> MoveTimes {
        MoveTimes { moves: 1, overruns: overran.into(), total: time, longest: time }
    }
}

impl AddAssign for MoveTimes {
    fn add_assign(&mut self, other: MoveTimes) {
        self.moves = self.moves.saturating_add(other.moves);
        self.overruns = self.overruns.saturating_add(other.overruns);
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }
}
