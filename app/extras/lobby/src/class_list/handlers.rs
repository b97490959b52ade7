//! Putting pupils on the class list, and counting their marks.

use std::collections::HashMap;

use crate::database::{Account, Code, Fact, TokenHash};
use backend::{Name, PlayerId};

use super::State;
use super::accounts::MAX_PLAYERS;
use crate::{
    CodeSlip, MAX_PUPILS, Marks, MarksRow, NameCheck, Output, Pupil, RequestError, Tally, names,
};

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
                Some(holder) => NameCheck::Held(holder),
                None => NameCheck::Free,
            });
            for form in forms {
                earlier.entry(form).or_default().push(name);
            }
        }
        checks
    }

    /// Lists them all, or else none.
    pub(super) fn add_pupils(&mut self, pupils: Vec<Pupil>) -> Result<(), RequestError> {
        if pupils.len() > MAX_PUPILS {
            return Err(RequestError::TooManyPupils);
        }
        if self.roster.len() + pupils.len() > MAX_PLAYERS {
            return Err(RequestError::Full);
        }
        let checks =
            self.check_names(&Vec::from_iter(pupils.iter().map(|pupil| pupil.name.clone())));
        for (Pupil { name, adopts, .. }, check) in pupils.iter().zip(&checks) {
            match check {
                NameCheck::Twice => return Err(RequestError::NameTwice(name.clone())),
                NameCheck::Reserved => return Err(RequestError::NameTaken(name.clone())),
                NameCheck::Held(_) if !adopts => return Err(RequestError::NameHeld(name.clone())),
                NameCheck::Free | NameCheck::Listed(_) | NameCheck::Held(_) => {}
            }
        }
        let mut slips = Vec::new();
        for (Pupil { name, code, .. }, check) in pupils.into_iter().zip(checks) {
            let id = match check {
                NameCheck::Listed(pupil) => {
                    slips.push(CodeSlip { id: pupil.id, name: pupil.name, code: None });
                    continue;
                }
                NameCheck::Held(holder) => self.adopt(holder.id, name),
                NameCheck::Free | NameCheck::Twice | NameCheck::Reserved => self.add_pupil(name),
            };
            self.roster.set_listed(id);
            self.unsaved.facts.push(Fact::Listed(id));
            slips.push(self.replace_code(id, code));
        }
        self.outputs.push(Output::Slips(slips));
        Ok(())
    }

    /// For slips that are lost: whoever finds one can do nothing with it.
    pub(super) fn replace_codes(
        &mut self,
        codes: Vec<(PlayerId, Code)>,
    ) -> Result<(), RequestError> {
        for (id, _) in &codes {
            self.known(*id)?;
        }
        let slips = codes.into_iter().map(|(id, code)| self.replace_code(id, code)).collect();
        self.outputs.push(Output::Slips(slips));
        Ok(())
    }

    /// The pupils on the class list, by name.
    pub(crate) fn listed_pupils(&self) -> Vec<PlayerId> {
        self.roster.pupils().collect()
    }

    pub(crate) fn marks(&self) -> Marks {
        let all = self.tournaments.all();
        let row = |id| MarksRow {
            player: self.profile(id),
            points: all.iter().map(|tournament| tournament.points_of(id)).collect(),
        };
        let mut rows: Vec<MarksRow> = self.roster.by_name().map(row).collect();
        rows.sort_by_key(|row| (row.player.removed, !row.player.listed));
        let tournaments = all.iter().map(|tournament| (tournament.terms.id, tournament.terms.ends));
        Marks { tournaments: tournaments.collect(), rows }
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

    /// The player cannot come back until they are handed the slip, so their game counts for nobody.
    fn replace_code(&mut self, id: PlayerId, code: Code) -> CodeSlip {
        if let Some(game) = self.games.game_of(id) {
            self.stop_game(game);
        }
        self.sign_out_everywhere(id, None);
        self.unsaved.facts.extend(self.access.set_code(id, code.hash(), None));
        CodeSlip { id, name: self.roster[id].name.clone(), code: Some(code) }
    }
}
