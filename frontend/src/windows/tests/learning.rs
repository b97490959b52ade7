use logic::Cell;
use middleware::{Seat, Settings, Side};

use super::{Home, Start};

#[test]
fn undo_and_redo_take_a_whole_turn_and_the_files_follow() {
    let mut home = Home::new();
    let counts = |home: &Home| {
        (
            home.read("game.txt").matches("MoveID").count(),
            home.read("game.xml").matches("<step").count(),
        )
    };
    home.open().press("2\n1u").sees_no("played").press("u").sees("no move to take back");
    assert_eq!(counts(&home), (0, 0));
    home.open()
        .press("2\n1ur")
        .sees("O played row 2, column 2.")
        .press("r")
        .sees("no move to redo");
    assert_eq!(counts(&home), (2, 2));
}

#[test]
fn a_hint_gives_its_reason_and_moves_the_cursor() {
    for (moves, hint) in [
        ("1425", "row 1, column 3 wins now"),
        ("152", "row 1, column 3 blocks"),
        ("1596", "row 2, column 1 blocks"),
        ("1259", "makes two threats"),
        ("12", "wins in 3"),
        ("1", "row 2, column 2 holds the draw"),
    ] {
        Home::new().open().press("1\n").press(moves).press("t").sees(hint);
    }
    Home::new().open().press("1\n1425t\n").sees("Player X wins!");
}

#[test]
fn the_toggle_marks_every_empty_cell() {
    let mut home = Home::new();
    let mut user = home.open();
    let marked = user.press("1\n1a").text();
    assert_eq!((marked.matches("loss in 3").count(), marked.matches("draw").count()), (7, 1));
    user.resize(40, 12).sees("L │ D │ L").press("a").sees_no("L │");
}

#[test]
fn a_hint_says_when_every_move_loses_and_when_it_is_a_guess() {
    let mut home = Home::new();
    home.open().press("1\n2319t").sees("row 2, column 3 blocks a line.").sees("every move loses");
    let settings = Settings { board: "15".parse().ok(), ..Settings::default() };
    home.controller.start(&settings).unwrap();
    home.open_at(Start::Play).press("t").sees("only a guess");
}

#[test]
fn a_review_opens_at_the_slip_and_tries_again_from_before_it_against_the_computer() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("1\n14253v")
        .sees("Review: move 2 of 5")
        .sees("After move 2, Player X could force a win.")
        .sees("Player O could have held a draw")
        .sees("O 2,1?");
    user.click("Try again").sees("Try move 2 again, as O.").sees("Computer (best)");
    user.press("\n").sees("Game2").sees("X played");
    let log = home.read("game.txt");
    assert_eq!((log.matches("Game1, Move").count(), log.matches("Game2, Move").count()), (5, 3));
    assert_eq!(home.controller.session().game().moves()[1], Cell::new(1, 1));
}

#[test]
fn a_review_says_whose_favour_each_position_is_in_and_plays_on_from_any() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("1\n14253v⇲\n").sees("step back").press("s").sees("move 2 of 5");
    user.press("→").sees("Player X can force a win.");
    user.press("e").sees("Proved line: move 1").press("⎋").sees("Review: move 3 of 5");
    user.press("←←").sees("With best play, it is a draw.");
    user.press("\n5").sees("Game2").sees("O played row 2, column 2.");
}

#[test]
fn resuming_a_finished_game_offers_its_review() {
    let mut home = Home::new();
    home.open().press("1\n14253");
    home.open().press("4").sees("Press v to review it").click("[ review ]").sees("After move 2");
}

#[test]
fn what_was_said_during_the_wait_gives_way_to_the_review() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("1\n14253").hit('v').hit('\n').sees("step back").wait().sees("After move 2");
}

#[test]
fn a_game_of_two_levels_is_tried_again_against_the_other_sides_level() {
    let mut home = Home::new();
    let computer =
        |level: &str| Side { seat: Some(Seat::Computer), level: level.parse().ok(), name: None };
    let settings = Settings { sides: ["2", "5"].map(computer), ..Settings::default() };
    home.controller.start(&settings).unwrap();
    home.controller.practise_from(0);
    assert_eq!(home.controller.session().opposing_level(), "5".parse().ok());
}

/// Ann is X against level 2. The computer slips at move 2, and Ann lets the win go at move 3.
fn slips_on_both_sides(later_moves: &[(u8, u8)]) -> Home {
    let home = Home::new();
    let moves = [(0, 0), (0, 1), (0, 2)].iter().chain(later_moves).zip(1..);
    let steps = moves
        .map(|((row, column), id)| format!(r#"<step id="{id}" row="{row}" column="{column}"/>"#));
    let players = r#"<player sign="X" name="Ann"/><player sign="O" type="computer" level="2"/>"#;
    home.write("game.xml", &format!("<game>{players}{}</game>", steps.collect::<String>()));
    home
}

#[test]
fn the_users_own_mistakes_come_first_and_a_change_of_side_is_said() {
    // The computer slips again at move 4, which decides the game.
    let mut home = slips_on_both_sides(&[(1, 0), (1, 1), (2, 0), (2, 2)]);
    let mut user = home.open();
    user.press("4v").sees("Review: move 3 of 7").sees("[  Try again   ]");
    user.press("s").sees("Review: move 4 of 7").press("s").sees("Review: move 2 of 7");
    user.click("Change sides").sees("You have changed sides").sees("as O");
}

#[test]
fn the_reviews_buttons_stand_still_from_move_to_move() {
    let mut home = slips_on_both_sides(&[(1, 0), (1, 1), (2, 0), (2, 2)]);
    let mut user = home.open();
    let place = user.press("4v").sees("Try again").place_of("[ › ]");
    assert_eq!(user.press("←").sees("Change sides").place_of("[ › ]"), place);
    assert_eq!(user.press("←").sees("play on").place_of("[ › ]"), place);
}

#[test]
fn a_review_with_one_mistake_says_that_there_is_no_next() {
    Home::new().open().press("2\n124vs").sees("Review: move 5").sees("no other mistake");
}

#[test]
fn after_try_again_the_board_marks_the_reviews_move_and_the_hint_is_that_move() {
    let mut home = slips_on_both_sides(&[(1, 1)]);
    let mut user = home.open();
    let said = user.press("4v").sees("Review: move 3").press("\n").text();
    let (_, named) = said.split_once("the review's move, ").unwrap();
    let (cell, _) = named.split_once('.').unwrap();
    user.press("↑←").sees("better").press("t").sees(&format!("Hint: {cell}"));
    user.press("\n").sees_no("better").press("u").sees("better");
}

#[test]
fn a_hint_stays_until_the_position_changes() {
    Home::new().open().press("1\n1t↑").sees("Hint:").press("\n").sees_no("Hint:");
}

#[test]
fn a_game_with_no_move_is_not_offered_for_review() {
    let mut home = Home::new();
    let mut user = home.open();
    user.resize(120, 40).press("1\n").sees_no("review").press("v").sees("no move to review");
    user.press("5").sees("v review");
}
