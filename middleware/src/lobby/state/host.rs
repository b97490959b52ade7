//! What the host does, and sees.

use backend::{Fact, GameId, Log, Name, PlayerId};

use super::State;
use super::games::is_scored;
use crate::lobby::{
    GameList, HostRequest, News, Overview, Page, Query, Refusal, RequestError, Standing,
};
use crate::{Command, Ending};

impl State {
    pub(in crate::lobby) fn host(&mut self, request: HostRequest) -> Result<(), RequestError> {
        self.check_disk()?;
        match request {
            HostRequest::Rename(id, name) => self.rename(self.known(id)?, name)?,
            HostRequest::Remove(id) => self.remove(self.known(id)?),
            HostRequest::Restore(id) => self.set_removed(self.known(id)?, false),
            HostRequest::NewCode(id, code) => self.set_code(self.known(id)?, &code, None),
            HostRequest::StopGame(game) => self.stop_game(game)?,
            HostRequest::Close(closed) => {
                self.is_closed = closed;
                self.unsaved.facts.push(Fact::Closed(closed));
            }
            HostRequest::StartTournament(rules, time, minutes) => {
                self.start_tournament(rules, time, minutes)?
            }
            HostRequest::EndTournament => self.end_tournament()?,
            HostRequest::PutTournamentAway => self.put_tournament_away()?,
            HostRequest::NewSeason => self.close_season()?,
        }
        self.subscribers.note_change();
        Ok(())
    }

    fn known(&self, id: PlayerId) -> Result<PlayerId, RequestError> {
        self.roster.get(id).map(|_| id).ok_or(RequestError::UnknownPlayer)
    }

    /// The old name goes from every screen at once.
    fn rename(&mut self, id: PlayerId, name: Name) -> Result<(), RequestError> {
        if self.roster.is_taken(&name, id) {
            return Err(RequestError::NameTaken(name));
        }
        self.roster.rename(id, name.clone());
        self.unsaved.facts.push(Fact::Name(id, name.clone()));
        self.announce([id], News::Renamed(name));
        self.roster[id].playing.into_iter().for_each(|game| self.show_game(game));
        Ok(())
    }

    fn remove(&mut self, id: PlayerId) {
        self.set_removed(id, true);
        if let Some(connection) = self.roster[id].connection() {
            self.go_offline(connection, id);
            self.reply_with_news(connection, News::Refused(RequestError::Removed));
        }
        self.pause_entrant(id);
        self.roster[id].playing.into_iter().for_each(|game| _ = self.stop_game(game));
    }

    fn set_removed(&mut self, id: PlayerId, removed: bool) {
        self.roster.set_removed(id, removed);
        self.unsaved.facts.push(Fact::Removed(id, removed));
        self.tournament_changed();
    }

    fn stop_game(&mut self, game: GameId) -> Result<(), Refusal> {
        let to_move =
            self.games.get(&game).and_then(|live| live.session.to_move()).ok_or(Refusal::NoGame)?;
        Ok(self.run_command(game, Command::End(Ending::Stopped(to_move)))?)
    }

    /// Leaves the log ready to be set aside. Games keep counting on, so that no id means two.
    fn close_season(&mut self) -> Result<(), RequestError> {
        self.check_no_tournament()?;
        self.games
            .keys()
            .copied()
            .collect::<Vec<_>>()
            .into_iter()
            .try_for_each(|game| self.stop_game(game))?;
        self.unsaved.facts.push(Fact::Season(self.game_ids.last()));
        self.tournaments.all.clear();
        self.tournament_changed();
        Ok(())
    }

    /// Once the log has been set aside.
    pub(in crate::lobby) fn forget_season(&mut self) {
        self.roster.forget_games();
        self.finished.clear();
    }

    pub(in crate::lobby) fn overview(&self, players: usize, games: usize) -> Overview {
        let mut live: Vec<_> = self.games.iter().collect();
        live.sort_by_cached_key(|&(&id, live)| (!is_scored(live.session.record()), id));
        Overview {
            online: self.roster.online().len(),
            closed: self.is_closed,
            paused: self.is_paused,
            scores: self.roster.ranked().take(players).collect(),
            tournament: self.tournament_view(None, players),
            tournaments: self
                .tournaments
                .all
                .iter()
                .map(|tournament| tournament.terms.id)
                .collect(),
            live: live.len(),
            games: live.iter().take(games).map(|(_, live)| *self.view(&live.session)).collect(),
        }
    }

    pub(in crate::lobby) fn everyone(&self, query: Query) -> Page {
        self.roster.everyone(query)
    }

    pub(in crate::lobby) fn finished_games(&self, offset: usize, log: &Log) -> GameList {
        self.game_list(&self.finished, offset, log)
    }

    pub(in crate::lobby) fn standings(&self, tournament: Option<u32>) -> Option<Vec<Standing>> {
        let Some(id) = tournament else {
            return Some(
                self.roster
                    .ranked()
                    .map(|player| Standing { player, tie_break: 0, paused: false })
                    .collect(),
            );
        };
        let tournament = self.tournaments.get(id)?;
        Some(
            self.places(tournament)
                .into_iter()
                .map(|place| self.standing(tournament, place))
                .collect(),
        )
    }
}
