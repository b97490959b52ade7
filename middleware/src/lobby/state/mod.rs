//! The state machine. It reads no clock and no file. Each module beside this one handles the
//! requests of one kind, and checks all that can fail before it changes anything.

mod challenges;
mod computer;
#[cfg(test)]
mod invariants;
mod lists;
mod presence;
mod restore;
mod tables;

use std::collections::{BTreeMap, HashMap};

use backend::{GameId, PlayerId};
use challenges::Offer;
use chrono::{DateTime, TimeDelta, Utc};
use computer::Searches;
use lists::Readers;
use tables::Table;

use super::roster::Roster;
use super::unsaved::Unsaved;
use super::{ChallengeId, ConnectionId, Denial, Effect, Event, Notice, Request};

#[derive(Debug)]
pub(super) struct State {
    now: DateTime<Utc>,
    roster: Roster,
    signed_in: HashMap<ConnectionId, PlayerId>,
    /// In order of id, which is also the order in which they expire.
    offers: BTreeMap<ChallengeId, Offer>,
    tables: HashMap<GameId, Table>,
    /// When each player who is in a game but not connected will count as having left.
    away: BTreeMap<PlayerId, DateTime<Utc>>,
    searches: Searches,
    readers: Readers,
    last_player: u64,
    last_game: u64,
    last_challenge: u64,
    unsaved: Unsaved,
    effects: Vec<Effect>,
}

impl State {
    pub(super) fn new(now: DateTime<Utc>, searches: usize, seed: u64) -> State {
        State {
            now,
            roster: Roster::default(),
            signed_in: HashMap::new(),
            offers: BTreeMap::new(),
            tables: HashMap::new(),
            away: BTreeMap::new(),
            searches: Searches::new(searches, seed),
            readers: Readers::default(),
            last_player: 0,
            last_game: 0,
            last_challenge: 0,
            unsaved: Unsaved::default(),
            effects: Vec::new(),
        }
    }

    pub(super) fn handle(
        &mut self,
        events: impl IntoIterator<Item = Event>,
        now: DateTime<Utc>,
    ) -> (Unsaved, Vec<Effect>) {
        self.now = now;
        for event in events {
            match event {
                Event::Request(connection, request) => {
                    if let Err(denial) = self.request(connection, request) {
                        self.reply(connection, Notice::Denied(denial));
                    }
                }
                Event::Refused(connection, denial) => {
                    self.reply(connection, Notice::Denied(denial))
                }
                Event::Disconnected(connection) => self.disconnect(connection),
                Event::Answered(game, command) => self.computer_answered(game, command),
                Event::Tick => {
                    self.expire_challenges();
                    self.expire_grace();
                    self.announce_lists();
                }
            }
        }
        self.start_searches();
        (std::mem::take(&mut self.unsaved), std::mem::take(&mut self.effects))
    }

    fn request(&mut self, connection: ConnectionId, request: Request) -> Result<(), Denial> {
        let me = self.signed_in.get(&connection).copied().ok_or(Denial::NotSignedIn);
        match request {
            Request::SignIn(..) | Request::Resume(..) if me.is_ok() => {
                return Err(Denial::AlreadySignedIn);
            }
            Request::SignIn(name, token) => self.sign_in(connection, name, token)?,
            Request::Resume(token, game) => self.resume(connection, token, game)?,
            Request::Recognize(tokens) => self.recognize(connection, &tokens),
            Request::SignOut => self.sign_out(connection, me?),
            Request::Ping => self.reply(connection, Notice::Pong),
            Request::ListPlayers(query) => self.list_players(me?, query),
            Request::ListScores(query) => self.list_scores(me?, query),
            Request::Challenge(other, rules) => self.challenge(me?, other, rules)?,
            Request::Rematch(game) => self.rematch(me?, game)?,
            Request::Accept(challenge) => self.accept(me?, challenge)?,
            Request::Reject(challenge) => self.reject(me?, challenge)?,
            Request::Withdraw(challenge) => self.withdraw(me?, challenge)?,
            Request::PlayComputer(mark, level, rules) => {
                self.play_computer(me?, mark, level, rules)?;
            }
            Request::Move(game, number, cell) => self.play(me?, game, number, cell)?,
            Request::Leave(game) => self.leave(me?, game)?,
            Request::Watch(game) => self.watch(me?, game)?,
            Request::Unwatch => self.unwatch(me?),
        }
        Ok(())
    }

    fn reply(&mut self, connection: ConnectionId, notice: Notice) {
        self.effects.push(Effect::Tell(vec![connection], notice));
    }

    /// Tells those of the players who are connected.
    fn tell(&mut self, players: impl IntoIterator<Item = PlayerId>, notice: Notice) {
        let connections = players.into_iter().filter_map(|id| self.roster[id].connection());
        self.effects.push(Effect::Tell(connections.collect(), notice));
    }

    fn in_seconds(&self, seconds: u32) -> DateTime<Utc> {
        self.now + TimeDelta::seconds(seconds.into())
    }
}
