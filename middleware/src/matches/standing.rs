use std::time::Duration;

/// The games won, drawn and lost by a match's first contestant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Games that it won, by a line or by forfeit.
    pub won: u32,
    /// Games that nobody won.
    pub drawn: u32,
    /// Games that the second contestant won.
    pub lost: u32,
}

impl Standing {
    /// How many games have been played.
    pub fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }

    /// Its share of the points, from 0 to 1, with half a point for a draw.
    pub fn score(self) -> f64 {
        match self.games() {
            0 => 0.5,
            games => (f64::from(self.won) + f64::from(self.drawn) / 2.0) / f64::from(games),
        }
    }

    /// How far the score may be from that of an endless match, at 95% confidence.
    ///
    /// Two wins and two losses are added first (after Agresti and Coull), or a short clean sweep
    /// would claim to have no margin at all.
    pub fn margin(self) -> f64 {
        let (won, drawn) = (f64::from(self.won) + 2.0, f64::from(self.drawn));
        let games = f64::from(self.games()) + 4.0;
        let mean = (won + drawn / 2.0) / games;
        let variance = (won + drawn / 4.0) / games - mean * mean;
        1.96 * (variance / games).sqrt()
    }
}

/// How long a contestant has taken over its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    moves: u32,
    total: Duration,
    longest: Duration,
}

impl Pace {
    /// The time of an average move.
    pub fn mean(self) -> Duration {
        self.total.checked_div(self.moves).unwrap_or_default()
    }

    /// The time of the slowest move.
    pub fn longest(self) -> Duration {
        self.longest
    }

    pub(super) fn add(&mut self, time: Duration) {
        self.moves = self.moves.saturating_add(1);
        self.total += time;
        self.longest = self.longest.max(time);
    }
}
