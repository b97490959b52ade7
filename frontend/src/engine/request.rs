//! What a manager can ask of a brain.

use std::io::{self, BufRead};

use logic::{Cell, MoveError, RulesError};

use super::stones::Owner;
use super::wire;

/// More stones than the largest board holds. Keeping no more than this bounds a `BOARD`.
const TOO_MANY_STONES: usize = 25 * 25 + 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Request {
    About,
    Start {
        rows: u8,
        columns: u8,
    },
    Restart,
    Begin,
    Turn(Cell),
    Board(Vec<(Cell, Owner)>),
    TakeBack(Cell),
    /// A key in capitals, and its value.
    Info(String, String),
    End,
}

/// Why a request is not carried out. It displays as the line to answer with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Objection {
    #[error("UNKNOWN command {}", .0.escape_debug())]
    Unknown(String),
    #[error("ERROR expected {0}")]
    Expected(&'static str),
    #[error("ERROR unsupported size: sides are from 3 to 25, and one must be 5 or more")]
    Size(#[from] RulesError),
    #[error("ERROR unsupported rule: only rule 0, five or more in a row, is played")]
    Rule,
    #[error("ERROR no board yet: send START first")]
    NotStarted,
    #[error("ERROR {at}: {why}", at = wire::write_cell(*.0), why = .1)]
    Move(Cell, MoveError),
    #[error("ERROR {}: there is no stone to take back", wire::write_cell(*.0))]
    NoStone(Cell),
    #[error("ERROR not my turn: I have {own} stones and the opponent {opposing}")]
    NotMyTurn { own: usize, opposing: usize },
    #[error("ERROR the game is over")]
    GameOver,
}

/// Reads one request, which for `BOARD` is many lines. The end of the input is `END`.
pub(super) fn read(input: &mut impl BufRead) -> io::Result<Result<Request, Objection>> {
    let Some(line) = wire::read_line(input)? else { return Ok(Ok(Request::End)) };
    let (command, rest) = wire::split(&line);
    let cell = || wire::read_cell(rest).ok_or(Objection::Expected("a cell: x,y from 0"));
    Ok(match command.as_str() {
        "ABOUT" => Ok(Request::About),
        "START" => wire::numbers(rest)
            .map(|[side]| Request::Start { rows: side, columns: side })
            .ok_or(Objection::Expected("a size from 5 to 25")),
        "RECTSTART" => wire::numbers(rest)
            .map(|[columns, rows]| Request::Start { rows, columns })
            .ok_or(Objection::Expected("a size: width,height, each up to 25")),
        "RESTART" => Ok(Request::Restart),
        "BEGIN" => Ok(Request::Begin),
        "TURN" => cell().map(Request::Turn),
        "BOARD" => read_board(input)?,
        "TAKEBACK" => cell().map(Request::TakeBack),
        "INFO" => {
            let (key, value) = wire::split(rest);
            Ok(Request::Info(key, value.to_owned()))
        }
        "END" => Ok(Request::End),
        _ => Err(Objection::Unknown(command)),
    })
}

/// Reads on to `DONE` even after a bad line, so that the rest is not taken for commands.
fn read_board(input: &mut impl BufRead) -> io::Result<Result<Request, Objection>> {
    let mut stones = Vec::new();
    while let Some(line) = wire::read_line(input)? {
        match wire::split(&line).0.as_str() {
            "DONE" => {
                let stones = stones.into_iter().collect::<Option<_>>().map(Request::Board);
                return Ok(stones.ok_or(Objection::Expected("x,y,1 or x,y,2 on each line")));
            }
            "END" => break,
            _ if stones.len() < TOO_MANY_STONES => stones.push(stone(&line)),
            _ => {}
        }
    }
    Ok(Ok(Request::End))
}

fn stone(line: &str) -> Option<(Cell, Owner)> {
    match wire::numbers(line)? {
        [x, y, 1] => Some((Cell::new(y, x), Owner::Brain)),
        [x, y, 2] => Some((Cell::new(y, x), Owner::Opponent)),
        _ => None,
    }
}
