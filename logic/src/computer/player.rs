//! The computer player at each level.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::computer::best;
use crate::computer::budget::Meter;
use crate::computer::search::{self, Memory};
use crate::{Budget, Cell, Game, Level, Mark, Rng, minimax};

/// How often `easy` notices that it can win, and that it must block.
const EASY_SEES_WIN: f64 = 0.3;
const EASY_SEES_BLOCK: f64 = 0.1;

/// How often `easy` otherwise plays next to some mark, and not just anywhere.
const EASY_KEEPS_CLOSE: f64 = 0.7;

/// How a level between `easy` and `best` plays. It errs as people do: it is taken up with its own
/// line, and overlooks things.
struct Skill {
    /// How often it moves without looking ahead.
    slips: f64,
    /// How often it then notices that it can win, and that it must block.
    sees_win: f64,
    sees_block: f64,
    /// How often it then loses track of its own line too, and plays as `easy` does.
    wanders: f64,
    /// How many positions it looks at otherwise. 500 are enough for a fork, not for a long plan.
    nodes: u64,
}

impl Skill {
    fn of(level: Level) -> Skill {
        let (slips, sees_win, sees_block, nodes) = match level.number() {
            ..=2 => (0.94, 0.45, 0.2, 100),
            3 => (0.65, 0.87, 0.65, 200),
            4 => (0.25, 1.0, 1.0, 500),
            5 => (0.08, 1.0, 1.0, 500),
            6 => (0.02, 1.0, 1.0, 1_100),
            7 => (0.0, 1.0, 1.0, 3_000),
            8 => (0.0, 1.0, 1.0, 10_000),
            9.. => (0.0, 1.0, 1.0, 36_000),
        };
        let wanders = if level == Level::Two { 0.25 } else { 0.0 };
        Skill { slips, sees_win, sees_block, wanders, nodes }
    }
}

/// The computer's move, or `None` if the game is over. `seed` picks among equally good moves.
pub fn choose_move(game: &Game, level: Level, budget: &Budget, seed: u64) -> Option<Cell> {
    Computer::new(level).choose_move(game, budget, seed)
}

/// A player that remembers what it has searched. Over a game on a large board, that makes it a
/// little stronger than [`choose_move`] with the same budget.
#[derive(Debug)]
pub struct Computer {
    level: Level,
    memory: Memory,
    nodes: u64,
}

impl Computer {
    /// A player that has seen nothing yet.
    pub fn new(level: Level) -> Computer {
        Computer { level, memory: Memory::default(), nodes: 0 }
    }

    /// As [`choose_move`]. The game need not be the one that it saw last.
    pub fn choose_move(&mut self, game: &Game, budget: &Budget, seed: u64) -> Option<Cell> {
        let mark = game.to_move()?;
        let (mut meter, mut rng) = (Meter::start(budget), Rng::seed_from_u64(seed));
        let cell = match self.level {
            Level::Easy => easy(game, mark, &mut rng),
            Level::Best => best::best_move(game, &mut self.memory, &mut meter, &mut rng),
            level => with_skill(Skill::of(level), game, mark, &mut meter, &mut rng),
        };
        self.nodes = meter.nodes();
        cell
    }

    /// How many positions were counted against the budget for its last move.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// Has no plan, and often overlooks what is in front of it.
fn easy(game: &Game, mark: Mark, rng: &mut Rng) -> Option<Cell> {
    let win = notice_winning_cell(game, mark, EASY_SEES_WIN, rng);
    let block = notice_winning_cell(game, mark.opponent(), EASY_SEES_BLOCK, rng);
    let mut anchor = game.moves().choose(rng).copied();
    if anchor.is_some() && !rng.random_bool(EASY_KEEPS_CLOSE) {
        anchor = None;
    }
    win.or(block).or_else(|| beside(game, anchor, rng))
}

/// A cell on which `mark` would complete a line, if there is one and the player happens to see it.
fn notice_winning_cell(game: &Game, mark: Mark, chance: f64, rng: &mut Rng) -> Option<Cell> {
    let cell = game.winning_cells(mark).next()?;
    if rng.random_bool(chance) { Some(cell) } else { None }
}

fn with_skill(
    skill: Skill,
    game: &Game,
    mark: Mark,
    meter: &mut Meter,
    rng: &mut Rng,
) -> Option<Cell> {
    if rng.random_bool(skill.slips) {
        let win = notice_winning_cell(game, mark, skill.sees_win, rng);
        let block = notice_winning_cell(game, mark.opponent(), skill.sees_block, rng);
        if skill.wanders > 0.0 && rng.random_bool(skill.wanders) {
            return win.or(block).or_else(|| easy(game, mark, rng));
        }
        // Its own last mark, or the opponent's if it has none yet.
        let anchor = match *game.moves() {
            [.., own, _] => Some(own),
            [opposing] => Some(opposing),
            [] => None,
        };
        return win.or(block).or_else(|| beside(game, anchor, rng));
    }
    let cells: Vec<Cell> = game.empty_cells().collect();
    if skill.slips == 0.0 && cells.len() <= minimax::MAX_EMPTY_CELLS {
        return best::highest(game, &minimax::score_moves(game), rng);
    }
    meter.cap(skill.nodes, |meter| search::best_move(game, &cells, meter, rng))
}

/// Any empty cell that touches `anchor`, or failing that any empty cell.
fn beside(game: &Game, anchor: Option<Cell>, rng: &mut Rng) -> Option<Cell> {
    let touches = |cell: &Cell| {
        anchor.is_some_and(|anchor| {
            cell.row().abs_diff(anchor.row()) <= 1 && cell.column().abs_diff(anchor.column()) <= 1
        })
    };
    let touching: Vec<Cell> = game.empty_cells().filter(touches).collect();
    touching.choose(rng).copied().or_else(|| game.empty_cells().choose(rng))
}
