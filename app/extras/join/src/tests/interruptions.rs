//! What the server, the link or a second press does in the middle of something else.

use super::*;

fn started() -> Value {
    json!({"type": "game", "game": game(3, json!([]))})
}

fn won() -> Value {
    let mut ended = game(3, json!([[1, 1]]));
    ended["result"] = json!({"status": "x_won", "line": [], "winner": "X"});
    json!({"type": "game_over", "game": ended})
}

fn refusal(code: &str) -> Value {
    json!({"type": "error", "code": code, "message": "Not now."})
}

#[test]
fn a_second_enter_does_not_close_the_result_which_then_stays_in_the_lobby() {
    let mut ann = User::ann();
    ann.told(started()).press("\n").told(won()).press("\n\n").sees("You win");
    ann.wait(1).press("\n").sees_no("You win").sees("Last game: Ann won. Bo lost.");
    let mut watched = won();
    (watched["game"]["x"]["id"], watched["game"]["x"]["name"]) = (json!(3), json!("Cy"));
    ann.told(watched).sees("Cy won").press("⎋").sees("Last game: Ann won.");
}

#[test]
fn an_enter_that_was_meant_for_a_result_plays_no_move_in_the_next_game() {
    let mut ann = User::ann();
    assert!(ann.told(won()).wait(5).told(started()).press("\n").sent("move").is_empty());
    assert_eq!(ann.wait(1).press("\n").sent("move").len(), 1);
}

#[test]
fn a_letter_of_a_search_answers_no_request() {
    let mut ann = User::ann();
    ann.press("/R").told(request_from(2, "Bo")).press("yan").sees("Ryan").sees("Bo wants to play");
    assert!(ann.sent("accept").is_empty() && ann.sent("reject").is_empty());
    assert_eq!(ann.press("\n").sees("[ Accept ]").press("y").sent("accept").len(), 1);
}

#[test]
fn a_letter_of_a_search_signs_nobody_out_in_a_pause() {
    let mut ann = User::ann();
    ann.press("/J").told(json!({"type": "held", "held": true})).press("oaquin");
    assert!(ann.sees("Please look up").sent("sign_out").is_empty());
    assert_eq!(ann.press("\n").sees("o sign out").press("o").sent("sign_out").len(), 1);
}

#[test]
fn a_code_outlasts_a_lost_link_a_second_enter_and_the_start_of_a_game() {
    let mut ann = User::ann();
    ann.sees("m my code").press("m\n").link(LinkEvent::Down).link(LinkEvent::Up);
    assert_eq!(ann.told(signed_in(Value::Null)).sent("new_code").len(), 2);
    ann.told(json!({"type": "code", "code": "ABCD"})).wait(1).press("\n").told(started());
    ann.sees("Your code is ABCD").press("⎋").sees_no("ABCD");
    ann.link(LinkEvent::Down).link(LinkEvent::Up).told(signed_in(game(3, json!([]))));
    assert!(ann.sent("new_code").is_empty());
}

#[test]
fn with_no_link_the_question_is_whether_to_quit_and_stays_so() {
    let mut ann = User::ann();
    ann.told(started()).press("⎋").sees("Leave this game?");
    ann.link(LinkEvent::Down).sees("Quit the program?").press("n").sees_no("Quit the program?");
    ann.press("⎋").link(LinkEvent::Up).told(signed_in(game(3, json!([]))));
    ann.sees("Quit the program?");
    let enter = Event::Pressed(KeyInput::Key(KeyCode::Enter));
    assert_eq!(ann.client.handle(&enter, ann.now), Some(Exit::Quit));
}

#[test]
fn what_ended_with_the_link_is_told() {
    let mut to_bo = request_from(1, "Ann");
    to_bo["challenge"]["to"] = json!({"id": 2, "name": "Bo"});
    let mut ann = User::ann();
    ann.told(to_bo).told(request_from(3, "Cy")).link(LinkEvent::Down).link(LinkEvent::Up);
    ann.told(signed_in(Value::Null)).sees("Your request is over").sees("Cy asked you to play.");

    ann.told(started()).press("⎋").link(LinkEvent::Down).link(LinkEvent::Up);
    ann.told(signed_in(Value::Null)).sees("ended while you were away").press("\n");
    ann.sees_no("Leave this game?").sees_no("Cy asked");
}

#[test]
fn a_refusal_ends_with_its_cause() {
    for (kind, code) in [("held", "held"), ("paused", "not_saved")] {
        for first in [started(), players(1, &[(2, "Bo")])] {
            let mut ann = User::ann();
            let before = ann.told(first).text();
            ann.told(json!({"type": kind, kind: true})).told(refusal(code));
            assert_ne!(ann.text(), before);
            assert_eq!(ann.told(json!({"type": kind, kind: false})).text(), before);
        }
    }
    let mut ann = User::ann();
    ann.press("c").sees("nobody to connect to").told(players(1, &[(2, "Bo")])).sees_no("nobody");
}
