//! A guest's game, played through from the start. Nothing that the page sends is trusted.

use lobby::protocol::{AnyLevel, Board, Ending, Status};
use logic::{Cell, Game, Level, Mark, Outcome, Rules};
use serde::{Deserialize, Serialize};

use super::GuestError;
use crate::words::pair;

#[derive(Deserialize)]
struct GuestMessage {
    moves: Vec<[u8; 2]>,
    level: Option<AnyLevel>,
    #[serde(flatten)]
    board: Board,
}

#[derive(Debug, Serialize)]
pub(super) struct Answer {
    reply: Option<[u8; 2]>,
    result: Option<Ending>,
}

#[derive(Debug)]
pub(super) struct GuestGame {
    position: Game,
    /// `None` when two people are playing.
    level: Option<Level>,
}

impl GuestGame {
    pub(super) fn parse(body: &[u8]) -> Result<GuestGame, GuestError> {
        let GuestMessage { moves, level, board } = serde_json::from_slice(body)?;
        let rules =
            Rules::try_from(board).map_err(|error| GuestError::BadBoard(error.to_string()))?;
        let mut position = Game::new(rules);
        for ([row, column], number) in moves.into_iter().zip(1..) {
            let played = position.play(Cell::new(row, column));
            played.map_err(|cause| GuestError::IllegalMove { number, cause })?;
        }
        Ok(GuestGame { position, level: level.map(|AnyLevel(level)| level) })
    }

    pub(super) fn position(&self) -> &Game {
        &self.position
    }

    /// The computer's level, if it plays and the game goes on. It takes whichever side is to move.
    pub(super) fn computer_to_move(&self) -> Option<Level> {
        self.level.filter(|_| self.position.to_move().is_some())
    }

    pub(super) fn answer(mut self, reply: Option<Cell>) -> Answer {
        if let Some(cell) = reply {
            self.position.play(cell).expect("the computer chose it in this position");
        }
        Answer { reply: reply.as_ref().map(pair), result: self.position.outcome().map(ending) }
    }
}

fn ending(outcome: &Outcome) -> Ending {
    let (status, winner, line) = match outcome {
        Outcome::Won { winner, line } => {
            let status = if *winner == Mark::X { Status::XWon } else { Status::OWon };
            (status, Some((*winner).into()), line.iter().map(pair).collect())
        }
        Outcome::Draw => (Status::Draw, None, Vec::new()),
    };
    Ending { status, line, winner, left: None, earned: None, ending: None }
}
