//! What the class understood: how often each pupil took a win that was there, and blocked one.

mod chances;

use backend::{GameId, PlayerId};
pub use chances::Need;
pub(crate) use chances::{Chance, chances};

use crate::state::State;

/// How one player has played in the season's tournaments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Play {
    /// The games that count for the marks.
    pub games: u32,
    /// Those that they won.
    pub won: u32,
    /// Those that were drawn.
    pub drawn: u32,
    /// Those that they lost.
    pub lost: u32,
    /// The moves on which they could complete a line.
    pub wins: Chances,
    /// The other moves on which exactly one cell would complete the opponent's.
    pub blocks: Chances,
}

/// The moves that called for one thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chances {
    /// How many there were.
    pub had: u32,
    /// On how many it was done.
    pub met: u32,
    /// The latest on which it was not: the game, and how many of its moves came before.
    pub last_miss: Option<(GameId, usize)>,
}

impl Chances {
    pub(crate) fn count(&mut self, game: GameId, chance: Chance) {
        let last_miss = (!chance.was_met).then_some((game, chance.at));
        self.add(Chances { had: 1, met: chance.was_met.into(), last_miss });
    }

    fn add(&mut self, other: Chances) {
        self.had += other.had;
        self.met += other.met;
        self.last_miss = self.last_miss.max(other.last_miss);
    }

    /// On how many it was not done.
    pub fn missed(self) -> u32 {
        self.had - self.met
    }
}

impl FromIterator<Chances> for Chances {
    fn from_iter<All: IntoIterator<Item = Chances>>(all: All) -> Chances {
        let mut sum = Chances::default();
        all.into_iter().for_each(|one| sum.add(one));
        sum
    }
}

impl State {
    pub(crate) fn play_of(&self, id: PlayerId) -> Play {
        let mut play = Play::default();
        for entrant in self.tournaments.all().iter().filter_map(|one| one.entrants.get(&id)) {
            play.games += entrant.tally.played();
            play.won += entrant.tally.won;
            play.drawn += entrant.tally.drawn;
            play.lost += entrant.tally.lost;
            play.wins.add(entrant.wins);
            play.blocks.add(entrant.blocks);
        }
        play
    }
}
