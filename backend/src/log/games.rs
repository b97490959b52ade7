//! A log's lines, sorted into games in one pass and little memory.

use std::collections::HashMap;

use logic::{Cell, Mark};

use super::header::Header;
use crate::spelling::{self, Time};
use crate::tolerance::Joins;
use crate::{GameId, Name, PlayerId, Problem, Seat, WrittenStep};

const CACHE_SIZE: usize = 4096;

/// What a move line says, apart from its game and its player's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) number: u32,
    pub(crate) time: Option<Time>,
    /// [`Move::NO_PLAYER`] if the line gives no id.
    pub(crate) player: PlayerId,
    pub(crate) seat: Option<Seat>,
    pub(crate) mark: Mark,
    pub(crate) cell: Cell,
}

impl Move {
    /// No id that is read is so large. An `Option` would cost a long log a quarter more memory.
    pub(crate) const NO_PLAYER: PlayerId = PlayerId::new(u64::MAX);

    pub(crate) fn player(&self) -> Option<PlayerId> {
        Some(self.player).filter(|&id| id != Move::NO_PLAYER)
    }

    pub(crate) fn on_line(&self, line: u32) -> WrittenStep {
        WrittenStep {
            number: self.number,
            line,
            cell: self.cell,
            time: self.time,
            player: self.player(),
            seat: self.seat,
            mark: Some(self.mark),
        }
    }
}

/// A move, and where in [`Games::moves`] the one before it in its game is.
#[derive(Debug)]
pub(crate) struct LinkedMove {
    pub(crate) step: Move,
    pub(crate) line: u32,
    previous: u32,
}

/// What the lines so far say of one game.
#[derive(Debug)]
pub(crate) struct GameLines {
    pub(crate) id: GameId,
    pub(crate) header: Option<Box<Header>>,
    /// The first thing that was wrong with its lines.
    pub(crate) problem: Option<Box<Problem>>,
    pub(crate) last_line: u32,
    /// Whether an earlier game in the file has the same id, as in joined logs.
    pub(crate) shares_id: bool,
    pub(crate) moves: u32,
    last_move: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Games {
    /// In order of first appearance.
    pub(crate) all: Vec<GameLines>,
    by_id: HashMap<GameId, u32>,
    /// Where a game was last found, by the low bits of its id. It saves most lines a hash lookup.
    cache: Vec<u32>,
    /// The moves of all games, so that a game needs no allocation of its own.
    moves: Vec<LinkedMove>,
    /// The player's name on each move line that gives one, by the line's number.
    pub(crate) names: HashMap<u32, Name>,
    highest_id: u64,
    pub(crate) joins: Joins,
}

impl Games {
    pub(crate) fn get(&self, id: GameId) -> Option<&GameLines> {
        self.by_id.get(&id).map(|&at| &self.all[at as usize])
    }

    pub(crate) fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// A game's moves, last line first.
    pub(crate) fn moves_of(&self, game: &GameLines) -> impl Iterator<Item = &LinkedMove> {
        let mut at = game.last_move;
        (0..game.moves).map(move |_| {
            let linked = &self.moves[at as usize];
            at = linked.previous;
            linked
        })
    }

    pub(crate) fn add_move(&mut self, id: GameId, step: Move, line: u32) {
        let at = self.moves.len() as u32;
        let game = self.game_of_line(id, line);
        let previous = game.last_move;
        game.last_move = at;
        game.moves += 1;
        self.moves.push(LinkedMove { step, line, previous });
    }

    /// Forgets the last move that was read for a game. Returns false if it has none.
    pub(crate) fn forget_last_move(&mut self, id: GameId) -> bool {
        let game = &mut self.all[self.by_id[&id] as usize];
        if game.moves == 0 {
            return false;
        }
        game.moves -= 1;
        game.last_move = self.moves[game.last_move as usize].previous;
        true
    }

    /// The game that a line with this id belongs to. An id's first line begins a game.
    pub(crate) fn game_of_line(&mut self, id: GameId, line: u32) -> &mut GameLines {
        self.cache.resize(CACHE_SIZE, 0);
        let slot = id.number() as usize % CACHE_SIZE;
        if self.all.get(self.cache[slot] as usize).is_none_or(|game| game.id != id) {
            match self.by_id.get(&id) {
                Some(&at) => self.cache[slot] = at,
                None => self.begin_game(id),
            }
        }
        let game = &mut self.all[self.cache[slot] as usize];
        game.last_line = line;
        if game.shares_id {
            self.joins.note_line(line, self.cache[slot]);
        }
        game
    }

    /// From here on, lines with this id belong to a new game.
    pub(crate) fn begin_game(&mut self, id: GameId) {
        let at = self.all.len() as u32;
        let shares_id = self.by_id.insert(id, at).is_some();
        self.cache[id.number() as usize % CACHE_SIZE] = at;
        self.highest_id = self.highest_id.max(id.number());
        self.all.push(GameLines {
            id,
            header: None,
            problem: None,
            last_line: 0,
            shares_id,
            moves: 0,
            last_move: 0,
        });
    }

    /// Ids that no game has: those above the highest, so that none is given twice.
    pub(crate) fn unused_ids(&self) -> impl Iterator<Item = GameId> {
        // If a file has the largest id that can be read, we start again from 1.
        let ids = (self.highest_id + 1..=spelling::MAX_NUMBER).chain(1..).map(GameId);
        ids.filter(|id| !self.by_id.contains_key(id))
    }

    /// Call this after changing the ids of games.
    pub(crate) fn reload_ids(&mut self) {
        self.by_id = self.all.iter().map(|game| game.id).zip(0..).collect();
        self.highest_id = self.by_id.keys().map(|id| id.number()).max().unwrap_or(0);
    }
}
