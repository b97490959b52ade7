//! The window with a scripted server, read from a screen in memory.

mod interruptions;
mod signing_in;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use serde_json::{Value, json};

use super::link::LinkEvent;
use super::*;
use frontend::console::KeyInput;
use frontend::widgets::Theme;

struct User {
    client: Client,
    screen: Buffer,
    now: Instant,
    sent: Vec<Value>,
    _home: tempfile::TempDir,
}

impl User {
    /// Ann, who has id 1, in the lobby on 80x24.
    fn ann() -> User {
        let home = tempfile::tempdir().unwrap();
        let sign_in = SignIn::new("here".into(), Some(Keyring::in_folder(home.path())), None);
        let (client, screen) = (Client::new(sign_in), Buffer::empty(Rect::new(0, 0, 80, 24)));
        let mut user = User { client, screen, now: Instant::now(), sent: Vec::new(), _home: home };
        user.link(LinkEvent::Up).told(signed_in(Value::Null));
        user
    }

    fn link(&mut self, event: LinkEvent) -> &mut User {
        self.client.on_link_event(event, self.now);
        self.wait(0)
    }

    fn told(&mut self, message: Value) -> &mut User {
        self.link(LinkEvent::Message(serde_json::from_value(message).unwrap()))
    }

    /// Newline, `⎋` and arrows stand for those keys.
    fn press(&mut self, keys: &str) -> &mut User {
        for key in keys.chars() {
            let key = match key {
                '\n' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '↓' => KeyCode::Down,
                '↑' => KeyCode::Up,
                '→' => KeyCode::Right,
                letter => KeyCode::Char(letter),
            };
            assert_eq!(self.client.handle(&Event::Pressed(KeyInput::Key(key)), self.now), None);
            self.wait(0);
        }
        self
    }

    fn wait(&mut self, seconds: u64) -> &mut User {
        self.now += Duration::from_secs(seconds);
        self.screen.reset();
        Canvas::window(&mut self.screen, Theme::new(false), |canvas| {
            self.client.draw(canvas, self.now)
        });
        self.sent.extend(self.client.advance(self.now).0.iter().map(|message| json!(message)));
        self
    }

    /// Takes the messages of one type that have been sent.
    fn sent(&mut self, kind: &str) -> Vec<Value> {
        self.sent.extract_if(.., |message| message["type"] == kind).collect()
    }

    fn text(&self) -> String {
        let line =
            |row: Rect| row.positions().map(|at| self.screen[at].symbol()).collect::<String>();
        self.screen.area.rows().map(|row| line(row).trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut User {
        assert!(self.text().contains(text), "no {text:?} on:\n{}", self.text());
        self
    }

    #[track_caller]
    fn sees_no(&mut self, text: &str) -> &mut User {
        assert!(!self.text().contains(text), "{text:?} is on:\n{}", self.text());
        self
    }
}

fn signed_in(game: Value) -> Value {
    let limits = json!({"min_side": 3, "max_side": 25, "min_win": 3, "max_default_win": 5});
    json!({"type": "signed_in", "id": 1, "name": "Ann", "token": "secret", "points": 2, "game": game, "limits": limits})
}

/// Ann is X.
fn game(side: u8, moves: Value) -> Value {
    let (x, o) =
        (json!({"id": 1, "name": "Ann", "points": 2}), json!({"id": 2, "name": "Bo", "points": 0}));
    json!({"id": 7, "rows": side, "columns": side, "win": 3, "x": x, "o": o, "moves": moves})
}

fn players(total: usize, names: &[(u64, &str)]) -> Value {
    let entry = |&(id, name): &(u64, &str)| json!({"id": id, "name": name, "points": id, "game": (id > 3).then_some(7)});
    let players: Vec<Value> = names.iter().map(entry).collect();
    json!({"type": "players", "search": "", "offset": 0, "total": total, "players": players})
}

fn request_from(id: u64, name: &str) -> Value {
    let (from, to) = (json!({"id": id, "name": name}), json!({"id": 1, "name": "Ann"}));
    json!({"type": "challenge", "challenge": {
        "id": id, "from": from, "to": to, "rows": 4, "columns": 6, "win": 4, "rematch": false, "x": 1, "seconds": 60,
    }})
}

#[test]
fn the_lobby_a_request_a_game_and_its_end() {
    let mut ann = User::ann();
    ann.told(players(3, &[(2, "Bo"), (3, "<b>A&B</b>"), (4, "Lee, Jo")]));
    insta::assert_snapshot!("lobby", ann.text());
    insta::assert_snapshot!("request", ann.told(request_from(2, "Bo")).wait(3).text());
    ann.told(json!({"type": "game", "game": game(3, json!([[0, 0], [1, 1]]))}));
    insta::assert_snapshot!("game", ann.text());
    let mut ended = game(3, json!([[0, 0], [1, 1], [0, 1], [2, 2], [0, 2]]));
    let line = json!([[0, 0], [0, 1], [0, 2]]);
    ended["result"] =
        json!({"status": "x_won", "line": line, "winner": "X", "earned": {"x": 1, "o": 0}});
    insta::assert_snapshot!("ending", ann.told(json!({"type": "game_over", "game": ended})).text());
}

#[test]
fn the_winner_and_the_points_are_the_servers_whatever_the_board_shows() {
    for (mut result, text) in [
        (
            json!({"status": "new", "winner": "O", "earned": {"x": 0, "o": 3}}),
            "Bo won and gets 3 points.",
        ),
        (json!({"status": "x_won", "winner": "X", "earned": null}), "Ann won. Bo lost."),
        (json!({"status": "o_won", "winner": "O"}), "Bo won. Ann lost."),
        (
            json!({"status": "draw", "earned": {"x": 0, "o": 0}}),
            "It is a draw. Nobody gets a point.",
        ),
        (json!({"status": "abandoned", "left": "X"}), "You left the game."),
        (json!({"status": "new"}), "The game has ended."),
    ] {
        let mut ended = game(3, json!([[0, 0]]));
        result["line"] = json!([]);
        ended["result"] = result;
        User::ann().told(json!({"type": "game_over", "game": ended})).sees(text);
    }
}

#[test]
fn an_unknown_level_reason_or_message_type_is_taken_neutrally() {
    let mut ann = User::ann();
    let before = ann.text();
    assert_eq!(ann.told(json!({"type": "fireworks"})).text(), before);
    ann.told(
        json!({"type": "challenge_closed", "id": 1, "reason": "new", "by": 2, "message": "No."}),
    );
    ann.sees("No.");
    for level in [json!("grandmaster"), json!(7)] {
        let mut started = game(3, json!([]));
        started["o"]["level"] = level;
        ann.told(json!({"type": "game", "game": started})).sees("vs O Bo\n");
    }
}

#[test]
fn a_board_outside_the_servers_limits_is_refused_in_the_form() {
    let mut message = signed_in(Value::Null);
    message["limits"] = json!({"min_side": 3, "max_side": 9, "min_win": 4, "max_default_win": 5});
    let mut ann = User::ann();
    ann.told(message).press("b10\n").sees("from 3 to 9").press("⎋b9↓3\n").sees("least 4");
    ann.press("⎋b9\n").sees("Board 9x9");
}

#[test]
fn a_move_is_shown_only_once_confirmed_and_sent_again_only_if_it_was_lost() {
    for (arrived, times) in [(json!([]), 2), (json!([[0, 2]]), 1)] {
        let mut ann = User::ann();
        ann.told(json!({"type": "game", "game": game(3, json!([]))})).press("34").sees("Your move");
        ann.link(LinkEvent::Down).sees("Connecting").link(LinkEvent::Up);
        assert_eq!(
            ann.sent("resume"),
            [json!({"type": "resume", "token": "secret", "game": 7, "reconnect": true})]
        );
        ann.told(signed_in(game(3, arrived)));
        let sent = json!({"type": "move", "game": 7, "number": 0, "cell": [0, 2]});
        assert_eq!(ann.sent("move"), vec![sent; times]);
        let moved = json!({"type": "moved", "game": 7, "number": 0, "mark": "X", "cell": [0, 2]});
        ann.told(moved.clone()).told(moved).sees("Bo (O) to move");
    }
}

#[test]
fn a_clock_runs_warns_and_starts_again_with_each_move() {
    let (mut ann, mut timed) = (User::ann(), game(3, json!([])));
    (timed["move_seconds"], timed["clock_ms"]) = (json!(60), json!(30_000));
    ann.told(json!({"type": "game", "game": timed})).sees("Your move (X)  30 s");
    ann.wait(21).sees("only 9 s left!");
    ann.told(json!({"type": "moved", "game": 7, "number": 0, "mark": "X", "cell": [0, 2]}))
        .sees("to move  60 s");
    timed["result"] = json!({"status": "x_won", "line": [], "winner": "X", "ending": "time"});
    ann.told(json!({"type": "game_over", "game": timed})).sees("Bo lost on time.");
}

#[test]
fn after_a_game_against_the_computer_the_next_levels_are_offered() {
    let (mut ann, mut ended) = (User::ann(), game(3, json!([[0, 0]])));
    (ended["o"]["level"], ended["o"]["rung"]) = (json!("medium"), json!(6));
    ended["result"] = json!({"status": "o_won", "line": [], "winner": "O"});
    ann.told(json!({"type": "game_over", "game": ended}))
        .sees("(level 6)")
        .sees("Harder")
        .sees("Easier")
        .press("+");
    let sent = ann.sent("play_computer").remove(0);
    assert_eq!([&sent["level"], &sent["mark"]], ["best", "O"]);
}

#[test]
fn one_key_joins_and_pauses_the_tournament_and_its_end_brings_the_podium() {
    let you = json!({"rank": 1, "id": 1, "name": "Ann", "points": 2, "played": 2, "won": 2, "drawn": 0, "lost": 0, "left": 0, "tie_break": 1, "paused": false});
    let told = |phase, you: &Value| {
        json!({"type": "tournament", "tournament": {
            "id": 1, "rows": 3, "columns": 3, "win": 3, "move_seconds": 10, "phase": phase, "ms_left": 90_000,
            "entrants": 1, "standings": if you.is_null() { json!([]) } else { json!([you]) }, "you": you,
        }})
    };
    let mut ann = User::ann();
    ann.told(told("running", &Value::Null)).sees("1:30 left.  t join").press("t");
    ann.told(told("running", &you)).sees("Rank 1, 2 points").press("t");
    assert_eq!([ann.sent("join_tournament").len(), ann.sent("pause_tournament").len()], [1, 1]);
    ann.told(told("over", &you)).sees("1. Ann (2 points)").press("\n").sees("t podium");
    ann.told(request_from(2, "Bo")).link(LinkEvent::Down).sees("Bo asked you to play.");
}

#[test]
fn a_request_that_expires_unanswered_leaves_a_line_and_no_pop_up() {
    let mut ann = User::ann();
    ann.told(request_from(2, "Bo")).told(request_from(3, "Cy"));
    let expired = json!({"type": "challenge_closed", "id": 2, "reason": "expired", "by": 1, "message": "Expired."});
    ann.told(expired).sees("Bo asked you to play.").sees("Cy wants to play");
}

#[test]
fn the_grace_counts_down_until_the_opponent_is_back() {
    let mut ann = User::ann();
    ann.told(json!({"type": "game", "game": game(3, json!([]))}));
    ann.told(json!({"type": "away", "game": 7, "mark": "O", "seconds": 40})).sees("40 s for Bo");
    ann.wait(15).sees("25 s for Bo");
    ann.told(json!({"type": "back", "game": 7, "mark": "O"})).sees("Your move");
}

#[test]
fn a_large_board_takes_a_typed_row_and_column() {
    let mut ann = User::ann();
    ann.told(json!({"type": "game", "game": game(25, json!([]))}));
    ann.press("7\n").sees("Type a row and a column").press("9⎋25 11\n");
    assert_eq!(ann.sent("move")[0]["cell"], json!([24, 10]));
}

#[test]
fn connect_goes_to_the_chosen_person_whoever_arrives_and_offers_the_chosen_board() {
    let mut ann = User::ann();
    ann.told(players(2, &[(2, "Bo"), (3, "Cy")])).press("↓");
    ann.told(players(3, &[(9, "Al"), (2, "Bo"), (3, "Cy")]));
    ann.press("b4x6↓7\n").sees("from 3 to 6").press("⎋b4x6↓3\n\n");
    let offer = json!({"type": "challenge", "player": 3, "move_seconds": 60, "rows": 4, "columns": 6, "win": 3});
    assert_eq!(ann.sent("challenge"), [offer]);
}

#[test]
fn requests_are_answered_in_the_order_that_they_came_and_never_by_a_stray_enter() {
    let mut ann = User::ann();
    ann.told(request_from(2, "Bo")).told(request_from(3, "Cy")).sees("Bo wants").press("\n⎋y");
    assert_eq!([&ann.sent("reject")[0]["challenge"], &ann.sent("accept")[0]["challenge"]], [2, 3]);
}

#[test]
fn the_list_is_paged_and_searched_by_the_server_and_a_held_key_cannot_flood_it() {
    let mut ann = User::ann();
    let page = ann.sent("list_players")[0]["limit"].clone();
    ann.told(players(10_000, &[(2, "Bo")])).sees("of 10000").press("l").wait(1);
    assert_eq!(ann.sent("list_players")[0]["offset"], page);
    ann.press("/quite a long name").wait(1);
    let expected =
        json!({"type": "list_players", "search": "quite a long name", "offset": 0, "limit": page});
    assert_eq!(ann.sent("list_players"), [expected]);
}

#[test]
fn a_player_who_was_replaced_does_not_take_the_seat_back() {
    let mut ann = User::ann();
    ann.told(json!({"type": "error", "code": "replaced", "message": "Elsewhere."}));
    ann.link(LinkEvent::Down).link(LinkEvent::Up).sees("Nickname").sees("Elsewhere.");
    assert!(ann.sent("resume").is_empty());
}

#[test]
fn no_name_can_steer_the_terminal_and_every_screen_fits_the_smallest_window() {
    let mut ann = User::ann();
    ann.screen.resize(Rect::new(0, 0, 32, 10));
    let name = format!("\x1b[2J{}", "宽".repeat(28));
    let mut screens = vec![ann.told(players(99, &[(2, &name)])).text()];
    screens.push(ann.press("s").sees("Rank").press("p↑").sees("You play").text());
    screens.push(ann.told(request_from(2, &name)).sees("[ Accept ] ").sees("[ Reject ]").text());
    screens.push(ann.told(json!({"type": "game", "game": game(25, json!([]))})).text());
    screens.push(ann.press("⎋").sees("[ Leave game ]").text());
    assert!(screens.iter().all(|screen| !screen.contains('\x1b')));
}

#[test]
fn a_clock_that_waits_is_not_counted_down_and_a_stopped_game_blames_nobody() {
    let (mut ann, mut game) = (User::ann(), game(3, json!([])));
    game["move_seconds"] = json!(20);
    ann.told(json!({"type": "game", "game": game}));
    ann.told(json!({"type": "moved", "game": 7, "number": 0, "mark": "X", "cell": [0, 0]}))
        .sees("20 s");
    ann.told(json!({"type": "clock", "game": 7, "ms": 20_000, "waiting": true}));
    assert!(!ann.wait(3).text().contains("17 s"));
    ann.told(json!({"type": "clock", "game": 7, "ms": 20_000})).wait(1).sees("19 s");
    game["result"] = json!({"status": "abandoned", "line": [], "left": "O", "ending": "stopped"});
    ann.told(json!({"type": "game_over", "game": game})).sees("The game was stopped.");
}

#[test]
fn a_pause_covers_the_game_and_takes_no_move() {
    let mut ann = User::ann();
    ann.told(json!({"type": "game", "game": game(3, json!([]))}));
    ann.told(json!({"type": "held", "held": true})).press("5").sees("Please look up");
    assert!(ann.sent("move").is_empty());
    ann.told(json!({"type": "held", "held": false})).press("5");
    assert_eq!(ann.sent("move")[0]["cell"], json!([1, 1]));
}

#[test]
fn all_of_19x19_is_on_the_screen_and_what_is_typed_takes_the_legends_place() {
    let mut ann = User::ann();
    ann.told(json!({"type": "game", "game": game(19, json!([]))})).sees(" 1  · ").sees("19  · ");
    ann.sees("Esc leave game").press("7").sees("Row and column").sees("19  · ");
}

#[test]
fn the_form_has_the_presets_and_starts_from_the_last_game_against_the_computer() {
    let mut ann = User::ann();
    ann.press("b→").sees("‹6x6 with 4› 15x15 with 5").press("\n").sees("Board 6x6: 4 in a row");
    let mut ended = game(4, json!([[0, 0]]));
    ended["o"]["rung"] = json!(3);
    ended["result"] = json!({"status": "o_won", "line": [], "winner": "O"});
    ann.told(json!({"type": "game_over", "game": ended})).press("⎋p").sees("‹3›").sees("4x4");
}
