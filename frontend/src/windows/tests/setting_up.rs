use logic::Level;
use ratatui::crossterm::event::KeyCode;

use super::Home;
use crate::Exit;
use crate::console::KeyInput;
use crate::widgets::event_loop::Stop;

#[test]
fn the_form_starts_from_the_last_game_in_the_log() {
    let mut home = Home::new();
    home.open().press("2").sees("‹best›").press("⎋→2\t\t7\t\tAnn\t3\t→\n\n");
    let mut user = home.open();
    user.sees("‹7x7 with 5›").press("2").sees("‹custom›").sees("Ann").sees("‹3›");
    user.press("\n").sees("7x7: 5 in a row wins").sees("X Ann").sees("O Computer (level 3)");
    // Two computers play their best, whatever a person played against.
    user.press("⎋3").sees("‹best›").sees_no("‹3›").press("⎋1").sees("Ann").sees("Player O");
}

#[test]
fn a_name_that_goes_with_a_mark_is_not_offered_for_the_other() {
    let mut home = Home::new();
    home.open().press("2↑→\n").sees("Player O to move");
    home.open().press("2\n").sees("Player X to move");
}

#[test]
fn no_one_key_loses_what_was_typed_or_played() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("1quentin\tBo⎋1").sees("quentin").sees("Bo");
    user.press("\n⎋1").sees("quentin").sees("Bo");
    user.press("\n5n").sees("Press n again").press("→n").sees("1. X 2,2");
    user.press("n").sees("Bo (X) to move").sees_no("1. X 2,2");
}

#[test]
fn the_forms_error_stays_until_something_is_changed() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("12\t\t2\t\n↑")
        .sees("sides are from 3 to 25")
        .press("0")
        .sees_no("sides are")
        .sees("‹20x20 with 5›");
}

#[test]
fn on_3x3_only_levels_that_differ_are_offered() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("2").sees(" 6 ‹best›").press("⎋→2").sees(" 6  7  8  9 ‹best›");
    user.press("⎋←2\n");
    while !user.text().contains("play again") {
        user.press("t\n");
    }
    user.sees_no("harder").press("-");
    assert_eq!(home.controller.session().opposing_level(), Some(Level::Six));
}

#[test]
fn join_and_host_are_handed_back_to_the_program() {
    for (key, exit) in [('5', Exit::Join), ('6', Exit::Host)] {
        let input = KeyInput::Key(KeyCode::Char(key));
        let stop = Home::new().open().desktop.input(input, std::time::Instant::now());
        assert_eq!(stop, Some(Stop::Exit(exit)));
    }
}

#[test]
fn the_largest_preset_is_previewed_whole() {
    Home::new().open().press("←").sees("15 ···············").sees("5 in a row wins");
}
