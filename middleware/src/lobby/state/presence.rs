//! Coming and going: signing in, resuming, and the wait for a dropped link.

use backend::{Account, GameId, Name, PlayerId, Token};

use super::State;
use crate::lobby::{Closing, ConnectionId, Notice, Refusal};

/// How long a game waits for a player whose link has dropped.
pub(super) const RECONNECT_SECONDS: u32 = 40;

const MAX_PLAYERS: usize = 100_000;

impl State {
    pub(super) fn sign_in(
        &mut self,
        connection: ConnectionId,
        asked: Name,
        token: Token,
    ) -> Result<(), Refusal> {
        if self.roster.len() >= MAX_PLAYERS {
            return Err(Refusal::Full);
        }
        let id = PlayerId::new(self.player_ids.take());
        let name = self.roster.free_name(&asked, id);
        let asked = (name != asked).then_some(asked);
        let account = Account { id, name, token: token.hash() };
        self.unsaved.accounts.push(account.clone());
        self.roster.add(account);
        self.connect(connection, id);
        let player = self.roster.profile(id);
        self.reply(connection, Notice::SignedIn { player, asked, token, game: None });
        Ok(())
    }

    pub(super) fn resume(
        &mut self,
        connection: ConnectionId,
        token: Token,
        last_seen: Option<GameId>,
    ) -> Result<(), Refusal> {
        let me = self.roster.owner_of(token.hash()).ok_or(Refusal::UnknownToken)?;
        if let Some(older) = self.roster[me].connection() {
            self.go_offline(older, me);
            self.reply(older, Notice::Replaced);
        }
        if let (Some(_), Some((game, mark))) = (self.away.remove(&me), self.seat_of(me)) {
            self.tell_audience(game, Notice::Back(game, mark));
        }
        self.connect(connection, me);

        let current = self.roster[me].playing.map(|game| &self.games[&game].session);
        let missed = self.roster[me].last_game.as_deref().filter(|s| s.record().id == last_seen);
        let game = current.or(missed).map(|session| self.view(session));
        let player = self.roster.profile(me);
        self.reply(connection, Notice::SignedIn { player, asked: None, token, game });
        Ok(())
    }

    pub(super) fn recognize(&mut self, connection: ConnectionId, tokens: &[Token]) {
        let owners = tokens.iter().map(|token| self.roster.owner_of(token.hash()));
        let profiles = owners.map(|owner| Some(self.roster.profile(owner?))).collect();
        self.reply(connection, Notice::Recognized(profiles));
    }

    pub(super) fn sign_out(&mut self, connection: ConnectionId, me: PlayerId) {
        self.go_offline(connection, me);
        self.abandon(me);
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

    fn connect(&mut self, connection: ConnectionId, me: PlayerId) {
        self.signed_in.insert(connection, me);
        self.roster.connect(me, Some(connection));
        self.subscribers.note_change();
    }

    /// Ends all that belongs to a connection. A game belongs to the player, so it goes on.
    fn go_offline(&mut self, connection: ConnectionId, me: PlayerId) {
        self.signed_in.remove(&connection);
        self.roster.connect(me, None);
        self.close_challenges_of(me, Closing::Offline);
        self.unwatch(me);
        self.subscribers.forget(me);
        self.subscribers.note_change();
    }
}
