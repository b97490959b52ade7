//! Rebuilds the lobby from its folder. Scores are counted afresh from the log, so no crash can
//! lose a result or count one twice.

use std::collections::BTreeMap;
use std::sync::Arc;

use backend::{Name, PlayerId, Problem, Reading, Record};
use logic::Mark;
use middleware::{Revision, SavedGame, Session, Status};

use super::State;
use crate::Tally;
use crate::accounts::TokenHash;
use crate::folder::{Account, Fact, Saved, Stored, StoredPlayer};
use crate::games::{LiveGame, people, person, scorers};
use crate::lesson::Gap;
use crate::searches::Searches;
use crate::time::Now;
use crate::tournaments::Tournaments;

/// What a state starts from, besides the folder.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    pub(crate) searches: usize,
    pub(crate) seed: u64,
    /// How many states this lobby has lost. Searches that they began may still answer.
    pub(crate) failures: u32,
    pub(crate) gap: Gap,
}

impl State {
    /// Also returns what is wrong with the log. A damaged game counts for nobody.
    pub(crate) fn restore(
        Saved { stored, log }: Saved,
        now: Now,
        start: Start,
    ) -> (State, Vec<Problem>) {
        let mut state = State {
            now,
            gap: start.gap,
            host_paused: stored.room.host_paused,
            last_long_gap: stored.room.last_long_gap,
            last_game_of_lesson: stored.room.last_game_of_lesson,
            tournaments: Tournaments::restore(&stored, now.play),
            searches: Searches::new(start.searches, start.seed),
            ..State::default()
        };
        state.access.is_closed = stored.room.closed;
        state.access.listed_only = stored.room.listed_only;
        state.games.ids.note_used(stored.room.last_game.max(stored.room.last_game_of_lesson));
        state.restore_players(&stored);

        let mut problems = log.problems().to_vec();
        let (mut tallies, mut unfinished) = (BTreeMap::new(), Vec::new());
        for entry in log.games(Reading::USUAL) {
            state.games.ids.note_used(entry.record.id.map_or(0, |id| id.number()));
            state.restore_lost_players(&entry.record);
            state.tournaments.note_in_log(&entry.record);
            match SavedGame::replay(entry).into_session() {
                Ok(game) if game.status() == Status::Unfinished => unfinished.push(game),
                Ok(game) => state.restore_result(game.into(), &mut tallies),
                Err(problem) => problems.push(problem),
            }
        }
        for (id, counted) in tallies {
            state.roster.change_tally(id, |tally| *tally = counted);
        }
        for player in &stored.players {
            if let Some(game) = player.missed_game {
                state.history.note_missed(player.account.id, game);
            }
        }
        state.compare_counts(&stored);
        if start.gap == Gap::None {
            state.restore_reviews(log);
        }
        for game in unfinished.into_iter().rev() {
            state.restore_game(game.starting_at(Revision::after_restarts(start.failures)));
        }
        // Nobody is connected yet, and each player is told how the tournament stands on signing in.
        state.tournaments.take_have_played();
        state.announce_tournament();
        (state, problems)
    }

    /// A player's code comes before the tokens that it gave.
    fn restore_players(&mut self, stored: &Stored) {
        for StoredPlayer {
            account, code, latest_token, place, listed_as, removed, from_log, ..
        } in &stored.players
        {
            let id = account.id;
            self.add_account(account.clone());
            if let Some(code) = *code {
                self.access.set_code(id, code, None);
            }
            if let Some(token) = *latest_token {
                self.access.set_latest_token(id, token);
            }
            if let Some(place) = *place {
                self.roster.set_listed(id, place);
            }
            if let Some(name) = listed_as {
                self.roster.set_listed_as(id, name.clone());
            }
            if *from_log {
                self.roster.set_from_log(id);
            } else if *removed {
                self.roster.set_removed(id, true);
            }
        }
        for &(id, token, own_device) in &stored.tokens {
            if self.roster.get(id).is_some() {
                self.access.add_further_token(id, token, own_device);
            }
        }
    }

    /// The players whom the database lacks keep their ids and their marks. They may have been on a
    /// class list, so only the host is shown them.
    fn restore_lost_players(&mut self, record: &Record) {
        for mark in Mark::BOTH {
            let Some(id) = person(record, mark).filter(|&id| self.roster.get(id).is_none()) else {
                continue;
            };
            let name: Name =
                record.player(mark).shown_name(mark).parse().expect("a shown name is a name");
            let name = self.roster.free_name(&name, id);
            self.new_account(Account { id, name, token: TokenHash::of_no_token(id) });
            self.roster.set_from_log(id);
            self.unsaved.facts.push(Fact::FromLog(id));
        }
    }

    fn restore_result(&mut self, game: Arc<Session>, tallies: &mut BTreeMap<PlayerId, Tally>) {
        for (player, mark) in scorers(game.record()).into_iter().flatten().zip(Mark::BOTH) {
            tallies.entry(player).or_default().count(&game, mark);
        }
        self.history.restore(&game);
        self.tournaments.note_start(game.record());
        self.tournaments.note_end(&game, self.now.play);
    }

    fn compare_counts(&mut self, stored: &Stored) {
        self.history.friendly.expect(stored.room.friendly_games);
        let log_is_empty = self.history.ids(None).is_empty();
        for &(terms, games) in &stored.tournaments {
            let Some(tournament) = self.tournaments.get_mut(terms.id) else { continue };
            // A database that was upgraded has no count. Two entrants will have had a game, though.
            let has_played = tournament.entrants.len() >= 2 && tournament.ends <= self.now.play;
            tournament.games.expect(games.unwrap_or(u32::from(log_is_empty && has_played)));
            if games != Some(tournament.games.played()) {
                self.unsaved.counts.push(tournament.count());
            }
        }
    }

    /// Only a log edited by hand has a game that no lobby began, or one player in two.
    fn restore_game(&mut self, game: Session) {
        let players: Vec<PlayerId> = people(game.record()).collect();
        let is_ours = game.record().started.is_some() && players.first() != players.get(1);
        if is_ours && players.iter().all(|&id| self.games.game_of(id).is_none()) {
            self.add_game(LiveGame::restored(game, self.now.play));
        }
    }
}
