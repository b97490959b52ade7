//! What comes out of the lobby.

use std::time::Duration;

use backend::{GameId, Name, PlayerId};
use logic::{Cell, Hint, Mark};

use crate::{
    Challenge, ChallengeId, Closing, Code, ConnectionId, GameList, GameView, Page, Profile,
    RequestError, ReviewView, Room, Search, Token, TournamentView,
};

/// Something that the caller must do.
#[derive(Debug)]
pub enum Output {
    /// Send each of these clients the news.
    Tell(Vec<ConnectionId>, News),
    /// Ask each of these clients for an [`Input::Pong`](crate::Input::Pong) with this number.
    Ping(Vec<ConnectionId>, u64),
    /// Close this connection, which has not answered.
    Close(ConnectionId),
    /// Run a search on another thread, and hand back its answer.
    Search(Search),
}

/// What a client is told.
#[derive(Clone, Debug)]
pub enum News {
    /// A request was refused, and changed nothing.
    Refused(RequestError),
    /// The code that was asked for is now the player's.
    Code(Code),
    /// The host has given the player this name.
    Renamed(Name),
    /// Whether games wait because the disk fails.
    DiskFailing(bool),
    /// The side to move has this long, which is not what its last news implied.
    Clock(GameId, Duration),
    /// How the tournament stands; `None` if there is none to show.
    Tournament(Option<Box<TournamentView>>),
    /// Some of the player's finished games.
    Games(GameList),
    /// One position of a review.
    Review(Box<ReviewView>),
    /// A suggestion for a game that has this many moves.
    Hint(GameId, usize, Hint),
    /// The client is now this player.
    SignedIn {
        /// Who.
        player: Profile,
        /// The name that was asked for, if it was taken.
        asked: Option<Name>,
        /// The player's secret.
        token: Token,
        /// The game being played, or else the one that the client asked about.
        game: Option<Box<GameView>>,
        /// Another game of the player's, which ended while they had no connection.
        missed: Option<Box<GameView>>,
    },
    /// What a client needs to know before it signs in.
    Recognized {
        /// The player of each token that was presented.
        players: Vec<Option<Profile>>,
        /// Who gets in.
        room: Room,
        /// Whether the typed name has the shape of a personal code.
        looks_like_code: bool,
    },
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
    /// The side to move will have this long, from when it is back.
    ClockWaits(GameId, Duration),
    /// The host has renamed, removed or restored a player.
    PlayerChanged {
        /// Who.
        id: PlayerId,
        /// What to call them from now on.
        name: Name,
        /// Whether they are removed.
        removed: bool,
    },
    /// Every score is back at 0, and the old games are gone.
    NewSeason,
    /// Whether the host has paused the room, so that no move is taken and no time runs.
    HostPaused(bool),
}
