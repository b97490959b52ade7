//! Minimax at work, for students: the textbook's alpha-beta, with every step written down.
//!
//! The side to move at the root is MAX, and scores are its own: 1, 0 or -1. Cells are tried row by
//! row, the first window is unbounded, and there is no table.

use crate::{Cell, Game, Mark, Outcome};

/// The whole tree of a position.
#[derive(Clone, Debug)]
pub struct Tree {
    /// The position itself.
    pub root: Branch,
    /// The nodes that plain minimax visits, the root included.
    pub minimax_nodes: u64,
}

/// One node that alpha-beta visits.
#[derive(Clone, Debug)]
pub struct Branch {
    /// The move that led here; `None` at the root.
    pub cell: Option<Cell>,
    /// The score that it returns. That is only a bound if it is on or beyond the window's edge.
    pub score: i8,
    /// What MAX is sure of on the way here; `None` is minus infinity.
    pub alpha: Option<i8>,
    /// What MIN can hold it to on the way here; `None` is infinity.
    pub beta: Option<i8>,
    /// The moves that were tried. There are none if the game is over, or at the chosen depth.
    pub children: Vec<Branch>,
    /// The moves that were not tried, because alpha had reached beta. None at the chosen depth.
    pub cut: Vec<Cell>,
    /// The nodes that alpha-beta visits here and below.
    pub nodes: u64,
}

/// The position has too many empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "with {0} empty cells the tree is too large; it can have {max}, as on 3x3, or here after {more} more moves",
    max = Tree::MAX_EMPTY_CELLS,
    more = .0 - Tree::MAX_EMPTY_CELLS
)]
pub struct TreeTooLarge(usize);

impl Tree {
    /// Plain minimax visits up to ten million nodes with this many.
    pub const MAX_EMPTY_CELLS: usize = 10;

    /// Searches to the end of every game, and keeps the nodes down to `depth`.
    ///
    /// ```
    /// use logic::{Game, Rules, Tree};
    ///
    /// let tree = Tree::new(&Game::new(Rules::CLASSIC), 1)?;
    /// assert_eq!((tree.root.score, tree.minimax_nodes, tree.root.nodes), (0, 549_946, 18_297));
    /// # Ok::<(), logic::TreeTooLarge>(())
    /// ```
    pub fn new(game: &Game, depth: usize) -> Result<Tree, TreeTooLarge> {
        let cells: Vec<Cell> = game.empty_cells().filter(|_| game.to_move().is_some()).collect();
        if cells.len() > Tree::MAX_EMPTY_CELLS {
            return Err(TreeTooLarge(cells.len()));
        }
        let mut walk = Walk { game: game.clone(), cells, max: Mark::after(game.moves().len()) };
        Ok(Tree { minimax_nodes: walk.count_all(), root: walk.alpha_beta(None, None, None, depth) })
    }
}

impl Branch {
    /// Whether the true score may be lower than `score`.
    pub fn is_at_most(&self) -> bool {
        self.nodes > 1 && self.score > -1 && self.alpha.is_some_and(|alpha| self.score <= alpha)
    }

    /// Whether the true score may be higher than `score`.
    pub fn is_at_least(&self) -> bool {
        self.nodes > 1 && self.score < 1 && self.beta.is_some_and(|beta| self.score >= beta)
    }
}

struct Walk {
    game: Game,
    /// The cells that are empty at the root.
    cells: Vec<Cell>,
    max: Mark,
}

impl Walk {
    fn count_all(&mut self) -> u64 {
        let mut nodes = 1;
        for at in 0..self.cells.len() {
            if self.game.play(self.cells[at]).is_ok() {
                nodes += self.count_all();
                self.game.undo();
            }
        }
        nodes
    }

    fn alpha_beta(
        &mut self,
        cell: Option<Cell>,
        mut alpha: Option<i8>,
        mut beta: Option<i8>,
        depth: usize,
    ) -> Branch {
        let mut node =
            Branch { cell, score: 0, alpha, beta, children: Vec::new(), cut: Vec::new(), nodes: 1 };
        let is_max = match self.game.outcome() {
            Some(Outcome::Won { winner, .. }) => {
                return Branch { score: if *winner == self.max { 1 } else { -1 }, ..node };
            }
            Some(Outcome::Draw) => return node,
            None => self.game.to_move() == Some(self.max),
        };
        node.score = if is_max { i8::MIN } else { i8::MAX };
        let mut moves = self.game.empty_cells().collect::<Vec<_>>().into_iter();
        for next in moves.by_ref() {
            self.game.play(next).expect("the cell is empty");
            let child = self.alpha_beta(Some(next), alpha, beta, depth.saturating_sub(1));
            self.game.undo();
            if is_max {
                node.score = node.score.max(child.score);
                alpha = alpha.max(Some(node.score));
            } else {
                node.score = node.score.min(child.score);
                beta = Some(beta.map_or(node.score, |beta| beta.min(node.score)));
            }
            node.nodes += child.nodes;
            if depth > 0 {
                node.children.push(child);
            }
            if alpha.zip(beta).is_some_and(|(alpha, beta)| alpha >= beta) {
                break;
            }
        }
        if depth > 0 {
            node.cut.extend(moves);
        }
        node
    }
}
