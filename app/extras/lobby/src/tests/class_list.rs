use super::*;

fn code(secret: u8) -> Code {
    Code::from_random([secret; 16])
}

impl TestLobby {
    /// Each name gets the code with its number. Returns each slip's name, and whether it has a code.
    pub(super) fn list(
        &mut self,
        names: &[(&str, u8)],
        adopts: bool,
    ) -> Result<Vec<(String, bool)>, String> {
        let pupil =
            |&(name, secret): &(&str, u8)| Pupil::new(name.parse().unwrap(), code(secret), adopts);
        let request = HostRequest::AddPupils(names.iter().map(pupil).collect());
        self.host(request).map_err(|why| why.to_string())?;
        Ok(self.slips.iter().map(|slip| (slip.name.to_string(), slip.code.is_some())).collect())
    }

    /// What a new connection hears first when it asks this.
    fn knock(&mut self, request: impl FnOnce(Token) -> AccountRequest) -> (Client, News) {
        let connection = self.connect();
        let mut client = Client { connection, id: PlayerId::new(0), secret: connection.0 };
        self.handle([Input::Account(connection, request(token(client.secret)))]);
        let news = self.heard(client).remove(0);
        if let News::SignedIn { player, .. } = &news {
            client.id = player.id;
        }
        (client, news)
    }

    pub(super) fn use_slip(&mut self, secret: u8) -> Client {
        let (client, news) = self.knock(|token| AccountRequest::UseCode(code(secret), token));
        assert!(matches!(news, News::SignedIn { .. }), "{news:?}");
        client
    }

    fn reconnect(&mut self, client: Client) -> News {
        self.knock(|_| AccountRequest::Reconnect(token(client.secret), None)).1
    }
}

#[test]
fn a_list_is_added_whole_or_not_at_all_and_again_adds_only_the_newcomers() {
    let mut lobby = TestLobby::new();
    lobby.sign_in("cy");
    for (names, cause) in [
        ([("Ann", 1), ("ANN", 2)], "ANN is in the list twice"),
        ([("Ann", 1), ("Cy", 2)], "already has the name Cy"),
        ([("Ann", 1), ("Computer", 2)], "Computer is taken"),
    ] {
        assert!(lobby.list(&names, false).unwrap_err().contains(cause), "{cause}");
    }
    assert_eq!(lobby.list(&[("Ann", 1)], false), Ok(vec![("Ann".into(), true)]));
    let mut lobby = lobby.restart();
    let again = lobby.list(&[("Bo", 2), ("ann", 3)], false);
    assert_eq!(again, Ok(vec![("Bo".into(), true), ("Ann".into(), false)]));
    let ann = lobby.use_slip(1);
    lobby.handle([Input::Account(
        ann.connection,
        AccountRequest::NewCode(token(ann.secret), code(9)),
    )]);
    assert_heard!(lobby.heard(ann), [News::Refused(RequestError::CodeIsHosts)]);
}

#[test]
fn an_adopted_player_keeps_their_points_and_loses_their_tokens() {
    let mut lobby = TestLobby::new();
    let ([ann, bo], game) = lobby.pair("ann", "Bo");
    lobby.play([ann, bo], game, &X_WINS);
    lobby.list(&[("Ann", 1)], true).unwrap();
    assert_heard!(lobby.heard(ann), [.., News::Refused(RequestError::SignedOutEverywhere)]);
    let mut lobby = lobby.restart();
    assert_heard!([lobby.reconnect(ann)], [News::Refused(RequestError::UnknownToken)]);
    let pupil = lobby.use_slip(1);
    assert_eq!(lobby.scores(pupil)[0], ("Ann".into(), [1, 0, 0, 0]));
}

#[test]
fn with_listed_only_the_others_are_turned_out_and_their_games_count_for_nobody() {
    let mut lobby = TestLobby::new();
    lobby.list(&[("Ann", 1)], false).unwrap();
    let (ann, farmer) = (lobby.use_slip(1), lobby.sign_in("Ann2"));
    let challenge = lobby.challenge(ann, farmer);
    lobby.ask(farmer, Request::Accept(challenge));
    lobby.host(HostRequest::CloseToUnlisted).unwrap();
    assert!(matches!(lobby.result(ann).1, Some(middleware::Ending::Stopped(_))));
    assert_heard!(lobby.heard(farmer), [.., News::Refused(RequestError::NotListed)]);
    let mut lobby = lobby.restart();
    assert_heard!(
        [lobby.reconnect(farmer), lobby.reconnect(ann)],
        [News::Refused(RequestError::NotListed), News::SignedIn { .. }]
    );
    lobby.host(HostRequest::Close(false)).unwrap();
    assert_heard!([lobby.reconnect(farmer)], [News::SignedIn { .. }]);
}

#[test]
fn a_device_that_comes_back_by_itself_yields_to_one_that_was_signed_in_later() {
    let mut lobby = TestLobby::new();
    lobby.list(&[("Ann", 1)], false).unwrap();
    let mut first = lobby.use_slip(1);
    lobby.handle([Event::Disconnected(first.connection)]);
    let second = lobby.use_slip(1);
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
    lobby.host(HostRequest::NewCode(first.id, code(1))).unwrap();
    lobby.handle([Event::Disconnected(first.connection)]);
    let second = lobby.use_slip(1);
    lobby.host(HostRequest::NewCode(first.id, code(2))).unwrap();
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
        lobby.host(HostRequest::NewCode(library.id, code(1))).unwrap();
        let home = lobby.use_slip(1);
        if by_host {
            lobby.host(HostRequest::SignOut(home.id)).unwrap();
        } else {
            let request = AccountRequest::NewCodeEverywhere(token(home.secret), code(1));
            lobby.handle([Input::Account(home.connection, request)]);
        }
        let mut lobby = lobby.restart();
        assert_heard!([lobby.reconnect(library)], [News::Refused(RequestError::UnknownToken)]);
        assert_eq!(matches!(lobby.reconnect(home), News::SignedIn { .. }), !by_host);
        lobby.use_slip(1);
    }
}

#[test]
fn a_sign_in_that_is_sent_again_within_two_minutes_gives_the_same_player() {
    let mut lobby = TestLobby::new();
    let names = [(0, 7), (119, 7), (0, 8), (1, 7)].map(|(wait, attempt)| {
        lobby.wait(wait);
        let (name, attempt) = ("Uma".parse().unwrap(), token(1000 + attempt));
        let (_, news) = lobby.knock(|token| AccountRequest::SignIn { name, token, attempt });
        let News::SignedIn { player, .. } = news else { panic!("{news:?}") };
        player.name.to_string()
    });
    assert_eq!(names, ["Uma", "Uma", "Uma1", "Uma11"]);
}

#[test]
fn a_sign_in_that_arrives_after_its_second_try_yields_to_that() {
    let mut lobby = TestLobby::new();
    let sign_in = |token| {
        let (name, attempt) = ("Uma".parse().unwrap(), super::token(1000));
        AccountRequest::SignIn { name, token, attempt }
    };
    let given_up = lobby.connect();
    let (uma, _) = lobby.knock(sign_in);
    lobby.handle([Input::Account(given_up, sign_in(token(99)))]);
    assert_heard!(lobby.heard(Client { connection: given_up, ..uma }), [News::Replaced]);
    assert_heard!(lobby.heard(uma), []);
}

#[test]
fn new_slips_in_a_tournament_give_nobody_a_point() {
    for adopts in [false, true] {
        let (mut lobby, clients) = TestLobby::with_tournament(["Ann", "Bo"]);
        if adopts {
            lobby.list(&[("Ann", 1)], true).unwrap();
        } else {
            let codes = vec![(clients[0].id, code(1)), (clients[1].id, code(2))];
            lobby.host(HostRequest::ReplaceCodes(codes)).unwrap();
        }
        lobby.wait(40);
        let tallies = lobby.tournament().standings.into_iter().map(|row| row.player.tally);
        assert_eq!(Vec::from_iter(tallies), [Tally::default(); 2]);
    }
}
