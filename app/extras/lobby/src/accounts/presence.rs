//! Coming and going: connecting, signing out, and dropped links.

use backend::PlayerId;

use crate::state::State;
use crate::{Closing, ConnectionId, News};

impl State {
    /// Makes this the player's one connection.
    pub(crate) fn connect(&mut self, connection: ConnectionId, me: PlayerId) {
        let older = self.roster[me].connection;
        if self.pings.awaits(me) {
            // That link has not answered, so the player was away.
            self.go_away(me);
        }
        let was_away = self.go_offline(me).is_none();
        if let Some(older) = older {
            self.reply(older, News::Replaced);
        }
        if let Some((game, mark)) = self.games.seat_of(me).filter(|_| was_away) {
            let was_waiting = self.games[game].waiting_time().is_some();
            self.games[game].note_back(mark, self.now.play);
            self.tell_audience(game, News::Back(game, mark));
            if was_waiting {
                self.announce_clock(game);
            }
        }
        self.roster.connect(me, connection);
        self.subscribers.note_change();
    }

    pub(crate) fn disconnect(&mut self, connection: ConnectionId) {
        if let Some(me) = self.roster.player_on(connection) {
            self.go_away(me);
        }
    }

    /// The player's game waits for them for a while.
    pub(crate) fn go_away(&mut self, me: PlayerId) {
        let is_excused = self.pings.excuses(me);
        self.go_offline(me);
        let Some((game, mark)) = self.games.seat_of(me) else { return };
        let was_waiting = self.games[game].waiting_time().is_some();
        self.games[game].note_away(mark, is_excused, self.now.play);
        self.announce_absences(game);
        if let Some(time) = self.games[game].waiting_time().filter(|_| !was_waiting) {
            self.tell_audience(game, News::ClockWaits(game, time));
        }
        self.referee(game, None);
    }

    /// A listed pupil's device may go to another, so its token ends.
    pub(crate) fn sign_out(&mut self, me: PlayerId) {
        if self.roster[me].is_listed() {
            self.unsaved.facts.extend(self.access.end_latest_token(me));
        }
        if !self.may_play() {
            // While play waits, nobody can leave a game, so they are only away.
            return self.go_away(me);
        }
        self.go_offline(me);
        if let Some((game, mark)) = self.games.seat_of(me) {
            self.end_game(game, self.games[game].left_by(mark));
            // They know how that game ended.
            self.take_missed(me);
        }
        self.pause_entrant(me);
    }

    /// Ends all that belongs to the player's connection, and returns it, if they have one. A game
    /// belongs to the player, so it goes on.
    pub(crate) fn go_offline(&mut self, me: PlayerId) -> Option<ConnectionId> {
        let connection = self.roster.disconnect(me)?;
        self.pings.forget(me);
        self.close_challenges_of(me, Closing::Offline);
        self.games.unwatch(me);
        self.reviews.end(me);
        self.subscribers.forget(me);
        self.subscribers.note_change();
        Some(connection)
    }
}
