//! Opening a review, and stepping through it. None reaches a game in progress, or a player who is in one.

use std::sync::Arc;

use backend::{GameId, Log, PlayerId};
use middleware::{Session, Status};

use super::MAX_GAMES;
use crate::games::{id_of, person};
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
            self.reviews.open(finished.clone())?;
            opened = Some(self.game_view(&finished));
        }
        self.reviews.look_at(me, game, at);
        self.show_review(me, opened);
        Ok(())
    }

    pub(crate) fn show_review(&mut self, reader: PlayerId, game: Option<Box<GameView>>) {
        let (session, at) = self.reviews.place_of(reader);
        let view = self.reviews.view(id_of(session), Some(at), self.names(session.record()));
        let view = view.expect("a game that is read is under review");
        self.tell([reader], News::Review(Box::new(ReviewView { game, ..view })));
    }

    /// No review is saved, so after a restart those of this lesson's last games begin again.
    pub(crate) fn restore_reviews(&mut self, log: &Log) {
        let latest = self.history.ids(None).iter().rev().take(MAX_GAMES);
        let of_lesson = latest.filter(|id| id.number() > self.last_game_of_lesson);
        for game in Vec::from_iter(of_lesson.rev().filter_map(|&id| self.history.game(id, log))) {
            self.review_unasked(&game);
        }
    }

    /// Begins the review of a game that has just ended, if it is likely to be wanted.
    pub(crate) fn review_unasked(&mut self, game: &Arc<Session>) {
        if self.shown.is_some_and(|shown| shown.game == id_of(game)) {
            self.reviews.set_shown(Some(game.clone()));
        }
        if let Status::Won(winner) = game.status()
            && let Some(loser) = person(game.record(), winner.opponent())
            && game.record().tournament.is_some()
            && !game.game().moves().is_empty()
        {
            self.reviews.keep_for(loser, game.clone());
        }
    }
}
