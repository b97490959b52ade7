//! Rebuilds the lobby from its folder. Scores are counted afresh from the log, so no crash can
//! lose a result or count one twice.

use std::collections::HashMap;
use std::sync::Arc;

use backend::{Account, Log, PlayerId, Problem, Reading};

use super::State;
use super::games::{count, people, scorers};
use super::presence::RECONNECT_SECONDS;
use crate::lobby::Tally;
use crate::lobby::roster::Roster;
use crate::{SavedGame, Session, Status};

/// What a log says of each player.
#[derive(Default)]
struct History {
    tallies: HashMap<PlayerId, Tally>,
    last_games: HashMap<PlayerId, Arc<Session>>,
    unfinished: Vec<Session>,
}

impl History {
    fn add(&mut self, session: Session) {
        if session.status() == Status::Unfinished {
            return self.unfinished.push(session);
        }
        for (player, mark) in scorers(session.record()) {
            count(self.tallies.entry(player).or_default(), session.status(), mark);
        }
        let session = Arc::new(session);
        self.last_games.extend(people(session.record()).map(|player| (player, session.clone())));
    }
}

impl State {
    /// Fills a new state. Returns what is wrong with the log; a damaged game counts for nobody.
    pub(in crate::lobby) fn restore(&mut self, accounts: Vec<Account>, log: &Log) -> Vec<Problem> {
        let (mut history, mut problems) = (History::default(), log.problems().to_vec());
        accounts.iter().for_each(|account| self.player_ids.note_used(account.id.number()));
        for entry in log.games(Reading::USUAL) {
            // Even if the database is lost, no newcomer gets the id, and so the points, of another.
            people(&entry.record).for_each(|id| self.player_ids.note_used(id.number()));
            self.game_ids.note_used(entry.record.id.map_or(0, |id| id.number()));
            match SavedGame::replay(entry).into_session() {
                Ok(session) => history.add(session),
                Err(problem) => problems.push(problem),
            }
        }
        if accounts.is_empty() && !history.last_games.is_empty() {
            let message = "it has games, but players.sqlite beside it was missing or empty, so their \
                players and scores are gone. To get them back, stop the server and restore that file";
            problems.push(Problem::new("no_players", None, message));
        }

        self.roster = Roster::of(accounts.into_iter().map(|account| {
            let tally = history.tallies.get(&account.id).copied().unwrap_or_default();
            (account, tally)
        }));
        for (player, session) in history.last_games {
            if self.roster.get(player).is_some() {
                self.roster[player].last_game = Some(session);
            }
        }
        history.unfinished.into_iter().rev().for_each(|session| self.restore_game(session));
        problems
    }

    /// Only a log edited by hand has a game that no lobby began, or one player in two.
    fn restore_game(&mut self, session: Session) {
        let players: Vec<PlayerId> = people(session.record()).collect();
        let is_free = |&id: &PlayerId| self.roster.get(id).is_some_and(|m| m.playing.is_none());
        let is_ours = session.record().started.is_some() && players.first() != players.get(1);
        let Some(game) = session.record().id.filter(|_| is_ours && players.iter().all(is_free))
        else {
            return;
        };
        self.add_game(game, session);
        let deadline = self.in_seconds(RECONNECT_SECONDS);
        self.away.extend(players.into_iter().map(|player| (player, deadline)));
    }
}
