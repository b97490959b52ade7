//! The term's marks as one sheet: a row for each player, and a column for each tournament.

use chrono::TimeDelta;
use lobby::protocol::MarksSheet;
use lobby::{Marks, Profile};
use sheets::{Table, Value};

/// The dates are those of a clock that is `utc_offset` ahead of UTC.
pub(super) fn sheet(marks: Marks, utc_offset: TimeDelta) -> MarksSheet {
    let mut headings = vec!["name".to_owned()];
    for (id, ended) in marks.tournaments {
        headings.push(format!("{} #{id}", (ended + utc_offset).date_naive()));
    }
    headings.push("total".to_owned());
    let mut rows = Vec::new();
    for mut row in marks.rows {
        row.points.push(Some(row.points.iter().flatten().sum()));
        rows.push((marked_name(&row.player), row.points));
    }
    MarksSheet { headings, rows }
}

fn marked_name(player: &Profile) -> String {
    if player.removed {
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
    table
}
