//! The games under review, who reads each, and what has been worked out.
//!
//! All that a reader is shown is worked out when its analysis arrives, so a step through a review
//! takes no longer in a long game.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::sync::Arc;

use backend::{GameId, PlayerId};
use logic::{Game, Slip};

use super::jobs::Finding;
use super::searches::Task;
use super::{RequestError, ReviewView};

/// How many games can be under review at once. Those that nobody looks at make room for others.
const MAX_GAMES: usize = 100;

#[derive(Debug)]
struct Reviewed {
    game: Arc<Game>,
    /// By the number of moves that lead to a position.
    findings: HashMap<usize, Finding>,
    /// The unfinished positions that have no finding yet.
    unknown: BTreeSet<usize>,
    /// By the number of the move, from 1.
    slips: BTreeMap<usize, Slip>,
    /// How many of the moves each reader has in view.
    readers: BTreeMap<PlayerId, usize>,
    /// Whether it is in line for a thread, or has one.
    is_busy: bool,
}

impl Reviewed {
    fn new(game: &Game) -> Reviewed {
        let positions = game.moves().len() + usize::from(game.to_move().is_some());
        Reviewed {
            game: Arc::new(game.clone()),
            findings: HashMap::new(),
            unknown: (0..positions).collect(),
            slips: BTreeMap::new(),
            readers: BTreeMap::new(),
            is_busy: false,
        }
    }

    /// The positions around a move that is in view come first, and then the rest, from the end
    /// back, where proofs are quickest.
    fn next_position(&self) -> Option<usize> {
        let mut in_view = self.readers.values().flat_map(|&at| [at.saturating_sub(1), at]);
        let last = self.unknown.last().filter(|_| !self.readers.is_empty());
        in_view.find(|at| self.unknown.contains(at)).or(last.copied())
    }

    fn add(&mut self, at: usize, finding: Finding) {
        self.unknown.remove(&at);
        self.findings.insert(at, finding);
        for number in [at, at + 1] {
            match self.find_slip(number) {
                Some(slip) => self.slips.insert(number, slip),
                None => self.slips.remove(&number),
            };
        }
    }

    fn find_slip(&self, number: usize) -> Option<Slip> {
        let analysis = |at| self.findings.get(&at).map(|finding| &finding.analysis);
        let before = number.checked_sub(1)?;
        Slip::find(analysis(before)?, *self.game.moves().get(before)?, analysis(number))
    }
}

#[derive(Debug, Default)]
pub(super) struct Reviews {
    games: BTreeMap<GameId, Reviewed>,
    reading: HashMap<PlayerId, GameId>,
    /// Each game in turn gets one position analyzed.
    line: VecDeque<GameId>,
}

impl Reviews {
    pub(super) fn is_reading(&self, reader: PlayerId, game: GameId) -> bool {
        self.reading.get(&reader) == Some(&game)
    }

    pub(super) fn readers(&self, game: GameId) -> Vec<PlayerId> {
        self.games.get(&game).iter().flat_map(|game| game.readers.keys()).copied().collect()
    }

    pub(super) fn waiting(&self) -> usize {
        self.line.len()
    }

    /// Makes room for a game, if it has none yet.
    pub(super) fn open(&mut self, id: GameId, game: &Game) -> Result<(), RequestError> {
        if self.games.len() >= MAX_GAMES && !self.games.contains_key(&id) {
            let is_unused = |game: &Reviewed| game.readers.is_empty() && !game.is_busy;
            let oldest = self.games.iter().find(|(_, game)| is_unused(game));
            let (&oldest, _) = oldest.ok_or(RequestError::TooManyReviews)?;
            self.games.remove(&oldest);
        }
        self.games.entry(id).or_insert_with(|| Reviewed::new(game));
        Ok(())
    }

    /// Puts so many moves of an open game in view, or else all of them.
    pub(super) fn look_at(&mut self, reader: PlayerId, id: GameId, at: Option<usize>) {
        self.end(reader);
        let Some(reviewed) = self.games.get_mut(&id) else { return };
        let end = reviewed.game.moves().len();
        reviewed.readers.insert(reader, at.unwrap_or(end).min(end));
        self.reading.insert(reader, id);
        if !reviewed.is_busy && !reviewed.unknown.is_empty() {
            reviewed.is_busy = true;
            self.line.push_back(id);
        }
    }

    pub(super) fn end(&mut self, reader: PlayerId) {
        if let Some(reviewed) = self.reading.remove(&reader).and_then(|id| self.games.get_mut(&id))
        {
            reviewed.readers.remove(&reader);
        }
    }

    pub(super) fn game(&self, id: GameId) -> Arc<Game> {
        self.games[&id].game.clone()
    }

    /// The next position to analyze.
    pub(super) fn take_next(&mut self) -> Option<Task> {
        while let Some(id) = self.line.pop_front() {
            let reviewed = self.games.get_mut(&id).expect("a busy game keeps its room");
            match reviewed.next_position() {
                Some(at) => return Some(Task::Review(id, at)),
                None => reviewed.is_busy = false,
            }
        }
        None
    }

    /// Keeps what was found, and sends the game to the back of the line.
    pub(super) fn add(&mut self, id: GameId, at: usize, finding: Finding) {
        if let Some(reviewed) = self.games.get_mut(&id) {
            reviewed.add(at, finding);
            self.line.push_back(id);
        }
    }

    /// What a reader has in view.
    pub(super) fn view(&self, reader: PlayerId) -> ReviewView {
        let id = self.reading[&reader];
        let Reviewed { game, findings, unknown, slips, readers, .. } = &self.games[&id];
        let at = readers[&reader];
        ReviewView {
            id,
            game: None,
            rules: game.rules(),
            at,
            progress: (findings.len(), findings.len() + unknown.len()),
            slips: slips.keys().copied().collect(),
            analysis: findings.get(&at).map(|finding| (finding.analysis.clone(), finding.hint)),
            slip: slips
                .get(&at)
                .map(|&slip| (game.moves()[at - 1], slip, findings[&(at - 1)].hint)),
        }
    }
}
