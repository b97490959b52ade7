//! Every verdict agrees with plain minimax.

use logic::{Budget, Cell, Game, Level, Verdict, analyze, choose_move, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::naive;
use crate::positions::{game_after, random_game, rules};

/// About a quarter of a second's worth.
const NODES: u64 = 250_000;

/// Checks all three ways in against the exact verdict on each cell.
fn assert_agrees(game: &Game, exact: &[(Cell, Verdict)]) {
    let budget = Budget::nodes(NODES).within_memory(4 << 20);
    let best = naive::best_of(exact);
    let verdict_on = |cell| exact.iter().find(|&&(at, _)| at == cell).expect("an empty cell").1;

    let analysis = analyze(game, &budget, 1).expect("an unfinished game");
    assert_eq!(analysis.cells, exact, "{game:?}");
    assert_eq!((analysis.verdict, verdict_on(analysis.best)), (best, best), "{game:?}");

    let chosen = choose_move(game, Level::Best, &budget, 1).expect("an unfinished game");
    assert_eq!(verdict_on(chosen), best, "{game:?}");

    let solved = solve(game, &budget, |_| {}).expect("an unfinished game");
    assert_eq!(solved.verdict.value(), best.value(), "{game:?}");
    assert_eq!(verdict_on(solved.best).value(), best.value(), "{game:?}");
}

/// Each line has a position, and for each empty cell its row, its column and the signed length of
/// the game after it, found by exhaustive minimax.
#[test]
fn the_stored_positions_get_their_exact_verdicts() {
    let lines: Vec<&str> = include_str!("../data/exact-positions.jsonl").lines().collect();
    assert_eq!(lines.len(), 200);
    for line in lines {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let number = |key: &str| u8::try_from(case[key].as_u64().unwrap()).unwrap();
        let moves: Vec<(u8, u8)> = serde_json::from_value(case["moves"].clone()).unwrap();
        let results: Vec<(u8, u8, i16)> = serde_json::from_value(case["results"].clone()).unwrap();
        let game = game_after(rules(number("rows"), number("columns"), number("win")), &moves);
        let exact = results.iter().map(|&(r, c, plies)| (Cell::new(r, c), naive::verdict(plies)));
        assert_agrees(&game, &exact.collect::<Vec<_>>());
    }
}

/// An unfinished game with 10 to 12 empty cells, and either side to move. Most boards are small;
/// some need cell sets of several words.
fn endgame() -> impl Strategy<Value = Game> {
    let small = (3..=6_u8, 4..=6_u8, 3..=5_u8);
    let large = prop_oneof![(9..=10_u8, 8..=9_u8, 5..=6_u8), (17..=18_u8, 16..=17_u8, 6..=7_u8)];
    let board = prop_oneof![7 => small, 1 => large];
    (board, 10..=12_usize, any::<u64>())
        .prop_map(|((rows, columns, win), empty, seed)| {
            let quiet = rows < 17 && seed % 4 != 0;
            random_game(rules(rows, columns, win.min(rows.max(columns))), empty, quiet, seed)
        })
        .prop_filter("too many empty cells", |game| game.empty_cells().count() <= 12)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_positions_get_their_exact_verdicts(game in endgame(), nodes in 0..400_u64) {
        let exact = naive::verdicts(&game);
        assert_agrees(&game, &exact);

        // A search that is cut short says less, but nothing false.
        let hurried = analyze(&game, &Budget::nodes(nodes), 1).unwrap();
        let said = hurried.cells.iter().map(|&(_, verdict)| verdict).chain([hurried.verdict]);
        let truths = exact.iter().map(|&(_, verdict)| verdict).chain([naive::best_of(&exact)]);
        for (said, truth) in said.zip(truths) {
            match said {
                Verdict::Proved { plies: Some(_), .. } => prop_assert_eq!(said, truth),
                Verdict::Proved { value, .. } => prop_assert_eq!(Some(value), truth.value()),
                Verdict::Estimated(guess) => prop_assert!((-1.0..=1.0).contains(&guess)),
            }
        }
    }
}
