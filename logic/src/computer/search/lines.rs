//! The marks on every row, column and diagonal, as bits.

use super::point::Point;
use super::shape::{Line, Shape};
use crate::rules::DIRECTIONS;
use crate::{Cell, Mark, Rules};

/// Shapes are remembered for lines up to this long. Each step longer takes 16 times the room.
const MAX_REMEMBERED: usize = 6;

/// A line's first cell is this bit, so that a cell's surroundings never run off the word.
const MARGIN: usize = MAX_REMEMBERED - 1;

/// Where a cell lies on one of its four lines.
#[derive(Clone, Copy, Debug, Default)]
struct Seat {
    line: u8,
    place: u8,
}

/// The lines of a board. A *direction* is an index into [`DIRECTIONS`].
#[derive(Clone, Debug)]
pub(super) struct Lines {
    win: usize,
    /// How far apart neighbouring cells are, in each direction.
    strides: [usize; 4],
    seats: Vec<[Seat; 4]>,
    /// X's bits and O's. What is off the board is set in both.
    marks: Vec<[u64; 2]>,
    /// Packed shapes by a cell's surroundings, inverted so that 0 means not yet worked out.
    remembered: Vec<u8>,
}

impl Lines {
    /// The lines of the empty board.
    pub(super) fn new(rules: Rules) -> Lines {
        let (win, columns) = (usize::from(rules.win()), usize::from(rules.columns()));
        let mut seats = vec![[Seat::default(); 4]; rules.area()];
        let mut marks = Vec::new();
        for (direction, (down, right)) in DIRECTIONS.into_iter().enumerate() {
            let is_first = |&cell: &Cell| rules.ray(cell, (-down, -right)).next().is_none();
            for first in rules.cells().filter(is_first) {
                let cells = [first].into_iter().chain(rules.ray(first, (down, right)));
                let mut outside = u64::MAX;
                for (place, cell) in (MARGIN as u8..).zip(cells) {
                    seats[rules.index(cell)][direction] = Seat { line: marks.len() as u8, place };
                    outside ^= 1 << place;
                }
                marks.push([outside; 2]);
            }
        }
        let surroundings = if win <= MAX_REMEMBERED { 1 << (2 * (2 * win - 1)) } else { 0 };
        let strides = [1, columns, columns + 1, columns - 1];
        Lines { win, strides, seats, marks, remembered: vec![0; surroundings] }
    }

    /// Puts a mark on an empty cell, or takes it off again.
    pub(super) fn toggle(&mut self, point: Point, mark: Mark) {
        for seat in self.seats[point] {
            self.marks[usize::from(seat.line)][mark.index()] ^= 1 << seat.place;
        }
    }

    /// Calls `visit` with each empty cell that could share a winning line with `point` in one
    /// direction, and the shapes there: X's in the low four bits, O's above.
    #[inline(always)]
    pub(super) fn shapes_around(
        &mut self,
        point: Point,
        direction: usize,
        mut visit: impl FnMut(Point, u8),
    ) {
        let (marks, from) = self.locate(point, direction);
        let (win, stride) = (self.win, self.strides[direction]);
        let places = self.empty_in_reach(marks, from);
        let remembered = &mut self.remembered[..];
        for place in bits(places) {
            visit(point + place * stride - from * stride, recall(remembered, marks, place, win));
        }
    }

    /// The shapes on one empty cell, packed in the same way.
    pub(super) fn shapes_on(&mut self, point: Point, direction: usize) -> u8 {
        let (marks, place) = self.locate(point, direction);
        recall(&mut self.remembered, marks, place, self.win)
    }

    /// The empty cells that could share a winning line with `point` in one direction.
    pub(super) fn in_reach(&self, point: Point, direction: usize) -> impl Iterator<Item = Point> {
        let (marks, place) = self.locate(point, direction);
        self.points(point, direction, self.empty_in_reach(marks, place))
    }

    /// The cells in one direction on which `mark` would win next, after playing `point`.
    pub(super) fn completions(
        &self,
        point: Point,
        direction: usize,
        mark: Mark,
    ) -> impl Iterator<Item = Point> {
        let (marks, place) = self.locate(point, direction);
        self.points(point, direction, seen_by(marks, mark).completions(place, self.win))
    }

    /// For each winning line through `point` that `mark` could still make, the marks it has there.
    pub(super) fn progress(&self, point: Point, mark: Mark) -> impl Iterator<Item = u32> {
        (0..4).flat_map(move |direction| {
            let (marks, place) = self.locate(point, direction);
            let line = seen_by(marks, mark);
            line.windows(place, self.win).map(move |window| (window & line.own).count_ones())
        })
    }

    fn locate(&self, point: Point, direction: usize) -> ([u64; 2], usize) {
        let seat = self.seats[point][direction];
        (self.marks[usize::from(seat.line)], usize::from(seat.place))
    }

    fn empty_in_reach(&self, [x, o]: [u64; 2], place: usize) -> u64 {
        let reach = (1 << (place + self.win)) - (1 << (place + 1).saturating_sub(self.win));
        reach & !(x | o)
    }

    /// The cells that `places` stand for on the line through `point`.
    fn points(&self, point: Point, direction: usize, places: u64) -> impl Iterator<Item = Point> {
        let (from, stride) = (self.locate(point, direction).1, self.strides[direction]);
        bits(places).map(move |place| point + place * stride - from * stride)
    }
}

/// The packed shapes at `place`. They are worked out only once for the same surroundings.
#[inline(always)]
fn recall(remembered: &mut [u8], marks: [u64; 2], place: usize, win: usize) -> u8 {
    if win > MAX_REMEMBERED {
        return work_out(marks, place, win);
    }
    let width = 2 * win - 1;
    let [x, o] = marks.map(|bits| (bits >> (place + 1 - win)) & ((1 << width) - 1));
    let slot = &mut remembered[(x | o << width) as usize];
    if *slot == 0 {
        *slot = !work_out(marks, place, win);
    }
    !*slot
}

/// The places of the bits that are set, lowest first.
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(bit)
    })
}

#[cold]
fn work_out(marks: [u64; 2], place: usize, win: usize) -> u8 {
    let [x, o]: [Shape; 2] = Mark::BOTH.map(|mark| seen_by(marks, mark).shape(place, win));
    x as u8 | (o as u8) << 4
}

fn seen_by(marks: [u64; 2], mark: Mark) -> Line {
    let blocked = marks[mark.opponent().index()];
    Line { own: marks[mark.index()] & !blocked, blocked }
}
