//! A board as lines of plain text.

use logic::{Cell, Game, Mark};

/// The line controller's exact layout: `" X |   | O"`, with hyphens between the rows.
pub(crate) fn bare(game: &Game) -> String {
    lines(game, |_| String::new())
}

/// The same board under its column numbers, with each row's number in front.
pub(crate) fn numbered(game: &Game) -> String {
    let columns: String =
        (1..=game.rules().columns()).map(|column| format!("{column:>2}  ")).collect();
    let margin = |row: Option<u8>| row.map_or("   ".into(), |row| format!("{:>2} ", row + 1));
    format!("   {}\n{}", columns.trim_end(), lines(game, margin))
}

/// `margin` is given each row, or `None` for a line between rows.
fn lines(game: &Game, margin: impl Fn(Option<u8>) -> String) -> String {
    let rules = game.rules();
    let between =
        format!("\n{}{}\n", margin(None), "-".repeat(4 * usize::from(rules.columns()) - 1));
    let rows = (0..rules.rows()).map(|row| {
        let mark = |column| game.mark_at(Cell::new(row, column)).map_or(" ", Mark::as_str);
        let marks: Vec<&str> = (0..rules.columns()).map(mark).collect();
        format!("{} {}", margin(Some(row)), marks.join(" | "))
    });
    rows.collect::<Vec<_>>().join(&between)
}
