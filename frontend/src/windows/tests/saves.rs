use super::Home;

#[test]
fn resume_game_restores_the_game_and_shows_load_game() {
    let mut home = Home::new();
    home.open().press("2Ann\t→\n5");
    home.open()
        .press("4")
        .sees("X Ann")
        .sees("Computer (easy)")
        .sees("Ann (X) to move")
        .sees("[ load game ]");
}

#[test]
fn with_nothing_to_resume_the_sample_is_offered() {
    Home::new()
        .open()
        .press("4")
        .sees("no game to resume")
        .click("[ sample game")
        .sees("O played row 1, column 2.");
}

#[test]
fn load_game_opens_any_game_of_the_log_or_a_typed_path() {
    let mut home = Home::new();
    let elsewhere = home.write("other.xml", r#"<game><step id="1" row="2" column="2"/></game>"#);
    let mut user = home.open();
    user.press("1\n14253n5⎋4").click("load game").sees("game.xml").click("Game1").click("Game1");
    user.sees("Player X wins!").press("u").sees("The game is over.");
    user.press("gpabsent\n").sees("There is no file absent.");
    user.press(&format!("⎋p{elsewhere}\n"))
        .sees("Game3")
        .press("↑")
        .sees("X played row 3, column 3.");
}

#[test]
fn an_impossible_game_is_refused_with_its_step_and_reason() {
    let mut home = Home::new();
    home.write("game.txt", "Game1, MoveID1, 1, 1, X, [0, 0]\nGame1, MoveID2, 2, 2, O, [0, 0]\n");
    home.open()
        .press("4")
        .sees("invalid")
        .sees("step 2")
        .sees("taken")
        .press("\n")
        .sees("load game");
}

#[test]
fn the_list_reaches_the_oldest_of_a_hundred_thousand_games() {
    let mut home = Home::new();
    home.write(
        "game.txt",
        &(1..=100_000).map(|n| format!("Game{n}, MoveID1, 1, 1, X, [1, 1]\n")).collect::<String>(),
    );
    home.open()
        .press("1\ng")
        .sees("› Game100000")
        .press("⇲")
        .sees("100000 of 100000")
        .press("v")
        .sees("Review");
}

#[test]
fn a_move_that_cannot_be_saved_is_not_shown_as_played() {
    let mut home = Home::new();
    std::fs::create_dir(home.folder.path().join(".game.txt.lock")).unwrap();
    home.open().press("1\n5").sees("Not saved").sees("--dir").sees_no("X played");
    home.open().press("3\n").sees("Not saved").press("↑").sees("is paused");
}

#[test]
fn the_list_has_each_game_once_with_its_board_and_moves_and_can_be_searched() {
    let mut home = Home::new();
    home.write("game.txt", "Game7, 1, 0, Zoë, X, [1, 1]\nGame8, 1, 0, Cy, X, [1, 1]\n");
    let mut user = home.open();
    user.press("1Ann\tBob\n59g").sees("1 of 3").sees("game.xml   Ann - Bob           3x3   2  ");
    user.press("/zoë 3x3").sees("1 of 1").sees("› Game7").sees_no("Game8");
    user.press("q").sees("No game is found.").press("⎋").sees("1 of 3");
    user.press("/game9").sees("› game.xml").press("⎋/cy\n").sees("X Cy");
}

#[test]
fn a_game_that_needs_another_reading_is_opened_with_one_key() {
    let mut home = Home::new();
    home.write("game.txt", "Game1, MoveID1, 1, 1, X, [3, 3]\n");
    let larger = home.write("larger.txt", "Game1, MoveID1, 1, 1, X, [0, 4]\n");
    let mut user = home.open();
    user.press("4").sees("counted from 1. Press f to open it that way.").sees_no("--from-one");
    user.press("f").sees("Loaded. Game1 stays as it is, and goes on as Game2.").sees("1. X 3,3");
    user.press(&format!("gp{larger}\n")).sees("Press f to open it on 5x5.");
    user.press("f").sees("5x5").sees("1. X 1,5");
}

#[test]
fn a_failure_to_save_is_shown_until_a_move_is_saved() {
    let mut home = Home::new();
    let lock = home.folder.path().join(".game.txt.lock");
    std::fs::create_dir(&lock).unwrap();
    let mut user = home.open();
    user.press("1\n5↑").sees("Not saved");
    std::fs::remove_dir(&lock).unwrap();
    user.press("5").sees("X played").sees_no("Not saved");
}
