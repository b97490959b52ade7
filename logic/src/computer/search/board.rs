//! A position that knows, for every empty cell, what each side would make there.
//!
//! A move changes only the cells on its four lines, so only those are looked at again.

use rand::{Rng as _, SeedableRng};

use super::closeness::Closeness;
use super::lines::Lines;
use super::model::Weights;
use super::pattern::{Accumulator, Pattern, Patterns, Threat};
use super::point::{Point, Points};
use super::shape::Shape;
use crate::{Cell, Game, Mark, Rng, Rules};

/// What X and O would make on one cell: for each, a shape in four bits for each direction. A
/// taken cell has the default: all dead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Prospects(u32);

impl Prospects {
    /// The same with new shapes in one direction: X's in the low four bits, O's above.
    #[inline(always)]
    fn with(self, direction: usize, shapes: u8) -> Prospects {
        const BOTH_SIDES: u32 = 0x000F_000F;
        let spread = (u32::from(shapes) | u32::from(shapes) << 12) & BOTH_SIDES;
        Prospects(self.0 & !(BOTH_SIDES << (4 * direction)) | spread << (4 * direction))
    }

    /// The four shapes of X, which is side 0, or of O.
    fn shapes(self, side: usize) -> u16 {
        (self.0 >> (16 * side)) as u16
    }
}

/// What is known of the whole position. It is small, so it is copied rather than undone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Summary {
    key: u64,
    accumulators: [Accumulator; 2],
    /// The cells that make a four or better.
    fours: [Points; 2],
    empty: Points,
    near: Points,
}

impl Summary {
    /// Takes in new prospects on the `changed` cells, which are given with their old ones.
    fn update(&mut self, changed: &[(Point, Prospects)], now: &[Prospects], patterns: &Patterns) {
        // A local copy stays in registers.
        let mut sums = self.accumulators;
        for &(point, old) in changed {
            let new = now[point];
            for (side, sum) in sums.iter_mut().enumerate() {
                let (old, new) = (patterns.get(old.shapes(side)), patterns.get(new.shapes(side)));
                sum.replace(&old.accumulator, &new.accumulator);
                if (old.threat >= Threat::Four) != (new.threat >= Threat::Four) {
                    self.fours[side].set(point, new.threat >= Threat::Four);
                }
            }
        }
        self.accumulators = sums;
    }
}

/// What never changes about a cell.
#[derive(Clone, Debug)]
struct Site {
    cell: Cell,
    keys: [u64; 2],
    neighbours: Points,
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    rules: Rules,
    patterns: &'static Patterns,
    sites: Vec<Site>,
    lines: Lines,
    prospects: Vec<Prospects>,
    now: Summary,
    moves: Vec<Point>,
    /// Before each move: the summary, and the length of `overwritten`.
    earlier: Vec<(Summary, usize)>,
    overwritten: Vec<(Point, Prospects)>,
}

impl Board {
    pub(super) fn new(game: &Game) -> Board {
        Board::with_patterns(game, Patterns::built_in())
    }

    /// A board that is evaluated with the weights of `patterns`.
    pub(super) fn with_patterns(game: &Game, patterns: &'static Patterns) -> Board {
        let rules = game.rules();
        let mut board = Board {
            rules,
            patterns,
            sites: sites(rules),
            lines: Lines::new(rules),
            prospects: vec![Prospects::default(); rules.area()],
            now: Summary { empty: (0..rules.area()).collect(), ..Summary::default() },
            moves: Vec::new(),
            earlier: Vec::new(),
            overwritten: Vec::new(),
        };
        for &cell in game.moves() {
            board.place(rules.index(cell));
        }
        for point in board.empty().iter() {
            let add = |cell: Prospects, direction| {
                cell.with(direction, board.lines.shapes_on(point, direction))
            };
            board.prospects[point] = (0..4).fold(Prospects::default(), add);
            board.now.update(&[(point, Prospects::default())], &board.prospects, patterns);
        }
        board
    }

    /// Plays an empty cell for the side to move. The search stops short of a winning move.
    pub(super) fn play(&mut self, point: Point) {
        let kept = self.overwritten.len();
        self.earlier.push((self.now, kept));
        self.place(point);
        self.overwritten.push((point, self.prospects[point]));
        self.prospects[point] = Prospects::default();
        self.look_around(point);
        self.now.update(&self.overwritten[kept..], &self.prospects, self.patterns);
    }

    /// Takes back the last [`Board::play`].
    pub(super) fn undo(&mut self) {
        let Some(&(ref summary, kept)) = self.earlier.last() else { return };
        let Some(point) = self.moves.pop() else { return };
        self.now = *summary;
        self.earlier.pop();
        self.lines.toggle(point, self.to_move());
        for &(point, old) in &self.overwritten[kept..] {
            self.prospects[point] = old;
        }
        self.overwritten.truncate(kept);
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn weights(&self) -> &'static Weights {
        &self.patterns.weights
    }

    pub(super) fn closeness(&self) -> &'static Closeness {
        &self.patterns.closeness
    }

    pub(super) fn lines(&self) -> &Lines {
        &self.lines
    }

    pub(super) fn to_move(&self) -> Mark {
        Mark::after(self.moves.len())
    }

    pub(super) fn is_full(&self) -> bool {
        self.moves.len() == self.prospects.len()
    }

    /// The move played this many moves ago; 1 is the last.
    pub(super) fn played(&self, ago: usize) -> Option<Point> {
        self.moves.len().checked_sub(ago).map(|index| self.moves[index])
    }

    pub(super) fn cell(&self, point: Point) -> Cell {
        self.sites[point].cell
    }

    /// A hash of the position, the same by whatever order of moves it was reached.
    pub(super) fn key(&self) -> u64 {
        self.now.key
    }

    pub(super) fn empty(&self) -> Points {
        self.now.empty
    }

    /// The empty cells close to a mark.
    pub(super) fn near(&self) -> Points {
        self.now.near & self.now.empty
    }

    /// The cells on which `mark` would make a four or better.
    pub(super) fn fours(&self, mark: Mark) -> Points {
        self.now.fours[mark.index()]
    }

    /// The cells on which `mark` would make exactly `threat`, which is a four or better.
    pub(super) fn making(&self, mark: Mark, threat: Threat) -> impl Iterator<Item = Point> {
        self.fours(mark).iter().filter(move |&point| self.pattern(point, mark).threat == threat)
    }

    /// Whether `mark` has a cell that makes exactly `threat`.
    pub(super) fn can_make(&self, mark: Mark, threat: Threat) -> bool {
        self.accumulator(mark).count(threat) > 0
    }

    pub(super) fn accumulator(&self, mark: Mark) -> &Accumulator {
        &self.now.accumulators[mark.index()]
    }

    pub(super) fn pattern(&self, point: Point, mark: Mark) -> &'static Pattern {
        self.patterns.get(self.prospects[point].shapes(mark.index()))
    }

    pub(super) fn shape(&self, point: Point, mark: Mark, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.prospects[point].shapes(mark.index()) >> (4 * direction) & 15)]
    }

    fn place(&mut self, point: Point) {
        let (mark, site) = (self.to_move(), &self.sites[point]);
        self.lines.toggle(point, mark);
        self.moves.push(point);
        self.now.key ^= site.keys[mark.index()];
        self.now.empty.set(point, false);
        self.now.near |= site.neighbours;
    }

    /// Brings the empty cells on the four lines through `centre` up to date.
    fn look_around(&mut self, centre: Point) {
        // Written out, so that each direction gets code of its own, with no shifts to work out.
        self.look_along(centre, 0);
        self.look_along(centre, 1);
        self.look_along(centre, 2);
        self.look_along(centre, 3);
    }

    #[inline(always)]
    fn look_along(&mut self, centre: Point, direction: usize) {
        let (prospects, overwritten) = (&mut self.prospects[..], &mut self.overwritten);
        self.lines.shapes_around(centre, direction, |point, shapes| {
            let (old, new) = (prospects[point], prospects[point].with(direction, shapes));
            if new != old {
                overwritten.push((point, old));
                prospects[point] = new;
            }
        });
    }
}

fn sites(rules: Rules) -> Vec<Site> {
    // Each set of rules has keys of its own, so one table can serve one game after another.
    let seed = u32::from_le_bytes([rules.rows(), rules.columns(), rules.win(), 0]);
    let mut rng = Rng::seed_from_u64(seed.into());
    let site = |cell| Site {
        cell,
        keys: [rng.next_u64(), rng.next_u64()],
        neighbours: neighbours(rules, cell),
    };
    rules.cells().map(site).collect()
}

/// The cells up to two steps away, and three along a line. Good moves are seldom farther off.
fn neighbours(rules: Rules, cell: Cell) -> Points {
    let steps = (-3..=3).flat_map(|down| (-3..=3).map(move |right| (down, right)));
    let is_close = |&(down, right): &(i8, i8)| {
        down.abs().max(right.abs()) < 3 || (down % 3 == 0 && right % 3 == 0)
    };
    let cells = steps.filter(is_close).filter_map(|step| rules.ray(cell, step).next());
    cells.map(|cell| rules.index(cell)).collect()
}
