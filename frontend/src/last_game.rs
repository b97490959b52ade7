//! What the form and the numbered menu offer for a new game: the choices of the last one.

use std::path::Path;

use logic::{Level, Mark, Rules};
use middleware::{LOG_FILE, Name, Player, Reading, Record, SavedFile, Seat};

use crate::presets;

/// The board, the names and the levels of the game that was played last.
#[derive(Clone, Debug)]
pub(crate) struct LastGame {
    pub(crate) rules: Rules,
    /// The names that people gave. Against the computer, the person's comes first.
    pub(crate) names: [Option<Name>; 2],
    /// The level that a person played against.
    pub(crate) opponent: Level,
    /// The levels of two computers that played each other.
    pub(crate) computers: [Level; 2],
}

/// With no last game, the board is 3x3 and the computer plays its best.
impl Default for LastGame {
    fn default() -> LastGame {
        LastGame {
            rules: Rules::CLASSIC,
            names: [None, None],
            opponent: Level::Best,
            computers: [Level::Best; 2],
        }
    }
}

impl LastGame {
    /// The last game in this folder's log. A log that cannot be read gives the defaults: its
    /// problem is told when a game is resumed or saved.
    pub(crate) fn in_log(folder: &Path) -> LastGame {
        let Ok(log) = SavedFile::open(&folder.join(LOG_FILE), Reading::USUAL) else {
            return LastGame::default();
        };
        match log.latest_first().first().map(|&id| log.game(id)) {
            Some(Ok(game)) => LastGame::of(game.record()),
            Some(Err(_)) | None => LastGame::default(),
        }
    }

    pub(crate) fn of(record: &Record) -> LastGame {
        let [x_name, o_name] = Mark::BOTH.map(|mark| given_name(record.player(mark), mark));
        let usual = LastGame { rules: record.rules, ..LastGame::default() };
        match Mark::BOTH.map(|mark| record.player(mark).plays_at()) {
            [None, None] => LastGame { names: [x_name, o_name], ..usual },
            [None, Some(opponent)] => LastGame { names: [x_name, None], opponent, ..usual },
            [Some(opponent), None] => LastGame { names: [o_name, None], opponent, ..usual },
            [Some(x), Some(o)] => LastGame { computers: [x, o], ..usual },
        }
    }

    /// The preset boards, and then this game's if it is none of them.
    pub(crate) fn boards(&self) -> Vec<Rules> {
        let mut boards = presets::boards().to_vec();
        if !boards.contains(&self.rules) {
            boards.push(self.rules);
        }
        boards
    }

    /// The name to offer the first or the second person, who is to play `mark`.
    pub(crate) fn name(&self, person: usize, mark: Mark) -> String {
        let player = Player { name: self.names[person].clone(), ..Player::default() };
        player.shown_name(mark).to_owned()
    }
}

/// A person's own name. `Player X` is none, since it goes with the mark.
fn given_name(player: &Player, mark: Mark) -> Option<Name> {
    let is_given = player.shown_name(mark) != Player::default().shown_name(mark);
    player.name.clone().filter(|_| is_given && player.seat == Seat::Human)
}
