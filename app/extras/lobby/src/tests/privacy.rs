//! A class's door, its codes, and its pupils' own games.

use logic::{Level, Mark};

use super::*;

fn door(closed: Option<bool>, listed_only: Option<bool>) -> HostRequest {
    HostRequest::Close { closed, listed_only }
}

#[test]
fn the_first_list_closes_the_door_and_a_later_one_leaves_it() {
    let mut lobby = TestLobby::new();
    let early = lobby.sign_in("Eve");
    lobby.class(["Ann Lee"]);
    assert_heard!(lobby.heard(early), [News::Refused(RequestError::NotListed)]);
    for name in ["Ann Lee", "Nobody"] {
        assert_heard!([lobby.knock(sign_in(name)).1], [News::Refused(RequestError::CodeNeeded)]);
    }
    lobby.let_visitors_in();
    lobby.class(["Zoë Young"]);
    for name in ["ann lee", "Lee, Ann", "Zoe Young", "\u{410}nn Lee"] {
        assert_heard!([lobby.knock(sign_in(name)).1], [News::Refused(RequestError::UseSlip)]);
    }
    lobby.sign_in("Ann");
}

#[test]
fn a_closed_room_stays_closed_when_listed_only_goes_on_and_off() {
    let mut lobby = TestLobby::new();
    for request in [door(Some(true), None), door(None, Some(true)), door(None, Some(false))] {
        lobby.host(request).unwrap();
    }
    assert_heard!([lobby.knock(sign_in("Eve")).1], [News::Refused(RequestError::Closed)]);
}

#[test]
fn no_code_becomes_a_name_even_with_a_slip_of_the_finger() {
    let mut lobby = TestLobby::new();
    let [ann] = lobby.class(["Ann"]);
    lobby.let_visitors_in();
    let (code, plain) = (lobby.codes[&ann].reveal().to_owned(), lobby.codes[&ann].plain());
    let mut names = vec![
        format!("{code}."),
        code.replace('-', " ").to_lowercase(),
        code.replace('-', "_"),
        format!("Ann Lee {code}"),
    ];
    for at in 0..11 {
        let (before, one, next, after) =
            (&plain[..at], &plain[at..=at], &plain[at + 1..at + 2], &plain[at + 2..]);
        names.extend([
            format!("{before}{next}{after}"),
            format!("Ann {before}0{next}{after}"),
            format!("{before}{one}7{next}{after}"),
            format!("{before}{next}{one}{after}"),
        ]);
    }
    for name in names {
        assert_heard!([lobby.knock(sign_in(&name)).1], [News::Refused(RequestError::NameIsCode)]);
    }
    assert_eq!(
        lobby.host(HostRequest::Rename(ann, code.parse().unwrap())),
        Err(RequestError::NameIsCode)
    );
    assert!(lobby.list(&[&code], false).is_err());
}

#[test]
fn shape_alone_draws_only_a_question() {
    let mut lobby = TestLobby::new();
    lobby.class(["Ann"]);
    lobby.let_visitors_in();
    for (name, is_asked_about) in [
        ("7KQ2-M9XD-4TCR", true),
        ("ann 7kq2 m9xd 4tcr.", true),
        ("7KQ2-M9XD-4TC", true),
        ("7KO2-M9XD-4TCR", true),
        ("Matthew Grant", true),
        ("Team-Blue-2024", false),
        ("Margaret Cartwright", false),
    ] {
        let (_, news) =
            lobby.knock(Request::Recognize { tokens: Vec::new(), name: Some(name.into()) });
        assert_heard!([news], [News::Recognized { looks_like_code, .. }] if *looks_like_code == is_asked_about);
        assert_eq!(lobby.sign_in_fully(name).1, name);
    }
}

#[test]
fn a_code_is_read_in_any_case_with_any_separators_and_a_slip_is_named() {
    let mut lobby = TestLobby::new();
    let [ann] = lobby.class(["Ann"]);
    let code = lobby.codes[&ann].reveal().to_owned();
    let wide =
        String::from_iter(code.chars().filter_map(|c| char::from_u32(u32::from(c) + 0xFEE0)));
    let mut answer = |typed: String| match lobby
        .knock(Request::UseCode { code: typed.into(), own_device: false })
        .1
    {
        News::Refused(why) => Some(why),
        _ => None,
    };
    for typed in [
        code.to_lowercase(),
        format!(" {}. ", code.replace('-', "_")),
        code.replace('-', "–"),
        wide,
    ] {
        assert_eq!(answer(typed), None);
    }
    assert_eq!(answer(code[1..].into()), Some(RequestError::CodeLength(11)));
    assert_eq!(answer(format!("o{}", &code[1..])), Some(RequestError::CodeCharacter('O')));
}

#[test]
fn a_listed_pupils_sign_out_ends_that_token_in_any_pause_too() {
    for pause in ["none", "host", "disk"] {
        let mut lobby = TestLobby::new();
        let [id] = lobby.class(["Ann"]);
        let (mut home, mut tablet) = (lobby.use_slip(id), lobby.use_slip(id));
        lobby.host(HostRequest::Pause(pause == "host")).unwrap();
        if pause == "disk" {
            folder::fault::FAIL_AFTER.set(Some(0));
            assert!(lobby.inner.run_host(HostRequest::Pause(false)).is_err());
            lobby.resume(&mut tablet, None);
        }
        assert_heard!(lobby.ask(tablet, Request::SignOut), [News::SignedOut]);
        assert_eq!(lobby.refusal(tablet, resume(tablet.secret)), RequestError::UnknownToken);
        folder::fault::FAIL_AFTER.set(None);
        lobby.wait(2);
        let mut lobby = lobby.restart();
        assert_eq!(lobby.refusal(tablet, resume(tablet.secret)), RequestError::UnknownToken);
        lobby.resume(&mut home, None);
    }
}

#[test]
fn a_player_with_no_code_who_is_signed_out_is_told_to_ask_the_host() {
    let mut lobby = TestLobby::new();
    let ann = lobby.sign_in("Ann");
    lobby.host(HostRequest::SignOut(ann.id)).unwrap();
    assert_heard!(lobby.heard(ann), [News::Refused(why)] if why.to_string().contains("Ask the host"));
}

#[test]
fn a_finished_game_of_practice_is_its_players_alone() {
    let mut lobby = TestLobby::new();
    let ([ann, bo], game) = (["Ann", "Bo"].map(|name| lobby.sign_in(name)), GameId::new(1));
    lobby.ask(ann, Request::PlayComputer(Mark::X, Level::Easy, Rules::CLASSIC));
    lobby.ask(ann, Request::Leave(game));
    let again = Request::TryAgain { game, at: 0, mark: Mark::X, level: Level::Easy };
    for request in [Request::Review(game, None), again.clone()] {
        assert_eq!(lobby.refusal(bo, request.clone()), RequestError::PrivateGame);
        assert_heard!(lobby.ask(ann, request), [News::Review(_) | News::Game(_)]);
    }
    assert_heard!(
        [lobby.knock(reconnect(bo.secret, Some(game))).1],
        [News::SignedIn { game: None, .. }]
    );

    // Nor does a stranger learn whether there is such a game, or a pause.
    lobby.host(HostRequest::Pause(true)).unwrap();
    assert_heard!([lobby.knock(again).1], [News::Refused(RequestError::NotSignedIn)]);
}
