use logic::Mark;

use super::*;
use crate::{Ending, Status};

#[test]
fn a_new_name_is_on_every_screen_and_the_old_one_is_free() {
    let mut lobby = TestLobby::new();
    let ([mut rude, bo], _) = lobby.pair("Rude", "Bo");
    let rename = |name: &str| HostRequest::Rename(rude.id, name.parse().unwrap());
    assert!(matches!(lobby.host(rename("BO")), Err(RequestError::NameTaken(_))));
    lobby.host(rename("Zed")).unwrap();
    assert_heard!(lobby.news(rude), [News::Renamed(_)]);
    assert_heard!(lobby.heard(bo), [Notice::Game(view)] if view.names[0].as_str() == "Zed");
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
    lobby.host(HostRequest::Remove(bo.id)).unwrap();
    assert_heard!(lobby.news(bo), [News::Refused(RequestError::Removed)]);
    assert_eq!(lobby.result(ann), (Status::Abandoned(Mark::X), Some(Ending::Stopped(Mark::X))));

    let mut lobby = lobby.restart();
    lobby.resume(&mut ann, None);
    assert_eq!(lobby.scores(ann), [("Ann".into(), [1, 0, 0, 0])]);
    lobby.ask(bo, Request::Resume(token(bo.secret), None));
    assert_heard!(lobby.news(bo), [News::Refused(RequestError::Removed)]);
    assert!(lobby.inner.everyone(query("", 0, 9)).unwrap().players[1].removed);

    lobby.host(HostRequest::Restore(bo.id)).unwrap();
    assert_eq!(lobby.resume(&mut bo, None).0.tally, Tally { lost: 1, ..Tally::default() });
    assert_eq!(lobby.host(HostRequest::Remove(PlayerId::new(9))), Err(RequestError::UnknownPlayer));
}

#[test]
fn a_closed_room_lets_in_only_those_whom_it_knows() {
    let mut lobby = TestLobby::new();
    let mut ann = lobby.sign_in("Ann");
    lobby.host(HostRequest::Close(true)).unwrap();
    let mut lobby = lobby.restart();
    let stranger = Client { connection: lobby.connect(), ..ann };
    let sign_in = Request::SignIn("Bo".parse().unwrap(), token(9));
    lobby.ask(stranger, sign_in.clone());
    assert_heard!(lobby.news(stranger), [News::Refused(RequestError::Closed)]);
    let effects = lobby.inner.handle([Event::Request(stranger.connection, sign_in)]).unwrap();
    assert_heard!(effects, [Effect::Tell(_, Notice::Denied(Refusal::Full))]);
    lobby.resume(&mut ann, None);
    lobby.host(HostRequest::Close(false)).unwrap();
    lobby.sign_in("Bo");
}

#[test]
fn a_new_season_keeps_the_names_and_sets_the_games_aside() {
    let mut lobby = TestLobby::new();
    let (sides, game) = lobby.pair("Ann", "Bo");
    lobby.play(sides, game, &X_WINS);
    let ([mut cy, _], _) = lobby.pair("Cy", "Di");
    lobby.host(HostRequest::NewSeason).unwrap();
    assert_eq!(lobby.result(cy).1, Some(Ending::Stopped(Mark::X)));
    let old = crate::SavedFile::open(
        &lobby.log_path().with_file_name("game.season-1.txt"),
        crate::Reading::USUAL,
    );
    assert_eq!(
        old.unwrap().games().map(|game| game.status().as_str()).collect::<Vec<_>>(),
        ["x_won", "abandoned"]
    );

    let zeros = ["Ann", "Bo", "Cy", "Di"].map(|name| (name.to_owned(), [0; 4]));
    assert_eq!(lobby.scores(cy), zeros);
    let mut lobby = lobby.restart();
    lobby.resume(&mut cy, None);
    assert_eq!(lobby.scores(cy), zeros);
    assert_eq!(lobby.pair("Ed", "Fay").1, GameId::new(3));
}
