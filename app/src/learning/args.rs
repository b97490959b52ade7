//! The arguments of `review`, `analyze` and `solve`.

use std::path::PathBuf;

use clap::Args;
use logic::{Game, MoveError, TypedCell};
use middleware::{GameId, Reading};

use crate::board_args::{BoardArgs, ReadingArgs};
use crate::failure::Failure;

#[derive(Debug, Args)]
pub(crate) struct ReviewArgs {
    /// A log or an XML file [default: game.txt]. Without --game, its last played game is reviewed
    pub(crate) file: Option<PathBuf>,
    /// Print one line of JSON, whose cells count from 0
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) reading: ReadingArgs,
}

#[derive(Debug, Args)]
pub(crate) struct AnalyzeArgs {
    #[command(flatten)]
    pub(crate) position: PositionArgs,
    /// A log or an XML file whose game is analyzed, in place of --moves
    #[arg(conflicts_with = "moves")]
    pub(crate) file: Option<PathBuf>,
    /// One game of the file, as Game3 or 3 [default: the one last played]
    #[arg(long, value_name = "ID", requires = "file")]
    pub(crate) game: Option<GameId>,
    /// The file's cells count from 1, not from 0
    #[arg(long, requires = "file")]
    from_one: bool,
    /// Analyze the position after this many moves [default: all]
    #[arg(long, value_name = "N")]
    pub(crate) at: Option<usize>,
    /// Show minimax and alpha-beta at work, on a position with at most 10 empty cells
    #[arg(long)]
    pub(crate) tree: bool,
    /// How many moves deep the tree is printed
    #[arg(long, value_name = "N", default_value_t = 2, requires = "tree")]
    pub(crate) depth: usize,
    /// Print the tree for Graphviz
    #[arg(long, requires = "tree", conflicts_with = "json")]
    pub(crate) dot: bool,
    /// The thinking time, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    pub(crate) think: u64,
    /// Make the choice among equally good moves repeatable
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Print one line of JSON, whose cells count from 0
    #[arg(long)]
    pub(crate) json: bool,
}

impl AnalyzeArgs {
    /// How to read a file that does not say.
    pub(crate) fn reading(&self) -> Result<Reading, Failure> {
        Ok(Reading::new(self.position.board.rules()?, self.from_one))
    }
}

#[derive(Debug, Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    pub(crate) position: PositionArgs,
    /// Print one line of JSON, whose cells count from 0
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Debug, Args)]
pub(crate) struct PositionArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// The moves so far, X's first, each as row and column from 1: "2 2 1 1"
    #[arg(long, value_parser = |text: &str| logic::parse_cells(text).map(Moves))]
    moves: Option<Moves>,
}

impl PositionArgs {
    pub(crate) fn game(&self) -> Result<Game, Failure> {
        let mut game = Game::new(self.board.rules()?);
        let off_board = MoveError::OffBoard(game.rules().size());
        let moves = self.moves.iter().flat_map(|moves| &moves.0);
        for (number, typed @ TypedCell { row, column, .. }) in (1..).zip(moves) {
            let played = typed.cell().ok_or(off_board).and_then(|cell| game.play(cell));
            played.map_err(|why| {
                Failure::Failed(format!("move {number} (row {row}, column {column}): {why}"))
            })?;
        }
        Ok(game)
    }
}

/// The value of `--moves`. clap would take a bare `Vec` for a flag that may be repeated.
#[derive(Clone, Debug)]
struct Moves(Vec<TypedCell>);
