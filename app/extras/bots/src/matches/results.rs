//! What the games of a match add up to.

use std::collections::HashSet;
use std::hash::BuildHasher;

use logic::{Mark, Rules};

use super::referee::{GameReport, GameResult, Played};
use super::standing::{MoveTimes, Standing};
use crate::program::{Exchange, Fault};

/// A game lost by a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forfeit {
    /// The game's number, from 1, in the order in which games ended.
    pub(crate) game: u32,
    /// Who was at fault.
    pub(crate) contestant: usize,
    /// Whom it was playing.
    pub(crate) opponent: usize,
    /// What went wrong.
    pub(crate) fault: Fault,
    /// The last lines of the contestant's error output.
    pub(crate) error_output: Vec<String>,
    /// What the contestant was last sent, and what came back.
    pub(crate) exchange: Option<Exchange>,
}

/// Every contestant's results so far. Contestants count from 0, in the order given.
#[derive(Clone, Debug)]
pub(crate) struct Results {
    /// A row for each contestant, and in it a standing against each opponent.
    against: Vec<Vec<Standing>>,
    times: Vec<MoveTimes>,
    forfeits: Vec<Forfeit>,
    games: u32,
    /// A hash of the sides and the moves of each game that was played out.
    distinct: HashSet<u64>,
    played_out: u32,
    forms: Vec<Option<String>>,
    rules: Option<Rules>,
    /// The contestant whom all others play, if they do not play each other.
    pub(super) only_opponent: Option<usize>,
}

impl Results {
    /// The results before the first game.
    pub(crate) fn new(contestants: usize) -> Results {
        Results {
            against: vec![vec![Standing::default(); contestants]; contestants],
            times: vec![MoveTimes::default(); contestants],
            forfeits: Vec::new(),
            games: 0,
            distinct: HashSet::new(),
            played_out: 0,
            forms: vec![None; contestants],
            rules: None,
            only_opponent: None,
        }
    }

    /// Counts one more game.
    pub(crate) fn add(&mut self, report: &GameReport) {
        let played @ &Played { x, o, ref game, ref ending } = &report.played;
        self.games += 1;
        self.rules = Some(game.rules());
        for mark in Mark::BOTH {
            let (contestant, opponent) =
                (played.contestant(mark), played.contestant(mark.opponent()));
            let standing = &mut self.against[contestant][opponent];
            match *ending {
                GameResult::Won(winner) if winner == contestant => standing.won += 1,
                GameResult::Forfeit(loser, _) if loser == opponent => standing.won += 1,
                GameResult::Draw => standing.drawn += 1,
                GameResult::Won(_) | GameResult::Forfeit(..) | GameResult::BothForfeit(_) => {
                    standing.lost += 1;
                }
            }
            self.times[contestant] += report.times[mark.index()];
            let report = &report.bot_reports[mark.index()];
            if report.form.is_some() {
                self.forms[contestant].clone_from(&report.form);
            }
            if let Some(fault) = played.fault(mark) {
                self.forfeits.push(Forfeit {
                    game: self.games,
                    contestant,
                    opponent,
                    fault: fault.clone(),
                    error_output: report.error_output.clone(),
                    exchange: report.exchange.clone(),
                });
            }
        }
        if game.outcome().is_some() {
            self.played_out += 1;
            self.distinct.insert(self.distinct.hasher().hash_one((x, o, game.moves())));
        }
    }

    /// The board and the line to make, once a game has been counted.
    pub(crate) fn rules(&self) -> Option<Rules> {
        self.rules
    }

    /// Whether these two are meant to play each other.
    pub(crate) fn meets(&self, contestant: usize, other: usize) -> bool {
        contestant != other
            && self.only_opponent.is_none_or(|only| only == contestant || only == other)
    }

    /// The form in which a contestant played, if the usual one failed.
    pub(crate) fn form(&self, contestant: usize) -> Option<&str> {
        self.forms[contestant].as_deref()
    }

    /// How many games ended on the board, and not by a forfeit.
    pub(crate) fn played_out(&self) -> u32 {
        self.played_out
    }

    /// How many games have been counted.
    pub(crate) fn games(&self) -> u32 {
        self.games
    }

    /// How many of them repeated an earlier game of the same pair, move for move.
    pub(crate) fn repeats(&self) -> usize {
        self.played_out as usize - self.distinct.len()
    }

    /// A contestant's results against one opponent.
    pub(crate) fn against(&self, contestant: usize, opponent: usize) -> Standing {
        self.against[contestant][opponent]
    }

    /// A contestant's results against all opponents.
    pub(crate) fn standing(&self, contestant: usize) -> Standing {
        let mut total = Standing::default();
        self.against[contestant].iter().for_each(|&standing| total += standing);
        total
    }

    /// How long a contestant has taken over its moves.
    pub(crate) fn times(&self, contestant: usize) -> MoveTimes {
        self.times[contestant]
    }

    /// Every game lost by a fault, the earliest first.
    pub(crate) fn forfeits(&self) -> &[Forfeit] {
        &self.forfeits
    }

    /// How many games a contestant has lost by a fault.
    pub(crate) fn forfeited(&self, contestant: usize) -> u32 {
        self.forfeits.iter().filter(|lost| lost.contestant == contestant).count() as u32
    }

    /// Each contestant after its place from 1, most points first. Equal points share a place.
    pub(crate) fn ranking(&self) -> Vec<(usize, usize)> {
        let points: Vec<f64> = (0..self.times.len()).map(|c| self.standing(c).points()).collect();
        let place = |own: &f64| 1 + points.iter().filter(|&other| other > own).count();
        let mut ranking: Vec<_> = points.iter().map(place).zip(0..).collect();
        ranking.sort_unstable();
        ranking
    }
}
