//! What goes into the lobby.

use backend::{GameId, Name, PlayerId, Token};
use logic::{Cell, Level, Mark, Rules};

use super::Refusal;
use crate::Command;

/// Tells one client's link from another. The caller numbers them, and never reuses a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

/// Tells one challenge from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ChallengeId(pub u64);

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
    /// A [`Search`](super::Search) has found the computer's move.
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
