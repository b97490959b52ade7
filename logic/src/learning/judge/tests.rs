//! The judge with less effort than it usually makes, so that the tests are quick, and so that
//! inquiries are needed even on boards where the solver can check them.

use super::effort::Effort;
use super::{Judge, Judgement, Summary};
use crate::{Budget, Game, Level, Outcome, Rules, Value, choose_move, parse_cells, solve};

fn on_15x15(moves: &str) -> Game {
    let cells = parse_cells(moves).unwrap().into_iter().map(|typed| typed.cell().unwrap());
    Game::from_moves(Rules::new("15".parse().unwrap(), None).unwrap(), cells).unwrap()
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
    (0..last.total).for_each(|at| check_advice(&game.rewound(at), &last));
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

fn opening_mistake(moves: &str) -> super::Mistake {
    review(&on_15x15(moves), Effort::in_units_of(10_000)).summary.unwrap().mistake().unwrap()
}

#[test]
fn a_move_is_not_blamed_when_the_game_was_lost_before_it() {
    let long = "8 8 9 8 9 7 7 9 8 6 8 7 7 5 10 8 6 6 6 4 7 7 7 6 9 9 10 10 5 5";
    assert!(opening_mistake(long).number <= 6);
    assert!(opening_mistake("8 8 9 9 8 9 7 7 8 10 1 1 8 7 8 6 8 11").number < 6);
}

#[test]
fn a_bad_move_with_no_short_proof_is_a_doubt() {
    let judgement = review(&on_15x15("8 8 8 9 1 1 9 9"), Effort::in_units_of(500));
    assert_eq!((&judgement.slips[..], &judgement.doubts[..]), (&[][..], &[3][..]));
    assert_eq!(judgement.summary, judgement.mistake(3).map(Summary::Mistake));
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

/// The first look gets no nodes and each step very few, so proofs are broken off many times.
#[test]
fn whatever_an_inquiry_proves_the_solver_confirms() {
    let effort = Effort { look: 0, step: 100, ..Effort::in_units_of(50) };
    let mut confirmed = 0;
    for seed in 0..12 {
        let mut game = Game::new(Rules::new("6x5".parse().unwrap(), Some(4)).unwrap());
        while let Some(cell) = choose_move(
            &game,
            Level::Medium,
            &Budget::unlimited(),
            seed << 8 | game.moves().len() as u64,
        ) {
            game.play(cell).unwrap();
        }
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
