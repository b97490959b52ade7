//! One game stays one game, wherever its files are copied.

use middleware::Command;

use crate::{Folder, cells, play};

#[test]
fn a_game_taken_home_and_merged_back_goes_on_from_its_latest_move() {
    let (school, home) = (Folder::new(), Folder::new());
    play(&mut school.controller(), "00 11");
    school.copy_to(&home);
    play(&mut home.resume(), "22 01");
    home.merge_into(&school);

    let mut controller = school.resume();
    assert!(controller.take_notices()[0].contains("game.xml is behind game.txt"));
    play(&mut controller, "21");
    assert_eq!(school.logged(), [cells("00 11 22 01 21")]);
}

#[test]
fn a_later_copy_adds_its_moves_to_the_stored_game() {
    let (school, home) = (Folder::new(), Folder::new());
    play(&mut school.controller(), "00");
    school.copy_to(&home);
    let mut at_home = home.resume();
    play(&mut at_home, "11 22");
    school.try_resume(Some(home.path("game.xml"))).unwrap();
    assert_eq!(school.logged(), [cells("00 11 22")]);

    play(&mut at_home, "01 21");
    school.write("game.xml", home.read("game.xml"));
    assert!(school.resume().take_notices()[0].contains("further on"));
    assert_eq!(school.logged(), [cells("00 11 22 01 21")]);
}

#[test]
fn an_earlier_game_xml_of_a_game_that_is_over_opens_as_a_new_game() {
    let folder = Folder::new();
    let mut controller = folder.controller();
    play(&mut controller, "00 10");
    let earlier = folder.read("game.xml");
    play(&mut controller, "01 11 02");
    folder.write("game.xml", earlier);
    folder.resume();
    assert_eq!(folder.logged(), [cells("00 10 01 11 02"), cells("00 10")]);
}

#[test]
fn a_crash_in_an_undo_forks_nothing() {
    let folder = Folder::new();
    let mut controller = folder.controller();
    play(&mut controller, "00 11");
    let before = folder.read("game.xml");
    controller.run(Command::Undo).unwrap();
    folder.write("game.xml", before);
    play(&mut folder.resume(), "22");
    assert_eq!(folder.logged(), [cells("00 11 22")]);
}

#[test]
fn a_renumbered_game_is_known_in_every_later_merge() {
    let (pupil, class, school) = (Folder::new(), Folder::new(), Folder::new());
    play(&mut class.controller(), "22");
    play(&mut school.later_controller(1), "21");
    let mut controller = pupil.later_controller(2);
    for moves in ["00", "11", "01 02"] {
        play(&mut controller, moves);
        assert_eq!([pupil.merge_into(&class), pupil.merge_into(&class)], [1, 0]);
        class.merge_into(&school);
    }
    assert_eq!(class.logged(), [cells("22"), cells("00 11 01 02")]);
    assert_eq!((pupil.merge_into(&school), school.logged().len()), (0, 3));
    assert_eq!((school.merge_into(&pupil), pupil.logged().len()), (2, 3));
}

#[test]
fn copies_that_disagree_on_a_move_are_both_kept_once() {
    let (pupil, class) = (Folder::new(), Folder::new());
    let mut controller = pupil.controller();
    play(&mut controller, "00 11");
    pupil.merge_into(&class);
    controller.run(Command::Undo).unwrap();
    assert_eq!(pupil.merge_into(&class), 0);
    for moves in ["22", "01"] {
        play(&mut controller, moves);
        pupil.merge_into(&class);
    }
    assert_eq!(class.logged(), [cells("00 11"), cells("00 22 01")]);
}

#[test]
fn a_typed_game_gains_its_further_moves_too() {
    let (pupil, class) = (Folder::new(), Folder::new());
    class.write("game.txt", "Game1, 1, 9, 1, X, [0, 0]\n");
    pupil.write("game.txt", "Game1, 1, 5, 1, X, [0, 0]\n");
    pupil.merge_into(&class);
    pupil.write("game.txt", pupil.read("game.txt") + "Game1, 2, 6, 2, O, [1, 1]\n");
    assert_eq!([pupil.merge_into(&class), pupil.merge_into(&class)], [1, 0]);
    assert_eq!(class.logged(), [cells("00"), cells("00 11")]);
}
