//! What comes out of the lobby.

use std::time::Duration;

use backend::{GameId, Name, PlayerId, Token};
use logic::{Budget, Cell, Mark, Rules};

use super::{ChallengeId, ConnectionId, Event, Refusal};
use crate::{ComputerTurn, Session, Status};

/// Something that the caller must do.
#[derive(Debug)]
pub enum Effect {
    /// Send each of these clients a notice.
    Tell(Vec<ConnectionId>, Notice),
    /// Run a search on another thread, and hand back its event.
    Think(Search),
}

/// What a client is told.
#[derive(Clone, Debug)]
pub enum Notice {
    /// The client is now this player.
    SignedIn {
        /// Who.
        player: Profile,
        /// The name that was asked for, if it was taken.
        asked: Option<Name>,
        /// The player's secret.
        token: Token,
        /// The game being played, or else the one whose end was missed.
        game: Option<Box<GameView>>,
    },
    /// The player of each token that was presented.
    Recognized(Vec<Option<Profile>>),
    /// The client is no longer a player.
    SignedOut,
    /// The answer to a ping.
    Pong,
    /// The player has resumed on another connection, so this one should close.
    Replaced,
    /// Others who are online.
    Players(Page),
    /// Part of the scoreboard.
    Scores(Page),
    /// A list that the client asked for may be out of date.
    ListsChanged,
    /// A challenge from or to the player is open.
    Challenged(Box<Challenge>),
    /// A challenge ended with no game, because of this player.
    ChallengeClosed(ChallengeId, Closing, Profile),
    /// A game to play or watch.
    Game(Box<GameView>),
    /// A move was played, after this many earlier ones.
    Moved(GameId, usize, Cell),
    /// This side has lost its link, and has this many seconds to return.
    Away(GameId, Mark, u32),
    /// This side has returned.
    Back(GameId, Mark),
    /// A game has ended.
    GameOver(Box<GameView>),
    /// A request was refused, and changed nothing.
    Denied(Refusal),
}

/// What anyone may know about a player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// In the answer to a `Recognize`, whether the typed name may mean this player.
    pub same_name: bool,
}

/// How a player's games have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub won: u32,
    /// Games drawn.
    pub drawn: u32,
    /// Games lost.
    pub lost: u32,
    /// Games that this player abandoned.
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
    pub(super) fn count(&mut self, game: &Session, mark: Mark) {
        match game.status() {
            Status::Won(winner) if winner == mark => self.won += 1,
            Status::Won(_) => self.lost += 1,
            Status::Draw => self.drawn += 1,
            _ if game.record().abandoned_by == Some(mark) => self.left += 1,
            _ => {}
        }
    }
}

/// Part of a list of players.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
#[non_exhaustive]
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
#[non_exhaustive]
pub struct GameView {
    /// The game's id in the lobby's log.
    pub id: GameId,
    /// The players, the position and the result.
    pub session: Session,
    /// What each side is called now, which the host may have changed since the game began.
    pub names: [Name; 2],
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

/// A computer's move that is waiting to be worked out.
#[derive(Debug)]
pub struct Search {
    pub(super) game: GameId,
    pub(super) turn: ComputerTurn,
    pub(super) time: Duration,
}

impl Search {
    /// Thinks for up to a second.
    pub fn run(self) -> Event {
        Event::Answered(self.game, self.turn.answer(&Budget::time(self.time)))
    }
}
