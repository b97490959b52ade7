//! What the host does.

use crate::database::Fact;
use backend::{Log, Name, PlayerId};

use super::State;
use crate::history::History;
use crate::reviews::Reviews;
use crate::{HostRequest, News, RequestError};

impl State {
    pub(super) fn host(&mut self, request: HostRequest, log: &Log) -> Result<(), RequestError> {
        let now = self.tournament_now();
        match request {
            HostRequest::Rename(id, name) => self.rename(self.known(id)?, name)?,
            HostRequest::Remove(id) => self.remove(self.known(id)?),
            HostRequest::Restore(id) => self.set_removed(self.known(id)?, false),
            HostRequest::NewCode(id, code) => {
                let id = self.known(id)?;
                self.unsaved.facts.extend(self.access.set_code(id, code.hash(), None));
            }
            HostRequest::StopGame(game) => {
                self.games.get(game).ok_or(RequestError::NoGame)?;
                self.stop_game(game);
            }
            HostRequest::AddPupils(pupils) => self.add_pupils(pupils)?,
            HostRequest::ReplaceCodes(codes) => self.replace_codes(codes)?,
            HostRequest::SignOut(id) => self.sign_out_everywhere(self.known(id)?, None),
            HostRequest::Close(closed) => self.close(closed, false),
            HostRequest::CloseToUnlisted => self.close(true, true),
            HostRequest::Hold(held) => self.hold(held),
            HostRequest::ShowGame(game, at) => self.show_on_projector(Some((game, at)), log)?,
            HostRequest::HideGame => self.show_on_projector(None, log)?,
            HostRequest::StartTournamentWithoutHelp(rules, time, minutes) => {
                self.unsaved.facts.push(self.tournaments.start(rules, time, minutes, now)?);
                self.unsaved.facts.push(self.tournaments.forbid_help());
                self.withdraw_help();
            }
            HostRequest::StartTournament(rules, time, minutes) => {
                self.unsaved.facts.push(self.tournaments.start(rules, time, minutes, now)?);
            }
            HostRequest::EndTournament => self.unsaved.facts.extend(self.tournaments.end(now)?),
            HostRequest::PutTournamentAway => {
                self.unsaved.facts.extend(self.tournaments.put_away(now.play)?);
            }
            HostRequest::NewSeason => self.new_season()?,
        }
        self.announce_phase();
        self.subscribers.note_change();
        Ok(())
    }

    pub(super) fn known(&self, id: PlayerId) -> Result<PlayerId, RequestError> {
        self.roster.get(id).map(|_| id).ok_or(RequestError::UnknownPlayer)
    }

    fn rename(&mut self, id: PlayerId, name: Name) -> Result<(), RequestError> {
        if self.roster.is_taken(&name, id) {
            return Err(RequestError::NameTaken(name));
        }
        self.set_name(id, name);
        Ok(())
    }

    pub(super) fn set_name(&mut self, id: PlayerId, name: Name) {
        self.roster.rename(id, name.clone());
        self.unsaved.facts.push(Fact::Name(id, name.clone()));
        self.tell([id], News::Renamed(name));
        if let Some(game) = self.games.game_of(id) {
            self.show_game(game);
        }
        self.announce_player(id);
    }

    /// Signs a player out, and tells them why.
    pub(super) fn turn_out(&mut self, id: PlayerId, why: RequestError) {
        if let Some(connection) = self.go_offline(id) {
            self.reply(connection, News::Refused(why));
        }
    }

    fn remove(&mut self, id: PlayerId) {
        self.turn_out(id, RequestError::Removed);
        self.pause_entrant(id);
        self.set_removed(id, true);
    }

    pub(super) fn set_removed(&mut self, id: PlayerId, removed: bool) {
        self.roster.set_removed(id, removed);
        self.unsaved.facts.push(Fact::Removed(id, removed));
        self.tournaments.note_change();
        if let Some(game) = self.games.game_of(id).filter(|_| removed) {
            self.stop_game(game);
        }
        self.announce_player(id);
    }

    /// The old name goes from every screen at once.
    fn announce_player(&mut self, id: PlayerId) {
        let member = &self.roster[id];
        let news = News::PlayerChanged { id, name: member.shown_name(), removed: member.removed };
        self.tell_everyone(news);
    }

    /// Games and tournaments keep counting on, so that no id means two.
    fn new_season(&mut self) -> Result<(), RequestError> {
        self.unsaved.facts.push(self.tournaments.clear(self.now.play)?);
        for game in Vec::from_iter(self.games.in_order()) {
            self.stop_game(game);
        }
        self.unsaved.season_ends = Some(self.games.ids.last());
        self.roster.clear_tallies();
        self.history = History::default();
        self.reviews = Reviews::default();
        self.shown = None;
        self.tell_everyone(News::NewSeason);
        Ok(())
    }
}
