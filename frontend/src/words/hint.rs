//! Words for a hint, and for what a move does on the board.

use logic::{Formation, Hint, Reason, Rules, Value};

/// `Hint: row 1, column 3 blocks a line.` It says if every move loses, or if this is only a guess.
pub fn hint(hint: Hint) -> String {
    let caution = match hint.value {
        Some(Value::Loss) => " But against best play, every move loses.",
        // A block is no guess: any other move loses at once.
        None if hint.reason != Reason::Blocks => " This is only a guess.",
        None | Some(Value::Win | Value::Draw) => "",
    };
    format!("Hint: {} {}.{caution}", hint.cell, purpose(hint))
}

/// Why to play a move, as in `holds the draw: it makes a threat`.
pub fn purpose(hint: Hint) -> String {
    let proved = match hint.reason {
        Reason::WinsNow => return "wins now".into(),
        Reason::Blocks if hint.win == Rules::CLASSIC.win() => return "blocks a line".into(),
        Reason::Blocks => return format!("blocks {}", formation(Formation::Four, hint.win)),
        Reason::TwoThreats => return "makes two threats".into(),
        Reason::ForcesWin(Some(moves)) => format!("wins in {moves} moves"),
        Reason::ForcesWin(None) => "forces a win".into(),
        Reason::HoldsDraw => "holds the draw".into(),
        Reason::Resists | Reason::LooksBest => {
            let quiet = if hint.has_room {
                "has room to grow into a line"
            } else {
                "looks as good as any move"
            };
            return effect(hint).unwrap_or(quiet.into());
        }
    };
    match effect(hint) {
        Some(effect) => format!("{proved}: it {effect}"),
        None => proved,
    }
}

/// What a move does that can be seen on the board, as in `stops an open line of three`.
pub(super) fn effect(hint: Hint) -> Option<String> {
    let makes = hint.makes.map(|made| format!("makes {}", formation(made, hint.win)));
    let stops = hint.stops.map(|stopped| match stopped {
        // The opponent does not have these yet, but could make them on this cell.
        Formation::TwoThreats => "stops two threats from being made there".into(),
        _ => format!("stops {}", formation(stopped, hint.win)),
    });
    match (makes, stops) {
        (Some(makes), Some(stops)) => Some(format!("{makes} and {stops}")),
        (makes, stops) => makes.or(stops),
    }
}

/// `an open line of three`, or under other rules `an open line of two`.
fn formation(formation: Formation, win: u8) -> String {
    const NUMBERS: [&str; 8] = ["none", "one", "two", "three", "four", "five", "six", "seven"];
    let Some(missing) = formation.missing() else { return "two threats at once".into() };
    if (formation, win) == (Formation::Four, Rules::CLASSIC.win()) {
        return "a threat".into();
    }
    let marks = win.saturating_sub(missing);
    let length = NUMBERS.get(usize::from(marks)).map_or(marks.to_string(), |&word| word.into());
    format!("{} line of {length}", if formation.is_open() { "an open" } else { "a" })
}
