//! What has been proved so far about each move, and what follows from it.

use std::ops::RangeInclusive;

use super::line::Claim;
use super::question::{EVER, Question, Scope};
use crate::{Cell, Game, Mark, Value, Verdict};

/// What is known of one side's win, counted in moves of its own.
#[derive(Clone, Copy, Debug, Default)]
struct Chance {
    /// It cannot win in this many. [`EVER`]: not at all.
    refuted: u16,
    /// It can win in this many. [`EVER`]: in some number.
    proved: Option<u16>,
}

impl Chance {
    const NONE: Chance = Chance { refuted: EVER, proved: None };

    fn is_open(self, moves: u16) -> bool {
        self.refuted < moves && self.proved.is_none_or(|proved| moves < proved)
    }

    /// The length of the quickest win, once the bounds have met.
    fn exact(self) -> Option<u16> {
        self.proved.filter(|&proved| proved - 1 == self.refuted)
    }
}

/// What is known about a move, or about the position.
#[derive(Clone, Copy, Debug, Default)]
struct Finding {
    win: Chance,
    loss: Chance,
}

impl Finding {
    fn at_least(self) -> Value {
        match (self.win.proved, self.loss.refuted) {
            (Some(_), _) => Value::Win,
            (None, EVER) => Value::Draw,
            (None, _) => Value::Loss,
        }
    }

    fn at_most(self) -> Value {
        match (self.loss.proved, self.win.refuted) {
            (Some(_), _) => Value::Loss,
            (None, EVER) => Value::Draw,
            (None, _) => Value::Win,
        }
    }

    fn verdict(self) -> Result<Verdict, Unproved> {
        let value = self.at_least();
        if value != self.at_most() {
            return Err(value..=self.at_most());
        }
        let plies = match value {
            Value::Win => self.win.exact().map(|moves| 2 * moves - 1),
            Value::Draw => None,
            Value::Loss => self.loss.exact().map(|moves| 2 * moves),
        };
        Ok(Verdict::Proved { value, plies })
    }
}

/// The values that are still possible.
pub(crate) type Unproved = RangeInclusive<Value>;

/// A finding for every empty cell, row by row.
#[derive(Clone, Debug)]
pub(crate) struct Findings {
    mover: Mark,
    cells: Vec<(Cell, Finding)>,
}

impl Findings {
    /// What needs no search in a game that is not over: wins in one and losses in two.
    pub(crate) fn at_a_glance(game: &Game) -> Findings {
        let mover = Mark::after(game.moves().len());
        let wins: Vec<Cell> = game.winning_cells(mover).collect();
        let threats: Vec<Cell> = game.winning_cells(mover.opponent()).collect();
        let at_once = Chance { refuted: 0, proved: Some(1) };
        let not_at_once = Chance { refuted: 1, proved: None };
        let finding = |cell| {
            if wins.contains(&cell) {
                Finding { win: at_once, loss: Chance::NONE }
            } else if threats.iter().any(|&threat| threat != cell) {
                Finding { win: Chance::NONE, loss: at_once }
            } else {
                Finding { win: not_at_once, loss: not_at_once }
            }
        };
        Findings { mover, cells: game.empty_cells().map(|cell| (cell, finding(cell))).collect() }
    }

    pub(super) fn mover(&self) -> Mark {
        self.mover
    }

    /// The places in the list, and the cells, of the moves for which the answer would be news.
    pub(super) fn open_to(&self, question: Question) -> Vec<(usize, Cell)> {
        let is_open = |finding: &Finding| {
            let chance = if question.attacker == self.mover { finding.win } else { finding.loss };
            chance.is_open(question.moves)
        };
        let open = self.cells.iter().enumerate().filter(|(_, (_, finding))| is_open(finding));
        open.map(|(place, &(cell, _))| (place, cell)).collect()
    }

    /// Notes the answer to a question that was open for the move at `place`.
    pub(super) fn record(&mut self, place: usize, question: Question, wins: bool) {
        let Finding { win, loss } = &mut self.cells[place].1;
        let (chance, other) =
            if question.attacker == self.mover { (win, loss) } else { (loss, win) };
        if wins {
            chance.proved = Some(question.moves);
            *other = Chance::NONE;
        } else if question.scope == Scope::AllMoves {
            chance.refuted = question.moves;
        }
    }

    /// What is proved about one move, if its value is.
    pub(super) fn claim(&self, cell: Cell) -> Option<Claim> {
        let &(_, finding) = self.cells.iter().find(|&&(at, _)| at == cell)?;
        Some(match finding.verdict().ok()?.value()? {
            Value::Win => Claim::Win(self.mover, finding.win.proved?),
            Value::Draw => Claim::Draw,
            Value::Loss => Claim::Win(self.mover.opponent(), finding.loss.proved?),
        })
    }

    /// Notes a win that was proved elsewhere, of unknown length.
    pub(crate) fn note_win(&mut self, cell: Cell) {
        let question = Question { attacker: self.mover, moves: EVER, scope: Scope::AllMoves };
        if let Some((place, _)) = self.open_to(question).into_iter().find(|&(_, at)| at == cell) {
            self.record(place, question, true);
        }
    }

    /// Notes that every move was proved elsewhere to lose, in an unknown number of moves.
    pub(crate) fn note_loss(&mut self) {
        let question =
            Question { attacker: self.mover.opponent(), moves: EVER, scope: Scope::AllMoves };
        for (place, _) in self.open_to(question) {
            self.record(place, question, true);
        }
    }

    /// The verdict on each move.
    pub(crate) fn verdicts(&self) -> impl Iterator<Item = (Cell, Result<Verdict, Unproved>)> {
        self.cells.iter().map(|&(cell, finding)| (cell, finding.verdict()))
    }

    /// The verdict on the position.
    pub(crate) fn verdict(&self) -> Result<Verdict, Unproved> {
        self.overall().verdict()
    }

    /// The position's value, if it is proved.
    pub(crate) fn value(&self) -> Option<Value> {
        self.verdict().ok().and_then(Verdict::value)
    }

    pub(crate) fn has_value(&self) -> bool {
        self.verdict().is_ok()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.cells.iter().any(|(_, finding)| finding.win.proved.is_some())
    }

    /// Whether a win is proved, and of every move it is known whether it wins as quickly.
    pub(crate) fn has_quickest_wins(&self) -> bool {
        self.overall()
            .win
            .exact()
            .is_some_and(|moves| self.cells.iter().all(|(_, finding)| !finding.win.is_open(moves)))
    }

    /// The moves worth playing: the quickest wins proved; else the moves that are sure of a draw
    /// or may do better than is sure; else the losses that take longest, as far as is known.
    pub(crate) fn candidates(&self) -> Vec<Cell> {
        let overall = self.overall();
        let is_candidate = |finding: Finding| match (overall.at_least(), overall.at_most()) {
            (Value::Win, _) => finding.win.proved == overall.win.proved,
            (Value::Draw, _) => {
                finding.at_least() == Value::Draw || finding.at_most() == Value::Win
            }
            (Value::Loss, Value::Loss) => finding.loss.proved == overall.loss.proved,
            (Value::Loss, _) => finding.at_most() > Value::Loss,
        };
        self.cells.iter().filter(|&&(_, f)| is_candidate(f)).map(|&(cell, _)| cell).collect()
    }

    /// The mover wins as soon as any move does, and loses only as soon as all do.
    fn overall(&self) -> Finding {
        let findings = self.cells.iter().map(|&(_, finding)| finding);
        let better = |a: Finding, b: Finding| Finding {
            win: Chance {
                refuted: a.win.refuted.min(b.win.refuted),
                proved: a.win.proved.into_iter().chain(b.win.proved).min(),
            },
            loss: Chance {
                refuted: a.loss.refuted.max(b.loss.refuted),
                proved: a.loss.proved.zip(b.loss.proved).map(|(a, b)| a.max(b)),
            },
        };
        findings.reduce(better).unwrap_or_default()
    }
}
