//! Coming and going: connecting, signing out, and the wait for a dropped link.

use backend::{Name, PlayerId, Token};

use super::State;
use crate::lobby::{Closing, ConnectionId, GameView, News, Notice};

/// How long a game waits for a player whose link has dropped.
pub(super) const RECONNECT_SECONDS: u32 = 40;

impl State {
    /// Makes this the player's one connection.
    pub(super) fn connect(&mut self, connection: ConnectionId, me: PlayerId) {
        if let Some(older) = self.roster[me].connection() {
            self.go_offline(older, me);
            self.reply(older, Notice::Replaced);
        }
        if let (Some(_), Some((game, mark))) = (self.away.remove(&me), self.seat_of(me)) {
            self.tell_audience(game, Notice::Back(game, mark));
            self.start_waiting_clock(game, mark);
        }
        self.signed_in.insert(connection, me);
        self.roster.connect(me, Some(connection));
        self.subscribers.note_change();
    }

    /// Tells a player who has just connected how things stand. Their own game comes before `other`.
    pub(super) fn welcome(
        &mut self,
        me: PlayerId,
        token: Token,
        asked: Option<Name>,
        other: Option<Box<GameView>>,
    ) {
        let game =
            self.roster[me].playing.map(|game| self.view(&self.games[&game].session)).or(other);
        self.tell([me], Notice::SignedIn { player: self.roster.profile(me), asked, token, game });
        if self.is_paused {
            self.announce([me], News::Paused(true));
        }
        if self.tournaments.shown().is_some() {
            self.show_tournament(me);
        }
    }

    pub(super) fn sign_out(&mut self, connection: ConnectionId, me: PlayerId) {
        if self.is_paused {
            self.disconnect(connection);
        } else {
            self.go_offline(connection, me);
            self.abandon(me);
            self.pause_entrant(me);
        }
        self.reply(connection, Notice::SignedOut);
    }

    pub(super) fn disconnect(&mut self, connection: ConnectionId) {
        let Some(&me) = self.signed_in.get(&connection) else { return };
        self.go_offline(connection, me);
        if let Some((game, mark)) = self.seat_of(me) {
            self.away.insert(me, self.in_seconds(RECONNECT_SECONDS));
            self.tell_audience(game, Notice::Away(game, mark, RECONNECT_SECONDS));
        }
    }

    /// Whoever went first has left. If both went together, it is the one who was to move.
    pub(super) fn expire_absences(&mut self) {
        let is_waiting = |id| {
            let seat = self.seat_of(id);
            seat.is_some_and(|(game, mark)| self.games[&game].session.to_move() != Some(mark))
        };
        let overdue = self.away.iter().filter(|(_, deadline)| **deadline <= self.now);
        let mut overdue: Vec<_> = overdue.map(|(&id, &at)| (at, is_waiting(id), id)).collect();
        overdue.sort_unstable();
        for (.., id) in overdue {
            self.abandon(id);
        }
    }

    /// Ends all that belongs to a connection. A game belongs to the player, so it goes on.
    pub(super) fn go_offline(&mut self, connection: ConnectionId, me: PlayerId) {
        self.signed_in.remove(&connection);
        self.roster.connect(me, None);
        self.close_challenges_of(me, Closing::Offline);
        self.unwatch(me);
        self.reviews.end(me);
        self.subscribers.forget(me);
        self.subscribers.note_change();
    }
}
