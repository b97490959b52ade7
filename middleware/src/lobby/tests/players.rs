use super::*;

#[test]
fn a_taken_name_gets_ones_until_it_is_free_and_its_owner_is_told() {
    let mut room = Room::new();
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
        let (_, name, told) = room.sign_in_fully(asked);
        assert_eq!((name.as_str(), told), (given, asked != given));
    }
}

#[test]
fn a_name_with_no_room_for_a_one_is_cut_to_take_a_number() {
    let mut room = Room::new();
    let names = [(); 3].map(|()| room.sign_in_fully(&"é".repeat(32)).1);
    assert_eq!(names, ["é".repeat(32), "é".repeat(31) + "2", "é".repeat(31) + "3"]);
}

#[test]
fn only_the_token_makes_a_player() {
    let mut room = Room::new();
    let ann = room.sign_in("Ann");
    let stranger = Guest { connection: room.connect(), ..ann };
    assert_eq!(room.denial(stranger, Request::Resume(token(99), None)), Denial::UnknownToken);
    assert_eq!(room.denial(stranger, Request::ListScores(query("", 0, 9))), Denial::NotSignedIn);
    assert_eq!(room.denial(ann, Request::Resume(token(ann.secret), None)), Denial::AlreadySignedIn);
    assert_heard!(
        room.ask(stranger, Request::Recognize(vec![token(99), token(ann.secret)])),
        [Notice::Recognized(found)] if matches!(&found[..], [None, Some(Profile { online: true, .. })])
    );
}

#[test]
fn resuming_takes_over_from_an_older_connection() {
    let mut room = Room::new();
    let ([mut ann, bo], game) = room.pair("Ann", "Bo");
    let older = ann;
    assert_eq!(room.resume(&mut ann, None).1.map(|view| view.id), Some(game));
    assert_heard!(room.heard(older), [Notice::Replaced]);
    assert_eq!(room.denial(older, Request::Leave(game)), Denial::NotSignedIn);
    room.handle([Event::Disconnected(older.connection)]);
    assert_heard!(room.heard(bo), []);
}

#[test]
fn the_list_shows_the_others_in_pages_and_can_be_searched() {
    let mut room = Room::new();
    let (_, game) = room.pair("dee", "Cy");
    let [me, gone, ..] = ["Me", "Gone", "Ann", "Joanna", "Bo"].map(|name| room.sign_in(name));
    room.handle([Event::Disconnected(gone.connection)]);
    let mut list = |search, offset, limit| {
        let heard = room.ask(me, Request::ListPlayers(query(search, offset, limit)));
        let [Notice::Players(page)] = &heard[..] else { panic!("{heard:?}") };
        let entry =
            |p: &Profile| format!("{}{}", p.name, if p.game == Some(game) { "*" } else { "" });
        (page.players.iter().map(entry).collect::<Vec<_>>().join(" "), page.offset, page.total)
    };
    assert_eq!(list("", 0, 9), ("Ann Bo Cy* dee* Joanna".into(), 0, 5));
    assert_eq!(list("", 2, 2), ("Cy* dee*".into(), 2, 5));
    assert_eq!(list("", usize::MAX, 2), ("Joanna".into(), 4, 5));
    assert_eq!(list("ANN", 0, 9), ("Ann Joanna".into(), 0, 2));
    assert_eq!(list("nobody", 3, 0), (String::new(), 0, 0));
}

#[test]
fn any_number_of_arrivals_make_one_notice_and_only_for_readers() {
    let mut room = Room::new();
    let [reader, other] = ["Ann", "Bo"].map(|name| room.sign_in(name));
    room.ask(reader, Request::ListPlayers(query("", 0, 9)));
    room.wait(5);
    assert_heard!(room.heard(reader), []);
    for _ in 0..20 {
        room.sign_in("Cy");
        room.wait(1);
    }
    assert_heard!(room.heard(reader), [Notice::ListsChanged]);
    assert_heard!(room.heard(other), []);
}
