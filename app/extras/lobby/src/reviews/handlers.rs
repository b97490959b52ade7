//! Reviews, and help in practice. None of it reaches a game that is scored and in progress, or a
//! player who is in one.

use backend::{GameId, Log, PlayerId};
use logic::Game;

use super::State;
use crate::games::is_scored;
use crate::{GameView, News, RequestError, ReviewView};
use middleware::Command;

impl State {
    pub(super) fn hint(&mut self, me: PlayerId, game: GameId) -> Result<(), RequestError> {
        self.check_practice(me, game)?;
        let live = &mut self.games[game];
        if live.task().is_none() {
            live.set_wants_hint(true);
            self.searches.queue(live.task());
        }
        Ok(())
    }

    pub(super) fn undo(
        &mut self,
        me: PlayerId,
        game: GameId,
        moves: usize,
    ) -> Result<(), RequestError> {
        self.check_practice(me, game)?;
        if moves != self.games[game].session().game().moves().len() {
            return Err(RequestError::WrongNumber);
        }
        self.run_command(game, Command::Undo)?;
        self.show_game(game);
        Ok(())
    }

    pub(super) fn review(
        &mut self,
        me: PlayerId,
        game: GameId,
        at: Option<usize>,
        log: &Log,
    ) -> Result<(), RequestError> {
        if self.games.game_of(me).is_some() {
            return Err(RequestError::ReviewWhilePlaying);
        }
        let mut opened = None;
        if at.is_none() || !self.reviews.is_reading(me, game) {
            let finished = self.history.game(game, log).ok_or(RequestError::NothingToReview)?;
            self.reviews.open(game, finished.clone())?;
            opened = Some(self.view(&finished));
        }
        self.reviews.look_at(me, game, at);
        self.show_review(me, opened);
        Ok(())
    }

    pub(super) fn show_review(&mut self, reader: PlayerId, game: Option<Box<GameView>>) {
        let view = self.reviews.view(reader, self.names(self.reviews.session(reader).record()));
        self.tell([reader], News::Review(Box::new(ReviewView { game, ..view })));
    }

    /// A finished game after so many moves, if a side is to move there.
    pub(super) fn open_position(
        &self,
        game: GameId,
        at: usize,
        log: &Log,
    ) -> Result<Game, RequestError> {
        let position = self.history.game(game, log).map(|finished| finished.game().rewound(at));
        let is_open =
            |position: &Game| position.moves().len() == at && position.to_move().is_some();
        position.filter(is_open).ok_or(RequestError::NothingToTryAgain)
    }

    fn check_practice(&self, me: PlayerId, game: GameId) -> Result<(), RequestError> {
        let mark = self.games.mark_in(me, game)?;
        let session = self.games[game].session();
        if !is_scored(session.record()) && session.to_move() == Some(mark) {
            Ok(())
        } else {
            Err(RequestError::NotPractice)
        }
    }
}
