//! The state machine. It reads no clock and no file.
//!
//! This module hands each input to its handler, and alone holds back what cannot be saved. Each
//! feature's handlers are in its own folder. They check all that can fail before they change anything.

mod checkpoint;
#[cfg(test)]
mod invariants;
mod restore;

use std::time::Duration;

use backend::{Log, PlayerId};
use checkpoint::Checkpoint;
use logic::Game;
pub(crate) use restore::Start;

use crate::accounts::{Access, Attempts, Pings};
use crate::challenges::{Challenges, Offer};
use crate::folder::Unsaved;
use crate::games::{Games, History, RETRY};
use crate::host::Shown;
use crate::lesson::Gap;
use crate::request::Needs;
use crate::reviews::Reviews;
use crate::roster::{Roster, Subscribers};
use crate::searches::Searches;
use crate::time::Now;
use crate::tournaments::Tournaments;
use crate::{ConnectionId, Input, MoveTime, News, Output, Request, RequestError};

#[derive(Debug, Default)]
pub(crate) struct State {
    pub(crate) now: Now,
    disk: Disk,
    checkpoint: Checkpoint,
    pub(crate) host_paused: bool,
    pub(crate) gap: Gap,
    /// The requests that have come while the lobby is waking.
    pub(crate) held_inputs: Vec<(ConnectionId, Input)>,
    /// When a long gap last ended a lesson, in milliseconds since 1970.
    pub(crate) last_long_gap: i64,
    /// The games up to this one are of lessons that have ended.
    pub(crate) last_game_of_lesson: u64,
    pub(crate) shown: Option<Shown>,
    pub(crate) roster: Roster,
    pub(crate) access: Access,
    pub(crate) attempts: Attempts,
    pub(crate) pings: Pings,
    pub(crate) challenges: Challenges,
    pub(crate) games: Games,
    pub(crate) history: History,
    pub(crate) tournaments: Tournaments,
    pub(crate) reviews: Reviews,
    pub(crate) searches: Searches,
    pub(crate) subscribers: Subscribers,
    pub(crate) unsaved: Unsaved,
    pub(crate) outputs: Vec<Output>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Disk {
    /// The state has just been read from it.
    #[default]
    Untried,
    /// No game changes, and the little else that does is saved later.
    Failing,
    Working,
}

impl State {
    /// Starts a batch.
    pub(crate) fn begin(&mut self, now: Now, slept: Option<Duration>, can_save: bool) {
        let (before, after) = (self.disk, if can_save { Disk::Working } else { Disk::Failing });
        self.now = now;
        self.disk = after;
        if (before == Disk::Failing) != (after == Disk::Failing) {
            self.tell_everyone(News::DiskFailing(!can_save));
        }
        if let Some(slept) = slept {
            self.wake_after(slept);
        }
        self.judge_gap();
        if before != Disk::Working {
            self.stop_barred_games();
        }
        if before == Disk::Failing || slept.is_some() {
            self.announce_countdowns();
        }
    }

    /// Ends the batch. The outputs must wait until the rest is saved, if the disk works.
    pub(crate) fn end(&mut self) -> (Option<Unsaved>, Vec<Output>) {
        self.start_searches();
        let outputs = std::mem::take(&mut self.outputs);
        if self.disk_failing() {
            assert!(self.unsaved.log.is_empty(), "a game has changed, and that cannot be saved");
            return (None, outputs);
        }
        self.add_checkpoint_if_due();
        self.history.note_saved();
        (Some(std::mem::take(&mut self.unsaved)), outputs)
    }

    pub(crate) fn handle(&mut self, input: Input, log: &Log) {
        let Some(input) = self.hold_while_waking(input) else { return };
        match input {
            Input::Request(from, request) => {
                if let Err(why) = self.request(from, request, log) {
                    self.reply(from, News::Refused(why));
                }
            }
            Input::Refused(from, why) => self.reply(from, News::Refused(why)),
            Input::Disconnected(from) => self.disconnect(from),
            Input::Pong(from, number) => self.pong(from, number),
            Input::Searched(searched) => self.searched(searched),
            Input::Tick => self.tick(),
        }
        self.judge_gap();
        self.handle_held_inputs(log);
    }

    pub(crate) fn disk_failing(&self) -> bool {
        self.disk == Disk::Failing
    }

    pub(crate) fn may_play(&self) -> bool {
        !self.disk_failing() && !self.host_paused && !self.is_waking()
    }

    pub(crate) fn check_needs(&self, needs: Needs) -> Result<(), RequestError> {
        if needs.disk && self.disk_failing() {
            Err(RequestError::DiskFailing)
        } else if needs.play && self.host_paused {
            Err(RequestError::HostPaused)
        } else if needs.help && self.tournaments.is_without_help(self.now.play) {
            Err(RequestError::NoHelp)
        } else {
            Ok(())
        }
    }

    fn tick(&mut self) {
        self.attempts.forget_old(self.now.uptime);
        self.drop_silent_players();
        if self.may_play() {
            self.expire_challenges();
            self.referee_overdue_games();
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
        let me = self.roster.player_on(from).ok_or(RequestError::NotSignedIn);
        if !request.works_signed_out() {
            me.clone()?;
        }
        self.check_needs(request.needs())?;
        match request {
            Request::SignIn { name, attempt } => self.sign_in(from, name, attempt)?,
            Request::Resume { token, game, is_automatic } => {
                self.resume(from, token, game, is_automatic, log)?
            }
            Request::UseCode { code, own_device } => self.use_code(from, &code, own_device)?,
            Request::NewCode { token, everywhere } => self.new_code(from, &token, everywhere)?,
            Request::Recognize { tokens, name } => self.recognize(from, &tokens, name.as_deref()),
            Request::SignOut => {
                self.sign_out(me?);
                self.reply(from, News::SignedOut);
            }
            Request::Ping => self.reply(from, News::Pong),
            Request::ListPlayers(query) => self.list_players(me?, query),
            Request::ListScores(query) => self.list_scores(me?, query),
            Request::Challenge(other, rules, move_time) => self.challenge(Offer {
                from: me?,
                to: other,
                rules,
                move_seconds: move_time.map(MoveTime::seconds),
                rematch_x: None,
            })?,
            Request::Rematch(game) => self.rematch(me?, game)?,
            Request::Accept(challenge) => self.accept(me?, challenge)?,
            Request::Reject(challenge) => self.reject(me?, challenge)?,
            Request::Withdraw(challenge) => self.withdraw(me?, challenge)?,
            Request::PlayComputer(mark, level, rules) => {
                self.play_computer(me?, mark, level, &Game::new(rules), None)?
            }
            Request::Move(game, number, cell) => self.play(me?, game, number, cell)?,
            Request::Leave(game) => self.leave(me?, game)?,
            Request::Watch(game) => self.watch(me?, game)?,
            Request::Unwatch => self.games.unwatch(me?),
            Request::ShowTournament => self.follow_tournament(me?),
            Request::JoinTournament => self.enter_tournament(me?, false)?,
            Request::PauseTournament => self.enter_tournament(me?, true)?,
            Request::ListGames(offset) => {
                self.reply(from, News::Games(self.finished_games(Some(me?), offset, log)))
            }
            Request::Review(game, at) => self.review(me?, game, at, log)?,
            Request::EndReview => self.reviews.end(me?),
            Request::Hint(game) => self.hint(me?, game)?,
            Request::Undo(game, moves) => self.undo(me?, game, moves)?,
            Request::TryAgain { game, at, mark, level } => {
                let me = me?;
                let position = self.open_position(me, game, at, log)?;
                self.play_computer(me, mark, level, &position, RETRY)?
            }
        }
        Ok(())
    }

    pub(crate) fn reply(&mut self, connection: ConnectionId, news: News) {
        self.outputs.push(Output::Tell(vec![connection], news));
    }

    /// Tells those of the players who are connected.
    pub(crate) fn tell(&mut self, players: impl IntoIterator<Item = PlayerId>, news: News) {
        self.outputs.push(Output::Tell(self.connections(players), news));
    }

    pub(crate) fn tell_everyone(&mut self, news: News) {
        let connections = self.roster.online().map(|(connection, _)| connection).collect();
        self.outputs.push(Output::Tell(connections, news));
    }

    pub(crate) fn connections(
        &self,
        players: impl IntoIterator<Item = PlayerId>,
    ) -> Vec<ConnectionId> {
        players.into_iter().filter_map(|id| self.roster[id].connection).collect()
    }
}
