#![doc = include_str!("../README.md")]

mod as_csv;
mod as_xlsx;
mod split;
mod table;

pub use as_csv::csv;
pub use as_xlsx::xlsx;
pub use rust_xlsxwriter::XlsxError;
pub use split::split;
pub use table::{Table, Value};
