//! Opening a review, and stepping through it. None reaches a game in progress, or a player who is in one.

use backend::{GameId, Log, PlayerId};

use crate::state::State;
use crate::{GameView, News, RequestError, ReviewView};

impl State {
    pub(crate) fn review(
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
            let finished =
                self.history.game_for(me, game, log)?.ok_or(RequestError::NothingToReview)?;
            self.reviews.open(game, finished.clone())?;
            opened = Some(self.game_view(&finished));
        }
        self.reviews.look_at(me, game, at);
        self.show_review(me, opened);
        Ok(())
    }

    pub(crate) fn show_review(&mut self, reader: PlayerId, game: Option<Box<GameView>>) {
        let view = self.reviews.view(reader, self.names(self.reviews.session(reader).record()));
        self.tell([reader], News::Review(Box::new(ReviewView { game, ..view })));
    }
}
