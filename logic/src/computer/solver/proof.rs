//! The search for one answer. The attacker needs one move that wins; the defender, one that holds.

use super::pairing::Pairing;
use super::position::{Position, Side};
use super::potential::{self, MoveOrder};
use super::question::{Answer, OutOfBudget, Scope};
use super::table::Table;
use crate::Rules;
use crate::computer::budget::Meter;
use crate::computer::cell_set::CellSet;

/// How many of the defender's moves get the pairing test before any is searched.
const BLOCKS_TO_PAIR: usize = 12;

/// The attacker's moves in a run of threats that is looked for before anything else is tried.
const QUICK_WIN: u16 = 6;

const NODES_PER_REPORT: u64 = 1024;

type Searched<const WORDS: usize> = Result<Answer<WORDS>, OutOfBudget>;

/// What lasts from one proof to the next.
pub(super) struct Memory<const WORDS: usize> {
    table: Table<WORDS>,
    pairing: Pairing<WORDS>,
    order: MoveOrder,
    /// Positions that are out of use, kept for their allocations.
    spare: Vec<Position<WORDS>>,
}

impl<const WORDS: usize> Memory<WORDS> {
    pub(super) fn new(rules: Rules, table_bytes: usize) -> Self {
        Memory {
            table: Table::new(rules, table_bytes),
            pairing: Pairing::new(rules.area()),
            order: MoveOrder::new(rules.area()),
            spare: Vec::new(),
        }
    }
}

/// A search under way.
pub(super) struct Proof<'a, const WORDS: usize> {
    pub(super) memory: &'a mut Memory<WORDS>,
    pub(super) scope: Scope,
    pub(super) meter: &'a mut Meter,
    /// Told the meter's count of nodes now and then.
    pub(super) progress: &'a mut dyn FnMut(u64),
}

impl<const WORDS: usize> Proof<'_, WORDS> {
    /// Whether the attacker wins from any position in which no line is finished.
    pub(super) fn wins(&mut self, position: &Position<WORDS>) -> Result<bool, OutOfBudget> {
        if !position.winning_cells(position.turn).is_empty() {
            self.count_node()?;
            return Ok(position.turn == Side::Attacker);
        }
        Ok(matches!(self.search(position)?, Answer::Wins))
    }

    /// The side to move has no win in one. That stays so, since every threat is blocked at once.
    pub(super) fn search(&mut self, position: &Position<WORDS>) -> Searched<WORDS> {
        self.count_node()?;
        if position.lines(Side::Attacker).len() == 0 {
            return Ok(Answer::Holds(CellSet::EMPTY));
        }
        let threats = position.winning_cells(position.turn.other());
        if let Some(threat) = threats.first() {
            return self.block(position, threat, threats);
        }
        if position.turn == Side::Attacker && position.attacker_can_fork() {
            return Ok(Answer::Wins);
        }
        let address = self.memory.table.address(position, self.scope);
        if let Some(answer) = self.memory.table.get(&address) {
            return Ok(answer);
        }
        let nodes_before = self.meter.nodes();
        let answer = match position.turn {
            Side::Attacker => self.attack(position)?,
            Side::Defender => self.defend(position)?,
        };
        self.memory.table.put(&address, answer, self.meter.nodes() - nodes_before);
        Ok(answer)
    }

    /// One threat leaves one move, and two leave none.
    fn block(
        &mut self,
        position: &Position<WORDS>,
        threat: usize,
        threats: CellSet<WORDS>,
    ) -> Searched<WORDS> {
        let answer = match (threats.without(threat).is_empty(), position.turn) {
            (true, _) => self.play(position, threat)?,
            (false, Side::Defender) => Answer::Wins,
            (false, Side::Attacker) => Answer::Holds(CellSet::EMPTY),
        };
        Ok(match answer {
            Answer::Holds(zone) if position.turn == Side::Attacker => {
                Answer::Holds(widen_for_threat(position, zone | threats))
            }
            answer => answer,
        })
    }

    fn attack(&mut self, position: &Position<WORDS>) -> Searched<WORDS> {
        if self.scope == Scope::Threats {
            return self.try_attacks(position, position.forcing_moves());
        }
        if let Some(pairs) = self.memory.pairing.find(position) {
            return Ok(Answer::Holds(pairs));
        }
        if potential::is_too_low_to_win(position) {
            return Ok(Answer::Holds(position.span(Side::Attacker) & position.empty));
        }
        if self.has_quick_win(position)? {
            return Ok(Answer::Wins);
        }
        self.try_attacks(position, position.live_cells())
    }

    /// With no limit on moves and a large board, the search can wander far past a short win.
    fn has_quick_win(&mut self, position: &Position<WORDS>) -> Result<bool, OutOfBudget> {
        if WORDS == 1 || position.is_limited() {
            return Ok(false);
        }
        let Proof { memory, meter, progress, .. } = self;
        Proof { memory, scope: Scope::Threats, meter, progress: *progress }
            .wins(&position.with_terms(Side::Attacker, QUICK_WIN))
    }

    /// A defence that meets one move meets every move outside its zone as well, so only the moves
    /// that lie in every zone so far are left to try.
    fn try_attacks(
        &mut self,
        position: &Position<WORDS>,
        moves: CellSet<WORDS>,
    ) -> Searched<WORDS> {
        let (mut untried, mut all_zones) = (moves, CellSet::EMPTY);
        for cell in self.memory.order.sort(position, moves) {
            if !untried.contains(cell) {
                continue;
            }
            untried = untried.without(cell);
            self.memory.pairing.prefer(position.empty - untried);
            let Answer::Holds(zone) = self.play(position, cell)? else { return Ok(Answer::Wins) };
            all_zones |= zone;
            if !position.is_limited() {
                untried &= zone;
            }
        }
        Ok(Answer::Holds(all_zones))
    }

    fn defend(&mut self, position: &Position<WORDS>) -> Searched<WORDS> {
        let moves = match (position.fork_defences(), self.scope) {
            (Some(defences), _) => defences,
            (None, Scope::AllMoves) => position.live_cells(),
            // The run of threats has ended.
            (None, Scope::Threats) => return Ok(Answer::Holds(position.empty)),
        };
        let moves = self.memory.order.sort(position, moves);
        let blocks = moves.iter().copied().take(BLOCKS_TO_PAIR);
        if self.scope == Scope::AllMoves
            && let Some(zone) = self.memory.pairing.find_after_block(position, blocks)
        {
            return Ok(Answer::Holds(zone));
        }
        for cell in moves {
            if let holds @ Answer::Holds(_) = self.play(position, cell)? {
                return Ok(holds);
            }
        }
        Ok(Answer::Wins)
    }

    /// The answer once the side to move has played `cell`.
    fn play(&mut self, position: &Position<WORDS>, cell: usize) -> Searched<WORDS> {
        let mut next = self.memory.spare.pop().unwrap_or_else(|| position.clone());
        position.play_into(cell, &mut next);
        let answer = self.search(&next);
        self.memory.spare.push(next);
        Ok(match answer? {
            Answer::Holds(zone) if position.turn == Side::Defender => {
                Answer::Holds(zone.with(cell))
            }
            answer => answer,
        })
    }

    fn count_node(&mut self) -> Result<(), OutOfBudget> {
        if WORDS > 1 {
            // On a large board a node is slow enough to be worth a look at the clock.
            self.meter.check_limits();
        }
        let goes_on = self.meter.tick();
        if self.meter.nodes().is_multiple_of(NODES_PER_REPORT) {
            (self.progress)(self.meter.nodes());
        }
        if goes_on { Ok(()) } else { Err(OutOfBudget) }
    }
}

/// The defender's threat forces nothing if the attacker can win instead of blocking. So a zone
/// that relies on a threat must keep two empty cells of each of the attacker's lines.
fn widen_for_threat<const WORDS: usize>(
    position: &Position<WORDS>,
    zone: CellSet<WORDS>,
) -> CellSet<WORDS> {
    position.lines(Side::Attacker).fold(zone, |zone, (cells, _)| {
        let lacking = 2_u32.saturating_sub((cells & zone).len());
        (cells - zone).iter().take(lacking as usize).fold(zone, CellSet::with)
    })
}
