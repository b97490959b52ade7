//! A move to suggest, and the reason for it.

use crate::computer::search;
use crate::{Analysis, Cell, Formation, Game, Value, Verdict};

/// Why the best move is best, in terms that a learner can check on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It completes a line.
    WinsNow,
    /// The opponent would complete a line there.
    Blocks,
    /// It leaves two cells that win, and the opponent can take only one.
    TwoThreats,
    /// It forces a win, in this many of the side's own moves if that is known.
    ForcesWin(Option<u16>),
    /// Nothing wins, and this does not lose.
    HoldsDraw,
    /// Everything loses against best play.
    Resists,
    /// Nothing is proved; it is the search's choice.
    LooksBest,
}

/// A move to suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Where to play.
    pub cell: Cell,
    /// Why.
    pub reason: Reason,
    /// What it makes for its side.
    pub makes: Option<Formation>,
    /// What it stops the opponent from using.
    pub stops: Option<Formation>,
    /// Whether its side can still make a line through it.
    pub has_room: bool,
    /// The length of the line to make.
    pub win: u8,
    /// What the move is proved to lead to. `None` if that is only estimated.
    pub value: Option<Value>,
}

impl Hint {
    /// Explains the best move of an analysis of `game`.
    pub fn new(game: &Game, analysis: &Analysis) -> Hint {
        let cell = analysis.best;
        let verdict = analysis.verdict_on(cell).unwrap_or(analysis.verdict);
        let (makes, stops) = search::threats_of_move(game, cell);
        Hint {
            cell,
            reason: on_the_board(game, cell).unwrap_or(by_search(verdict)),
            makes,
            stops,
            has_room: search::has_room(game, cell),
            win: game.rules().win(),
            value: verdict.value(),
        }
    }
}

/// The reasons that take no search to see.
fn on_the_board(game: &Game, cell: Cell) -> Option<Reason> {
    let mark = game.to_move()?;
    let mut after = game.clone();
    after.play(cell).ok()?;
    if game.winning_cells(mark).any(|win| win == cell) {
        Some(Reason::WinsNow)
    } else if game.winning_cells(mark.opponent()).any(|threat| threat == cell) {
        Some(Reason::Blocks)
    } else if after.winning_cells(mark).count() >= 2 {
        Some(Reason::TwoThreats)
    } else {
        None
    }
}

fn by_search(verdict: Verdict) -> Reason {
    match verdict {
        Verdict::Proved { value: Value::Win, plies } => {
            Reason::ForcesWin(plies.map(|n| n.div_ceil(2)))
        }
        Verdict::Proved { value: Value::Draw, .. } => Reason::HoldsDraw,
        Verdict::Proved { value: Value::Loss, .. } => Reason::Resists,
        Verdict::Estimated(_) => Reason::LooksBest,
    }
}
