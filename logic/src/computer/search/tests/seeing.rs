use proptest::prelude::*;

use super::{games, seeded};
use crate::computer::search::board::Board;
use crate::computer::search::pattern::{Patterns, Threat};
use crate::computer::search::score::{WIN, win_at};
use crate::computer::search::shape::{Line, Shape};
use crate::computer::search::table::{Bound, Entry, Table};
use crate::computer::search::tactics;
use crate::{Game, Mark, Value, Verdict, minimax};

/// The shape at `*` in a drawing of a whole line.
fn shape(drawing: &str, win: usize) -> Shape {
    let bits = |of: &str| drawing.chars().rev().fold(0, |n, c| n << 1 | u64::from(of.contains(c)));
    Line { own: bits("X"), blocked: !bits("X.*") }.shape(drawing.find('*').unwrap(), win)
}

#[test]
fn shapes_are_those_of_the_textbook() {
    for (drawing, win, expected) in [
        ("OX*XXO", 5, Shape::Dead),
        ("....*....", 5, Shape::WideOne),
        ("OX*...", 5, Shape::Two),
        ("..X..*..", 5, Shape::SplitTwo),
        ("...X.*...", 5, Shape::OpenTwo),
        ("...X*...", 5, Shape::WideTwo),
        ("O.X*X.O", 5, Shape::Three),
        ("..X.*X..", 5, Shape::SplitThree),
        ("..X*X..", 5, Shape::OpenThree),
        (".XX.*X.", 5, Shape::Four),
        (".XX*X.", 5, Shape::OpenFour),
        ("X.X*X.X", 5, Shape::OpenFour),
        ("XXX*XX", 5, Shape::Five),
        (".X*.", 3, Shape::OpenFour),
        ("..XXX*XXXX..", 10, Shape::OpenThree),
    ] {
        assert_eq!(shape(drawing, win), expected, "{drawing}");
    }
}

#[test]
fn a_pattern_is_the_same_in_every_order() {
    let patterns = Patterns::built_in();
    for packed in 0..=u16::MAX {
        let digits = [0, 4, 8, 12].map(|shift| Shape::ALL.get(usize::from(packed >> shift & 15)));
        let Some(mut shapes) = digits.into_iter().collect::<Option<Vec<_>>>() else { continue };
        shapes.sort_by(|a, b| b.cmp(a));
        assert!(patterns.get(packed).shapes.iter().eq(shapes));
    }
}

#[test]
fn the_table_counts_a_win_from_where_it_is_read() {
    let (mut table, key) = (Table::new(1024), 0xABCD_EF01_2345_6789);
    let entry = Entry { score: win_at(9), bound: Bound::AtLeast, depth: 2.5, best: Some(624) };
    table.put(key, 4, entry);
    assert_eq!(table.get(key, 4), Some(entry));
    assert_eq!(table.get(key, 2).unwrap().score, win_at(7));
    assert_eq!(table.get(key ^ 1 << 63, 4), None);
    assert_eq!(table.get(0, 0), None);
}

fn assert_same(kept: &Board, fresh: &Board) {
    assert_eq!((kept.key(), kept.near()), (fresh.key(), fresh.near()));
    for mark in Mark::BOTH {
        assert_eq!(
            (kept.accumulator(mark), kept.fours(mark)),
            (fresh.accumulator(mark), fresh.fours(mark))
        );
        for point in 0..kept.rules().area() {
            let shapes = |board: &Board| [0, 1, 2, 3].map(|way| board.shape(point, mark, way));
            assert_eq!(shapes(kept), shapes(fresh));
        }
    }
}

/// How many cells the side to move could win on next, after each of its moves.
fn wins_after(game: &Game) -> Vec<(usize, usize)> {
    let mark = game.to_move().unwrap();
    let count = |cell| {
        let mut game = game.clone();
        game.play(cell).unwrap();
        (game.rules().index(cell), game.winning_cells(mark).count())
    };
    game.empty_cells().map(count).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn playing_and_undoing_agree_with_looking_afresh(game in games(25, 0.5)) {
        let mut earlier = game.clone();
        let last: Vec<_> = std::iter::from_fn(|| earlier.undo()).take(8).collect();
        let mut board = Board::new(&earlier);
        last.iter().rev().for_each(|&cell| board.play(game.rules().index(cell)));
        assert_same(&board, &Board::new(&game));
        last.iter().for_each(|_| board.undo());
        assert_same(&board, &Board::new(&earlier));
    }

    #[test]
    fn fives_are_the_cells_that_win(game in games(25, 0.9)) {
        let board = Board::new(&game);
        for mark in Mark::BOTH {
            let fives: Vec<_> = board.making(mark, Threat::Five).map(|p| board.cell(p)).collect();
            prop_assert_eq!(board.accumulator(mark).count(Threat::Five) as usize, fives.len());
            prop_assert_eq!(fives, game.winning_cells(mark).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_four_has_one_way_to_win_and_an_open_four_more(game in games(9, 0.5)) {
        let (board, mark) = (Board::new(&game), game.to_move().unwrap());
        prop_assume!(!board.can_make(mark, Threat::Five));
        for (point, wins) in wins_after(&game) {
            prop_assert_eq!(tactics::completions(&board, point, mark).count(), wins);
            prop_assert_eq!(board.fours(mark).contains(point), wins > 0);
            prop_assert_eq!(board.pattern(point, mark).threat == Threat::OpenFour, wins > 1);
        }
    }

    #[test]
    fn every_move_left_out_under_threat_loses(game in games(12, 0.4)) {
        let mut board = Board::new(&game);
        prop_assume!(tactics::static_result(&board, 0).is_none());
        prop_assume!(tactics::forced_block(&board).is_none() && tactics::is_under_threat(&board));
        let sensible = tactics::candidate_moves(&board);
        prop_assert!(!sensible.is_empty());
        for point in board.empty().iter().filter(|&point| !sensible.contains(point)) {
            board.play(point);
            prop_assert_eq!(tactics::static_result(&board, 0), Some(win_at(3)));
            board.undo();
        }
    }

    #[test]
    fn a_plain_result_is_what_minimax_finds(game in games(4, 1.0)) {
        let plain = tactics::static_result(&Board::new(&game), 0);
        prop_assume!(plain.is_some() && game.empty_cells().count() <= minimax::MAX_EMPTY_CELLS);
        let score = plain.unwrap();
        let exact = minimax::score_moves(&game).into_iter().map(|(_, score)| score).max();
        let value = if score > 0 { Value::Win } else { Value::Loss };
        let plies = u16::try_from(WIN - score.abs()).ok();
        prop_assert_eq!(Verdict::from_minimax(exact.unwrap()), Verdict::Proved { value, plies });
    }
}
