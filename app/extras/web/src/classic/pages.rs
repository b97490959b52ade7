//! What each template is given. Templates escape all of it, so nothing typed becomes markup.

use askama::Template;
use logic::{Cell, Game, Mark, Outcome};

use super::form::{Fields, write_moves};
use super::game::ClassicGame;

#[derive(Debug, Template)]
#[template(path = "classic/welcome.html")]
pub(super) struct Welcome {
    seed: u32,
    first: String,
    problem: &'static str,
}

impl Welcome {
    pub(super) fn new(seed: u32) -> Welcome {
        Welcome { seed, first: String::new(), problem: "" }
    }

    pub(super) fn with_problem(seed: u32, first: &str) -> Welcome {
        Welcome { seed, first: fit_for_xml(first), problem: "Please answer y, yes, n or no." }
    }
}

#[derive(Debug, Template)]
#[template(path = "classic/turn.html")]
pub(super) struct Turn {
    board: Vec<Vec<Square>>,
    user: Mark,
    moves: String,
    seed: u32,
    servers_move: Option<String>,
    x: String,
    y: String,
    problem: String,
}

impl Turn {
    pub(super) fn new(game: &ClassicGame) -> Turn {
        let position = game.position();
        Turn {
            board: board(position),
            user: game.user(),
            moves: write_moves(position),
            seed: game.seed,
            servers_move: position.moves().last().map(place),
            x: String::new(),
            y: String::new(),
            problem: String::new(),
        }
    }

    /// The same turn again, with what was typed and what is wrong with it.
    pub(super) fn with_problem(game: &ClassicGame, typed: &Fields, problem: String) -> Turn {
        let [x, y] =
            [&typed.x, &typed.y].map(|field| fit_for_xml(field.as_deref().unwrap_or_default()));
        Turn { x, y, problem, ..Turn::new(game) }
    }
}

#[derive(Debug, Template)]
#[template(path = "classic/game_over.html")]
pub(super) struct GameOver {
    board: Vec<Vec<Square>>,
    user: Mark,
    seed: u32,
    verdict: &'static str,
    /// Who made it, and where.
    last_move: Option<(&'static str, String)>,
    winning_line: Option<String>,
}

impl GameOver {
    pub(super) fn new(game: &ClassicGame, outcome: &Outcome) -> GameOver {
        let verdict = match outcome {
            Outcome::Won { winner, .. } if *winner == game.user() => "You win",
            Outcome::Won { .. } => "You lose",
            Outcome::Draw => "Tie game",
        };
        let (position, user) = (game.position(), game.user());
        let who = |cell| if position.mark_at(cell) == Some(user) { "You" } else { "The server" };
        let last_move = position.moves().last().map(|cell| (who(*cell), place(cell)));
        let winning_line = match outcome {
            Outcome::Won { line, .. } => describe_line(line),
            Outcome::Draw => None,
        };
        GameOver { board: board(position), user, seed: game.seed, verdict, last_move, winning_line }
    }
}

#[derive(Debug, Template)]
#[template(path = "classic/goodbye.html")]
pub(super) struct Goodbye;

#[derive(Debug)]
struct Square {
    mark: Option<Mark>,
    /// Part of the winning line or, if there is none, the last move.
    highlighted: bool,
}

fn board(game: &Game) -> Vec<Vec<Square>> {
    let highlighted = |cell| match game.outcome() {
        Some(Outcome::Won { line, .. }) => line.contains(&cell),
        Some(Outcome::Draw) => false,
        None => game.moves().last() == Some(&cell),
    };
    let square = |cell| Square { mark: game.mark_at(cell), highlighted: highlighted(cell) };
    let row = |y| (0..game.rules().columns()).map(|x| square(Cell::new(y, x))).collect();
    (0..game.rules().rows()).map(row).collect()
}

fn place(cell: &Cell) -> String {
    format!("x = {}, y = {}", cell.column() + 1, cell.row() + 1)
}

fn describe_line(line: &[Cell]) -> Option<String> {
    let (first, last) = (line.first()?, line.last()?);
    Some(if first.row() == last.row() {
        format!("the row y = {}", first.row() + 1)
    } else if first.column() == last.column() {
        format!("the column x = {}", first.column() + 1)
    } else {
        format!("the diagonal from {} to {}", place(first), place(last))
    })
}

/// Typed text, less the characters that XML cannot hold even when escaped.
fn fit_for_xml(typed: &str) -> String {
    typed.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), "\u{FFFD}")
}
