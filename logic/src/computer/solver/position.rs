//! A position as the solver sees it: the lines that each side can still make.

use std::rc::Rc;

use super::question::EVER;
use crate::computer::cell_set::CellSet;
use crate::rules::DIRECTIONS;
use crate::{Cell, Game, Mark, Rules};

/// A side's part in a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    /// Has to win.
    Attacker,
    /// Is content with a draw.
    Defender,
}

impl Side {
    pub(super) fn other(self) -> Side {
        match self {
            Side::Attacker => Side::Defender,
            Side::Defender => Side::Attacker,
        }
    }
}

/// A line that holds no mark of the other side.
#[derive(Clone, Copy, Debug)]
struct LiveLine {
    /// Its place in [`Position::board_lines`].
    id: u16,
    /// How many of its cells are empty.
    missing: u16,
}

#[derive(Clone, Debug)]
pub(super) struct Position<const WORDS: usize> {
    board_lines: Rc<[CellSet<WORDS>]>,
    live: [Vec<LiveLine>; 2],
    pub(super) empty: CellSet<WORDS>,
    pub(super) turn: Side,
    /// How many more moves the attacker has, or [`EVER`].
    pub(super) moves_left: u16,
    /// How many marks are on the board.
    pub(super) marks: usize,
}

impl<const WORDS: usize> Position<WORDS> {
    /// The game's position, with the attacker to move and no limit on its moves.
    pub(super) fn new(game: &Game, attacker: Mark) -> Self {
        let rules = game.rules();
        let cells_of = |mark| -> CellSet<WORDS> {
            rules.cells().filter(|&c| game.mark_at(c) == mark).map(|c| rules.index(c)).collect()
        };
        let board_lines: Rc<[CellSet<WORDS>]> = board_lines(rules).collect();
        let empty = cells_of(None);
        let live = [attacker.opponent(), attacker].map(|blocker| {
            let blocks = cells_of(Some(blocker));
            (0..)
                .zip(board_lines.iter())
                .filter(|&(_, &line)| (line & blocks).is_empty())
                .map(|(id, &line)| LiveLine { id, missing: (line & empty).len() as u16 })
                .collect()
        });
        let marks = game.moves().len();
        Position { board_lines, live, empty, turn: Side::Attacker, moves_left: EVER, marks }
    }

    /// The same marks, with another side to move or a limit on the attacker's moves.
    pub(super) fn with_terms(&self, turn: Side, moves_left: u16) -> Self {
        let mut position = Position { turn, moves_left, ..self.clone() };
        position.drop_slow_lines();
        position
    }

    /// Makes `next` the position after the side to move plays `cell`, reusing its memory.
    pub(super) fn play_into(&self, cell: usize, next: &mut Self) {
        let crossed = |line: &LiveLine| self.board_lines[usize::from(line.id)].contains(cell);
        let advance = |line: &LiveLine| LiveLine {
            missing: line.missing - u16::from(crossed(line)),
            ..*line
        };
        let (mover, other) = (self.turn as usize, self.turn.other() as usize);
        next.live[mover].clear();
        next.live[mover].extend(self.live[mover].iter().map(advance));
        next.live[other].clone_from(&self.live[other]);
        next.live[other].retain(|line| !crossed(line));
        next.empty = self.empty.without(cell);
        next.turn = self.turn.other();
        next.marks = self.marks + 1;
        let counted = self.is_limited() && self.turn == Side::Attacker;
        next.moves_left = self.moves_left - u16::from(counted);
        next.drop_slow_lines();
    }

    /// A line that cannot be finished before the attacker's moves run out does not matter.
    fn drop_slow_lines(&mut self) {
        if self.is_limited() {
            let attacks = self.moves_left;
            let defences = attacks.saturating_sub(u16::from(self.turn == Side::Attacker));
            for (lines, moves) in self.live.iter_mut().zip([attacks, defences]) {
                lines.retain(|line| line.missing <= moves);
            }
        }
    }

    pub(super) fn is_limited(&self) -> bool {
        self.moves_left != EVER
    }

    /// The side's live lines, the most central first: the empty cells of each, and their number.
    pub(super) fn lines(&self, side: Side) -> impl ExactSizeIterator<Item = (CellSet<WORDS>, u16)> {
        self.live[side as usize].iter().map(|line| (self.cells(line) & self.empty, line.missing))
    }

    /// The empty cells of each of the side's lines that lack just so many marks.
    pub(super) fn lines_missing(
        &self,
        side: Side,
        missing: u16,
    ) -> impl Iterator<Item = CellSet<WORDS>> {
        let lines = self.live[side as usize].iter().filter(move |line| line.missing == missing);
        lines.map(|line| self.cells(line) & self.empty)
    }

    /// Every cell, marked or not, on a live line of the side.
    pub(super) fn span(&self, side: Side) -> CellSet<WORDS> {
        self.live[side as usize].iter().fold(CellSet::EMPTY, |span, line| span | self.cells(line))
    }

    /// The empty cells on a live line of either side. To play any other is to pass.
    pub(super) fn live_cells(&self) -> CellSet<WORDS> {
        (self.span(Side::Attacker) | self.span(Side::Defender)) & self.empty
    }

    fn cells(&self, line: &LiveLine) -> CellSet<WORDS> {
        self.board_lines[usize::from(line.id)]
    }
}

/// Every run of cells that is just long enough to win. The central ones come first, because they
/// cross the most others and so are the hardest to pair.
fn board_lines<const WORDS: usize>(rules: Rules) -> impl Iterator<Item = CellSet<WORDS>> {
    let steps = usize::from(rules.win()) - 1;
    let mut lines = Vec::new();
    for start in rules.cells() {
        for way in DIRECTIONS {
            if let Some(end) = rules.ray(start, way).nth(steps - 1) {
                let cells = rules.ray(start, way).take(steps).chain([start]);
                lines
                    .push((off_centre(rules, start, end), cells.map(|c| rules.index(c)).collect()));
            }
        }
    }
    lines.sort_by_key(|&(distance, _)| distance);
    lines.into_iter().map(|(_, line)| line)
}

/// Grows with the distance from the middle of a line to the middle of the board.
fn off_centre(rules: Rules, start: Cell, end: Cell) -> u32 {
    let square = |a: u8, b: u8, side: u8| u32::from((a + b).abs_diff(side - 1)).pow(2);
    square(start.row(), end.row(), rules.rows())
        + square(start.column(), end.column(), rules.columns())
}
