//! Games against the computer. Their searches take turns, a few at a time and away from the
//! lobby's own thread, so no other game ever waits for one.

use std::collections::{HashSet, VecDeque};

use backend::{GameId, Player, PlayerId, Record, Seat};
use logic::{Level, Mark, Rules};

use super::State;
use crate::lobby::{Effect, Output, Refusal, Search};
use crate::{Command, ComputerTurn, Session, Settings};

/// People's ids count from 1.
const COMPUTER: PlayerId = PlayerId::new(0);

const MAX_GAMES: usize = 200;

#[derive(Debug, Default)]
pub(super) struct Searches {
    pub(super) games: HashSet<GameId>,
    pub(super) waiting: VecDeque<GameId>,
    pub(super) running: HashSet<GameId>,
    pub(super) max_running: usize,
    analysis_is_next: bool,
    seed: u64,
}

impl Searches {
    pub(super) fn new(max_running: usize, seed: u64) -> Searches {
        Searches { max_running: max_running.max(1), seed, ..Searches::default() }
    }

    pub(super) fn add_game(&mut self, game: GameId, session: &Session) {
        if session.record().players.iter().any(|player| player.seat == Seat::Computer) {
            self.games.insert(game);
            self.queue_if_due(game, session);
        }
    }

    pub(super) fn queue_if_due(&mut self, game: GameId, session: &Session) {
        if session.computer_is_to_move() {
            self.waiting.push_back(game);
        }
    }

    /// A search that is running keeps its place until it answers, for it still uses a core.
    pub(super) fn remove_game(&mut self, game: GameId) {
        if self.games.remove(&game) {
            self.waiting.retain(|&other| other != game);
        }
    }
}

impl State {
    pub(super) fn play_computer(
        &mut self,
        me: PlayerId,
        mark: Mark,
        level: Level,
        rules: Rules,
    ) -> Result<(), Refusal> {
        self.check_free(me)?;
        if self.searches.games.len() >= MAX_GAMES {
            return Err(Refusal::ComputerBusy);
        }
        let human = Player::human(me, self.roster[me].name.clone());
        let mut players = [human, Player::computer(COMPUTER, level)];
        players.rotate_left(mark.index());
        self.start_game(Record::new(rules, players));
        Ok(())
    }

    pub(super) fn computer_answered(&mut self, game: GameId, command: Command) {
        // An answer from before a failed save is not waited for, and a fresh one follows it.
        if self.searches.running.remove(&game) && self.games.contains_key(&game) {
            let _ = self.run_command(game, command);
        }
    }

    /// Fills the free threads. Moves and analyses take turns, so that neither starves the other.
    pub(super) fn start_searches(&mut self) {
        while self.searches.running.len() + self.reviews.running() < self.searches.max_running {
            self.searches.analysis_is_next ^= true;
            let started = match self.searches.analysis_is_next {
                true => self.start_analysis() || self.start_move(),
                false => self.start_move() || self.start_analysis(),
            };
            if !started {
                // An idle turn is no turn.
                return self.searches.analysis_is_next ^= true;
            }
        }
    }

    fn start_move(&mut self) -> bool {
        let searches = &mut self.searches;
        while !self.is_paused
            && let Some(game) = searches.waiting.pop_front()
        {
            searches.seed = searches.seed.wrapping_add(1);
            let Some(turn) = ComputerTurn::due(&self.games[&game].session, searches.seed) else {
                continue;
            };
            // Those who are waiting share one thinking time, so a crowd gets weaker play, not slower.
            let rounds = 1 + searches.waiting.len() / searches.max_running;
            let time = Settings::DEFAULT_THINK / rounds as u32;
            searches.running.insert(game);
            self.outputs.push(Output::Effect(Effect::Think(Search { game, turn, time })));
            return true;
        }
        false
    }
}
