//! The marks, and what is said when the two files disagree.

use std::path::Path;

use super::absence::tournament_game;
use super::*;

impl TestLobby {
    /// Each row as `name: points`, with `-` for a blank.
    pub(super) fn marks(&self) -> Vec<String> {
        let cell =
            |points: &Option<u32>| points.map_or("-".to_owned(), |points| points.to_string());
        let row = |row: MarksRow| {
            format!("{}:{}", row.player.name, String::from_iter(row.points.iter().map(cell)))
        };
        self.view().marks().rows.into_iter().map(row).collect()
    }

    /// A whole tournament, of one game that the first of these wins.
    fn tournament_won_by(&mut self, two: [Client; 2]) {
        let (_, game) = self.first_round(true, two);
        self.host(HostRequest::EndTournament).unwrap();
        self.ask(two[1], Request::Leave(game));
    }
}

fn read(file: &Path) -> Vec<u8> {
    backend::read_file(file, 1 << 24).unwrap().unwrap()
}

/// Zoë wins two tournaments. Also returns the file as it was between them.
fn two_lessons(file: &str) -> (TestLobby, Vec<u8>) {
    let mut lobby = TestLobby::new();
    let [zoe, bo] = lobby.class(["Zoë", "Bo"]).map(|id| lobby.use_slip(id));
    lobby.tournament_won_by([zoe, bo]);
    let older = read(&lobby.log_path().with_file_name(file));
    let [al] = lobby.class(["Al"]).map(|id| lobby.use_slip(id));
    lobby.tournament_won_by([zoe, al]);
    assert_eq!(lobby.marks(), ["Zoë:11", "Bo:0-", "Al:-0"]);
    (lobby, older)
}

#[test]
fn rows_are_in_the_lists_order_and_only_tournaments_count() {
    let mut lobby = TestLobby::new();
    let (friends, friendly) = lobby.pair("Abe", "Al");
    lobby.play(friends, friendly, &X_WINS);
    let [zoe, bo, ..] = lobby.class(["Zoë", "Bo", "Cy", "Al"]);
    let two = [zoe, bo].map(|id| lobby.use_slip(id));
    lobby.tournament_won_by(two);
    assert_eq!(lobby.restart().marks(), ["Zoë:1", "Bo:0", "Cy:-", "Al:-", "Abe:-"]);
}

#[test]
fn a_stopped_game_leaves_a_blank_and_a_false_start_no_column() {
    let (mut lobby, _, game) = tournament_game();
    lobby.host(HostRequest::StopGame(game)).unwrap();
    assert_eq!(lobby.marks(), ["Ann:-", "Bo:-"]);
    lobby.host(HostRequest::EndTournament).unwrap();
    assert_eq!(lobby.marks(), ["Ann:", "Bo:"]);
}

#[test]
fn a_log_that_is_older_or_gone_is_said_to_lack_games_until_it_is_put_back() {
    for is_gone in [false, true] {
        let (lobby, older) = two_lessons("game.txt");
        let (path, whole) = (lobby.log_path(), read(&lobby.log_path()));
        let mut lobby = lobby.restart_after(|_| match is_gone {
            true => backend::disk::remove(&path).unwrap(),
            false => backend::replace_file(&path, &older).unwrap(),
        });
        lobby.wait(60);
        let lobby = lobby.restart();
        let marks = lobby.view().marks();
        assert_eq!(lobby.marks()[0], if is_gone { "Zoë:--" } else { "Zoë:1-" });
        assert_eq!([marks.columns[0].is_whole, marks.columns[1].is_whole], [!is_gone, false]);
        assert_heard!(marks.missing, [lack] if lack.contains("1 game of tournament #2") && lack.contains("#1") == is_gone);

        let lobby = lobby.restart_after(|_| backend::replace_file(&path, &whole).unwrap());
        assert_eq!((lobby.marks()[0].as_str(), lobby.view().missing().len()), ("Zoë:11", 0));
    }
}

#[test]
fn a_log_that_is_replaced_while_the_server_runs_is_noticed_at_once() {
    let (mut lobby, older) = two_lessons("game.txt");
    backend::replace_file(&lobby.log_path(), &older).unwrap();
    assert!(lobby.inner.run([Input::Tick]).is_err());
    lobby.wait(0);
    assert_eq!((lobby.marks()[0].as_str(), lobby.view().missing().len()), ("Zoë:1-", 1));
}

#[test]
fn a_database_that_is_older_loses_no_mark_and_its_lost_pupils_can_be_listed_again() {
    let (lobby, older) = two_lessons("players.sqlite");
    let mut lobby = lobby.restart_after(|folder| {
        backend::replace_file(&folder.join("players.sqlite"), &older).unwrap()
    });
    lobby.wait(0);
    let mut lobby = lobby.restart();
    assert_eq!(lobby.marks(), ["Zoë:11", "Bo:0-", "Al:-0"]);
    assert_heard!(lobby.view().missing(), [tournament, player] if tournament.contains("tournament #2") && player.contains("1 player"));
    lobby.class(["Al"]);
    assert_eq!(lobby.restart().view().missing().len(), 1);
}

#[test]
fn with_no_database_the_marks_are_counted_and_no_stranger_reads_the_names() {
    let (lobby, _) = two_lessons("game.txt");
    let mut lobby = lobby
        .restart_after(|folder| backend::disk::remove(&folder.join("players.sqlite")).unwrap());
    assert_eq!(lobby.marks(), ["Al:-0", "Bo:0-", "Zoë:11"]);
    let stranger = lobby.sign_in("Eve");
    assert_eq!(lobby.scores(stranger), [("Eve".into(), [0; 4])]);
}
