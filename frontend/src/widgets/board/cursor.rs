use logic::{Cell, Rules};
use ratatui::crossterm::event::KeyCode;

/// Where the cursor is after this key, or `None` if it is not a key that moves it.
pub(crate) fn step_cursor(cursor: Cell, key: KeyCode, rules: Rules) -> Option<Cell> {
    let (row, column) = (cursor.row(), cursor.column());
    let (row, column) = match key {
        KeyCode::Up | KeyCode::Char('k') => (row.saturating_sub(1), column),
        KeyCode::Down | KeyCode::Char('j') => (row + 1, column),
        KeyCode::Left | KeyCode::Char('h') => (row, column.saturating_sub(1)),
        KeyCode::Right | KeyCode::Char('l') => (row, column + 1),
        KeyCode::PageUp => (0, column),
        KeyCode::PageDown => (u8::MAX, column),
        KeyCode::Home => (row, 0),
        KeyCode::End => (row, u8::MAX),
        _ => return None,
    };
    Some(Cell::new(row.min(rules.rows() - 1), column.min(rules.columns() - 1)))
}

/// Whether each cell has a digit of its own, which only 3x3 allows.
pub fn has_digit_keys(rules: Rules) -> bool {
    rules.size() == Rules::CLASSIC.size()
}

/// The cell of a key from `1` to `9`, row by row.
pub(crate) fn digit_cell(digit: char) -> Option<Cell> {
    Rules::CLASSIC.cells().nth(digit.to_digit(10)?.checked_sub(1)? as usize)
}
