//! Good files, damaged at random. `PROPTEST_CASES=200000` makes this a long run.

use middleware::{Reading, SavedFile, Settings, Status};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::Folder;

const FILES: [&[u8]; 7] = [
    b"# game, move, seconds, player id, sign, [row, column] counted from 0\n\
     # Game1, started=2026-12-25T14:03:07Z, board=4x4, win=3, x=human, x-name=Zo\xC3\xAB%2C, format=1\n\
     Game1, MoveID1, 20, 10, X, [0, 1]\nGame1, MoveID2, 00:00:21, 23, computer, O, (1,1)\n\
     # Game1, ended=abandoned, by=X, format=1\n",
    include_bytes!("samples/saved-by-a-spreadsheet.txt"),
    include_bytes!("samples/moves-one-bit-a-cell.xml"),
    include_bytes!("samples/steps-numbered-cells.xml"),
    include_bytes!("../../../docs/samples/game.xml"),
    include_bytes!("../../../docs/samples/setup-size-and-names.txt"),
    include_bytes!("../../../docs/samples/setup-with-keys.txt"),
];

const TOKENS: [&[u8]; 24] = [
    b"\0",
    b"\r",
    b"\n",
    b"\"",
    b",",
    b";",
    b"=",
    b"#",
    b"[",
    b"]",
    b"<",
    b"/>",
    b"&#0;",
    b"%",
    b"-1",
    b"0",
    b"255",
    b"4294967295",
    b"999999999999999999",
    b"\xFF\xFE",
    b"\xC3",
    "İ李".as_bytes(),
    b"9999-12-31T23:59:60Z",
    b"<!DOCTYPE g [<!ATTLIST",
];

/// Each edit replaces a few bytes with a token, or with a stretch of the file itself.
fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    let edit = (
        any::<Index>(),
        0..6usize,
        prop::option::weighted(0.7, select(&TOKENS[..])),
        any::<Index>(),
    );
    (select(&FILES[..]), prop::collection::vec(edit, 1..5), 0..8).prop_map(|(file, edits, form)| {
        let mut bytes = match form {
            0 => [0xFF, 0xFE].into_iter().chain(file.iter().flat_map(|&byte| [byte, 0])).collect(),
            1 => file.repeat(2),
            _ => file.to_vec(),
        };
        for (at, length, token, from) in edits {
            let at = at.index(bytes.len());
            let new = token.unwrap_or(&bytes[from.index(bytes.len())..]).to_vec();
            bytes.splice(at..bytes.len().min(at + length), new);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_reader_panics_and_every_valid_game_converts_whole(bytes in damaged_file()) {
        let folder = Folder::new();
        let path = folder.write("in", bytes);
        let _ = Settings::from_file(&path);
        let Ok(file) = SavedFile::open(&path, Reading::USUAL) else { return Ok(()) };
        let valid: Vec<_> = file.games().filter(|game| game.status() != Status::Invalid).collect();
        if !valid.is_empty() {
            let convert = || middleware::convert(&file, None, &folder.path("game.txt"), false).unwrap();
            convert();
            let logged = folder.logged();
            prop_assert!(valid.iter().all(|game| logged.iter().any(|moves| moves.starts_with(game.game().moves()))));
            prop_assert_eq!(convert().written, 0);
        }
    }
}
