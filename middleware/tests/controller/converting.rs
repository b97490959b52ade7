use middleware::{Conversion, Error, Reading, SavedFile};

use crate::{Folder, cells, play, sample};

fn convert(
    folder: &Folder,
    from: &str,
    to: &str,
    game: &str,
    force: bool,
) -> Result<Conversion, Error> {
    let input = SavedFile::open(&folder.path(from), Reading::USUAL)?;
    middleware::convert(&input, game.parse().ok(), &folder.path(to), force)
}

#[test]
fn a_game_goes_to_xml_and_back_unchanged() {
    let folder = Folder::new();
    play(&mut folder.controller(), "00 11");
    convert(&folder, "game.txt", "one.xml", "", false).unwrap();
    convert(&folder, "one.xml", "back.txt", "", false).unwrap();
    assert_eq!(folder.read("one.xml"), folder.read("game.xml"));
    assert_eq!(folder.read("back.txt"), folder.read("game.txt"));
}

#[test]
fn a_log_gains_the_valid_games_once() {
    let folder = Folder::new();
    play(&mut folder.controller(), "22");
    folder.write("in", std::fs::read(sample("specification-sample.txt")).unwrap());
    for (written, already_there) in [(1, 0), (0, 1)] {
        let done = convert(&folder, "in", "game.txt", "", false).unwrap();
        assert_eq!(
            (done.written, done.already_there, done.invalid.len()),
            (written, already_there, 1)
        );
        assert_eq!(folder.logged(), [cells("22"), cells("01")]);
    }
}

#[test]
fn xml_holds_one_game_and_is_replaced_only_by_force() {
    let folder = Folder::new();
    ["00", "11"].iter().for_each(|moves| play(&mut folder.controller(), moves));
    folder.write("out.xml", "precious");
    for (to, game, said) in [
        ("new.xml", "", "--game"),
        ("out.xml", "1", "--force"),
        ("out.pdf", "1", ".txt or .xml"),
        ("new.xml", "9", "no Game9"),
    ] {
        assert!(
            convert(&folder, "game.txt", to, game, false).unwrap_err().to_string().contains(said),
            "{said}"
        );
    }
    assert_eq!(folder.read("out.xml"), "precious");
    convert(&folder, "game.txt", "out.xml", "1", true).unwrap();
    assert_eq!(folder.games("out.xml")[0].game().moves(), cells("00"));
}

#[test]
fn a_game_that_has_gained_moves_gains_them_in_the_other_log_too() {
    let folder = Folder::new();
    let mut controller = folder.controller();
    for moves in ["00", "11 22"] {
        play(&mut controller, moves);
        convert(&folder, "game.txt", &format!("{}.xml", moves.len()), "", false).unwrap();
        convert(&folder, "game.txt", "all.txt", "", false).unwrap();
    }
    assert_eq!(convert(&folder, "2.xml", "all.txt", "", false).unwrap().already_there, 1);
    assert_eq!(folder.read("all.txt"), folder.read("game.txt"));
}
