//! A stranger on the school's network tries every route and every message, in the middle of a lesson.
//!
//! The routes are read from the router and the messages from the protocol's types, so a new one
//! fails here until it has its row.

use std::collections::BTreeSet;

use super::*;

const PUPILS: [&str; 3] = ["Wilhelmina Okonkwo", "Bartholomew Nakamura", "Perpetua Villalobos"];

/// Besides the files under `/assets/`, which are walked too.
const ROUTES: [&str; 14] = [
    "/",
    "/classic",
    "/classic/",
    "/guest/move",
    "/healthz",
    "/host",
    "/host/api",
    "/host/pass",
    "/screen",
    "/screen/addresses",
    "/screen/pass",
    "/screen/qr.svg",
    "/screen/state",
    "/ws/1",
];

/// Game 1 is over and game 2 in progress. No guess is right.
fn client_messages() -> Vec<Value> {
    let mut messages = vec![
        json!({"type": "sign_in", "name": "Eve"}),
        json!({"type": "resume", "token": "guess", "game": 1, "reconnect": true}),
        json!({"type": "use_code", "code": "7KQ2-M9XD-4TCR"}),
        json!({"type": "new_code", "token": "guess"}),
        json!({"type": "recognize", "tokens": ["guess", ""], "name": "w"}),
        json!({"type": "challenge", "player": 1}),
        json!({"type": "play_computer", "from": {"game": 1, "at": 0}}),
    ];
    for kind in ["accept", "reject", "withdraw"] {
        messages.push(json!({"type": kind, "challenge": 1}));
    }
    for kind in ["rematch", "move", "leave", "watch", "review", "hint", "undo"] {
        messages.extend(
            [1, 2].map(|game| json!({"type": kind, "game": game, "number": 0, "cell": [0, 0]})),
        );
    }
    let plain = "sign_out ping list_players list_scores list_games unwatch show_tournament \
        join_tournament pause_tournament end_review";
    messages.extend(plain.split(' ').map(|kind| json!({"type": kind})));
    messages
}

/// The `type`s of one of the protocol's unions.
fn types_of(union: &str) -> BTreeSet<String> {
    let types = include_str!("../../browser/assets/lobby/protocol.d.ts");
    let (_, rest) = types.split_once(&format!("export type {union} = ")).unwrap();
    let kinds = rest.split("\nexport ").next().unwrap().split(r#""type": ""#).skip(1);
    kinds.map(|kind| kind.split('"').next().unwrap().to_owned()).collect()
}

/// Lists a class and has it play. Returns all that must stay private, and the pupils' sockets.
fn lesson(server: &TestServer) -> (Vec<String>, [Client; 2]) {
    let slips = server.order(json!({"type": "add_players", "names": PUPILS}));
    let codes = [0, 1, 2].map(|at| text(&slips["players"][at]["code"]));
    let mut pupils = [0, 1]
        .map(|at| Client::connect(server.address, json!({"type": "use_code", "code": codes[at]})));
    for (challenge, stop) in [(1, true), (2, false)] {
        pupils[0].send(json!({"type": "challenge", "player": 2}));
        pupils[1].until("challenge");
        pupils[1].send(json!({"type": "accept", "challenge": challenge}));
        pupils[0].until("game");
        if stop {
            server.order(json!({"type": "stop_game", "game": 1}));
        }
    }
    server.order(json!({"type": "start_tournament", "move_seconds": 60, "minutes": 5}));
    pupils[0].send(json!({"type": "join_tournament"}));
    server.order(json!({"type": "show_game", "game": 2}));

    let mut private = vec![server.key(), server.link("host"), server.link("screen")];
    private.extend(["host", "screen"].map(|page| server.pass(page, &server.link(page)).unwrap()));
    private.extend(PUPILS.iter().flat_map(|name| name.split(' ')).map(String::from));
    private.extend(pupils.iter().map(|pupil| text(&pupil.me["token"])));
    private.extend(codes);
    (private, pupils)
}

#[test]
fn a_stranger_finds_no_listed_name_and_no_secret() {
    with_lobby(|server| {
        let (private, _pupils) = lesson(server);
        let mut bystander = Client::open(server.address);
        let mut seen = Vec::new();

        let paths =
            BTreeSet::from_iter(server.routes.split('"').filter(|part| part.starts_with('/')));
        // The router has a path of its own for each fallback.
        let routes =
            paths.iter().filter(|path| !path.starts_with("/assets/") && !path.contains('{'));
        assert_eq!(Vec::from_iter(routes.copied()), ROUTES);
        let body = json!({"link": "guess", "moves": []});
        for path in paths {
            seen.extend(
                ["GET", "POST"]
                    .map(|method| server.request(&format!("{method} {path}"), "guess", &body).1),
            );
        }
        for kind in types_of("HostMessage").union(&types_of("Order")) {
            let (status, reply) = server.request("POST /host/api", "guess", &json!({"type": kind}));
            assert!([401, 429].contains(&status), "{kind}: {reply}");
            seen.push(reply);
        }

        let messages = client_messages();
        assert_eq!(
            BTreeSet::from_iter(messages.iter().map(|one| text(&one["type"]))),
            types_of("ClientMessage")
        );
        for message in messages {
            let mut stranger = Client::open(server.address);
            stranger.send(message);
            seen.push(stranger.read(Message::is_text).to_string());
            stranger.ask(json!({"type": "ping"}), "pong");
        }
        // Nor does any news reach a socket that has not signed in.
        server.order(json!({"type": "rename", "player": 3, "name": "Perpetua V"}));
        server.order(json!({"type": "end_lesson"}));
        bystander.ask(json!({"type": "ping"}), "pong");

        for reply in seen {
            let leak = private.iter().find(|secret| reply.contains(*secret));
            assert!(
                leak.is_none() && !reply.contains(r#""type":"signed_in""#),
                "{leak:?} in {reply}"
            );
        }
    });
}
