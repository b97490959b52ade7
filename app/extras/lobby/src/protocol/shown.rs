//! The game on the projector, as both the projector and the host's page are told of it.

use serde::Serialize;

use super::{Game, Review, Words};
use crate::View;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shown {
    /// The game that the host has chosen, and how many of its moves to show if not all.
    pub shown: Option<Game>,
    pub shown_at: Option<usize>,
    pub shown_review: Option<Review>,
    pub shown_question: Option<Question>,
}

/// The move that the class is asked about, which has `at` moves before it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Question {
    pub at: usize,
    pub need: Need,
    pub answer: [u8; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Win,
    Block,
}

impl View<'_> {
    pub(super) fn shown(self, words: &impl Words) -> Shown {
        let Some((view, shown_at)) = self.state.shown_game(self.folder.log()) else {
            return Shown::default();
        };
        let question = self.state.shown.and_then(|shown| shown.question);
        let mut game = Game::from(&*view);
        if question.is_some() {
            // The scoreboard would give the names back.
            for side in [&mut game.x, &mut game.o] {
                (side.id, side.points, side.removed) = (0, 0, false);
            }
        }
        Shown {
            shown: Some(game),
            shown_at,
            shown_review: self.state.shown_review(view.names).map(|review| words.review(&review)),
            shown_question: question.map(|chance| Question {
                at: chance.at,
                need: match chance.need {
                    crate::Need::Win => Need::Win,
                    crate::Need::Block => Need::Block,
                },
                answer: [chance.answer.row(), chance.answer.column()],
            }),
        }
    }
}
