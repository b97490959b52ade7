use super::*;

#[test]
fn a_taken_name_gets_ones_until_it_is_free_and_its_owner_is_told() {
    let mut lobby = TestLobby::new();
    for (asked, given) in [
        ("Ann", "Ann"),
        ("Ann", "Ann1"),
        ("Ann", "Ann11"),
        ("ann", "ann111"),
        ("An\u{200B}n", "An\u{200B}n1111"),
        ("Straße", "Straße"),
        ("STRASSE", "STRASSE1"),
        ("Zo\u{E9}", "Zo\u{E9}"),
        ("Zoe\u{301}", "Zoe\u{301}1"),
        ("Computer", "Computer1"),
    ] {
        let (_, name, told) = lobby.sign_in_fully(asked);
        assert_eq!((name.as_str(), told), (given, asked != given));
    }
}

#[test]
fn a_name_with_no_room_for_a_one_is_cut_to_take_a_number() {
    let mut lobby = TestLobby::new();
    let names = [(); 3].map(|()| lobby.sign_in_fully(&"é".repeat(32)).1);
    assert_eq!(names, ["é".repeat(32), "é".repeat(31) + "2", "é".repeat(31) + "3"]);
}

#[test]
fn only_the_token_makes_a_player() {
    let mut lobby = TestLobby::new();
    let ann = lobby.sign_in("Ann");
    let stranger = Client { connection: lobby.connect(), ..ann };
    assert_eq!(lobby.refusal(stranger, resume(99)), RequestError::UnknownToken);
    assert_eq!(
        lobby.refusal(stranger, Request::ListScores(query("", 0, 9))),
        RequestError::NotSignedIn
    );
    assert_eq!(lobby.refusal(ann, resume(ann.secret)), RequestError::AlreadySignedIn);
    assert_heard!(
        lobby.ask(stranger, Request::Recognize { tokens: vec![token(99), token(ann.secret)], name: None }),
        [News::Recognized { players: found, .. }] if matches!(&found[..], [None, Some(Profile { online: true, .. })])
    );
}

#[test]
fn resuming_takes_over_from_an_older_connection() {
    let mut lobby = TestLobby::new();
    let ([mut ann, bo], game) = lobby.pair("Ann", "Bo");
    let older = ann;
    assert_eq!(lobby.resume(&mut ann, None).1.map(|view| view.id), Some(game));
    assert_heard!(lobby.heard(older), [News::Replaced]);
    assert_eq!(lobby.refusal(older, Request::Leave(game)), RequestError::NotSignedIn);
    lobby.handle([Input::Disconnected(older.connection)]);
    assert_heard!(lobby.heard(bo), []);
}

#[test]
fn the_list_shows_the_others_in_pages_and_can_be_searched() {
    let mut lobby = TestLobby::new();
    let (_, game) = lobby.pair("dee", "Cy");
    let [me, gone, ..] = ["Cat", "Gone", "Ann", "Joanna", "Bo"].map(|name| lobby.sign_in(name));
    lobby.handle([Input::Disconnected(gone.connection)]);
    let mut list = |search, offset, limit| {
        let heard = lobby.ask(me, Request::ListPlayers(query(search, offset, limit)));
        let [News::Players(page)] = &heard[..] else { panic!("{heard:?}") };
        let entry =
            |p: &Profile| format!("{}{}", p.name, if p.game == Some(game) { "*" } else { "" });
        (page.players.iter().map(entry).collect::<Vec<_>>().join(" "), page.offset, page.total)
    };
    assert_eq!(list("", 0, 9), ("Ann Bo Cy* dee* Joanna".into(), 0, 5));
    assert_eq!(list("", 2, 2), ("Cy* dee*".into(), 2, 5));
    assert_eq!(list("", 4, 2), ("Joanna".into(), 4, 5));
    assert_eq!(list("", usize::MAX, 2), ("Joanna".into(), 4, 5));
    assert_eq!(list("ANN", 0, 9), ("Ann Joanna".into(), 0, 2));
    assert_eq!(list("nobody", 3, 0), (String::new(), 0, 0));
}

#[test]
fn any_number_of_arrivals_make_one_notice_and_only_for_readers() {
    let mut lobby = TestLobby::new();
    let [reader, other] = ["Ann", "Bo"].map(|name| lobby.sign_in(name));
    lobby.ask(reader, Request::ListPlayers(query("", 0, 9)));
    lobby.wait(5);
    assert_heard!(lobby.heard(reader), []);
    for _ in 0..20 {
        lobby.sign_in("Cy");
        lobby.wait(1);
    }
    assert_heard!(lobby.heard(reader), [News::ListsChanged]);
    assert_heard!(lobby.heard(other), []);
}

#[test]
fn ranks_and_pages_are_right_among_thousands() {
    let mut roster = crate::roster::Roster::default();
    let mut plain = Vec::from_iter((1..=3000_u32).map(|id| (id * 7919 % 11, id)));
    for &(won, id) in &plain {
        let (id, name) = (PlayerId::new(id.into()), format!("P{id:04}").parse().unwrap());
        roster.add(id, name);
        roster.change_tally(id, |tally| tally.won = won);
    }
    plain.sort_by_key(|&(won, id)| (std::cmp::Reverse(won), id));
    for (offset, &(won, id)) in plain.iter().enumerate() {
        let id = PlayerId::new(id.into());
        assert_eq!(roster.rank(id), 1 + plain.partition_point(|&(other, _)| other > won));
        assert_eq!(roster.scores(&query("", offset, 1)).ids, [id]);
    }
}
