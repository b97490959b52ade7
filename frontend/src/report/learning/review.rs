//! `review`, for people and as JSON.

use std::io::{self, Write};

use logic::{Game, Judgement, Mark, Mistake, Summary};
use middleware::SavedGame;
use serde::Serialize;

use super::analysis::{board, heading};
use super::analysis_json::{pair, value, write};
use crate::words::{self, Names};

#[derive(Serialize)]
struct ReviewJson {
    id: Option<String>,
    summary: Option<String>,
    turning_point: Option<usize>,
    slips: Vec<MistakeJson>,
    doubts: Vec<MistakeJson>,
}

#[derive(Serialize)]
struct MistakeJson {
    #[serde(rename = "move")]
    number: usize,
    mark: &'static str,
    played: [u8; 2],
    better: [u8; 2],
    had: String,
    left: String,
    message: String,
}

/// Writes what decided a game, the board at that move, and the other mistakes.
pub fn review(saved: &SavedGame, judgement: &Judgement, mut out: impl Write) -> io::Result<()> {
    let (game, record) = (saved.game(), saved.record());
    let names = Names::in_record(record);
    let id = record.id.map(|id| format!("{id}: ")).unwrap_or_default();
    let [x, o] =
        Mark::BOTH.map(|mark| words::with_mark(record.player(mark).shown_name(mark), mark));
    writeln!(out, "{id}{x} against {o}, {}. {}", words::status(saved), heading(game))?;

    if let Some(summary) = judgement.summary {
        writeln!(out, "\n{}", words::summary(summary, &names))?;
    }
    let main = judgement.summary.and_then(Summary::mistake);
    if let Some(mistake) = main {
        writeln!(out)?;
        position_before(game, mistake, &mut out)?;
    }
    let mut others = judgement.mistakes().iter().filter(|&&other| Some(other) != main).peekable();
    if others.peek().is_some() {
        writeln!(out, "\nOther moves to look at:")?;
    }
    for &mistake in others {
        writeln!(out, "- {}", words::mistake(mistake, &names))?;
    }
    Ok(())
}

/// Writes a review as one line of JSON.
pub fn review_as_json(saved: &SavedGame, judgement: &Judgement, out: impl Write) -> io::Result<()> {
    let names = Names::in_record(saved.record());
    let listed = |numbers: &[usize]| {
        let mistakes = numbers.iter().filter_map(|&number| judgement.mistake(number));
        mistakes.map(|mistake| mistake_json(mistake, &names)).collect()
    };
    let json = ReviewJson {
        id: saved.record().id.map(|id| id.to_string()),
        summary: judgement.summary.map(|summary| words::summary(summary, &names)),
        turning_point: judgement.summary.and_then(Summary::mistake).map(|mistake| mistake.number),
        slips: listed(&judgement.slips),
        doubts: listed(&judgement.doubts),
    };
    write(&json, out)
}

/// `Reviewing the game: 40% done.`
pub fn review_progress(judgement: &Judgement) -> String {
    format!("Reviewing the game: {}.", words::progress(judgement))
}

fn position_before(game: &Game, mistake: Mistake, mut out: impl Write) -> io::Result<()> {
    let Mistake { number, played, better, .. } = mistake;
    let note = |cell| match cell {
        _ if cell == played => Some("?".into()),
        _ if cell == better.cell => Some("!".into()),
        _ => None,
    };
    board(&game.rewound(number - 1), 3, note, &mut out)?;
    writeln!(out, "? is move {number}, by {}: {played}.", mistake.mover())?;
    writeln!(out, "! is the move to try instead: {}.", better.cell)
}

fn mistake_json(mistake: Mistake, names: &Names) -> MistakeJson {
    MistakeJson {
        number: mistake.number,
        mark: mistake.mover().as_str(),
        played: pair(mistake.played),
        better: pair(mistake.better.cell),
        had: value(mistake.had),
        left: value(mistake.left),
        message: words::mistake(mistake, names),
    }
}
