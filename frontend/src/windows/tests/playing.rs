use std::time::Duration;

use super::Home;
use crate::console::KeyInput;

#[test]
fn a_game_is_two_keys_away() {
    Home::new()
        .open()
        .press("1\n")
        .sees("3 in a row wins")
        .sees("[ playX ]")
        .sees("[ playO ]")
        .sees_no("load game");
}

#[test]
fn play_x_and_play_o_are_refused_out_of_turn() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("1\no").sees("It is X's turn.").press("x").sees("X played row 2, column 2.");
    user.press("x").sees("It is O's turn.").press("o").sees("That cell is taken by X.");
}

#[test]
fn every_way_of_naming_a_cell_plays_it() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("1\n↑←\n").sees("X played row 1, column 1.");
    user.press("jjl ").sees("O played row 3, column 2.");
    user.press("6").sees("X played row 2, column 3.");
    user.press(":1 3\n").sees("O played row 1, column 3.");
    user.click("7").sees("X played row 3, column 1.");
    user.press("↑").click("playO").sees("O played row 2, column 1.");

    user.press("⎋←1\n12 3\n").sees("X played row 12, column 3.");
    user.press("16 1\n").sees("off the 15x15 board").press("7\n").sees("Type a row and a column");
}

#[test]
fn the_mouse_alone_sets_up_a_game() {
    let mut home = Home::new();
    let mut user = home.open();
    user.click("6x6").click("user-computer").click("easy").click("the computer").click("start");
    user.sees("6x6: 4 in a row wins").sees("X Computer (easy)").sees("Player O to move");
}

#[test]
fn the_form_explains_what_it_cannot_take() {
    let mut home = Home::new();
    let setup = home.write("club.txt", "4\nAnn\nBob\n");
    home.open().press("12\t\t2\n").sees("sides are from 3 to 25");
    home.open().press("12\t\t4x6\t7\n").sees("from 3 to 6");
    home.open().press("13absent\n").sees("There is no file absent.");
    home.open().press(&format!("13{setup}\n")).sees("4x4").sees("X Ann").sees("O Bob");
}

#[test]
fn after_a_tie_the_next_win_is_a_win_and_the_score_runs_on() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("1Ann\n519236478")
        .sees("Tie game")
        .click("[ play again")
        .sees("Player X to move")
        .press("415293")
        .sees("Ann (O) wins!");
    user.press("6").sees("The game is over.");
    user.press("n").sees("Ann (X) to move").resize(40, 12).sees("Ann 1-0");
    assert_eq!(home.controller.score().draws(), 1);
}

#[test]
fn two_computers_play_on_until_a_play_key_pauses_and_steps_them() {
    let mut home = Home::new();
    let mut user = home.open();
    user.hit('3').hit('\n').sees("is thinking").sees_no("X played");
    user.press("x").sees("X played").sees("Computer (O) is paused");
    user.press("x")
        .sees("It is O's turn.")
        .press("o")
        .sees("O played")
        .sees("Computer (X) is paused");
    user.press("p").sees("Tie game");
}

#[test]
fn keys_work_while_the_computer_thinks_and_its_move_never_lands_after_an_undo() {
    let mut home = Home::new();
    let setup = home.write("slow.txt", "board = 15\no = computer\nthink = 3600000\n");
    let mut user = home.open();
    user.press(&format!("23{setup}\n"))
        .hit('\n')
        .sees("is thinking")
        .hit('?')
        .sees("Keys")
        .hit('⎋');
    user.press("u").sees("Player X to move").sees_no("played");
    user.hit('\n').sees("is thinking").press("o").sees("O played");
    assert_eq!(home.controller.session().game().moves().len(), 2);
}

#[test]
fn a_refusal_goes_when_the_computer_has_moved() {
    let mut home = Home::new();
    let mut user = home.open();
    user.hit('3').hit('\n').hit('5').sees("computer plays X").wait().sees_no("computer plays X");
}

#[test]
fn moves_have_the_same_numbers_in_play_and_in_review() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("1\n14253").sees("3. X 1,2").sees("5. X 1,3");
    user.press("v").sees("3. X 1,2").sees("5. X 1,3");
}

#[test]
fn a_double_click_does_not_press_the_button_that_takes_the_first_ones_place() {
    let mut home = Home::new();
    let mut user = home.open();
    let play_x = KeyInput::Click(user.press("1\n1425↑→").place_of("playX"));
    user.send(play_x.clone()).sees("Player X wins!");
    user.now += Duration::from_millis(700);
    user.send(play_x.clone()).sees("Player X wins!");
    user.now += Duration::from_secs(1);
    user.send(play_x).sees_no("Player X wins!");
}
