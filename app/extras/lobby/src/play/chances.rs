//! The moves of a game on which a side could win at once, or had one cell to block.

use logic::{Cell, DIRECTIONS, Game, Mark};

/// What the rules alone call for in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The side to move can complete a line.
    Win,
    /// It cannot, and exactly one cell would complete the opponent's.
    Block,
}

/// A move that had a plain right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chance {
    /// How many moves came before it.
    pub(crate) at: usize,
    pub(crate) need: Need,
    /// A cell that would do.
    pub(crate) answer: Cell,
    pub(crate) was_met: bool,
}

/// A cell that completes a line goes on doing so until it is taken, and a move can make new ones
/// only at the ends of its own runs. So no move needs a look at the whole board.
pub(crate) fn chances(game: &Game) -> Vec<Chance> {
    let mut position = Game::new(game.rules());
    let mut winning: [Vec<Cell>; 2] = Default::default();
    let mut chances = Vec::new();
    for (at, &cell) in game.moves().iter().enumerate() {
        let mover = Mark::after(at);
        match (&winning[mover.index()][..], &winning[mover.opponent().index()][..]) {
            (own @ &[answer, ..], _) => {
                chances.push(Chance { at, need: Need::Win, answer, was_met: own.contains(&cell) })
            }
            ([], &[answer]) => {
                chances.push(Chance { at, need: Need::Block, answer, was_met: cell == answer })
            }
            ([], _) => {}
        }
        position.play(cell).expect("the game's moves are legal");
        for cells in &mut winning {
            cells.retain(|&other| other != cell);
        }
        for new in winning_cells_near(&position, cell, mover) {
            if !winning[mover.index()].contains(&new) {
                winning[mover.index()].push(new);
            }
        }
    }
    chances
}

/// The empty ends of the runs through `cell`, on which `mark` would complete that line.
fn winning_cells_near(position: &Game, cell: Cell, mark: Mark) -> impl Iterator<Item = Cell> {
    let rules = position.rules();
    let both_ways =
        DIRECTIONS.into_iter().flat_map(|(down, right)| [(down, right), (-down, -right)]);
    both_ways.filter_map(move |(down, right)| {
        let is_own = |cell: &Cell| position.mark_at(*cell) == Some(mark);
        let end = rules.ray(cell, (down, right)).find(|next| !is_own(next))?;
        let run = |direction| rules.ray(end, direction).take_while(is_own).count();
        let length = run((down, right)) + 1 + run((-down, -right));
        (position.mark_at(end).is_none() && length >= rules.win().into()).then_some(end)
    })
}
