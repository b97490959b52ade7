//! The state machine. It reads no clock and no file. Each module beside this one handles the
//! requests of one kind, and checks all that can fail before it changes anything.

mod accounts;
mod challenges;
mod clocks;
mod computer;
mod games;
mod host;
#[cfg(test)]
mod invariants;
mod learning;
mod lists;
mod presence;
mod restore;
mod reviews;
mod tournaments;
mod views;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use backend::{GameId, Log, PlayerId};
use challenges::OpenChallenge;
use chrono::{DateTime, TimeDelta, Utc};
use computer::Searches;
use games::LiveGame;
use lists::ListSubscribers;
use reviews::Reviews;
use tournaments::Tournaments;

use super::ids::Ids;
use super::roster::Roster;
use super::secrets::Secrets;
use super::unsaved::Unsaved;
use super::{
    ChallengeId, ConnectionId, Effect, Event, Input, News, Notice, Output, Refusal, Request,
    RequestError,
};
use crate::Session;

#[derive(Debug, Default)]
pub(super) struct State {
    now: DateTime<Utc>,
    /// While the disk fails, nothing changes that would have to be saved, and no time runs out.
    is_paused: bool,
    is_closed: bool,
    roster: Roster,
    secrets: Secrets,
    signed_in: HashMap<ConnectionId, PlayerId>,
    /// In order of id, which is also the order in which they expire.
    challenges: BTreeMap<ChallengeId, OpenChallenge>,
    games: HashMap<GameId, LiveGame>,
    /// The season's finished games, the oldest first.
    finished: Vec<GameId>,
    /// Those that the log does not hold as finished yet.
    just_finished: Vec<Arc<Session>>,
    /// When each player who is in a game but not connected will count as having left.
    away: BTreeMap<PlayerId, DateTime<Utc>>,
    searches: Searches,
    reviews: Reviews,
    tournaments: Tournaments,
    subscribers: ListSubscribers,
    player_ids: Ids,
    game_ids: Ids,
    last_challenge: u64,
    unsaved: Unsaved,
    outputs: Vec<Output>,
}

impl State {
    pub(super) fn new(now: DateTime<Utc>, searches: usize, seed: u64) -> State {
        State { now, searches: Searches::new(searches, seed), ..State::default() }
    }

    /// Starts a batch of changes.
    pub(super) fn begin(&mut self, now: DateTime<Utc>, is_paused: bool) {
        if self.is_paused {
            self.put_off_deadlines(now - self.now);
        }
        self.now = now;
        if std::mem::replace(&mut self.is_paused, is_paused) != is_paused {
            self.announce(self.roster.online().collect::<Vec<_>>(), News::Paused(is_paused));
            self.announce_clocks();
        }
    }

    /// Ends the batch. The outputs must wait until the rest is saved.
    pub(super) fn end(&mut self) -> (Unsaved, Vec<Output>) {
        self.start_searches();
        self.just_finished.clear();
        (std::mem::take(&mut self.unsaved), std::mem::take(&mut self.outputs))
    }

    pub(super) fn handle(&mut self, input: Input, log: &Log) {
        let (connection, done) = match input {
            Input::Event(Event::Request(connection, request)) => {
                (connection, self.request(connection, request, log))
            }
            Input::Account(connection, request) => {
                (connection, self.account_request(connection, request, log))
            }
            Input::TimedChallenge(connection, other, rules, time) => {
                let me = self.check_disk().and_then(|()| self.player_of(connection));
                (
                    connection,
                    me.and_then(|me| Ok(self.challenge(me, other, rules, Some(time.seconds()))?)),
                )
            }
            Input::Tournament(connection, request) => (
                connection,
                self.player_of(connection).and_then(|me| self.tournament_request(me, request)),
            ),
            Input::Learn(connection, request) => (
                connection,
                self.player_of(connection).and_then(|me| self.learn_request(me, request, log)),
            ),
            Input::Event(Event::Refused(connection, refusal)) => (connection, Err(refusal.into())),
            Input::Refused(connection, error) => (connection, Err(error)),
            Input::Event(Event::Disconnected(connection)) => return self.disconnect(connection),
            Input::Event(Event::Answered(game, command)) => {
                return self.computer_answered(game, command);
            }
            Input::Event(Event::Tick) => return self.tick(),
            Input::Analyzed(analyzed) => return self.analyzed(analyzed),
            Input::Stalled(time) => return self.stalled(time),
        };
        match done {
            Ok(()) => {}
            Err(RequestError::Refusal(refusal)) => self.reply(connection, Notice::Denied(refusal)),
            Err(error) => self.reply_with_news(connection, News::Refused(error)),
        }
    }

    fn tick(&mut self) {
        self.expire_challenges();
        if !self.is_paused {
            self.expire_clocks();
            self.expire_absences();
            self.run_tournament();
        }
        self.announce_lists();
    }

    fn request(
        &mut self,
        connection: ConnectionId,
        request: Request,
        log: &Log,
    ) -> Result<(), RequestError> {
        use Request::{Accept, Challenge, Leave, Move, PlayComputer, Rematch, SignIn};
        if matches!(
            request,
            SignIn(..)
                | Challenge(..)
                | Rematch(_)
                | Accept(_)
                | PlayComputer(..)
                | Move(..)
                | Leave(_)
        ) {
            self.check_disk()?;
        }
        let me = self.player_of(connection);
        match request {
            Request::SignIn(name, token) => self.sign_in(connection, name, token)?,
            Request::Resume(token, game) => self.resume(connection, token, game, log)?,
            Request::Recognize(tokens) => self.recognize(connection, &tokens, None),
            Request::SignOut => self.sign_out(connection, me?),
            Request::Ping => self.reply(connection, Notice::Pong),
            Request::ListPlayers(query) => self.list_players(me?, query),
            Request::ListScores(query) => self.list_scores(me?, query),
            Request::Challenge(other, rules) => self.challenge(me?, other, rules, None)?,
            Request::Rematch(game) => self.rematch(me?, game)?,
            Request::Accept(challenge) => self.accept(me?, challenge)?,
            Request::Reject(challenge) => self.reject(me?, challenge)?,
            Request::Withdraw(challenge) => self.withdraw(me?, challenge)?,
            Request::PlayComputer(mark, level, rules) => {
                self.play_computer(me?, mark, level, rules)?
            }
            Request::Move(game, number, cell) => self.play(me?, game, number, cell)?,
            Request::Leave(game) => self.leave(me?, game)?,
            Request::Watch(game) => self.watch(me?, game)?,
            Request::Unwatch => self.unwatch(me?),
        }
        Ok(())
    }

    fn player_of(&self, connection: ConnectionId) -> Result<PlayerId, RequestError> {
        Ok(self.signed_in.get(&connection).copied().ok_or(Refusal::NotSignedIn)?)
    }

    /// Comes before every change that must be saved.
    fn check_disk(&self) -> Result<(), RequestError> {
        if self.is_paused { Err(RequestError::Paused) } else { Ok(()) }
    }

    fn reply(&mut self, connection: ConnectionId, notice: Notice) {
        self.outputs.push(Output::Effect(Effect::Tell(vec![connection], notice)));
    }

    fn reply_with_news(&mut self, connection: ConnectionId, news: News) {
        self.outputs.push(Output::Tell(vec![connection], news));
    }

    /// Tells those of the players who are connected.
    fn tell(&mut self, players: impl IntoIterator<Item = PlayerId>, notice: Notice) {
        self.outputs.push(Output::Effect(Effect::Tell(self.connections(players), notice)));
    }

    /// The same, for news.
    fn announce(&mut self, players: impl IntoIterator<Item = PlayerId>, news: News) {
        self.outputs.push(Output::Tell(self.connections(players), news));
    }

    fn connections(&self, players: impl IntoIterator<Item = PlayerId>) -> Vec<ConnectionId> {
        players.into_iter().filter_map(|id| self.roster[id].connection()).collect()
    }

    fn in_seconds(&self, seconds: u32) -> DateTime<Utc> {
        self.now + TimeDelta::seconds(seconds.into())
    }
}
