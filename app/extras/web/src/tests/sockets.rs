//! All that takes time on a socket.

use super::*;

#[test]
fn a_peer_that_answers_no_ping_is_dropped_and_a_quiet_one_that_does_is_kept() {
    with_lobby(|server @ &TestServer { address, .. }| {
        let [mut quiet, _silent] = ["Quiet", "Silent"].map(|name| Client::sign_in(address, name));
        assert_eq!(quiet.others(), 1);
        server.run_for(20);
        quiet.answer_ping();
        server.run_for(20);
        quiet.expect("lists_changed");
        assert_eq!(quiet.others(), 0);
    });
}

#[test]
fn a_client_that_stops_reading_is_dropped_and_holds_up_nobody() {
    with_lobby(|&TestServer { address, .. }| {
        let [mut slow, mut other] = ["Slow", "Other"].map(|name| Client::sign_in(address, name));
        assert_eq!(other.others(), 1);
        // Each answer repeats the search. The client is never silent, and never over the rate.
        for _ in 0..30 {
            slow.send(json!({"type": "list_scores", "search": "x".repeat(2000)}));
        }
        other.expect("lists_changed");
        assert_eq!(other.others(), 0);
    });
}

/// A client that knows no `ending` sees an end only by the board or by `left`.
#[test]
fn a_loss_on_time_names_its_loser_and_a_stall_is_not_counted() {
    with_lobby(|server @ &TestServer { address, ref clock, ref folder, .. }| {
        let [ann, bo] = Client::pair(address);
        clock.pass(20);
        let reading = [ann, bo].map(|mut side| {
            assert_eq!(side.expect("clock")["ms"], 5000);
            // After this second round trip, the server has the answer to its ping after the stall.
            side.ask(json!({"type": "ping"}), "pong");
            side.ask(json!({"type": "ping"}), "pong");
            std::thread::spawn(move || side.until("game_over"))
        });
        server.run_for(5);
        let [told, _] = reading.map(|thread| thread.join().unwrap());
        let result = json!({
            "status": "o_won", "line": [], "left": "X",
            "winner": "O", "earned": {"x": 0, "o": 1}, "ending": "time",
        });
        assert_eq!(told["game"]["result"], result);
        let log = middleware::SavedFile::open(&folder.join("game.txt"), middleware::Reading::USUAL);
        assert_eq!(frontend::words::status(&log.unwrap().games().next().unwrap()), "O won on time");
    });
}

#[test]
#[expect(clippy::disallowed_methods)]
fn a_move_that_cannot_be_saved_is_not_confirmed_and_play_goes_on_once_it_can() {
    with_lobby(|server @ &TestServer { address, ref folder, .. }| {
        let mut sides = Client::pair(address);
        let play = |number: usize| json!({"type": "move", "game": 1, "number": number, "cell": [number % 2, number / 2]});
        let lock = folder.join(".game.txt.lock");
        std::fs::remove_file(&lock).and_then(|()| std::fs::create_dir(&lock)).unwrap();
        sides[0].send(play(0));
        for side in &mut sides {
            assert_eq!(side.expect("error")["code"], "not_saved");
            let Message::Close(Some(frame)) = side.read(Message::is_close) else { panic!() };
            assert_eq!(u16::from(frame.code), 1011);
        }
        let mut sides = sides.map(|side| {
            Client::connect(address, json!({"type": "resume", "token": side.me["token"]}))
        });
        sides.iter_mut().for_each(|side| assert_eq!(side.expect("paused")["paused"], true));
        sides[0].expect("back");
        assert_eq!(sides[0].ask(play(0), "error")["code"], "not_saved");

        std::fs::remove_dir(&lock).unwrap();
        server.run_for(2);
        for side in &mut sides {
            assert_eq!(side.expect("paused")["paused"], false);
            assert_eq!(side.expect("clock")["ms"], 5000);
        }
        for number in 0..5 {
            sides[number % 2].send(play(number));
            sides.iter_mut().for_each(|side| assert_eq!(side.expect("moved")["number"], number));
        }
    });
}

#[test]
fn a_winner_who_answers_no_ping_gets_no_point_and_is_dropped() {
    with_lobby(|server| {
        let [mut ann, _silent] = Client::pair(server.address);
        server.run_for(5);
        // A deadline is looked at only at a tick, which comes in real time.
        while server.order(json!({"type": "state"}))["online"] == 2 {
            server.run_for(1);
            ann.send(json!({"type": "ping"}));
            ann.until("pong");
        }
        let state = server.order(json!({"type": "state"}));
        assert_eq!([&state["live"]["total"], &state["finished"]["total"]], [1, 0]);
    });
}
