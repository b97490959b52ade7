use logic::Mark;

use super::*;
use middleware::{Ending, Status};

#[test]
fn a_new_name_is_on_every_screen_and_the_old_one_is_free() {
    let mut lobby = TestLobby::new();
    let ([mut rude, bo], _) = lobby.pair("Rude", "Bo");
    let rename = |name: &str| HostRequest::Rename(rude.id, name.parse().unwrap());
    assert!(matches!(lobby.host(rename("BO")), Err(RequestError::NameTaken(_))));
    lobby.host(rename("Zed")).unwrap();
    assert_heard!(lobby.heard(rude), [News::Renamed(_), News::Game(_), News::PlayerChanged { .. }]);
    assert_heard!(lobby.heard(bo), [News::Game(view), News::PlayerChanged { name, removed: false, .. }] if view.names[0] == *name && name.as_str() == "Zed");
    assert_eq!(lobby.sign_in_fully("Rude").1, "Rude");
    let (player, game) = lobby.restart().resume(&mut rude, None);
    assert_eq!([player.name.as_str(), game.unwrap().names[0].as_str()], ["Zed"; 2]);
}

#[test]
fn a_removed_player_is_off_every_list_until_restored_and_opponents_keep_their_points() {
    let mut lobby = TestLobby::new();
    let ([mut ann, mut bo], game) = lobby.pair("Ann", "Bo");
    lobby.play([ann, bo], game, &X_WINS);
    let challenge = lobby.challenge(ann, bo);
    lobby.ask(bo, Request::Accept(challenge));
    lobby.host(HostRequest::SetRemoved(bo.id, true)).unwrap();
    assert_heard!(lobby.heard(bo), [News::Refused(RequestError::Removed)]);
    assert_heard!(
        lobby.heard(ann),
        [.., News::GameOver(view), News::PlayerChanged { name, removed: true, .. }]
            if view.session.status() == Status::Stopped && view.removed == [true, false]
                && view.session.record().ending == Some(Ending::Stopped(Mark::X)) && name.as_str() == "(removed)"
    );
    assert_eq!(lobby.refusal(ann, Request::Rematch(GameId::new(2))), RequestError::OpponentRemoved);

    let mut lobby = lobby.restart();
    lobby.resume(&mut ann, None);
    assert_eq!(lobby.scores(ann), [("Ann".into(), [1, 0, 0, 0])]);
    assert_eq!(lobby.refusal(bo, resume(bo.secret)), RequestError::Removed);
    assert!(lobby.state().everyone(query("", 0, 9)).players[1].removed);

    lobby.host(HostRequest::SetRemoved(bo.id, false)).unwrap();
    assert_eq!(lobby.resume(&mut bo, None).0.tally, Tally { lost: 1, ..Tally::default() });
    assert_eq!(
        lobby.host(HostRequest::SetRemoved(PlayerId::new(9), true)),
        Err(RequestError::UnknownPlayer)
    );
}

#[test]
fn a_closed_room_lets_in_only_those_whom_it_knows() {
    let mut lobby = TestLobby::new();
    let mut ann = lobby.sign_in("Ann");
    lobby.host(HostRequest::Close { closed: Some(true), listed_only: Some(false) }).unwrap();
    let mut lobby = lobby.restart();
    let stranger = Client { connection: lobby.connect(), ..ann };
    assert_eq!(lobby.refusal(stranger, sign_in("Bo")), RequestError::Closed);
    lobby.resume(&mut ann, None);
    lobby.host(HostRequest::Close { closed: Some(false), listed_only: Some(false) }).unwrap();
    lobby.sign_in("Bo");
}

#[test]
fn the_host_can_page_through_every_game_in_progress() {
    let mut lobby = TestLobby::new();
    let solo = lobby.sign_in("Solo");
    lobby.ask(solo, Request::PlayComputer(Mark::X, logic::Level::Easy, Rules::CLASSIC));
    for _ in 0..4 {
        lobby.pair("Ann", "Bo");
    }
    let page = |offset| {
        let list = lobby.state().live_games(offset, 2);
        (list.offset, list.games.iter().map(|game| game.id.number()).collect::<Vec<_>>())
    };
    assert_eq!([0, 2, 99].map(page), [(0, vec![2, 3]), (2, vec![4, 5]), (4, vec![1])]);
}
