//! The term's marks as one sheet: a row for each player, and a column for each tournament.

use chrono::TimeDelta;
use middleware::lobby::{Marks, Profile};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::protocol::MarksSheet;
use crate::report::spreadsheet;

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

pub(super) fn csv(sheet: MarksSheet) -> Vec<u8> {
    let cell = |points: Option<u32>| points.map(|points| points.to_string()).unwrap_or_default();
    let rows = sheet
        .rows
        .into_iter()
        .map(|(name, points)| std::iter::once(name).chain(points.into_iter().map(cell)).collect());
    spreadsheet::csv_for_excel(std::iter::once(sheet.headings).chain(rows))
}

/// Names are text cells and points are numbers, so no program has to guess which is which.
pub(super) fn xlsx(sheet: MarksSheet) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let page = workbook.add_worksheet().set_name("Marks")?;
    page.write_row_with_format(0, 0, sheet.headings, &Format::new().set_bold())?;
    for (row, (name, points)) in (1..).zip(sheet.rows) {
        page.write_string(row, 0, name)?;
        page.write_row(row, 1, points)?;
    }
    page.set_freeze_panes(1, 1)?.autofit();
    workbook.save_to_buffer()
}
