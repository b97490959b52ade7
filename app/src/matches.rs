//! `engine` and `match`: the commands in which programs play.

use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;
use std::{env, fmt};

use clap::Args;
use frontend::engine::{self, Bot};
use frontend::{console, report};
use logic::{Budget, Level, Rules, Size};
use middleware::SystemClock;
use middleware::matches::{BuiltIn, Contestant, Match, Openings};

use crate::failure::Failure;
use crate::seed::fresh_seed;

/// The side of the board on which outside programs play, unless told otherwise.
const GOMOKU_SIDE: u8 = 15;

#[derive(Debug, Args)]
pub(crate) struct MatchArgs {
    /// easy, medium, best, or cmd:PATH for a program that speaks the Gomocup protocol
    a: Entrant,
    /// Its opponent, likewise
    b: Entrant,
    /// The board: 4, or rows x columns as in 4x6 [default: 3, or 15 with a cmd: player]
    #[arg(long, value_name = "SIZE")]
    board: Option<Size>,
    /// How many in a row win [default: the shorter side, at most 5; always 5 with a cmd: player]
    #[arg(long, value_name = "K")]
    win: Option<u8>,
    /// How many games to play; marks change hands after each
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Thinking time for a move, in milliseconds: one for both, or A's and B's
    #[arg(long, value_name = "MS[,MS]", default_value = "100", value_parser = think_times)]
    think: [Duration; 2],
    /// Start games from the positions in a file: one a line, as rows and columns from 1
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Make the openings and the levels' random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl MatchArgs {
    fn rules(&self) -> Result<Rules, Failure> {
        if let (Entrant::Level(_), Entrant::Level(_)) = (&self.a, &self.b) {
            return Rules::new(self.board.unwrap_or_default(), self.win).map_err(Failure::usage);
        }
        let size = self.board.map_or_else(|| Size::new(GOMOKU_SIDE, GOMOKU_SIDE), Ok);
        let rules = size.and_then(|size| Rules::new(size, Some(engine::WIN))).ok();
        rules.filter(|rules| self.win.is_none_or(|win| win == rules.win())).ok_or_else(|| {
            Failure::usage("a cmd: player plays 5 in a row only, on a board with room for that")
        })
    }

    /// What the two are called; by letter too, if they are the same.
    fn names(&self) -> [String; 2] {
        let (a, b) = (self.a.to_string(), self.b.to_string());
        if a == b { [format!("{a} A"), format!("{b} B")] } else { [a, b] }
    }
}

/// Who plays in a match.
#[derive(Clone, Debug)]
enum Entrant {
    Level(Level),
    Program(PathBuf),
}

impl Entrant {
    fn enter(&self, think: Duration) -> Result<Box<dyn Contestant>, Failure> {
        Ok(match self {
            Entrant::Level(level) => Box::new(BuiltIn::new(*level, Budget::time(think))),
            Entrant::Program(path) => Box::new(Bot::start(path, think).map_err(|error| {
                let hint = "give the path of an executable, such as cmd:./bot.py";
                Failure::Failed(format!("cannot run {}: {error}; {hint}", path.display()))
            })?),
        })
    }
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Entrant, Self::Err> {
        match text.strip_prefix("cmd:") {
            Some(path) if !path.is_empty() => Ok(Entrant::Program(path.into())),
            _ => text
                .parse()
                .map(Entrant::Level)
                .or(Err("a player is easy, medium, best or cmd:PATH")),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Level(level) => level.fmt(f),
            Entrant::Program(path) => path.file_name().unwrap_or(path.as_os_str()).display().fmt(f),
        }
    }
}

fn think_times(text: &str) -> Result<[Duration; 2], &'static str> {
    let (a, b) = text.split_once(',').unwrap_or((text, text));
    let time =
        |text: &str| text.trim().parse::<u32>().ok().map(|ms| Duration::from_millis(ms.into()));
    time(a).zip(time(b)).map(Into::into).ok_or("give milliseconds, as 100 or as 100,250")
}

pub(crate) fn play_match(args: &MatchArgs) -> Result<(), Failure> {
    let (rules, names) = (args.rules()?, args.names());
    let openings = match &args.openings {
        Some(path) => Openings::from_file(path, rules)?,
        None => Openings::made_up(rules),
    };
    let seed = args.seed.map_or_else(fresh_seed, Ok)?;
    let contestants = [args.a.enter(args.think[0])?, args.b.enter(args.think[1])?];
    let mut series = Match::new(contestants, openings, seed);
    console::tell(format_args!("{}, {rules}, seed {seed}", rules.size()));
    for _ in 0..args.games {
        let played = series.play_game(&SystemClock);
        console::tell(report::match_game(&names, &played, series.standing(), args.games));
    }
    let result = report::match_result(&names, &series);
    console::output().write_all(result.as_bytes()).map_err(Failure::of_output)
}

pub(crate) fn engine() -> Result<(), Failure> {
    engine::speak(console::input(), console::output(), &SystemClock, fresh_seed()?)
        .map_err(Failure::of_output)
}

/// Whether the program goes by the kind of name that Gomocup's managers run, with no arguments.
pub(crate) fn is_named_as_engine() -> bool {
    let program = env::args_os().next().map(PathBuf::from).unwrap_or_default();
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    name.to_ascii_lowercase().starts_with("pbrain-")
}
