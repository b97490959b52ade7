//! `tictactoe join` in pseudo-terminals, against a real server.

use serde_json::json;

use super::client::Client;
use crate::folder::Folder;
use crate::server::Server;
use crate::terminal::{ENTER, Terminal};

/// Every client of one test is the same user, with the same place for tokens.
fn open(folder: &Folder, args: &[&str]) -> Terminal {
    let state = folder.path("state");
    Terminal::open_with(folder, args, &[("XDG_STATE_HOME", state.to_str().unwrap())])
}

fn join(folder: &Folder, server: &Server, name: &str) -> Terminal {
    let mut terminal =
        open(folder, &["join", &format!("http://{}/", server.address), "--name", name]);
    terminal.expect("Lobby: ");
    terminal
}

/// Ann is X, because she accepts.
fn start_game(folder: &Folder, server: &Server) -> [Terminal; 2] {
    let (mut ann, mut bo) = (join(folder, server, "Ann"), join(folder, server, "Bo"));
    bo.expect("› Ann").click("[ Connect ]").expect("Waiting for Ann");
    ann.expect("Bo wants to play").click("[ Accept ]");
    [ann, bo]
}

/// Each takes a turn in order, X first.
fn play(sides: &mut [Terminal; 2], digits: &str) {
    for (turn, digit) in digits.chars().enumerate() {
        sides[turn % 2].expect("Your move").press(&digit.to_string());
        let cell = digit as usize - '1' as usize;
        let last = format!("played row {}, column {}", cell / 3 + 1, cell % 3 + 1);
        if turn < 4 {
            sides.iter_mut().for_each(|side| _ = side.expect(&last));
        }
    }
}

#[test]
fn two_clients_of_one_user_play_score_have_a_rematch_and_leave() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let mut sides = start_game(&folder, &server);
    play(&mut sides, "14253");
    let [ann, bo] = &mut sides;
    ann.expect("You win").expect("Ann won and gets 1 point. Bo lost.").click("[ Back to lobby ]");
    ann.expect("Ann (1 point)")
        .click("[ Scoreboard ]")
        .expect("1      1      1      0      0      0");
    bo.expect("You lose").click("[ Rematch ]");
    ann.expect("Bo wants a rematch").expect("You will be O").press("y");
    bo.expect("Your move (X)").click("Leave game").expect("Leave this game?").press(ENTER);
    bo.expect("You left the game");
    ann.expect("Bo left the game. Nobody gets a point.").press(ENTER).press("q");
    assert!(ann.wait().success() && !ann.screen().alternate_screen());
}

#[test]
fn a_request_is_rejected_withdrawn_or_finds_someone_busy_who_can_be_watched() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let (mut ann, mut bo) = (Client::sign_in(&server, "Ann"), join(&folder, &server, "Bo"));
    bo.expect("› Ann").press("c");
    let id = ann.expect("challenge")["challenge"]["id"].take();
    ann.ask(json!({"type": "reject", "challenge": id}), "challenge_closed");
    bo.expect("Ann rejected your request.")
        .press(ENTER)
        .press("c")
        .expect("Waiting for Ann")
        .press("x");
    ann.expect("challenge");
    assert_eq!(ann.expect("challenge_closed")["reason"], "withdrawn");

    let game = ann.ask(json!({"type": "play_computer"}), "game")["game"]["id"].take();
    bo.expect("busy").press("c").expect("Ann is busy playing").press(ENTER).press("w");
    bo.expect("X Ann vs O Computer (best)");
    ann.send_move(&game, 0, [0, 0]);
    bo.expect("O played row 2, column 2.").click("Stop watching").expect("[ Refresh ]");
}

#[test]
fn both_clients_return_by_themselves_after_the_server_is_killed() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let mut sides = start_game(&folder, &server);
    play(&mut sides, "1425");
    let _server = server.restart(&folder);
    sides[0].press("3").expect("You win");
    sides[1].expect("You lose");
    assert_eq!(folder.games("lobby/game.txt").len(), 1);
}

#[test]
fn a_client_that_is_killed_comes_back_to_its_seat_while_the_other_counts_down() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let mut sides = start_game(&folder, &server);
    play(&mut sides, "14");
    let [ann, mut bo] = sides;
    drop(ann);
    bo.expect("s for Ann to reconnect");
    let mut ann = open(&folder, &["join", &server.address.to_string()]);
    ann.expect("Continue as Ann (0 points)").press(ENTER).expect("X Ann (you)").press("2");
    bo.expect("X played row 1, column 2.");
}

#[test]
fn a_taken_name_is_explained_and_its_owner_is_the_same_player_next_time() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let _first = join(&folder, &server, "Ann");
    let mut second = join(&folder, &server, "Ann");
    second.expect("The name Ann is taken, so you are Ann1.").press(ENTER).press("o");
    second.expect("Continue as Ann1").press("ann").press(ENTER).expect("Is it you?");
    second.expect("Yes, I am Ann (0 points, open elsewhere)").click("Yes, I am Ann1 (0 points)");
    second
        .expect("Lobby: Ann1 (0 points)")
        .press("m")
        .expect("Get a code")
        .press(ENTER)
        .expect("Write it down");

    let screen = second.screen().contents();
    let code = screen.split("Your code is ").nth(1).unwrap()[..14].to_lowercase();
    let other_device = Folder::new();
    let mut third = open(&other_device, &["join", &server.address.to_string()]);
    third
        .click("I have a personal code")
        .expect("Code")
        .press(&code)
        .press(ENTER)
        .expect("Lobby: Ann1");
    for (path, private) in [("state/tictactoe", 0o700), ("state/tictactoe/tokens.txt", 0o600)] {
        let permissions = std::fs::metadata(folder.path(path)).unwrap().permissions();
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o777, private);
    }
}

#[test]
fn the_first_window_and_the_numbered_menu_both_lead_to_the_lobby_and_its_computer() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    for (args, prompt, name) in
        [(&[][..], "Address", "Ann"), (&["--plain"], "lobby's address", "Bo")]
    {
        // A folder of its own, or the second client would be offered the first one's player.
        let folder = Folder::new();
        let mut terminal = open(&folder, args);
        terminal.expect("join").press("5").press(if args.is_empty() { "" } else { ENTER });
        terminal.expect(prompt).press(&server.address.to_string()).press(ENTER);
        terminal.expect("Nickname").press(ENTER).expect("visible character");
        terminal.press(name).click("[ Sign in ]").click("[ Play computer ]");
        terminal.expect("Level").press("5").click("easy").click("[ Play ]");
        terminal
            .expect("5x5: 5 in a row wins")
            .expect("O Computer (easy)")
            .press(ENTER)
            .expect("O played");
    }
}

#[test]
fn an_address_that_is_no_lobby_gets_a_clear_error() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let address = server.address.to_string();
    let mut wrong_path = open(&folder, &["join", &format!("{address}/elsewhere")]);
    assert_eq!(wrong_path.expect("404 Not Found").wait().exit_code(), 1);
    let piped = folder.run(&format!("join {address}"), "");
    assert!(piped.code == 1 && piped.stderr.contains("in a browser"), "{piped:?}");
    assert_eq!(folder.run("join two:words", "").code, 2);
}
