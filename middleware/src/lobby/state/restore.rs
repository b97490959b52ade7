//! Rebuilds the lobby from its folder. Scores are counted afresh from the log, so no crash can
//! lose a result or count one twice.

use std::collections::HashMap;
use std::sync::Arc;

use backend::{Account, Fact, GameId, Log, PlayerId, Problem, Reading};

use super::State;
use super::games::{people, scorers};
use super::presence::RECONNECT_SECONDS;
use crate::lobby::Tally;
use crate::lobby::roster::Roster;
use crate::lobby::tournament::Tournament;
use crate::{SavedGame, Session, Status};

/// What a log says of one player.
#[derive(Default)]
struct History {
    tally: Tally,
    games: Vec<GameId>,
    last_game: Option<Arc<Session>>,
}

impl State {
    /// Fills a new state. Returns what is wrong with the log; a damaged game counts for nobody.
    pub(in crate::lobby) fn restore(
        &mut self,
        accounts: Vec<Account>,
        facts: Vec<Fact>,
        log: &Log,
    ) -> Vec<Problem> {
        facts.iter().for_each(|fact| self.restore_season(fact));
        let (mut histories, mut unfinished, mut problems) =
            (HashMap::new(), Vec::new(), log.problems().to_vec());
        for entry in log.games(Reading::USUAL) {
            // Even if the database is lost, no newcomer gets the id, and so the points, of another.
            people(&entry.record).for_each(|id| self.player_ids.note_used(id.number()));
            self.game_ids.note_used(entry.record.id.map_or(0, |id| id.number()));
            match SavedGame::replay(entry).into_session() {
                Ok(session) if session.status() == Status::Unfinished => unfinished.push(session),
                Ok(session) => self.restore_result(session.into(), &mut histories),
                Err(problem) => problems.push(problem),
            }
        }
        if accounts.is_empty() && !histories.is_empty() {
            let message = "it has games, but players.sqlite beside it was missing or empty, so their \
                players and scores are gone. To get them back, stop the server and restore that file";
            problems.push(Problem::new("no_players", None, message));
        }
        self.restore_players(accounts, histories);
        facts.into_iter().for_each(|fact| self.restore_access(fact));
        unfinished.into_iter().rev().for_each(|session| self.restore_game(session));
        self.tournament_changed();
        problems
    }

    /// The facts that games are counted against.
    fn restore_season(&mut self, fact: &Fact) {
        match *fact {
            Fact::Closed(closed) => self.is_closed = closed,
            Fact::Season(last_game) => self.game_ids.note_used(last_game),
            Fact::Tournament(terms) => self.tournaments.all.push(Tournament::new(terms)),
            Fact::Entrant(id, player, paused) => {
                if let Some(tournament) = self.tournaments.get_mut(id) {
                    tournament.set_paused(player, paused, self.now);
                }
            }
            _ => {}
        }
    }

    fn restore_result(
        &mut self,
        session: Arc<Session>,
        histories: &mut HashMap<PlayerId, History>,
    ) {
        for (player, mark) in scorers(session.record()) {
            histories.entry(player).or_default().tally.count(&session, mark);
        }
        for player in people(session.record()) {
            let history = histories.entry(player).or_default();
            history.games.extend(session.record().id);
            history.last_game = Some(session.clone());
        }
        self.finished.extend(session.record().id);
        self.tournaments.note_start(session.record());
        self.tournaments.note_end(&session, self.now);
    }

    fn restore_players(&mut self, accounts: Vec<Account>, histories: HashMap<PlayerId, History>) {
        for account in &accounts {
            self.player_ids.note_used(account.id.number());
            self.secrets.add_first_token(account.id, account.token);
        }
        let tally = |id| histories.get(&id).map(|history| history.tally).unwrap_or_default();
        self.roster =
            Roster::of(accounts.into_iter().map(|Account { id, name, .. }| (id, name, tally(id))));
        for (player, History { games, last_game, .. }) in histories {
            if self.roster.get(player).is_some() {
                (self.roster[player].games, self.roster[player].last_game) = (games, last_game);
            }
        }
    }

    /// The facts about who may come in. A player's code comes before the tokens that it gave.
    fn restore_access(&mut self, fact: Fact) {
        match fact {
            Fact::Removed(id, removed) => self.roster.set_removed(id, removed),
            Fact::Code(id, code) => {
                self.roster[id].has_code = true;
                self.secrets.set_code(id, code, None);
            }
            Fact::Token(token, Some(id)) if self.roster.get(id).is_some() => {
                drop(self.secrets.add_further_token(id, token))
            }
            _ => {}
        }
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
