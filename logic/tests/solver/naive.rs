//! The solver's naive twin: alpha-beta over every move, with a memo and no knowledge of lines.

use std::collections::HashMap;

use logic::{Cell, Game, Outcome, Value, Verdict};

/// A win scores this, less the number of moves that it takes.
const WIN: i16 = 1000;

struct Naive {
    game: Game,
    cells: Vec<Cell>,
    /// The least and the most that a position can score, by who holds which of `cells`.
    bounds: HashMap<[u32; 2], (i16, i16)>,
}

/// The exact verdict on every empty cell, of which there may be up to 32.
pub(crate) fn verdicts(game: &Game) -> Vec<(Cell, Verdict)> {
    let cells: Vec<Cell> = game.empty_cells().collect();
    let mut naive = Naive { game: game.clone(), cells: cells.clone(), bounds: HashMap::new() };
    let judge = |(place, cell)| {
        let score = naive.score_move([0, 0], place, -WIN, WIN);
        (cell, verdict(score.signum() * (WIN - score.abs())))
    };
    cells.into_iter().enumerate().map(judge).collect()
}

/// The verdict for a win in so many moves, a loss in so many if negative, or a draw if 0.
pub(crate) fn verdict(plies: i16) -> Verdict {
    let value = match plies {
        0 => Value::Draw,
        1.. => Value::Win,
        _ => Value::Loss,
    };
    Verdict::Proved { value, plies: (plies != 0).then_some(plies.unsigned_abs()) }
}

/// The best of exact verdicts: the quickest win, else a draw, else the slowest loss.
pub(crate) fn best_of(verdicts: &[(Cell, Verdict)]) -> Verdict {
    let rank = |verdict: &Verdict| match *verdict {
        Verdict::Proved { value: Value::Win, plies: Some(plies) } => WIN - plies as i16,
        Verdict::Proved { value: Value::Loss, plies: Some(plies) } => plies as i16 - WIN,
        _ => 0,
    };
    verdicts.iter().map(|&(_, verdict)| verdict).max_by_key(rank).expect("an empty cell")
}

impl Naive {
    /// `held` is the mover's cells, then the opponent's.
    fn score_move(&mut self, held: [u32; 2], place: usize, alpha: i16, beta: i16) -> i16 {
        self.game.play(self.cells[place]).expect("an empty cell");
        let held = [held[1], held[0] | 1 << place];
        let score = match self.game.outcome() {
            Some(Outcome::Won { .. }) => WIN - (held[0] | held[1]).count_ones() as i16,
            Some(Outcome::Draw) => 0,
            None => -self.score(held, -beta, -alpha),
        };
        self.game.undo();
        score
    }

    fn score(&mut self, held: [u32; 2], alpha: i16, beta: i16) -> i16 {
        let (least, most) = self.bounds.get(&held).copied().unwrap_or((-WIN, WIN));
        if least >= beta || least == most {
            return least;
        }
        if most <= alpha {
            return most;
        }
        let mut best = -WIN;
        for place in (0..self.cells.len()).filter(|place| (held[0] | held[1]) >> place & 1 == 0) {
            best = best.max(self.score_move(held, place, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        let least = if best > alpha { best } else { least };
        self.bounds.insert(held, (least, if best < beta { best } else { most }));
        best
    }
}
