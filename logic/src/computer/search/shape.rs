//! What a mark on one cell would make along one line.
//!
//! The names are those of five in a row, but they count the marks still *missing*, so they hold
//! for every length: a "four" lacks one mark, a "three" two. A shape is *open* when it can grow
//! into two threats to win at once.

/// From worst to best. A split shape has a gap or little room; a wide one can grow the most ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// No line can ever be made here.
    Dead,
    One,
    OpenOne,
    WideOne,
    /// `O X X . . .`
    Two,
    /// `. X . . X .`
    SplitTwo,
    /// `. . X . X . .`
    OpenTwo,
    /// `. . . X X . . .`
    WideTwo,
    /// `O X X X . .`
    Three,
    /// `. X . X X .`
    SplitThree,
    /// `. . X X X . .`
    OpenThree,
    /// `O X X X X .`
    Four,
    /// `. X X X X .`, or any other shape that wins on two cells.
    OpenFour,
    Five,
}

impl Shape {
    pub(super) const ALL: [Shape; 14] = {
        use Shape::*;
        [
            Dead, One, OpenOne, WideOne, Two, SplitTwo, OpenTwo, WideTwo, Three, SplitThree,
            OpenThree, Four, OpenFour, Five,
        ]
    };

    /// Whether one more mark makes it an open four.
    pub(super) fn is_open_three(self) -> bool {
        matches!(self, Shape::SplitThree | Shape::OpenThree)
    }
}

/// One line as one side sees it, a bit for each cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) own: u64,
    /// The other side's marks, and everything off the board.
    pub(super) blocked: u64,
}

impl Line {
    /// What a mark at `place` would make, when `win` in a row win.
    pub(super) fn shape(self, place: usize, win: usize) -> Shape {
        let missing = |window| self.gaps(window, place).count_ones();
        let Some(fewest) = self.windows(place, win).map(missing).min() else { return Shape::Dead };
        // Two neighbouring windows with the same marks are a run that has room at both ends.
        let is_open = |&window: &u64| {
            let ends = window ^ window << 1;
            missing(window) == fewest && ends & (self.own | self.blocked | 1 << place) == 0
        };
        match (fewest, self.windows(place, win).filter(is_open).count()) {
            (0, _) => Shape::Five,
            (1, _) if self.completions(place, win).count_ones() > 1 => Shape::OpenFour,
            (1, _) => Shape::Four,
            (2, 0) => Shape::Three,
            (2, 1) => Shape::SplitThree,
            (2, _) => Shape::OpenThree,
            (3, 0) => Shape::Two,
            (3, 1) => Shape::SplitTwo,
            (3, 2) => Shape::OpenTwo,
            (3, _) => Shape::WideTwo,
            (_, 0) => Shape::One,
            (_, 1 | 2) => Shape::OpenOne,
            (_, _) => Shape::WideOne,
        }
    }

    /// The cells that would win next, after a mark at `place`.
    pub(super) fn completions(self, place: usize, win: usize) -> u64 {
        let gaps = self.windows(place, win).map(|window| self.gaps(window, place));
        gaps.filter(|gaps| gaps.is_power_of_two()).fold(0, |all, gap| all | gap)
    }

    /// Every run of `win` cells through `place` that the other side has not spoilt.
    pub(super) fn windows(self, place: usize, win: usize) -> impl Iterator<Item = u64> {
        let starts = (place + 1).saturating_sub(win)..place + 1;
        starts.map(move |start| ((1 << win) - 1) << start).filter(move |w| w & self.blocked == 0)
    }

    fn gaps(self, window: u64, place: usize) -> u64 {
        window & !(self.own | 1 << place)
    }
}
