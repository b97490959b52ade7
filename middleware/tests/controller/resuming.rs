//! Which game is resumed, and that no load or crash loses one.

use logic::{Level, Mark, Rules};
use middleware::{Command, Error, Reading, Seat, Settings, Source, Status};

use crate::{Folder, cells, play, sample, try_play};

const FOREIGN: &str = r#"<game><step id="1" row="2" column="2"/></game>"#;

#[test]
fn board_names_seats_levels_and_turn_come_back() {
    let (folder, mut settings) = (Folder::new(), Settings::default());
    (settings.board, settings.win, settings.level) =
        ("4x6".parse().ok(), Some(3), Some(Level::Easy));
    settings.sides[0].name = "Lee, Jo; \"<b>A&B</b>\" =1+1%2C".parse().ok();
    settings.sides[1].seat = Some(Seat::Computer);
    let mut controller = folder.controller();
    controller.start(&settings).unwrap();
    play(&mut controller, "35");
    assert_eq!(controller.session().record().players, settings.players());

    assert_eq!(folder.resume().session().record(), controller.session().record());
    std::fs::remove_file(folder.path("game.xml")).unwrap();
    assert_eq!(folder.resume().session().record(), controller.session().record());
    assert_eq!(folder.logged().len(), 1);
}

#[test]
fn when_game_xml_is_finished_the_latest_unfinished_game_is_next() {
    let folder = Folder::new();
    assert!(matches!(folder.try_resume(None), Err(Error::NothingToResume(_))));
    for moves in ["22", "11", "00 10 01 11 02"] {
        play(&mut folder.controller(), moves);
    }
    assert_eq!(folder.resume().session().game().moves(), cells("11"));
    let mut finished = folder.try_resume(Some(folder.path("game.xml"))).unwrap();
    assert_eq!(finished.session().status(), Status::Won(Mark::X));
    assert!(finished.run(Command::Undo).is_err());
}

#[test]
fn a_crash_between_the_two_files_loses_nothing() {
    let folder = Folder::new();
    let mut controller = folder.controller();
    play(&mut controller, "00");
    let behind = folder.read("game.xml");
    play(&mut controller, "11");
    folder.write("game.xml", behind);
    play(&mut folder.resume(), "22");
    assert_eq!(folder.logged(), [cells("00 11 22")]);
}

#[test]
fn an_earlier_or_edited_copy_becomes_a_new_game_once() {
    let folder = Folder::new();
    let mut controller = folder.controller();
    play(&mut controller, "00");
    let earlier = folder.write("earlier.xml", folder.read("game.xml"));
    play(&mut controller, "11");
    let edited =
        folder.write("edited.xml", folder.read("game.xml").replace(r#"row="1""#, r#"row="2""#));
    for copy in [&earlier, &edited, &earlier, &edited] {
        folder.try_resume(Some(copy.clone())).unwrap();
    }
    assert_eq!(folder.logged(), [cells("00 11"), cells("00"), cells("00 21")]);
}

#[test]
fn the_specifications_first_game_goes_on_in_place() {
    let folder = Folder::new();
    let original = std::fs::read_to_string(sample("specification-sample.txt")).unwrap();
    folder.write("game.txt", &original);
    play(&mut folder.resume(), "11");
    play(&mut folder.resume(), "22");
    assert_eq!(
        folder.read("game.txt"),
        original + "Game1, MoveID2, 20, 2, O, [1, 1]\nGame1, MoveID3, 20, 10, X, [2, 2]\n"
    );
}

#[test]
fn a_typed_game_resumed_under_flags_needs_them_no_more() {
    let four = Rules::new("4".parse().unwrap(), None).unwrap();
    for (reading, expected) in
        [(Reading::new(four, false), "33 00"), (Reading::new(Rules::CLASSIC, true), "22 00")]
    {
        let (folder, mut source) = (Folder::new(), Source::default());
        folder.write("game.txt", "Game1, MoveID1, 1, 1, X, [3, 3]\n");
        source.reading = reading;
        let mut controller = folder.controller();
        controller.resume(&source).unwrap();
        play(&mut controller, "00");
        assert_eq!(folder.logged().last(), Some(&cells(expected)));
        assert_eq!(folder.resume().session().record(), controller.session().record());
    }
}

#[test]
fn a_game_xml_that_the_user_put_here_is_made_safe_before_it_is_overwritten() {
    let folder = Folder::new();
    let mut controller = folder.controller();
    folder.write("game.xml", FOREIGN);
    play(&mut controller, "00");
    folder.write("game.xml", "<game><step");
    play(&mut controller, "11");

    assert_eq!(folder.logged(), [cells("22"), cells("00 11")]);
    assert_eq!(folder.read("game.unreadable-1.xml"), "<game><step");
    let notices = controller.take_notices();
    assert!(
        notices[0].contains("as Game1") && notices[1].contains("game.unreadable-1.xml"),
        "{notices:?}"
    );
}

#[test]
fn if_only_game_xml_fails_the_move_stands_with_a_warning() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("game.xml")).unwrap();
    let mut controller = folder.controller();
    play(&mut controller, "00");
    assert_eq!(folder.logged(), [cells("00")]);
    assert!(controller.take_notices()[0].contains("not in game.xml"));
}

#[test]
fn a_move_that_cannot_be_saved_is_refused_and_the_game_stays_as_it_was() {
    let folder = Folder::new();
    let blocked = folder.write("file", "").join("saves");
    let mut controller = middleware::Controller::new(blocked, crate::noon(), 1);
    let error = try_play(&mut controller, "00").unwrap_err();
    assert!(matches!(error, Error::NotSaved(_)) && error.to_string().contains("--dir"), "{error}");
    assert_eq!(controller.session().game().moves(), []);
}

#[test]
fn of_two_that_resume_one_game_the_slower_is_told_and_catches_up() {
    let folder = Folder::new();
    play(&mut folder.controller(), "00");
    let (mut quick, mut slow) = (folder.resume(), folder.resume());
    play(&mut quick, "11");
    assert!(matches!(try_play(&mut slow, "22"), Err(Error::Changed(_))));
    play(&mut slow, "22");
    assert_eq!(folder.logged(), [cells("00 11 22")]);
}

#[test]
fn a_game_outlives_the_deletion_of_its_log() {
    let folder = Folder::new();
    let mut controller = folder.controller();
    play(&mut controller, "00");
    std::fs::remove_file(folder.path("game.txt")).unwrap();
    play(&mut controller, "11");
    assert_eq!(folder.logged(), [cells("00 11")]);
}

#[test]
fn a_log_that_is_called_game_xml_is_set_aside_whole() {
    let (folder, log) = (Folder::new(), "Game1, 1, 1, 1, X, [0, 0]\nGame2, 1, 1, 1, X, [1, 1]\n");
    folder.write("game.xml", log);
    assert_eq!(folder.resume().session().game().moves(), cells("11"));
    assert_eq!(folder.read("game.unreadable-1.xml"), log);
}

#[test]
fn a_later_game_that_is_damaged_and_a_torn_line_are_both_told() {
    let folder = Folder::new();
    folder.write("game.txt", "Game1, 1, 1, 1, X, [0, 0]\nGame2, 1, 1, 1, X, [1, 1\nGame1, 2");
    let mut controller = folder.resume();
    assert!(controller.take_notices().concat().contains("passed over line 2, Game2"));
    play(&mut controller, "11");
    assert!(controller.take_notices().concat().contains("torn"));
}
