//! An analysis agrees with itself, and a hint says what its move does.
#![expect(clippy::unwrap_used)]

use logic::{
    Analysis, Budget, Cancel, Formation, Game, Hint, Level, Outcome, Reason, Rules, Value, Verdict,
    advise, analyze, choose_move, parse_cells,
};

fn game(board: &str, win: u8, moves: &str) -> Game {
    let cells = parse_cells(moves).unwrap().into_iter().map(|typed| typed.cell().unwrap());
    Game::from_moves(Rules::new(board.parse().unwrap(), Some(win)).unwrap(), cells).unwrap()
}

fn check(game: &Game, analysis: &Analysis) {
    let score = |verdict| match verdict {
        Verdict::Proved { value, .. } => 2.0 * (value as i8 - 1) as f32,
        Verdict::Estimated(guess) => guess,
    };
    let best = score(analysis.verdict_on(analysis.best).unwrap());
    assert!(
        analysis.cells.iter().all(|&(_, verdict)| score(verdict) <= best),
        "{game}\n{analysis:?}"
    );
    assert_eq!((analysis.ranking()[0].0, analysis.line[0]), (analysis.best, analysis.best));

    let end = Game::from_moves(game.rules(), [game.moves(), &analysis.line].concat()).unwrap();
    let mover = game.to_move().unwrap();
    if let Verdict::Proved { value: value @ (Value::Win | Value::Loss), plies } = analysis.verdict {
        let expected = if value == Value::Win { mover } else { mover.opponent() };
        assert!(
            matches!(end.outcome(), Some(Outcome::Won { winner, .. }) if *winner == expected),
            "{game}\n{analysis:?}"
        );
        assert!(
            plies.is_none_or(|plies| usize::from(plies) == analysis.line.len()),
            "{game}\n{analysis:?}"
        );
    }
    if analysis.verdict.value() == Some(Value::Draw) {
        assert!(!matches!(end.outcome(), Some(Outcome::Won { .. })), "{game}\n{analysis:?}");
    }
}

#[test]
fn in_whole_games_the_best_move_ranks_first_and_proved_lines_reach_the_end() {
    // Clearing tables of the full size would take longer than these searches.
    let budget = Budget::nodes(6_000).within_memory(2 << 20);
    for (board, win, games) in [
        ("3", 3, 8),
        ("4", 3, 4),
        ("4", 4, 3),
        ("5", 4, 6),
        ("6", 4, 4),
        ("9", 4, 3),
        ("15", 5, 3),
        ("12", 8, 1),
    ] {
        for seed in 0..games {
            let mut game = game(board, win, "");
            while let Some(analysis) =
                analyze(&game, &budget, seed).filter(|_| game.moves().len() < 40)
            {
                check(&game, &analysis);
                let seed = seed << 8 | game.moves().len() as u64;
                game.play(choose_move(&game, Level::Medium, &budget, seed).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn a_quiet_position_has_one_best_move_and_a_line() {
    let game = game("15", 5, "8 8 7 9 9 9 7 7 7 8 9 8");
    let analysis = analyze(&game, &Budget::nodes(100_000), 0).unwrap();
    check(&game, &analysis);
    let ranking = analysis.ranking();
    assert!(ranking[0].1 != ranking[1].1 && analysis.line.len() > 2, "{analysis:?}");
}

#[test]
fn a_hint_names_what_the_move_makes_and_stops() {
    use Formation::*;
    for (moves, cell, makes, stops) in [
        ("8 8  1 1  8 9  1 15", "8 7", Some(OpenThree), None),
        ("8 8  1 1  8 9  1 15  8 10", "8 7", None, Some(OpenThree)),
        ("8 8  8 11  8 9  1 15  8 10  15 1", "8 7", Some(Four), None),
        ("8 8  1 1  8 9  1 15  9 7  15 1  10 7  15 15", "8 7", Some(TwoThreats), None),
        ("8 8  1 1  8 9  1 15  9 7  15 1  10 7", "8 7", None, Some(TwoThreats)),
    ] {
        let game = game("15", 5, moves);
        let mut analysis = analyze(&game, &Budget::nodes(0), 0).unwrap();
        analysis.best = logic::parse_cell(cell).unwrap();
        let hint = Hint::new(&game, &analysis);
        assert_eq!((hint.makes, hint.stops), (makes, stops), "{moves}");
    }
    let empty = game("15", 5, "");
    assert!(Hint::new(&empty, &analyze(&empty, &Budget::nodes(0), 0).unwrap()).has_room);
}

#[test]
fn a_single_mark_is_no_threat_where_three_in_a_row_wins() {
    for board in ["4", "5"] {
        let hint = advise(&game(board, 3, ""), &Cancel::default()).unwrap().hint;
        assert_eq!((hint.makes, hint.stops), (None, None));
        assert_eq!((hint.reason, hint.value), (Reason::ForcesWin(Some(3)), Some(Value::Win)));
    }
}

#[test]
fn a_block_that_loses_too_is_known_to() {
    let hint = advise(&game("3", 3, "1 2 1 3 1 1 3 3"), &Cancel::default()).unwrap().hint;
    assert_eq!((hint.reason, hint.value), (Reason::Blocks, Some(Value::Loss)));
}

#[test]
fn a_cancelled_hint_is_no_hint() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(advise(&game("15", 5, "8 8 7 9"), &cancel), None);
}
