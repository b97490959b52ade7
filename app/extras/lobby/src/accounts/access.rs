//! Who may come in, and the hashes of the tokens and codes by which players are known.

use std::collections::HashMap;

use backend::{Name, PlayerId};

use super::{TokenHash, code};
use crate::folder::Fact;

/// Each use of a code gives a token. Beyond this many, the oldest stops working.
const MAX_FURTHER_TOKENS: usize = 50;

/// What lets one player in.
#[derive(Debug)]
struct Secrets {
    first_token: TokenHash,
    code: Option<TokenHash>,
    /// The tokens that were got with a code, the oldest first.
    further_tokens: Vec<FurtherToken>,
}

#[derive(Clone, Copy, Debug)]
struct FurtherToken {
    hash: TokenHash,
    own_device: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Access {
    /// Whether new players are turned away.
    pub(crate) is_closed: bool,
    /// Whether everyone who is not on the class list is turned away.
    pub(crate) listed_only: bool,
    secrets: HashMap<PlayerId, Secrets>,
    tokens: HashMap<TokenHash, PlayerId>,
    codes: HashMap<TokenHash, PlayerId>,
    /// The token with which each player last chose to sign in, once they have had several.
    latest_tokens: HashMap<PlayerId, TokenHash>,
}

impl Access {
    pub(crate) fn has_code(&self, id: PlayerId) -> bool {
        self.secrets.get(&id).is_some_and(|secrets| secrets.code.is_some())
    }

    pub(crate) fn owner_of_token(&self, token: TokenHash) -> Option<PlayerId> {
        self.tokens.get(&token).copied()
    }

    pub(crate) fn owner_of_code(&self, code: TokenHash) -> Option<PlayerId> {
        self.codes.get(&code).copied()
    }

    /// Whether a name would show one of this lobby's codes to everyone.
    pub(crate) fn gives_away_code(&self, name: &Name) -> bool {
        !self.codes.is_empty()
            && code::codes_in(name.as_str()).iter().any(|code| self.codes.contains_key(code))
    }

    /// Whether the player last signed in with a code, on a device that they said was their own.
    pub(crate) fn is_on_own_device(&self, id: PlayerId) -> bool {
        let latest = self.latest_tokens.get(&id);
        self.secrets[&id]
            .further_tokens
            .iter()
            .any(|token| token.own_device && Some(&token.hash) == latest)
    }

    /// Whether the player has signed in on another device since they did with this token.
    pub(crate) fn is_outdated(&self, id: PlayerId, token: TokenHash) -> bool {
        self.latest_tokens.get(&id).is_some_and(|latest| *latest != token)
    }

    /// Returns what must be stored.
    pub(crate) fn set_latest_token(&mut self, id: PlayerId, token: TokenHash) -> Fact {
        self.latest_tokens.insert(id, token);
        Fact::LatestToken(id, token)
    }

    /// A new player, with the token of their first sign-in. A new code does not end that one.
    pub(crate) fn add_player(&mut self, id: PlayerId, first_token: TokenHash) {
        self.tokens.insert(first_token, id);
        self.secrets.insert(id, Secrets { first_token, code: None, further_tokens: Vec::new() });
    }

    /// Returns what must be stored.
    pub(crate) fn add_further_token(
        &mut self,
        id: PlayerId,
        hash: TokenHash,
        own_device: bool,
    ) -> Vec<Fact> {
        self.tokens.insert(hash, id);
        let further = &mut self.secrets(id).further_tokens;
        further.push(FurtherToken { hash, own_device });
        let oldest = (further.len() > MAX_FURTHER_TOKENS).then(|| further[0].hash);
        let mut facts = self.revoke(id, |token| Some(token.hash) == oldest);
        facts.push(Fact::Token { hash, player: id, own_device });
        facts
    }

    /// Ends the old code, and every token that was got with one except `kept`. Returns what must be stored.
    pub(crate) fn set_code(
        &mut self,
        id: PlayerId,
        code: TokenHash,
        kept: Option<TokenHash>,
    ) -> Vec<Fact> {
        if let Some(old) = self.secrets(id).code.replace(code) {
            self.codes.remove(&old);
        }
        self.codes.insert(code, id);
        let mut facts = self.revoke(id, |token| Some(token.hash) != kept);
        facts.push(Fact::Code(id, code));
        facts
    }

    /// Ends the token with which a pupil is signed in. Returns what must be stored.
    pub(crate) fn end_latest_token(&mut self, id: PlayerId) -> Vec<Fact> {
        let latest = self.latest_tokens.get(&id).copied();
        self.revoke(id, |token| Some(token.hash) == latest)
    }

    /// Ends a pupil's tokens on every device but their own. Returns what must be stored.
    pub(crate) fn end_shared_tokens(&mut self, id: PlayerId) -> Vec<Fact> {
        self.revoke(id, |token| !token.own_device)
    }

    /// Ends every token of a player except `kept`. Returns what must be stored.
    pub(crate) fn end_tokens(&mut self, id: PlayerId, kept: Option<TokenHash>) -> Fact {
        let only = kept.unwrap_or(TokenHash::of_no_token(id));
        let secrets = self.secrets(id);
        let mut ended = Vec::from_iter(secrets.further_tokens.drain(..).map(|token| token.hash));
        ended.push(std::mem::replace(&mut secrets.first_token, only));
        for token in ended {
            self.tokens.remove(&token);
        }
        self.tokens.insert(only, id);
        Fact::OnlyToken(id, only)
    }

    fn revoke(&mut self, id: PlayerId, ends: impl Fn(&FurtherToken) -> bool) -> Vec<Fact> {
        let ended = self.secrets(id).further_tokens.extract_if(.., |token| ends(token));
        let ended: Vec<TokenHash> = ended.map(|token| token.hash).collect();
        for token in &ended {
            self.tokens.remove(token);
        }
        ended.into_iter().map(Fact::RevokeToken).collect()
    }

    fn secrets(&mut self, id: PlayerId) -> &mut Secrets {
        self.secrets.get_mut(&id).expect("every player has been added")
    }
}
