//! The rules, by cases and by enumeration.
#![expect(clippy::unwrap_used)]

use std::collections::HashSet;

use logic::{Cell, Game, Mark, MoveError, Outcome, Rules, RulesError, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn rules(board: &str, win: u8) -> Rules {
    Rules::new(board.parse().unwrap(), Some(win)).unwrap()
}

/// Moves are as typed: row and column from 1.
fn cells(moves: &str) -> impl Iterator<Item = Cell> {
    let pairs = moves.split(", ").filter_map(|pair| pair.split_once(' '));
    pairs
        .map(|(row, column)| Cell::from_one(row.parse().unwrap(), column.parse().unwrap()).unwrap())
}

fn game(rules: Rules, moves: &str) -> Game {
    Game::from_moves(rules, cells(moves)).unwrap()
}

#[test]
fn a_line_is_unbroken_straight_and_at_least_as_long_as_the_rule() {
    for (board, win, moves, line_length) in [
        ("3", 3, "1 1, 1 2, 1 3, 2 1, 2 2, 2 3, 3 2, 3 1, 3 3", Some(3)),
        ("4", 3, "1 2, 1 1, 2 3, 2 1, 3 4", Some(3)),
        ("3x5", 3, "1 5, 1 1, 2 4, 1 2, 3 3", Some(3)),
        ("4", 3, "1 1, 3 1, 1 2, 3 2, 1 4", None),
        ("4", 3, "1 3, 4 1, 1 4, 4 2, 2 1", None),
        ("7", 5, "1 1, 7 1, 1 2, 7 3, 1 3, 7 5, 1 5, 7 7, 1 6, 5 1, 1 4", Some(6)),
    ] {
        let found = game(rules(board, win), moves).outcome().map(|outcome| match outcome {
            Outcome::Won { winner, line } => (*winner, line.len()),
            Outcome::Draw => panic!("{moves} is no draw"),
        });
        assert_eq!(found, line_length.map(|length| (Mark::X, length)), "{moves}");
    }
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    for (moves, mark, (row, column), error) in [
        ("", Mark::O, (0, 0), MoveError::OutOfTurn(Mark::X)),
        ("1 1", Mark::X, (1, 1), MoveError::OutOfTurn(Mark::O)),
        ("1 1", Mark::O, (0, 0), MoveError::Taken(Mark::X)),
        ("", Mark::X, (0, 3), MoveError::OffBoard(Size::default())),
        ("1 1, 2 1, 1 2, 2 2, 1 3", Mark::O, (1, 2), MoveError::GameOver),
    ] {
        let mut tried = game(Rules::CLASSIC, moves);
        assert_eq!(tried.play_as(mark, Cell::new(row, column)), Err(error));
        assert_eq!(tried, game(Rules::CLASSIC, moves));
    }
}

#[test]
fn a_list_of_moves_is_refused_at_its_first_illegal_one() {
    for (moves, message) in [
        ("4 1", "move 1 (row 4, column 1): that cell is off the 3x3 board"),
        ("1 1, 2 2, 2 2, 9 9", "move 3 (row 2, column 2): that cell is taken by O"),
        ("1 1, 2 1, 1 2, 2 2, 1 3, 2 3", "move 6 (row 2, column 3): the game is over"),
    ] {
        let error = Game::from_moves(Rules::CLASSIC, cells(moves)).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn a_game_displays_as_its_board() {
    let divider = "---------------";
    let lines = [" X |   |   | O", divider, "   |   |   |  ", divider, "   | X |   |  "];
    assert_eq!(game(rules("3x4", 3), "1 1, 1 4, 3 2").to_string(), lines.join("\n"));
}

#[test]
fn sizes_and_lines_have_limits_and_defaults() {
    let default_line = |board: &str| Rules::new(board.parse().unwrap(), None).unwrap().win();
    assert_eq!(["3", "4x6", "25 X 4", "15"].map(default_line), [3, 4, 4, 5]);
    for board in ["2", "26", "3x2", "99999999999"] {
        assert_eq!(board.parse::<Size>(), Err(RulesError::Side));
    }
    for board in ["", "x", "4x", "4x4x4", "-3", "four"] {
        assert_eq!(board.parse::<Size>(), Err(RulesError::NotASize));
    }
    let size: Size = "3x25".parse().unwrap();
    assert_eq!((size.rows(), size.columns()), (Size::MIN_SIDE, Size::MAX_SIDE));
    let fits = |win| Rules::new("3x5".parse().unwrap(), Some(win)).is_ok();
    assert_eq!([2, 3, 5, 6].map(fits), [false, true, true, false]);
}

type Marks = [Option<usize>; 9];

fn visit(game: &mut Game, see: &mut impl FnMut(Marks, Option<&Outcome>)) {
    let mark = |n: usize| game.mark_at(Cell::new(n as u8 / 3, n as u8 % 3)).map(Mark::index);
    see(std::array::from_fn(mark), game.outcome());
    for cell in Rules::CLASSIC.cells() {
        if game.play(cell).is_ok() {
            visit(game, see);
            game.undo();
        }
    }
}

#[test]
fn three_by_three_has_its_known_counts() {
    let (mut results, mut positions, mut finals) = ([0; 3], HashSet::new(), HashSet::new());
    visit(&mut Game::new(Rules::CLASSIC), &mut |marks, outcome| {
        positions.insert(marks);
        if let Some(outcome) = outcome {
            finals.insert(marks);
            match outcome {
                Outcome::Won { winner, .. } => results[winner.index()] += 1,
                Outcome::Draw => results[2] += 1,
            }
        }
    });
    let turn = |marks: &Marks| Some([6, 3, 0, 7, 4, 1, 8, 5, 2].map(|n| marks[n]));
    let with_mirror = |marks: Marks| [marks, [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|n| marks[n])];
    let least = |&marks: &Marks| {
        std::iter::successors(Some(marks), turn).take(4).flat_map(with_mirror).min()
    };
    assert_eq!(results, [131_184, 77_904, 46_080]);
    assert_eq!((positions.len(), finals.len()), (5_478, 958));
    assert_eq!(positions.iter().map(least).collect::<HashSet<_>>().len(), 765);
}

/// Looks at every place where a line could lie.
fn has_line(game: &Game, mark: Mark) -> bool {
    let line_from = |start: Cell, (down, right): (i64, i64)| {
        (0..i64::from(game.rules().win())).all(|n| {
            let (row, column) =
                (i64::from(start.row()) + n * down, i64::from(start.column()) + n * right);
            Cell::from_one(row + 1, column + 1).and_then(|cell| game.mark_at(cell)) == Some(mark)
        })
    };
    game.rules()
        .cells()
        .any(|start| [(0, 1), (1, 0), (1, 1), (1, -1)].iter().any(|&way| line_from(start, way)))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 200, ..Default::default() })]

    #[test]
    fn the_end_is_found_on_the_move_that_makes_it(
        (rows, columns, win) in (3..8u8, 3..8u8, 3..8u8),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 49),
    ) {
        let mut game = Game::new(rules(&format!("{rows}x{columns}"), win.min(rows.max(columns))));
        for pick in picks {
            let Some(mark) = game.to_move() else { break };
            game.play(*pick.get(&game.empty_cells().collect::<Vec<_>>())).unwrap();
            let won = matches!(game.outcome(), Some(Outcome::Won { winner, .. }) if *winner == mark);
            prop_assert_eq!(won, has_line(&game, mark));
        }
        prop_assert!(game.outcome().is_some());
    }
}
