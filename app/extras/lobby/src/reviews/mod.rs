//! The games under review, who reads each, and whose turn it is for the judge.
//!
//! A review goes on in short steps on another thread, so load makes it later but never different.
//! Every review gets its first step at once. After that they are finished one at a time, since a
//! class that shared the judge equally would all have to wait until the end.

mod handlers;
mod view;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use backend::{GameId, Name, PlayerId};
use logic::{Judge, Judgement};
use middleware::Session;
pub use view::ReviewView;

use crate::RequestError;

/// How many games can be under review at once. Those that nobody looks at make room for others.
const MAX_GAMES: usize = 100;

/// How many unfinished reviews wait for their readers to come back. Each may hold a few MiB.
const MAX_ABANDONED: usize = 8;

/// A review on a board of up to this many cells is so quick that it goes before the others.
const SMALL_BOARD: usize = 16;

/// A review's place in the line. The lowest goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    has_begun: bool,
    is_long: bool,
    arrival: u64,
    game: GameId,
}

#[derive(Debug)]
struct Reviewed {
    session: Arc<Session>,
    /// `None` while it is away on another thread, and once the review is final.
    judge: Option<Box<Judge>>,
    steps: usize,
    judgement: Judgement,
    /// How many of the moves each reader has in view.
    readers: BTreeMap<PlayerId, usize>,
    arrival: u64,
}

impl Reviewed {
    fn turn(&self, game: GameId) -> Turn {
        let rules = self.session.game().rules();
        let is_long = usize::from(rules.rows()) * usize::from(rules.columns()) > SMALL_BOARD;
        Turn { has_begun: self.steps > 0, is_long, arrival: self.arrival, game }
    }

    fn is_abandoned(&self) -> bool {
        self.readers.is_empty() && self.judge.is_some()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Reviews {
    games: BTreeMap<GameId, Reviewed>,
    reading: HashMap<PlayerId, GameId>,
    /// The unfinished reviews that have a reader.
    line: BTreeSet<Turn>,
    arrivals: u64,
}

impl Reviews {
    pub(crate) fn is_reading(&self, reader: PlayerId, game: GameId) -> bool {
        self.reading.get(&reader) == Some(&game)
    }

    pub(crate) fn readers(&self, game: GameId) -> Vec<PlayerId> {
        self.games.get(&game).iter().flat_map(|game| game.readers.keys()).copied().collect()
    }

    /// The readers of every unfinished review.
    pub(crate) fn waiting_readers(&self) -> Vec<PlayerId> {
        self.line.iter().flat_map(|turn| self.readers(turn.game)).collect()
    }

    pub(crate) fn session(&self, reader: PlayerId) -> &Session {
        &self.games[&self.reading[&reader]].session
    }

    /// Makes room for a game, if it has none yet.
    pub(crate) fn open(&mut self, id: GameId, session: Arc<Session>) -> Result<(), RequestError> {
        if self.games.contains_key(&id) {
            return Ok(());
        }
        if self.games.len() >= MAX_GAMES {
            let unread = self.oldest(|game| game.readers.is_empty());
            self.games.remove(&unread.ok_or(RequestError::TooManyReviews)?);
        }
        while self.games.values().filter(|game| game.is_abandoned()).count() > MAX_ABANDONED
            && let Some(abandoned) = self.oldest(Reviewed::is_abandoned)
        {
            self.games.remove(&abandoned);
        }
        let judge = Judge::new(session.game());
        self.arrivals += 1;
        let reviewed = Reviewed {
            session,
            judgement: judge.judgement(),
            judge: Some(judge.into()),
            steps: 0,
            readers: BTreeMap::new(),
            arrival: self.arrivals,
        };
        self.games.insert(id, reviewed);
        Ok(())
    }

    /// Puts so many moves of an open game in view, or else all of them.
    pub(crate) fn look_at(&mut self, reader: PlayerId, id: GameId, at: Option<usize>) {
        self.end(reader);
        let Some(reviewed) = self.games.get_mut(&id) else { return };
        let end = reviewed.session.game().moves().len();
        reviewed.readers.insert(reader, at.unwrap_or(end).min(end));
        self.reading.insert(reader, id);
        if !reviewed.judgement.is_final() {
            self.line.insert(reviewed.turn(id));
        }
    }

    pub(crate) fn end(&mut self, reader: PlayerId) {
        let Some(id) = self.reading.remove(&reader) else { return };
        let Some(reviewed) = self.games.get_mut(&id) else { return };
        reviewed.readers.remove(&reader);
        if reviewed.readers.is_empty() {
            self.line.remove(&reviewed.turn(id));
        }
    }

    /// Forgets a review whose judge is lost. Returns who was reading it.
    pub(crate) fn discard(&mut self, game: GameId) -> Vec<PlayerId> {
        let readers = self.readers(game);
        for &reader in &readers {
            self.end(reader);
        }
        self.games.remove(&game);
        readers
    }

    /// Returns who was reading.
    pub(crate) fn end_all(&mut self) -> Vec<PlayerId> {
        let readers: Vec<PlayerId> = self.games.keys().flat_map(|&id| self.readers(id)).collect();
        for &reader in &readers {
            self.end(reader);
        }
        readers
    }

    /// Hands out the judge whose turn it is, with its game and the number of steps that it has taken.
    pub(crate) fn take_next(&mut self) -> Option<(GameId, usize, Box<Judge>)> {
        self.line.iter().find_map(|turn| {
            let reviewed = self.games.get_mut(&turn.game)?;
            Some((turn.game, reviewed.steps, reviewed.judge.take()?))
        })
    }

    /// Takes a judge back after a step. Its review may have gone, or begun afresh, meanwhile.
    pub(crate) fn put_back(
        &mut self,
        id: GameId,
        steps: usize,
        judge: Box<Judge>,
        found: Judgement,
    ) {
        let is_awaited = |game: &&mut Reviewed| game.steps == steps && game.judge.is_none();
        let Some(reviewed) = self.games.get_mut(&id).filter(is_awaited) else { return };
        self.line.remove(&reviewed.turn(id));
        reviewed.steps += 1;
        reviewed.judgement = found;
        if !reviewed.judgement.is_final() {
            reviewed.judge = Some(judge);
            if !reviewed.readers.is_empty() {
                self.line.insert(reviewed.turn(id));
            }
        }
    }

    /// What a reader has in view.
    pub(crate) fn view(&self, reader: PlayerId, names: [Name; 2]) -> ReviewView {
        let id = self.reading[&reader];
        let reviewed = &self.games[&id];
        let (judgement, at) = (&reviewed.judgement, reviewed.readers[&reader]);
        let mistake = judgement.mistake(at);
        let earlier =
            self.line.iter().filter(|turn| turn.is_long && turn.arrival < reviewed.arrival);
        let waits = reviewed.turn(id).is_long && !judgement.is_final();
        ReviewView {
            id,
            game: None,
            rules: reviewed.session.game().rules(),
            at,
            progress: (judgement.done, judgement.total),
            slips: judgement.slips.clone(),
            analysis: judgement.advice(at).map(|advice| (advice.analysis.clone(), advice.hint)),
            names,
            doubts: judgement.doubts.clone(),
            mistake,
            summary: judgement.summary,
            ahead: if waits { earlier.count() } else { 0 },
        }
    }

    fn oldest(&self, is_wanted: impl Fn(&Reviewed) -> bool) -> Option<GameId> {
        let wanted = self.games.iter().filter(|(_, game)| is_wanted(game));
        wanted.min_by_key(|(_, game)| game.arrival).map(|(&id, _)| id)
    }
}
