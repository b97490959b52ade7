use proptest::prelude::*;
use rand::SeedableRng;

use super::{game, games, seeded};
use crate::computer::budget::Meter;
use crate::computer::search::board::Board;
use crate::computer::search::{Study, best_move, fours, tactics};
use crate::{Budget, Cancel, Cell, Game, Mark, Outcome, Rng, minimax};

/// Clearing a table of the full size would take longer than most of these searches.
fn budget(nodes: u64) -> Budget {
    Budget::nodes(nodes).within_memory(2 << 20)
}

fn estimate(game: &Game, cells: &[Cell], meter: &mut Meter) -> Vec<f32> {
    Study::new(game, meter).estimate(cells, meter)
}

fn choose(game: &Game, budget: &Budget, seed: u64) -> (Cell, u64) {
    let (cells, mut meter): (Vec<Cell>, _) = (game.empty_cells().collect(), Meter::start(budget));
    let cell = best_move(game, &cells, &mut meter, &mut Rng::seed_from_u64(seed)).unwrap();
    (cell, meter.nodes())
}

/// Who wins if both sides search, X with the first budget.
fn play_out(mut game: Game, nodes: [u64; 2]) -> Option<Mark> {
    while let Some(mark) = game.to_move() {
        game.play(choose(&game, &budget(nodes[mark.index()]), 0).0).unwrap();
    }
    match game.outcome() {
        Some(Outcome::Won { winner, .. }) => Some(*winner),
        _ => None,
    }
}

/// X to move has two closed threes, and wins by fours alone although O has an open three.
fn race() -> Game {
    let x = [(7, 4), (7, 5), (7, 6), (4, 8), (5, 8), (6, 8), (8, 6)];
    let o = [(7, 3), (3, 8), (12, 10), (12, 11), (0, 0), (0, 14), (12, 12)];
    game("15", 5, &x.into_iter().zip(o).flat_map(|(x, o)| [x, o]).collect::<Vec<_>>())
}

/// Whether the side to move wins by fours alone: the rules' own account of it.
fn wins_by_fours(game: &mut Game) -> bool {
    let Some(me) = game.to_move() else { return false };
    if game.winning_cells(me).next().is_some() {
        return true;
    }
    game.empty_cells().collect::<Vec<_>>().into_iter().any(|cell| {
        game.play(cell).unwrap();
        let block = game.winning_cells(me).next();
        let is_safe = block.is_some() && game.winning_cells(me.opponent()).next().is_none();
        let wins = block.filter(|_| is_safe).is_some_and(|block| {
            game.play(block).unwrap();
            let wins = wins_by_fours(game);
            game.undo();
            wins
        });
        game.undo();
        wins
    })
}

#[test]
fn it_opens_in_the_middle() {
    let (cell, nodes) = choose(&game("15", 5, &[]), &Budget::unlimited(), 0);
    assert_eq!((cell, nodes), (Cell::new(7, 7), 0));
}

#[test]
fn it_stops_an_open_three() {
    let game = game("15", 5, &[(7, 6), (0, 0), (7, 7), (0, 14), (7, 8)]);
    let (cell, _) = choose(&game, &budget(2000), 0);
    assert!([Cell::new(7, 5), Cell::new(7, 9)].contains(&cell), "{cell}");
}

#[test]
fn it_wins_a_race_by_fours() {
    assert!(wins_by_fours(&mut race()));
    assert_eq!(play_out(race(), [300, 20_000]), Some(Mark::X));
}

#[test]
fn it_converts_an_opening_that_is_known_to_win() {
    assert_eq!(play_out(game("15", 5, &[(7, 7), (0, 0)]), [20_000; 2]), Some(Mark::X));
    assert_eq!(play_out(game("8x9", 4, &[]), [20_000; 2]), Some(Mark::X));
}

#[test]
fn it_keeps_to_its_nodes_and_repeats_itself() {
    let game = game("15", 5, &[(7, 7), (6, 8), (9, 9), (8, 8)]);
    let (cell, nodes) = choose(&game, &budget(5000), 1);
    assert!((5000..5300).contains(&nodes), "{nodes}");
    assert_eq!(choose(&game, &budget(5000), 1), (cell, nodes));
}

#[test]
fn a_cancelled_search_answers_at_once() {
    let cancel = Cancel::default();
    cancel.cancel();
    let budget = Budget::unlimited().cancelled_by(&cancel);
    let (_, nodes) = choose(&game("25", 5, &[(7, 7), (6, 8)]), &budget, 0);
    assert!(nodes < 10, "{nodes}");
}

#[test]
fn estimates_tell_winning_moves_from_losing_ones() {
    let cells = [Cell::new(7, 8), Cell::new(1, 5)];
    assert_eq!(estimate(&race(), &cells, &mut Meter::start(&budget(5000))), [1.0, -1.0]);
}

#[test]
fn estimates_favour_the_middle_whatever_the_line() {
    for win in [5, 6, 9] {
        let (game, cells) = (game("15", win, &[]), [Cell::new(7, 7), Cell::new(0, 0)]);
        let estimates = estimate(&game, &cells, &mut Meter::start(&budget(5000)));
        assert!(estimates[0] > estimates[1], "{win}: {estimates:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn with_no_time_at_all_it_wins_in_one_or_else_blocks(game in games(25, 0.9)) {
        let (mark, (cell, _)) = (game.to_move().unwrap(), choose(&game, &budget(0), 0));
        let [wins, blocks] = [mark, mark.opponent()].map(|m| Vec::from_iter(game.winning_cells(m)));
        let urgent = if wins.is_empty() { blocks } else { wins };
        prop_assert_eq!(game.mark_at(cell), None);
        prop_assert!(urgent.is_empty() || urgent.contains(&cell));
    }

    #[test]
    fn it_plays_only_a_candidate(game in games(25, 0.4), step in 1..9usize) {
        let cells: Vec<Cell> = game.empty_cells().step_by(step).collect();
        let mut meter = Meter::start(&budget(300));
        let cell = best_move(&game, &cells, &mut meter, &mut Rng::seed_from_u64(0));
        prop_assert!(cells.contains(&cell.unwrap()));
    }

    #[test]
    fn every_cell_gets_an_estimate_in_range(game in games(12, 1.0)) {
        let cells: Vec<Cell> = game.empty_cells().collect();
        let estimates = estimate(&game, &cells, &mut Meter::start(&budget(500)));
        prop_assert_eq!(estimates.len(), cells.len());
        prop_assert!(estimates.iter().all(|estimate| (-1.0..=1.0).contains(estimate)));
    }

    #[test]
    fn near_the_end_it_keeps_the_value_that_minimax_finds(game in games(4, 1.0)) {
        prop_assume!(game.empty_cells().count() <= minimax::MAX_EMPTY_CELLS);
        let scores = minimax::score_moves(&game);
        let (cell, _) = choose(&game, &budget(20_000), 0);
        let chosen = scores.iter().find(|&&(at, _)| at == cell).unwrap().1;
        prop_assert!(scores.iter().all(|&(_, score)| score.signum() <= chosen.signum()));
    }

    #[test]
    fn a_win_by_fours_is_a_win(game in games(12, 0.5)) {
        let mut board = Board::new(&game);
        let mut meter = Meter::start(&Budget::unlimited());
        prop_assume!(tactics::static_result(&board, 0).is_none());
        prop_assume!(fours::win_by_fours(&mut board, &mut meter, 0).is_some());
        prop_assert_eq!(play_out(game.clone(), [3000; 2]), game.to_move());
    }
}
