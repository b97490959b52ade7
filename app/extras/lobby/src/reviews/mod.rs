//! The games under review, who reads each, and whose turn it is for the judge.
//!
//! A review goes on in short steps on another thread, so load makes it later but never different.
//! Time that nobody else wants goes to each player's latest loss in a tournament, so that its review
//! is ready when they ask.

mod handlers;
mod turn;
mod view;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use backend::{GameId, Name, PlayerId};
use logic::{Judge, Judgement};
use middleware::Session;
use turn::Turn;
pub use view::ReviewView;

use crate::RequestError;
use crate::games::id_of;

/// How many games can be under review at once. Those that nobody looks at make room for others.
const MAX_GAMES: usize = 100;

/// How many unfinished reviews wait for their readers to come back. Each may hold a few MiB.
const MAX_ABANDONED: usize = 8;

#[derive(Debug)]
struct Reviewed {
    session: Arc<Session>,
    /// `None` while it is away on another thread, and once the review is final.
    judge: Option<Box<Judge>>,
    steps: usize,
    judgement: Judgement,
    /// How many of the moves each reader has in view.
    readers: BTreeMap<PlayerId, usize>,
    /// Whether it is on the projector.
    is_shown: bool,
    /// The player whose latest loss in a tournament this is.
    kept_for: Option<PlayerId>,
    arrival: u64,
}

impl Reviewed {
    /// `None` if nobody wants it to go on.
    fn turn(&self) -> Option<Turn> {
        if self.is_read() {
            Some(Turn::awaited(self.session.game(), self.steps, self.arrival))
        } else {
            self.kept_for.map(|_| Turn::Spare { arrival: self.arrival })
        }
    }

    fn is_read(&self) -> bool {
        self.is_shown || !self.readers.is_empty()
    }

    fn is_abandoned(&self) -> bool {
        self.turn().is_none() && self.judge.is_some()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Reviews {
    games: BTreeMap<GameId, Reviewed>,
    reading: HashMap<PlayerId, GameId>,
    arrivals: u64,
}

impl Reviews {
    pub(crate) fn is_reading(&self, reader: PlayerId, game: GameId) -> bool {
        self.reading.get(&reader) == Some(&game)
    }

    pub(crate) fn readers(&self, game: GameId) -> Vec<PlayerId> {
        self.games.get(&game).iter().flat_map(|game| game.readers.keys()).copied().collect()
    }

    /// The game that a reader has open, and how many of its moves they have in view.
    pub(crate) fn place_of(&self, reader: PlayerId) -> (&Session, usize) {
        let reviewed = &self.games[&self.reading[&reader]];
        (&reviewed.session, reviewed.readers[&reader])
    }

    /// Makes room for a game that a player asks for.
    pub(crate) fn open(&mut self, session: Arc<Session>) -> Result<(), RequestError> {
        if !self.make_room(id_of(&session), |game| !game.is_read()) {
            return Err(RequestError::TooManyReviews);
        }
        self.entry(session);
        Ok(())
    }

    /// Says which finished game is on the projector, if any. The host is never refused, so this may
    /// be one game over the limit.
    pub(crate) fn set_shown(&mut self, session: Option<Arc<Session>>) {
        self.games.values_mut().for_each(|game| game.is_shown = false);
        let Some(session) = session else { return };
        self.make_room(id_of(&session), |game| !game.is_read());
        self.entry(session).is_shown = true;
    }

    /// Takes the place of the player's earlier loss. It never pushes out work that is still to do.
    pub(crate) fn keep_for(&mut self, loser: PlayerId, session: Arc<Session>) {
        for earlier in self.games.values_mut().filter(|game| game.kept_for == Some(loser)) {
            earlier.kept_for = None;
        }
        if self.make_room(id_of(&session), |game| !game.is_read() && game.judgement.is_final()) {
            self.entry(session).kept_for = Some(loser);
        }
    }

    /// Says whether there is room for the game. Reviews that nobody wants go before those that `may_go`.
    fn make_room(&mut self, id: GameId, may_go: impl Fn(&Reviewed) -> bool) -> bool {
        if self.games.contains_key(&id) {
            return true;
        }
        while self.games.values().filter(|game| game.is_abandoned()).count() > MAX_ABANDONED
            && let Some(abandoned) = self.oldest(Reviewed::is_abandoned)
        {
            self.games.remove(&abandoned);
        }
        while self.games.len() >= MAX_GAMES
            && let Some(old) = self.oldest(|game| game.turn().is_none()).or(self.oldest(&may_go))
        {
            self.games.remove(&old);
        }
        self.games.len() < MAX_GAMES
    }

    fn entry(&mut self, session: Arc<Session>) -> &mut Reviewed {
        self.arrivals += 1;
        self.games.entry(id_of(&session)).or_insert_with(|| {
            let judge = Judge::new(session.game());
            Reviewed {
                session,
                judgement: judge.judgement(),
                judge: Some(judge.into()),
                steps: 0,
                readers: BTreeMap::new(),
                is_shown: false,
                kept_for: None,
                arrival: self.arrivals,
            }
        })
    }

    /// Puts so many moves of an open game in view, or else all of them.
    pub(crate) fn look_at(&mut self, reader: PlayerId, id: GameId, at: Option<usize>) {
        self.end(reader);
        let Some(reviewed) = self.games.get_mut(&id) else { return };
        let end = reviewed.session.game().moves().len();
        reviewed.readers.insert(reader, at.unwrap_or(end).min(end));
        self.reading.insert(reader, id);
    }

    pub(crate) fn end(&mut self, reader: PlayerId) {
        let Some(id) = self.reading.remove(&reader) else { return };
        let Some(reviewed) = self.games.get_mut(&id) else { return };
        reviewed.readers.remove(&reader);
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
        let (_, id) = self.line().min()?;
        let reviewed = self.games.get_mut(&id)?;
        Some((id, reviewed.steps, reviewed.judge.take()?))
    }

    /// The reviews that wait for a thread, in no order.
    fn line(&self) -> impl Iterator<Item = (Turn, GameId)> {
        let waiting = self.games.iter().filter(|(_, game)| game.judge.is_some());
        waiting.filter_map(|(&id, game)| Some((game.turn()?, id)))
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
        reviewed.steps += 1;
        reviewed.judgement = found;
        if !reviewed.judgement.is_final() {
            reviewed.judge = Some(judge);
        }
    }

    /// What is known of a game after so many moves, or else after all.
    pub(crate) fn view(
        &self,
        id: GameId,
        at: Option<usize>,
        names: [Name; 2],
    ) -> Option<ReviewView> {
        let reviewed = self.games.get(&id)?;
        let (judgement, end) = (&reviewed.judgement, reviewed.session.game().moves().len());
        let at = at.unwrap_or(end).min(end);
        let own_turn = reviewed.turn().filter(|_| reviewed.judge.is_some());
        Some(ReviewView {
            id,
            game: None,
            rules: reviewed.session.game().rules(),
            at,
            progress: (judgement.done, judgement.total),
            slips: judgement.slips.clone(),
            analysis: judgement.advice(at).map(|advice| (advice.analysis.clone(), advice.hint)),
            names,
            doubts: judgement.doubts.clone(),
            mistake: judgement.mistake(at),
            summary: judgement.summary,
            ahead: own_turn.map_or(0, |own| self.line().filter(|&(turn, _)| turn < own).count()),
        })
    }

    fn oldest(&self, is_wanted: impl Fn(&Reviewed) -> bool) -> Option<GameId> {
        let wanted = self.games.iter().filter(|(_, game)| is_wanted(game));
        wanted.min_by_key(|(_, game)| game.arrival).map(|(&id, _)| id)
    }
}
