//! Which game is which. A game is known by its first id and its start, and two copies of it are
//! one game at two moments if the moves of one begin those of the other.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use backend::{Ending, GameId, Log, Name, Reading, Record, Seat, Step, Writer};
use chrono::{DateTime, Utc};
use logic::{Cell, Level, Rules};

/// A game of the log, and where a copy from elsewhere stands to it.
#[derive(Debug)]
pub(crate) struct Held {
    pub(crate) stored: Record,
    /// `Less` if the copy is earlier, and `Greater` if it has been played further.
    pub(crate) copy_is: Ordering,
}

impl Held {
    /// The game that `copy` is a copy of. To ask about many, use [`HeldGames`].
    pub(crate) fn find(log: &Log, copy: &Record) -> Option<Held> {
        let same_id = copy.id.and_then(|id| Held::compare(log, id, copy));
        let is_up_to_date = |held: &Held| held.copy_is.is_eq();
        same_id.filter(is_up_to_date).or_else(|| HeldGames::of(log).claim(log, copy))
    }

    /// Adds to the stored game what its later copy has beyond it.
    pub(crate) fn catch_up(
        &self,
        later: &Record,
        writer: &mut Writer,
    ) -> Result<GameId, backend::Error> {
        let id = writer.find_or_add(&self.stored)?;
        writer.add_moves(id, &later.steps[self.stored.steps.len()..])?;
        if let Some(ending) = later.ending {
            writer.end(id, ending)?;
        }
        Ok(id)
    }

    fn compare(log: &Log, id: GameId, copy: &Record) -> Option<Held> {
        let stored = stored_game(log, id, copy)?;
        if identity(&stored) != identity(copy) || !have_same_beginning(&stored, copy) {
            return None;
        }
        // An ending counts as a last move.
        let progress = |game: &Record| (game.steps.len(), game.ending.is_some());
        let copy_is = progress(copy).cmp(&progress(&stored));
        let agree = match copy_is {
            Ordering::Less => copy.ending.is_none(),
            Ordering::Equal => copy.ending == stored.ending,
            Ordering::Greater => stored.ending.is_none(),
        };
        agree.then_some(Held { stored, copy_is })
    }
}

type Start = Option<DateTime<Utc>>;

/// The games of one identity. Every pupil has a Game1, so those with no start go by their moves.
type Versions = BTreeMap<Vec<(Cell, u32)>, Vec<GameId>>;

/// A log's games, sorted so that finding one takes no longer in a long log.
#[derive(Debug, Default)]
pub(crate) struct HeldGames {
    by_identity: HashMap<(Option<GameId>, Start), Versions>,
    /// For a game that was taken in with no word of its first id, or that never had one.
    by_content: HashMap<Content, BTreeSet<(Start, GameId)>>,
    /// The games that stand for one in the file being merged, and so are not in `by_content`.
    claimed: Vec<GameId>,
}

impl HeldGames {
    pub(crate) fn of(log: &Log) -> HeldGames {
        let mut held = HeldGames::default();
        for entry in log.games(Reading::USUAL).filter(|entry| entry.problem.is_none()) {
            held.offer_by_identity(&entry.record);
            held.offer_by_content(&entry.record);
        }
        held
    }

    /// Notes a game that the log has gained.
    pub(crate) fn add(&mut self, stored: &Record) {
        self.offer_by_identity(stored);
        self.claimed.extend(stored.id);
    }

    /// Lets every game be claimed again, by those of the next file.
    pub(crate) fn release_claims(&mut self, log: &Log) {
        for id in std::mem::take(&mut self.claimed) {
            if let Some(entry) = log.game(id, Reading::USUAL) {
                self.offer_by_content(&entry.record);
            }
        }
    }

    fn offer_by_identity(&mut self, game: &Record) {
        let versions = self.by_identity.entry(identity(game)).or_default();
        versions.entry(version_key(game)).or_default().extend(game.id);
    }

    fn offer_by_content(&mut self, game: &Record) {
        let alike = self.by_content.entry(Content::of(game)).or_default();
        alike.extend(game.id.map(|id| (game.started, id)));
    }

    /// The game that `copy` is a copy of. By its content alone, a stored game accounts for only
    /// one other, so two games that merely look alike stay two.
    pub(crate) fn claim(&mut self, log: &Log, copy: &Record) -> Option<Held> {
        let held = self.best_by_identity(log, copy);
        if held.as_ref().is_none_or(|held| held.copy_is.is_lt())
            && let Some(stored) = self.claim_by_content(log, copy)
        {
            return Some(Held { stored, copy_is: Ordering::Equal });
        }
        let stored = &held.as_ref()?.stored;
        if let (Some(alike), Some(id)) = (self.by_content.get_mut(&Content::of(stored)), stored.id)
        {
            alike.remove(&(stored.started, id));
            self.claimed.push(id);
        }
        held
    }

    /// Of several versions: the same one, or else one that is further on, or else the longest.
    fn best_by_identity(&self, log: &Log, copy: &Record) -> Option<Held> {
        let (versions, key) = (self.by_identity.get(&identity(copy))?, version_key(copy));
        let earlier = (0..key.len()).filter_map(|length| versions.get(&key[..length]));
        let later = versions.range(key.clone()..).take_while(|(moves, _)| moves.starts_with(&key));
        let ids = earlier.chain(later.map(|(_, ids)| ids)).flatten();
        let related = ids.filter_map(|&id| Held::compare(log, id, copy));
        related.max_by_key(|held| {
            (held.copy_is.is_eq(), held.copy_is.is_lt(), held.stored.steps.len())
        })
    }

    fn claim_by_content(&mut self, log: &Log, copy: &Record) -> Option<Record> {
        let alike = self.by_content.get_mut(&Content::of(copy))?;
        // A copy with no start was given one when it was taken in.
        let first = *alike.range((copy.started, GameId::new(0))..).next()?;
        let (_, id) = (copy.started.is_none() || first.0 == copy.started).then_some(first)?;
        alike.remove(&first);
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
