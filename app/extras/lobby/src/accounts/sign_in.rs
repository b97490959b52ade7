//! Signing in by name, by token and by personal code.

use backend::{GameId, Log, Name, PlayerId};

use super::code::looks_like_code;
use crate::folder::Account;
use crate::games::{mark_of, may_see};
use crate::roster::names;
use crate::state::State;
use crate::{Code, ConnectionId, GameView, News, Profile, RequestError, Token};

pub(crate) const MAX_PLAYERS: usize = 100_000;

impl State {
    pub(crate) fn sign_in(
        &mut self,
        from: ConnectionId,
        asked: Name,
        attempt: Option<Token>,
    ) -> Result<(), RequestError> {
        self.check_signed_out(from)?;
        let now = self.now.uptime;
        if let Some(first) = attempt.as_ref().and_then(|attempt| self.attempts.answer(attempt, now))
        {
            let me = self.owner_of(&first.token)?;
            if self.was_held_up(from, me) {
                self.reply(from, News::Replaced);
            } else {
                self.connect(from, me);
                self.welcome(me, first.token, first.asked, None);
            }
            return Ok(());
        }
        self.check_newcomer(&asked)?;
        let id = PlayerId::new(self.roster.ids.take());
        let token = Token::random();
        let name = self.roster.free_name(&asked, id);
        let asked = (name != asked).then_some(asked);
        self.new_account(Account { id, name, token: token.hash() });
        if let Some(attempt) = attempt {
            self.attempts.add(&attempt, token.clone(), asked.clone(), now);
        }
        self.connect(from, id);
        self.welcome(id, token, asked, None);
        Ok(())
    }

    pub(crate) fn new_account(&mut self, account: Account) {
        self.unsaved.accounts.push(account.clone());
        self.add_account(account);
    }

    pub(crate) fn add_account(&mut self, Account { id, name, token }: Account) {
        self.roster.ids.note_used(id.number());
        self.roster.add(id, name);
        self.access.add_player(id, token);
    }

    /// `last_seen` is a game whose end may have been missed. Only a client that reconnects by
    /// itself, and so `is_automatic`, may name one that it was watching.
    pub(crate) fn resume(
        &mut self,
        from: ConnectionId,
        token: Token,
        last_seen: Option<GameId>,
        is_automatic: bool,
        log: &Log,
    ) -> Result<(), RequestError> {
        self.check_signed_out(from)?;
        let me = self.owner_of(&token)?;
        let is_outdated = self.access.is_outdated(me, token.hash());
        if is_automatic && (is_outdated || self.was_held_up(from, me)) {
            self.reply(from, News::Replaced);
            return Ok(());
        }
        if is_outdated {
            self.unsaved.facts.push(self.access.set_latest_token(me, token.hash()));
        }
        self.connect(from, me);
        let seen = last_seen.and_then(|game| {
            if is_automatic && self.games.watch(me, game).is_ok() {
                return Some(self.live_view(game));
            }
            let finished =
                self.history.game(game, log).filter(|game| may_see(game.record(), me))?;
            (is_automatic || mark_of(finished.record(), me).is_some())
                .then(|| self.game_view(&finished))
        });
        self.welcome(me, token, None, seen);
        Ok(())
    }

    pub(crate) fn use_code(
        &mut self,
        from: ConnectionId,
        code: &Code,
        own_device: bool,
    ) -> Result<(), RequestError> {
        self.check_signed_out(from)?;
        let owner = self.access.owner_of_code(code.hash()).ok_or_else(|| code.mistake())?;
        let (me, token) = (self.let_in(owner)?, Token::random());
        self.unsaved.facts.extend(self.access.add_further_token(me, token.hash(), own_device));
        self.unsaved.facts.push(self.access.set_latest_token(me, token.hash()));
        self.connect(from, me);
        self.welcome(me, token, None, None);
        Ok(())
    }

    pub(crate) fn new_code(
        &mut self,
        from: ConnectionId,
        token: &Token,
        everywhere: bool,
    ) -> Result<(), RequestError> {
        let me = self.owner_of(token)?;
        if self.roster[me].is_listed() {
            return Err(RequestError::CodeIsHosts);
        }
        if everywhere {
            self.sign_out_everywhere(me, Some((from, token)));
        }
        let code = Code::random();
        self.unsaved.facts.extend(self.access.set_code(me, code.hash(), Some(token.hash())));
        self.reply(from, News::Code(code));
        Ok(())
    }

    /// Ends a player's tokens and their connection, but for those of the client that is `spared`.
    /// Their game waits for them, as it would if the link had dropped.
    pub(crate) fn sign_out_everywhere(
        &mut self,
        id: PlayerId,
        spared: Option<(ConnectionId, &Token)>,
    ) {
        self.unsaved.facts.push(self.access.end_tokens(id, spared.map(|(_, token)| token.hash())));
        if let Some(connection) = self.roster[id].connection
            && spared.is_none_or(|(own, _)| own != connection)
        {
            self.go_away(id);
            let has_code = spared.is_some() || self.access.has_code(id);
            let why = if has_code {
                RequestError::SignedOutEverywhere
            } else {
                RequestError::SignedOutWithNoCode
            };
            self.reply(connection, News::Refused(why));
        }
    }

    pub(crate) fn recognize(&mut self, from: ConnectionId, tokens: &[Token], typed: Option<&str>) {
        let profile = |token| {
            let profile = self.profile(self.owner_of(token).ok()?);
            let same_name = typed.is_some_and(|typed| names::may_mean(typed, &profile.name));
            Some(Profile { same_name, ..profile })
        };
        let players = tokens.iter().map(profile).collect();
        let looks_like_code = typed.is_some_and(looks_like_code);
        self.reply(from, News::Recognized { players, room: self.room(), looks_like_code });
    }

    /// The door comes first, so that one who is kept out learns nothing of the names or the codes.
    fn check_newcomer(&self, name: &Name) -> Result<(), RequestError> {
        if self.access.listed_only {
            Err(RequestError::CodeNeeded)
        } else if self.access.is_closed {
            Err(RequestError::Closed)
        } else if self.roster.len() >= MAX_PLAYERS {
            Err(RequestError::Full)
        } else if self.access.gives_away_code(name) {
            Err(RequestError::NameIsCode)
        } else if self.roster.may_mean_pupil(name) {
            Err(RequestError::UseSlip)
        } else {
            Ok(())
        }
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
        let missed = self.take_missed(me).map(|missed| self.game_view(&missed));
        let missed = missed.filter(|missed| game.as_ref().is_none_or(|game| game.id != missed.id));
        self.tell([me], News::SignedIn { player: self.profile(me), asked, token, game, missed });
        if self.disk_failing() {
            self.tell([me], News::DiskFailing(true));
        }
        if self.host_paused {
            self.tell([me], News::HostPaused(true));
        }
        if self.tournaments.shown().is_some() {
            self.show_tournament(me);
        }
    }

    /// Whether a request has come late, on a link that its client has given up for a newer one.
    fn was_held_up(&self, from: ConnectionId, me: PlayerId) -> bool {
        self.roster[me].connection.is_some_and(|current| current > from)
    }

    fn owner_of(&self, token: &Token) -> Result<PlayerId, RequestError> {
        let owner = self.access.owner_of_token(token.hash()).ok_or(RequestError::UnknownToken)?;
        self.let_in(owner)
    }

    /// The player, unless the host keeps them out.
    pub(crate) fn let_in(&self, id: PlayerId) -> Result<PlayerId, RequestError> {
        if self.roster[id].removed {
            Err(RequestError::Removed)
        } else if self.access.listed_only && !self.roster[id].is_listed() {
            Err(RequestError::NotListed)
        } else {
            Ok(id)
        }
    }

    fn check_signed_out(&self, connection: ConnectionId) -> Result<(), RequestError> {
        match self.roster.player_on(connection) {
            Some(_) => Err(RequestError::AlreadySignedIn),
            None => Ok(()),
        }
    }
}
