//! Move clocks. The server's own time decides, and none passes while it cannot serve.

use std::time::Duration;

use backend::GameId;
use chrono::TimeDelta;
use logic::Mark;

use super::State;
use crate::lobby::News;
use crate::{Command, Ending};

impl State {
    /// Gives the side to move its full time, if the game has a clock.
    pub(super) fn start_clock(&mut self, game: GameId) {
        let (now, live) = (self.now, self.live_game(game));
        live.deadline = live
            .session
            .record()
            .move_seconds
            .map(|seconds| now + TimeDelta::seconds(seconds.into()));
    }

    /// After a restart, a clock waits until the side to move is back.
    pub(super) fn start_waiting_clock(&mut self, game: GameId, returned: Mark) {
        let live = &self.games[&game];
        if live.deadline.is_none() && live.session.to_move() == Some(returned) {
            self.start_clock(game);
            self.announce_clock(game);
        }
    }

    pub(super) fn time_left(&self, game: GameId) -> Option<Duration> {
        let deadline = self.games.get(&game)?.deadline.filter(|_| !self.is_paused)?;
        Some((deadline - self.now).to_std().unwrap_or_default())
    }

    pub(super) fn expire_clocks(&mut self) {
        let overdue = self.games.iter().filter(|(_, live)| live.is_overdue(self.now));
        let mut overdue: Vec<GameId> = overdue.map(|(&game, _)| game).collect();
        overdue.sort_unstable();
        overdue.into_iter().for_each(|game| _ = self.expire_clock(game));
    }

    /// Ends a game whose side to move is out of time, and says whether it did.
    pub(super) fn expire_clock(&mut self, game: GameId) -> bool {
        let live = &self.games[&game];
        let loser = live.session.to_move().filter(|_| live.is_overdue(self.now));
        loser.is_some_and(|loser| self.run_command(game, Command::End(Ending::Time(loser))).is_ok())
    }

    pub(super) fn stalled(&mut self, time: Duration) {
        if !self.is_paused {
            self.put_off_deadlines(TimeDelta::from_std(time).unwrap_or_default());
            self.announce_clocks();
        }
    }

    pub(super) fn put_off_deadlines(&mut self, by: TimeDelta) {
        let clocks = self.games.values_mut().filter_map(|live| live.deadline.as_mut());
        clocks.chain(self.away.values_mut()).for_each(|deadline| *deadline += by);
    }

    pub(super) fn announce_clocks(&mut self) {
        self.games
            .keys()
            .copied()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|game| self.announce_clock(game));
    }

    fn announce_clock(&mut self, game: GameId) {
        if let Some(left) = self.time_left(game) {
            self.announce(
                self.games[&game].audience().collect::<Vec<_>>(),
                News::Clock(game, left),
            );
        }
    }
}
