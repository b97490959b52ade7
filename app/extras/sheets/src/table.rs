/// Rows of values under a row of headings.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The worksheet's name in a workbook.
    pub title: String,
    /// What each column holds.
    pub headings: Vec<String>,
    /// The values, from the top.
    pub rows: Vec<Vec<Value>>,
}

impl Table {
    /// A table with no rows yet.
    pub fn new(title: &str, headings: impl IntoIterator<Item = impl Into<String>>) -> Table {
        let headings = headings.into_iter().map(Into::into).collect();
        Table { title: title.to_owned(), headings, rows: Vec::new() }
    }
}

/// What one cell holds. It has a type, so that no program has to guess whether `007` is a number.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Nothing, which is not a zero.
    Blank,
    /// Text, whatever it looks like.
    Text(String),
    /// A number.
    Number(f64),
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.to_owned())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Value {
        Value::Number(number)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Value {
        Value::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Value {
        Value::Number(count as f64)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Blank, Into::into)
    }
}
