//! Who is who: signing in by name, by token and by personal code.

use backend::{Account, Code, GameId, Log, Name, PlayerId, Token};

use super::State;
use super::games::mark_of;
use crate::lobby::{
    AccountRequest, ConnectionId, News, Notice, Profile, Refusal, RequestError, names,
};

const MAX_PLAYERS: usize = 100_000;

impl State {
    pub(super) fn account_request(
        &mut self,
        connection: ConnectionId,
        request: AccountRequest,
        log: &Log,
    ) -> Result<(), RequestError> {
        match request {
            AccountRequest::Reconnect(token, game) => {
                self.reconnect(connection, token, game, log)?
            }
            AccountRequest::Recognize(tokens, name) => {
                self.recognize(connection, &tokens, Some(&name))
            }
            AccountRequest::UseCode(code, token) => self.use_code(connection, &code, token)?,
            AccountRequest::NewCode(token, code) => {
                self.check_disk()?;
                self.set_code(self.owner_of(&token)?, &code, Some(&token));
                self.reply_with_news(connection, News::Code(code));
            }
        }
        Ok(())
    }

    pub(super) fn sign_in(
        &mut self,
        connection: ConnectionId,
        asked: Name,
        token: Token,
    ) -> Result<(), RequestError> {
        self.check_signed_out(connection)?;
        if self.is_closed {
            return Err(RequestError::Closed);
        }
        if self.roster.len() >= MAX_PLAYERS {
            return Err(Refusal::Full.into());
        }
        let id = PlayerId::new(self.player_ids.take());
        let name = self.roster.free_name(&asked, id);
        let asked = (name != asked).then_some(asked);
        self.unsaved.accounts.push(Account { id, name: name.clone(), token: token.hash() });
        self.secrets.add_first_token(id, token.hash());
        self.roster.add(id, name);
        self.connect(connection, id);
        self.welcome(id, token, asked, None);
        Ok(())
    }

    /// `last_seen` is a game of the player's own, whose end may have been missed.
    pub(super) fn resume(
        &mut self,
        connection: ConnectionId,
        token: Token,
        last_seen: Option<GameId>,
        log: &Log,
    ) -> Result<(), RequestError> {
        self.check_signed_out(connection)?;
        let me = self.owner_of(&token)?;
        self.connect(connection, me);
        let missed = last_seen.and_then(|game| self.finished_game(game, log));
        let missed = missed.filter(|game| mark_of(game.record(), me).is_some());
        self.welcome(me, token, None, missed.map(|game| self.view(&game)));
        Ok(())
    }

    fn reconnect(
        &mut self,
        connection: ConnectionId,
        token: Token,
        last_seen: Option<GameId>,
        log: &Log,
    ) -> Result<(), RequestError> {
        self.check_signed_out(connection)?;
        let me = self.owner_of(&token)?;
        // This request was held up on a link that its client has since given up.
        if self.roster[me].connection().is_some_and(|current| current > connection) {
            self.reply(connection, Notice::Replaced);
            return Ok(());
        }
        self.connect(connection, me);
        let seen = last_seen.and_then(|game| {
            self.start_watching(me, game)
                .ok()
                .or_else(|| Some(self.view(&*self.finished_game(game, log)?)))
        });
        self.welcome(me, token, None, seen);
        Ok(())
    }

    fn use_code(
        &mut self,
        connection: ConnectionId,
        code: &Code,
        token: Token,
    ) -> Result<(), RequestError> {
        self.check_signed_out(connection)?;
        self.check_disk()?;
        let me = self.unless_removed(
            self.secrets.owner_of_code(code.hash()).ok_or(RequestError::WrongCode)?,
        )?;
        self.unsaved.facts.extend(self.secrets.add_further_token(me, token.hash()));
        self.connect(connection, me);
        self.welcome(me, token, None, None);
        Ok(())
    }

    /// Of the tokens that were got with an earlier code, only `kept` goes on working.
    pub(super) fn set_code(&mut self, id: PlayerId, code: &Code, kept: Option<&Token>) {
        self.roster[id].has_code = true;
        self.unsaved.facts.extend(self.secrets.set_code(id, code.hash(), kept.map(Token::hash)));
    }

    pub(super) fn recognize(
        &mut self,
        connection: ConnectionId,
        tokens: &[Token],
        typed: Option<&str>,
    ) {
        let profile = |token| {
            let profile = self.roster.profile(self.owner_of(token).ok()?);
            let same_name = typed.is_some_and(|typed| names::may_mean(typed, &profile.name));
            Some(Profile { same_name, ..profile })
        };
        self.reply(connection, Notice::Recognized(tokens.iter().map(profile).collect()));
    }

    fn owner_of(&self, token: &Token) -> Result<PlayerId, RequestError> {
        self.unless_removed(self.secrets.owner_of_token(token.hash()).ok_or(Refusal::UnknownToken)?)
    }

    fn unless_removed(&self, id: PlayerId) -> Result<PlayerId, RequestError> {
        if self.roster[id].is_removed() { Err(RequestError::Removed) } else { Ok(id) }
    }

    fn check_signed_out(&self, connection: ConnectionId) -> Result<(), Refusal> {
        if self.signed_in.contains_key(&connection) {
            Err(Refusal::AlreadySignedIn)
        } else {
            Ok(())
        }
    }
}
