//! The judge with less effort than it usually makes, so that the tests are quick, and so that
//! inquiries are needed even on boards where the solver can check them.

use std::num::NonZeroUsize;

use super::effort::Effort;
use super::position::{Candidate, Position};
use super::{Judge, Judgement, Summary};
use crate::{Budget, Cell, Game, Level, Outcome, Rules, Value, choose_move, parse_cells, solve};

fn on_15x15(moves: &str) -> Game {
    let cells = parse_cells(moves).unwrap().into_iter().map(|typed| typed.cell().unwrap());
    Game::from_moves(Rules::new("15".parse().unwrap(), None).unwrap(), cells).unwrap()
}

/// A whole game of one level against itself.
fn played_by(level: Level, rules: Rules, seed: u64) -> Game {
    let mut game = Game::new(rules);
    while let Some(cell) =
        choose_move(&game, level, &Budget::unlimited(), seed << 8 | game.moves().len() as u64)
    {
        game.play(cell).unwrap();
    }
    game
}

/// The final judgement. On the way, it checks what is promised of the earlier ones.
fn review(game: &Game, effort: Effort) -> Judgement {
    let mut judge = Judge { effort, ..Judge::new(game) };
    let mut last = judge.judgement();
    while !judge.is_done() {
        assert!(last.done < last.total && last.summary.is_none());
        judge.step();
        let next = judge.judgement();
        assert!(next.done >= last.done && last.slips.iter().all(|slip| next.slips.contains(slip)));
        last = next;
    }
    assert!(last.is_final() && last.summary.is_some());
    for at in 0..last.total {
        check_advice(&game.rewound(at), &last);
    }
    last
}

/// The line is legal and starts with the best move, and that of a forced result reaches the end.
fn check_advice(game: &Game, judgement: &Judgement) {
    let advice = judgement.advice(game.moves().len()).unwrap();
    let analysis = &advice.analysis;
    assert_eq!([analysis.line[0], advice.hint.cell], [analysis.best; 2]);
    let end = Game::from_moves(game.rules(), [game.moves(), &analysis.line].concat()).unwrap();
    if let Some(value @ (Value::Win | Value::Loss)) = analysis.verdict.value() {
        let Some(&Outcome::Won { winner, .. }) = end.outcome() else { panic!("{game:?}") };
        assert_eq!(Some(winner) == game.to_move(), value == Value::Win, "{game:?}");
    }
}

#[test]
fn a_move_whose_better_move_loses_too_is_not_blamed() {
    let game = on_15x15("8 8 9 8 9 7 7 9 8 6 8 7 7 5 10 8 6 6 6 4 7 7 7 6 9 9 10 10 5 5");
    let judgement = review(&game, Effort::in_units_of(1_000));
    assert!(judgement.summary.and_then(Summary::at).unwrap() <= 6, "{:?}", judgement.summary);
    assert_eq!(judgement.mistake(8), None);
}

/// This proof needs the usual effort, so the test stops as soon as the judge has it.
#[test]
fn the_judge_looks_earlier_when_every_move_was_lost() {
    let mut judge = Judge::new(&on_15x15("8 8 9 9 8 9 7 7 8 10 1 1 8 7 8 6 8 11"));
    while judge.suspects().all(|s| (s.mistake.number, s.mistake.left) != (4, Some(Value::Loss))) {
        assert!(!judge.is_done());
        judge.step();
    }
    assert!(judge.suspects().all(|suspect| suspect.mistake.number <= 4));
}

#[test]
fn a_bad_move_with_no_short_proof_is_a_doubt() {
    let judgement = review(&on_15x15("8 8 8 9 1 1 9 9"), Effort::in_units_of(500));
    assert_eq!((&judgement.slips[..], &judgement.doubts[..]), (&[][..], &[3][..]));
    assert_eq!(judgement.summary, judgement.mistake(3).map(Summary::Mistake));
}

#[test]
fn a_move_that_is_seen_to_lose_gets_no_credit_for_earlier_tests() {
    let mut position = Position::look_at(on_15x15("8 8"), Effort::in_units_of(100)).unwrap();
    let line = position.analysis().line.clone();
    position.note_survivor(Candidate { line, estimate: -0.5 }, 1_000);
    assert_eq!(position.survived().longest, 1_000);
    position.give_up_proving(Value::Loss);
    assert_eq!(position.survived().longest, 0);
}

#[test]
fn a_review_repeats_on_any_thread() {
    let game = on_15x15("8 8 9 9 8 9 7 7 8 10 1 1 8 7 8 6 8 11");
    let effort = Effort::in_units_of(200);
    let mut judge = Judge { effort, ..Judge::new(&game) };
    while !judge.is_done() {
        let step = move || {
            judge.step();
            judge
        };
        judge = std::thread::spawn(step).join().unwrap();
    }
    assert_eq!(judge.judgement(), review(&game, effort));
}

#[test]
fn a_review_is_the_same_on_several_threads() {
    let game = on_15x15("8 8 9 9 8 9 7 7 8 10 1 1 8 7 8 6 8 11");
    let effort = Effort::in_units_of(200);
    let mut judge = Judge { effort, ..Judge::new(&game) }.on_threads(NonZeroUsize::new(4).unwrap());
    while !judge.is_done() {
        judge.step();
    }
    assert_eq!(judge.judgement(), review(&game, effort));
}

/// The summary names a move of the loser's, and another empty cell to play there.
fn check_lesson(game: &Game, judgement: &Judgement) {
    let Some(&Outcome::Won { winner, .. }) = game.outcome() else { panic!("{game:?}") };
    let lesson = judgement.summary.and_then(Summary::mistake).expect("a move is named");
    assert_eq!(lesson.mover(), winner.opponent(), "{game:?}");
    assert_eq!(judgement.mistake(lesson.number), Some(lesson));
    assert_ne!(lesson.better.cell, lesson.played);
    assert_eq!(game.rewound(lesson.number - 1).play(lesson.better.cell), Ok(()));
}

/// These have the usual effort, with which no better move for the losing one passes its tests.
#[test]
fn a_game_that_slipped_away_still_has_a_move_to_learn_from() {
    for moves in [
        "8 7 7 6 7 7 6 7 7 8 8 8 9 7 9 6 10 7 11 7 8 6 9 5 8 5 10 8 8 4 8 3 9 8 7 10 9 9 11 6 \
         9 10 9 11 8 9 11 5 10 11 11 12 11 8 9 3 9 4 11 3 11 4 10 3 7 3 12 3",
        "8 8 7 9 8 7 8 9 9 9 9 8 7 7 10 10 6 7 9 7 6 6 5 5 5 7 4 7 8 6 8 5 6 8 6 9 5 9 9 5 4 10",
    ] {
        let game = on_15x15(moves);
        check_lesson(&game, &review(&game, Effort::for_rules(game.rules())));
    }
}

#[test]
fn every_loser_gets_a_move_to_learn_from_however_little_is_proved() {
    let rules = on_15x15("").rules();
    let mut unexplained = 0;
    for seed in 0..24 {
        let game = played_by([Level::Three, Level::Medium][seed as usize % 2], rules, seed);
        let judgement = review(&game, Effort::in_units_of(50));
        check_lesson(&game, &judgement);
        unexplained += usize::from(matches!(judgement.summary, Some(Summary::LostBy { .. })));
    }
    assert!(unexplained > 0, "none of these games needed the fallback");
}

#[test]
fn a_very_long_game_gets_short_looks() {
    let rules = Rules::new("25".parse().unwrap(), Some(12)).unwrap();
    // Pairs that shift by two on each row never make more than two in a line.
    let (crosses, noughts): (Vec<Cell>, Vec<Cell>) =
        rules.cells().partition(|cell| (cell.column() / 2 + cell.row()) % 2 == 0);
    let moves = crosses.into_iter().zip(noughts).flat_map(<[Cell; 2]>::from).take(620);
    let mut judge = Judge::new(&Game::from_moves(rules, moves).unwrap());
    while !judge.is_done() {
        judge.step();
    }
    let judgement = judge.judgement();
    let analyses = || (0..judgement.total).map(|at| &judgement.advice(at).unwrap().analysis);
    let nodes = judge.nodes + analyses().map(|analysis| analysis.nodes).sum::<u64>();
    assert!(nodes < 1_000_000, "{nodes}");
    assert!(analyses().all(|analysis| analysis.line.len() < 10));
}

/// The first look gets no nodes and each step very few, so proofs are broken off many times.
#[test]
fn whatever_an_inquiry_proves_the_solver_confirms() {
    let mut effort = Effort::in_units_of(50);
    effort.look = 0;
    effort.step = 100;
    let mut confirmed = 0;
    for seed in 0..12 {
        let game =
            played_by(Level::Medium, Rules::new("6x5".parse().unwrap(), Some(4)).unwrap(), seed);
        let judgement = review(&game, effort);
        for at in 0..judgement.total {
            let Some(value) = judgement.advice(at).unwrap().analysis.verdict.value() else {
                continue;
            };
            let solved = solve(&game.rewound(at), &Budget::unlimited(), |_| {}).unwrap();
            assert_eq!(solved.verdict.value(), Some(value), "after {at} moves of {game:?}");
            confirmed += 1;
        }
    }
    assert!(confirmed > 80, "{confirmed}");
}
