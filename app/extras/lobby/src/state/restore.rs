//! Rebuilds the lobby from its folder. Scores are counted afresh from the log, so no crash can
//! lose a result or count one twice.

use std::collections::HashMap;
use std::sync::Arc;

use backend::{PlayerId, Problem, Reading};
use logic::Mark;
use middleware::{Revision, SavedGame, Session, Status};

use super::State;
use crate::Tally;
use crate::folder::{Account, Fact, Saved};
use crate::games::{LiveGame, people, scorers};
use crate::searches::Searches;
use crate::time::Now;
use crate::tournaments::{TournamentEnd, Tournaments};

/// What a state starts from, besides the folder.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    pub(crate) searches: usize,
    pub(crate) seed: u64,
    /// How many states this lobby has lost. Searches that they began may still answer.
    pub(crate) failures: u32,
    /// What the last of them knew. This does not depend on the wall clock, as the stored end does.
    pub(crate) tournament_end: Option<TournamentEnd>,
}

impl State {
    /// Also returns what is wrong with the log. A damaged game counts for nobody.
    pub(crate) fn restore(saved: Saved, now: Now, start: Start) -> (State, Vec<Problem>) {
        let Saved { accounts, facts, log } = saved;
        let mut state = State {
            now,
            paused_since: facts
                .iter()
                .find_map(|fact| if let Fact::HostPaused(since) = fact { *since } else { None }),
            searches: Searches::new(start.searches, start.seed),
            ..State::default()
        };
        state.tournaments =
            Tournaments::restore(&facts, state.tournament_now(), start.tournament_end);
        let mut problems = log.problems().to_vec();
        let (mut tallies, mut unfinished) = (HashMap::new(), Vec::new());
        for entry in log.games(Reading::USUAL) {
            // Even if the database is lost, no newcomer gets the id, and so the points, of another.
            for player in people(&entry.record) {
                state.roster.ids.note_used(player.number());
            }
            state.games.ids.note_used(entry.record.id.map_or(0, |id| id.number()));
            state.tournaments.note_used(entry.record.tournament.unwrap_or(0));
            match SavedGame::replay(entry).into_session() {
                Ok(game) if game.status() == Status::Unfinished => unfinished.push(game),
                Ok(game) => state.restore_result(game.into(), &mut tallies),
                Err(problem) => problems.push(problem),
            }
        }
        if accounts.is_empty() && !tallies.is_empty() {
            let message = "it has games, but players.sqlite beside it was missing or empty, so their \
                players and scores are gone. To get them back, stop the server and restore that file";
            problems.push(Problem::new("no_players", None, message));
        }
        for Account { id, name, token } in accounts {
            state.roster.ids.note_used(id.number());
            state.roster.add(id, name, tallies.get(&id).copied().unwrap_or_default());
            state.access.add_player(id, token);
        }
        for fact in facts {
            state.restore_fact(fact);
        }
        for game in unfinished.into_iter().rev() {
            state.restore_game(game.starting_at(Revision::after_restarts(start.failures)));
        }
        // Nobody is connected yet, and each player is told how the tournament stands on signing in.
        state.tournaments.take_have_played();
        state.announce_tournament();
        (state, problems)
    }

    fn restore_result(&mut self, game: Arc<Session>, tallies: &mut HashMap<PlayerId, Tally>) {
        for player in people(game.record()) {
            tallies.entry(player).or_default();
        }
        for (player, mark) in scorers(game.record()).into_iter().flatten().zip(Mark::BOTH) {
            tallies.entry(player).or_default().count(&game, mark);
        }
        self.history.restore(&game);
        self.tournaments.note_start(game.record());
        self.tournaments.note_end(&game, self.now.play);
    }

    /// A player's code comes before the tokens that it gave.
    fn restore_fact(&mut self, fact: Fact) {
        match fact {
            Fact::Closed(closed) => self.access.is_closed = closed,
            Fact::ListedOnly(only) => self.access.listed_only = only,
            Fact::Listed(id) => self.roster.set_listed(id),
            Fact::LatestToken(id, token) => {
                self.access.set_latest_token(id, token);
            }
            Fact::Season(last_game) => self.games.ids.note_used(last_game),
            Fact::Removed(id, removed) => self.roster.set_removed(id, removed),
            Fact::Code(id, code) => drop(self.access.set_code(id, code, None)),
            Fact::Token(token, id) if self.roster.get(id).is_some() => {
                drop(self.access.add_further_token(id, token))
            }
            // The accounts hold these.
            Fact::Name(..) | Fact::OnlyToken(..) | Fact::Token(..) | Fact::RevokeToken(_) => {}
            // These were read before the games.
            Fact::HostPaused(_)
            | Fact::SeasonEnding(_)
            | Fact::Tournament(_)
            | Fact::TournamentEnded(_)
            | Fact::Entrant(..)
            | Fact::WithoutHelp(_) => {}
        }
    }

    /// Only a log edited by hand has a game that no lobby began, or one player in two.
    fn restore_game(&mut self, game: Session) {
        let players: Vec<PlayerId> = people(game.record()).collect();
        let is_free =
            |&id: &PlayerId| self.roster.get(id).is_some() && self.games.game_of(id).is_none();
        let is_ours = game.record().started.is_some() && players.first() != players.get(1);
        if is_ours && players.iter().all(is_free) {
            self.add_game(LiveGame::restored(game, self.now.play));
        }
    }
}
