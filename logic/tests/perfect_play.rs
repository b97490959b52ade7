//! On 3x3 the computer is perfect: the quickest win, the slowest loss, a seeded choice among equals.
#![expect(clippy::unwrap_used)]

use std::collections::{BTreeSet, HashMap};

use logic::{Budget, Cell, Game, Level, Mark, Outcome, Rules, choose_move};

type Known = HashMap<Vec<Option<Mark>>, (Game, i32)>;

/// What a move is worth to its player: the more cells left at a win, the better.
fn worth(game: &Game, cell: Cell, known: &mut Known) -> i32 {
    let mut after = game.clone();
    after.play(cell).unwrap();
    match after.outcome() {
        Some(Outcome::Won { .. }) => 1 + after.empty_cells().count() as i32,
        Some(Outcome::Draw) => 0,
        None => -best_worth(&after, known),
    }
}

fn best_worth(game: &Game, known: &mut Known) -> i32 {
    let marks: Vec<_> = Rules::CLASSIC.cells().map(|cell| game.mark_at(cell)).collect();
    if let Some(&(_, best)) = known.get(&marks) {
        return best;
    }
    let best = game.empty_cells().map(|cell| worth(game, cell, known)).max().unwrap();
    known.insert(marks, (game.clone(), best));
    best
}

fn best(game: &Game, seed: u64) -> Cell {
    choose_move(game, Level::Best, &Budget::unlimited(), seed).unwrap()
}

#[test]
fn its_move_is_optimal_in_every_unfinished_position() {
    let mut known = Known::new();
    best_worth(&Game::new(Rules::CLASSIC), &mut known);
    assert_eq!(known.len(), 4_520);
    for (game, best_worth) in known.clone().into_values() {
        let seed = game.moves().iter().map(|cell| u64::from(cell.column())).sum();
        for level in [Level::Seven, Level::Eight, Level::Nine, Level::Best] {
            let cell = choose_move(&game, level, &Budget::unlimited(), seed).unwrap();
            assert_eq!(worth(&game, cell, &mut known), best_worth, "{level}: {:?}", game.moves());
        }
    }
}

#[test]
fn over_many_seeds_it_plays_exactly_the_best_cells() {
    // Cells are two digits: row and column, from 1.
    let cell = |&digits: &i64| Cell::from_one(digits / 10, digits % 10).unwrap();
    let cases: [(&[i64], &[i64]); 3] = [
        (&[11, 13, 12, 21, 22, 31], &[32, 33]),
        (&[11, 22, 33], &[12, 21, 23, 32]),
        (&[11, 12, 22], &[33]),
    ];
    for (moves, expected) in cases {
        let mut game = Game::new(Rules::CLASSIC);
        moves.iter().for_each(|digits| game.play(cell(digits)).unwrap());
        let played: BTreeSet<Cell> = (0..50).map(|seed| best(&game, seed)).collect();
        assert_eq!(played, expected.iter().map(cell).collect(), "{moves:?}");
        assert_eq!(best(&game, 7), best(&game, 7));
    }
}

#[test]
fn it_answers_on_a_nearly_full_board_that_nobody_can_win() {
    let rules = Rules::new("24".parse().unwrap(), Some(5)).unwrap();
    // Pairs that shift by two on each row never make more than two in a line.
    let (crosses, noughts): (Vec<Cell>, Vec<Cell>) =
        rules.cells().partition(|cell| (cell.column() / 2 + cell.row()) % 2 == 0);
    let mut game = Game::new(rules);
    for (cross, nought) in crosses.into_iter().zip(noughts).take(280) {
        game.play(cross).and_then(|()| game.play(nought)).unwrap();
    }
    for &level in Level::NAMED {
        let cell = choose_move(&game, level, &Budget::nodes(10_000), 1).unwrap();
        assert_eq!(game.clone().play(cell), Ok(()));
    }
}
