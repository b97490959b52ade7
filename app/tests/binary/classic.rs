//! The classic game over HTTP, as a browser without JavaScript plays it.

use std::collections::BTreeSet;

use crate::folder::Folder;
use crate::server::{Reply, Server};

const WELCOME: &str = "Welcome to the Tic-tac-toe game! Would you like to go first?";

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The text between `before` and the next `after`.
#[track_caller]
fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    let (_, rest) = text.split_once(before).unwrap_or_else(|| panic!("no {before} in {text}"));
    rest.split_once(after).unwrap().0
}

/// The table's nine cells, row by row, with a dot for an empty one.
fn board(page: &Reply) -> String {
    let mark = |cell: &str| ['X', 'O'].into_iter().find(|mark| cell.contains(&format!(">{mark}<")));
    page.body.split("<td").skip(1).map(|cell| mark(cell).unwrap_or('.')).collect()
}

fn hidden_fields(page: &Reply) -> String {
    let value = |name| between(&page.body, &format!(r#"hidden" name="{name}" value=""#), "\"");
    format!("user={}&moves={}", value("user"), value("moves").replace(' ', "+"))
}

fn heading(page: &Reply) -> &str {
    between(&page.body, "<h1>", "</h1>")
}

fn problem(page: &Reply) -> &str {
    between(&page.body, r#"class="problem">"#, "</p>")
}

/// Tries every move on `page`, and every move after that. Gathers how the games end.
fn play_every_line(server: &Server, page: &Reply, user: u8, endings: &mut Vec<String>) {
    let before = board(page);
    if heading(page) != "Your turn" {
        let has_line = |mark| LINES.iter().any(|l| l.iter().all(|&i| before.as_bytes()[i] == mark));
        assert!(!has_line(user), "the user won on {before}");
        let lost = has_line(b'X') || has_line(b'O');
        assert!(lost || !before.contains('.'), "the game stopped early on {before}");
        assert_eq!(heading(page), if lost { "You lose" } else { "Tie game" });
        assert!(page.body.contains("Would you like to play again?"));
        return endings.push(heading(page).to_owned());
    }
    for (index, _) in before.match_indices('.') {
        let (x, y) = (index % 3 + 1, index / 3 + 1);
        let next = server.post("/classic", &format!("{}&x={x}&y={y}", hidden_fields(page)));
        let after = board(&next);
        assert_eq!(after.as_bytes()[index], user);
        assert!(before.chars().zip(after.chars()).all(|(old, new)| old == '.' || old == new));
        play_every_line(server, &next, user, endings);
    }
}

#[test]
fn every_line_of_play_from_either_side_ends_in_a_tie_or_the_servers_win() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let mut endings = Vec::new();
    play_every_line(&server, &server.post("/classic", "first=yes"), b'X', &mut endings);
    assert!(endings.len() > 200, "{}", endings.len());

    // The form's seed picks the server's opening, so try seeds until it has shown all nine.
    let mut openings = BTreeSet::new();
    for page in (0..1000).map(|seed| server.post("/classic", &format!("first=no&seed={seed}"))) {
        if openings.insert(board(&page)) {
            play_every_line(&server, &page, b'O', &mut endings);
        }
        if openings.len() == 9 {
            break;
        }
    }
    assert_eq!(openings.len(), 9);
    assert_eq!(BTreeSet::from_iter(endings), ["Tie game".into(), "You lose".into()].into());
    assert!(!folder.path("game.txt").exists() && folder.games("lobby/game.txt").is_empty());
}

#[test]
fn only_yes_or_no_starts_a_game_and_whoever_goes_first_is_x() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    assert!(server.get("/classic").body.contains(WELCOME));
    for (answer, user, marks) in [("y", "X", 0), ("YeS", "X", 0), ("N", "O", 1), ("no", "O", 1)] {
        let page = server.post("/classic", &format!("first={answer}"));
        assert!(page.body.contains(&format!("You are {user}.")));
        assert_eq!(board(&page).replace('.', ""), "X".repeat(marks));
    }
    for form in ["", "first=", "first=ye", "first=yess", "first=1", "first=%FF"] {
        let page = server.post("/classic", form);
        assert!(page.body.contains(WELCOME));
        assert_eq!(problem(&page), "Please answer y, yes, n or no.");
    }
}

#[test]
fn a_bad_move_brings_the_same_turn_back_with_the_reason() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let state = "user=X&moves=1,2+2,2";
    let bad_x = "x (the column) must be a number from 1 to 3.";
    for (entry, reason) in [
        ("x=4&y=1", bad_x),
        ("x=0&y=1", bad_x),
        ("x=-1&y=1", bad_x),
        ("x=1.5&y=1", bad_x),
        ("x=999999999999999999999999999999&y=1", bad_x),
        ("", bad_x),
        ("x=1&y=abc", "y (the row) must be a number from 1 to 3."),
        ("x=2&y=1", "The cell at x = 2, y = 1 is taken by X. Choose an empty one."),
        ("x=+2&y=02", "The cell at x = 2, y = 2 is taken by O. Choose an empty one."),
    ] {
        let page = server.post("/classic", &format!("{state}&{entry}"));
        assert_eq!((page.status, problem(&page)), (200, reason), "{entry}");
        assert_eq!((board(&page), hidden_fields(&page)), (".X..O....".into(), state.into()));
    }
}

#[test]
fn hidden_state_that_no_legal_game_reaches_is_refused_with_the_reason() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    for (state, reason) in [
        ("", "neither X nor O"),
        ("user=Z&moves=", "neither X nor O"),
        ("user=X", "the moves are missing"),
        ("user=X&moves=1,1+junk", "move 2 names no cell"),
        ("user=X&moves=1,1+1,1", "at move 2, that cell is taken by X"),
        ("user=X&moves=4,1+1,1", "at move 1, that cell is off the 3x3 board"),
        ("user=X&moves=1,1", "last move is missing"),
        ("user=X&moves=1,1+2,1+1,2+2,2+1,3+2,3", "at move 6, the game is over"),
        ("user=X&moves=&moves=", "not a form of this game"),
    ] {
        let page = server.post("/classic", &format!("{state}&x=3&y=3"));
        assert_eq!(page.status, 400, "{state}");
        assert!(page.body.contains(reason), "{}", page.body);
    }
}

#[test]
fn a_page_outlives_its_server_and_can_be_sent_twice() {
    let folder = Folder::new();
    let state = hidden_fields(&Server::start(&folder).post("/classic", "user=X&moves=&x=1&y=1"));
    let server = Server::start(&folder);
    assert_eq!(board(&server.post("/classic", &format!("{state}&x=2&y=1"))), "XXO.O....");
    assert_eq!(board(&server.post("/classic", &format!("{state}&x=1&y=2"))), "X..XO.O..");
}

#[test]
fn the_same_form_gets_the_same_reply_from_any_run_of_the_server() {
    let forms = ["first=no", "user=X&moves=&x=2&y=2", "user=X&moves=&x=2&y=2&seed=7", "again=yes"];
    let replies = || {
        let folder = Folder::new();
        let server = Server::start(&folder);
        forms.repeat(5).iter().map(|form| server.post("/classic", form).body).collect::<Vec<_>>()
    };
    let first = replies();
    assert!(first[..forms.len()] == first[4 * forms.len()..] && first == replies());
    assert!(first[2].contains(r#"name="seed" value="7""#));
}

#[test]
fn the_welcome_page_is_the_same_when_back_fetches_it_again() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    assert_eq!(server.get("/classic").body, server.get("/classic").body);
}

#[test]
fn a_win_is_announced_and_the_user_may_play_again_or_not() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    // The server would never have played so badly, but the game is legal.
    let page = server.post("/classic", "user=X&moves=1,1+2,1+1,2+2,2&x=3&y=1");
    assert_eq!((heading(&page), board(&page).as_str()), ("You win", "XXXOO...."));
    assert!(server.post("/classic", "again=yes").body.contains(WELCOME));
    assert_eq!(heading(&server.post("/classic", "again=no")), "Thanks for playing!");
}

#[test]
fn what_was_typed_comes_back_as_text() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    for form in ["first=", "user=X&moves=&x=", "user=X&moves=&y="] {
        let page = server.post("/classic", &format!("{form}%22%3E%3Cb%3E%26%00"));
        assert!(
            page.body.contains("value=\"&#34;&#62;&#60;b&#62;&#38;\u{FFFD}\""),
            "{}",
            page.body
        );
    }
}
