use super::*;
use crate::class_list::NameCheck;

impl TestLobby {
    pub(super) fn list(&mut self, names: &[&str], adopts: bool) -> Result<Vec<CodeSlip>, String> {
        let pupil = |name: &&str| Pupil { name: name.parse().unwrap(), adopts };
        match self.ask_as_host(HostRequest::AddPupils(names.iter().map(pupil).collect())) {
            Ok(HostAnswer::Slips(slips)) => Ok(slips),
            Ok(other) => panic!("{other:?}"),
            Err(why) => Err(why.to_string()),
        }
    }

    /// Lists these pupils, and returns their ids.
    pub(super) fn class<const N: usize>(&mut self, names: [&str; N]) -> [PlayerId; N] {
        let slips = self.list(&names, true).unwrap();
        std::array::from_fn(|at| slips[at].id)
    }

    pub(super) fn let_visitors_in(&mut self) {
        self.host(HostRequest::Close { closed: None, listed_only: Some(false) }).unwrap();
    }

    pub(super) fn reconnect(&mut self, client: Client) -> News {
        self.knock(reconnect(client.secret, None)).1
    }
}

#[test]
fn a_list_is_added_whole_or_not_at_all_and_again_adds_only_the_newcomers() {
    let mut lobby = TestLobby::new();
    lobby.sign_in("cy");
    for (names, cause) in [
        (["Ann", "ANN"], "ANN is in the list twice"),
        (["Ann", "Cy"], "already has the name Cy"),
        (["Ann", "Computer"], "Computer is taken"),
    ] {
        assert!(lobby.list(&names, false).unwrap_err().contains(cause), "{cause}");
    }
    let [ann] = lobby.class(["Ann"]);
    let mut lobby = lobby.restart();
    let again = lobby.list(&["Bo", "ann"], false).unwrap();
    let slips = again.iter().map(|slip| (slip.name.as_str(), slip.code.is_some()));
    assert_eq!(Vec::from_iter(slips), [("Bo", true), ("Ann", false)]);
    let ann = lobby.use_slip(ann);
    let new_code = Request::NewCode { token: token(ann.secret), everywhere: false };
    assert_eq!(lobby.refusal(ann, new_code), RequestError::CodeIsHosts);
}

#[test]
fn a_name_in_another_order_may_mean_a_pupil_even_a_removed_one_but_no_visitor() {
    let mut lobby = TestLobby::new();
    let visitor = lobby.sign_in("Cy Wu").id;
    let [ann, bo] = lobby.class(["Ann Lee", "Bo Khan"]);
    for id in [bo, visitor] {
        lobby.host(HostRequest::SetRemoved(id, true)).unwrap();
    }
    let names = ["Lee Ann", "Khan Bo", "Wu Cy"].map(|name| name.parse().unwrap());
    let meant = lobby.state().check_names(&names).into_iter().map(|check| match check {
        NameCheck::Free(pupil) => pupil.map(|pupil| pupil.id),
        other => panic!("{other:?}"),
    });
    assert_eq!(Vec::from_iter(meant), [Some(ann), Some(bo), None]);
}

#[test]
fn visitors_are_named_in_the_order_of_the_alphabet() {
    let mut lobby = TestLobby::new();
    let mut ids = ["Fay", "Ed", "di", "Cy", "Bo", "ann"].map(|name| lobby.sign_in(name).id);
    ids.reverse();
    assert_eq!(lobby.state().visitors(), ids);
}

#[test]
fn an_adopted_player_keeps_their_points_and_loses_their_tokens() {
    let mut lobby = TestLobby::new();
    let ([ann, bo], game) = lobby.pair("ann", "Bo");
    lobby.play([ann, bo], game, &X_WINS);
    lobby.list(&["Ann"], true).unwrap();
    assert_heard!(lobby.heard(ann), [.., News::Refused(RequestError::SignedOutEverywhere)]);
    let mut lobby = lobby.restart();
    assert_heard!([lobby.reconnect(ann)], [News::Refused(RequestError::UnknownToken)]);
    let pupil = lobby.use_slip(ann.id);
    assert_eq!(lobby.scores(pupil)[0], ("Ann".into(), [1, 0, 0, 0]));
}

#[test]
fn with_listed_only_the_others_are_turned_out_and_their_games_count_for_nobody() {
    let mut lobby = TestLobby::new();
    let [id] = lobby.class(["Ann"]);
    lobby.let_visitors_in();
    let (ann, farmer) = (lobby.use_slip(id), lobby.sign_in("Ann2"));
    let challenge = lobby.challenge(ann, farmer);
    lobby.ask(farmer, Request::Accept(challenge));
    lobby.host(HostRequest::Close { closed: Some(true), listed_only: Some(true) }).unwrap();
    assert!(matches!(lobby.result(ann).1, Some(middleware::Ending::Stopped(_))));
    assert_heard!(lobby.heard(farmer), [.., News::Refused(RequestError::NotListed)]);
    let mut lobby = lobby.restart();
    assert_heard!(
        [lobby.reconnect(farmer), lobby.reconnect(ann)],
        [News::Refused(RequestError::NotListed), News::SignedIn { .. }]
    );
    lobby.host(HostRequest::Close { closed: Some(false), listed_only: Some(false) }).unwrap();
    assert_heard!([lobby.reconnect(farmer)], [News::SignedIn { .. }]);
}

#[test]
fn a_device_that_comes_back_by_itself_yields_to_one_that_was_signed_in_later() {
    let mut lobby = TestLobby::new();
    let [id] = lobby.class(["Ann"]);
    let mut first = lobby.use_slip(id);
    lobby.handle([Input::Disconnected(first.connection)]);
    let second = lobby.use_slip(first.id);
    assert_heard!([lobby.reconnect(first)], [News::Replaced]);
    assert_heard!(lobby.heard(second), []);
    let mut lobby = lobby.restart();
    assert_heard!(
        [lobby.reconnect(first), lobby.reconnect(second)],
        [News::Replaced, News::SignedIn { .. }]
    );
    // She chooses the first device again.
    lobby.resume(&mut first, None);
    assert_heard!([lobby.reconnect(second)], [News::Replaced]);
}

#[test]
fn a_new_code_does_not_let_an_earlier_device_take_the_player_back() {
    let mut lobby = TestLobby::new();
    let mut first = lobby.sign_in("Ann");
    lobby.host(HostRequest::NewCode { player: first.id, everywhere: false }).unwrap();
    lobby.handle([Input::Disconnected(first.connection)]);
    let second = lobby.use_slip(first.id);
    lobby.host(HostRequest::NewCode { player: first.id, everywhere: false }).unwrap();
    assert_heard!([lobby.reconnect(first)], [News::Replaced]);
    assert_heard!(lobby.heard(second), []);
    lobby.resume(&mut first, None);
    assert_heard!([lobby.reconnect(first)], [News::SignedIn { .. }]);
}

#[test]
fn the_host_or_the_player_can_sign_out_the_browser_where_the_name_was_picked() {
    for by_host in [true, false] {
        let mut lobby = TestLobby::new();
        let library = lobby.sign_in("Ann");
        lobby.host(HostRequest::NewCode { player: library.id, everywhere: false }).unwrap();
        let home = lobby.use_slip(library.id);
        if by_host {
            lobby.host(HostRequest::SignOut(home.id)).unwrap();
        } else {
            let heard =
                lobby.ask(home, Request::NewCode { token: token(home.secret), everywhere: true });
            let [News::Code(code)] = &heard[..] else { panic!("{heard:?}") };
            lobby.codes.insert(home.id, code.clone());
        }
        let mut lobby = lobby.restart();
        assert_heard!([lobby.reconnect(library)], [News::Refused(RequestError::UnknownToken)]);
        assert_eq!(matches!(lobby.reconnect(home), News::SignedIn { .. }), !by_host);
        lobby.use_slip(home.id);
    }
}

#[test]
fn a_sign_in_that_is_sent_again_within_two_minutes_gives_the_same_player() {
    let mut lobby = TestLobby::new();
    let names = [(0, 7), (119, 7), (0, 8), (1, 7)].map(|(wait, attempt)| {
        lobby.wait(wait);
        let (name, attempt) = ("Uma".parse().unwrap(), Some(token(attempt)));
        let (_, news) = lobby.knock(Request::SignIn { name, attempt });
        let News::SignedIn { player, .. } = news else { panic!("{news:?}") };
        player.name.to_string()
    });
    assert_eq!(names, ["Uma", "Uma", "Uma1", "Uma11"]);
}

#[test]
fn a_sign_in_that_arrives_after_its_second_try_yields_to_that() {
    let mut lobby = TestLobby::new();
    let sign_in = Request::SignIn { name: "Uma".parse().unwrap(), attempt: Some(token(1)) };
    let given_up = lobby.connect();
    let (uma, _) = lobby.knock(sign_in.clone());
    lobby.handle([Input::Request(given_up, sign_in)]);
    assert_heard!(lobby.heard(Client { connection: given_up, ..uma }), [News::Replaced]);
    assert_heard!(lobby.heard(uma), []);
}

#[test]
fn new_slips_in_a_tournament_give_nobody_a_point() {
    for adopts in [false, true] {
        let (mut lobby, clients) = TestLobby::with_tournament(["Ann", "Bo"]);
        if adopts {
            lobby.list(&["Ann"], true).unwrap();
        } else {
            lobby.host(HostRequest::NewCode { player: clients[0].id, everywhere: true }).unwrap();
        }
        lobby.wait(40);
        let tallies = lobby.tournament().standings.into_iter().map(|row| row.player.tally);
        assert_eq!(Vec::from_iter(tallies), [Tally::default(); 2]);
    }
}
