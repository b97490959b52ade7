//! Puts questions about one game to the search, with cell sets as narrow as its board allows.

use super::position::{Position, Side};
use super::proof::{Memory, Proof};
use super::question::{Opening, OutOfBudget, Question};
use crate::computer::budget::Meter;
use crate::computer::cell_set::MAX_WORDS;
use crate::{Game, Mark, Rules};

/// Answers questions about one position. Later ones profit from what earlier ones proved.
pub(super) trait Prover {
    fn ask(
        &mut self,
        opening: Opening,
        question: Question,
        meter: &mut Meter,
        progress: &mut dyn FnMut(u64),
    ) -> Result<bool, OutOfBudget>;

    /// Goes on to another position of the same game, and keeps what has been proved.
    fn move_to(&mut self, game: &Game);
}

/// A prover for a game that is not over.
pub(super) fn for_game(game: &Game, table_bytes: usize) -> Box<dyn Prover> {
    match game.rules().area() {
        ..=64 => Box::new(SizedProver::<1>::new(game, table_bytes)),
        65..=256 => Box::new(SizedProver::<4>::new(game, table_bytes)),
        _ => Box::new(SizedProver::<MAX_WORDS>::new(game, table_bytes)),
    }
}

struct SizedProver<const WORDS: usize> {
    rules: Rules,
    to_move: Mark,
    /// The position with X as the attacker, and with O.
    roots: [Position<WORDS>; 2],
    memory: Memory<WORDS>,
}

impl<const WORDS: usize> SizedProver<WORDS> {
    fn new(game: &Game, table_bytes: usize) -> Self {
        assert!(game.rules().area() <= 64 * WORDS, "every cell needs a bit");
        SizedProver {
            rules: game.rules(),
            to_move: Mark::after(game.moves().len()),
            roots: Mark::BOTH.map(|attacker| Position::new(game, attacker)),
            memory: Memory::new(game.rules(), table_bytes),
        }
    }

    fn open(&self, opening: Opening, question: Question) -> Position<WORDS> {
        let root = &self.roots[question.attacker.index()];
        let turn = if question.attacker == self.to_move { Side::Attacker } else { Side::Defender };
        match opening {
            Opening::Free => root.with_terms(turn, question.moves),
            Opening::Pass => root.with_terms(turn.other(), question.moves),
            Opening::At(cell) => {
                let before = root.with_terms(turn, question.moves);
                let mut after = before.clone();
                before.play_into(self.rules.index(cell), &mut after);
                after
            }
        }
    }
}

impl<const WORDS: usize> Prover for SizedProver<WORDS> {
    fn ask(
        &mut self,
        opening: Opening,
        question: Question,
        meter: &mut Meter,
        progress: &mut dyn FnMut(u64),
    ) -> Result<bool, OutOfBudget> {
        let position = self.open(opening, question);
        Proof { memory: &mut self.memory, scope: question.scope, meter, progress }.wins(&position)
    }

    fn move_to(&mut self, game: &Game) {
        self.to_move = Mark::after(game.moves().len());
        self.roots = Mark::BOTH.map(|attacker| Position::new(game, attacker));
    }
}
