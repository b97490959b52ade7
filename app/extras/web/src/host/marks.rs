//! The term's marks as one sheet: a row for each player, and a column for each tournament.

use chrono::TimeDelta;
use lobby::protocol::MarksSheet;
use lobby::{Marks, MarksColumn, Profile};
use sheets::{Table, Value};

/// The dates are those of a clock that is so many minutes ahead of UTC.
pub(super) fn sheet(marks: Marks, utc_offset_minutes: Option<i16>) -> MarksSheet {
    let offset = TimeDelta::minutes(utc_offset_minutes.unwrap_or(0).into());
    let mut headings = vec!["name".to_owned()];
    for MarksColumn { tournament, date, is_whole } in marks.columns {
        let remark = if is_whole { "" } else { " (games missing)" };
        headings.push(format!("{} #{tournament}{remark}", (date + offset).date_naive()));
    }
    headings.push("total".to_owned());
    let mut rows = Vec::new();
    for mut row in marks.rows {
        // A pupil with no game that counts has no total either, since 0 would be a mark.
        let total = row.points.iter().flatten().copied().reduce(|sum, points| sum + points);
        row.points.push(total);
        rows.push((marked_name(&row.player), row.points));
    }
    MarksSheet { headings, rows, missing: marks.missing }
}

pub(super) fn marked_name(player: &Profile) -> String {
    if player.from_log {
        format!("{} (not in players.sqlite)", player.name)
    } else if player.removed {
        format!("{} (removed)", player.name)
    } else if player.listed {
        player.name.to_string()
    } else {
        format!("{} (not listed)", player.name)
    }
}

pub(super) fn table(sheet: MarksSheet) -> Table {
    let mut table = Table::new("Marks", sheet.headings);
    for (name, points) in sheet.rows {
        table.rows.push(
            std::iter::once(name.into()).chain(points.into_iter().map(Value::from)).collect(),
        );
    }
    with_notes(table, sheet.missing)
}

/// Each note gets a row of its own, below the rest.
pub(super) fn with_notes(mut table: Table, notes: Vec<String>) -> Table {
    for note in notes {
        let mut row = vec![Value::from(note)];
        row.resize(table.headings.len(), Value::Blank);
        table.rows.push(row);
    }
    table
}
