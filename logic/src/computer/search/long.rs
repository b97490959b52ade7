//! A search and a proof that stop when their nodes run out, and go on from there when given more.

use super::board::Board;
use super::deepening::{self, Rounds};
use super::ordering::History;
use super::point::Points;
use super::progress::Progress;
use super::proof::Prover;
use super::score::is_decided;
use super::{Memory, Outlook, root, strategy, study};
use crate::computer::budget::Meter;
use crate::{Cell, Game, Rng};

/// The search for the best of some moves, none of which makes a line.
#[derive(Debug)]
pub(crate) struct LongSearch {
    game: Game,
    rounds: Rounds,
    /// With another order of moves, much of what the table holds would have to be searched again.
    history: History,
    is_finished: bool,
}

impl LongSearch {
    /// `None` if there are no candidates.
    pub(crate) fn new(game: Game, candidates: &[Cell], rng: &mut Rng) -> Option<LongSearch> {
        let moves = root::moves(&Board::new(&game), points(&game, candidates), rng);
        if moves.is_empty() {
            return None;
        }
        Some(LongSearch {
            game,
            rounds: Rounds::new(moves),
            history: History::new(),
            is_finished: false,
        })
    }

    /// Whether it has seen a forced result or the end of the game, so that more nodes add nothing.
    pub(crate) fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Searches until it is finished or the meter is spent, and returns the best move so far.
    pub(crate) fn go_on(&mut self, memory: &mut Memory, meter: &mut Meter) -> Outlook {
        let mut search = memory.search(Board::new(&self.game), meter);
        search.history.clone_from(&self.history);
        while !self.is_finished && !search.meter.is_spent() {
            self.is_finished = match self.rounds.deepen(&mut search) {
                Some(score) => is_decided(score),
                None => !search.meter.is_spent(),
            };
        }
        self.history.clone_from(&search.history);
        let (point, score) = self.rounds.best();
        let score = score.unwrap_or_else(|| deepening::glance(&mut search, point));
        Outlook { cell: search.board.cell(point), score }
    }

    /// Sets out to prove that the side to move wins, by the best move so far or by another.
    pub(crate) fn proof_of_win(&self) -> LongProof {
        LongProof::of_win(self.game.clone(), Board::new(&self.game).cell(self.rounds.best().0))
    }

    /// The best move so far, and the play that is expected after it.
    pub(crate) fn line(&self, memory: &mut Memory, meter: &mut Meter) -> Vec<Cell> {
        study::expected_line(memory.search(Board::new(&self.game), meter), self.rounds.best().0)
    }
}

/// The proof of a forced result that a search has seen.
#[derive(Debug)]
pub(crate) struct LongProof {
    game: Game,
    claim: Claim,
    progress: Progress,
}

#[derive(Debug)]
enum Claim {
    /// The side to move wins, probably by this move.
    Win(Cell),
    /// It loses. These moves are proved to already.
    Loss(Vec<Cell>),
}

/// Where a proof stands.
pub(crate) enum Proving {
    /// The longest play to the winning move. It is empty if no move was left to prove lost.
    Done(Vec<Cell>),
    Unfinished,
    Failed,
}

impl LongProof {
    /// That the side to move wins. `seen` looked won.
    pub(crate) fn of_win(game: Game, seen: Cell) -> LongProof {
        LongProof { game, claim: Claim::Win(seen), progress: Progress::new() }
    }

    /// That the side to move loses. The `settled` moves need no proof.
    pub(crate) fn of_loss(game: Game, settled: Vec<Cell>) -> LongProof {
        LongProof { game, claim: Claim::Loss(settled), progress: Progress::new() }
    }

    pub(crate) fn go_on(&mut self, memory: &mut Memory, meter: &mut Meter) -> Proving {
        let mut search = memory.search(Board::new(&self.game), meter);
        let mut prover = Prover::new(&mut search, &mut self.progress);
        let line = match &self.claim {
            Claim::Win(seen) => {
                prover.prove_win(self.game.rules().index(*seen)).map(|strategy| strategy.line())
            }
            Claim::Loss(settled) => prover
                .prove_loss(points(&self.game, settled))
                .map(|answers| strategy::line_of_defence(&answers)),
        };
        match line {
            Some(line) => Proving::Done(line.into_iter().map(|p| search.board.cell(p)).collect()),
            None if search.meter.is_spent() => {
                self.progress.shrink();
                Proving::Unfinished
            }
            None => Proving::Failed,
        }
    }
}

fn points(game: &Game, cells: &[Cell]) -> Points {
    cells.iter().map(|&cell| game.rules().index(cell)).collect()
}
