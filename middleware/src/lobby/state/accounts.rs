//! Who is who: signing in by name, by token and by personal code.

use backend::{Account, Code, GameId, Log, Name, PlayerId, Token};

use super::State;
use crate::lobby::games::mark_of;
use crate::lobby::{ConnectionId, GameView, News, Profile, RequestError, Tally, names};

const MAX_PLAYERS: usize = 100_000;

impl State {
    pub(super) fn sign_in(
        &mut self,
        from: ConnectionId,
        asked: Name,
        token: Token,
    ) -> Result<(), RequestError> {
        self.check_signed_out(from)?;
        if self.access.is_closed {
            return Err(RequestError::Closed);
        }
        if self.roster.len() >= MAX_PLAYERS {
            return Err(RequestError::Full);
        }
        let id = PlayerId::new(self.roster.ids.take());
        let name = self.roster.free_name(&asked, id);
        let asked = (name != asked).then_some(asked);
        self.unsaved.accounts.push(Account { id, name: name.clone(), token: token.hash() });
        self.access.add_first_token(id, token.hash());
        self.roster.add(id, name, Tally::default());
        self.connect(from, id);
        self.welcome(id, token, asked, None);
        Ok(())
    }

    /// `last_seen` is a game whose end may have been missed. Only a client that reconnects by
    /// itself, and so `is_automatic`, may name one that it was watching.
    pub(super) fn resume(
        &mut self,
        from: ConnectionId,
        token: Token,
        last_seen: Option<GameId>,
        is_automatic: bool,
        log: &Log,
    ) -> Result<(), RequestError> {
        self.check_signed_out(from)?;
        let me = self.owner_of(&token)?;
        // This request was held up on a link that its client has since given up.
        if is_automatic && self.roster[me].connection.is_some_and(|current| current > from) {
            self.reply(from, News::Replaced);
            return Ok(());
        }
        self.connect(from, me);
        let seen = last_seen.and_then(|game| {
            if is_automatic && self.games.watch(me, game).is_ok() {
                return Some(self.live_view(game));
            }
            let finished = self.history.game(game, log)?;
            (is_automatic || mark_of(finished.record(), me).is_some()).then(|| self.view(&finished))
        });
        self.welcome(me, token, None, seen);
        Ok(())
    }

    pub(super) fn use_code(
        &mut self,
        from: ConnectionId,
        code: &Code,
        token: Token,
    ) -> Result<(), RequestError> {
        self.check_signed_out(from)?;
        let owner = self.access.owner_of_code(code.hash()).ok_or(RequestError::WrongCode)?;
        let me = self.unless_removed(owner)?;
        self.unsaved.facts.extend(self.access.add_further_token(me, token.hash()));
        self.connect(from, me);
        self.welcome(me, token, None, None);
        Ok(())
    }

    pub(super) fn new_code(
        &mut self,
        from: ConnectionId,
        token: &Token,
        code: Code,
    ) -> Result<(), RequestError> {
        let me = self.owner_of(token)?;
        self.unsaved.facts.extend(self.access.set_code(me, code.hash(), Some(token.hash())));
        self.reply(from, News::Code(code));
        Ok(())
    }

    pub(super) fn recognize(&mut self, from: ConnectionId, tokens: &[Token], typed: Option<&str>) {
        let profile = |token| {
            let profile = self.profile(self.owner_of(token).ok()?);
            let same_name = typed.is_some_and(|typed| names::may_mean(typed, &profile.name));
            Some(Profile { same_name, ..profile })
        };
        self.reply(from, News::Recognized(tokens.iter().map(profile).collect()));
    }

    /// Tells a player who has just connected how things stand. Their own game comes before `seen`.
    fn welcome(
        &mut self,
        me: PlayerId,
        token: Token,
        asked: Option<Name>,
        seen: Option<Box<GameView>>,
    ) {
        let game = self.games.game_of(me).map(|game| self.live_view(game)).or(seen);
        let missed = self.history.take_missed(me).map(|missed| self.view(&missed));
        let missed = missed.filter(|missed| game.as_ref().is_none_or(|game| game.id != missed.id));
        self.tell([me], News::SignedIn { player: self.profile(me), asked, token, game, missed });
        if self.is_paused() {
            self.tell([me], News::Paused(true));
        }
        if self.tournaments.shown().is_some() {
            self.show_tournament(me);
        }
    }

    fn owner_of(&self, token: &Token) -> Result<PlayerId, RequestError> {
        let owner = self.access.owner_of_token(token.hash()).ok_or(RequestError::UnknownToken)?;
        self.unless_removed(owner)
    }

    fn unless_removed(&self, id: PlayerId) -> Result<PlayerId, RequestError> {
        if self.roster[id].removed { Err(RequestError::Removed) } else { Ok(id) }
    }

    fn check_signed_out(&self, connection: ConnectionId) -> Result<(), RequestError> {
        match self.roster.player_on(connection) {
            Some(_) => Err(RequestError::AlreadySignedIn),
            None => Ok(()),
        }
    }
}
