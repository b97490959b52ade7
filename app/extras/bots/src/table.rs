//! Rows of text, lined up in columns.

use unicode_width::UnicodeWidthStr;

/// The columns in `to_the_left` hold words. The others hold numbers, and stand to the right.
pub(crate) fn table(rows: &[Vec<String>], to_the_left: &[usize]) -> String {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(widest).collect();
    let pad = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column] - cell.width());
        if to_the_left.contains(&column) { format!("{cell}{gap}") } else { format!("{gap}{cell}") }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(pad).collect::<Vec<_>>().join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}
