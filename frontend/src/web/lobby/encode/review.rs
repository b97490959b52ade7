//! One position of a review, in words.

use logic::Mark;
use middleware::lobby::ReviewView;

use super::game::{game, pair};
use crate::protocol::{Analysis, Review, Slip, Verdict};
use crate::words;

pub(super) fn review(view: &ReviewView) -> Review {
    let mover = Mark::after(view.at);
    let analysis = view.analysis.as_ref().map(|(analysis, hint)| {
        let complete = !words::shows_only_best_moves(view.rules);
        let shown = if complete { analysis.ranking() } else { words::best_moves(analysis) };
        let verdict = |(cell, verdict): (_, logic::Verdict)| Verdict {
            cell: pair(&cell),
            value: verdict.value().map_or("unknown".into(), |value| value.to_string()),
            label: words::verdict(verdict),
        };
        Analysis {
            cells: shown.into_iter().map(verdict).collect(),
            complete,
            line: analysis.line.iter().map(pair).collect(),
            message: format!("Best for {mover} is {}, which {}.", hint.cell, words::purpose(*hint)),
        }
    });
    let slip = view.slip.map(|(played, slip, hint)| Slip {
        better: pair(&slip.better),
        message: format!(
            "{} {} at {played}. Better was {}, which {}.",
            mover.opponent(),
            words::slip(slip),
            slip.better,
            words::purpose(hint)
        ),
    });
    let (done, total) = view.progress;
    Review {
        id: view.id.number(),
        game: view.game.as_deref().map(game),
        at: view.at,
        done,
        total,
        slips: view.slips.clone(),
        analysis,
        slip,
    }
}
