//! The text of what a bot is sent, and what counts as its answer.

use std::time::Duration;

use logic::{Cell, Rules};

use super::connection::IsAnswer;
use super::forms::{Form, RequestKind};
use crate::protocol;

/// The time for a whole game, which no game reaches. Some programs take 0 to mean no time at all.
pub(crate) const GAME_TIME: Duration = Duration::from_millis(1_000_000_000);

pub(crate) fn start(rules: Rules) -> String {
    match (rules.columns(), rules.rows()) {
        (width, height) if width == height => format!("START {width}"),
        (width, height) => format!("RECTSTART {width},{height}"),
    }
}

/// The `INFO` lines that open a game.
pub(crate) fn settings(rules: Rules, think: Duration, form: Form) -> String {
    let win = if form.tells_win { format!("INFO win {}\n", rules.win()) } else { String::new() };
    let (turn, game) = (think.as_millis(), GAME_TIME.as_millis());
    format!("{win}INFO rule 0\nINFO timeout_turn {turn}\nINFO timeout_match {game}")
}

/// A request for a move.
#[derive(Debug)]
pub(crate) struct MoveRequest {
    pub(crate) lines: String,
    pub(crate) kind: RequestKind,
    pub(crate) is_answer: IsAnswer,
}

impl MoveRequest {
    /// What a bot that knows the first `known` moves of its game must hear.
    pub(crate) fn in_game(moves: &[Cell], known: usize) -> MoveRequest {
        let (lines, kind) = match moves {
            [] => ("BEGIN".to_owned(), RequestKind::Begin),
            [seen @ .., last] if seen.len() == known => {
                (format!("TURN {}", protocol::write_cell(*last)), RequestKind::Turn)
            }
            _ => (board(moves), RequestKind::Board),
        };
        MoveRequest { lines, kind, is_answer: answers_a_move }
    }

    /// A position on its own. Many a minimax says `-1,-1` when it has found no move, and an exam
    /// should not wait its long while for another answer.
    pub(crate) fn in_exam(moves: &[Cell]) -> MoveRequest {
        let is_answer =
            |word: &str, line: &str| answers_a_move(word, line) || line.replace(' ', "") == "-1,-1";
        MoveRequest { lines: board(moves), kind: RequestKind::Board, is_answer }
    }
}

/// The whole position, in the order played. 1 is the side to move, and 2 its opponent.
fn board(moves: &[Cell]) -> String {
    let stone = |(index, &cell): (usize, &Cell)| {
        format!("{},{}\n", protocol::write_cell(cell), 1 + (moves.len() - index) % 2)
    };
    format!("BOARD\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>())
}

/// Some bots reply to an `INFO` line, though none should: with `OK`, `UNKNOWN` or
/// `ERROR Unknown command`. That is no answer to the request which follows it.
fn answers_a_move(word: &str, line: &str) -> bool {
    match word {
        "SUGGEST" => true,
        "ERROR" => !line.to_ascii_lowercase().contains("unknown"),
        _ => protocol::read_cell(line).is_some(),
    }
}
