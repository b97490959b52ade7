//! The command line. Its doc comments are the text of `--help`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use logic::Level;
use middleware::{Name, Seat, Settings, Side};

use crate::board_args::{BoardArgs, ReadingArgs};
use crate::saves::{ConvertArgs, ShowArgs};
use crate::{bots, learning, lobby};

const EXAMPLES: &str = "\
Examples:
  tictactoe                                  choose a game in the first window
  tictactoe play --o computer --level easy   you against the computer
  tictactoe play --board 15 --o computer     five in a row on 15x15
  echo 2 2 1 1 q | tictactoe play            two moves through a pipe: row, then column
  tictactoe resume                           carry on with the last game
  tictactoe show --game 1                    one saved game's moves and board
  tictactoe review                           where the last game was decided
  tictactoe analyze --moves \"2 2 1 2\"        which moves win from here
  tictactoe check submissions/*              mark students' bots
  tictactoe lesson 7B                        host a class, and open the host's page
  tictactoe serve                            host the lobby and the classic page
  tictactoe convert game.txt one.xml --game 1";

/// Tic-tac-toe on any board. With no command, it opens the first window.
#[derive(Debug, Parser)]
#[command(name = "tictactoe", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    /// The folder where the saves live [default: this one; for classes, Tic-tac-toe in your home]
    #[arg(long, global = true, env = "TICTACTOE_DIR", display_order = 100)]
    pub(crate) dir: Option<PathBuf>,
    /// Use lines of text instead of full-screen windows
    #[arg(long, global = true, display_order = 101)]
    pub(crate) plain: bool,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Start a new game: two people on 3x3, unless told otherwise
    Play(PlayArgs),
    /// Carry on with a saved game
    Resume(ResumeArgs),
    /// List saved games, or print one; never writes
    Show(ShowArgs),
    /// Copy games between game.txt and game.xml formats
    Convert(ConvertArgs),
    #[command(flatten)]
    Learning(learning::Command),
    #[command(flatten)]
    Bots(bots::Command),
    #[command(flatten)]
    Lobby(lobby::Command),
    /// Print a shell's tab completions for tictactoe
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// Who plays X, which moves first: human or computer [default: human]
    #[arg(long, value_name = "SEAT")]
    x: Option<Seat>,
    /// Who plays O: human or computer [default: human]
    #[arg(long, value_name = "SEAT")]
    o: Option<Seat>,
    /// X's name
    #[arg(long, value_name = "NAME")]
    x_name: Option<Name>,
    /// O's name
    #[arg(long, value_name = "NAME")]
    o_name: Option<Name>,
    /// How well the computer plays: 1 (easy) to 10 (best); medium is 4 [default: best]
    #[arg(long)]
    level: Option<Level>,
    /// The level of a computer X
    #[arg(long, value_name = "LEVEL")]
    x_level: Option<Level>,
    /// The level of a computer O
    #[arg(long, value_name = "LEVEL")]
    o_level: Option<Level>,
    /// The computer's thinking time for a move, in milliseconds [default: 1000]
    #[arg(long, value_name = "MS")]
    think: Option<u64>,
    /// Make the computer's random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Read settings from a file; flags override it
    #[arg(long, value_name = "FILE")]
    pub(crate) setup: Option<PathBuf>,
}

impl PlayArgs {
    pub(crate) fn settings(&self) -> Settings {
        Settings {
            board: self.board.board,
            win: self.board.win,
            sides: [
                Side { seat: self.x, name: self.x_name.clone(), level: self.x_level },
                Side { seat: self.o, name: self.o_name.clone(), level: self.o_level },
            ],
            level: self.level,
            think: self.think.map(Duration::from_millis),
            seed: self.seed,
        }
    }
}

#[derive(Debug, Args)]
pub(crate) struct ResumeArgs {
    /// A log or an XML file [default: game.xml, or else the log's latest unfinished game]
    pub(crate) file: Option<PathBuf>,
    /// Play the built-in sample game
    #[arg(long, conflicts_with_all = ["file", "game"])]
    pub(crate) sample: bool,
    #[command(flatten)]
    pub(crate) reading: ReadingArgs,
}
