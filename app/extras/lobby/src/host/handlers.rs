//! What the host does.

use backend::{Log, Name, PlayerId};

use crate::folder::Fact;
use crate::games::History;
use crate::reviews::Reviews;
use crate::state::State;
use crate::{HostAnswer, HostRequest, News, RequestError};

impl State {
    pub(crate) fn handle_host(
        &mut self,
        request: HostRequest,
        log: &Log,
    ) -> Result<HostAnswer, RequestError> {
        if self.disk_failing() {
            return Err(RequestError::DiskFailing);
        }
        let (now, mut answer) = (self.tournament_now(), HostAnswer::Done);
        match request {
            HostRequest::AddPupils(pupils) => answer = HostAnswer::Slips(self.add_pupils(pupils)?),
            HostRequest::NewSlips => {
                let pupils = Vec::from_iter(self.roster.pupils());
                answer =
                    HostAnswer::Slips(pupils.into_iter().map(|id| self.new_slip(id)).collect());
            }
            HostRequest::NewCode { player, everywhere } => {
                answer = HostAnswer::Code(self.replace_code(self.known(player)?, everywhere));
            }
            HostRequest::SignOut(id) => self.sign_out_everywhere(self.known(id)?, None),
            HostRequest::Rename(id, name) => self.rename(self.known(id)?, name)?,
            HostRequest::SetRemoved(id, removed) => self.set_removed(self.known(id)?, removed),
            HostRequest::Close { closed, listed_only } => self.close(closed, listed_only),
            HostRequest::Pause(paused) => self.pause(paused),
            HostRequest::StopGame(game) => {
                self.games.get(game).ok_or(RequestError::NoGame)?;
                self.stop_game(game);
            }
            HostRequest::ShowGame(shown) => self.show_on_projector(shown, log)?,
            HostRequest::StartTournament(plan) => {
                self.unsaved.facts.extend(self.tournaments.start(plan, now)?);
                if !plan.has_help {
                    self.withdraw_help();
                }
            }
            HostRequest::EndTournament => self.unsaved.facts.extend(self.tournaments.end(now)?),
            HostRequest::PutTournamentAway => {
                self.unsaved.facts.extend(self.tournaments.put_away(now.play)?);
            }
            HostRequest::NewSeason => self.new_season()?,
        }
        self.announce_phase();
        self.subscribers.note_change();
        Ok(answer)
    }

    pub(crate) fn known(&self, id: PlayerId) -> Result<PlayerId, RequestError> {
        self.roster.get(id).map(|_| id).ok_or(RequestError::UnknownPlayer)
    }

    fn rename(&mut self, id: PlayerId, name: Name) -> Result<(), RequestError> {
        if self.roster.is_taken(&name, id) {
            return Err(RequestError::NameTaken(name));
        }
        self.set_name(id, name);
        Ok(())
    }

    pub(crate) fn set_name(&mut self, id: PlayerId, name: Name) {
        self.roster.rename(id, name.clone());
        self.unsaved.facts.push(Fact::Name(id, name.clone()));
        self.tell([id], News::Renamed(name));
        if let Some(game) = self.games.game_of(id) {
            self.show_game(game);
        }
        self.announce_player(id);
    }

    /// Signs a player out, and tells them why.
    pub(crate) fn turn_out(&mut self, id: PlayerId, why: RequestError) {
        if let Some(connection) = self.go_offline(id) {
            self.reply(connection, News::Refused(why));
        }
    }

    pub(crate) fn set_removed(&mut self, id: PlayerId, removed: bool) {
        if removed {
            self.turn_out(id, RequestError::Removed);
            self.pause_entrant(id);
        }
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
