//! The names of unfinished lines, which hints use.

/// Marks on their way to a line. The names are those of five in a row; [`Formation::missing`] gives
/// their length under other rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formation {
    /// It has room to become an open three.
    OpenTwo,
    /// It can become a four, but no open one.
    Three,
    /// It becomes an open four unless it is stopped.
    OpenThree,
    /// It wins on one cell.
    Four,
    /// It wins on either of two cells.
    OpenFour,
    /// Two open threes or fours at once, on different lines.
    TwoThreats,
}

impl Formation {
    /// How many marks it lacks; `None` if it is more than one line.
    pub fn missing(self) -> Option<u8> {
        match self {
            Formation::OpenTwo => Some(3),
            Formation::Three | Formation::OpenThree => Some(2),
            Formation::Four | Formation::OpenFour => Some(1),
            Formation::TwoThreats => None,
        }
    }

    /// Whether it has room at both ends.
    pub fn is_open(self) -> bool {
        matches!(self, Formation::OpenTwo | Formation::OpenThree | Formation::OpenFour)
    }
}
