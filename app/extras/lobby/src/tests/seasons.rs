use logic::Mark;

use super::*;
use crate::folder::fault::FAIL_AFTER;
use middleware::Ending;

#[test]
fn a_new_season_keeps_the_names_and_sets_the_games_aside() {
    let mut lobby = TestLobby::new();
    let (sides, game) = lobby.pair("Ann", "Bo");
    lobby.play(sides, game, &X_WINS);
    let ([mut cy, _], _) = lobby.pair("Cy", "Di");
    lobby.host(HostRequest::NewSeason(b"marks".into())).unwrap();
    assert_eq!(lobby.result(cy).1, Some(Ending::Stopped(Mark::X)));
    let old = middleware::SavedFile::open(
        &lobby.log_path().with_file_name("game.season-1.txt"),
        middleware::Reading::USUAL,
    );
    assert_eq!(
        old.unwrap().games().map(|game| game.status().as_str()).collect::<Vec<_>>(),
        ["x_won", "abandoned"]
    );

    assert!(lobby.log_path().with_file_name("marks.season-1.xlsx").exists());

    let zeros = ["Ann", "Bo", "Cy", "Di"].map(|name| (name.to_owned(), [0; 4]));
    assert_eq!(lobby.scores(cy), zeros);
    let mut lobby = lobby.restart();
    lobby.resume(&mut cy, None);
    assert_eq!(lobby.scores(cy), zeros);
    assert_eq!(lobby.pair("Ed", "Fay").1, GameId::new(3));
}

/// A lobby whose season has one tournament, which Ann has won, and a game in progress.
fn end_of_season() -> TestLobby {
    let (mut lobby, clients) = TestLobby::with_tournament(["Ann", "Bo"]);
    let (sides, game) = lobby.live_game(&clients).unwrap();
    lobby.play(sides, game, &X_WINS);
    lobby.host(HostRequest::EndTournament).unwrap();
    lobby.pair("Cy", "Di");
    lobby
}

#[test]
fn a_new_season_that_fails_at_any_write_leaves_the_old_one_whole_or_the_new_one() {
    for (writes, is_new) in (0..6).map(|writes| (writes, writes == 5)) {
        let mut lobby = end_of_season();
        let log = lobby.log();
        FAIL_AFTER.set(Some(writes));
        assert!(lobby.inner.run_host(HostRequest::NewSeason(b"marks".into())).is_err());
        FAIL_AFTER.set(None);

        let mut lobby = lobby.restart();
        let best = lobby.view().standings(None).unwrap().remove(0).player;
        let found = (lobby.log(), lobby.state().tournaments.ids(), best.tally.won);
        assert_eq!(found, if is_new { (String::new(), vec![], 0) } else { (log, vec![1], 1) });
        assert!(lobby.view().missing().is_empty());
        lobby.start_tournament();
        let mut lobby = lobby.restart();
        assert_eq!((lobby.tournament().id, lobby.tournament().entrants), (2, 0));
        assert_eq!(lobby.pair("Ed", "Fay").1, GameId::new(3));
    }
}

#[test]
fn the_host_is_told_once_that_the_log_is_nearly_full_and_a_new_season_empties_it() {
    let mut lobby = end_of_season();
    let is_full = |lobby: &TestLobby| lobby.inner.folder.is_nearly_full();
    lobby.inner.folder.nearly_full = lobby.log().len() as u64 + 1;
    assert!(!is_full(&lobby) && lobby.inner.take_warnings().is_empty());
    let ([ed, _], _) = lobby.pair("Ed", "Fay");
    assert!(is_full(&lobby) && lobby.inner.take_warnings()[0].ends_with("start a new season"));
    assert!(lobby.inner.take_warnings().is_empty());
    lobby.host(HostRequest::NewSeason(b"marks".into())).unwrap();
    assert_heard!(lobby.heard(ed), [News::GameOver(_), News::NewSeason, News::Tournament(None)]);
    assert!(!is_full(&lobby));
}
