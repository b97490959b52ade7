//! The arguments of `check` and `match`.

use std::path::PathBuf;
use std::time::Duration;

use bots::engine::{self, BotOptions};
use clap::{Args, value_parser};
use logic::{Rules, Size};

use super::entrant::{Entrant, Prefer};
use crate::board_args::BoardArgs;
use crate::failure::Failure;

/// The side of the board on which outside programs play, unless told otherwise.
const GOMOKU_SIDE: u8 = 15;

#[derive(Debug, Args)]
pub(crate) struct CheckArgs {
    /// A folder with bot.py, Bot.java or an executable bot in it; one such file; cmd:TEXT for a command line; or a level
    #[arg(value_name = "BOT", required = true, value_parser = Entrant::parser(Prefer::Path))]
    pub(super) bots: Vec<Entrant>,
    #[command(flatten)]
    pub(super) board: BoardArgs,
    /// How long to wait for one answer, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 60_000, value_parser = value_parser!(u32).range(1..))]
    pub(super) think: u32,
    /// How many bots to check side by side [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
    /// Make the sample of a board other than 3x3 repeatable
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Keep all that each bot was sent and wrote, in a file in this folder
    #[arg(long, value_name = "DIR")]
    pub(super) log: Option<PathBuf>,
    /// Print the result as JSON, with every mistake
    #[arg(long)]
    pub(super) json: bool,
    /// Print a sheet of marks as CSV
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
}

#[derive(Debug, Args)]
pub(crate) struct MatchArgs {
    /// Two or more: a level; a bot's folder or file; or cmd:TEXT, where TEXT is a bot's command line
    #[arg(value_name = "PLAYER", required = true, value_parser = Entrant::parser(Prefer::Level))]
    pub(super) players: Vec<Entrant>,
    /// Play each player against this one only
    #[arg(long, value_name = "PLAYER", value_parser = Entrant::parser(Prefer::Level))]
    against: Option<Entrant>,
    /// The board: 4, or rows x columns as in 4x6 [default: 3, or 15 with a bot]
    #[arg(long, value_name = "SIZE")]
    board: Option<Size>,
    /// How many in a row win [default: the shorter side, at most 5; with a bot, 5 if that fits]
    #[arg(long, value_name = "K")]
    win: Option<u8>,
    /// How many games each pair plays; marks change hands after each
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    pub(super) games: u32,
    /// Thinking time for a move, in milliseconds: one for all, or one for each player
    #[arg(long, value_name = "MS[,MS]", default_value = "100")]
    think: String,
    /// How far a bot may overrun its thinking time before it forfeits
    #[arg(long, value_name = "MS", default_value_t = BotOptions::GRACE_MS)]
    grace: u32,
    /// How long a bot may take to start
    #[arg(long, value_name = "MS", default_value_t = BotOptions::START_TIME_MS)]
    start_time: u32,
    /// How many games to play side by side
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    pub(super) jobs: u16,
    /// Keep each bot running from game to game, if it answers RESTART
    #[arg(long)]
    reuse: bool,
    /// Start games from the positions in a file: one a line, as rows and columns from 1
    #[arg(long, value_name = "FILE")]
    pub(super) openings: Option<PathBuf>,
    /// On a small board too, start each pair of games from another even opening
    #[arg(long, conflicts_with = "openings")]
    pub(super) vary: bool,
    /// On a large board too, start every game from the empty board
    #[arg(long, conflicts_with_all = ["openings", "vary"])]
    pub(super) no_openings: bool,
    /// Make the openings and the levels' random choices repeatable
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Add each game to this log, for show, resume and analyze
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Keep all that the bots were sent and wrote, in a file for each game in this folder
    #[arg(long, value_name = "DIR")]
    pub(super) log: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
    /// Print the result as CSV
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
}

impl MatchArgs {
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

    pub(super) fn rules(&self) -> Result<Rules, Failure> {
        let rules = if self.players.iter().all(|player| player.level().is_some()) {
            Rules::new(self.board.unwrap_or_default(), self.win)
        } else {
            let size = self.board.map_or_else(|| Size::new(GOMOKU_SIDE, GOMOKU_SIDE), Ok);
            size.and_then(|size| engine::rules(size, self.win))
        };
        rules.map_err(Failure::usage)
    }

    /// Each player's limits.
    pub(super) fn limits(&self) -> Result<Vec<BotOptions>, Failure> {
        let milliseconds = |ms: u32| Duration::from_millis(ms.into());
        let limits = |think: &str| {
            let mut options = BotOptions::new(milliseconds(think.trim().parse().ok()?));
            (options.grace, options.start_time) =
                (milliseconds(self.grace), milliseconds(self.start_time));
            (options.reuse, options.log) = (self.reuse, self.log.is_some());
            Some(options)
        };
        match (self.think.split(',').map(limits).collect::<Option<Vec<_>>>(), self.players.len()) {
            (_, ..=1) => Err(Failure::usage("a match needs two players or more")),
            (Some(all), players) if all.len() == 1 => Ok(all.repeat(players)),
            (Some(each), players) if each.len() == players => Ok(each),
            _ => Err(Failure::usage(
                "--think takes milliseconds, one for all or one for each player, as 100 or as 100,250",
            )),
        }
    }
}
