//! The cells of a text that a person has pasted, or that some program has saved as CSV.

/// The rows of a text, each as its cells with single spaces. Blank rows are left out.
///
/// The separator is the tab, semicolon or comma that splits the most rows. A list of `Lee, Ann`
/// lines is one column.
pub fn split(text: &str) -> Vec<Vec<String>> {
    let text = text.trim_start_matches('\u{feff}');
    // Excel names the separator on a first line of its own.
    let rows = match text.strip_prefix("sep=").map(str::as_bytes) {
        Some(&[separator, b'\r' | b'\n', ..]) => read(&text["sep=;".len()..], separator),
        _ => {
            let readings = [b',', b';', b'\t'].map(|separator| (separator, read(text, separator)));
            // Of equals, the last is taken.
            let best = readings.into_iter().max_by_key(|(separator, rows)| fit(*separator, rows));
            best.map(|(_, rows)| rows).unwrap_or_default()
        }
    };
    let tidy = |cell: &String| Vec::from_iter(cell.split_whitespace()).join(" ");
    rows.iter().map(|row| row.iter().map(tidy).collect()).collect()
}

fn read(text: &str, separator: u8) -> Vec<Vec<String>> {
    // To the library, a quote after a space is no quote.
    let mark = char::from(separator);
    let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
    // A quote that is never closed would swallow every line after it.
    let is_unclosed = text.matches('"').count() % 2 == 1;
    let mut rows = Vec::new();
    for part in text.split(|c| is_unclosed && matches!(c, '\r' | '\n')) {
        let mut format = csv::ReaderBuilder::new();
        format.has_headers(false).flexible(true).delimiter(separator);
        let records = format.from_reader(part.as_bytes()).into_records();
        // Rows may differ in length and the text is UTF-8, so nothing can fail.
        rows.extend(
            records.flatten().map(|record| Vec::from_iter(record.iter().map(String::from))),
        );
    }
    rows.retain(|row| filled(row) > 0);
    rows
}

/// How many rows a separator splits into several cells that hold something, and how many at all.
/// A comma or a semicolon that is in under half of the rows is part of their text.
fn fit(separator: u8, rows: &[Vec<String>]) -> (usize, usize) {
    let is_split = |row: &&Vec<String>| row.len() > 1 && !(separator == b',' && is_one_name(row));
    let split = Vec::from_iter(rows.iter().filter(is_split));
    if separator != b'\t' && split.len() * 2 < rows.len() {
        return (0, 0);
    }
    (split.iter().filter(|row| filled(row) > 1).count(), split.len())
}

fn filled(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.trim().is_empty()).count()
}

/// Whether the row was `Lee, Ann`, and not `501, Ann` or `Ann, 7B`.
fn is_one_name(row: &[String]) -> bool {
    let [surname, given] = row else { return false };
    given.starts_with(char::is_whitespace)
        && [surname, given]
            .iter()
            .all(|part| part.contains(char::is_alphabetic) && !part.contains('@'))
        && !given.contains(char::is_numeric)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_found_however_they_are_separated() {
        for (text, cells) in [
            (" \n\t\n", ""),
            (" Ann \r\n\r\nLee,\u{a0} Jo\r007", "Ann / Lee, Jo / 007"),
            ("Lee, Ann\nKhan, Bo\t\nCher", "Lee, Ann / Khan, Bo| / Cher"),
            ("1. Lee, Ann\n2. Khan, Bo", "1. Lee, Ann / 2. Khan, Bo"),
            ("Ann\nBo\nWu,Cy", "Ann / Bo / Wu,Cy"),
            ("\u{feff}First,Last\r\nAnn,Lee\t\r\n,\r\n", "First|Last / Ann|Lee"),
            ("Ann Lee, a@example.org\nBo Khan, 7B", "Ann Lee|a@example.org / Bo Khan|7B"),
            ("501, \"Lee, Ann\"", "501|Lee, Ann"),
            ("Lee, Ann;9,5\nKhan, Bo;7", "Lee, Ann|9,5 / Khan, Bo|7"),
            ("Lee, Ann\t501", "Lee, Ann|501"),
            ("sep=|\nAnn|Lee,Wu", "Ann|Lee,Wu"),
            ("\"Ann\nLee\"\n\"Jo \"\"JJ\"\" Li\"", "Ann Lee / Jo \"JJ\" Li"),
            ("\"Ann\nBo\nCy", "Ann / Bo / Cy"),
        ] {
            let rows = Vec::from_iter(split(text).iter().map(|row| row.join("|")));
            assert_eq!(rows.join(" / "), cells, "{text:?}");
        }
    }
}
