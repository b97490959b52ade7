//! Starts the searches that games and reviews wait for, and takes in their answers.

use backend::GameId;

use super::State;
use crate::games::{LiveGame, people};
use crate::jobs::{Finding, Work};
use crate::searches::Task;
use crate::{AnalysisJob, Analyzed, News, Output, Search};
use middleware::{Command, ComputerTurn};

impl State {
    /// Fills the free threads. Moves and hints go first, since a player is waiting to move.
    pub(super) fn start_searches(&mut self, may_run: impl Fn(&Task) -> bool) {
        while self.searches.has_free_thread() {
            let (task, job) = match self.searches.take_next(&may_run) {
                Some(task) => (task, self.job(task)),
                None => {
                    let Some((game, steps, judge)) = self.reviews.take_next() else { break };
                    let task = Task::Review(game, steps);
                    (task, Some(Output::Analyze(AnalysisJob { task, work: Work::Review(judge) })))
                }
            };
            if let Some(job) = job {
                self.searches.start(task);
                self.outputs.push(job);
            }
        }
    }

    pub(super) fn computer_moved(&mut self, game: GameId, command: Command) {
        let Command::Answer(revision, _) = command else { return };
        let task = Task::Move(game, revision);
        if !self.searches.finish(task) || self.wanting(game, task).is_none() {
            return;
        }
        if self.may_play() {
            self.run_command(game, command).expect("the search was of this position");
        } else {
            // The host has held the room meanwhile, so the computer thinks again afterwards.
            self.searches.queue(Some(task));
        }
    }

    pub(super) fn analyzed(&mut self, Analyzed { task, finding }: Analyzed) {
        let was_running = self.searches.finish(task);
        match (task, finding) {
            (Task::Hint(game, _), Finding::Hint(hint)) if was_running => {
                let Some(session) = self.wanting(game, task).map(LiveGame::session) else { return };
                let hint = News::Hint(game, session.game().moves().len(), hint);
                self.tell(Vec::from_iter(people(session.record())), hint);
                self.games[game].set_wants_hint(false);
            }
            // A step always finds the same, so even one from before a failed save will do.
            (Task::Review(game, steps), Finding::Review(judge, judgement)) => {
                let is_final = judgement.is_final();
                self.reviews.put_back(game, steps, judge, *judgement);
                let mut readers = self.reviews.readers(game);
                if is_final {
                    // They have all moved up the line.
                    readers.extend(self.reviews.waiting_readers());
                }
                for reader in readers {
                    self.show_review(reader, None);
                }
            }
            (Task::Hint(..) | Task::Review(..) | Task::Move(..), _) => {}
        }
    }

    /// The job for the task of a game in progress. `None` if it is no longer wanted.
    fn job(&mut self, task: Task) -> Option<Output> {
        let (Task::Move(game, _) | Task::Hint(game, _) | Task::Review(game, _)) = task;
        let seed = self.searches.next_seed();
        let session = self.wanting(game, task)?.session();
        Some(match ComputerTurn::due(session, seed) {
            Some(turn) => Output::Think(Search { game, turn, time: self.searches.move_time() }),
            None => Output::Analyze(AnalysisJob { task, work: Work::Hint(session.game().clone()) }),
        })
    }

    /// The game, if it still waits for this task.
    fn wanting(&self, game: GameId, task: Task) -> Option<&LiveGame> {
        self.games.get(game).filter(|live| live.task() == Some(task))
    }
}
