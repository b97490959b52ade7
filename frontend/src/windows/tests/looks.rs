use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::{Home, User};

fn at_three_sizes(user: &mut User) -> String {
    let screens = [(80, 24), (120, 40), (40, 12)]
        .map(|(w, h)| format!("{w}x{h}\n{}", user.resize(w, h).text()));
    screens.join("\n\n")
}

#[test]
fn first_window() {
    assert_snapshot!(at_three_sizes(&mut Home::new().open()));
}

#[test]
fn setup_form() {
    assert_snapshot!(at_three_sizes(Home::new().open().press("→2Ann")));
}

#[test]
fn game_in_play() {
    assert_snapshot!(at_three_sizes(Home::new().open().press("1Ann\t李雷\n51→→")));
}

#[test]
fn game_won() {
    assert_snapshot!(at_three_sizes(Home::new().open().press("1\n14253")));
}

#[test]
fn fifteen_by_fifteen() {
    assert_snapshot!(at_three_sizes(Home::new().open().press("←1\n\n→\n↓")));
}

#[test]
fn saved_games() {
    assert_snapshot!(at_three_sizes(Home::new().open().press("1Ann\tBob\n14253n59g")));
}

#[test]
fn a_board_that_does_not_fit_scrolls_with_the_cursor() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("12\t\t25\n").sees("13 ").sees_no("25 ·");
    user.press(&"↓".repeat(12)).sees("25 ").sees("↑").press("\n").sees("row 25, column 13");
}

#[test]
fn a_tiny_screen_says_so_and_keeps_the_game() {
    let mut home = Home::new();
    let mut user = home.open();
    let before = user.press("1\n5").text();
    user.resize(8, 3).sees("too").sees("small").press("1");
    assert_eq!(user.resize(80, 24).text(), before);
}

#[test]
fn no_window_panics_at_any_size() {
    let long = "雷".repeat(32);
    let typed = format!("1{long}\t{long}\n5");
    for keys in
        ["", "22", "23no such file\n", "4p", &typed, "?", "1\n14253v", "12\t\t25\n1", "1\n5gp"]
    {
        let mut home = Home::new();
        let mut user = home.open();
        user.press(keys);
        for width in [0, 1, 31, 32, 33, 47, 63, 64, 74, 76, 81, 300] {
            for height in [0, 1, 9, 10, 11, 13, 14, 16, 20, 99] {
                let fits = width >= 32 && height >= 10;
                assert!(!fits || !user.resize(width, height).text().contains("too small"));
                user.resize(width, height);
            }
        }
    }
}

#[test]
fn without_colour_the_cursor_the_last_move_and_the_line_differ_even_at_one_character_a_cell() {
    let mut home = Home::new();
    let mut user = home.open();
    let with = |user: &User, modifier| -> String {
        let board = user.screen.content.chunks(40).skip(4).take(4).flatten();
        board.filter(|cell| cell.modifier.contains(modifier)).map(|cell| cell.symbol()).collect()
    };
    user.press("12\t\t3x25\t3\n\n↓\n→").resize(40, 12);
    assert_eq!([with(&user, Modifier::REVERSED), with(&user, Modifier::UNDERLINED)], ["·", "O"]);
    user.press("↑\n↓\n↑→\n").sees("***");
    assert!(
        user.screen.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
}

#[test]
fn on_80x24_all_of_19x19_is_shown_with_its_controls() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("12\t\t19\n\n").sees("[ playX ]").sees("X played row 10, column 10.");
    assert_eq!(user.text().matches('·').count(), 19 * 19 - 1);
}

#[test]
fn the_page_of_keys_is_whole_on_80x24_and_scrolls_on_a_small_screen() {
    let mut home = Home::new();
    let mut user = home.open();
    user.press("1\n?").sees("Move the cursor.").sees("already saved.").sees_no("for more");
    user.resize(40, 12).sees("for more").sees_no("Quit.").press(&"↓".repeat(30)).sees("saved.");
}
