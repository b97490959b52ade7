//! No encoding is guessed. Bytes that are no text are named, and no write loses them.

use backend::{Reading, Update};

use crate::{MOVES, Scratch, clean, entries, new_game, parse, play, save, utf_16};

/// The text with each `?` as a byte that is not UTF-8.
fn with_bad_bytes(text: &str) -> Vec<u8> {
    text.bytes().map(|byte| if byte == b'?' { 0xEB } else { byte }).collect()
}

#[test]
fn a_bad_byte_spoils_no_other_name_and_no_move() {
    let log = parse(with_bad_bytes(&clean().replace("=Computer", "=Chlo?")));
    let game = log.games(Reading::USUAL).next().unwrap();
    let names = game.record.players.map(|player| player.name.unwrap().to_string());
    assert_eq!((names, game.record.steps.len()), (["Zoë".into(), "Chlo�".into()], 2));
    assert_eq!((game.problem, log.problems()), (None, &[][..]));
    assert!(log.warnings()[0].to_string().starts_with("line 2: a byte is not UTF-8"));
    assert_eq!(parse(clean()).warnings(), []);
}

#[test]
fn moves_are_read_whose_names_and_quotes_are_all_bad_bytes() {
    let text = "Game1, 1, 0, ???, Play sign=?X? [0][1]\nGame1, 2, 0, ???, O, [1, 1]\n";
    let game = entries(with_bad_bytes(text)).remove(0);
    assert_eq!((game.problem, game.record.steps.len()), (None, 2));
}

#[test]
fn a_move_and_its_undo_leave_bad_bytes_where_they_are() {
    let original = with_bad_bytes(&clean().replace("=Computer", "=Chlo?"));
    let scratch = Scratch::holding(&original);
    let longer = play(&mut scratch.store(), &scratch.first_game(), 2, 0).unwrap();
    assert!(scratch.bytes("game.txt").starts_with(&original));
    save(&mut scratch.store(), &longer, Update::TakeBack(1)).unwrap();
    assert_eq!(scratch.bytes("game.txt"), original);
    assert!(!scratch.0.path().join("game.backup-1.txt").exists());
}

#[test]
fn an_undo_of_a_line_with_a_bad_byte_keeps_a_backup() {
    let original = with_bad_bytes(&MOVES.replace("23", "Chlo?"));
    let scratch = Scratch::holding(&original);
    save(&mut scratch.store(), &scratch.first_game(), Update::TakeBack(1)).unwrap();
    assert_eq!(scratch.first_game().steps.len(), 1);
    assert_eq!(scratch.bytes("game.backup-1.txt"), original);
}

#[test]
fn the_first_write_converts_utf_16_and_keeps_a_backup() {
    let text = clean().replace(',', ";");
    let original = utf_16(text.trim_end(), u16::to_le_bytes);
    let scratch = Scratch::holding(&original);
    let after = play(&mut scratch.store(), &scratch.first_game(), 2, 0).unwrap();
    assert_eq!(scratch.text(), text + "Game1, MoveID3, 30, 10, X, [2, 0]\n");
    assert_eq!(scratch.first_game(), after);
    assert_eq!(scratch.bytes("game.backup-1.txt"), original);
}

#[test]
fn utf_16_with_no_byte_order_mark_is_named_and_left_alone() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in [&clean(), MOVES, "Game1, MoveID1, 20, 10, X, [0, 1]"] {
            let bytes = &utf_16(text, order)[2..];
            let scratch = Scratch::holding(bytes);
            let refusal = play(&mut scratch.store(), &new_game(), 0, 0).unwrap_err().to_string();
            assert!(refusal.contains("UTF-16 with no byte order mark"), "{refusal}");
            assert_eq!(scratch.bytes("game.txt"), bytes);
        }
    }
}

#[test]
fn lines_that_were_added_in_another_encoding_are_reported() {
    let added = "Game1, MoveID3, 22, 10, X, [2, 2]\r\n";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for (file, cause) in [
            ([clean().as_bytes(), &utf_16(added, order)].concat(), "another encoding"),
            ([&utf_16(&clean(), order), added.as_bytes()].concat(), "UTF-8 lines were added"),
        ] {
            let log = parse(file);
            assert!(log.problems()[0].message.contains(cause), "{:?}", log.problems());
            assert_eq!(log.games(Reading::USUAL).next().unwrap().record.steps.len(), 2);
        }
    }
}
