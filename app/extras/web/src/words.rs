//! The sentences in the lobby's messages. They are the terminal's too.

use frontend::words;
use lobby::protocol::{Analysis, Game, Review, Slip, Summary, Verdict, Words};
use lobby::{RequestError, ReviewView};
use logic::{Cell, Hint, Mark, Mistake};

pub(crate) struct English;

impl Words for English {
    fn sentence(&self, why: &RequestError) -> String {
        words::sentence(why)
    }

    fn hint(&self, hint: Hint) -> String {
        words::hint(hint)
    }

    fn review(&self, view: &ReviewView) -> Review {
        review(view)
    }
}

fn review(view: &ReviewView) -> Review {
    let mover = Mark::after(view.at);
    let [x, o] = &view.names;
    let names = words::Names::new(x.as_str(), o.as_str());
    let analysis = view.analysis.as_ref().map(|(analysis, hint)| {
        let complete = !words::shows_only_best_moves(view.rules);
        let shown = if complete { analysis.ranking() } else { words::best_moves(analysis) };
        let verdict = |(cell, verdict): (_, logic::Verdict)| Verdict {
            cell: pair(&cell),
            value: verdict.value().map_or("unknown".into(), |value| value.to_string()),
            label: words::rating(verdict),
        };
        Analysis {
            cells: shown.into_iter().map(verdict).collect(),
            complete,
            line: analysis.line.iter().map(pair).collect(),
            message: format!(
                "{} The review would play {mover} at {}, which {}.",
                words::outlook(analysis.verdict, mover, &names),
                hint.cell,
                words::purpose(*hint)
            ),
        }
    });
    let explain = |mistake: Mistake| Slip {
        better: pair(&mistake.better.cell),
        message: words::mistake(mistake, &names),
    };
    let summary = view
        .summary
        .map(|summary| Summary { message: words::summary(summary, &names), at: summary.at() });
    let (done, total) = view.progress;
    Review {
        id: view.id.number(),
        game: view.game.as_deref().map(Game::from),
        at: view.at,
        done,
        total,
        slips: view.slips.clone(),
        analysis,
        slip: view.mistake.filter(|mistake| !mistake.is_doubt()).map(explain),
        doubts: view.doubts.clone(),
        doubt: view.mistake.filter(|mistake| mistake.is_doubt()).map(explain),
        summary,
        ahead: view.ahead,
    }
}

pub(crate) fn pair(cell: &Cell) -> [u8; 2] {
    [cell.row(), cell.column()]
}
