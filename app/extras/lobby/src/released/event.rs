//! The closed lists of what goes into the lobby.

use crate::database::Token;
use backend::{GameId, Name, PlayerId};
use logic::{Cell, Level, Mark, Rules};

use super::Refusal;
use crate::{ChallengeId, ConnectionId, Query};
use middleware::Command;

/// Something that has happened.
#[derive(Clone, Debug)]
pub enum Event {
    /// A client asks for something.
    Request(ConnectionId, Request),
    /// A client asked for something that could not be made into a request. It passes through here
    /// so that the client's answers stay in order.
    Refused(ConnectionId, Refusal),
    /// A client's link has ended.
    Disconnected(ConnectionId),
    /// A [`Search`](crate::Search) has found the computer's move.
    Answered(GameId, Command),
    /// Time has passed. Deadlines are looked at only now, so send a few of these a second.
    Tick,
}

/// What a client can ask for. None of these names a side to act for: that follows from who asks.
#[derive(Clone, Debug)]
pub enum Request {
    /// To become a new player, who will be known by this fresh token.
    SignIn(Name, Token),
    /// To be the token's player again, and to hear how this game ended if it has.
    Resume(Token, Option<GameId>),
    /// Whose tokens these are.
    Recognize(Vec<Token>),
    /// To leave the lobby, and any game.
    SignOut,
    /// A sign of life.
    Ping,
    /// The others who are online.
    ListPlayers(Query),
    /// The scoreboard.
    ListScores(Query),
    /// A game with this player.
    Challenge(PlayerId, Rules),
    /// This finished game again, with the marks swapped.
    Rematch(GameId),
    /// To say yes to a challenge.
    Accept(ChallengeId),
    /// To say no to a challenge.
    Reject(ChallengeId),
    /// To take back one's own challenge.
    Withdraw(ChallengeId),
    /// A game with this mark against the computer.
    PlayComputer(Mark, Level, Rules),
    /// To play a cell, after this many earlier moves.
    Move(GameId, usize, Cell),
    /// To abandon a game.
    Leave(GameId),
    /// To follow other people's game.
    Watch(GameId),
    /// To stop following it.
    Unwatch,
}
