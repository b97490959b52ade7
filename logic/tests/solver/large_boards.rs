//! On boards too large to solve, short forced lines are still proved, and nothing else is.

use logic::{Budget, Cell, Game, Level, Mark, Outcome, Value, analyze, choose_move};

use crate::naive::verdict;
use crate::positions::{game_after, rules};

/// X and O take turns at their cells, on 25x25 with five in a row.
fn game_with(x: &[(u8, u8)], o: &[(u8, u8)]) -> Game {
    let turn = |n: usize| if n.is_multiple_of(2) { x[n / 2] } else { o[n / 2] };
    game_after(rules(25, 25, 5), &(0..x.len() + o.len()).map(turn).collect::<Vec<_>>())
}

const FOUR_AT_THE_EDGE: [(u8, u8); 4] = [(24, 24), (24, 23), (24, 22), (24, 21)];
const OPEN_FOUR: [(u8, u8); 4] = [(12, 10), (12, 11), (12, 12), (12, 13)];
const FAR_APART: [(u8, u8); 4] = [(0, 0), (0, 24), (24, 0), (0, 12)];

#[test]
fn a_win_in_one_is_proved_and_taken_with_no_budget() {
    let game = game_with(&FOUR_AT_THE_EDGE, &OPEN_FOUR);
    let analysis = analyze(&game, &Budget::nodes(0), 0).unwrap();
    assert_eq!((analysis.best, analysis.verdict), (Cell::new(24, 20), verdict(1)));
    assert_eq!(choose_move(&game, Level::Best, &Budget::nodes(0), 0), Some(analysis.best));
}

#[test]
fn a_loss_in_two_is_proved_and_blocked_with_no_budget() {
    let (game, block) = (game_with(&FOUR_AT_THE_EDGE, &FAR_APART[..3]), Cell::new(24, 20));
    let analysis = analyze(&game, &Budget::nodes(0), 0).unwrap();
    for &(cell, said) in &analysis.cells {
        assert_eq!(said == verdict(-2), cell != block, "{cell}");
    }
    assert_eq!((analysis.best, analysis.verdict.value()), (block, None));
    assert_eq!(choose_move(&game, Level::Best, &Budget::nodes(0), 0), Some(block));
}

#[test]
fn one_of_two_threats_is_blocked_though_both_cannot_be() {
    let game = game_with(&OPEN_FOUR, &FAR_APART[..3]);
    for seed in 0..5 {
        let chosen = choose_move(&game, Level::Best, &Budget::nodes(100), seed).unwrap();
        assert!([Cell::new(12, 9), Cell::new(12, 14)].contains(&chosen), "{chosen}");
    }
}

#[test]
fn only_the_ends_of_an_open_three_are_not_proved_to_lose() {
    let game = game_with(&OPEN_FOUR[..3], &FAR_APART[..2]);
    let analysis = analyze(&game, &Budget::nodes(10_000), 0).unwrap();
    for (cell, said) in analysis.cells {
        let defends = [Cell::new(12, 9), Cell::new(12, 13)].contains(&cell);
        assert_eq!(said.value().is_none(), defends, "{cell}");
        assert!(defends || said == verdict(-4), "{cell}: {said:?}");
    }
}

#[test]
fn a_quiet_position_is_only_estimated() {
    let game = game_after(rules(15, 15, 5), &[(7, 7), (7, 8)]);
    let analysis = analyze(&game, &Budget::nodes(5_000), 0).unwrap();
    assert_eq!(analysis.cells.len(), 223);
    assert!(analysis.cells.iter().all(|(_, verdict)| verdict.value().is_none()));
    assert_eq!(analysis.verdict.value(), None);
}

#[test]
fn a_proved_win_is_converted_against_the_best_defence() {
    let two_open_twos = [(7, 5), (0, 0), (7, 6), (0, 14), (5, 8), (14, 0), (6, 8), (14, 14)];
    let budget = Budget::nodes(20_000);
    for mut game in [game_after(rules(15, 15, 5), &two_open_twos), Game::new(rules(6, 5, 4))] {
        assert_eq!(analyze(&game, &budget, 0).unwrap().verdict.value(), Some(Value::Win));
        while let Some(cell) = choose_move(&game, Level::Best, &budget, 0) {
            game.play(cell).unwrap();
        }
        assert!(matches!(game.outcome(), Some(Outcome::Won { winner: Mark::X, .. })), "{game:?}");
    }
}
