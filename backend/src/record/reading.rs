use logic::Rules;

/// How to read a game whose file does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The board and the line to make.
    pub rules: Rules,
    /// Whether its cells count from 1.
    pub from_one: bool,
}

impl Reading {
    /// The format's own assumptions: 3x3, counted from 0.
    pub const USUAL: Reading = Reading::new(Rules::CLASSIC, false);

    /// A reading with other assumptions.
    pub const fn new(rules: Rules, from_one: bool) -> Reading {
        Reading { rules, from_one }
    }
}
