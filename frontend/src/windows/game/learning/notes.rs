//! What an empty cell says.

use logic::{Analysis, Cell, Rules, Value, Verdict};
use ratatui::style::Style;

use crate::widgets::{Note, Theme};
use crate::words;

/// The notes of an analysis: every verdict, or on a large board the places of the best few moves.
pub(super) fn of_analysis(analysis: &Analysis, rules: Rules, theme: Theme) -> Vec<(Cell, Note)> {
    if !words::shows_only_best_moves(rules) {
        return analysis.cells.iter().map(|&(cell, found)| (cell, verdict(found, theme))).collect();
    }
    let best = words::best_moves(analysis).into_iter().zip('1'..);
    best.map(|((cell, found), place)| {
        (cell, Note { long: place.into(), short: place, style: style(found, theme).bold() })
    })
    .collect()
}

pub(super) fn style(verdict: Verdict, theme: Theme) -> Style {
    verdict.value().map_or(Style::new(), |value| theme.value(value))
}

/// A proof is a word or a capital. An estimate is faint: a word with a `?`, or a sign.
fn verdict(verdict: Verdict, theme: Theme) -> Note {
    let long = words::rating(verdict);
    match verdict {
        Verdict::Proved { value, .. } => {
            let short = match value {
                Value::Win => 'W',
                Value::Draw => 'D',
                Value::Loss => 'L',
            };
            Note { long, short, style: theme.value(value) }
        }
        Verdict::Estimated(guess) => {
            let short = match guess {
                words::LEAD.. => '+',
                _ if guess > -words::LEAD => '=',
                _ => '-',
            };
            Note { long, short, style: Theme::QUIET }
        }
    }
}

/// The move that a review would have preferred.
pub(super) fn better(theme: Theme) -> Note {
    Note { long: "better".into(), short: '!', style: theme.good().bold() }
}
