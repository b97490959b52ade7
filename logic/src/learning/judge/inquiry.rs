//! A close look at a position whose value is not proved.
//!
//! It chooses a move, and then takes the opponent's side to test it. If the test beats the move,
//! it chooses another. If a search sees a forced result instead, it sets out to prove that.

use rand::SeedableRng;

use super::position::Position;
use crate::computer::budget::Meter;
use crate::computer::search::{LongProof, LongSearch, Memory, Outlook, Proving};
use crate::{Cell, Game, Rng, Value, Verdict};

/// The choice of a move gets the nodes of its test, divided by this.
const TEST_PER_CHOICE: u64 = 4;

#[derive(Debug)]
pub(super) struct Inquiry {
    stage: Stage,
    /// The nodes of the test that a move is to survive.
    test: u64,
    /// The nodes that were left for the inquiry when this stage began.
    left: u64,
    /// The nodes spent on this stage.
    spent: u64,
}

#[derive(Debug)]
enum Stage {
    Choosing(LongSearch),
    /// The search is the opponent's, after this move.
    Testing(Cell, LongSearch),
    /// That the position has this value.
    Proving(Value, LongProof),
}

impl Inquiry {
    /// An inquiry that spends at most `left` nodes, and `test` on testing one move.
    pub(super) fn new(position: &Position, test: u64, left: u64) -> Inquiry {
        Inquiry { stage: choose(position), test, left, spent: 0 }
    }

    /// The longest test that an inquiry of so many nodes has room for.
    pub(super) fn longest_test(nodes: u64) -> u64 {
        nodes / (TEST_PER_CHOICE + 1) * TEST_PER_CHOICE
    }

    /// The nodes that this stage may take.
    fn allowance(&self) -> u64 {
        match self.stage {
            Stage::Choosing(_) => self.test.min(Inquiry::longest_test(self.left)) / TEST_PER_CHOICE,
            Stage::Testing(..) => self.test.min(self.left),
            // A proof calls for a test as long as itself, a move or two earlier.
            Stage::Proving(..) => Inquiry::longest_test(self.left / 2),
        }
    }

    /// Works until the meter is spent or a stage ends. `None` once the inquiry is over.
    pub(super) fn step(
        mut self,
        position: &mut Position,
        memory: &mut Memory,
        meter: &mut Meter,
    ) -> Option<Inquiry> {
        let allowance = self.allowance();
        let still_allowed = allowance.saturating_sub(self.spent);
        let nodes_before = meter.nodes();
        let next = match &mut self.stage {
            Stage::Choosing(search) => {
                let outlook = meter.cap(still_allowed, |meter| search.go_on(memory, meter));
                self.spent += meter.nodes() - nodes_before;
                if self.spent < allowance && !search.is_finished() {
                    return Some(self);
                }
                after_choice(position, outlook)?
            }
            Stage::Testing(cell, search) => {
                let reply = meter.cap(still_allowed, |meter| search.go_on(memory, meter));
                self.spent += meter.nodes() - nodes_before;
                if self.spent < allowance && !search.is_finished() {
                    return Some(self);
                }
                let line = [vec![*cell], search.line(memory, meter)].concat();
                after_test(position, line, reply, allowance)?
            }
            Stage::Proving(value, proof) => {
                let proving = meter.cap(still_allowed, |meter| proof.go_on(memory, meter));
                self.spent += meter.nodes() - nodes_before;
                match proving {
                    Proving::Unfinished if self.spent < allowance => return Some(self),
                    Proving::Unfinished | Proving::Failed => note_unproved(position, *value),
                    Proving::Done(line) => note_proof(position, *value, line, self.spent),
                }
                return None;
            }
        };
        let left = self.left.saturating_sub(self.spent);
        Some(Inquiry { stage: next, test: self.test, left, spent: 0 })
    }
}

/// Chooses among the moves that are not known to lose. With none left, the position is lost.
fn choose(position: &Position) -> Stage {
    let candidates: Vec<Cell> =
        position.analysis().open_moves().filter(|cell| !position.beaten.contains(cell)).collect();
    match search(position.game.clone(), &candidates) {
        Some(search) => Stage::Choosing(search),
        None => prove_loss(position),
    }
}

fn after_choice(position: &mut Position, outlook: Outlook) -> Option<Stage> {
    if outlook.looks_lost() {
        return Some(prove_loss(position));
    }
    if outlook.looks_won() {
        position.note_survivor(vec![outlook.cell], outlook.estimate(), 0);
        return Some(prove_win(position, outlook.cell));
    }
    let mut after = position.game.clone();
    after.play(outlook.cell).ok()?;
    let replies: Vec<Cell> = after.empty_cells().collect();
    Some(Stage::Testing(outlook.cell, search(after, &replies)?))
}

/// `line` begins with the move under test, and `reply` is the best that `nodes` found against it.
fn after_test(
    position: &mut Position,
    line: Vec<Cell>,
    reply: Outlook,
    nodes: u64,
) -> Option<Stage> {
    let cell = line[0];
    if reply.looks_won() {
        position.note_beaten(cell);
        return Some(choose(position));
    }
    position.note_survivor(line, -reply.estimate(), nodes);
    reply.looks_lost().then(|| prove_win(position, cell))
}

fn search(game: Game, candidates: &[Cell]) -> Option<LongSearch> {
    LongSearch::new(game, candidates, &mut Rng::seed_from_u64(0))
}

fn prove_win(position: &Position, seen: Cell) -> Stage {
    Stage::Proving(Value::Win, LongProof::of_win(position.game.clone(), seen))
}

/// The proof that the game's own move loses came from a later position, and is not made again.
fn prove_loss(position: &Position) -> Stage {
    let settled = Vec::from_iter(position.losing_line.first().copied());
    Stage::Proving(Value::Loss, LongProof::of_loss(position.game.clone(), settled))
}

fn note_proof(position: &mut Position, value: Value, line: Vec<Cell>, nodes: u64) {
    position.proof_nodes = position.proof_nodes.max(nodes);
    if value == Value::Win {
        position.change(|analysis| analysis.revise(line, Verdict::Proved { value, plies: None }));
    } else {
        let is_longest = line.len() >= position.losing_line.len();
        let line = if is_longest { line } else { position.losing_line.clone() };
        position.change(|analysis| analysis.settle_as_lost(line));
    }
}

fn note_unproved(position: &mut Position, value: Value) {
    position.is_given_up = true;
    if value == Value::Loss {
        let line = position.analysis().line.clone();
        position.note_survivor(line, -1.0, 0);
    }
}
