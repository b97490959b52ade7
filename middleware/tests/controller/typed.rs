//! Saves as someone types them who has read only the game's description.

use logic::Mark;
use middleware::{Reading, SavedFile};

use crate::{Folder, cells};

/// X's and O's ids, names and seats; or the first thing that is wrong.
fn players_in(text: &str) -> Result<String, String> {
    let file = SavedFile::open(&Folder::new().write("typed", text), Reading::USUAL);
    let file = file.map_err(|error| error.to_string())?;
    let games: Vec<_> = file.games().collect();
    let invalid = games.iter().filter_map(|game| game.problem());
    if let Some(problem) = invalid.chain(file.problems()).chain(file.warnings()).next() {
        return Err(problem.to_string());
    }
    assert_eq!((games.len(), games[0].game().moves()), (1, &cells("01 11")[..]), "{text}");
    let describe = |mark| {
        let player = games[0].record().player(mark);
        let id = player.id.map(|id| format!(" {id}")).unwrap_or_default();
        let name = player.name.as_ref().map(|name| format!(" {name}")).unwrap_or_default();
        format!("{}{id}{name}", player.seat)
    };
    Ok(Mark::BOTH.map(describe).join(", "))
}

fn game(steps: &str) -> String {
    format!("<game>{steps}</game>")
}

/// Two steps, with these words added to each.
fn steps(x: &str, o: &str) -> String {
    format!(
        r#"<step id="1" row="0" column="1" {x}</step><step id="2" row="1" column="1" {o}</step>"#
    )
}

/// Two lines, with these words between the time and the cell.
fn lines(x: &str, o: &str) -> String {
    format!("Game1, MoveID1, 20, {x}, [0, 1]\nGame1, MoveID2, 21, {o}, [1, 1]\n")
}

#[test]
fn a_step_is_found_wherever_it_is_wrapped() {
    let (one, two) = (r#"<step id="1">[0, 1]</step>"#, r#"<step id="2">[1, 1]</step>"#);
    for (text, players) in [
        (format!("<move>{two}</move><move>{one}</move>"), "human, human"),
        (format!("<move>{two}{one}</move>"), "human, human"),
        (format!(r#"<move id="1">{two}</move><move id="2">{one}</move>"#), "human, human"),
        (
            r#"<move id="2"><step id="1">[1, 1]</step></move>
            <move id="1"><step id="1">[0, 1]</step></move>"#
                .into(),
            "human, human",
        ),
        (format!(r#"<moves><move id="1">{one}{two}</move></moves>"#), "human, human"),
        (format!(r#"<move>{one}</move><move type="computer">{two}</move>"#), "human, computer"),
        (
            r#"<Move id="MoveID1"><Step id="1" playerId="10" type="user">[0][1]</Step></Move>
            <Move id="MoveID2"><Step id="2" playerId="23" type="computer">[1][1]</Step></Move>"#
                .into(),
            "human 10, computer 23",
        ),
        (
            r#"<move><step id="1"><play sign="X">[0, 1]</play></step>
            <step id="2"><playO row="1" column="1"/></step></move>"#
                .into(),
            "human, human",
        ),
        (r#"<step id="1">X [0][1]</step><step id="2">O, [1][1]</step>"#.into(), "human, human"),
    ] {
        assert_eq!(players_in(&game(&text)).as_deref(), Ok(players), "{text}");
    }
}

#[test]
fn a_player_is_given_by_id_name_seat_or_sign() {
    for (text, players) in [
        (game(&steps(r#"player="Ann">"#, r#"player="Bo">"#)), "human Ann, human Bo"),
        (game(&steps("><player>Ann</player>", ">")), "human Ann, human"),
        (game(&steps(">", r#"><player type="computer"/>"#)), "human, computer"),
        (game(&steps(r#"player="user">"#, r#"player="Computer">"#)), "human, computer"),
        (
            game(&steps(r#"><player id="10" name="Ann">X</player>"#, r#"playerName="Bo">"#)),
            "human 10 Ann, human Bo",
        ),
        (
            game(&format!(
                r#"<player type="computer">Hal</player><player>Ann</player>{}"#,
                steps(r#"player="ann">"#, r#"player="Hal">"#)
            )),
            "human Ann, computer Hal",
        ),
        (lines("Ann, X", "Bo Li, O"), "human Ann, human Bo Li"),
        (lines("Ann, user, playX", "Computer, computer, playO"), "human Ann, computer"),
        (lines("X, X", "computer, O"), "human, computer"),
    ] {
        assert_eq!(players_in(&text).as_deref(), Ok(players), "{text}");
    }
}

#[test]
fn a_steps_text_may_be_a_line_of_the_log() {
    let text = game(
        r#"<step id="2">Game1, MoveID2, 21, 23, computer, O, [1, 1]</step>
        <step>Game1, MoveID1, 20, Ann, X, [0, 1]</step>"#,
    );
    assert_eq!(players_in(&text).as_deref(), Ok("human Ann, computer 23"));
}

#[test]
fn boards_drawn_between_the_moves_are_passed_over() {
    for board in ["_ X _\n_ _ _\n", "1 | X | 3\n4 | 5 | 6\n", "['X', ' ', 'O']\n", "0 . X .\n"] {
        let text = lines("10, X", "23, O").replace('\n', &format!("\n{board}"));
        assert_eq!(players_in(&text).as_deref(), Ok("human 10, human 23"), "{text}");
    }
}

#[test]
fn what_cannot_be_read_gets_its_true_cause() {
    let third = "Game1, MoveID3, 22, Bo, X, [2, 2]\n";
    let line_step = |id, line| format!(r#"<step id="{id}">{line}</step>"#);
    for (text, cause) in [
        (lines("Ann, X", "Ann, O"), "Ann plays X, but this move has Ann play O"),
        (lines("Ann, X", "Cy, O") + third, "X is Ann, but this move is by Bo"),
        (game(&steps(r#"player="Ann">"#, r#"player="Ann">"#)), "it is O's turn"),
        (game(&steps(r#"player="Ann">"#, r#"player="Ann" sign="O">"#)), "Ann plays X"),
        (game(&steps(r#"sign="X"><player>O</player>"#, ">")), "both O and X"),
        (lines("#N/A, X", "23, O"), "`#N/A` is not a player's id or name"),
        (lines("O, X", "23, O"), "its player is O, but its sign is X"),
        (lines("X", "O"), "a time and a player come before the sign"),
        ("Game1, MoveID1, 20, 10, X\n".into(), "it has no cell"),
        (lines("10, X", "23, O") + "1, 2, 0\n", "line 3: this is only three digits"),
        ("X takes the top\n | X | \n-+-+-\n | | \n".into(), "drawn boards are not read"),
        (game(&line_step(1, "Game1, MoveID1, soon, 10, X, [0, 1]")), "`soon` is not a time"),
        (
            game(
                &(line_step(1, "G1, 1, 0, 1, X, [0, 1]") + &line_step(2, "G2, 2, 0, 2, O, [1, 1]")),
            ),
            "one game, not several",
        ),
        (format!(r#"<game type="user-computer">{}</game>"#, steps(">", ">")), "people play both"),
        (game(&(steps(">", ">") + r#"<player2 type="computer"/>"#)), "people play both"),
        (format!(r#"<game playerO="Computer">{}</game>"#, steps(">", ">")), "people play both"),
        (game(r#"<step id="1"><Play sign="X">0,1</Play></step>"#), "`0,1` is a bare pair"),
    ] {
        let said = players_in(&text).expect_err(cause);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_game_with_names_goes_on_and_keeps_them_through_an_undo() {
    let folder = Folder::new();
    folder.write("game.txt", lines("Ann, X", "Bo, O"));
    let mut controller = folder.resume();
    crate::play(&mut controller, "22");
    for _ in 0..3 {
        controller.run(middleware::Command::Undo).unwrap();
    }
    crate::play(&mut controller, "01 11");
    assert_eq!(players_in(&folder.read("game.txt")).as_deref(), Ok("human 1 Ann, human 2 Bo"));
}
