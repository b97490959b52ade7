//! On boards that can be solved, a review is exactly what plain minimax says.

use logic::{Budget, Cell, Game, Judge, Judgement, Level, Mark, Rules, Summary, choose_move};

use crate::naive;
use crate::positions::{game_after, rules};

/// The naive search is quick enough with this many empty cells.
const NAIVE_REACH: usize = 12;

fn review(game: &Game) -> Judgement {
    let mut judge = Judge::new(game);
    while !judge.is_done() {
        judge.step();
    }
    judge.judgement()
}

fn weak_game(rules: Rules, level: Level, seed: u64) -> Game {
    let mut game = Game::new(rules);
    while let Some(cell) =
        choose_move(&game, level, &Budget::unlimited(), seed << 8 | game.moves().len() as u64)
    {
        game.play(cell).expect("a legal move");
    }
    game
}

#[test]
fn the_slips_are_the_moves_that_lower_the_value() {
    let mut slips = 0;
    for (rules, level, games) in [
        (Rules::CLASSIC, Level::Two, 30),
        (rules(3, 4, 3), Level::Three, 4),
        (rules(4, 4, 3), Level::Easy, 4),
        (rules(4, 4, 4), Level::Two, 3),
        (rules(5, 5, 4), Level::Three, 2),
    ] {
        for game in (0..games).map(|seed| weak_game(rules, level, seed)) {
            let judgement = review(&game);
            assert_eq!(judgement.doubts, [0; 0], "{game:?}");
            for (at, &played) in game.moves().iter().enumerate() {
                assert!(judgement.advice(at).unwrap().analysis.verdict.value().is_some());
                if rules.cells().count() - at > NAIVE_REACH {
                    continue;
                }
                let exact = naive::verdicts(&game.rewound(at));
                let value = |cell: Cell| exact.iter().find(|v| v.0 == cell).unwrap().1.value();
                let had = naive::best_of(&exact).value();
                let expected = (value(played) < had).then_some((had, value(played), had));
                let found =
                    judgement.mistake(at + 1).map(|m| (m.had, m.left, value(m.better.cell)));
                assert_eq!(found, expected, "move {} of {game:?}", at + 1);
                slips += usize::from(found.is_some());
            }
        }
    }
    assert!(slips > 50, "{slips}");
}

#[test]
fn the_summary_names_the_last_move_that_lost() {
    // O's edge loses, X gives the win back, and O fails to block.
    let moves = [(0, 0), (0, 1), (0, 2), (1, 1), (2, 1), (2, 2), (1, 0), (1, 2), (2, 0)];
    let judgement = review(&game_after(Rules::CLASSIC, &moves));
    assert_eq!(judgement.slips, [2, 3, 8]);
    assert_eq!(judgement.summary, judgement.mistake(8).map(Summary::Mistake));
}

#[test]
fn a_game_that_was_lost_from_the_start_says_so() {
    let judgement = review(&game_after(rules(4, 4, 3), &[(1, 1), (2, 2), (1, 2), (1, 0), (1, 3)]));
    assert_eq!(judgement.summary, Some(Summary::WonFromTheStart(Mark::X)));
}

#[test]
fn a_game_with_no_moves_has_one_position_and_no_mistake() {
    let game = Game::new(Rules::CLASSIC);
    let before = Judge::new(&game).judgement();
    assert_eq!((before.done, before.total, before.summary), (0, 1, None));
    assert_eq!(review(&game).summary, Some(Summary::Perfect));
}
