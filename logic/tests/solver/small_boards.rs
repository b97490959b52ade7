//! On every board of up to 25 cells, whatever its shape and line, the computer is perfect.

use logic::{Budget, Cell, Game, Level, Rules, Value, Verdict, analyze, choose_move};

use crate::naive;
use crate::positions::{random_game, rules};

/// About a quarter of the default second, and tables that are quick to clear.
fn budget() -> Budget {
    Budget::nodes(250_000).within_memory(4 << 20)
}

fn boards_up_to(cells: u8) -> impl Iterator<Item = Rules> {
    let sizes = (3..=8).flat_map(|rows| (3..=8).map(move |columns| (rows, columns)));
    let sizes = sizes.filter(move |(rows, columns)| rows * columns <= cells);
    sizes.flat_map(|(rows, columns)| (3..=rows.max(columns)).map(move |w| rules(rows, columns, w)))
}

/// The board after none to seven random moves.
fn openings(rules: Rules) -> impl Iterator<Item = Game> {
    let area = rules.cells().count();
    (0..8).map(move |moves| random_game(rules, area - moves, true, moves as u64))
}

fn proved_verdicts(game: &Game) -> Vec<(Cell, Verdict)> {
    let cells = analyze(game, &budget(), 0).expect("an unfinished game").cells;
    assert!(cells.iter().all(|(_, verdict)| verdict.value().is_some()), "{game:?}");
    cells
}

fn verdict_on_choice(game: &Game, verdicts: &[(Cell, Verdict)]) -> Verdict {
    let chosen = choose_move(game, Level::Best, &budget(), 0);
    verdicts.iter().find(|&&(cell, _)| Some(cell) == chosen).expect("an empty cell").1
}

#[test]
fn up_to_25_cells_no_win_or_draw_is_given_away() {
    for game in boards_up_to(25).flat_map(openings) {
        let verdicts = proved_verdicts(&game);
        let value = verdicts.iter().filter_map(|(_, verdict)| verdict.value()).max();
        assert_eq!(verdict_on_choice(&game, &verdicts).value(), value, "{game:?}");
    }
}

#[test]
fn up_to_16_cells_wins_are_quickest_and_losses_slowest() {
    for game in boards_up_to(16).flat_map(openings) {
        let verdicts = proved_verdicts(&game);
        for &(_, verdict) in &verdicts {
            let has_plies = matches!(verdict, Verdict::Proved { plies: Some(_), .. });
            assert_eq!(has_plies, verdict.value() != Some(Value::Draw), "{game:?}");
        }
        assert_eq!(verdict_on_choice(&game, &verdicts), naive::best_of(&verdicts), "{game:?}");
    }
}

#[test]
fn the_analysis_names_the_move_that_best_plays() {
    for (seed, game) in (0..).zip(boards_up_to(16).flat_map(openings)) {
        let analysis = analyze(&game, &budget(), seed).unwrap();
        assert_eq!(
            Some(analysis.best),
            choose_move(&game, Level::Best, &budget(), seed),
            "{game:?}"
        );
    }
}
