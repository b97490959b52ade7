//! What a manager can ask of an engine.

use std::io::{self, BufRead};

use logic::{Cell, MoveError, RulesError, Size};

use crate::protocol::{self, Lines};

/// More stones than the largest board holds. Keeping no more than this bounds a `BOARD`.
const TOO_MANY_STONES: usize = (Size::MAX_SIDE as usize).pow(2) + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Engine,
    Opponent,
}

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
pub(super) enum Refusal {
    #[error("UNKNOWN command {}", .0.escape_debug())]
    Unknown(String),
    #[error("ERROR expected {0}")]
    Expected(&'static str),
    #[error("ERROR unsupported size: {0}")]
    Size(RulesError),
    #[error("ERROR unsupported win: {0}")]
    Win(RulesError),
    #[error("ERROR unsupported rule: only rule 0, five or more in a row, is played")]
    Rule,
    #[error("ERROR no board yet: send START first")]
    NotStarted,
    #[error("ERROR {at}: {why}", at = protocol::write_cell(*.0), why = .1)]
    Move(Cell, MoveError),
    #[error("ERROR {}: there is no stone to take back", protocol::write_cell(*.0))]
    NoStone(Cell),
    #[error("ERROR not my turn: I have {own} stones and the opponent {opposing}")]
    NotMyTurn { own: usize, opposing: usize },
    #[error("ERROR the game is over")]
    GameOver,
}

/// The requests in a manager's output, up to its end or the first failure to read it.
pub(super) struct Requests<R> {
    /// `None` once it has ended.
    input: Option<R>,
    lines: Lines,
    /// The last command was `SWAP2BOARD`. It is refused once, and not for each of its lines.
    in_swap2: bool,
}

impl<R: BufRead> Requests<R> {
    pub(super) fn new(input: R) -> Requests<R> {
        Requests { input: Some(input), lines: Lines::default(), in_swap2: false }
    }

    fn line(&mut self) -> io::Result<Option<String>> {
        loop {
            if let Some(line) = self.lines.pop() {
                return Ok(Some(line));
            }
            let Some(mut input) = self.input.take() else { return Ok(None) };
            let bytes = input.fill_buf()?;
            self.lines.push(bytes);
            let length = bytes.len();
            input.consume(length);
            self.input = (length > 0).then_some(input);
        }
    }

    /// Reads one request, which for `BOARD` is many lines.
    fn request(&mut self) -> io::Result<Option<Result<Request, Refusal>>> {
        while let Some(line) = self.line()? {
            let (command, rest) = protocol::split(&line);
            if self.in_swap2 && (command == "DONE" || protocol::read_cell(&line).is_some()) {
                continue;
            }
            self.in_swap2 = command == "SWAP2BOARD";
            return if command == "BOARD" { self.board() } else { Ok(Some(parse(command, rest))) };
        }
        Ok(None)
    }

    /// Reads on to `DONE` even after a bad line, so that the rest is not taken for commands.
    fn board(&mut self) -> io::Result<Option<Result<Request, Refusal>>> {
        let mut stones = Vec::new();
        while let Some(line) = self.line()? {
            match protocol::split(&line).0.as_str() {
                "DONE" => {
                    let stones = stones.into_iter().collect::<Option<_>>().map(Request::Board);
                    return Ok(Some(
                        stones.ok_or(Refusal::Expected("x,y,1 or x,y,2 on each line")),
                    ));
                }
                "END" => return Ok(Some(Ok(Request::End))),
                _ if stones.len() < TOO_MANY_STONES => stones.push(stone(&line)),
                _ => {}
            }
        }
        Ok(None)
    }
}

impl<R: BufRead> Iterator for Requests<R> {
    type Item = io::Result<Result<Request, Refusal>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.request().transpose()
    }
}

/// A request of one line.
fn parse(command: String, rest: &str) -> Result<Request, Refusal> {
    let cell = || protocol::read_cell(rest).ok_or(Refusal::Expected("a cell: x,y from 0"));
    match command.as_str() {
        "ABOUT" => Ok(Request::About),
        "START" => protocol::numbers(rest)
            .map(|[side]| Request::Start { rows: side, columns: side })
            .ok_or(Refusal::Expected("a size from 3 to 25")),
        "RECTSTART" => protocol::numbers(rest)
            .map(|[columns, rows]| Request::Start { rows, columns })
            .ok_or(Refusal::Expected("a size: width,height, each up to 25")),
        "RESTART" => Ok(Request::Restart),
        "BEGIN" => Ok(Request::Begin),
        "TURN" => cell().map(Request::Turn),
        "TAKEBACK" => cell().map(Request::TakeBack),
        "INFO" => {
            let (key, value) = protocol::split(rest);
            Ok(Request::Info(key, value.to_owned()))
        }
        "END" => Ok(Request::End),
        _ => Err(Refusal::Unknown(command)),
    }
}

fn stone(line: &str) -> Option<(Cell, Owner)> {
    match protocol::numbers(line)? {
        [x, y, 1] => Some((Cell::new(y, x), Owner::Engine)),
        [x, y, 2] => Some((Cell::new(y, x), Owner::Opponent)),
        _ => None,
    }
}
