//! The state machine. It reads no clock and no file. Each module beside this one handles the
//! requests of one kind, and checks all that can fail before it changes anything.

mod challenges;
mod computer;
mod games;
#[cfg(test)]
mod invariants;
mod lists;
mod presence;
mod restore;

use std::collections::{BTreeMap, HashMap};

use backend::{GameId, PlayerId};
use challenges::OpenChallenge;
use chrono::{DateTime, TimeDelta, Utc};
use computer::Searches;
use games::LiveGame;
use lists::ListSubscribers;

use super::ids::Ids;
use super::roster::Roster;
use super::unsaved::Unsaved;
use super::{ChallengeId, ConnectionId, Effect, Event, Notice, Refusal, Request};

#[derive(Debug)]
pub(super) struct State {
    now: DateTime<Utc>,
    roster: Roster,
    signed_in: HashMap<ConnectionId, PlayerId>,
    /// In order of id, which is also the order in which they expire.
    challenges: BTreeMap<ChallengeId, OpenChallenge>,
    games: HashMap<GameId, LiveGame>,
    /// When each player who is in a game but not connected will count as having left.
    away: BTreeMap<PlayerId, DateTime<Utc>>,
    searches: Searches,
    subscribers: ListSubscribers,
    player_ids: Ids,
    game_ids: Ids,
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
            challenges: BTreeMap::new(),
            games: HashMap::new(),
            away: BTreeMap::new(),
            searches: Searches::new(searches, seed),
            subscribers: ListSubscribers::default(),
            player_ids: Ids::default(),
            game_ids: Ids::default(),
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
                    if let Err(refusal) = self.request(connection, request) {
                        self.reply(connection, Notice::Denied(refusal));
                    }
                }
                Event::Refused(connection, refusal) => {
                    self.reply(connection, Notice::Denied(refusal))
                }
                Event::Disconnected(connection) => self.disconnect(connection),
                Event::Answered(game, command) => self.computer_answered(game, command),
                Event::Tick => {
                    self.expire_challenges();
                    self.expire_absences();
                    self.announce_lists();
                }
            }
        }
        self.start_searches();
        (std::mem::take(&mut self.unsaved), std::mem::take(&mut self.effects))
    }

    fn request(&mut self, connection: ConnectionId, request: Request) -> Result<(), Refusal> {
        let me = self.signed_in.get(&connection).copied().ok_or(Refusal::NotSignedIn);
        match request {
            Request::SignIn(..) | Request::Resume(..) if me.is_ok() => {
                return Err(Refusal::AlreadySignedIn);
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
