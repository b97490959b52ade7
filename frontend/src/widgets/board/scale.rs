//! How large to draw a board, and which part of it.

use std::ops::Range;

use logic::{Cell, Rules};
use ratatui::layout::Size;

/// The size of one cell, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scale {
    pub(super) width: u16,
    pub(super) height: u16,
    /// Whether lines are drawn between the cells.
    pub(super) ruled: bool,
}

/// Largest first. A character is about twice as tall as it is wide.
const SCALES: [Scale; 9] = [
    Scale { width: 20, height: 9, ruled: true },
    Scale { width: 16, height: 7, ruled: true },
    Scale { width: 12, height: 5, ruled: true },
    Scale { width: 10, height: 4, ruled: true },
    Scale { width: 7, height: 3, ruled: true },
    Scale { width: 3, height: 1, ruled: true },
    Scale { width: 3, height: 1, ruled: false },
    Scale { width: 2, height: 1, ruled: false },
    Scale { width: 1, height: 1, ruled: false },
];

/// The columns left of the board, for the row numbers.
pub(super) const MARGIN: u16 = 3;

impl Scale {
    /// The largest at which the whole board fits; or else the largest that need scroll only
    /// up and down; or else the smallest.
    pub(super) fn to_fit(rules: Rules, room: Size) -> Scale {
        let fits_across = |scale: &Scale| scale.whole(rules).width <= room.width;
        let fits = |scale: &Scale| fits_across(scale) && scale.whole(rules).height <= room.height;
        let scrolls = || SCALES.into_iter().filter(|scale| !scale.ruled).find(fits_across);
        SCALES.into_iter().find(fits).or_else(scrolls).unwrap_or(SCALES[SCALES.len() - 1])
    }

    /// From one cell to the next.
    pub(super) fn pitch(self) -> Size {
        Size::new(self.width + u16::from(self.ruled), self.height + u16::from(self.ruled))
    }

    /// The rows above the board. Narrow cells have their tens above their units.
    pub(super) fn heading(self, rules: Rules) -> u16 {
        if self.width < 3 && rules.columns() > 9 { 2 } else { 1 }
    }

    pub(super) fn whole(self, rules: Rules) -> Size {
        let (pitch, last_rule) = (self.pitch(), u16::from(self.ruled));
        Size::new(
            MARGIN + pitch.width * u16::from(rules.columns()) - last_rule,
            self.heading(rules) + pitch.height * u16::from(rules.rows()) - last_rule,
        )
    }
}

/// The first row and column in view, kept from frame to frame so that the board moves little.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    row: Option<u8>,
    column: Option<u8>,
}

impl Scroll {
    /// The rows and the columns to draw, moved just enough to show `focus`.
    pub(super) fn follow(
        &mut self,
        focus: Cell,
        rules: Rules,
        scale: Scale,
        room: Size,
    ) -> [Range<u8>; 2] {
        let (pitch, last_rule) = (scale.pitch(), u16::from(scale.ruled));
        let rows = (room.height + last_rule).saturating_sub(scale.heading(rules)) / pitch.height;
        let columns = (room.width + last_rule).saturating_sub(MARGIN) / pitch.width;
        [
            window(&mut self.row, focus.row(), rows, rules.rows()),
            window(&mut self.column, focus.column(), columns, rules.columns()),
        ]
    }
}

fn window(kept: &mut Option<u8>, focus: u8, room: u16, all: u8) -> Range<u8> {
    let shown = room.clamp(1, all.into()) as u8;
    // One line beyond the focus stays in view, where there is room for it.
    let beyond = u8::from(shown > 2);
    let (earliest, latest) =
        ((focus + beyond + 1).saturating_sub(shown), focus.saturating_sub(beyond));
    let centred = focus.saturating_sub(shown / 2);
    let first = kept.unwrap_or(centred).clamp(earliest, latest).min(all - shown);
    *kept = Some(first);
    first..first + shown
}
