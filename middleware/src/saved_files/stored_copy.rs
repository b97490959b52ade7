//! Which game is which. A game is known by its first id and its start, and two copies of it are
//! one game at two moments if the moves of one begin those of the other.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use backend::{Ending, GameId, Log, Name, Reading, Record, Seat, Step, Update, Writer};
use chrono::{DateTime, Utc};
use logic::{Cell, Level, Rules};

/// The log's copy of a game from elsewhere.
#[derive(Debug)]
pub(crate) enum StoredCopy {
    /// The game has been played further elsewhere.
    Behind(Record),
    Same(Record),
    /// The log has moves, or an ending, that the other copy lacks.
    Ahead(Record),
}

impl StoredCopy {
    /// The log's copy of `game`. To ask about many games, use [`StoredGames`].
    pub(crate) fn find(log: &Log, game: &Record) -> Option<StoredCopy> {
        // Nearly always it is up to date and has the same id, so the log need not be searched.
        if let Some(id) = game.id
            && let Some(same @ StoredCopy::Same(_)) = StoredCopy::with_id(log, id, game)
        {
            return Some(same);
        }
        StoredGames::of(log).claim(log, game)
    }

    /// The log's game with this id, if it is a copy of `game`.
    fn with_id(log: &Log, id: GameId, game: &Record) -> Option<StoredCopy> {
        let stored = stored_game(log, id, game)?;
        if identity(&stored) != identity(game) || !have_same_beginning(&stored, game) {
            return None;
        }
        // An ending counts as a last move.
        let progress = |game: &Record| (game.steps.len(), game.ending.is_some());
        match progress(&stored).cmp(&progress(game)) {
            Ordering::Less if stored.ending.is_none() => Some(StoredCopy::Behind(stored)),
            Ordering::Equal if stored.ending == game.ending => Some(StoredCopy::Same(stored)),
            Ordering::Greater if game.ending.is_none() => Some(StoredCopy::Ahead(stored)),
            _ => None,
        }
    }

    fn record(&self) -> &Record {
        match self {
            StoredCopy::Behind(record) | StoredCopy::Same(record) | StoredCopy::Ahead(record) => {
                record
            }
        }
    }
}

/// Adds to a stored game what its later copy has beyond it.
pub(crate) fn add_later_moves(
    writer: &mut Writer,
    stored: &Record,
    later: &Record,
) -> Result<GameId, backend::Error> {
    let id = writer.find_or_add(stored)?;
    let known = stored.steps.len();
    backend::update(writer, id, known, Update::AddMoves(&later.steps[known..]))?;
    if let Some(ending) = later.ending {
        backend::update(writer, id, later.steps.len(), Update::End(ending))?;
    }
    Ok(id)
}

type Start = Option<DateTime<Utc>>;

/// The games of one identity. Every log has a Game1, so those with no start go by their moves.
type Versions = BTreeMap<Vec<(Cell, u32)>, Vec<GameId>>;

/// A log's games, sorted so that finding one takes no longer in a long log.
#[derive(Debug, Default)]
pub(crate) struct StoredGames {
    by_identity: HashMap<(Option<GameId>, Start), Versions>,
    /// For a game that was taken in with no word of its first id, or that never had one.
    by_content: HashMap<Content, BTreeSet<(Start, GameId)>>,
    /// The games that stand for one in the file being merged, and so are not in `by_content`.
    claimed: Vec<GameId>,
}

impl StoredGames {
    pub(crate) fn of(log: &Log) -> StoredGames {
        let mut games = StoredGames::default();
        for entry in log.games(Reading::USUAL).filter(|entry| entry.problem.is_none()) {
            games.list_by_identity(&entry.record);
            games.list_by_content(&entry.record);
        }
        games
    }

    /// Notes a game that the log has gained.
    pub(crate) fn add(&mut self, stored: &Record) {
        self.list_by_identity(stored);
        self.claimed.extend(stored.id);
    }

    /// Lets every game be claimed again, by those of the next file.
    pub(crate) fn release_claims(&mut self, log: &Log) {
        for id in std::mem::take(&mut self.claimed) {
            if let Some(entry) = log.game(id, Reading::USUAL) {
                self.list_by_content(&entry.record);
            }
        }
    }

    fn list_by_identity(&mut self, game: &Record) {
        let versions = self.by_identity.entry(identity(game)).or_default();
        versions.entry(version_key(game)).or_default().extend(game.id);
    }

    fn list_by_content(&mut self, game: &Record) {
        let alike = self.by_content.entry(Content::of(game)).or_default();
        alike.extend(game.id.map(|id| (game.started, id)));
    }

    /// The game that `copy` is a copy of. By its content alone, a stored game accounts for only
    /// one other, so two games that merely look alike stay two.
    pub(crate) fn claim(&mut self, log: &Log, copy: &Record) -> Option<StoredCopy> {
        let found = self.best_by_identity(log, copy);
        if matches!(found, None | Some(StoredCopy::Ahead(_)))
            && let Some(stored) = self.claim_by_content(log, copy)
        {
            return Some(StoredCopy::Same(stored));
        }
        let stored = found.as_ref()?.record();
        if let Some(id) = stored.id
            && let Some(alike) = self.by_content.get_mut(&Content::of(stored))
        {
            alike.remove(&(stored.started, id));
            self.claimed.push(id);
        }
        found
    }

    /// Of several versions: the same one, or else one that is further on, or else the longest.
    fn best_by_identity(&self, log: &Log, copy: &Record) -> Option<StoredCopy> {
        let (versions, key) = (self.by_identity.get(&identity(copy))?, version_key(copy));
        let earlier = (0..key.len()).filter_map(|length| versions.get(&key[..length]));
        let later = versions.range(key.clone()..).take_while(|(moves, _)| moves.starts_with(&key));
        let ids = earlier.chain(later.map(|(_, ids)| ids)).flatten();
        let related = ids.filter_map(|&id| StoredCopy::with_id(log, id, copy));
        related.max_by_key(|stored| match stored {
            StoredCopy::Same(record) => (2, record.steps.len()),
            StoredCopy::Ahead(record) => (1, record.steps.len()),
            StoredCopy::Behind(record) => (0, record.steps.len()),
        })
    }

    fn claim_by_content(&mut self, log: &Log, copy: &Record) -> Option<Record> {
        let alike = self.by_content.get_mut(&Content::of(copy))?;
        // A copy with no start was given one when it was taken in.
        let (started, id) = *alike.range((copy.started, GameId::new(0))..).next()?;
        if copy.started.is_some() && copy.started != started {
            return None;
        }
        alike.remove(&(started, id));
        self.claimed.push(id);
        stored_game(log, id, copy)
    }
}

/// What stays the same when a game is stored under another id.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Content {
    rules: Rules,
    players: [(Option<Name>, Seat, Option<Level>); 2],
    moves: Vec<(Cell, u32)>,
    ending: Option<Ending>,
}

impl Content {
    fn of(game: &Record) -> Content {
        let (players, moves) = (players(game), timed_moves(game).collect());
        Content { rules: game.rules, players, moves, ending: game.ending }
    }
}

fn stored_game(log: &Log, id: GameId, copy: &Record) -> Option<Record> {
    let entry = log.game(id, Reading::new(copy.rules, false))?;
    entry.problem.is_none().then_some(entry.record)
}

fn identity(game: &Record) -> (Option<GameId>, Start) {
    (game.first_id(), game.started)
}

fn version_key(game: &Record) -> Vec<(Cell, u32)> {
    if game.started.is_some() { Vec::new() } else { timed_moves(game).collect() }
}

/// Whether two copies agree as far as both go. A move that was taken back and played again is the
/// same move; but with no start to go by, only the times tell one Game1 from another.
fn have_same_beginning(one: &Record, other: &Record) -> bool {
    let same_move = |(one, other): (&Step, &Step)| (one.mark, one.cell) == (other.mark, other.cell);
    let same_times = || timed_moves(one).zip(timed_moves(other)).all(|(one, other)| one == other);
    (one.rules, players(one)) == (other.rules, players(other))
        && one.steps.iter().zip(&other.steps).all(same_move)
        && (one.started.is_some() || same_times())
}

fn players(game: &Record) -> [(Option<Name>, Seat, Option<Level>); 2] {
    game.players.each_ref().map(|player| (player.name.clone(), player.seat, player.level))
}

/// A move with no time is stored with that of the move before it.
fn timed_moves(game: &Record) -> impl Iterator<Item = (Cell, u32)> {
    game.steps.iter().scan(0, |time, step| {
        *time = step.time.unwrap_or(*time);
        Some((step.cell, *time))
    })
}
