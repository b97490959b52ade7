//! What the class understood, as a sheet with a row for each row of the marks.

use lobby::protocol::{MarksSheet, Misses, PlaySheet};
use lobby::{Chances, Marks, MarksRow, Play};
use sheets::Table;

use super::marks::{marked_name, table};

/// Each column's name for programs, and for people.
const HEADINGS: [(&str, &str); 9] = [
    ("name", "Name"),
    ("games", "Games"),
    ("won", "Won"),
    ("drawn", "Drawn"),
    ("lost", "Lost"),
    ("chances", "Chances to win"),
    ("taken", "Wins taken"),
    ("threats", "Threats to block"),
    ("blocked", "Threats blocked"),
];

pub(super) fn sheet(marks: &Marks) -> MarksSheet {
    let row = |row: &MarksRow| {
        let Play { games, won, drawn, lost, wins, blocks } = row.play;
        let counts = [games, won, drawn, lost, wins.had, wins.met, blocks.had, blocks.met];
        (marked_name(&row.player), counts.map(Some).to_vec())
    };
    MarksSheet {
        headings: HEADINGS.map(|(name, _)| name.to_owned()).to_vec(),
        rows: marks.rows.iter().map(row).collect(),
        missing: marks.missing.clone(),
    }
}

pub(super) fn worksheet(marks: &Marks) -> Table {
    let headings = HEADINGS.map(|(_, plain)| plain.to_owned()).to_vec();
    Table { title: "What the class understood".to_owned(), headings, ..table(sheet(marks)) }
}

pub(super) fn with_misses(marks: &Marks) -> PlaySheet {
    PlaySheet {
        sheet: sheet(marks),
        missed_wins: misses(marks.rows.iter().map(|row| row.play.wins).collect()),
        missed_blocks: misses(marks.rows.iter().map(|row| row.play.blocks).collect()),
    }
}

fn misses(chances: Chances) -> Option<Misses> {
    let (game, at) = chances.last_miss?;
    Some(Misses { times: chances.missed(), out_of: chances.had, game: game.number(), at })
}
