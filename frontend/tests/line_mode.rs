//! Line mode against a reader and a writer in memory.
#![expect(clippy::unwrap_used)]

use std::io::{self, Write};

use frontend::Exit;
use frontend::line::{Error, TicTacToeConsoleController, TicTacToeController};
use middleware::{Controller, Seat, Settings, SystemClock};

fn with_model<T>(work: impl FnOnce(&mut Controller) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    work(&mut Controller::new(folder.path(), SystemClock, 1))
}

fn play(settings: &Settings, input: &[u8]) -> String {
    let mut output = Vec::new();
    with_model(|model| {
        model.start(settings).unwrap();
        TicTacToeConsoleController::new(input, &mut output).play_game(model).unwrap();
    });
    String::from_utf8(output).unwrap()
}

fn transcript(input: &str) -> String {
    play(&Settings::default(), input.as_bytes())
}

fn menu(input: impl AsRef<[u8]>) -> String {
    let mut output = Vec::new();
    with_model(|model| {
        TicTacToeConsoleController::new(input.as_ref(), &mut output).run_menu(model).map(drop)
    })
    .unwrap();
    String::from_utf8(output).unwrap()
}

const EMPTY: &str = "   |   |  \n-----------\n   |   |  \n-----------\n   |   |  \n";
const CENTRE: &str = "   |   |  \n-----------\n   | X |  \n-----------\n   |   |  \n";
const NOT_TEXT: &str = "the input is not UTF-8, or UTF-16 with a byte order mark";
const QUIT: &str = "Game quit! Ending game state:\n";

#[test]
fn one_move_and_a_quit_is_exactly_the_specified_transcript() {
    let expected =
        format!("{EMPTY}Enter a move for X:\n{CENTRE}Enter a move for O:\n{QUIT}{CENTRE}");
    for input in ["2 2 q", "2,2\r\nQ\r\n", "\u{FEFF}2\n\n\t2 , 1 q"] {
        assert_eq!(transcript(input), expected, "{input:?}");
    }
}

#[test]
fn a_bad_token_gets_one_line_and_keeps_the_row() {
    assert_eq!(
        transcript("!#$ 2 q"),
        format!("{EMPTY}Enter a move for X:\nNot a valid number: !#$\n{QUIT}{EMPTY}")
    );
    assert!(transcript("2 two 2 q").ends_with(CENTRE));
}

#[test]
fn a_tie_takes_sixty_lines() {
    let output = transcript("2 2 1 1 3 3 1 2 1 3 2 3 2 1 3 1 3 2");
    assert_eq!(
        (output.lines().count(), output.lines().last()),
        (60, Some("Game is over! Tie game."))
    );
}

#[test]
fn nothing_is_read_after_the_win() {
    assert!(transcript("1 1 2 1 1 2 2 2 1 3 2 3").ends_with("Game is over! X wins.\n"));
    assert!(transcript("1 1 2 1 1 2 2 2 3 3 2 3").ends_with("Game is over! O wins.\n"));
}

#[test]
fn each_bad_entry_gets_a_message_and_the_same_player_moves() {
    let huge = "123456789012345678901234567890";
    let cases: [(&[u8], String); 9] = [
        (b"abc", "Not a valid number: abc".into()),
        (b"undo", "Not a valid number: undo".into()),
        (b"0 1", "Not a valid move: 0, 1".into()),
        (b"-1 2", "Not a valid move: -1, 2".into()),
        (b"4 1", "Not a valid move: 4, 1".into()),
        (huge.as_bytes(), format!("Not a valid number: {huge}")),
        (b"\xE9", format!("Not a valid number: \u{FFFD} ({NOT_TEXT})")),
        (b"2\0", format!("Not a valid number: 2\\u{{0}} ({NOT_TEXT})")),
        (b"\x1b[2J", "Not a valid number: \\u{1b}[2J".into()),
    ];
    for (entry, message) in cases {
        let output = play(&Settings::default(), &[entry, b" 2 2 q"].concat());
        assert!(
            output.starts_with(&format!("{EMPTY}Enter a move for X:\n{message}\n{CENTRE}")),
            "{output}"
        );
    }
}

#[test]
fn a_wide_board_has_four_hyphens_a_column_less_one() {
    let settings = Settings { board: "3x5".parse().ok(), ..Settings::default() };
    assert!(play(&settings, b"1 5 q").contains("   |   |   |   | X\n-------------------\n"));
}

#[test]
fn a_computer_move_adds_one_line() {
    let mut settings = Settings::default();
    settings.sides[1].seat = Some(Seat::Computer);
    let output = play(&settings, b"1 1 q");
    assert_eq!(output.lines().nth(6), Some("Computer (O) plays row 2, column 2."));
    assert_eq!(output.lines().count(), 19);
}

/// Takes this many bytes, then fails.
struct Failing(usize);

impl Write for Failing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.checked_sub(bytes.len()).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_write_that_fails_at_any_point_is_an_error_value() {
    let input = "x 9 9 2 2 q";
    for room in (0..transcript(input).len()).step_by(5) {
        let played = with_model(|model| {
            TicTacToeConsoleController::new(input.as_bytes(), Failing(room)).play_game(model)
        });
        assert!(matches!(played, Err(Error::Console(_))), "{room}");
    }
}

#[test]
fn the_menu_sets_up_a_game_and_takes_the_controls_as_words() {
    insta::assert_snapshot!(menu("2\n1\n\nAnn\n\nplayO 1 1\nplayX 1 1\nhint\nundo\nq\nq\n"));
}

#[test]
fn the_menu_asks_again_after_a_bad_answer() {
    let output = menu("9\n1\n2\n2\n4x6\n7\n3\n\x1b\nAnn\n\nq\n");
    for said in [
        "Type a number",
        "from 3 to 25",
        "from 3 to 6",
        "control characters",
        "On 4x6, 3 in a row wins",
    ] {
        assert!(output.contains(said), "{said}: {output}");
    }
}

#[test]
fn the_menu_resumes_loads_and_plays_again() {
    assert!(menu("4\n1\nq\n").contains("O is Computer (best)"));
    let after_a_tie = menu("3\n\n\n\n\n\n4\n1\nq\n");
    assert_eq!(after_a_tie.matches("Tie game.").count(), 2);
    assert!(after_a_tie.contains("no game to resume") && after_a_tie.contains("X is Player X"));
    let output = menu("1\n\nAnn\n\n1 1 2 1 1 2 2 2 1 3\nplay again\n2 2 q\n4\nload game\nGame1\n");
    assert_eq!(output.matches("Game is over! X wins.").count(), 2);
    assert!(output.contains("Game2") && output.contains("O to move"));
}

#[test]
fn the_menu_ends_with_its_input_wherever_that_stops() {
    for input in ["", "2", "2\n2\n", "1\n3\n", "4\n", "3\n\n\n\n"] {
        assert!(menu(input).starts_with("\nTic-tac-toe\n  1) user-user"), "{input:?}");
    }
}

#[test]
fn two_computers_can_be_stepped_with_play_x_and_play_o() {
    let output = menu("3\n\n\n\n2\nplayO playX 1 1 playO q\n");
    for said in
        ["playX | playO | load game", "It is X's turn.", "The computer plays O.", "Game quit!"]
    {
        assert!(output.contains(said), "{said}: {output}");
    }
    assert_eq!(output.matches(") plays row").count(), 2);
}

#[test]
fn a_log_counted_from_1_is_offered_that_way_in_the_menu_and_at_the_prompt() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("typed.txt");
    #[expect(clippy::disallowed_methods)]
    std::fs::write(&log, "Game1, MoveID1, 1, 1, X, [3, 3]\n").unwrap();
    let log = log.display();
    for way_in in ["4\n2\n", "1\n1\n\n\nload game "] {
        let accepted = menu(format!("{way_in}{log}\ny\nq\n"));
        assert!(accepted.contains("counted from 1. Type y to open it that way"), "{accepted}");
        assert!(accepted.contains("Enter a move for O"), "{accepted}");
        let declined = menu(format!("{way_in}{log}\nn\nq\n"));
        assert!(declined.contains("not loaded") && !declined.contains("--from-one"), "{declined}");
    }
}

#[test]
fn a_name_in_another_encoding_is_refused_with_the_cause_and_asked_for_again() {
    let output = menu(b"1\n\nZo\xEB\nAnn\n\nq\n");
    assert!(output.contains("The input is not UTF-8") && output.contains("X is Ann"), "{output}");
}

#[test]
fn the_menu_offers_the_last_games_board_name_and_level() {
    let output = menu("2\n2\n\n\n\nAnn\n2\n1 1 q\n2\n\n\n\n\n\n\nq\n");
    let game = "X is Ann, O is Computer (level 2). On 6x6, 4 in a row wins.";
    assert_eq!(output.matches(game).count(), 2, "{output}");
}

#[test]
fn the_menu_hands_join_and_host_back_to_the_program() {
    for (input, exit) in [("5\n", Exit::Join), ("6\n", Exit::Host), ("host a lesson\n", Exit::Host)]
    {
        let mut lines = TicTacToeConsoleController::new(input.as_bytes(), io::sink());
        assert_eq!(with_model(|model| lines.run_menu(model)).unwrap(), exit);
    }
}
