//! What an empty cell says.

use logic::{Value, Verdict};

use crate::terminal::widgets::{Note, Theme};
use crate::words;

/// A proof is a word or a capital. An estimate is faint: a number from -99 to 99 with a `?`, or
/// a digit from 0 to 9.
pub(super) fn verdict(verdict: Verdict, theme: Theme) -> Note {
    match verdict {
        Verdict::Proved { value, plies } => {
            // People count the winner's moves, as in "mate in 2".
            let long = plies.map_or(value.to_string(), |n| format!("{value} in {}", n.div_ceil(2)));
            let short = match value {
                Value::Win => 'W',
                Value::Draw => 'D',
                Value::Loss => 'L',
            };
            Note { long, short, style: theme.value(value) }
        }
        Verdict::Estimated(guess) => {
            let short = char::from_digit(((guess + 1.0) * 5.0) as u32, 10).unwrap_or('9');
            Note { long: format!("{}?", words::estimate(guess)), short, style: Theme::QUIET }
        }
    }
}

/// The move that a review would have preferred.
pub(super) fn better(theme: Theme) -> Note {
    Note { long: "better".into(), short: '!', style: theme.good().bold() }
}
