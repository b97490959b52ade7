//! CSV that a spreadsheet shows as it was meant.

/// The rows as CSV, with no cell that could be taken for a formula.
pub(crate) fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer
            .write_record(row.iter().map(|cell| as_text(cell)))
            .expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// The same after a byte order mark, without which Excel does not read a file as UTF-8.
pub(crate) fn csv_for_excel(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    ["\u{feff}".into(), csv(rows)].concat()
}

/// An apostrophe marks what follows as text. In many countries a spreadsheet splits at `;` and
/// not at `,`, so what follows one of those is marked too.
fn as_text(cell: &str) -> String {
    let mark = |part: &str| {
        let first = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"').chars().next();
        let is_formula = first.is_some_and(|c| "=+-@＝＋－＠".contains(c));
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    cell.split_inclusive([';', '\t', '\r', '\n']).map(mark).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_is_a_formula() {
        let row = ["=1+1", " @A1", "a;-2", "Zoë-Ann", "Lee, Jo", "3.5"].map(String::from);
        assert_eq!(
            super::csv([row.into()]),
            "'=1+1,' @A1,a;'-2,Zoë-Ann,\"Lee, Jo\",3.5\n".as_bytes()
        );
    }
}
