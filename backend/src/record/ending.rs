use logic::Mark;

/// Why a game ended with no line and no full board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This side left. Nobody wins.
    Left(Mark),
    /// This side gave the game up, or was disqualified. The other side wins.
    Forfeit(Mark),
    /// This side's move clock ran out. The other side wins.
    Time(Mark),
    /// The game was called off on this side's turn. It counts for and against nobody.
    Stopped(Mark),
}

impl Ending {
    /// The ending that a file gives as `ended` and `by`.
    pub fn from_file(ended: &str, by: Mark) -> Option<Ending> {
        let all =
            [Ending::Left, Ending::Forfeit, Ending::Time, Ending::Stopped].map(|ending| ending(by));
        all.into_iter().find(|ending| ending.in_file().eq_ignore_ascii_case(ended))
    }

    /// The side that it names.
    pub fn by(self) -> Mark {
        match self {
            Ending::Left(mark)
            | Ending::Forfeit(mark)
            | Ending::Time(mark)
            | Ending::Stopped(mark) => mark,
        }
    }

    /// The side that it gives the game to.
    pub fn winner(self) -> Option<Mark> {
        match self {
            Ending::Left(_) | Ending::Stopped(_) => None,
            Ending::Forfeit(mark) | Ending::Time(mark) => Some(mark.opponent()),
        }
    }

    /// Its name in JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Ending::Left(_) => "left",
            Ending::Forfeit(_) => "forfeit",
            Ending::Time(_) => "time",
            Ending::Stopped(_) => "stopped",
        }
    }

    /// Its `ended` value in game.txt and game.xml.
    pub fn in_file(self) -> &'static str {
        match self {
            Ending::Left(_) => "abandoned",
            _ => self.as_str(),
        }
    }

    /// The first version of game.txt and game.xml that can hold it.
    pub fn format(self) -> u64 {
        match self {
            Ending::Left(_) => 1,
            _ => 2,
        }
    }
}
