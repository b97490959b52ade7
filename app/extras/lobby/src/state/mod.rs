//! The state machine. It reads no clock and no file.
//!
//! This module hands each input to its handler, and alone holds back what cannot be saved. The
//! handlers beside it join the lobby's parts, and check all that can fail before they change anything.

mod accounts;
mod challenges;
mod class_list;
mod games;
mod host;
#[cfg(test)]
mod invariants;
mod learning;
mod presence;
mod restore;
mod room;
mod searches;
mod tournaments;
mod views;

use backend::{GameId, Log, PlayerId};
use chrono::{DateTime, Utc};
use logic::Game;
pub(crate) use restore::Start;

use super::access::Access;
use super::attempts::Attempts;
use super::challenges::{Challenges, Offer};
use super::folder::Unsaved;
use super::games::Games;
use super::history::History;
use super::request::{Incoming, Needs, Request};
use super::reviews::Reviews;
use super::roster::Roster;
use super::searches::{Searches, Task};
use super::subscribers::Subscribers;
use super::time::Now;
use super::tournament::Tournaments;
use super::{ConnectionId, HostRequest, News, Output, RequestError};

#[derive(Debug, Default)]
pub(crate) struct State {
    now: Now,
    disk: Disk,
    /// When the host paused the room, while it is held.
    held_since: Option<DateTime<Utc>>,
    /// The game on the projector, and how many of its moves are shown.
    shown: Option<(GameId, Option<usize>)>,
    roster: Roster,
    access: Access,
    attempts: Attempts,
    challenges: Challenges,
    games: Games,
    history: History,
    tournaments: Tournaments,
    reviews: Reviews,
    searches: Searches,
    subscribers: Subscribers,
    unsaved: Unsaved,
    outputs: Vec<Output>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Disk {
    /// The state has just been read from it.
    #[default]
    Untried,
    /// The lobby is paused: nothing changes that would have to be saved.
    Failing,
    Working,
}

impl State {
    /// Starts a batch.
    pub(crate) fn begin(&mut self, now: Now, can_save: bool) {
        let has_slipped = now.has_slipped_since(self.now);
        let (before, after) = (self.disk, if can_save { Disk::Working } else { Disk::Failing });
        self.now = now;
        self.disk = after;
        if (before == Disk::Failing) != (after == Disk::Failing) {
            self.tell_everyone(News::Paused(!can_save));
        }
        if !can_save {
            return;
        }
        if before != Disk::Working {
            self.stop_barred_games();
        }
        if (before == Disk::Failing || has_slipped) && !self.is_held() {
            self.announce_countdowns();
        }
        self.unsaved.facts.extend(self.tournaments.renew_stored_end(self.tournament_now()));
    }

    /// Ends the batch. The outputs must wait until the rest is saved.
    pub(crate) fn end(&mut self) -> (Unsaved, Vec<Output>) {
        let is_paused = self.is_paused();
        let may_play = self.may_play();
        self.start_searches(|task| may_play || !matches!(task, Task::Move(..)));
        self.history.note_saved();
        assert!(!is_paused || self.unsaved.is_empty(), "something has changed in a pause");
        (std::mem::take(&mut self.unsaved), std::mem::take(&mut self.outputs))
    }

    pub(crate) fn handle(&mut self, incoming: Incoming, log: &Log) {
        match incoming {
            Incoming::Request(from, request) => {
                if let Err(why) = self.request(from, request, log) {
                    self.reply(from, News::Refused(why));
                }
            }
            Incoming::Refused(from, why) => self.reply(from, News::Refused(why)),
            Incoming::Disconnected(from) => self.disconnect(from),
            Incoming::ComputerMoved(game, command) => self.computer_moved(game, command),
            Incoming::Analyzed(analyzed) => self.analyzed(analyzed),
            Incoming::Tick => self.tick(),
        }
    }

    pub(crate) fn handle_host(
        &mut self,
        request: HostRequest,
        log: &Log,
    ) -> Result<(), RequestError> {
        if self.is_paused() { Err(RequestError::Paused) } else { self.host(request, log) }
    }

    fn is_paused(&self) -> bool {
        self.disk == Disk::Failing
    }

    fn may_play(&self) -> bool {
        !self.is_paused() && !self.is_held()
    }

    fn check_needs(&self, needs: Needs) -> Result<(), RequestError> {
        if needs.disk && self.is_paused() {
            Err(RequestError::Paused)
        } else if needs.play && self.is_held() {
            Err(RequestError::Held)
        } else if needs.help && self.tournaments.is_without_help(self.now.play) {
            Err(RequestError::NoHelp)
        } else {
            Ok(())
        }
    }

    fn tick(&mut self) {
        self.attempts.forget_old(self.now.uptime);
        if self.may_play() {
            self.expire_challenges();
            self.end_overdue_games();
            self.pair_entrants();
        }
        self.announce_tournament();
        if let Some(due) = self.subscribers.take_due(self.now.uptime, self.roster.online_count()) {
            self.tell(due, News::ListsChanged);
        }
    }

    fn request(
        &mut self,
        from: ConnectionId,
        request: Request,
        log: &Log,
    ) -> Result<(), RequestError> {
        self.check_needs(request.needs())?;
        let me = self.roster.player_on(from).ok_or(RequestError::NotSignedIn);
        match request {
            Request::SignIn { name, token, attempt } => self.sign_in(from, name, token, attempt)?,
            Request::Resume { token, game, is_automatic } => {
                self.resume(from, token, game, is_automatic, log)?
            }
            Request::UseCode { code, token } => self.use_code(from, &code, token)?,
            Request::NewCode { token, code, everywhere } => {
                self.new_code(from, &token, code, everywhere)?
            }
            Request::Recognize { tokens, name } => self.recognize(from, &tokens, name.as_deref()),
            Request::SignOut => {
                // While play waits, nobody can leave a game, so they are only away.
                if self.may_play() {
                    self.sign_out(me?)
                } else {
                    self.go_away(me?)
                }
                self.reply(from, News::SignedOut);
            }
            Request::Ping => self.reply(from, News::Pong),
            Request::ListPlayers(query) => self.list_players(me?, query),
            Request::ListScores(query) => self.list_scores(me?, query),
            Request::Challenge { other, rules, move_seconds } => self.challenge(Offer {
                from: me?,
                to: other,
                rules,
                move_seconds,
                rematch_x: None,
            })?,
            Request::Rematch(game) => self.rematch(me?, game)?,
            Request::Accept(challenge) => self.accept(me?, challenge)?,
            Request::Reject(challenge) => self.reject(me?, challenge)?,
            Request::Withdraw(challenge) => self.withdraw(me?, challenge)?,
            Request::PlayComputer { mark, level, rules } => {
                self.play_computer(me?, mark, level, &Game::new(rules))?
            }
            Request::Move { game, number, cell } => self.play(me?, game, number, cell)?,
            Request::Leave(game) => self.leave(me?, game)?,
            Request::Watch(game) => self.watch(me?, game)?,
            Request::Unwatch => self.games.unwatch(me?),
            Request::ShowTournament => self.follow_tournament(me?),
            Request::JoinTournament => self.enter_tournament(me?, false)?,
            Request::PauseTournament => self.enter_tournament(me?, true)?,
            Request::ListGames { offset } => {
                self.reply(from, News::Games(self.finished_games(Some(me?), offset, log)))
            }
            Request::Review { game, at } => self.review(me?, game, at, log)?,
            Request::EndReview => self.reviews.end(me?),
            Request::Hint(game) => self.hint(me?, game)?,
            Request::Undo { game, moves } => self.undo(me?, game, moves)?,
            Request::TryAgain { game, at, mark, level } => {
                let position = self.open_position(game, at, log)?;
                self.play_computer(me?, mark, level, &position)?
            }
        }
        Ok(())
    }

    fn reply(&mut self, connection: ConnectionId, news: News) {
        self.outputs.push(Output::Tell(vec![connection], news));
    }

    /// Tells those of the players who are connected.
    fn tell(&mut self, players: impl IntoIterator<Item = PlayerId>, news: News) {
        self.outputs.push(Output::Tell(self.connections(players), news));
    }

    fn tell_everyone(&mut self, news: News) {
        let connections = self.roster.online().map(|(connection, _)| connection).collect();
        self.outputs.push(Output::Tell(connections, news));
    }

    fn connections(&self, players: impl IntoIterator<Item = PlayerId>) -> Vec<ConnectionId> {
        players.into_iter().filter_map(|id| self.roster[id].connection).collect()
    }
}
