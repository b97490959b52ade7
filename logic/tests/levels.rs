//! The levels, measured by seeded games against each other and against a child.

use logic::{Budget, Cell, Game, Level, Mark, Outcome, Rules, choose_move};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

#[derive(Clone, Copy)]
enum Side {
    Computer(Level),
    /// Wins if it can, else blocks, else plays anywhere.
    Child,
}

use Side::{Child, Computer};

fn rules(board: &str, win: u8) -> Rules {
    Rules::new(board.parse().expect("a size"), Some(win)).expect("rules")
}

/// Whether `mark` would complete a line on `cell`.
fn wins(game: &Game, mark: Mark, cell: Cell) -> bool {
    let run = |down: i8, right: i8| {
        let step = |from: &Cell| {
            let row = from.row().checked_add_signed(down)?;
            Some(Cell::new(row, from.column().checked_add_signed(right)?))
        };
        std::iter::successors(step(&cell), step)
            .take_while(|&c| game.mark_at(c) == Some(mark))
            .count()
    };
    let length = |(down, right): (i8, i8)| 1 + run(down, right) + run(-down, -right);
    [(0, 1), (1, 0), (1, 1), (1, -1)].map(length).iter().any(|&n| n >= game.rules().win().into())
}

fn pick(side: Side, game: &Game, mark: Mark, seed: u64) -> Option<Cell> {
    let winning = |mark| game.empty_cells().find(|&cell| wins(game, mark, cell));
    // Clearing a table of the full size would take longer than most of these searches.
    let choose =
        |level, budget: Budget| choose_move(game, level, &budget.within_memory(2 << 20), seed);
    match side {
        Computer(Level::Best) => choose(Level::Best, Budget::nodes(4000)),
        Computer(level) => choose(level, Budget::unlimited()),
        Child => winning(mark)
            .or_else(|| winning(mark.opponent()))
            .or_else(|| game.empty_cells().choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed))),
    }
}

/// Whether `first` wins game number `round`; `None` for a draw. The marks swap after each game.
fn first_wins(rules: Rules, first: Side, second: Side, round: u64) -> Option<bool> {
    let own = Mark::after(round as usize);
    let mut game = Game::new(rules);
    while let Some(mark) = game.to_move() {
        let side = if mark == own { first } else { second };
        let cell = pick(side, &game, mark, round << 16 | game.moves().len() as u64);
        game.play(cell.expect("a move")).expect("a legal move");
    }
    match game.outcome()? {
        Outcome::Won { winner, .. } => Some(*winner == own),
        Outcome::Draw => None,
    }
}

/// The games won and lost by `first`.
fn wins_and_losses(rules: Rules, first: Side, second: Side, games: u64) -> (u64, u64) {
    let (mut won, mut lost) = (0, 0);
    for is_won in (0..games).filter_map(|round| first_wins(rules, first, second, round)) {
        *(if is_won { &mut won } else { &mut lost }) += 1;
    }
    (won, lost)
}

/// Whether `first` wins more of so many games than it loses. It stops once that is certain.
fn outscores(rules: Rules, first: Side, second: Side, games: u64) -> bool {
    let mut lead: i64 = 0;
    (0..games).any(|round| {
        lead += match first_wins(rules, first, second, round) {
            Some(true) => 1,
            Some(false) => -1,
            None => 0,
        };
        lead > (games - round - 1) as i64
    })
}

#[test]
fn a_child_wins_most_games_against_easy() {
    for (rules, games) in [(Rules::CLASSIC, 400), (rules("15", 5), 30)] {
        let (won, _) = wins_and_losses(rules, Child, Computer(Level::Easy), games);
        assert!(won * 10 > games * 6, "{won} of {games} on {}", rules.size());
    }
}

#[test]
fn each_level_outscores_the_one_below() {
    for (rules, games) in [(Rules::CLASSIC, 100), (rules("15", 5), 10)] {
        for pair in Level::NAMED.windows(2) {
            let (won, lost) = wins_and_losses(rules, Computer(pair[1]), Computer(pair[0]), games);
            assert!(won > 3 * lost, "{} won {won}, lost {lost} on {}", pair[1], rules.size());
        }
    }
}

#[test]
fn the_ladder_has_ten_levels_and_each_outscores_the_one_two_below() {
    let names: Vec<&str> = Level::ALL.iter().map(|level| level.as_str()).collect();
    assert_eq!(names, ["easy", "2", "3", "medium", "5", "6", "7", "8", "9", "best"]);
    assert!((1..=10).all(|number: u8| number.to_string().parse().map(Level::number) == Ok(number)));
    assert!(["0", "11", "hard"].iter().all(|text| text.parse::<Level>().is_err()));
    // The top two look too far for a quick test.
    for three in Level::ALL[..8].windows(3) {
        let (upper, lower) = (three[2], three[0]);
        assert!(outscores(rules("15", 5), Computer(upper), Computer(lower), 20), "{upper}");
    }
    // From level 7 up, `perfect_play` checks every position of 3x3.
    for pair in Level::ALL[..7].windows(2) {
        let (won, lost) =
            wins_and_losses(Rules::CLASSIC, Computer(pair[1]), Computer(pair[0]), 200);
        assert!(won >= lost, "on 3x3, {} won {won}, lost {lost}", pair[1]);
    }
}

#[test]
fn best_beats_a_child_whatever_the_rules() {
    for (board, win) in
        [("25", 3), ("4x20", 4), ("9", 4), ("25x7", 5), ("19", 6), ("20", 8), ("25", 11)]
    {
        let result = wins_and_losses(rules(board, win), Computer(Level::Best), Child, 2);
        assert_eq!(result, (2, 0), "{win} in a row on {board}");
    }
}

#[test]
fn medium_never_misses_a_win_or_a_block() {
    let mut game = Game::new(rules("15", 5));
    for (row, column) in [(0, 0), (9, 0), (0, 1), (9, 1), (0, 2), (9, 2), (0, 3)] {
        game.play(Cell::new(row, column)).unwrap();
    }
    let always = |game: &Game, cell| {
        (0..40)
            .all(|seed| choose_move(game, Level::Medium, &Budget::unlimited(), seed) == Some(cell))
    };
    assert!(always(&game, Cell::new(0, 4)), "O blocks");
    game.play(Cell::new(9, 3)).unwrap();
    assert!(always(&game, Cell::new(0, 4)), "X wins rather than blocks");
}

#[test]
fn one_computer_can_go_from_game_to_game_in_very_little_memory() {
    let mut computer = logic::Computer::new(Level::Best);
    let budget = Budget::nodes(4000).within_memory(1);
    for rules in [rules("25", 5), rules("9x12", 5), rules("12x9", 4)] {
        let mut game = Game::new(rules);
        while let Some(mark) = game.to_move() {
            let cell = match mark {
                Mark::X => computer.choose_move(&game, &budget, 0),
                Mark::O => pick(Computer(Level::Medium), &game, mark, game.moves().len() as u64),
            };
            game.play(cell.unwrap()).unwrap();
        }
        assert!(matches!(game.outcome(), Some(Outcome::Won { winner: Mark::X, .. })), "{rules:?}");
    }
}
