//! What becomes of a game in which a clock or a wait has run out. Nobody scores while absent, so the
//! other side must first answer a ping that was sent after the deadline.

use backend::{GameId, PlayerId};
use logic::Mark;
use middleware::Ending;

use super::{people, person};
use crate::News;
use crate::state::State;
use crate::time::Moment;

impl State {
    pub(crate) fn referee_overdue_games(&mut self) {
        for game in self.games.overdue(self.now.play) {
            self.referee(game, None);
        }
    }

    /// `pong` is a player who has just answered a ping, and when that was sent.
    pub(crate) fn referee(&mut self, game: GameId, pong: Option<(PlayerId, Moment)>) {
        let live = &self.games[game];
        let Some((ending, deadline)) = live.overdue(self.now.play) else { return };
        let record = live.session().record();
        if !self.may_play() || people(record).any(|id| self.pings.excuses(id)) {
            return;
        }
        let other = person(record, ending.by().opponent());
        let Some(other) = other.filter(|_| !matches!(ending, Ending::Stopped(_))) else {
            return self.end_game(game, ending);
        };
        if pong.is_some_and(|(from, sent)| from == other && sent >= deadline) {
            self.end_game(game, ending);
        } else if !self.roster.is_online(other) {
            // The whole room may have lost its link, so the side that ran out is asked too.
            let late = Vec::from_iter(person(record, ending.by()));
            self.games[game].excuse_both(self.now.play);
            self.ping(late, true);
            self.announce_clock(game);
        } else if !self.pings.awaits(other) {
            self.ping(vec![other], false);
        }
    }

    pub(crate) fn announce_clock(&mut self, game: GameId) {
        if let Some(left) = self.time_left(game) {
            self.tell_audience(game, News::Clock(game, left));
        }
    }

    pub(crate) fn announce_absences(&mut self, game: GameId) {
        for mark in Mark::BOTH {
            if let Some(seconds) = self.games[game].seconds_to_return(mark, self.now.play) {
                self.tell_audience(game, News::Away(game, mark, seconds));
            }
        }
    }

    /// Clients count down by themselves, so they are set right when the lobby's time has stood.
    pub(crate) fn announce_countdowns(&mut self) {
        if !self.may_play() {
            return;
        }
        for game in Vec::from_iter(self.games.in_order()) {
            self.announce_clock(game);
            self.announce_absences(game);
        }
        self.announce_tournament_time();
    }
}
