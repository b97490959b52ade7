//! Starts the searches that games and reviews wait for, and takes in their answers.

use std::sync::Arc;

use backend::GameId;

use super::State;
use crate::lobby::games::{LiveGame, people};
use crate::lobby::searches::Task;
use crate::lobby::{AnalysisJob, Analyzed, News, Output, Search};
use crate::{Command, ComputerTurn};

impl State {
    /// Fills the free threads. Moves and hints go first, since a player is waiting to move.
    pub(super) fn start_searches(&mut self, may_run: impl Fn(&Task) -> bool) {
        while self.searches.has_free_thread() {
            let task = self.searches.take_next(&may_run).or_else(|| self.reviews.take_next());
            let Some(task) = task else { break };
            if let Some(job) = self.job(task) {
                self.searches.start(task);
                self.outputs.push(job);
            }
        }
    }

    pub(super) fn computer_moved(&mut self, game: GameId, command: Command) {
        let Command::Answer(revision, _) = command else { return };
        let task = Task::Move(game, revision);
        if self.searches.finish(task) && self.wanting(game, task).is_some() {
            self.run_command(game, command).expect("the search was of this position");
        }
    }

    pub(super) fn analyzed(&mut self, Analyzed { task, finding }: Analyzed) {
        if !self.searches.finish(task) {
            return;
        }
        match task {
            Task::Hint(game, _) => {
                let Some(session) = self.wanting(game, task).map(LiveGame::session) else { return };
                let hint = News::Hint(game, session.game().moves().len(), finding.hint);
                self.tell(Vec::from_iter(people(session.record())), hint);
                self.games[game].set_wants_hint(false);
            }
            Task::Review(game, at) => {
                self.reviews.add(game, at, *finding);
                for reader in self.reviews.readers(game) {
                    self.show_review(reader, None);
                }
            }
            Task::Move(..) => unreachable!("a move is searched for, not analyzed"),
        }
    }

    /// `None` if the task is no longer wanted.
    fn job(&mut self, task: Task) -> Option<Output> {
        Some(match task {
            Task::Move(game, _) => {
                let seed = self.searches.next_seed();
                let turn = ComputerTurn::due(self.wanting(game, task)?.session(), seed)?;
                Output::Think(Search { game, turn, time: self.searches.move_time() })
            }
            Task::Hint(game, _) => {
                let game = Arc::new(self.wanting(game, task)?.session().game().clone());
                let (at, time) = (game.moves().len(), self.searches.analysis_time(0));
                Output::Analyze(AnalysisJob { task, game, at, time })
            }
            Task::Review(game, at) => {
                let time = self.searches.analysis_time(self.reviews.waiting());
                Output::Analyze(AnalysisJob { task, game: self.reviews.game(game), at, time })
            }
        })
    }

    /// The game, if it still waits for this task.
    fn wanting(&self, game: GameId, task: Task) -> Option<&LiveGame> {
        self.games.get(game).filter(|live| live.task() == Some(task))
    }
}
