//! The season's finished games. The log holds them, and this says whose they are.

use std::collections::HashMap;
use std::sync::Arc;

use backend::{GameId, Log, PlayerId, Reading};
use middleware::{SavedGame, Session};

use super::{GameCount, id_of, may_see, people};
use crate::RequestError;

#[derive(Debug)]
struct OwnGames {
    /// The oldest first.
    ids: Vec<GameId>,
    /// Kept whole, for a rematch.
    last: Arc<Session>,
    /// Whether the player had no connection when that one ended, and has not been told since.
    missed_last: bool,
}

#[derive(Debug, Default)]
pub(crate) struct History {
    /// The oldest first.
    all: Vec<GameId>,
    by_player: HashMap<PlayerId, OwnGames>,
    /// Those outside any tournament.
    pub(crate) friendly: GameCount,
    /// Those that the log does not hold as finished yet.
    unsaved: HashMap<GameId, Arc<Session>>,
}

impl History {
    /// Adds a game that the log has.
    pub(crate) fn restore(&mut self, game: &Arc<Session>) {
        self.all.push(id_of(game));
        if game.record().tournament.is_none() {
            self.friendly.add(game);
        }
        for player in people(game.record()) {
            let ids = self.by_player.remove(&player).map(|own| own.ids).unwrap_or_default();
            let mut own = OwnGames { ids, last: game.clone(), missed_last: false };
            own.ids.push(id_of(game));
            self.by_player.insert(player, own);
        }
    }

    /// Adds a game that has just ended.
    pub(crate) fn add(&mut self, game: &Arc<Session>) {
        self.restore(game);
        self.unsaved.insert(id_of(game), game.clone());
    }

    /// The player had no connection when this game ended.
    pub(crate) fn note_missed(&mut self, player: PlayerId, game: GameId) {
        self.by_player.entry(player).and_modify(|own| own.missed_last = id_of(&own.last) == game);
    }

    pub(crate) fn note_saved(&mut self) {
        self.unsaved = HashMap::new();
    }

    /// The games of one player, or else of all, the oldest first.
    pub(crate) fn ids(&self, player: Option<PlayerId>) -> &[GameId] {
        match player {
            Some(player) => self.by_player.get(&player).map_or(&[], |own| &own.ids),
            None => &self.all,
        }
    }

    pub(crate) fn game(&self, id: GameId, log: &Log) -> Option<Arc<Session>> {
        self.unsaved.get(&id).cloned().or_else(|| {
            let session = SavedGame::replay(log.game(id, Reading::USUAL)?).into_session().ok()?;
            session.to_move().is_none().then(|| session.into())
        })
    }

    /// The same, for a player who asks for it.
    pub(crate) fn game_for(
        &self,
        asker: PlayerId,
        id: GameId,
        log: &Log,
    ) -> Result<Option<Arc<Session>>, RequestError> {
        match self.game(id, log) {
            Some(game) if !may_see(game.record(), asker) => Err(RequestError::PrivateGame),
            game => Ok(game),
        }
    }

    pub(crate) fn last_game(&self, player: PlayerId) -> Option<Arc<Session>> {
        Some(self.by_player.get(&player)?.last.clone())
    }

    /// The game whose end the player has missed. It is given only once.
    pub(crate) fn take_missed(&mut self, player: PlayerId) -> Option<Arc<Session>> {
        let own = self.by_player.get_mut(&player)?;
        std::mem::take(&mut own.missed_last).then(|| own.last.clone())
    }
}
