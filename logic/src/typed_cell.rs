//! Reads cells as people type them: a row and then a column, counted from 1.

use crate::Cell;

/// A row and a column as they were typed. They may be far off the board, and are kept so that an
/// error can quote them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedCell {
    /// The row, from 1.
    pub row: i64,
    /// The column, from 1.
    pub column: i64,
}

impl TypedCell {
    /// The cell; `None` if no board could have it.
    pub fn cell(self) -> Option<Cell> {
        Cell::from_one(self.row, self.column)
    }
}

/// Why a text is not a list of cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseCellError {
    /// This word is not a whole number.
    #[error("{0:?} is not a row or a column")]
    NotANumber(String),
    /// The count of numbers is odd.
    #[error("the last move has a row but no column")]
    NoColumn,
}

/// Pairs words into cells. It takes a word at a time, for input that arrives that way.
#[derive(Clone, Debug, Default)]
pub struct CellParser {
    row: Option<i64>,
}

impl CellParser {
    /// Takes the next word, and returns the cell if that was its column. A word that is not a
    /// number changes nothing.
    pub fn push(&mut self, word: &str) -> Result<Option<TypedCell>, ParseCellError> {
        let number = word.parse().map_err(|_| ParseCellError::NotANumber(word.to_owned()))?;
        if let Some(row) = self.row.take() {
            return Ok(Some(TypedCell { row, column: number }));
        }
        self.row = Some(number);
        Ok(None)
    }
}

/// Reads a list such as `2 2  1,3; 3 1`. White space, commas and semicolons all separate numbers.
pub fn parse_cells(text: &str) -> Result<Vec<TypedCell>, ParseCellError> {
    let mut parser = CellParser::default();
    let mut cells = Vec::new();
    let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    for word in words.filter(|word| !word.is_empty()) {
        if let Some(cell) = parser.push(word)? {
            cells.push(cell);
        }
    }
    if parser.row.is_some() { Err(ParseCellError::NoColumn) } else { Ok(cells) }
}

/// Reads exactly one cell, such as `2 3` or `2,3`; `None` for anything else.
pub fn parse_cell(text: &str) -> Option<Cell> {
    match parse_cells(text).ok()?[..] {
        [typed] => typed.cell(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_names_the_same_cell() {
        for text in ["2 3", "2,3", " 2 ,\t3 ", "2;3;", "+2 003", "2\u{a0}3", "2\r\n3"] {
            assert_eq!(parse_cell(text), Some(Cell::new(1, 2)), "{text:?}");
        }
        for text in ["", "2", "2 3 1", "2 3 1 1", "0 1", "1 -1", "1 256", "2.0 3", "b 3"] {
            assert_eq!(parse_cell(text), None, "{text:?}");
        }
    }

    #[test]
    fn a_list_keeps_numbers_that_no_board_has_and_says_what_is_wrong() {
        let cells = [TypedCell { row: 0, column: -4 }, TypedCell { row: 999, column: 1 }];
        assert_eq!(parse_cells("0 -4, 999 1"), Ok(cells.into()));
        assert_eq!(parse_cells("1 1 2"), Err(ParseCellError::NoColumn));
        assert_eq!(parse_cells("1 two"), Err(ParseCellError::NotANumber("two".into())));
    }

    #[test]
    fn a_bad_word_does_not_lose_the_row() {
        let mut parser = CellParser::default();
        assert_eq!(parser.push("2"), Ok(None));
        assert!(parser.push("oops").is_err());
        assert_eq!(parser.push("3"), Ok(Some(TypedCell { row: 2, column: 3 })));
        assert_eq!(parser.push("1"), Ok(None));
    }
}
