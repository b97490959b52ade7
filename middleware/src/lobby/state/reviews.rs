//! The queue of positions to analyze, for reviews and hints, and the analyses so far.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use backend::{GameId, PlayerId};
use logic::{Game, Review};

use crate::lobby::AnalysisJob;

/// What a position gets when nobody else is waiting. A crowd shares that, down to the least.
const MAX_TIME: Duration = Duration::from_millis(500);
const MIN_TIME: Duration = Duration::from_millis(25);

/// How many games can be under review at once. Those that nobody looks at make room for others.
const MAX_GAMES: usize = 100;

/// A finished game, and what has been worked out about it.
#[derive(Debug)]
pub(super) struct Reviewed {
    pub(super) game: Game,
    pub(super) review: Review,
}

#[derive(Debug, Default)]
pub(super) struct Reviews {
    pub(super) games: HashMap<GameId, Reviewed>,
    /// Each reader's game, and how many of its moves are in view.
    pub(super) readers: HashMap<PlayerId, (GameId, usize)>,
    /// The readers, whoever is served next first.
    turns: VecDeque<PlayerId>,
    /// The practice games that wait for a hint, each with its position.
    hints: VecDeque<(GameId, Game)>,
    /// The games of which a position is being analyzed.
    running: HashSet<GameId>,
}

impl Reviews {
    pub(super) fn running(&self) -> usize {
        self.running.len()
    }

    /// Says whether there was room for the game.
    pub(super) fn open(&mut self, id: GameId, game: &Game) -> bool {
        if self.games.len() >= MAX_GAMES && !self.games.contains_key(&id) {
            let in_use: HashSet<GameId> = self.readers.values().map(|&(game, _)| game).collect();
            let Some(oldest) =
                self.games.keys().copied().filter(|game| !in_use.contains(game)).min()
            else {
                return false;
            };
            self.games.remove(&oldest);
        }
        self.games
            .entry(id)
            .or_insert_with(|| Reviewed { game: game.clone(), review: Review::default() });
        true
    }

    pub(super) fn look_at(&mut self, reader: PlayerId, game: GameId, at: usize) {
        if self.readers.insert(reader, (game, at)).is_none() {
            self.turns.push_back(reader);
        }
    }

    pub(super) fn end(&mut self, reader: PlayerId) {
        if self.readers.remove(&reader).is_some() {
            self.turns.retain(|&other| other != reader);
        }
    }

    pub(super) fn want_hint(&mut self, game: GameId, position: &Game) {
        self.hints.retain(|(other, _)| *other != game);
        self.hints.push_back((game, position.clone()));
    }

    /// Hints come first, since a player is waiting to move. Then each reader in turn gets one position.
    pub(super) fn next_job(&mut self) -> Option<AnalysisJob> {
        let is_hint_ready = |(game, _): &(GameId, Game)| !self.running.contains(game);
        let (game, position, crowd) = match self.hints.iter().position(is_hint_ready) {
            Some(at) => self
                .hints
                .remove(at)
                .map(|(game, position)| (game, position, 1 + self.hints.len()))?,
            None => {
                let mut waiting = (0..self.turns.len())
                    .filter_map(|at| Some((at, self.wanted_by(self.turns[at])?)));
                let (at, (game, moves)) = waiting.next()?;
                let crowd = 1 + waiting.count();
                self.turns.rotate_left(at + 1);
                (game, self.games[&game].game.rewound(moves), crowd)
            }
        };
        self.running.insert(game);
        Some(AnalysisJob { game, position, time: MIN_TIME.max(MAX_TIME / crowd as u32) })
    }

    /// Says whether the job was one that this queue started.
    pub(super) fn finish_job(&mut self, game: GameId) -> bool {
        self.running.remove(&game)
    }

    /// A reader's game, and the length of the next position that they need.
    fn wanted_by(&self, reader: PlayerId) -> Option<(GameId, usize)> {
        let (id, at) = self.readers[&reader];
        let Reviewed { game, review } =
            self.games.get(&id).filter(|_| !self.running.contains(&id))?;
        Some((id, review.next_position(game, at)?.len()))
    }
}
