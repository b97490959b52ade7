//! `review`.

use serde_json::{Value, json};

use crate::folder::Folder;

/// O's edge loses, X gives the win back, and O fails to block.
const THREE_SLIPS: &str = "1 1  1 2  1 3  2 2  3 2  3 3  2 1  2 3  3 1";

fn parsed(folder: &Folder, args: &str) -> Value {
    serde_json::from_str(&folder.run(args, "").stdout).unwrap()
}

#[test]
fn it_opens_with_the_move_that_lost_and_lists_the_others() {
    let folder = Folder::new();
    folder.run("play --x-name Ann --o-name Bo", THREE_SLIPS);
    let run = folder.run("review", "");
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    insta::assert_snapshot!(run.stdout);
}

#[test]
fn it_prints_the_documented_json_for_any_game_of_a_file() {
    let folder = Folder::new();
    folder.run("play --x-name Ann --o-name Bo", "1 1  2 1  1 2  2 2  1 3");
    folder.run("play", THREE_SLIPS);
    let message =
        "After move 2, Ann could force a win. Bo could have held a draw with row 2, column 2.";
    let slip = json!({"move": 2, "mark": "O", "played": [1, 0], "better": [1, 1], "had": "draw", "left": "loss", "message": message});
    assert_eq!(
        parsed(&folder, "review --game 1 --json"),
        json!({"id": "Game1", "summary": message, "turning_point": 2, "slips": [slip], "doubts": []})
    );
    assert_eq!(parsed(&folder, "review game.xml --json")["turning_point"], 8);
    assert!(folder.run("review", "").stderr.contains("This is Game2, the last played"));
}

#[test]
fn it_says_when_a_game_was_lost_from_the_start() {
    let folder = Folder::new();
    folder.run("play --board 4 --win 3 --x-name Ann --o-name Bo", "2 2  3 3  2 3  2 1  2 4");
    let json = parsed(&folder, "review --json");
    let summary = json["summary"].as_str().unwrap();
    assert!(summary.starts_with("Ann could force a win from the start"), "{summary}");
    assert_eq!((&json["turning_point"], &json["slips"]), (&json!(null), &json!([])));
}

#[test]
fn no_player_is_blamed_for_the_opening_of_a_match() {
    let folder = Folder::new();
    folder.write("openings.txt", "1 1  1 2\n");
    folder.run("match best best --games 1 --openings openings.txt --save league.txt", "");
    folder.run("convert league.txt league.xml", "");
    for file in ["league.txt", "league.xml"] {
        let json = parsed(&folder, &format!("review {file} --json"));
        let summary = json["summary"].as_str().unwrap();
        assert!(summary.starts_with("After move 2") && summary.contains("opening"), "{summary}");
        assert_eq!((&json["turning_point"], &json["slips"]), (&json!(null), &json!([])));
    }
}

#[test]
fn a_missing_or_invalid_game_is_refused_with_the_reason() {
    let folder = Folder::new();
    folder.write("bad.txt", "Game1, MoveID1, 1, 1, X, [0, 0]\nGame1, MoveID2, 2, 2, O, [0, 0]\n");
    for (args, reason) in [("", "game.txt"), ("bad.txt", "taken"), ("bad.txt --game 7", "Game7")] {
        let run = folder.run(&format!("review {args}"), "");
        assert!(run.code == 1 && run.stdout.is_empty() && run.stderr.contains(reason), "{run:?}");
    }
}

#[test]
fn resuming_a_finished_game_points_to_the_review() {
    let folder = Folder::new();
    folder.run("play", THREE_SLIPS);
    assert!(folder.run("resume", "").stderr.contains("`review` in place of `resume`"));
    assert!(folder.run("", "4\n3\nq\n").stdout.contains("`tictactoe review`"));
}
