//! What the lobby has confirmed, and what has really happened to each player. All times are in
//! seconds of play, and count up, where the lobby keeps deadlines.

use std::collections::{BTreeMap, BTreeSet};

use super::recount::{self, Game};
use super::{Verdict, ensure};
use crate::HostRequest;

#[derive(Clone, Debug, Default)]
pub(super) struct Player {
    pub(super) name: String,
    pub(super) removed: bool,
    pub(super) listed: bool,
    /// For how long the server has had no link to them. `None` while it has one, dead or alive.
    pub(super) away: Option<u64>,
    /// Whether that link has died without closing.
    pub(super) is_silent: bool,
    /// Whether the server or the room has cut them off, and they have not come back since.
    pub(super) is_cut_off: bool,
    /// How long they have waited for a game of the tournament, if they are waiting.
    pub(super) waited: Option<u64>,
}

impl Player {
    pub(super) fn is_connected(&self) -> bool {
        self.away.is_none() && !self.is_silent
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Model {
    pub(super) players: BTreeMap<u64, Player>,
    pub(super) games: BTreeMap<u64, Game>,
    /// How long the side to move has had in each game, while it was not cut off.
    pub(super) thought: BTreeMap<u64, u64>,
    /// For how long nothing has happened to each game, or to its players' links.
    pub(super) calm: BTreeMap<u64, u64>,
    pub(super) closed: bool,
    pub(super) listed_only: bool,
    pub(super) host_paused: bool,
    /// Whether the last tournament was started with no help.
    pub(super) forbids_help: bool,
    /// How many tournaments this season has, and how long the last goes on.
    pub(super) tournaments: usize,
    pub(super) tournament_left: u64,
    /// The ids of every season's tournaments.
    pub(super) tournament_ids: Vec<u32>,
    /// The games that were in progress when their lesson ended.
    pub(super) cut_short: BTreeSet<u64>,
    /// Each player's mark in each tournament of the lessons that have ended.
    pub(super) final_marks: BTreeMap<u32, BTreeMap<u64, u32>>,
}

impl Model {
    pub(super) fn player(&mut self, id: u64) -> &mut Player {
        self.players.entry(id).or_default()
    }

    pub(super) fn live_games(&self) -> impl Iterator<Item = (&u64, &Game)> {
        self.games.iter().filter(|(_, game)| !game.is_over())
    }

    pub(super) fn game_of(&self, player: u64) -> Option<(u64, &Game)> {
        let mut own = self.live_games().filter(|(_, game)| game.players.contains(&player));
        own.next().map(|(&id, game)| (id, game))
    }

    /// The ids of this season's tournaments.
    pub(super) fn season(&self) -> impl Iterator<Item = u32> {
        self.tournament_ids.iter().rev().take(self.tournaments).rev().copied()
    }

    /// A second in which the server was up and able to save, and the host had not paused.
    pub(super) fn pass_a_second(&mut self) {
        for player in self.players.values_mut() {
            player.away = player.away.map(|away| away + 1);
            player.waited = player.waited.map(|waited| waited + 1);
        }
        for (&id, game) in self.games.iter().filter(|(_, game)| !game.is_over()) {
            *self.calm.entry(id).or_default() += 1;
            if self.players.get(&game.player_to_move()).is_some_and(|player| !player.is_cut_off) {
                *self.thought.entry(id).or_default() += 1;
            }
        }
        self.tournament_left = self.tournament_left.saturating_sub(1);
    }

    /// Something has happened to the player's link.
    pub(super) fn disturb(&mut self, player: u64) -> &mut Player {
        if let Some((game, _)) = self.game_of(player) {
            self.calm.remove(&game);
        }
        self.player(player)
    }

    /// Through no fault of their own. They are owed the full time for their move.
    pub(super) fn cut_off(&mut self, player: u64) {
        self.player(player).is_cut_off = true;
        if let Some((id, _)) =
            self.game_of(player).filter(|(_, game)| game.player_to_move() == player)
        {
            self.thought.remove(&id);
        }
    }

    /// Two who have both lost their links have lost the room's.
    pub(super) fn note_empty_games(&mut self) {
        let scored = self.live_games().map(|(_, game)| game).filter(|game| !game.is_practice());
        let empty = scored.filter(|game| game.people().all(|id| self.players[&id].away.is_some()));
        for player in Vec::from_iter(empty.flat_map(|game| game.players)) {
            self.cut_off(player);
        }
    }

    /// The server has dropped everyone.
    pub(super) fn restart(&mut self) {
        for player in self.players.values_mut() {
            (player.away, player.is_silent, player.is_cut_off) = (Some(0), false, true);
        }
        self.thought.clear();
        self.calm.clear();
    }

    pub(super) fn end_lesson(&mut self) {
        self.cut_short.extend(Vec::from_iter(self.live_games().map(|(&id, _)| id)));
        for id in Vec::from_iter(self.season()) {
            let marks = recount::marks(&self.games, id);
            self.final_marks.entry(id).or_insert(marks);
        }
        (self.tournament_left, self.host_paused) = (0, false);
        self.listed_only |= self.has_list();
    }

    pub(super) fn host(&mut self, request: &HostRequest) {
        match request {
            HostRequest::Rename(id, name) => self.player(id.number()).name = name.to_string(),
            HostRequest::SetRemoved(id, removed) => self.player(id.number()).removed = *removed,
            HostRequest::Close { closed, listed_only } => {
                self.closed = closed.unwrap_or(self.closed);
                self.listed_only = listed_only.unwrap_or(self.listed_only);
            }
            HostRequest::Pause(paused) => self.host_paused = *paused,
            HostRequest::AddPupils(pupils) => {
                self.listed_only |= !self.has_list();
                for player in self.players.values_mut() {
                    if pupils.iter().any(|pupil| pupil.name.as_str() == player.name) {
                        (player.listed, player.removed) = (true, false);
                    }
                }
            }
            HostRequest::StartTournament(plan) => {
                self.forbids_help = !plan.has_help;
                self.tournaments += 1;
                self.tournament_left = 60 * u64::from(plan.minutes);
            }
            HostRequest::EndTournament => self.tournament_left = 0,
            HostRequest::EndLesson => self.end_lesson(),
            HostRequest::NewSeason(_) => {
                self.games.clear();
                self.final_marks.clear();
                self.tournaments = 0;
            }
            HostRequest::NewCode { .. }
            | HostRequest::NewSlips(_)
            | HostRequest::SignOut(_)
            | HostRequest::ShowGame(_)
            | HostRequest::AskClass(..)
            | HostRequest::StopGame(_)
            | HostRequest::PutTournamentAway => {}
        }
    }

    fn has_list(&self) -> bool {
        self.players.values().any(|player| player.listed && !player.removed)
    }

    pub(super) fn keeps_out(&self, id: u64) -> bool {
        let player = &self.players[&id];
        player.removed || (self.listed_only && !player.listed)
    }

    pub(super) fn is_without_help(&self) -> bool {
        let has_games = self.live_games().any(|(_, game)| game.tournament.is_some());
        self.forbids_help && (self.tournament_left > 0 || has_games)
    }

    /// Takes the log as the truth after a fault, if it holds all that was confirmed. The write that
    /// failed may or may not be in it, and may have been an undo.
    pub(super) fn recover(&mut self, log: BTreeMap<u64, Game>, undoing: &[u64]) -> Verdict {
        for (id, told) in &self.games {
            let survives = log.get(id).is_some_and(|kept| {
                kept == told
                    || (!told.is_over() && kept.moves.starts_with(&told.moves))
                    || (undoing.contains(id) && told.moves.starts_with(&kept.moves))
            });
            ensure!(survives, "a confirmed game is lost: {id} was {told:?}, not {:?}", log.get(id));
        }
        self.games = log;
        Ok(())
    }
}
