//! Coming and going: connecting, signing out, and dropped links.

use backend::PlayerId;

use crate::games::AWAY_SECONDS;
use crate::state::State;
use crate::{Closing, ConnectionId, News};

impl State {
    /// Makes this the player's one connection.
    pub(crate) fn connect(&mut self, connection: ConnectionId, me: PlayerId) {
        if let Some(older) = self.go_offline(me) {
            self.reply(older, News::Replaced);
        } else if let Some((game, mark)) = self.games.seat_of(me) {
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
        self.go_offline(me);
        if let Some((game, mark)) = self.games.seat_of(me) {
            self.games[game].note_away(mark, self.now.play);
            self.tell_audience(game, News::Away(game, mark, AWAY_SECONDS));
        }
    }

    pub(crate) fn sign_out(&mut self, me: PlayerId) {
        self.go_offline(me);
        if let Some((game, mark)) = self.games.seat_of(me) {
            self.end_game(game, self.games[game].left_by(mark));
            // They know how that game ended.
            self.history.take_missed(me);
        }
        self.pause_entrant(me);
    }

    /// Ends all that belongs to the player's connection, and returns it, if they have one. A game
    /// belongs to the player, so it goes on.
    pub(crate) fn go_offline(&mut self, me: PlayerId) -> Option<ConnectionId> {
        let connection = self.roster.disconnect(me)?;
        self.close_challenges_of(me, Closing::Offline);
        self.games.unwatch(me);
        self.reviews.end(me);
        self.subscribers.forget(me);
        self.subscribers.note_change();
        Some(connection)
    }
}
