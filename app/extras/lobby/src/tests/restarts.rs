use logic::{Level, Mark};

use super::*;
use middleware::Status;

#[test]
fn a_restart_brings_back_names_seats_and_the_position() {
    let mut lobby = TestLobby::new();
    let ([mut x, mut o], game) = lobby.pair("<b>A&B</b>", "Lee, Jo");
    lobby.wait(7);
    lobby.play([x, o], game, &X_WINS[..3]);
    lobby.wait(1000);
    let mut lobby = lobby.restart();
    let view = lobby.resume(&mut x, None).1.unwrap();
    assert_eq!((view.id, view.session.game().moves().len()), (game, 3));
    assert_eq!(view.away, [None, Some(40)]);
    assert_eq!(view.session.record().player(Mark::O).shown_name(Mark::O), "Lee, Jo");
    lobby.resume(&mut o, None);
    lobby.play([x, o], game, &X_WINS);
    assert!(lobby.log().ends_with("Game1, MoveID5, 7, 1, X, [0, 2]\n"), "{}", lobby.log());

    let mut lobby = lobby.restart();
    assert_eq!(lobby.resume(&mut o, Some(game)).1.unwrap().session.status(), Status::Won(Mark::X));
    let expected = [("<b>A&B</b>".into(), [1, 0, 0, 0]), ("Lee, Jo".into(), [0, 0, 1, 0])];
    assert_eq!(lobby.scores(o), expected);
    assert_eq!(lobby.sign_in_fully("lee, jo").1, "lee, jo1");
}

#[test]
fn if_nobody_returns_the_game_is_stopped() {
    let mut lobby = TestLobby::new();
    let (sides, game) = lobby.pair("Ann", "Bo");
    lobby.play(sides, game, &X_WINS[..1]);
    let mut lobby = lobby.restart();
    lobby.wait(40);
    assert!(lobby.log().ends_with("# Game1, ended=stopped, by=O, format=2\n"));
}

#[test]
fn the_computer_takes_up_its_turn_after_a_restart() {
    let mut lobby = TestLobby::new();
    let ann = lobby.sign_in("Ann");
    lobby.ask(ann, Request::PlayComputer(Mark::O, Level::Easy, Rules::CLASSIC));
    let mut lobby = lobby.restart();
    lobby.wait(0);
    assert_eq!(lobby.searches.len(), 1);
}

#[test]
fn the_computer_moves_after_a_failed_save_whenever_its_old_search_answers() {
    let mut lobby = TestLobby::new();
    let mut ann = lobby.sign_in("Ann");
    lobby.ask(ann, Request::PlayComputer(Mark::X, Level::Easy, Rules::CLASSIC));
    lobby.play([ann, ann], GameId::new(1), &X_WINS[..1]);
    folder::fault::FAIL_AFTER.set(Some(0));
    assert!(
        lobby
            .inner
            .run_host(HostRequest::Close { closed: Some(true), listed_only: Some(false) })
            .is_err()
    );
    folder::fault::FAIL_AFTER.set(None);

    lobby.resume(&mut ann, None);
    let [old, new] = [(); 2].map(|()| lobby.searches.remove(0).run());
    lobby.handle([Input::Searched(old)]);
    assert_heard!(lobby.heard(ann), []);
    lobby.handle([Input::Searched(new)]);
    assert_heard!(lobby.heard(ann), [News::Moved(_, 1, _)]);
}

#[test]
fn a_move_that_cannot_be_saved_is_never_confirmed() {
    let mut lobby = TestLobby::new();
    let ([mut ann, bo], game) = lobby.pair("Ann", "Bo");
    lobby.play([ann, bo], game, &X_WINS[..2]);
    // The log cannot be locked while a folder stands in the place of its lock file.
    let lock = lobby.folder.path().join("lobby/.game.txt.lock");
    backend::set_aside(&lock).unwrap();
    let obstacle = tempfile::Builder::new()
        .prefix(".game.txt.lock")
        .rand_bytes(0)
        .tempdir_in(lock.parent().unwrap());
    let request = Request::Move(game, 2, Cell::new(2, 2));
    assert!(lobby.inner.run([Input::Request(ann.connection, request.clone())]).is_err());
    drop(obstacle);

    assert_eq!(lobby.refusal(ann, request.clone()), RequestError::NotSignedIn);
    assert_eq!(lobby.resume(&mut ann, None).1.unwrap().session.game().moves().len(), 2);
    assert_heard!(lobby.ask(ann, request), [News::Moved(_, 2, _)]);
}

#[test]
fn a_move_is_not_added_to_a_game_that_someone_has_edited() {
    let mut lobby = TestLobby::new();
    let ([mut ann, bo], game) = lobby.pair("Ann", "Bo");
    let before_the_moves = lobby.log();
    lobby.play([ann, bo], game, &X_WINS[..2]);
    backend::replace_file(&lobby.log_path(), before_the_moves.as_bytes()).unwrap();
    let request = Request::Move(game, 2, Cell::new(2, 2));
    assert!(lobby.inner.run([Input::Request(ann.connection, request)]).is_err());
    assert_eq!(lobby.log(), before_the_moves);
    assert_eq!(lobby.resume(&mut ann, None).1.unwrap().session.game().moves(), []);
}

#[test]
fn a_line_torn_by_a_crash_costs_only_its_own_move() {
    let mut lobby = TestLobby::new();
    let ([mut ann, mut bo], game) = lobby.pair("Ann", "Bo");
    lobby.play([ann, bo], game, &X_WINS);
    let log = lobby.log();
    backend::replace_file(&lobby.log_path(), &log.as_bytes()[..log.len() - 6]).unwrap();
    let mut lobby = lobby.restart();
    assert_eq!(lobby.resume(&mut ann, None).1.unwrap().session.game().moves().len(), 4);
    lobby.resume(&mut bo, None);
    lobby.play([ann, bo], game, &X_WINS);
    assert_eq!(lobby.restart().resume(&mut ann, None).0.tally.points(), 1);
}

#[test]
fn a_newcomer_inherits_nothing_when_the_database_is_lost() {
    let mut lobby = TestLobby::new();
    let (sides, game) = lobby.pair("Ann", "Bo");
    lobby.play(sides, game, &X_WINS);
    lobby.pair("Cy", "Dee");
    let TestLobby { inner: lobby, folder, clock, .. } = lobby;
    drop(lobby);
    backend::set_aside(&folder.path().join("lobby/players.sqlite")).unwrap();
    let mut lobby = TestLobby::open(folder, clock, 0);
    let mut eve = lobby.sign_in("Eve");
    let (player, game) = lobby.restart().resume(&mut eve, None);
    assert_eq!((player.tally, game.is_none()), (Tally::default(), true));
}

#[test]
fn huge_ids_in_a_typed_log_stop_no_newcomer_and_missing_players_are_told() {
    let (folder, nines) = (tempfile::tempdir().unwrap(), "9".repeat(18));
    let log = format!(
        "Game{nines}, 1, 1, {nines}, X, [0, 0]\n# Game{nines}, ended=abandoned, by=X, format=1\n"
    );
    drop(Lobby::open(folder.path(), TestClock::default(), 1, 1));
    backend::replace_file(&folder.path().join("lobby/game.txt"), log.as_bytes()).unwrap();
    let mut lobby = TestLobby::open(folder, TestClock::default(), 0);
    assert!(lobby.view().missing()[0].contains("players.sqlite"));
    let (sides, game) = lobby.pair("Ann", "Bo");
    lobby.play(sides, game, &X_WINS);
    assert!(lobby.log().ends_with("Game1, MoveID5, 0, 1, X, [0, 2]\n"), "{}", lobby.log());
}
