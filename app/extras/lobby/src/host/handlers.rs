//! What the host does.

use backend::{Log, Name, PlayerId};

use crate::folder::{Fact, SeasonEnd};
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
        if self.is_waking() {
            return Err(RequestError::Waking);
        }
        let (now, mut answer) = (self.now, HostAnswer::Done);
        match request {
            HostRequest::AddPupils(pupils) => answer = HostAnswer::Slips(self.add_pupils(pupils)?),
            HostRequest::NewSlips(players) => answer = HostAnswer::Slips(self.new_slips(players)?),
            HostRequest::NewCode { player, everywhere } => {
                answer = HostAnswer::Code(self.replace_code(self.known(player)?, everywhere));
            }
            HostRequest::SignOut(id) => self.sign_out_by_host(self.known(id)?),
            HostRequest::Rename(id, name) => self.rename(self.known(id)?, name)?,
            HostRequest::SetRemoved(id, removed) => self.set_removed(self.known(id)?, removed),
            HostRequest::Close { closed, listed_only } => self.close(closed, listed_only),
            HostRequest::Pause(paused) => self.pause(paused),
            HostRequest::StopGame(game) => {
                self.games.get(game).ok_or(RequestError::NoGame)?;
                self.stop_game(game);
            }
            HostRequest::ShowGame(shown) => self.show_on_projector(shown, log)?,
            HostRequest::AskClass(game, at) => self.ask_class(game, at, log)?,
            HostRequest::StartTournament(plan) => {
                self.unsaved.facts.extend(self.tournaments.start(plan, now)?);
                if !plan.has_help {
                    self.withdraw_help();
                }
            }
            HostRequest::EndTournament => {
                self.tournaments.running(now.play).ok_or(RequestError::NoTournament)?;
                self.unsaved.facts.push(self.tournaments.stop_pairing(now.play));
            }
            HostRequest::PutTournamentAway => {
                self.unsaved.facts.extend(self.tournaments.put_away(now.play)?);
            }
            HostRequest::EndLesson => self.end_lesson(),
            HostRequest::NewSeason(workbook) => self.new_season(workbook)?,
        }
        self.announce_phase();
        self.subscribers.note_change();
        self.checkpoint_now();
        Ok(answer)
    }

    pub(crate) fn known(&self, id: PlayerId) -> Result<PlayerId, RequestError> {
        self.roster.get(id).map(|_| id).ok_or(RequestError::UnknownPlayer)
    }

    fn rename(&mut self, id: PlayerId, name: Name) -> Result<(), RequestError> {
        if self.roster.is_taken(&name, id) {
            return Err(RequestError::NameTaken(name));
        }
        if self.access.gives_away_code(&name) {
            return Err(RequestError::NameIsCode);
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

    /// The player may have no way back, so their game counts for nobody.
    pub(crate) fn sign_out_by_host(&mut self, id: PlayerId) {
        if let Some(game) = self.games.game_of(id) {
            self.stop_game(game);
        }
        self.sign_out_everywhere(id, None);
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
    fn new_season(&mut self, workbook: Vec<u8>) -> Result<(), RequestError> {
        self.unsaved.facts.push(self.tournaments.clear(self.now.play)?);
        for game in Vec::from_iter(self.games.in_order()) {
            self.stop_game(game);
        }
        self.unsaved.season_end = Some(SeasonEnd { last_game: self.games.ids.last(), workbook });
        self.roster.clear_tallies();
        self.history = History::default();
        self.reviews = Reviews::default();
        self.shown = None;
        self.tell_everyone(News::NewSeason);
        Ok(())
    }
}
