//! The full-screen windows in a pseudo-terminal.

use std::io::Read;

use serde_json::json;
use vt100::MouseProtocolMode;

use crate::folder::Folder;
use crate::terminal::{ENTER, Terminal};

#[track_caller]
fn assert_left_as_found(terminal: &Terminal) {
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    let fresh = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    assert_eq!(terminal.master.get_termios().unwrap(), fresh.master.get_termios().unwrap());
}

#[test]
fn a_person_plays_quits_comes_back_and_resumes() {
    let folder = Folder::new();
    let mut first = Terminal::open(&folder, &[]);
    first.expect("user-computer").press("2Ann").press(ENTER).expect("Ann (X) to move");
    first.press("\x1b[A\x1b[Dx").expect("O played row 2, column 2.").press("q");
    assert!(first.wait().success());
    assert_left_as_found(&first);

    let mut second = Terminal::open(&folder, &[]);
    second.click("resume-game").expect("load game").expect("Ann (X) to move");
    second.click("     9").expect("3. X 3,3     O").press("q").wait();
    let moves = &folder.games("game.txt")[0]["moves"];
    assert_eq!([&moves[0], &moves[1], &moves[2]], [&json!([0, 0]), &json!([1, 1]), &json!([2, 2])]);
}

#[test]
fn ctrl_c_and_help_leave_the_terminal_as_it_was() {
    let folder = Folder::new();
    let mut game = Terminal::open(
        &folder,
        &["play", "--board", "15", "--x", "computer", "--o", "computer", "--think", "3600000"],
    );
    game.expect("is thinking").press("\x03").wait();
    assert_left_as_found(&game);

    let mut help = Terminal::open(&folder, &["--help"]);
    assert!(help.expect("Examples:").wait().success());
    assert_left_as_found(&help);
}

#[test]
fn a_terminal_that_is_closed_ends_the_game_quietly() {
    for args in [
        &["play"][..],
        &["play", "--board", "25", "--x", "computer", "--o", "computer", "--think", "1"],
    ] {
        let folder = Folder::new();
        let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let mut command = portable_pty::CommandBuilder::new(crate::folder::BINARY);
        command.args(args);
        command.cwd(folder.path(""));
        command.env("TERM", "xterm");
        // With no controlling terminal there is no signal, only failing reads and writes.
        command.set_controlling_tty(false);
        let mut child = { pty.slave }.spawn_command(command).unwrap();
        pty.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
        drop(pty.master);
        assert_eq!(child.wait().unwrap().exit_code(), 0, "{args:?}");
    }
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    for signal in ["TERM", "INT", "HUP"] {
        let folder = Folder::new();
        let mut terminal = Terminal::open(&folder, &["play"]);
        let kill =
            format!("kill -{signal} {}", terminal.expect("playX").child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(terminal.wait().signal().is_some(), "{signal}");
        assert_left_as_found(&terminal);
    }
}

#[test]
fn a_resize_to_nothing_and_back_keeps_the_game() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, &["play"]);
    terminal.expect("playX").press("5").expect("X played row 2, column 2.");
    terminal.resize(8, 3).expect("small").resize(80, 24).expect("X played row 2, column 2.");
    terminal.press("1").expect("O played row 1, column 1.");
}

#[test]
fn marks_have_a_colour_and_no_color_turns_it_off() {
    for (no_color, expected) in [("", vt100::Color::Idx(5)), ("1", vt100::Color::Default)] {
        let folder = Folder::new();
        let mut terminal =
            Terminal::open_with(&folder, &["play", "--board", "15"], &[("NO_COLOR", no_color)]);
        terminal.expect("playX").press("x").expect("X played row 8, column 8.").expect("[X]");
        let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let mut cells = cells.filter_map(|(row, column)| terminal.screen().cell(row, column));
        let cursor = cells.find(|cell| cell.inverse() && cell.contents() == "X").unwrap();
        assert_eq!(cursor.fgcolor(), expected);
    }
}

/// A window that polls wakes many times a second, and each time counts as a switch.
#[cfg(target_os = "linux")]
#[test]
fn an_idle_window_never_wakes() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, &["play", "--o", "computer"]);
    let pid = terminal.expect("playX").press("1").expect("O played").child.process_id().unwrap();
    let activity = || {
        let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap();
        let status = threads
            .filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("status")).ok());
        status
            .collect::<String>()
            .lines()
            .filter(|line| line.contains("ctxt_switches"))
            .collect::<String>()
    };
    let slept_for_a_second = |_| {
        let before = activity();
        std::thread::sleep(std::time::Duration::from_secs(1));
        activity() == before
    };
    assert!((0..10).any(slept_for_a_second));
}
