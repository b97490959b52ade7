//! The closed lists of what comes out of the lobby.

use crate::database::Token;
use backend::{GameId, Name};
use logic::{Cell, Mark};

use crate::{
    Challenge, ChallengeId, Closing, ConnectionId, GameView, Page, Profile, Refusal, Search,
};

/// Something that the caller must do.
#[derive(Debug)]
pub enum Effect {
    /// Send each of these clients a notice.
    Tell(Vec<ConnectionId>, Notice),
    /// Run a search on another thread, and hand back its event.
    Think(Search),
}

/// What a client is told: the part of the [`News`](crate::News) that an [`Effect`] can hold.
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
