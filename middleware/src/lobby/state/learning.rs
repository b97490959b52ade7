//! Past games, reviews, and help in practice. None of it reaches a game that is scored and in
//! progress, or a player who is in one.

use backend::{GameId, Log, PlayerId};
use logic::Hint;

use super::State;
use super::games::{is_scored, people};
use super::reviews::Reviewed;
use crate::Command;
use crate::lobby::{
    Analyzed, GameView, LearnRequest, News, Output, Refusal, RequestError, ReviewView,
};

impl State {
    pub(super) fn learn_request(
        &mut self,
        me: PlayerId,
        request: LearnRequest,
        log: &Log,
    ) -> Result<(), RequestError> {
        match request {
            LearnRequest::ListGames(offset) => {
                self.announce(
                    [me],
                    News::Games(self.game_list(&self.roster[me].games, offset, log)),
                );
            }
            LearnRequest::Review(game, at) => self.review(me, game, at, log)?,
            LearnRequest::EndReview => self.reviews.end(me),
            LearnRequest::Hint(game) => {
                self.check_practice(me, game)?;
                self.reviews.want_hint(game, self.games[&game].session.game());
            }
            LearnRequest::Undo(game, moves) => self.undo(me, game, moves)?,
        }
        Ok(())
    }

    fn check_practice(&self, me: PlayerId, game: GameId) -> Result<(), RequestError> {
        let mark = self.mark_in(me, game)?;
        let session = &self.games[&game].session;
        if !is_scored(session.record()) && session.to_move() == Some(mark) {
            Ok(())
        } else {
            Err(RequestError::NotPractice)
        }
    }

    fn undo(&mut self, me: PlayerId, game: GameId, moves: usize) -> Result<(), RequestError> {
        self.check_disk()?;
        self.check_practice(me, game)?;
        if moves != self.games[&game].session.game().moves().len() {
            return Err(Refusal::WrongNumber.into());
        }
        self.run_command(game, Command::Undo).map_err(Refusal::from)?;
        self.show_game(game);
        Ok(())
    }

    fn review(
        &mut self,
        me: PlayerId,
        game: GameId,
        at: Option<usize>,
        log: &Log,
    ) -> Result<(), RequestError> {
        self.check_free(me)?;
        let mut opened = None;
        if self.reviews.readers.get(&me).is_none_or(|&(open, _)| open != game) || at.is_none() {
            let session = self.finished_game(game, log).ok_or(Refusal::NoGame)?;
            self.reviews.end(me);
            if !self.reviews.open(game, session.game()) {
                return Err(Refusal::ComputerBusy.into());
            }
            opened = Some(self.view(&session));
        }
        let end = self.reviews.games[&game].game.moves().len();
        self.reviews.look_at(me, game, at.unwrap_or(end).min(end));
        self.show_review(me, opened);
        Ok(())
    }

    pub(super) fn start_analysis(&mut self) -> bool {
        self.reviews.next_job().map(|job| self.outputs.push(Output::Analyze(job))).is_some()
    }

    pub(super) fn analyzed(&mut self, Analyzed { game, position, analysis }: Analyzed) {
        let (true, Some(analysis)) = (self.reviews.finish_job(game), analysis) else { return };
        if let Some(live) =
            self.games.get(&game).filter(|live| live.session.game().moves() == position.moves())
        {
            let hint = News::Hint(game, position.moves().len(), Hint::new(&position, &analysis));
            self.announce(people(live.session.record()).collect::<Vec<_>>(), hint);
        } else if let Some(reviewed) = self.reviews.games.get_mut(&game) {
            reviewed.review.insert(position.moves().to_vec(), analysis);
            let readers = self.reviews.readers.iter().filter(|(_, (open, _))| *open == game);
            let readers: Vec<PlayerId> = readers.map(|(&id, _)| id).collect();
            readers.into_iter().for_each(|reader| self.show_review(reader, None));
        }
    }

    fn show_review(&mut self, reader: PlayerId, opened: Option<Box<GameView>>) {
        let (id, at) = self.reviews.readers[&reader];
        let Reviewed { game, review } = &self.reviews.games[&id];
        let explained = |at: usize| {
            let analysis = review.analysis(&game.moves()[..at])?;
            Some((analysis.clone(), Hint::new(&game.rewound(at), analysis)))
        };
        let slip = review.slip(&game.moves()[..at]);
        let view = ReviewView {
            id,
            game: opened,
            rules: game.rules(),
            at,
            progress: review.progress(game),
            slips: (1..=game.moves().len())
                .filter(|&number| review.slip(&game.moves()[..number]).is_some())
                .collect(),
            analysis: explained(at),
            slip: slip.and_then(|slip| Some((game.moves()[at - 1], slip, explained(at - 1)?.1))),
        };
        self.announce([reader], News::Review(Box::new(view)));
    }
}
