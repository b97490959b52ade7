use super::*;

#[test]
fn a_code_signs_in_anywhere_outlasts_a_restart_and_ends_when_renewed() {
    let mut lobby = TestLobby::new();
    let mut ann = lobby.sign_in("Ann");
    let heard = lobby.ask(ann, Request::NewCode { token: token(ann.secret), everywhere: false });
    let [News::Code(code)] = &heard[..] else { panic!("{heard:?}") };
    let typed = Request::UseCode {
        code: code.reveal().to_lowercase().replace('-', " ").into(),
        own_device: false,
    };

    let mut lobby = lobby.restart();
    let (mut phone, news) = lobby.knock(typed.clone());
    assert_heard!([news], [News::SignedIn { player, .. }] if player.id == ann.id && player.has_code);
    let mut lobby = lobby.restart();
    assert_eq!(lobby.resume(&mut phone, None).0.id, ann.id);

    lobby.host(HostRequest::NewCode { player: ann.id, everywhere: false }).unwrap();
    let mut lobby = lobby.restart();
    let (guesser, news) = lobby.knock(typed);
    assert_heard!([news], [News::Refused(RequestError::WrongCode)]);
    assert_eq!(lobby.refusal(guesser, resume(phone.secret)), RequestError::UnknownToken);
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
    lobby.handle([Input::Request(late.connection, reconnect(ann.secret, None))]);
    assert_heard!(lobby.heard(late), [News::Replaced]);
    assert_heard!(lobby.heard(ann), []);
}

#[test]
fn a_watcher_comes_back_to_the_game_or_its_result() {
    let mut lobby = TestLobby::new();
    let (sides, game) = lobby.pair("Ann", "Bo");
    let mut cy = lobby.sign_in("Cy");
    for (moves, is_over) in [(2, false), (5, true)] {
        lobby.handle([Input::Disconnected(cy.connection)]);
        lobby.play(sides, game, &X_WINS[..moves]);
        cy.connection = lobby.connect();
        lobby.handle([Input::Request(cy.connection, reconnect(cy.secret, Some(game)))]);
        assert_heard!(lobby.heard(cy), [News::SignedIn { game: Some(view), .. }] if view.session.to_move().is_none() == is_over);
    }
}
