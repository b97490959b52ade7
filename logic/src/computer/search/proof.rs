//! Turns a win that the search has seen into a proof.
//!
//! The search only suggests the attacker's moves, so its bets cannot make a false proof. Every
//! move of the defender is answered: by a strategy of its own, or by a rule in this file.

use std::sync::Arc;

use super::alpha_beta::Search;
use super::board::Board;
use super::pattern::Threat;
use super::point::{Point, Points};
use super::progress::Progress;
use super::shape::Shape;
use super::strategy::{Answers, Strategy};
use super::{deepening, ordering, tactics};

/// How many of the search's suggestions are tried in one position.
const SUGGESTIONS: usize = 3;

/// How the nodes that one suggestion may take grow after each failure.
const ALLOWANCE_GROWTH: u64 = 4;

/// Where the attacker's moves come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// Only from the strategy of a similar position. Most defences change nothing, so this is tried
    /// first; it is quick whether it works or not.
    Imitation,
    Search,
}

pub(super) struct Prover<'s, 'a> {
    search: &'s mut Search<'a>,
    /// The marks that the attacker has played since the root.
    attacks: Points,
    progress: &'s mut Progress,
}

impl<'s, 'a> Prover<'s, 'a> {
    pub(super) fn new(search: &'s mut Search<'a>, progress: &'s mut Progress) -> Prover<'s, 'a> {
        Prover { search, attacks: Points::EMPTY, progress }
    }

    /// Proves that the side to move wins, starting from the move that the search saw.
    pub(super) fn prove_win(&mut self, seen: Point) -> Option<Arc<Strategy>> {
        self.with_growing_allowance(|prover| {
            let proved = prover.try_move(seen, &[], Source::Search);
            proved.or_else(|| prover.try_suggestions(Points::EMPTY.with(seen)))
        })
    }

    /// Proves that the side to move loses. The moves in `settled` are already proved to.
    pub(super) fn prove_loss(&mut self, settled: Points) -> Option<Answers> {
        self.with_growing_allowance(|prover| Some(prover.defend(settled, &[], Source::Search)?.0))
    }

    fn with_growing_allowance<T>(&mut self, attempt: impl Fn(&mut Self) -> Option<T>) -> Option<T> {
        loop {
            let nodes_before = self.search.meter.nodes();
            let proof = attempt(self);
            // If no search ran out of nodes, more of them would change nothing.
            let had_enough = self.search.meter.nodes() - nodes_before < self.progress.allowance;
            if proof.is_some() || had_enough || self.search.meter.is_spent() {
                return proof;
            }
            self.progress.allowance = self.progress.allowance.saturating_mul(ALLOWANCE_GROWTH);
        }
    }

    /// The attacker is to move. `model` won a similar position, and `pending` are the answers of
    /// one in which the defender's last move, a four, was not played.
    fn attack(
        &mut self,
        model: Option<&Strategy>,
        pending: &[(Point, Arc<Strategy>)],
        source: Source,
    ) -> Option<Arc<Strategy>> {
        let board = &self.search.board;
        if let Some(play) = board.making(board.to_move(), Threat::Five).next() {
            let zone = Points::EMPTY.with(play);
            return Some(Arc::new(Strategy { play, answers: Vec::new(), zone, plies: 1 }));
        }
        if let Some(known) = self.progress.proved.get(&(self.attacks, board.empty())) {
            return Some(known.clone());
        }
        if let Some(block) = tactics::forced_block(board) {
            let similar =
                model.filter(|model| model.play == block).map_or(pending, |model| &model.answers);
            return self.try_move(block, similar, source);
        }
        let fork = board.making(board.to_move(), Threat::OpenFour).next();
        if let Some(fork) = fork {
            return self.try_move(fork, &[], source);
        }
        let imitated = model
            .filter(|model| board.empty().contains(model.play))
            .and_then(|model| self.try_move(model.play, &model.answers, Source::Imitation));
        match source {
            Source::Search if imitated.is_none() => self.try_suggestions(Points::EMPTY),
            _ => imitated,
        }
    }

    fn try_suggestions(&mut self, mut failed: Points) -> Option<Arc<Strategy>> {
        for _ in 0..SUGGESTIONS {
            let moves = likeliest_first(
                &self.search.board,
                tactics::candidate_moves(&self.search.board) - failed,
            );
            let play = deepening::first_win(self.search, moves, self.progress.allowance)?;
            if let proved @ Some(_) = self.try_move(play, &[], Source::Search) {
                return proved;
            }
            failed.set(play, true);
        }
        None
    }

    fn try_move(
        &mut self,
        play: Point,
        similar: &[(Point, Arc<Strategy>)],
        source: Source,
    ) -> Option<Arc<Strategy>> {
        if !self.search.meter.tick() {
            return None;
        }
        let board = &mut self.search.board;
        let position = (self.attacks, board.empty());
        // One more mark there, and the defender would threaten to win first.
        let counters = board.fours(board.to_move().opponent());
        board.play(play);
        self.attacks.set(play, true);
        let defended = self.defend(Points::EMPTY, similar, source);
        self.attacks.set(play, false);
        self.search.board.undo();

        let (answers, zone) = defended?;
        let plies = 2 + answers.iter().map(|(_, answer)| answer.plies).max()?;
        let strategy =
            Arc::new(Strategy { play, answers, zone: zone.with(play) | counters, plies });
        self.progress.proved.insert(position, strategy.clone());
        Some(strategy)
    }

    /// The defender is to move. Returns an answer to each move but the `settled`, and their zone.
    fn defend(
        &mut self,
        settled: Points,
        similar: &[(Point, Arc<Strategy>)],
        source: Source,
    ) -> Option<(Answers, Points)> {
        let board = &self.search.board;
        if board.is_full() || board.can_make(board.to_move(), Threat::Five) {
            return None;
        }
        let forced = forced_defences(board);
        let mut untried = forced.unwrap_or(board.empty()) - settled;
        let mut order = likeliest_first(board, untried);
        if forced.is_none() && !order.is_empty() {
            // The least likely move is as good as a pass, and its zone is the smallest.
            order.rotate_right(1);
        }
        let mut answers = Answers::new();
        for defence in order {
            if !untried.contains(defence) {
                continue;
            }
            let same = similar.iter().find(|(other, _)| *other == defence);
            let model =
                same.or(answers.first()).or(similar.first()).map(|(_, model)| model.clone());
            let pending = if answers.len() > similar.len() { &answers[..] } else { similar };
            self.search.board.play(defence);
            let answer = self.attack(model.as_deref(), pending, source);
            self.search.board.undo();
            let Some(answer) = answer else {
                if self.search.meter.is_spent() {
                    self.progress.models.extend(answers.into_iter().next().map(|(_, model)| model));
                }
                return None;
            };
            if forced.is_none() {
                // It would win with another mark outside its zone too, and so with that mark alone.
                untried &= answer.zone;
            }
            answers.push((defence, answer));
        }
        let board = &self.search.board;
        let own_zone = forced.map_or(board.empty(), |defences| defences | zone_of_threat(board));
        let zone = answers.iter().fold(own_zone, |zone, (_, answer)| zone | answer.zone);
        Some((answers, zone))
    }
}

/// Under a threat, the only moves that do not lose to it at once.
fn forced_defences(board: &Board) -> Option<Points> {
    match tactics::forced_block(board) {
        Some(block) => Some(Points::EMPTY.with(block)),
        None => tactics::is_under_threat(board).then(|| tactics::candidate_moves(board)),
    }
}

/// Where one more mark would change [`forced_defences`]: on the threat itself, or where it would
/// give the defender a new four to strike back with.
fn zone_of_threat(board: &Board) -> Points {
    let (me, you) = (board.to_move(), board.to_move().opponent());
    if board.can_make(you, Threat::Five) {
        return Points::EMPTY;
    }
    let forks = board.making(you, Threat::OpenFour);
    let threat = forks.flat_map(|fork| tactics::completions(board, fork, you).chain([fork]));
    let prepares_four = |&point: &Point| board.pattern(point, me).shapes[0] >= Shape::Three;
    threat.chain(board.empty().iter().filter(prepares_four)).collect()
}

fn likeliest_first(board: &Board, moves: Points) -> Vec<Point> {
    let (mut moves, policy): (Vec<Point>, _) = (moves.iter().collect(), ordering::policy(board));
    moves.sort_by_cached_key(|&point| -policy(point));
    moves
}
