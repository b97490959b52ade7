//! Checks a strategy against every move of the defender. It shares no code with the prover: it
//! knows only the rules, and takes no zone on trust.

use crate::computer::search::strategy::{Answers, Strategy};
use crate::{Game, Mark};

const ATTACKER: usize = 0;
const DEFENDER: usize = 1;

pub(super) struct Verifier {
    /// The cells of every line that could win.
    lines: Vec<Vec<usize>>,
    lines_through: Vec<Vec<usize>>,
    /// Each side's marks on each line.
    counts: Vec<[usize; 2]>,
    /// How many lines each side could complete with one more mark.
    threats: [isize; 2],
    taken: Vec<bool>,
    win: usize,
}

impl Verifier {
    pub(super) fn new(game: &Game, attacker: Mark) -> Verifier {
        let (rows, columns) = (i32::from(game.rules().rows()), i32::from(game.rules().columns()));
        let win = i32::from(game.rules().win());
        let mut lines: Vec<Vec<usize>> = Vec::new();
        for (start, (down, right)) in (0..rows * columns)
            .flat_map(|start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|step| (start, step)))
        {
            let cells = (0..win).map(|n| (start / columns + n * down, start % columns + n * right));
            let on_board = cells.map(|(row, column)| {
                (row < rows && (0..columns).contains(&column))
                    .then_some((row * columns + column) as usize)
            });
            lines.extend(on_board.collect::<Option<Vec<usize>>>());
        }
        let area = (rows * columns) as usize;
        let lines_through = (0..area)
            .map(|cell| (0..lines.len()).filter(|&line| lines[line].contains(&cell)).collect())
            .collect();
        let (counts, taken) = (vec![[0; 2]; lines.len()], vec![false; area]);
        let mut verifier =
            Verifier { lines, lines_through, counts, threats: [0; 2], taken, win: win as usize };
        for (number, cell) in game.moves().iter().enumerate() {
            let side = if Mark::after(number) == attacker { ATTACKER } else { DEFENDER };
            verifier.set(
                usize::from(cell.row()) * columns as usize + usize::from(cell.column()),
                side,
                true,
            );
        }
        verifier
    }

    /// Whether the attacker, to move, wins by this strategy.
    pub(super) fn wins_by(&mut self, strategy: &Strategy) -> bool {
        self.threats[ATTACKER] > 0
            || !self.taken[strategy.play]
                && self.after(strategy.play, ATTACKER, |after| {
                    after.every_defence_loses(&strategy.answers)
                })
    }

    /// Whether the defender, to move, loses to these answers.
    pub(super) fn every_defence_loses(&mut self, answers: &Answers) -> bool {
        if !self.taken.contains(&false) || self.threats[DEFENDER] > 0 {
            return false;
        }
        let (wins, mut forks) = (self.cells_lacking(1), self.cells_lacking(2));
        if wins.len() > 1 {
            return true;
        }
        // A defence can spoil a fork, but cannot make one.
        forks.retain(|&fork| self.makes_two_wins(fork));
        (0..self.taken.len()).all(|defence| {
            self.taken[defence]
                || wins.iter().any(|&win| win != defence)
                || self.after(defence, DEFENDER, |after| {
                    let own = answers.iter().filter(|(cell, _)| *cell == defence);
                    let borrowed =
                        answers.iter().filter(|(_, answer)| !answer.zone.contains(defence));
                    forks.iter().any(|&fork| after.makes_two_wins(fork) && after.is_safe(fork))
                        || own.chain(borrowed).any(|(_, answer)| after.wins_by(answer))
                })
        })
    }

    /// Whether the attacker's mark there would leave it two cells that win.
    fn makes_two_wins(&self, cell: usize) -> bool {
        let mut wins = (self.lines_through[cell].iter().copied())
            .filter(|&line| self.lacks(line, ATTACKER, 2))
            .flat_map(|line| &self.lines[line])
            .filter(|&&win| win != cell && !self.taken[win]);
        !self.taken[cell] && wins.next().is_some_and(|first| wins.any(|second| second != first))
    }

    /// Whether the attacker's mark there would leave the defender no cell that wins.
    fn is_safe(&self, cell: usize) -> bool {
        let blocked =
            self.lines_through[cell].iter().filter(|&&line| self.lacks(line, DEFENDER, 1));
        self.threats[DEFENDER] == 0 || self.threats[DEFENDER] == blocked.count() as isize
    }

    /// Whether a side lacks this many marks on a line, on which the other has none.
    fn lacks(&self, line: usize, side: usize, marks: usize) -> bool {
        self.counts[line][side] + marks == self.win && self.counts[line][1 - side] == 0
    }

    /// The empty cells of the lines on which the attacker lacks this many marks.
    fn cells_lacking(&self, marks: usize) -> Vec<usize> {
        let open = (0..self.lines.len()).filter(|&line| self.lacks(line, ATTACKER, marks));
        let mut cells: Vec<usize> = open
            .flat_map(|line| &self.lines[line])
            .copied()
            .filter(|&cell| !self.taken[cell])
            .collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn after(
        &mut self,
        cell: usize,
        side: usize,
        test: impl FnOnce(&mut Verifier) -> bool,
    ) -> bool {
        self.set(cell, side, true);
        let passed = test(self);
        self.set(cell, side, false);
        passed
    }

    fn set(&mut self, cell: usize, side: usize, taken: bool) {
        self.taken[cell] = taken;
        for &line in &self.lines_through[cell] {
            let counts = &mut self.counts[line];
            // The marks on this line but for that cell's.
            let (own, other) = (counts[side] - usize::from(!taken), counts[1 - side]);
            counts[side] = own + usize::from(taken);
            let change = if taken { 1 } else { -1 };
            if other == 0 && own + 2 == self.win {
                self.threats[side] += change;
            } else if other == 0 && own + 1 == self.win {
                self.threats[side] -= change;
            } else if own == 0 && other + 1 == self.win {
                self.threats[1 - side] -= change;
            }
        }
    }
}
