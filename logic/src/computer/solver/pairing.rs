//! The pairing test. Suppose some empty cells are matched in pairs, none in two pairs, so that
//! every live line of the attacker holds a whole pair. Then the defender answers each move with
//! its partner, and no line is ever made.
//!
//! The search for pairs is greedy and gives up early. Finding none proves nothing.

use super::position::{Position, Side};
use crate::computer::cell_set::CellSet;

/// A set of the attacker's lines, a bit for each. With more lines than bits there is little hope
/// of a pairing, and none is looked for.
type Lines = u64;

/// How often one test may go back to try a second-best pair.
const RETRIES: u32 = 15;

/// A pair's merit: for each line it covers, each line it takes a cell from, each such line that
/// is then down to two cells, and each of its cells that would widen the zone.
const COVERED: i32 = 4;
const NARROWED: i32 = -2;
const CORNERED: i32 = -2;
const WIDENS: i32 = -3;

/// Looks for pairings in one position at a time.
pub(super) struct Pairing<const WORDS: usize> {
    /// The empty cells of each line.
    cells_of: Vec<CellSet<WORDS>>,
    /// The lines through each cell.
    lines_at: Vec<Lines>,
    start: Progress<WORDS>,
    preferred: CellSet<WORDS>,
    retries: u32,
}

/// A pairing in the making.
#[derive(Clone, Copy)]
struct Progress<const WORDS: usize> {
    uncovered: Lines,
    used: CellSet<WORDS>,
    /// At least 2 for every uncovered line.
    free_cells: Counts,
}

impl<const WORDS: usize> Pairing<WORDS> {
    pub(super) fn new(area: usize) -> Self {
        Pairing {
            cells_of: Vec::new(),
            lines_at: vec![0; area],
            start: Progress { uncovered: 0, used: CellSet::EMPTY, free_cells: Counts::default() },
            preferred: CellSet::EMPTY,
            retries: 0,
        }
    }

    /// Asks for pairs within these cells, other things being equal.
    pub(super) fn prefer(&mut self, cells: CellSet<WORDS>) {
        self.preferred = cells;
    }

    /// The cells of a pairing, if one is found. The attacker must have no threat.
    pub(super) fn find(&mut self, position: &Position<WORDS>) -> Option<CellSet<WORDS>> {
        self.load(position)?;
        self.attempt(self.start)
    }

    /// One of `blocks` and the cells of a pairing for the lines that it leaves, if one is found.
    pub(super) fn find_after_block(
        &mut self,
        position: &Position<WORDS>,
        blocks: impl IntoIterator<Item = usize>,
    ) -> Option<CellSet<WORDS>> {
        self.load(position)?;
        blocks.into_iter().find_map(|block| {
            let uncovered = self.start.uncovered & !self.lines_at[block];
            self.attempt(Progress { uncovered, used: CellSet::EMPTY.with(block), ..self.start })
        })
    }

    fn load(&mut self, position: &Position<WORDS>) -> Option<()> {
        let lines = position.lines(Side::Attacker);
        if lines.len() > Lines::BITS as usize {
            return None;
        }
        self.cells_of.clear();
        self.lines_at.fill(0);
        (self.start.uncovered, self.start.free_cells) = (0, Counts::default());
        for (line, (cells, missing)) in lines.enumerate() {
            self.cells_of.push(cells);
            cells.iter().for_each(|cell| self.lines_at[cell] |= 1 << line);
            self.start.uncovered |= 1 << line;
            self.start.free_cells.set(line, missing);
        }
        Some(())
    }

    fn attempt(&mut self, from: Progress<WORDS>) -> Option<CellSet<WORDS>> {
        self.retries = RETRIES;
        self.complete(from)
    }

    /// Covers the line with the fewest free cells, and then the rest.
    fn complete(&mut self, so_far: Progress<WORDS>) -> Option<CellSet<WORDS>> {
        if so_far.uncovered == 0 {
            return Some(so_far.used);
        }
        let tightest = so_far.free_cells.lowest(so_far.uncovered).trailing_zeros() as usize;
        let [best, second] = self.best_pairs(&so_far, self.cells_of[tightest] - so_far.used);
        self.complete(self.add(so_far, best?)).or_else(|| {
            let second = second?;
            self.retries = self.retries.checked_sub(1)?;
            self.complete(self.add(so_far, second))
        })
    }

    /// The best two pairs among `cells` that leave every other line room for a pair of its own.
    fn best_pairs(&self, so_far: &Progress<WORDS>, cells: CellSet<WORDS>) -> [Option<Pair>; 2] {
        let (with_two, with_three) = (so_far.free_cells.equal(2), so_far.free_cells.equal(3));
        let count = |lines: Lines| lines.count_ones() as i32;
        let widens = |cell| i32::from(!self.preferred.contains(cell));
        let mut best = [(i32::MIN, None); 2];
        let mut cells = cells.iter();
        while let Some(a) = cells.next() {
            for b in cells.clone() {
                let (covered, narrowed) = self.effect(so_far, (a, b));
                if narrowed & with_two != 0 {
                    continue;
                }
                let merit = COVERED * count(covered)
                    + NARROWED * count(narrowed)
                    + CORNERED * count(narrowed & with_three)
                    + WIDENS * (widens(a) + widens(b));
                if merit > best[0].0 {
                    best = [(merit, Some((a, b))), best[0]];
                } else if merit > best[1].0 {
                    best[1] = (merit, Some((a, b)));
                }
            }
        }
        best.map(|(_, pair)| pair)
    }

    /// The uncovered lines that hold both cells of the pair, and those that hold just one.
    fn effect(&self, so_far: &Progress<WORDS>, (a, b): Pair) -> (Lines, Lines) {
        let (a, b) = (self.lines_at[a], self.lines_at[b]);
        (a & b & so_far.uncovered, (a ^ b) & so_far.uncovered)
    }

    fn add(&self, so_far: Progress<WORDS>, pair: Pair) -> Progress<WORDS> {
        let (covered, narrowed) = self.effect(&so_far, pair);
        Progress {
            uncovered: so_far.uncovered & !covered,
            used: so_far.used.with(pair.0).with(pair.1),
            free_cells: so_far.free_cells.one_less(narrowed),
        }
    }
}

type Pair = (usize, usize);

/// A count below 32 for each line. Word `n` holds binary digit `n` of them all, so that one
/// operation works on every line at once.
#[derive(Clone, Copy, Default)]
struct Counts([Lines; 5]);

impl Counts {
    /// The line's count must still be zero.
    fn set(&mut self, line: usize, count: u16) {
        for (n, digits) in self.0.iter_mut().enumerate() {
            *digits |= Lines::from(count >> n & 1) << line;
        }
    }

    fn one_less(mut self, lines: Lines) -> Counts {
        let mut borrow = lines;
        for digits in &mut self.0 {
            *digits ^= borrow;
            borrow &= *digits;
        }
        self
    }

    fn equal(&self, count: u16) -> Lines {
        let matching =
            |(n, &digits): (usize, &Lines)| if count >> n & 1 == 1 { digits } else { !digits };
        self.0.iter().enumerate().map(matching).fold(Lines::MAX, |all, lines| all & lines)
    }

    /// Those of `lines` whose count is the lowest.
    fn lowest(&self, lines: Lines) -> Lines {
        let narrow = |lines: Lines, digits: &Lines| match lines & !digits {
            0 => lines,
            lower => lower,
        };
        self.0.iter().rev().fold(lines, narrow)
    }
}
