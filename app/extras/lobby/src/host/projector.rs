//! The game that the host has put on the projector.

use backend::{GameId, Log, Name};
use logic::Mark;

use crate::play::{Chance, chances};
use crate::state::State;
use crate::{GameView, RequestError, ReviewView};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shown {
    pub(crate) game: GameId,
    /// How many of its moves are shown, if not all.
    pub(crate) at: Option<usize>,
    /// The move that the class is asked about. A game that is shown for that has no names.
    pub(crate) question: Option<Chance>,
}

impl State {
    pub(crate) fn show_on_projector(
        &mut self,
        shown: Option<(GameId, Option<usize>)>,
        log: &Log,
    ) -> Result<(), RequestError> {
        let Some((game, at)) = shown else {
            self.clear_projector();
            return Ok(());
        };
        let finished = match self.games.get(game) {
            Some(_) => None,
            None => Some(self.history.game(game, log).ok_or(RequestError::UnknownGame)?),
        };
        self.reviews.set_shown(finished);
        let question = self.shown.filter(|old| old.game == game).and_then(|old| old.question);
        self.shown = Some(Shown { game, at, question });
        Ok(())
    }

    pub(crate) fn clear_projector(&mut self) {
        self.shown = None;
        self.reviews.set_shown(None);
    }

    /// Shows a finished game just before a move that could win, or had to block.
    pub(crate) fn ask_class(
        &mut self,
        game: GameId,
        at: usize,
        log: &Log,
    ) -> Result<(), RequestError> {
        let finished = self.history.game(game, log).ok_or(RequestError::UnknownGame)?;
        let chance = chances(finished.game()).into_iter().find(|chance| chance.at == at);
        let question = Some(chance.ok_or(RequestError::NothingToAsk)?);
        self.reviews.set_shown(Some(finished));
        self.shown = Some(Shown { game, at: Some(at), question });
        Ok(())
    }

    /// The game on the projector, and how many of its moves are shown if not all.
    pub(crate) fn shown_game(&self, log: &Log) -> Option<(Box<GameView>, Option<usize>)> {
        let Shown { game: id, at, question } = self.shown?;
        let mut game = match self.games.get(id) {
            Some(_) => self.live_view(id),
            None => self.game_view(&*self.history.game(id, log)?),
        };
        if question.is_some() {
            game.names = Mark::BOTH.map(|mark| mark.to_string().parse().expect("a mark is a name"));
        }
        let at = at.map(|at| at.min(game.session.game().moves().len()));
        Some((game, at))
    }

    /// The review of the game on the projector, if that is over.
    pub(crate) fn shown_review(&self, names: [Name; 2]) -> Option<ReviewView> {
        let Shown { game, at, .. } = self.shown?;
        self.reviews.view(game, at, names)
    }
}
