//! Who may come in: the hashes of the tokens and codes by which players are known.

use std::collections::HashMap;

use backend::{Fact, PlayerId, TokenHash};

/// Each use of a code gives a token. Beyond this many, the oldest stops working.
const MAX_FURTHER_TOKENS: usize = 50;

#[derive(Debug, Default)]
pub(super) struct Access {
    /// Whether new players are turned away.
    pub(super) is_closed: bool,
    tokens: HashMap<TokenHash, PlayerId>,
    codes: HashMap<TokenHash, PlayerId>,
    code_of: HashMap<PlayerId, TokenHash>,
    /// The tokens that each player has got with a code, the oldest first.
    further_tokens: HashMap<PlayerId, Vec<TokenHash>>,
}

impl Access {
    pub(super) fn has_code(&self, id: PlayerId) -> bool {
        self.code_of.contains_key(&id)
    }

    pub(super) fn owner_of_token(&self, token: TokenHash) -> Option<PlayerId> {
        self.tokens.get(&token).copied()
    }

    pub(super) fn owner_of_code(&self, code: TokenHash) -> Option<PlayerId> {
        self.codes.get(&code).copied()
    }

    /// The token of a player's first sign-in, which always works.
    pub(super) fn add_first_token(&mut self, id: PlayerId, token: TokenHash) {
        self.tokens.insert(token, id);
    }

    /// Returns what must be stored.
    pub(super) fn add_further_token(&mut self, id: PlayerId, token: TokenHash) -> Vec<Fact> {
        self.tokens.insert(token, id);
        let further = self.further_tokens.entry(id).or_default();
        further.push(token);
        let oldest = (further.len() > MAX_FURTHER_TOKENS).then(|| further.remove(0));
        let withdrawn = oldest.map(|oldest| self.withdraw(oldest));
        withdrawn.into_iter().chain([Fact::Token(token, Some(id))]).collect()
    }

    /// Ends the old code, and every token that was got with one except `kept`. Returns what must be stored.
    pub(super) fn set_code(
        &mut self,
        id: PlayerId,
        code: TokenHash,
        kept: Option<TokenHash>,
    ) -> Vec<Fact> {
        if let Some(old) = self.code_of.insert(id, code) {
            self.codes.remove(&old);
        }
        self.codes.insert(code, id);
        let further = self.further_tokens.entry(id).or_default();
        let ended: Vec<TokenHash> = further.extract_if(.., |token| Some(*token) != kept).collect();
        ended.into_iter().map(|token| self.withdraw(token)).chain([Fact::Code(id, code)]).collect()
    }

    fn withdraw(&mut self, token: TokenHash) -> Fact {
        self.tokens.remove(&token);
        Fact::Token(token, None)
    }
}
