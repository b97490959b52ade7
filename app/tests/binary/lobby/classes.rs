//! Where classes live, the question before a new one, and a lesson that is begun with no command.

use std::io::Write;
use std::net::TcpListener;

use crate::folder::Folder;
use crate::server::Server;
#[cfg(unix)]
use crate::terminal::{ENTER, Terminal};

const LOCAL: [(&str, &str); 2] = [("TICTACTOE_LISTEN", "127.0.0.1:0"), ("TICTACTOE_NO_OPEN", "1")];

/// A lesson that is started in `here`, by a user whose home is `home`'s.
fn lesson(home: &Folder, here: &Folder, class: &str) -> Server {
    Server::spawn(home.command(&["lesson", class]).current_dir(here.path("")).envs(LOCAL))
}

#[test]
fn a_class_is_found_from_any_folder_unless_that_has_classes_of_its_own() {
    let (home, elsewhere) = (Folder::new(), Folder::new());
    let running = lesson(&home, &elsewhere, "7B");
    assert!(home.path("home/Tic-tac-toe/classes/7B/lobby").is_dir());
    assert_eq!(std::fs::read_dir(elsewhere.path("")).unwrap().count(), 0);
    assert!(home.run("host", "").stdout.contains(&running.address.to_string()));

    std::fs::create_dir_all(home.path("classes/java")).unwrap();
    assert_eq!(home.run("lesson", "").stdout, "7B\n");
    assert_eq!(home.run("lesson --dir given", "").stdout, "");
    std::fs::create_dir_all(home.path("classes/8C/lobby")).unwrap();
    assert_eq!(home.run("lesson", "").stdout, "8C\njava\n");
}

#[test]
fn a_class_has_a_name_in_any_script_however_its_accents_are_typed() {
    let home = Folder::new();
    for name in ["कक्षा 7", "ป.6 ห้อง 1", "Anne\u{301}e 7", "ANNÉE 7", "3°B (maths)", "７年・Ｂ組"]
    {
        drop(lesson(&home, &home, name));
    }
    assert_eq!(
        home.run("lesson", "").stdout,
        "3°B (maths)\nAnnée 7\nकक्षा 7\nป.6 ห้อง 1\n７年・Ｂ組\n"
    );
    assert!(home.run("lesson 7/B", "").stderr.contains("cannot hold '/'"));
}

#[test]
fn the_menu_offers_another_port_and_makes_no_class_until_it_has_one() {
    let folder = Folder::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut command = folder.command(&[]);
    command.envs(LOCAL).env("TICTACTOE_LISTEN", taken.local_addr().unwrap().to_string());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"6\n7B\nyes\n\nq\n").unwrap();
    let output = child.wait_with_output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(printed.matches("is in use").count(), 2, "{printed}");
    assert_eq!(folder.run("lesson", "").stdout, "");
}

#[cfg(unix)]
#[test]
fn on_a_terminal_a_new_class_is_made_only_after_a_question() {
    let folder = Folder::new();
    ["1", "7B"].into_iter().for_each(|class| drop(lesson(&folder, &folder, class)));
    let mut slip = Terminal::open_with(&folder, &["lesson", "7b2"], &LOCAL);
    slip.expect("2) 1\n  3) 7B").expect("Make a new class called 7b2?").press(ENTER);
    slip.expect("Type a class's number").press("3\r").expect("Class:        7B");
    assert_eq!(folder.run("lesson", "").stdout, "1\n7B\n");
}

#[cfg(unix)]
#[test]
fn the_first_window_hosts_a_lesson_and_enter_gives_the_hosts_page_again() {
    let folder = Folder::new();
    let mut window = Terminal::open_with(&folder, &[], &LOCAL);
    window.resize(200, 60).click("host a lesson").expect("Type your class's name").press("7B\r");
    window.expect("Make a new class called 7B?").press("yes\r").expect("Pupils go to:");
    window.expect("Tic-tac-toe/classes/7B").expect("serving").press("again\r");
    window.expect("again\n\nThe lesson of 7B is running").press("\x03");
    assert!(window.expect("stopped").wait().success());
}

#[cfg(unix)]
#[test]
fn after_the_first_window_an_error_waits_to_be_read_and_ctrl_c_still_ends_the_program() {
    let folder = Folder::new();
    let _running = lesson(&folder, &folder, "7B");
    let mut window = Terminal::open_with(&folder, &[], &LOCAL);
    window.expect("host a lesson").press("6").expect("1) 7B").press("1\r");
    window.expect("error: ").expect("Press Enter to close");
    assert!(window.child.try_wait().unwrap().is_none());
    assert_eq!(window.press(ENTER).wait().exit_code(), 1);

    let mut window = Terminal::open_with(&folder, &[], &LOCAL);
    window.expect("host a lesson").press("6").expect("1) 7B").press("\x03").wait();
}
