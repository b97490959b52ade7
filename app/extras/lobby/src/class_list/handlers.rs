//! Putting pupils on the class list.

use std::collections::{HashMap, HashSet};

use backend::{Name, PlayerId};

use super::NameCheck;
use crate::accounts::{MAX_PLAYERS, TokenHash};
use crate::folder::{Account, Fact};
use crate::roster::names;
use crate::state::State;
use crate::{Code, CodeSlip, MAX_PUPILS, Pupil, RequestError};

impl State {
    pub(crate) fn check_names(&self, list: &[Name]) -> Vec<NameCheck> {
        let mut earlier: HashMap<String, Vec<&Name>> = HashMap::new();
        let unnamed = self.pupils_not_in(list);
        let mut checks = Vec::new();
        for name in list {
            let forms = names::forms(name.as_str());
            let mut alike = forms.iter().filter_map(|form| earlier.get(form)).flatten();
            let is_twice = alike.any(|other| names::are_same(other.as_str(), name.as_str()));
            let holder = self.roster.holders(name).first().map(|&id| self.profile(id));
            checks.push(match holder {
                _ if is_twice => NameCheck::Twice,
                _ if names::is_computers(name) => NameCheck::Reserved,
                _ if self.access.gives_away_code(name) => NameCheck::Code,
                Some(holder) if holder.listed && !holder.removed => NameCheck::Listed(holder),
                Some(holder) => NameCheck::Taken(holder),
                None => NameCheck::Free(unnamed.get(&words_of(name)).map(|&id| self.profile(id))),
            });
            for form in forms {
                earlier.entry(form).or_default().push(name);
            }
        }
        checks
    }

    /// The listed and the removed pupils whom a list does not name as they are called, by the words
    /// of that name and of the one that they were listed with.
    fn pupils_not_in(&self, list: &[Name]) -> HashMap<String, PlayerId> {
        let named: HashSet<_> = list.iter().flat_map(|name| self.roster.holders(name)).collect();
        let mut by_words = HashMap::new();
        let listed = self.roster.pupils().chain(self.roster.removed_pupils());
        for id in listed.filter(|id| !named.contains(id)) {
            let pupil = &self.roster[id];
            for name in pupil.listed_as.iter().chain([&pupil.name]) {
                by_words.entry(words_of(name)).or_insert(id);
            }
        }
        by_words
    }

    /// Lists them all, or else none. The first list closes the door to everyone else.
    pub(crate) fn add_pupils(&mut self, pupils: Vec<Pupil>) -> Result<Vec<CodeSlip>, RequestError> {
        if pupils.len() > MAX_PUPILS {
            return Err(RequestError::TooManyPupils);
        }
        if self.roster.len() + pupils.len() > MAX_PLAYERS {
            return Err(RequestError::Full);
        }
        let checks =
            self.check_names(&Vec::from_iter(pupils.iter().map(|pupil| pupil.name.clone())));
        for (Pupil { name, adopts }, check) in pupils.iter().zip(&checks) {
            match check {
                NameCheck::Twice => return Err(RequestError::NameTwice(name.clone())),
                NameCheck::Reserved => return Err(RequestError::NameTaken(name.clone())),
                NameCheck::Code => return Err(RequestError::NameIsCode),
                NameCheck::Taken(_) if !adopts => return Err(RequestError::NameHeld(name.clone())),
                NameCheck::Free(_) | NameCheck::Listed(_) | NameCheck::Taken(_) => {}
            }
        }
        let (had_list, mut slips) = (self.room().has_list, Vec::new());
        for (Pupil { name, .. }, check) in pupils.into_iter().zip(checks) {
            let id = match check {
                NameCheck::Listed(pupil) => {
                    slips.push(CodeSlip { id: pupil.id, name: pupil.name, code: None });
                    continue;
                }
                NameCheck::Taken(holder) => self.adopt(holder.id, name),
                NameCheck::Free(_) | NameCheck::Twice | NameCheck::Reserved | NameCheck::Code => {
                    self.add_pupil(name)
                }
            };
            let place = self.roster.place_for(id);
            self.roster.set_listed(id, place);
            self.unsaved.facts.push(Fact::Listed(id, place));
            slips.push(self.new_slip(id));
        }
        if !had_list && self.room().has_list {
            self.close(None, Some(true));
        }
        Ok(slips)
    }

    /// A player who has no token, and gets in only with a code.
    fn add_pupil(&mut self, name: Name) -> PlayerId {
        let id = PlayerId::new(self.roster.ids.take());
        self.new_account(Account { id, name, token: TokenHash::of_no_token(id) });
        id
    }

    /// The player keeps their points, and takes the list's spelling of their name.
    fn adopt(&mut self, id: PlayerId, name: Name) -> PlayerId {
        if self.roster[id].name != name {
            self.set_name(id, name);
        }
        if self.roster[id].removed {
            self.set_removed(id, false);
        }
        id
    }

    /// For these players, or else for the whole class list.
    pub(crate) fn new_slips(
        &mut self,
        players: Option<Vec<PlayerId>>,
    ) -> Result<Vec<CodeSlip>, RequestError> {
        let mut players = players.unwrap_or_else(|| self.roster.pupils().collect());
        let mut seen = HashSet::new();
        players.retain(|&id| seen.insert(id));
        for &id in &players {
            self.known(id)?;
        }
        Ok(players.into_iter().map(|id| self.new_slip(id)).collect())
    }

    /// Whoever finds the old slip can do nothing with it.
    fn new_slip(&mut self, id: PlayerId) -> CodeSlip {
        let code = Some(self.replace_code(id, true));
        CodeSlip { id, name: self.roster[id].name.clone(), code }
    }

    pub(crate) fn replace_code(&mut self, id: PlayerId, everywhere: bool) -> Code {
        let code = Code::random();
        self.unsaved.facts.extend(self.access.set_code(id, code.hash(), None));
        if everywhere {
            self.sign_out_by_host(id);
        }
        code
    }
}

/// The same for `Lee, Ann` as for `Ann Lee`.
fn words_of(name: &Name) -> String {
    names::sorted_words(&names::search_form(name.as_str())).join(" ")
}
