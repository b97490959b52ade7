//! Starting, playing and ending games.

use std::sync::Arc;

use backend::{GameId, Player, PlayerId, Record};
use chrono::SubsecRound;
use logic::{Cell, Mark, Rules};
use middleware::{ChangeKind, Command, Ending, Session};

use super::{LiveGame, people, scorers};
use crate::folder::{Addition, Fact};
use crate::state::State;
use crate::{Closing, News, Output, RequestError};

impl State {
    /// A game between two players, X first, that has yet to start.
    pub(crate) fn game_between(
        &self,
        sides: [PlayerId; 2],
        rules: Rules,
        move_seconds: Option<u16>,
    ) -> Record {
        let players = sides.map(|id| Player::human(id, self.roster[id].name.clone()));
        let mut record = Record::new(rules, players);
        record.move_seconds = move_seconds;
        record
    }

    /// Starts a game between players who are connected and free.
    pub(crate) fn start_game(&mut self, mut record: Record) {
        let id = GameId::new(self.games.ids.take());
        record.id = Some(id);
        // The log keeps whole seconds, and knows a game by its id and its start.
        record.started = Some(self.now.wall.trunc_subsecs(0));
        self.unsaved.log.push((id, Addition::NewGame(Box::new(record.clone()))));

        let players: Vec<PlayerId> = people(&record).collect();
        let session = Session::replay(record).expect("its moves are those of a legal game");
        self.add_game(LiveGame::new(session, self.now.play));
        for player in players {
            self.close_challenges_of(player, Closing::Busy);
            self.reviews.end(player);
        }
        self.show_game(id);
    }

    /// Makes a new or restored game live.
    pub(crate) fn add_game(&mut self, game: LiveGame) {
        self.searches.queue(game.task());
        self.tournaments.note_start(game.session().record());
        self.games.add(game);
        self.subscribers.note_change();
    }

    pub(crate) fn play(
        &mut self,
        me: PlayerId,
        game: GameId,
        number: usize,
        cell: Cell,
    ) -> Result<(), RequestError> {
        let mark = self.games.mark_in(me, game)?;
        let moves = self.games[game].session().game().moves();
        if moves.get(number) == Some(&cell) && Mark::after(number) == mark {
            // The sender never heard that this was played.
            self.tell([me], News::Moved(game, number, cell));
        } else if number != moves.len() {
            return Err(RequestError::WrongNumber);
        } else {
            // A move counts until the game is over, since it may have waited for the server.
            self.run_command(game, Command::Play(mark, cell))?;
        }
        Ok(())
    }

    pub(crate) fn leave(&mut self, me: PlayerId, game: GameId) -> Result<(), RequestError> {
        let mark = self.games.mark_in(me, game)?;
        self.end_game(game, self.games[game].left_by(mark));
        Ok(())
    }

    pub(crate) fn watch(&mut self, me: PlayerId, game: GameId) -> Result<(), RequestError> {
        self.games.watch(me, game)?;
        self.tell([me], News::Game(self.live_view(game)));
        Ok(())
    }

    /// The game whose end the player has missed. It is given only once.
    pub(crate) fn take_missed(&mut self, me: PlayerId) -> Option<Arc<Session>> {
        let game = self.history.take_missed(me)?;
        self.unsaved.facts.push(Fact::Missed(me, None));
        Some(game)
    }

    /// Ends a game for and against nobody.
    pub(crate) fn stop_game(&mut self, game: GameId) {
        self.end_game(game, self.games[game].stopped());
    }

    pub(crate) fn end_game(&mut self, game: GameId, ending: Ending) {
        self.run_command(game, Command::End(ending)).expect("a live game is not over");
    }

    /// Changes a game, and passes that on to the log and to its audience.
    pub(crate) fn run_command(
        &mut self,
        game: GameId,
        command: Command,
    ) -> Result<(), middleware::Refusal> {
        let live = &mut self.games[game];
        let change = live.run(command, self.now.play)?;
        let (is_over, waiting_time) = (live.session().to_move().is_none(), live.waiting_time());
        self.searches.queue(live.task());
        if let ChangeKind::Play(steps) = &change.kind {
            for (step, number) in steps.iter().zip(change.moves_before..) {
                self.tell_audience(game, News::Moved(game, number, step.cell));
            }
        }
        self.unsaved.log.push((game, Addition::Change(change)));
        if is_over {
            self.finish_game(game);
        } else if let Some(time) = waiting_time {
            self.tell_audience(game, News::ClockWaits(game, time));
        }
        Ok(())
    }

    fn finish_game(&mut self, id: GameId) {
        let live = self.games.remove(id);
        let audience = self.connections(live.audience());
        let game = Arc::new(live.into_session());
        for (player, mark) in scorers(game.record()).into_iter().flatten().zip(Mark::BOTH) {
            self.roster.change_tally(player, |tally| tally.count(&game, mark));
        }
        self.history.add(&game);
        for player in people(game.record()).filter(|&player| !self.roster.is_online(player)) {
            self.history.note_missed(player, id);
            self.unsaved.facts.push(Fact::Missed(player, Some(id)));
        }
        self.count_for_tournament(&game);
        self.review_unasked(&game);
        self.subscribers.note_change();
        self.outputs.push(Output::Tell(audience, News::GameOver(self.game_view(&game))));
    }

    /// Tells its players and watchers the whole of a game in progress.
    pub(crate) fn show_game(&mut self, game: GameId) {
        self.tell_audience(game, News::Game(self.live_view(game)));
    }

    pub(crate) fn tell_audience(&mut self, game: GameId, news: News) {
        self.outputs.push(Output::Tell(self.connections(self.games[game].audience()), news));
    }
}
