//! Empty boards whose values are published. The node limits are a few times what is needed, so a
//! change that makes the solver much weaker fails here.

use logic::{Budget, Cancel, Game, Value, Verdict, solve};

use crate::positions::{game_after, rules};

#[test]
fn empty_boards_have_their_published_values() {
    let boards = [
        (rules(3, 3, 3), Value::Draw, 300),
        (rules(3, 4, 3), Value::Win, 300),
        (rules(4, 4, 4), Value::Draw, 300),
        (rules(5, 5, 4), Value::Draw, 3_000),
        (rules(6, 5, 4), Value::Win, 4_000),
        (rules(7, 4, 4), Value::Draw, 60_000),
        (rules(7, 7, 5), Value::Draw, 4_000),
        (rules(9, 9, 4), Value::Win, 20_000),
        (rules(25, 25, 3), Value::Win, 300),
        (rules(25, 25, 25), Value::Draw, 300),
    ];
    for (rules, value, nodes) in boards {
        let solved = solve(&Game::new(rules), &Budget::nodes(nodes), |_| {}).unwrap();
        assert_eq!(solved.verdict.value(), Some(value), "{rules:?}");
        assert_eq!(solved.verdict_on(solved.best).unwrap().value(), Some(value), "{rules:?}");
    }
}

#[test]
fn progress_is_reported_and_a_cancelled_proof_claims_nothing() {
    let (cancel, mut reports) = (Cancel::default(), Vec::new());
    let budget = Budget::unlimited().cancelled_by(&cancel);
    let stop_at_third_report = |nodes| {
        reports.push(nodes);
        if reports.len() == 3 {
            cancel.cancel();
        }
    };
    let solved = solve(&Game::new(rules(8, 8, 5)), &budget, stop_at_third_report).unwrap();
    assert!(reports.len() == 3 && reports.is_sorted(), "{reports:?}");
    assert!(solved.nodes < reports[2] + 1000, "{} nodes", solved.nodes);
    assert!(matches!(solved.verdict, Verdict::Estimated(_)));
}

#[test]
fn a_finished_game_has_nothing_to_solve() {
    let game = game_after(rules(3, 3, 3), &[(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]);
    assert_eq!(solve(&game, &Budget::unlimited(), |_| {}), None);
}
