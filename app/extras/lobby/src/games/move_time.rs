use crate::RequestError;

/// The time that a clock allows for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTime(u16);

impl MoveTime {
    /// The shortest, in seconds.
    pub const MIN: u16 = 5;

    /// The longest.
    pub const MAX: u16 = 600;

    /// Checks that it is within those.
    pub fn from_seconds(seconds: i64) -> Result<MoveTime, RequestError> {
        let fits = |seconds: &u16| (MoveTime::MIN..=MoveTime::MAX).contains(seconds);
        u16::try_from(seconds).ok().filter(fits).map(MoveTime).ok_or(RequestError::BadClock)
    }

    /// In seconds.
    pub fn seconds(self) -> u16 {
        self.0
    }
}
