use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::{Table, Value};

/// A workbook with a worksheet for each table. Its headings and first column stay in view.
pub fn xlsx(tables: &[Table]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for table in tables {
        let sheet = workbook.add_worksheet().set_name(&table.title)?;
        sheet.write_row_with_format(0, 0, &table.headings, &Format::new().set_bold())?;
        for (row, values) in (1..).zip(&table.rows) {
            for (column, value) in (0..).zip(values) {
                match value {
                    Value::Blank => continue,
                    Value::Text(text) => sheet.write_string(row, column, text)?,
                    Value::Number(number) => sheet.write_number(row, column, *number)?,
                };
            }
        }
        sheet.set_freeze_panes(1, 1)?.autofit();
    }
    workbook.save_to_buffer()
}
