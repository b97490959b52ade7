//! What the lobby has confirmed, and the time that it may fairly charge. All times are in seconds,
//! and count up, where the lobby keeps deadlines.

use std::collections::BTreeMap;

use super::recount::Game;
use super::{Verdict, ensure};
use crate::{HostRequest, News};

pub(super) const AWAY_LIMIT: u64 = 40;

#[derive(Clone, Debug, Default)]
pub(super) struct Player {
    pub(super) name: String,
    pub(super) removed: bool,
    pub(super) listed: bool,
    /// `None` while connected.
    pub(super) away: Option<u64>,
    /// Whether they have connected since the server last lost its connections.
    pub(super) is_back: bool,
    /// How long they have waited for a game of the tournament, if they are waiting.
    pub(super) waited: Option<u64>,
}

/// What the inputs of one batch have asked for.
#[derive(Default)]
pub(super) struct Asked {
    pub(super) leavers: Vec<u64>,
    pub(super) by_host: bool,
    /// The games in which a search has answered that was started since the last failed write.
    pub(super) answered: Vec<u64>,
    /// The players who were given a game of the tournament.
    pub(super) paired: Vec<u64>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Model {
    pub(super) players: BTreeMap<u64, Player>,
    pub(super) games: BTreeMap<u64, Game>,
    /// How long the side to move has had, in each game.
    pub(super) thought: BTreeMap<u64, u64>,
    pub(super) closed: bool,
    pub(super) listed_only: bool,
    pub(super) held: bool,
    /// Whether the last tournament was started with no help.
    pub(super) forbids_help: bool,
    /// How many tournaments this season has, and how long the last goes on.
    pub(super) tournaments: usize,
    pub(super) tournament_left: u64,
    /// The ids of every season's tournaments.
    pub(super) tournament_ids: Vec<u32>,
}

impl Model {
    pub(super) fn player(&mut self, id: u64) -> &mut Player {
        self.players.entry(id).or_default()
    }

    pub(super) fn live_games(&self) -> impl Iterator<Item = (&u64, &Game)> {
        self.games.iter().filter(|(_, game)| !game.is_over())
    }

    /// Time in which the server was up, and able to save.
    pub(super) fn pass(&mut self, seconds: u64) {
        for player in self.players.values_mut() {
            player.away = player.away.map(|away| away + seconds);
            player.waited = player.waited.map(|waited| waited + seconds);
        }
        for (&id, game) in &self.games {
            if self.players.get(&game.player_to_move()).is_some_and(|player| player.is_back) {
                *self.thought.entry(id).or_default() += seconds;
            }
        }
        self.tournament_left = self.tournament_left.saturating_sub(seconds);
    }

    /// The server has dropped everyone, which is nobody's fault.
    pub(super) fn restart(&mut self) {
        for player in self.players.values_mut() {
            player.away = Some(0);
            player.is_back = false;
        }
        self.thought.clear();
    }

    pub(super) fn host(&mut self, request: &HostRequest) {
        match request {
            HostRequest::Rename(id, name) => self.player(id.number()).name = name.to_string(),
            HostRequest::SetRemoved(id, removed) => self.player(id.number()).removed = *removed,
            HostRequest::Close { closed, listed_only } => {
                (self.closed, self.listed_only) = (*closed, *listed_only)
            }
            HostRequest::Pause(held) => self.held = *held,
            HostRequest::AddPupils(pupils) => {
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
            HostRequest::NewSeason => {
                self.games.clear();
                self.tournaments = 0;
            }
            HostRequest::NewCode { .. }
            | HostRequest::NewSlips
            | HostRequest::SignOut(_)
            | HostRequest::ShowGame(..)
            | HostRequest::StopGame(_)
            | HostRequest::PutTournamentAway => {}
        }
    }

    pub(super) fn keeps_out(&self, id: u64) -> bool {
        let player = &self.players[&id];
        player.removed || (self.listed_only && !player.listed)
    }

    pub(super) fn is_without_help(&self) -> bool {
        let has_games = self.live_games().any(|(_, game)| game.tournament.is_some());
        self.forbids_help && (self.tournament_left > 0 || has_games)
    }

    /// Nobody plays in a held room, and nobody is helped in a tournament with no help.
    pub(super) fn check_allowed(&self, news: &News, asked: &Asked) -> Verdict {
        let new_game = match news {
            News::Game(view) => {
                Some(view).filter(|view| !self.games.contains_key(&view.id.number()))
            }
            _ => None,
        };
        let is_play = new_game.is_some() || matches!(news, News::Moved(..));
        ensure!(!(is_play && self.held && !asked.by_host), "play goes on in a held room: {news:?}");
        let is_scored = matches!(news, News::GameOver(view) if view.earned.is_some_and(|points| points != [0; 2]));
        ensure!(!(is_scored && self.held), "a point is given in a held room: {news:?}");
        let is_practice = new_game.is_some_and(|view| view.earned.is_none());
        let is_help = is_practice || matches!(news, News::Hint(..) | News::Review(_));
        ensure!(
            !(is_help && self.is_without_help()),
            "a tournament with no help has some: {news:?}"
        );
        Ok(())
    }

    pub(super) fn is_out_of_time(&self, id: u64) -> bool {
        let thought = self.thought.get(&id).copied().unwrap_or(0);
        self.games[&id].move_seconds.is_some_and(|limit| thought >= limit)
    }

    pub(super) fn is_gone(&self, player: u64) -> bool {
        self.players[&player].away.is_some_and(|away| away >= AWAY_LIMIT)
    }

    /// Whether a game that has just ended off the board has done so fairly.
    pub(super) fn judge(&self, id: u64, asked: &Asked) -> Verdict {
        let game = &self.games[&id];
        let Some((ended, side)) = &game.ending else { return Ok(()) };
        let by = game.players[*side];
        let anyone_is_back = game.people().any(|player| self.players[&player].is_back);
        let has_left = || asked.leavers.contains(&by) || (self.is_gone(by) && anyone_is_back);
        let is_fair = match ended.as_str() {
            "time" => by == game.player_to_move() && self.is_out_of_time(id),
            "forfeit" => game.tournament.is_some() && has_left() && !self.players[&by].removed,
            "abandoned" => game.tournament.is_none() && has_left(),
            _ => {
                asked.by_host
                    || game.people().any(|player| self.keeps_out(player))
                    || (game.is_practice() && self.is_without_help())
                    || (game.is_practice() && game.people().all(|one| asked.paired.contains(&one)))
                    || (!anyone_is_back && game.people().all(|player| self.is_gone(player)))
            }
        };
        ensure!(is_fair, "unfairly ended as {ended}: game {id}, {game:?}, {:?}", self.players);
        Ok(())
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
