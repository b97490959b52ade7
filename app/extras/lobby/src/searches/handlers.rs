//! Starts the searches that games and reviews wait for, and takes in their answers.

use backend::GameId;
use logic::{Hint, Judge, Judgement};
use middleware::{Command, ComputerTurn, Session};

use super::Task;
use super::search::{Finding, Work};
use crate::games::people;
use crate::state::State;
use crate::{News, Output, RequestError, Search, Searched};

impl State {
    /// Fills the free threads. Moves and hints go first, since a player is waiting to move.
    pub(crate) fn start_searches(&mut self) {
        let may_play = self.may_play();
        while self.searches.has_free_thread()
            && let Some(task) =
                self.searches.take_next(|task| may_play || !matches!(task, Task::Move(..)))
        {
            if let Some(work) = self.work_for(task) {
                self.start_search(task, work);
            }
        }
        while self.searches.has_idle_core()
            && let Some((game, steps, judge)) = self.reviews.take_next()
        {
            self.start_search(Task::Review(game, steps), Work::Review(judge));
        }
    }

    fn start_search(&mut self, task: Task, work: Work) {
        self.searches.start(task);
        self.outputs.push(Output::Search(Search { task, work }));
    }

    pub(crate) fn searched(&mut self, Searched { task, finding }: Searched) {
        let is_wanted = self.searches.finish(task) && self.waiting_for(task).is_some();
        match (task, finding) {
            // A step always finds the same, so even one from before a failed save will do.
            (Task::Review(game, steps), Finding::Review(judge, judgement)) => {
                self.reviewed(game, steps, judge, *judgement)
            }
            (_, Finding::Move(command)) if is_wanted => self.computer_moved(task, command),
            (_, Finding::Hint(hint)) if is_wanted => self.give_hint(task.game(), hint),
            (Task::Review(game, _), Finding::Failure) => {
                let readers = self.reviews.discard(game);
                self.tell(readers, News::Refused(RequestError::ComputerFailed));
            }
            (_, Finding::Failure) if is_wanted => self.computer_failed(task),
            _ => {}
        }
    }

    fn computer_moved(&mut self, task: Task, command: Command) {
        if self.may_play() {
            self.run_command(task.game(), command).expect("the search was of this position");
        } else {
            // The host has paused the room meanwhile, so the computer thinks again afterwards.
            self.searches.queue(Some(task));
        }
    }

    /// A game cannot go on without the computer's move, but it can without a hint.
    fn computer_failed(&mut self, task: Task) {
        let game = task.game();
        let player = Vec::from_iter(people(self.games[game].session().record()));
        match task {
            Task::Move(..) if !self.may_play() => return self.searches.queue(Some(task)),
            Task::Move(..) => self.stop_game(game),
            Task::Hint(..) | Task::Review(..) => self.games[game].set_wants_hint(false),
        }
        self.tell(player, News::Refused(RequestError::ComputerFailed));
    }

    fn give_hint(&mut self, game: GameId, hint: Hint) {
        let session = self.games[game].session();
        let hint = News::Hint(game, session.game().moves().len(), hint);
        self.tell(Vec::from_iter(people(session.record())), hint);
        self.games[game].set_wants_hint(false);
    }

    fn reviewed(&mut self, game: GameId, steps: usize, judge: Box<Judge>, judgement: Judgement) {
        self.reviews.put_back(game, steps, judge, judgement);
        for reader in self.reviews.readers(game) {
            self.show_review(reader, None);
        }
    }

    /// The work for the task of a game in progress. `None` if it is no longer wanted.
    fn work_for(&mut self, task: Task) -> Option<Work> {
        let seed = self.searches.next_seed();
        let session = self.waiting_for(task)?;
        Some(match ComputerTurn::due(session, seed) {
            Some(turn) => Work::Move(turn, self.searches.move_time()),
            None => Work::Hint(session.game().clone()),
        })
    }

    /// The task's game, if it still waits for that.
    fn waiting_for(&self, task: Task) -> Option<&Session> {
        Some(self.games.get(task.game()).filter(|live| live.task() == Some(task))?.session())
    }
}
