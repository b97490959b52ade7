use backend::{Record, Seat, Step};
use logic::{Cell, Mark, Rules};

use crate::Settings;

/// A game to resume when there is none: against the computer, which has made a mistake. X can force a win.
pub(super) fn sample() -> Record {
    let mut settings = Settings::default();
    settings.sides[Mark::O.index()].seat = Some(Seat::Computer);
    let mut record = Record::new(Rules::CLASSIC, settings.players());
    record.steps = vec![
        Step::new(Mark::X, Cell::new(0, 0), Some(3)),
        Step::new(Mark::O, Cell::new(0, 1), Some(4)),
    ];
    record
}
