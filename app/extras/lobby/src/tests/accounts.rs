use super::*;

fn code(secret: u8) -> Code {
    Code::from_random([secret; 16])
}

impl TestLobby {
    /// A new connection that presents a code, and so would get the token `secret`.
    fn use_code(&mut self, typed: &str, secret: u64) -> (Client, Vec<News>) {
        let client = Client { connection: self.connect(), id: PlayerId::new(0), secret };
        self.handle([Input::Account(
            client.connection,
            AccountRequest::UseCode(typed.to_owned().into(), token(secret)),
        )]);
        (client, self.heard(client))
    }
}

#[test]
fn a_code_signs_in_anywhere_outlasts_a_restart_and_ends_when_renewed() {
    let mut lobby = TestLobby::new();
    let mut ann = lobby.sign_in("Ann");
    lobby.handle([Input::Account(
        ann.connection,
        AccountRequest::NewCode(token(ann.secret), code(1)),
    )]);
    assert_heard!(lobby.heard(ann), [News::Code(_)]);

    let mut lobby = lobby.restart();
    let (mut phone, heard) = lobby.use_code(&code(1).reveal().to_lowercase().replace('-', " "), 77);
    assert_heard!(heard, [News::SignedIn { player, .. }] if player.id == ann.id && player.has_code);
    let mut lobby = lobby.restart();
    assert_eq!(lobby.resume(&mut phone, None).0.id, ann.id);

    lobby.host(HostRequest::NewCode(ann.id, code(2))).unwrap();
    let mut lobby = lobby.restart();
    let (guesser, heard) = lobby.use_code(code(1).reveal(), 78);
    assert_heard!(heard, [News::Refused(RequestError::WrongCode)]);
    assert_eq!(
        lobby.refusal(guesser, Request::Resume(token(77), None)),
        RequestError::UnknownToken
    );
    assert!(lobby.resume(&mut ann, None).0.has_code);
}

#[test]
fn a_lookalike_name_is_taken_and_a_search_forgives_accents() {
    let mut lobby = TestLobby::new();
    let [ann, ..] = ["Ann", "Zoë", "Élodie", "Fay"].map(|name| lobby.sign_in(name));
    assert_eq!(lobby.sign_in_fully("\u{410}nn").1, "\u{410}nn1");
    let names = |lobby: &mut TestLobby, search| {
        let heard = lobby.ask(ann, Request::ListPlayers(query(search, 0, 3)));
        let [News::Players(page)] = &heard[..] else { panic!("{heard:?}") };
        page.players.iter().map(|player| player.name.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(names(&mut lobby, ""), ["Élodie", "Fay", "Zoë"]);
    assert_eq!(names(&mut lobby, "zoe"), ["Zoë"]);
}

#[test]
fn a_reconnect_that_arrives_late_yields_to_the_newer_connection() {
    let mut lobby = TestLobby::new();
    let mut ann = lobby.sign_in("Ann");
    let late = Client { connection: lobby.connect(), ..ann };
    lobby.resume(&mut ann, None);
    lobby.handle([Input::Account(
        late.connection,
        AccountRequest::Reconnect(token(ann.secret), None),
    )]);
    assert_heard!(lobby.heard(late), [News::Replaced]);
    assert_heard!(lobby.heard(ann), []);
}

#[test]
fn a_watcher_comes_back_to_the_game_or_its_result() {
    let mut lobby = TestLobby::new();
    let (sides, game) = lobby.pair("Ann", "Bo");
    let mut cy = lobby.sign_in("Cy");
    for (moves, is_over) in [(2, false), (5, true)] {
        lobby.handle([Event::Disconnected(cy.connection)]);
        lobby.play(sides, game, &X_WINS[..moves]);
        cy.connection = lobby.connect();
        lobby.handle([Input::Account(
            cy.connection,
            AccountRequest::Reconnect(token(cy.secret), Some(game)),
        )]);
        assert_heard!(lobby.heard(cy), [News::SignedIn { game: Some(view), .. }] if view.session.to_move().is_none() == is_over);
    }
}
