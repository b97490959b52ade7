//! Every proof, checked by the verifier.

use std::sync::Arc;

use proptest::prelude::{prop, prop_assert, prop_assume, proptest};

use super::verifier::Verifier;
use super::{game, games, seeded};
use crate::computer::budget::Meter;
use crate::computer::search::alpha_beta::Search;
use crate::computer::search::board::Board;
use crate::computer::search::point::Points;
use crate::computer::search::progress::Progress;
use crate::computer::search::proof::Prover;
use crate::computer::search::strategy::Strategy;
use crate::computer::search::table::Table;
use crate::{Budget, Cell, Game};

fn with_prover<T>(game: &Game, nodes: u64, work: impl FnOnce(&mut Prover) -> T) -> T {
    let (mut table, mut meter) = (Table::new(1 << 20), Meter::start(&Budget::nodes(nodes)));
    work(&mut Prover::new(
        &mut Search::new(Board::new(game), &mut table, &mut meter),
        &mut Progress::new(),
    ))
}

fn prove_win(game: &Game, first: Cell, nodes: u64) -> Option<Arc<Strategy>> {
    with_prover(game, nodes, |prover| prover.prove_win(game.rules().index(first)))
}

/// Positions on 15x15 in which another engine saw a win, with its move.
fn forced_wins() -> impl Iterator<Item = (Game, Cell)> {
    include_str!("../../../../tests/data/forced-wins.jsonl").lines().map(|line| {
        let mut json: serde_json::Value = serde_json::from_str(line).unwrap();
        let moves: Vec<(u8, u8)> = serde_json::from_value(json["moves"].take()).unwrap();
        let (row, column) = serde_json::from_value(json["a_winning_move"].take()).unwrap();
        (game("15", 5, &moves), Cell::new(row, column))
    })
}

#[test]
fn long_wins_on_15x15_answer_every_defence() {
    let mut proved = 0;
    for (game, first) in forced_wins() {
        let Some(strategy) = prove_win(&game, first, 10_000) else { continue };
        assert!(
            Verifier::new(&game, game.to_move().unwrap()).wins_by(&strategy),
            "{:?}",
            game.moves()
        );
        proved += 1;
    }
    assert!(proved >= 50, "{proved}");
}

#[test]
fn the_verifier_rejects_a_strategy_that_lacks_an_answer() {
    let (game, first) = forced_wins().nth(1).unwrap();
    let whole = prove_win(&game, first, 1_000_000).unwrap();
    let without_answers = Strategy { answers: Vec::new(), ..*whole };
    assert!(!Verifier::new(&game, game.to_move().unwrap()).wins_by(&without_answers));
}

proptest! {
    #![proptest_config(seeded(400))]

    /// A random first move is mostly a quiet one, which puts the zones to work.
    #[test]
    fn whatever_is_proved_under_any_rules_holds(game in games(8, 0.6), first: prop::sample::Index) {
        let mover = game.to_move().unwrap();
        prop_assume!(game.winning_cells(mover).next().is_none());
        let first = *first.get(&game.empty_cells().collect::<Vec<_>>());
        if let Some(strategy) = prove_win(&game, first, 2_000) {
            prop_assert!(Verifier::new(&game, mover).wins_by(&strategy));
        }
        if let Some(answers) = with_prover(&game, 2_000, |prover| prover.prove_loss(Points::EMPTY)) {
            prop_assert!(Verifier::new(&game, mover.opponent()).every_defence_loses(&answers));
        }
    }
}
