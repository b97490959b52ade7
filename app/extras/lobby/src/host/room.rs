//! What the host has decided for the whole room: who gets in, whether play is paused, whether there
//! is help, and which game is on the projector.

use backend::{GameId, Log, PlayerId};
use chrono::SubsecRound;
use logic::Mark;

use crate::folder::Fact;
use crate::games::{is_scored, people};
use crate::state::State;
use crate::time::Now;
use crate::{GameView, News, RequestError};

/// What the host has decided for the whole room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    /// Whether new players are turned away.
    pub closed: bool,
    /// Whether only the pupils on the class list get in.
    pub listed_only: bool,
    /// Whether all play waits.
    pub host_paused: bool,
    /// Whether a tournament is being played with no help.
    pub without_help: bool,
}

impl State {
    pub(crate) fn room(&self) -> Room {
        Room {
            closed: self.access.is_closed,
            listed_only: self.access.listed_only,
            host_paused: self.host_paused(),
            without_help: self.tournaments.is_without_help(self.now.play),
        }
    }

    pub(crate) fn host_paused(&self) -> bool {
        self.paused_since.is_some()
    }

    /// The time by which a tournament's end is stored. While the host has paused the room, the wall clock
    /// stands for it too, so that a restart takes no time from the tournament.
    pub(crate) fn tournament_now(&self) -> Now {
        Now { wall: self.paused_since.unwrap_or(self.now.wall), ..self.now }
    }

    pub(crate) fn close(&mut self, closed: bool, listed_only: bool) {
        self.access.is_closed = closed;
        self.access.listed_only = listed_only;
        self.unsaved.facts.extend([Fact::Closed(closed), Fact::ListedOnly(listed_only)]);
        if listed_only {
            self.stop_barred_games();
            for (_, id) in Vec::from_iter(self.roster.online()) {
                if !self.roster[id].listed {
                    self.turn_out(id, RequestError::NotListed);
                    self.pause_entrant(id);
                }
            }
        }
    }

    pub(crate) fn pause(&mut self, paused: bool) {
        if paused == self.host_paused() {
            return;
        }
        self.paused_since = paused.then_some(self.now.wall.trunc_subsecs(3));
        self.unsaved.facts.push(Fact::HostPaused(self.paused_since));
        self.unsaved.facts.extend(self.tournaments.renew_stored_end(self.tournament_now()));
        self.tell_everyone(News::HostPaused(paused));
        if !paused {
            self.announce_countdowns();
        }
    }

    /// Clients count down by themselves, so they are set right when the lobby's time has stood.
    pub(crate) fn announce_countdowns(&mut self) {
        for game in Vec::from_iter(self.games.in_order()) {
            self.announce_clock(game);
            for mark in Mark::BOTH {
                if let Some(seconds) = self.games[game].seconds_to_return(mark, self.now.play) {
                    self.tell_audience(game, News::Away(game, mark, seconds));
                }
            }
        }
        self.announce_tournament_time();
    }

    /// Ends all practice and every review, and tells each of their players why.
    pub(crate) fn withdraw_help(&mut self) {
        let mut helped: Vec<PlayerId> = self.reviews.end_all();
        for game in self.games.in_order() {
            let record = self.games[game].session().record();
            if !is_scored(record) {
                helped.extend(people(record));
            }
        }
        self.stop_barred_games();
        self.tell(helped, News::Refused(RequestError::NoHelp));
    }

    /// Stops the games that the host's decisions forbid. Those are stored before the log is
    /// written, so this also finishes one that a fault has cut short.
    pub(crate) fn stop_barred_games(&mut self) {
        let without_help = self.room().without_help;
        for game in Vec::from_iter(self.games.in_order()) {
            let record = self.games[game].session().record();
            let has_outsider = people(record).any(|id| self.let_in(id).is_err());
            if has_outsider || (without_help && !is_scored(record)) {
                self.stop_game(game);
            }
        }
    }

    pub(crate) fn show_on_projector(
        &mut self,
        shown: Option<(GameId, Option<usize>)>,
        log: &Log,
    ) -> Result<(), RequestError> {
        if let Some((game, _)) = shown
            && self.games.get(game).is_none()
            && self.history.game(game, log).is_none()
        {
            return Err(RequestError::UnknownGame);
        }
        self.shown = shown;
        Ok(())
    }

    /// The game on the projector, and how many of its moves are shown if not all.
    pub(crate) fn shown_game(&self, log: &Log) -> Option<(Box<GameView>, Option<usize>)> {
        let (id, at) = self.shown?;
        let game = match self.games.get(id) {
            Some(_) => self.live_view(id),
            None => self.game_view(&*self.history.game(id, log)?),
        };
        let at = at.map(|at| at.min(game.session.game().moves().len()));
        Some((game, at))
    }
}
