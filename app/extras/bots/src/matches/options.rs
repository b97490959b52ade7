//! What the user asks of a match, and the defaults that depend on who plays.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use logic::{Rules, Size};

use super::openings::Openings;
use super::waits::{Limit, Waits};
use crate::entrant::Entrant;
use crate::program::BotOptions;
use crate::{Argument, Error, Format, WorkOptions, check, protocol};

/// The side of the board on which outside programs play, unless told otherwise.
const GOMOKU_SIDE: u8 = 15;

/// By how much a bot may overrun, unless it is waited for as `check` would.
const GRACE: Duration = Duration::from_secs(1);

/// How long a bot may take to start, with the same proviso.
const START_TIME: Duration = Duration::from_secs(10);

/// Who plays, and how. Times are in milliseconds, and `None` asks for the default.
#[derive(Debug)]
pub struct Options {
    /// Two or more, with `against`.
    pub players: Vec<Argument>,
    /// Each player plays this one only.
    pub against: Option<Argument>,
    /// How work that is given as a path is run.
    pub work: WorkOptions,
    /// The board.
    pub board: Option<Size>,
    /// How many in a row win.
    pub win: Option<u8>,
    /// How many games each pair plays.
    pub games: u32,
    /// The time for a move: one for all, or one for each player, with commas between.
    pub think: String,
    /// How far a bot may overrun that before it forfeits.
    pub grace: Option<u32>,
    /// How long a bot may take to start.
    pub start_time: Option<u32>,
    /// How many games are played side by side.
    pub jobs: u16,
    /// Whether a bot is kept running from game to game.
    pub reuse: bool,
    /// Where the games start.
    pub openings: OpeningChoice,
    /// Fixes the openings and the levels' random choices.
    pub seed: u64,
    /// A log that gains each game.
    pub save: Option<PathBuf>,
    /// A folder for the transcripts.
    pub log: Option<PathBuf>,
    /// How the result is printed.
    pub format: Format,
}

/// Where a match's games start.
#[derive(Debug, PartialEq, Eq)]
pub enum OpeningChoice {
    /// From even positions on a large board, and from the empty board on a small one.
    Usual,
    /// From even positions on any board.
    Varied,
    /// From the empty board.
    EmptyBoard,
    /// From the positions in this file.
    File(PathBuf),
}

impl Options {
    /// Makes sure that the player of `--against` is among the players, and returns its place.
    pub(super) fn enter_opponent(&mut self) -> Option<usize> {
        let opponent = self.against.take()?;
        let place = self.players.iter().position(|player| player.is_same(&opponent));
        // A single player that is its own opponent needs a second seat.
        place.filter(|_| self.players.len() > 1).or_else(|| {
            self.players.push(opponent);
            Some(self.players.len() - 1)
        })
    }

    /// A function is written for 3x3, and other bots most often for gomoku.
    pub(super) fn rules(&self, players: &[Entrant]) -> Result<Rules, Error> {
        let rules = if players.iter().all(|player| player.level().is_some()) {
            Rules::new(self.board.unwrap_or_default(), self.win)
        } else if self.board.is_some() || players.iter().any(Entrant::is_function) {
            protocol::rules(self.board.unwrap_or_default(), self.win)
        } else {
            Size::new(GOMOKU_SIDE, GOMOKU_SIDE).and_then(|size| protocol::rules(size, self.win))
        };
        rules.map_err(|error| Error::Usage(error.to_string()))
    }

    pub(super) fn openings(&self, rules: Rules) -> Result<Openings, Error> {
        Ok(match &self.openings {
            OpeningChoice::Usual => Openings::made_up(rules),
            OpeningChoice::Varied => {
                Openings::varied(rules, self.games.div_ceil(2) as usize, self.seed)
            }
            OpeningChoice::EmptyBoard => Openings::none(rules),
            OpeningChoice::File(path) => Openings::from_file(path, rules)?,
        })
    }

    /// Each player's limits.
    pub(super) fn limits(
        &self,
        players: usize,
        rules: Rules,
    ) -> Result<Vec<(BotOptions, Arc<Waits>)>, Error> {
        let times: Option<Vec<u32>> =
            self.think.split(',').map(|ms| ms.trim().parse().ok()).collect();
        let times = match (times, players) {
            (_, ..=1) => return Err(Error::Usage("a match needs two players or more".to_owned())),
            (Some(all), _) if all.len() == 1 => all.repeat(players),
            (Some(each), _) if each.len() == players => each,
            _ => {
                let why = "--think takes milliseconds, one for all or one for each player, as 100 or as 100,250";
                return Err(Error::Usage(why.to_owned()));
            }
        };
        Ok(times.into_iter().map(|think| self.limits_of_one(milliseconds(think), rules)).collect())
    }

    /// Plain minimax takes many seconds over a small board, and is no worse a player for that.
    fn limits_of_one(&self, think: Duration, rules: Rules) -> (BotOptions, Arc<Waits>) {
        let is_small = rules.cells().count() <= check::MAX_CELLS;
        let as_check = milliseconds(if is_small { check::WAIT_MS } else { 0 });
        let limit = |given: Option<Duration>, usual: Duration, least: Duration| match given {
            Some(given) => Limit { full: given, least: given },
            None => Limit { full: usual.max(as_check), least },
        };
        let for_start = limit(self.start_time.map(milliseconds), START_TIME, GRACE);
        let for_move = limit(
            self.grace.map(|grace| think + milliseconds(grace)),
            think + GRACE,
            think + GRACE,
        );
        let options = BotOptions {
            think,
            start_time: for_start.full,
            reuse: self.reuse,
            log: self.log.is_some(),
        };
        (options, Arc::new(Waits::new(for_start, for_move)))
    }
}

fn milliseconds(ms: u32) -> Duration {
    Duration::from_millis(ms.into())
}
