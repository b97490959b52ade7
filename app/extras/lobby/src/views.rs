//! Players, challenges, games and reviews, as clients are told of them.

use std::time::Duration;

use backend::{GameId, Name, PlayerId};
use logic::{Analysis, Hint, Mark, Mistake, Rules, Summary};

use super::ChallengeId;
use middleware::{Session, Status};

/// What anyone may know about a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The player's id.
    pub id: PlayerId,
    /// The player's name.
    pub name: Name,
    /// The player's results against people.
    pub tally: Tally,
    /// The place on the scoreboard, from 1. Equal points share one.
    pub rank: usize,
    /// Whether the player is connected.
    pub online: bool,
    /// The game that the player is in.
    pub game: Option<GameId>,
    /// Whether the player has a personal code.
    pub has_code: bool,
    /// Whether the host has removed the player.
    pub removed: bool,
    /// Whether the player is on the class list.
    pub listed: bool,
    /// In the answer to a `Recognize`, whether the typed name may mean this player.
    pub same_name: bool,
}

/// How a player's games have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won.
    pub won: u32,
    /// Games drawn.
    pub drawn: u32,
    /// Games lost: on the board, on time, or by leaving a game of a tournament.
    pub lost: u32,
    /// Games outside a tournament that this player left, and so nobody won.
    pub left: u32,
}

impl Tally {
    /// A win is 1 point; anything else, 0.
    pub fn points(self) -> u32 {
        self.won
    }

    /// All the games counted here.
    pub fn played(self) -> u32 {
        self.won + self.drawn + self.lost + self.left
    }

    /// Adds a finished game, for the side that had `mark`.
    pub(crate) fn count(&mut self, game: &Session, mark: Mark) {
        match game.status() {
            Status::Won(winner) if winner == mark => self.won += 1,
            Status::Won(_) => self.lost += 1,
            Status::Draw => self.drawn += 1,
            Status::Left(leaver) if leaver == mark => self.left += 1,
            Status::Left(_) | Status::Stopped | Status::Unfinished | Status::Invalid => {}
        }
    }
}

/// Which part of a list is wanted.
#[derive(Clone, Debug)]
pub struct Query {
    /// Part of a name, in any letter case; empty for everyone.
    pub search: String,
    /// How many matches to skip.
    pub offset: usize,
    /// How many to return.
    pub limit: usize,
}

/// Part of a list of players.
#[derive(Clone, Debug)]
pub struct Page {
    /// The search that it answers.
    pub search: String,
    /// How many matches come before it.
    pub offset: usize,
    /// How many match in all.
    pub total: usize,
    /// The players on this page.
    pub players: Vec<Profile>,
    /// On the scoreboard, the player who asked.
    pub you: Option<Profile>,
}

/// An offer of a game.
#[derive(Clone, Debug)]
pub struct Challenge {
    /// What an answer must quote.
    pub id: ChallengeId,
    /// Who asks.
    pub from: Profile,
    /// Who is asked.
    pub to: Profile,
    /// The board and the line to make.
    pub rules: Rules,
    /// Whether it repeats their last game.
    pub rematch: bool,
    /// Who will be X.
    pub x: PlayerId,
    /// The time for each move, if there is a clock.
    pub move_seconds: Option<u16>,
    /// How long it stays open.
    pub seconds: u32,
}

/// Why a challenge ended with no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    /// The answer was no.
    Rejected,
    /// Its sender took it back.
    Withdrawn,
    /// One of the two is playing.
    Busy,
    /// One of the two has left the lobby.
    Offline,
    /// No answer came in time.
    Expired,
}

/// A game, and what the lobby knows of its sides, X first.
#[derive(Clone, Debug)]
pub struct GameView {
    /// The game's id in the lobby's log.
    pub id: GameId,
    /// The players, the position and the result.
    pub session: Session,
    /// What each side is called now, which the host may have changed since the game began.
    pub names: [Name; 2],
    /// Whether the host has removed each side.
    pub removed: [bool; 2],
    /// How long the side to move has, while its clock runs.
    pub time_left: Option<Duration>,
    /// Each side's points.
    pub points: [u32; 2],
    /// The points that this game has given each side. `None` against the computer, where there
    /// are none to win.
    pub earned: Option<[u32; 2]>,
    /// The seconds left to a side that has lost its link.
    pub away: [Option<u32>; 2],
}

/// Part of a list of games. Finished ones come the latest first.
#[derive(Clone, Debug)]
pub struct GameList {
    /// How many come before it.
    pub offset: usize,
    /// How many there are in all.
    pub total: usize,
    /// The games.
    pub games: Vec<GameView>,
}

/// What is known so far about a game under review.
#[derive(Clone, Debug)]
pub struct ReviewView {
    /// Which game.
    pub id: GameId,
    /// The game itself, when its review opens.
    pub game: Option<Box<GameView>>,
    /// Its board and line.
    pub rules: Rules,
    /// How many of its moves are played in the position in view.
    pub at: usize,
    /// How far the review is, out of how much. The two are equal only when it is final.
    pub progress: (usize, usize),
    /// The numbers, from 1, of the moves that changed the result.
    pub slips: Vec<usize>,
    /// The position in view: its analysis, and what its best move does.
    pub analysis: Option<(Analysis, Hint)>,
    /// What each side is called now.
    pub names: [Name; 2],
    /// The numbers of the moves that look like mistakes, with no proof.
    pub doubts: Vec<usize>,
    /// The move that led to the position in view, if it is a slip or a doubt.
    pub mistake: Option<Mistake>,
    /// What decided the game, once the review is final.
    pub summary: Option<Summary>,
    /// How many reviews must finish before this one goes on.
    pub ahead: usize,
}
