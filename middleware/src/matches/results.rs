//! What the games of a match add up to.

use std::collections::HashSet;
use std::hash::BuildHasher;

use super::{Fault, GameResult, Pace, Played, Report, Standing};

/// A game lost by a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// The game's number, from 1, in the order in which games ended.
    pub game: u32,
    /// Who was at fault.
    pub contestant: usize,
    /// Who won by it.
    pub opponent: usize,
    /// What went wrong.
    pub fault: Fault,
    /// The last lines of the contestant's error output.
    pub error_output: Vec<String>,
}

/// Every contestant's results so far. Contestants count from 0, in the order given.
#[derive(Clone, Debug)]
pub struct Results {
    /// A row for each contestant, and in it a standing against each opponent.
    against: Vec<Vec<Standing>>,
    paces: Vec<Pace>,
    forfeits: Vec<Forfeit>,
    games: u32,
    /// A hash of the sides and the moves of each game that was played out.
    distinct: HashSet<u64>,
}

impl Results {
    /// The results before the first game.
    pub fn new(contestants: usize) -> Results {
        Results {
            against: vec![vec![Standing::default(); contestants]; contestants],
            paces: vec![Pace::default(); contestants],
            forfeits: Vec::new(),
            games: 0,
            distinct: HashSet::new(),
        }
    }

    /// Counts one more game.
    pub fn add(&mut self, report: &Report) {
        let &Played { x, o, ref game, ref ending } = &report.played;
        let other = |side| if side == x { o } else { x };
        self.games += 1;
        self.paces[x] += report.paces[0];
        self.paces[o] += report.paces[1];
        let winner = match *ending {
            GameResult::Won(winner) => Some(winner),
            GameResult::Draw => None,
            GameResult::Forfeit(loser, _) => Some(other(loser)),
        };
        for side in [x, o] {
            let standing = &mut self.against[side][other(side)];
            match winner {
                Some(winner) if winner == side => standing.won += 1,
                Some(_) => standing.lost += 1,
                None => standing.drawn += 1,
            }
        }
        if let GameResult::Forfeit(contestant, fault) = ending.clone() {
            let (game, opponent) = (self.games, other(contestant));
            let error_output = report.debrief.error_output.clone();
            self.forfeits.push(Forfeit { game, contestant, opponent, fault, error_output });
        } else {
            self.distinct.insert(self.distinct.hasher().hash_one((x, o, game.moves())));
        }
    }

    /// How many games have been counted.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// How many of them repeated an earlier game of the same pair, move for move.
    pub fn repeats(&self) -> usize {
        self.games as usize - self.forfeits.len() - self.distinct.len()
    }

    /// A contestant's results against one opponent.
    pub fn against(&self, contestant: usize, opponent: usize) -> Standing {
        self.against[contestant][opponent]
    }

    /// A contestant's results against all opponents.
    pub fn standing(&self, contestant: usize) -> Standing {
        let mut total = Standing::default();
        self.against[contestant].iter().for_each(|&standing| total += standing);
        total
    }

    /// How long a contestant has taken over its moves.
    pub fn pace(&self, contestant: usize) -> Pace {
        self.paces[contestant]
    }

    /// Every game lost by a fault, the earliest first.
    pub fn forfeits(&self) -> &[Forfeit] {
        &self.forfeits
    }

    /// How many games a contestant has lost by a fault.
    pub fn forfeited(&self, contestant: usize) -> u32 {
        self.forfeits.iter().filter(|lost| lost.contestant == contestant).count() as u32
    }

    /// Each contestant after its place from 1, most points first. Equal points share a place.
    pub fn ranking(&self) -> Vec<(usize, usize)> {
        let points: Vec<f64> = (0..self.paces.len()).map(|c| self.standing(c).points()).collect();
        let place = |own: &f64| 1 + points.iter().filter(|&other| other > own).count();
        let mut ranking: Vec<_> = points.iter().map(place).zip(0..).collect();
        ranking.sort_unstable();
        ranking
    }
}
