//! The arguments of `match`.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::{Args, value_parser};
use frontend::engine::{self, BotOptions, Program};
use logic::{Level, Rules, Size};

use crate::failure::Failure;

/// The side of the board on which outside programs play, unless told otherwise.
const GOMOKU_SIDE: u8 = 15;

#[derive(Debug, Args)]
pub(crate) struct MatchArgs {
    /// Two or more: a level, or cmd:TEXT for a bot, where TEXT is its path or its command line
    #[arg(value_name = "PLAYER", required = true, num_args = 1..)]
    pub(crate) players: Vec<Entrant>,
    /// The board: 4, or rows x columns as in 4x6 [default: 3, or 15 with a cmd: player]
    #[arg(long, value_name = "SIZE")]
    board: Option<Size>,
    /// How many in a row win [default: the shorter side, at most 5; with a cmd: player, 5 if that fits]
    #[arg(long, value_name = "K")]
    win: Option<u8>,
    /// How many games each pair plays; marks change hands after each
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    pub(crate) games: u32,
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
    pub(crate) jobs: u16,
    /// Keep each bot running from game to game, if it answers RESTART
    #[arg(long)]
    reuse: bool,
    /// Start games from the positions in a file: one a line, as rows and columns from 1
    #[arg(long, value_name = "FILE")]
    pub(crate) openings: Option<PathBuf>,
    /// On a small board too, start each pair of games from another even opening
    #[arg(long, conflicts_with = "openings")]
    pub(crate) vary: bool,
    /// Make the openings and the levels' random choices repeatable
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Add each game to this log, for show, resume and analyze
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Print the result as CSV
    #[arg(long, conflicts_with = "json")]
    pub(crate) csv: bool,
}

impl MatchArgs {
    pub(crate) fn rules(&self) -> Result<Rules, Failure> {
        let rules = if self.players.iter().all(|player| player.level().is_some()) {
            Rules::new(self.board.unwrap_or_default(), self.win)
        } else {
            let size = self.board.map_or_else(|| Size::new(GOMOKU_SIDE, GOMOKU_SIDE), Ok);
            size.and_then(|size| engine::rules(size, self.win))
        };
        rules.map_err(Failure::usage)
    }

    /// Each player's limits.
    pub(crate) fn limits(&self) -> Result<Vec<BotOptions>, Failure> {
        let milliseconds = |ms: u32| Duration::from_millis(ms.into());
        let limits = |think: &str| {
            let mut options = BotOptions::new(milliseconds(think.trim().parse().ok()?));
            (options.grace, options.start_time) =
                (milliseconds(self.grace), milliseconds(self.start_time));
            options.reuse = self.reuse;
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

    /// What the players are called. In a league, two files of one name keep their folders; players
    /// that are still called the same get a letter.
    pub(crate) fn names(&self) -> Vec<String> {
        let is_shared =
            |names: &[String], name: &str| names.iter().filter(|&other| other == name).count() > 1;
        let short: Vec<String> = self.players.iter().map(Entrant::short_name).collect();
        let names = self.players.iter().zip(&short).map(|(player, name)| match short.len() {
            3.. if is_shared(&short, name) => player.typed.trim_start_matches("cmd:").to_owned(),
            _ => name.clone(),
        });
        let names: Vec<String> = names.collect();
        let lettered = names.iter().zip(('A'..='Z').cycle()).map(|(name, letter)| {
            if is_shared(&names, name) { format!("{name} {letter}") } else { name.clone() }
        });
        lettered.collect()
    }
}

/// Who plays in a match.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub(crate) typed: String,
    pub(crate) kind: EntrantKind,
}

#[derive(Clone, Debug)]
pub(crate) enum EntrantKind {
    Level(Level),
    Bot(Program),
}

impl Entrant {
    pub(crate) fn level(&self) -> Option<Level> {
        match self.kind {
            EntrantKind::Level(level) => Some(level),
            EntrantKind::Bot(_) => None,
        }
    }

    fn short_name(&self) -> String {
        match &self.kind {
            EntrantKind::Level(level) => level.to_string(),
            EntrantKind::Bot(program) => program.short_name(),
        }
    }
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Entrant, Self::Err> {
        let kind = match typed.strip_prefix("cmd:") {
            Some(text) if !text.trim().is_empty() => EntrantKind::Bot(Program::parse(text)),
            _ => EntrantKind::Level(typed.parse().or(Err(
                "a player is easy, medium, best or cmd:PATH; levels also go from 1 to 10",
            ))?),
        };
        Ok(Entrant { typed: typed.to_owned(), kind })
    }
}
