use super::Home;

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
fn a_review_finds_the_slip_and_plays_on_from_before_it_as_a_new_game() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("1\n14253v").sees("Review: move 5 of 5").press("\n").sees("step back");
    user.press("s")
        .sees("move 2 of 5")
        .sees("turned a draw into a loss")
        .sees("Better was row 2, column 2, which holds the draw.");
    user.sees("O 2,1?").press("←\n5").sees("Game2").sees("O played row 2, column 2.");
    let log = home.read("game.txt");
    assert_eq!((log.matches("Game1, Move").count(), log.matches("Game2, Move").count()), (5, 2));
}
