//! The arguments of `check` and `match`.

use std::path::PathBuf;

use bots::matches::{self, OpeningChoice};
use bots::{Argument, Format, Prefer, WorkOptions, check};
use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Args, value_parser};
use logic::Size;

use crate::board_args::BoardArgs;
use crate::failure::Failure;
use crate::seed::fresh_seed;

#[derive(Debug, Args)]
pub(crate) struct CheckArgs {
    /// A class's download from Moodle or Canvas; one student's folder, zip or file; cmd:TEXT for a command line; or a level
    #[arg(value_name = "BOT", required = true, value_parser = argument(Prefer::Path))]
    bots: Vec<Argument>,
    #[command(flatten)]
    board: BoardArgs,
    /// Write marks.xlsx and each student's feedback into this new or empty folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    work: WorkArgs,
    /// How long to wait for one answer, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = check::WAIT_MS, value_parser = value_parser!(u32).range(1..))]
    think: u32,
    /// How many bots to check side by side [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Make the sample of a board other than 3x3 repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep all that each bot was sent and wrote, in a file in this folder
    #[arg(long, value_name = "DIR")]
    log: Option<PathBuf>,
    /// Print the result as JSON, with every mistake
    #[arg(long)]
    json: bool,
    /// Print a sheet of marks as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Debug, Args)]
pub(crate) struct MatchArgs {
    /// Two or more: a level; a class's download; a folder, zip or file; or cmd:TEXT, where TEXT is a bot's command line
    #[arg(value_name = "PLAYER", required = true, value_parser = argument(Prefer::Level))]
    players: Vec<Argument>,
    /// Play each player against this one only
    #[arg(long, value_name = "PLAYER", value_parser = argument(Prefer::Level))]
    against: Option<Argument>,
    #[command(flatten)]
    work: WorkArgs,
    /// The board: 4, or rows x columns as in 4x6 [default: 3; 15 with a bot, unless one is a function]
    #[arg(long, value_name = "SIZE")]
    board: Option<Size>,
    /// How many in a row win [default: the shorter side, at most 5; with a bot, 5 if that fits]
    #[arg(long, value_name = "K")]
    win: Option<u8>,
    /// How many games each pair plays; marks change hands after each
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Thinking time for a move, in milliseconds: one for all, or one for each player
    #[arg(long, value_name = "MS[,MS]", default_value = "100")]
    think: String,
    /// How far a bot may overrun its thinking time before it forfeits [default: 1000; on up to 25 cells, a minute]
    #[arg(long, value_name = "MS")]
    grace: Option<u32>,
    /// How long a bot may take to start [default: 10000; on up to 25 cells, a minute]
    #[arg(long, value_name = "MS")]
    start_time: Option<u32>,
    /// How many games to play side by side
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Keep each bot running from game to game, if it answers RESTART
    #[arg(long)]
    reuse: bool,
    /// Start games from the positions in a file: one a line, as rows and columns from 1
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// On a small board too, start each pair of games from another even opening
    #[arg(long, conflicts_with = "openings")]
    vary: bool,
    /// On a large board too, start every game from the empty board
    #[arg(long, conflicts_with_all = ["openings", "vary"])]
    no_openings: bool,
    /// Make the openings and the levels' random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add each game to this log, for show, resume and analyze
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Keep all that the bots were sent and wrote, in a file for each game in this folder
    #[arg(long, value_name = "DIR")]
    log: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Print the result as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// How work that is given as a path is run.
#[derive(Debug, Args)]
struct WorkArgs {
    /// A Python file with move(student, board), for functions of another shape than minimax(board)
    #[arg(long, value_name = "FILE")]
    adapter: Option<PathBuf>,
    /// Do not confine the work: it runs where it lies, and can do all that you can
    #[arg(long)]
    trust: bool,
}

impl WorkArgs {
    fn options(self) -> WorkOptions {
        WorkOptions { adapter: self.adapter, trust: self.trust }
    }
}

impl CheckArgs {
    pub(super) fn options(self) -> Result<check::Options, Failure> {
        Ok(check::Options {
            bots: self.bots,
            work: self.work.options(),
            out: self.out,
            rules: self.board.rules()?,
            think: self.think,
            jobs: self.jobs,
            seed: self.seed.map_or_else(fresh_seed, Ok)?,
            log: self.log,
            format: format(self.json, self.csv),
        })
    }
}

impl MatchArgs {
    pub(super) fn options(self) -> Result<matches::Options, Failure> {
        Ok(matches::Options {
            players: self.players,
            against: self.against,
            work: self.work.options(),
            board: self.board,
            win: self.win,
            games: self.games,
            think: self.think,
            grace: self.grace,
            start_time: self.start_time,
            jobs: self.jobs,
            reuse: self.reuse,
            openings: match self.openings {
                Some(file) => OpeningChoice::File(file),
                None if self.no_openings => OpeningChoice::EmptyBoard,
                None if self.vary => OpeningChoice::Varied,
                None => OpeningChoice::Usual,
            },
            seed: self.seed.map_or_else(fresh_seed, Ok)?,
            save: self.save,
            log: self.log,
            format: format(self.json, self.csv),
        })
    }
}

fn argument(prefer: Prefer) -> impl TypedValueParser<Value = Argument> {
    OsStringValueParser::new().try_map(move |argument| Argument::parse(argument, prefer))
}

fn format(json: bool, csv: bool) -> Format {
    match (json, csv) {
        (true, _) => Format::Json,
        (_, true) => Format::Csv,
        _ => Format::Text,
    }
}
