//! The exam against a naive minimax that shares no code with it.

use std::collections::HashMap;
use std::sync::LazyLock;

use logic::{Cancel, Cell, Game, Mark, Rules, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::candidate::{Candidate, Reply};
use super::exam::Exam;
use super::flaw::Flaw;
use super::marks::{Marks, Stop};
use super::pattern::Pattern;
use super::progress::Progress;
use crate::program::{Fault, Miss, MissKind};

static CLASSIC: LazyLock<Exam> = LazyLock::new(|| Exam::new(Rules::CLASSIC, 0).unwrap());

/// A board as text, row by row, in which three in a row win.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Board {
    cells: Vec<u8>,
    columns: usize,
}

impl Board {
    fn of(game: &Game) -> Board {
        let letter = |cell| game.mark_at(cell).map_or(b'.', |mark| mark.as_str().as_bytes()[0]);
        let cells = game.rules().cells().map(letter).collect();
        Board { cells, columns: game.rules().columns().into() }
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * self.columns + usize::from(cell.column())
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.columns) as u8, (index % self.columns) as u8)
    }

    fn empty(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&at| self.cells[at] == b'.').collect()
    }

    fn to_move(&self) -> u8 {
        b"XO"[(self.cells.len() - self.empty().len()) % 2]
    }

    fn with(&self, at: usize, letter: u8) -> Board {
        let mut next = self.clone();
        next.cells[at] = letter;
        next
    }

    fn after(&self, at: usize) -> Board {
        self.with(at, self.to_move())
    }

    fn has_line(&self) -> bool {
        let (cells, width) = (&self.cells, self.columns);
        (0..cells.len()).any(|at| {
            let (right, left) = (at % width + 2 < width, at % width >= 2);
            let steps = [(1, right), (width, true), (width + 1, right), (width - 1, left)];
            steps.iter().any(|&(step, fits)| {
                let same = |times: usize| cells.get(at + times * step) == Some(&cells[at]);
                fits && cells[at] != b'.' && same(1) && same(2)
            })
        })
    }

    /// On how many cells this letter would make a line.
    fn threats(&self, letter: u8) -> usize {
        self.empty().into_iter().filter(|&at| self.with(at, letter).has_line()).count()
    }
}

#[derive(Default)]
struct Naive(HashMap<Board, i8>);

impl Naive {
    fn value(&mut self, board: &Board) -> i8 {
        if let Some(&value) = self.0.get(board) {
            return value;
        }
        let value = match board.has_line() {
            true => -1,
            false => {
                board.empty().iter().map(|&at| -self.value(&board.after(at))).max().unwrap_or(0)
            }
        };
        self.0.insert(board.clone(), value);
        value
    }

    /// The right moves, and the wrong ones.
    fn moves(&mut self, game: &Game) -> (Vec<Cell>, Vec<Cell>) {
        let board = Board::of(game);
        let value = self.value(&board);
        let cells = board.empty().into_iter().map(|at| board.cell(at));
        cells.partition(|&cell| -self.value(&board.after(board.index(cell))) == value)
    }
}

struct Scripted<F>(F);

impl<F: FnMut(&Game) -> Reply> Candidate for Scripted<F> {
    fn reply(&mut self, game: &Game, _: u64) -> Reply {
        self.0(game)
    }
}

fn mark_replies(exam: &Exam, reply: impl FnMut(&Game) -> Reply) -> Marks {
    exam.mark(&mut Scripted(reply), &Cancel::default(), &Progress::new(&exam.questions, 1))
}

fn mark(exam: &Exam, mut play: impl FnMut(&Game) -> Cell) -> Marks {
    mark_replies(exam, |game| Reply::Answer(Ok(play(game))))
}

/// The right moves and the wrong ones of every position of 3x3, by the naive minimax.
fn classic_moves(game: &Game) -> &'static (Vec<Cell>, Vec<Cell>) {
    type Table = HashMap<Vec<Cell>, (Vec<Cell>, Vec<Cell>)>;
    static MOVES: LazyLock<Table> = LazyLock::new(|| {
        let mut naive = Naive::default();
        let games = CLASSIC.questions.iter().map(|question| &question.game);
        games.map(|game| (game.moves().to_vec(), naive.moves(game))).collect()
    });
    &MOVES[game.moves()]
}

#[test]
fn no_right_move_is_blamed_however_ties_are_broken() {
    assert_eq!((CLASSIC.positions(), CLASSIC.decisive()), (4520, 3191));
    // No position has more than nine right moves, so between them these play every one.
    for choice in 0..9 {
        let marks = mark(&CLASSIC, |game| {
            let (right, _) = classic_moves(game);
            right[choice % right.len()]
        });
        assert_eq!((marks.asked, marks.right, marks.mistakes.len()), (4520, 3191, 0));
        assert_eq!((marks.beaten_by, marks.stopped), (None, None));
    }
}

#[test]
fn every_wrong_move_is_blamed_for_a_true_reason() {
    let mut naive = Naive::default();
    for question in &CLASSIC.questions {
        let (right, wrong) = classic_moves(&question.game);
        assert_eq!(&question.best(), right);
        let board = Board::of(&question.game);
        for &played in wrong {
            let left = question.value_of(played).unwrap();
            assert!(left < question.value);
            let next = board.after(board.index(played));
            let wins = |board: &Board, cell| board.after(board.index(cell)).has_line();
            let forks = |board: &Board, cell| {
                let forked = board.after(board.index(cell));
                forked.threats(board.to_move()) >= 2 && forked.threats(forked.to_move()) == 0
            };
            let is_true = match Flaw::of(question, played, left) {
                Flaw::MissedWin(cell) => wins(&board, cell),
                Flaw::LeftLineOpen(cell) => wins(&next, cell),
                Flaw::AllowedFork(cell) => forks(&next, cell),
                Flaw::MissedFork(cell) => forks(&board, cell),
                Flaw::AllowedForcedWin => naive.value(&next) == 1,
                Flaw::MissedForcedWin => naive.value(&board) == 1,
            };
            assert!(is_true, "{played} in\n{}", question.game);
        }
    }
}

#[test]
fn a_minimax_that_is_wrong_in_ten_positions_has_those_ten_listed() {
    let decisive = CLASSIC.questions.iter().filter(|question| question.is_decisive());
    let planted: Vec<&Game> = decisive.step_by(320).map(|question| &question.game).collect();
    let marks = mark(&CLASSIC, |game| {
        let (right, wrong) = classic_moves(game);
        if planted.contains(&game) { wrong[0] } else { right[0] }
    });
    let listed: Vec<&Game> = marks.mistakes.iter().rev().map(|mistake| &mistake.game).collect();
    assert_eq!((listed.len(), marks.right), (10, 3181));
    assert_eq!(listed, planted);
}

#[test]
fn the_game_that_beats_a_bot_is_its_own_and_the_shortest() {
    let first_empty = |game: &Game| game.empty_cells().next().unwrap();
    let game = mark(&CLASSIC, first_empty).beaten_by.unwrap();
    // No game is won sooner than by X's third move.
    assert!(game.moves().len() == 5 && Board::of(&game).has_line());
    for at in [1, 3] {
        assert_eq!(game.moves()[at], first_empty(&game.rewound(at)));
    }

    let only_as_x = mark(&CLASSIC, |game| match game.to_move() {
        Some(Mark::X) => first_empty(game),
        _ => classic_moves(game).0[0],
    });
    assert_eq!(only_as_x.beaten_by.unwrap().moves().len(), 6);
}

#[test]
fn a_miss_is_a_mistake_anywhere_and_those_that_cost_time_end_the_exam() {
    let fault = Fault::Crashed(String::new());
    for (kind, asked, stopped) in [
        (MissKind::Refusal, 4520, None),
        (MissKind::Crash, 30, Some(Stop::Crashes(30))),
        (MissKind::Silence, 3, Some(Stop::Silences(3))),
        (MissKind::NoStart, 1, Some(Stop::NoStart(fault.clone()))),
    ] {
        let miss = Miss { fault: fault.clone(), kind, report: Box::default() };
        let marks = mark_replies(&CLASSIC, |_| Reply::Answer(Err(miss.clone())));
        assert_eq!(
            (marks.percent(&CLASSIC), &marks.patterns[..]),
            (stopped.is_none().then_some(0.0), &[][..])
        );
        assert_eq!((marks.asked, marks.mistakes.len(), marks.stopped), (asked, asked, stopped));
    }
    assert_eq!(mark(&CLASSIC, |_| Cell::new(3, 0)).mistakes.len(), 4520);
}

#[test]
fn a_sample_follows_its_seed_and_agrees_with_the_naive_minimax() {
    let rules = Rules::new("3x4".parse().unwrap(), None).unwrap();
    let games = |exam: &Exam| exam.questions.iter().map(|q| q.game.clone()).collect::<Vec<_>>();
    let [one, again, two] = [1, 1, 2].map(|seed| Exam::new(rules, seed).unwrap());
    assert!(games(&one) == games(&again) && games(&one) != games(&two));

    // With more than nine empty cells the solver is used, and with all twelve the naive one is slow.
    let mut naive = Naive::default();
    for question in one.questions.iter().filter(|question| question.game.moves().len() >= 2) {
        assert_eq!(question.best(), naive.moves(&question.game).0);
        let value = [Value::Loss, Value::Draw, Value::Win]
            [(naive.value(&Board::of(&question.game)) + 1) as usize];
        assert_eq!(question.value, value);
    }
    assert!(Exam::new(Rules::new("3x9".parse().unwrap(), None).unwrap(), 0).is_none());
}

/// Minimax in which a line is worth `line` to the side that made it.
fn planted_value(board: &Board, line: i8, known: &mut HashMap<Board, i8>) -> i8 {
    if board.has_line() {
        return -line;
    }
    if let Some(&value) = known.get(board) {
        return value;
    }
    let value = board.empty().iter().map(|&at| -planted_value(&board.after(at), line, known)).max();
    *known.entry(board.clone()).or_insert(value.unwrap_or(0))
}

/// The patterns of a minimax with that score, which at the top multiplies X's and O's by `signs`.
fn planted(line: i8, signs: [i8; 2], garble: fn(Cell) -> Cell) -> Vec<Pattern> {
    let mut known = HashMap::new();
    let play = |game: &Game| {
        let (board, sign) = (Board::of(game), signs[game.moves().len() % 2]);
        let value = |&at: &usize| -sign * planted_value(&board.after(at), line, &mut known);
        garble(board.cell(board.empty().into_iter().max_by_key(value).unwrap()))
    };
    mark(&CLASSIC, play).patterns
}

#[test]
fn a_planted_bug_shows_as_its_pattern() {
    let as_it_is = |cell| cell;
    assert_eq!(planted(1, [1, 1], as_it_is), []);
    assert_eq!(
        planted(1, [1, -1], as_it_is),
        [Pattern::OnlyAs(Mark::O), Pattern::MeansToLose(Some(Mark::O))]
    );
    assert_eq!(planted(1, [0, 1], as_it_is), [Pattern::OnlyAs(Mark::X)]);
    assert_eq!(planted(1, [-1, -1], as_it_is), [Pattern::MeansToLose(None)]);
    assert_eq!(planted(-1, [1, 1], as_it_is), [Pattern::MeansToLose(None)]);
    assert_eq!(planted(1, [1, 1], |cell| Cell::new(cell.column(), cell.row())), [Pattern::Swapped]);
    assert_eq!(
        planted(1, [1, 1], |cell| Cell::new(cell.row() + 1, cell.column() + 1)),
        [Pattern::CountsFromOne]
    );
    assert_eq!(planted(0, [1, 1], as_it_is), []);
}

#[test]
fn mistakes_made_at_random_show_no_pattern() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for rate in [0.001, 0.002, 0.004, 0.008, 0.01, 0.012, 0.015, 0.02, 0.1, 0.5, 1.0] {
        let marks = mark(&CLASSIC, |game| match rng.random_bool(rate) {
            true => *game.empty_cells().collect::<Vec<_>>().choose(&mut rng).unwrap(),
            false => classic_moves(game).0[0],
        });
        assert_eq!(marks.patterns, [], "{rate}");
        if rate == 1.0 {
            assert!((marks.percent(&CLASSIC).unwrap() - CLASSIC.percent_by_chance()).abs() < 3.0);
        }
    }
}
