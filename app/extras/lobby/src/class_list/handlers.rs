//! Putting pupils on the class list.

use std::collections::HashMap;

use backend::{Name, PlayerId};

use super::NameCheck;
use crate::accounts::{MAX_PLAYERS, TokenHash};
use crate::folder::{Account, Fact};
use crate::roster::names;
use crate::state::State;
use crate::{Code, CodeSlip, MAX_PUPILS, Pupil, RequestError, Tally};

impl State {
    pub(crate) fn check_names(&self, list: &[Name]) -> Vec<NameCheck> {
        let mut earlier: HashMap<String, Vec<&Name>> = HashMap::new();
        let mut checks = Vec::new();
        for name in list {
            let forms = names::forms(name.as_str());
            let mut alike = forms.iter().filter_map(|form| earlier.get(form)).flatten();
            let is_twice = alike.any(|other| names::are_same(other.as_str(), name.as_str()));
            let holder = self.roster.holders(name).first().map(|&id| self.profile(id));
            checks.push(match holder {
                _ if is_twice => NameCheck::Twice,
                _ if names::is_computers(name) => NameCheck::Reserved,
                Some(holder) if holder.listed && !holder.removed => NameCheck::Listed(holder),
                Some(holder) => NameCheck::Taken(holder),
                None => NameCheck::Free,
            });
            for form in forms {
                earlier.entry(form).or_default().push(name);
            }
        }
        checks
    }

    /// Lists them all, or else none.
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
                NameCheck::Taken(_) if !adopts => return Err(RequestError::NameHeld(name.clone())),
                NameCheck::Free | NameCheck::Listed(_) | NameCheck::Taken(_) => {}
            }
        }
        let mut slips = Vec::new();
        for (Pupil { name, .. }, check) in pupils.into_iter().zip(checks) {
            let id = match check {
                NameCheck::Listed(pupil) => {
                    slips.push(CodeSlip { id: pupil.id, name: pupil.name, code: None });
                    continue;
                }
                NameCheck::Taken(holder) => self.adopt(holder.id, name),
                NameCheck::Free | NameCheck::Twice | NameCheck::Reserved => self.add_pupil(name),
            };
            self.roster.set_listed(id);
            self.unsaved.facts.push(Fact::Listed(id));
            slips.push(self.new_slip(id));
        }
        Ok(slips)
    }

    /// A player who has no token, and gets in only with a code.
    fn add_pupil(&mut self, name: Name) -> PlayerId {
        let id = PlayerId::new(self.roster.ids.take());
        let token = TokenHash::of_no_token(id);
        self.unsaved.accounts.push(Account { id, name: name.clone(), token });
        self.access.add_player(id, token);
        self.roster.add(id, name, Tally::default());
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

    /// Whoever finds the old slip can do nothing with it.
    pub(crate) fn new_slip(&mut self, id: PlayerId) -> CodeSlip {
        let code = Some(self.replace_code(id, true));
        CodeSlip { id, name: self.roster[id].name.clone(), code }
    }

    /// A player who is signed out `everywhere` cannot come back until they are handed the code, so
    /// their game counts for nobody.
    pub(crate) fn replace_code(&mut self, id: PlayerId, everywhere: bool) -> Code {
        if everywhere {
            if let Some(game) = self.games.game_of(id) {
                self.stop_game(game);
            }
            self.sign_out_everywhere(id, None);
        }
        let code = Code::random();
        self.unsaved.facts.extend(self.access.set_code(id, code.hash(), None));
        code
    }
}
