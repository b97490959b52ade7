//! A close look at a position whose value is not proved.
//!
//! It chooses a move, and then takes the opponent's side to test it. If the test beats the move,
//! it chooses another. If a search sees a forced result instead, it sets out to prove that.

use rand::SeedableRng;

use super::position::{Candidate, Position};
use crate::computer::budget::Meter;
use crate::computer::search::{LongProof, LongSearch, Memory, Outlook, Proving};
use crate::{Cell, Game, Rng, Value};

/// The choice of a move gets the nodes of its test divided by this, but no more than one step.
const TEST_PER_CHOICE: u64 = 4;

/// When a move looks this good for the opponent, an attempt to prove the win finds it sooner than
/// a deeper search would. The attempt takes over once this part of the test is spent.
const WORTH_PROVING: f32 = 0.8;
const TEST_PER_SEARCH: u64 = 8;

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
    /// The rest of a test: an attempt to prove that the opponent wins.
    Refuting(Candidate, LongProof),
    /// That the position has this value.
    Proving(Value, LongProof),
}

impl Inquiry {
    /// An inquiry that spends at most `left` nodes, and `test` on testing one move. A move that
    /// has survived so long a test before needs no choosing, and is tested again.
    pub(super) fn new(position: &Position, test: u64, left: u64) -> Inquiry {
        let is_repeat = position.survived().longest >= test;
        let repeat = if is_repeat { test_move(position, position.analysis().best) } else { None };
        Inquiry { stage: repeat.unwrap_or_else(|| choose(position)), test, left, spent: 0 }
    }

    /// The nodes that this stage may take.
    fn allowance(&self) -> u64 {
        match self.stage {
            Stage::Choosing(_) => self.test.min(self.left) / TEST_PER_CHOICE,
            Stage::Testing(..) | Stage::Refuting(..) => self.test.min(self.left),
            // A proof calls for a test as long as itself, a move or two earlier.
            Stage::Proving(..) => self.left * 2 / 5,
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
                after_choice(position, outlook)?
            }
            Stage::Testing(cell, search) => {
                let reply = meter.cap(still_allowed, |meter| search.go_on(memory, meter));
                self.spent += meter.nodes() - nodes_before;
                let line = [vec![*cell], search.line(memory, meter)].concat();
                let candidate = Candidate { line, estimate: -reply.estimate() };
                if self.spent >= allowance || search.is_finished() {
                    after_test(position, candidate, reply, allowance)?
                } else {
                    // Each way finds wins that the other misses, so a repeated test only searches.
                    let is_repeat = position.tests_of(*cell).longest >= allowance;
                    let is_due = self.spent >= allowance / TEST_PER_SEARCH;
                    if is_due && !is_repeat && reply.estimate() >= WORTH_PROVING {
                        self.stage = Stage::Refuting(candidate, search.proof_of_win());
                    }
                    return Some(self);
                }
            }
            Stage::Refuting(candidate, proof) => {
                let proving = meter.cap(still_allowed, |meter| proof.go_on(memory, meter));
                self.spent += meter.nodes() - nodes_before;
                match proving {
                    Proving::Unfinished if self.spent < allowance => return Some(self),
                    Proving::Unfinished | Proving::Failed => {
                        position.note_survivor(candidate.clone(), allowance);
                        return None;
                    }
                    Proving::Done(line) => {
                        position.note_refuted([&candidate.line[..1], &line].concat(), self.spent);
                        if position.value().is_some() {
                            return None;
                        }
                        choose(position)
                    }
                }
            }
            Stage::Proving(value, proof) => {
                let proving = meter.cap(still_allowed, |meter| proof.go_on(memory, meter));
                self.spent += meter.nodes() - nodes_before;
                match proving {
                    Proving::Unfinished if self.spent < allowance => return Some(self),
                    Proving::Unfinished | Proving::Failed => position.give_up_proving(*value),
                    Proving::Done(line) => position.note_proof(*value, line, self.spent),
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
        position.note_survivor(Candidate { line: vec![outlook.cell], estimate: 1.0 }, 0);
        return Some(prove_win(position, outlook.cell));
    }
    test_move(position, outlook.cell)
}

fn test_move(position: &Position, cell: Cell) -> Option<Stage> {
    let mut after = position.game.clone();
    after.play(cell).ok()?;
    let replies: Vec<Cell> = after.empty_cells().collect();
    Some(Stage::Testing(cell, search(after, &replies)?))
}

/// `reply` is the best that a test of so many `nodes` found against the candidate.
fn after_test(
    position: &mut Position,
    candidate: Candidate,
    reply: Outlook,
    nodes: u64,
) -> Option<Stage> {
    let cell = candidate.line[0];
    if reply.looks_won() {
        position.note_beaten(cell);
        return Some(choose(position));
    }
    position.note_survivor(candidate, nodes);
    if reply.looks_lost() { Some(prove_win(position, cell)) } else { None }
}

fn search(game: Game, candidates: &[Cell]) -> Option<LongSearch> {
    LongSearch::new(game, candidates, &mut Rng::seed_from_u64(0))
}

fn prove_win(position: &Position, seen: Cell) -> Stage {
    Stage::Proving(Value::Win, LongProof::of_win(position.game.clone(), seen))
}

/// The moves that are proved to lose, such as the game's own, are not proved again.
fn prove_loss(position: &Position) -> Stage {
    Stage::Proving(Value::Loss, LongProof::of_loss(position.game.clone(), position.refuted.clone()))
}
