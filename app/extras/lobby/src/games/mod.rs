//! The games in progress, who plays and watches each, and the `history` of those that are over.

mod count;
mod handlers;
mod history;
mod live_game;
mod move_time;
mod practice;
mod referee;
mod view;

use std::collections::{BTreeSet, HashMap};
use std::ops::{Index, IndexMut};

use backend::{GameId, PlayerId, Record, Seat};
pub(crate) use count::GameCount;
pub(crate) use history::History;
pub(crate) use live_game::LiveGame;
use logic::Mark;
use middleware::Session;
pub use move_time::MoveTime;
pub(crate) use practice::RETRY;
pub use view::{GameList, GameView};

use crate::RequestError;
use crate::ids::Ids;
use crate::time::Moment;

#[derive(Debug, Default)]
pub(crate) struct Games {
    live: HashMap<GameId, LiveGame>,
    /// The ids of those between two people, and of those against the computer.
    scored: BTreeSet<GameId>,
    practice: BTreeSet<GameId>,
    playing: HashMap<PlayerId, GameId>,
    watching: HashMap<PlayerId, GameId>,
    pub(crate) ids: Ids,
}

impl Games {
    pub(crate) fn len(&self) -> usize {
        self.live.len()
    }

    pub(crate) fn practice_games(&self) -> usize {
        self.practice.len()
    }

    /// The oldest first, and those between two people before the rest.
    pub(crate) fn in_order(&self) -> impl Iterator<Item = GameId> {
        self.scored.iter().chain(&self.practice).copied()
    }

    pub(crate) fn get(&self, id: GameId) -> Option<&LiveGame> {
        self.live.get(&id)
    }

    pub(crate) fn game_of(&self, player: PlayerId) -> Option<GameId> {
        self.playing.get(&player).copied()
    }

    /// The game that a player is in, and on which side.
    pub(crate) fn seat_of(&self, player: PlayerId) -> Option<(GameId, Mark)> {
        let game = self.game_of(player)?;
        Some((game, mark_of(self[game].session().record(), player)?))
    }

    pub(crate) fn mark_in(&self, player: PlayerId, game: GameId) -> Result<Mark, RequestError> {
        let seat = self.seat_of(player).filter(|&(playing, _)| playing == game);
        seat.map(|(_, mark)| mark).ok_or(RequestError::NoGame)
    }

    pub(crate) fn check_free(&self, player: PlayerId) -> Result<(), RequestError> {
        if self.playing.contains_key(&player) { Err(RequestError::Playing) } else { Ok(()) }
    }

    /// Its players must be free. They stop watching.
    pub(crate) fn add(&mut self, game: LiveGame) {
        let (id, record) = (id_of(game.session()), game.session().record());
        for player in people(record) {
            self.unwatch(player);
            self.playing.insert(player, id);
        }
        let kind = if is_scored(record) { &mut self.scored } else { &mut self.practice };
        kind.insert(id);
        self.live.insert(id, game);
    }

    pub(crate) fn remove(&mut self, id: GameId) -> LiveGame {
        let game = self.live.remove(&id).expect("the caller has found the game");
        self.scored.remove(&id);
        self.practice.remove(&id);
        for player in people(game.session().record()) {
            self.playing.remove(&player);
        }
        for watcher in &game.watchers {
            self.watching.remove(watcher);
        }
        game
    }

    pub(crate) fn watch(&mut self, player: PlayerId, game: GameId) -> Result<(), RequestError> {
        self.check_free(player)?;
        self.get(game).ok_or(RequestError::NoGame)?;
        self.unwatch(player);
        self[game].watchers.insert(player);
        self.watching.insert(player, game);
        Ok(())
    }

    pub(crate) fn unwatch(&mut self, player: PlayerId) {
        if let Some(game) = self.watching.remove(&player) {
            self[game].watchers.remove(&player);
        }
    }

    /// The games in which a clock or a wait has run out, the oldest first.
    pub(crate) fn overdue(&self, now: Moment) -> Vec<GameId> {
        let overdue = self.live.iter().filter(|(_, game)| game.overdue(now).is_some());
        let mut ids: Vec<GameId> = overdue.map(|(&id, _)| id).collect();
        ids.sort_unstable();
        ids
    }
}

impl Index<GameId> for Games {
    type Output = LiveGame;

    fn index(&self, id: GameId) -> &LiveGame {
        &self.live[&id]
    }
}

impl IndexMut<GameId> for Games {
    fn index_mut(&mut self, id: GameId) -> &mut LiveGame {
        self.live.get_mut(&id).expect("the caller has found the game")
    }
}

pub(crate) fn id_of(game: &Session) -> GameId {
    game.record().id.expect("every game in a lobby has an id")
}

/// The player of a side, unless it is the computer.
pub(crate) fn person(record: &Record, mark: Mark) -> Option<PlayerId> {
    record.player(mark).id.filter(|_| record.player(mark).seat == Seat::Human)
}

pub(crate) fn people(record: &Record) -> impl Iterator<Item = PlayerId> {
    Mark::BOTH.into_iter().filter_map(|mark| person(record, mark))
}

pub(crate) fn mark_of(record: &Record, player: PlayerId) -> Option<Mark> {
    Mark::BOTH.into_iter().find(|&mark| person(record, mark) == Some(player))
}

/// X and O, if both are people. Only such a game counts for the scoreboard.
pub(crate) fn scorers(record: &Record) -> Option<[PlayerId; 2]> {
    Some([person(record, Mark::X)?, person(record, Mark::O)?])
}

pub(crate) fn is_scored(record: &Record) -> bool {
    scorers(record).is_some()
}

/// A finished game of practice is its own player's affair.
pub(crate) fn may_see(record: &Record, player: PlayerId) -> bool {
    is_scored(record) || mark_of(record, player).is_some()
}
