use middleware::{Error, Settings};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Folder;

fn read(bytes: impl AsRef<[u8]>) -> Result<Settings, Error> {
    Settings::from_file(&Folder::new().write("setup", bytes)).map(|(settings, _)| settings)
}

#[test]
fn every_ordinary_form_gives_the_same_settings() {
    let mut expected = Settings { board: "4x6".parse().ok(), ..Settings::default() };
    (expected.sides[0].name, expected.sides[1].name) =
        ("Lee, Zoë".parse().ok(), "Team #1".parse().ok());
    for text in [
        "board = 4x6\nx-name = Lee, Zoë\no-name = Team #1\n",
        "# club night\r\nBOARD: '4 X 6' # wide\r\n\r\nX_Name: \"Lee, Zoë\"\r\no name\t=\t“Team #1”",
        "Club night\r[game]\rboard;4x6;;\r\"x-name\";\"Lee, Zoë\";\ro-name\tTeam #1\r",
        "board = 4x6,,\n\"x-name = Lee, Zoë\",,\no-name = Team #1,,\n",
        "Lee, Zoë\nTeam #1\n4x6\n",
        "\u{FEFF}4x6\n\n\"Lee, Zoë\"\n Team #1 \n",
    ] {
        assert_eq!(read(text).unwrap(), expected, "{text}");
        let wide: Vec<u8> =
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(wide).unwrap(), expected, "{text}");
    }
}

#[test]
fn a_name_may_begin_like_a_key() {
    for name in ["Win, Aung", "X, Malcolm", "Seed, Jo"] {
        for text in [format!("4\n{name}\nBo"), format!("{name}\nBo\n4")] {
            assert_eq!(read(text).unwrap().sides[0].name, name.parse().ok());
        }
    }
}

#[test]
fn a_bad_byte_in_a_name_is_refused() {
    let error = read(b"x-name = Zo\xEB").unwrap_err().to_string();
    assert!(error.contains("line 1: x-name has a byte that is not UTF-8"), "{error}");
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, said) in [
        ("board = 4\nbord = 5", "line 2: `bord = 5` is not a setting"),
        ("bord = 5\nwin = 3", "line 1: `bord = 5` is not a setting"),
        ("board = 4\nboard = 5", "line 2: board cannot be `5`: an earlier line"),
        ("board = 4\nwin = 5", "line 2: on 4x4 the line to make is from 3 to 4"),
        ("x = robot", "line 1: x cannot be `robot`"),
        ("think = fast", "whole number"),
        ("x-name = \x1b[2J", "\\u{1b}"),
        ("2\nAnn\nBob", "line 1: board cannot be `2`"),
        ("4\nx-name,Ann\no-name,Bo", "line 1: `4` is not a setting"),
        ("4\nAnn", "incomplete"),
        ("Ann\n4\nBob", "in that order"),
        ("4\nAnn\nBob\nCy", "line 4"),
        ("", "incomplete"),
        (&"#".repeat(70_000), "limit of 64 KiB"),
    ] {
        let error = read(text).expect_err(said).to_string();
        assert!(error.contains(said), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_text_panics_the_reader(text in r#"((board|x-name|win|"x|4)?[=:;,\t"'“” #é4x\x1b]{0,8}\n){0,4}"#) {
        prop_assert!(read(text).err().is_none_or(|error| !error.to_string().contains(char::is_control)));
    }
}
