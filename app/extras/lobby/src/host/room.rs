//! What the host has decided for the whole room: who gets in, whether play is paused, and whether
//! there is help.

use backend::PlayerId;

use crate::folder::Fact;
use crate::games::{is_scored, people};
use crate::state::State;
use crate::{News, RequestError};

/// What the host has decided for the whole room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    /// Whether new players are turned away.
    pub closed: bool,
    /// Whether only the pupils on the class list get in.
    pub listed_only: bool,
    /// Whether there is a class list. Names are then only for those who are let in.
    pub has_list: bool,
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
            has_list: self.roster.pupil_count() > 0,
            host_paused: self.host_paused,
            without_help: self.tournaments.is_without_help(self.now.play),
        }
    }

    pub(crate) fn close(&mut self, closed: Option<bool>, listed_only: Option<bool>) {
        let access = &mut self.access;
        access.is_closed = closed.unwrap_or(access.is_closed);
        access.listed_only = listed_only.unwrap_or(access.listed_only);
        self.unsaved
            .facts
            .push(Fact::Door { closed: access.is_closed, listed_only: access.listed_only });
        if self.access.listed_only {
            self.stop_barred_games();
            for id in self.visitors() {
                self.turn_out(id, RequestError::NotListed);
                self.pause_entrant(id);
            }
        }
    }

    /// Those who are online and not on the class list, by name.
    pub(crate) fn visitors(&self) -> Vec<PlayerId> {
        self.roster.online_by_name().filter(|&id| !self.roster[id].is_listed()).collect()
    }

    pub(crate) fn pause(&mut self, paused: bool) {
        if paused != self.host_paused {
            self.host_paused = paused;
            self.unsaved.facts.push(Fact::HostPaused(paused));
            self.tell_everyone(News::HostPaused(paused));
            self.announce_countdowns();
        }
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
    /// written, so this also finishes one that a fault has cut short or put off.
    pub(crate) fn stop_barred_games(&mut self) {
        if self.disk_failing() {
            return;
        }
        let without_help = self.room().without_help;
        for game in Vec::from_iter(self.games.in_order()) {
            let record = self.games[game].session().record();
            let has_outsider = people(record).any(|id| self.let_in(id).is_err());
            let is_of_ended_lesson = game.number() <= self.last_game_of_lesson;
            if has_outsider || is_of_ended_lesson || (without_help && !is_scored(record)) {
                self.stop_game(game);
            }
        }
    }
}
