//! What the user asks of a match, and the defaults that depend on who plays.

use std::path::PathBuf;
use std::time::Duration;

use logic::{Rules, Size};

use super::openings::Openings;
use crate::program::BotOptions;
use crate::{Entrant, Error, Format, protocol};

/// The side of the board on which outside programs play, unless told otherwise.
const GOMOKU_SIDE: u8 = 15;

/// Who plays, and how. Times are in milliseconds, and `None` asks for the default.
#[derive(Debug)]
pub struct Options {
    /// Two or more, with `against`.
    pub players: Vec<Entrant>,
    /// Each player plays this one only.
    pub against: Option<Entrant>,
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

    pub(super) fn rules(&self) -> Result<Rules, Error> {
        let rules = if self.players.iter().all(|player| player.level().is_some()) {
            Rules::new(self.board.unwrap_or_default(), self.win)
        } else {
            let size = self.board.map_or_else(|| Size::new(GOMOKU_SIDE, GOMOKU_SIDE), Ok);
            size.and_then(|size| protocol::rules(size, self.win))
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
    pub(super) fn limits(&self) -> Result<Vec<BotOptions>, Error> {
        let milliseconds = |ms: u32| Duration::from_millis(ms.into());
        let limits = |think: &str| {
            let mut options = BotOptions::new(milliseconds(think.trim().parse().ok()?));
            (options.grace, options.start_time) = (
                self.grace.map_or(options.grace, milliseconds),
                self.start_time.map_or(options.start_time, milliseconds),
            );
            (options.reuse, options.log) = (self.reuse, self.log.is_some());
            Some(options)
        };
        match (self.think.split(',').map(limits).collect::<Option<Vec<_>>>(), self.players.len()) {
            (_, ..=1) => Err(Error::Usage("a match needs two players or more".to_owned())),
            (Some(all), players) if all.len() == 1 => Ok(all.repeat(players)),
            (Some(each), players) if each.len() == players => Ok(each),
            _ => Err(Error::Usage(
                "--think takes milliseconds, one for all or one for each player, as 100 or as 100,250".to_owned(),
            )),
        }
    }
}
