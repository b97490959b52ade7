//! CSV that a spreadsheet shows as it was meant.

use crate::{Table, Value};

/// Without it, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The table as CSV, with no cell that could be taken for a formula.
pub fn csv(table: &Table) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().flexible(true).from_writer(Vec::from(BYTE_ORDER_MARK));
    let headings = table.headings.iter().map(|heading| as_text(heading));
    writer.write_record(headings).expect("writing to memory cannot fail");
    for row in &table.rows {
        writer.write_record(row.iter().map(field)).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

fn field(value: &Value) -> String {
    match value {
        Value::Blank => String::new(),
        Value::Text(text) => as_text(text),
        Value::Number(number) => number.to_string(),
    }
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
    use crate::{Table, Value};

    #[test]
    fn no_cell_is_a_formula() {
        let mut table = Table::new("", ["+x"]);
        table
            .rows
            .push(["=1+1", " @A1", "a;-2", "Zoë-Ann", "Lee, Jo", "3.5"].map(Value::from).into());
        assert_eq!(
            super::csv(&table),
            "\u{feff}'+x\n'=1+1,' @A1,a;'-2,Zoë-Ann,\"Lee, Jo\",3.5\n".as_bytes()
        );
    }
}
