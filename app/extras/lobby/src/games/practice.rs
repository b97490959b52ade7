//! Games against the computer, and the help that they have.

use backend::{GameId, Log, Player, PlayerId, Record, Step};
use logic::{Game, Level, Mark};
use middleware::Command;

use super::is_scored;
use crate::RequestError;
use crate::state::State;

/// People's ids count from 1.
const COMPUTER: PlayerId = PlayerId::new(0);

/// How the log marks a game that began from a position of another. It is an opening of no moves,
/// since the copied ones were chosen by players, and a review may blame them.
pub(crate) const RETRY: Option<u16> = Some(0);

const MAX_PRACTICE_GAMES: usize = 200;

impl State {
    pub(crate) fn play_computer(
        &mut self,
        me: PlayerId,
        mark: Mark,
        level: Level,
        position: &Game,
        opening: Option<u16>,
    ) -> Result<(), RequestError> {
        self.games.check_free(me)?;
        if self.games.practice_games() >= MAX_PRACTICE_GAMES {
            return Err(RequestError::ComputerBusy);
        }
        let human = Player::human(me, self.roster[me].name.clone());
        let mut players = [human, Player::computer(COMPUTER, level)];
        players.rotate_left(mark.index());
        let mut record = Record::new(position.rules(), players);
        for (played, &cell) in position.moves().iter().enumerate() {
            record.steps.push(Step::new(Mark::after(played), cell, Some(0)));
        }
        record.opening = opening;
        self.start_game(record);
        Ok(())
    }

    /// A finished game after so many moves, if a side is to move there.
    pub(crate) fn open_position(
        &self,
        me: PlayerId,
        game: GameId,
        at: usize,
        log: &Log,
    ) -> Result<Game, RequestError> {
        let position =
            self.history.game_for(me, game, log)?.map(|finished| finished.game().rewound(at));
        let is_open =
            |position: &Game| position.moves().len() == at && position.to_move().is_some();
        position.filter(is_open).ok_or(RequestError::NothingToTryAgain)
    }

    pub(crate) fn hint(&mut self, me: PlayerId, game: GameId) -> Result<(), RequestError> {
        self.check_practice(me, game)?;
        let live = &mut self.games[game];
        if live.task().is_none() {
            live.set_wants_hint(true);
            self.searches.queue(live.task());
        }
        Ok(())
    }

    pub(crate) fn undo(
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
