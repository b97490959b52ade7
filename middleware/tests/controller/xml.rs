//! game.xml, and the layouts of other programs.

use logic::Mark;
use middleware::{Error, Problem, Reading, SavedFile, SavedGame, Seat, Settings, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Folder, cells, play, sample};

const OURS: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<game version="1" id="Game1" started="2026-12-25T12:00:00Z" rows="3" columns="3" win="3">
  <player id="1" sign="X" type="human" name="Player X"/>
  <player id="2" sign="O" type="human" name="Player O"/>
  <step id="1" time="0" player="1" sign="X" row="0" column="1"/>
  <step id="2" time="0" player="2" sign="O" row="1" column="1"/>
</game>
"#;

/// The game, or what is wrong with it or with its file.
fn read(bytes: impl AsRef<[u8]>) -> Result<SavedGame, Problem> {
    match SavedFile::open(&Folder::new().write("any.name", bytes), Reading::USUAL) {
        Ok(file) => {
            file.games().next().map(|game| game.problem().cloned().map_or(Ok(game), Err)).unwrap()
        }
        Err(Error::Invalid { problem, .. }) => Err(problem),
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn it_is_written_exactly_as_the_format_shows() {
    let folder = Folder::new();
    play(&mut folder.controller(), "01 11");
    assert_eq!(folder.read("game.xml"), OURS);
}

#[test]
fn steps_are_played_in_the_numeric_order_of_their_ids() {
    let step = |id: u8| format!(r#"<step id="{id}" row="{}" col="{}"/>"#, id / 5, id % 5);
    let steps: String = [10, 2, 9, 1, 11, 3, 4, 8, 5, 7, 6].map(step).concat();
    let game = read(format!(r#"<game version="1" rows="5" columns="5">{steps}</game>"#)).unwrap();
    assert_eq!(game.game().moves(), cells("01 02 03 04 10 11 12 13 14 20 21"));
}

#[test]
fn a_step_needs_only_its_id_and_its_cell_however_they_are_put() {
    for step in [
        r#"<step id="7">[0, 1]</step>"#,
        r#"<step id="7" position="0,1"/>"#,
        r#"<step id="7"><cell>0, 1</cell></step>"#,
        r#"<STEP ID=" 7 " Row="0" Col="1" Sign="x"/>"#,
        "<step><id>7</id><row> 0 </row><!-- no --><column><![CDATA[1]]></column></step>",
        r#"<steps><t:step xmlns:t="urn:t" t:id="7"><t:cell>(&#48;,1)</t:cell></t:step></steps>"#,
        r#"<step id="7" player="X"><cell row="0" column="1"/></step>"#,
    ] {
        assert_eq!(
            read(format!("<game>{step}</game>")).unwrap().game().moves(),
            cells("01"),
            "{step}"
        );
    }
}

#[test]
fn a_stated_size_is_never_passed_over() {
    for opening in [
        r#"<game board="4x5">"#,
        r#"<game width="5" height="4">"#,
        "<game><boardSize>4x5</boardSize>",
        r#"<game><board rows="4" columns="5"/>"#,
    ] {
        let game = read(format!(r#"{opening}<step id="1">[0, 0]</step></game>"#)).unwrap();
        assert_eq!(game.record().rules.size().to_string(), "4x5", "{opening}");
    }
}

#[test]
fn any_encoding_gives_the_same_game() {
    let text = OURS.replace("Player X", "Zoë");
    let eight_bit = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<u8>>();
    for bytes in [
        format!("\u{FEFF}{}", text.replace('\n', "\r")).into_bytes(),
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        eight_bit(&text.replace("UTF-8", "ISO-8859-1")),
        // As .NET saves it.
        text.replace("UTF-8", "utf-16").into_bytes(),
    ] {
        assert_eq!(read(bytes).unwrap().record(), read(&text).unwrap().record());
    }
}

#[test]
fn a_bad_byte_is_named_and_outlives_the_next_save() {
    let folder = Folder::new();
    let bytes = b"<game encoding-note='none'>\n<player sign='X' name='Zo\xEB'/><step id='1'>[0, 1]</step></game>";
    let file = SavedFile::open(&folder.write("game.xml", bytes), Reading::USUAL).unwrap();
    assert!(file.warnings()[0].to_string().starts_with("line 2: a byte is not UTF-8"));

    play(&mut folder.resume(), "11");
    assert_eq!(folder.logged(), [cells("01 11")]);
    assert_eq!(std::fs::read(folder.path("game.backup-1.xml")).unwrap(), bytes);
    assert!(!folder.path("game.backup-2.xml").exists());
}

#[test]
fn what_is_wrong_or_ambiguous_is_refused_by_name() {
    let game = |steps: &str| format!("<game>{steps}</game>");
    for (text, code, reason) in [
        (OURS.replace(r#"step id="2""#, r#"step id="1""#), "repeated_move", "step 1 is on line"),
        (
            OURS.replace(r#"step id="1""#, r#"step type="computer" id="1""#),
            "wrong_player",
            "X is a human",
        ),
        (OURS.replace(r#"step id="2""#, r#"step id="3""#), "missing_move", "step 2 is missing"),
        (OURS.replace(r#"player="2""#, r#"player="1""#), "wrong_player", "O is player 2"),
        (OURS.replace(r#"row="1""#, r#"row="0""#), "cell_taken", "step 2"),
        (OURS.replace(r#"game version="1""#, r#"game version="3""#), "newer_format", "newer"),
        (OURS.replace("Player X", "&#27;[2J"), "bad_value", "\\u{1b}"),
        (OURS.replace("</game>", ""), "malformed_xml", "ends before"),
        (format!("{OURS}<game/>"), "malformed_xml", "outside the root"),
        (game(r#"<step id="1" sign="O">[0, 0]</step>"#), "out_of_turn", "X moves first"),
        (game(r#"<step id="1">[3, 3]</step>"#), "off_board", "--from-one"),
        (game(r#"<step id="1">[0, 7]</step>"#), "off_board", "--board"),
        (game(r#"<step id="1">2 1</step>"#), "unknown_layout", "bare pair"),
        (game(r#"<step num="1" position="2,1"/>"#), "unknown_layout", "bare pair"),
        (OURS.replace("UTF-8", "EBCDIC"), "unknown_encoding", "`EBCDIC`"),
        (OURS.chars().flat_map(|c| [c, '\0']).collect(), "not_text", "no byte order mark"),
        (game(r#"<step id="1" x="2" y="1"/>"#), "unknown_layout", "which is the row"),
        (game(r#"<step id="1">5</step>"#), "unknown_layout", "lone number"),
        (game("<step>[0, 0]</step>"), "unknown_layout", "no id"),
        (game("<board>XO.......</board>"), "unknown_layout", "board with no moves"),
        ("<html><body/></html>".into(), "unknown_layout", "A valid step is <step id="),
        (
            format!("<!DOCTYPE game [<!ENTITY a \"aa\">]>{}", game("&a;")),
            "malformed_xml",
            "entities",
        ),
        ("<a>".repeat(100_000), "malformed_xml", "deeper than the limit"),
        (game(&" ".repeat(5 << 20)), "too_large", "4 MiB"),
    ] {
        let problem = read(&text).expect_err(reason);
        assert!(problem.code == code && problem.message.contains(reason), "{reason}: {problem:?}");
    }
}

#[test]
fn the_samples_have_their_right_results() {
    let open = |name| SavedFile::open(&sample(name), Reading::USUAL);
    for (name, o_seat, warnings) in [
        ("with-type-field.txt", Seat::Computer, 0),
        ("saved-by-a-spreadsheet.txt", Seat::Human, 0),
        ("steps-numbered-cells.xml", Seat::Human, 1),
        ("moves-one-bit-a-cell.xml", Seat::Computer, 0),
    ] {
        let file = open(name).unwrap();
        let game = file.games().next().unwrap();
        assert_eq!(
            (game.game().moves(), game.status()),
            (&cells("01 11 20")[..], Status::Unfinished),
            "{name}"
        );
        assert_eq!(
            (game.record().player(Mark::O).seat, file.warnings().len(), file.problems()),
            (o_seat, warnings, &[][..])
        );
    }
    let russian = open("steps-numbered-cells.xml").unwrap().games().next().unwrap();
    assert_eq!(russian.record().player(Mark::X).shown_name(Mark::X), "Первый");
    assert!(open("steps-bare-pairs.xml").unwrap_err().to_string().contains("bare pair"));

    let second = open("specification-sample.txt").unwrap().games().nth(1).unwrap();
    let said = second.problem().unwrap().to_string();
    assert!(
        said.starts_with("line 2, Game2") && said.contains("off the 3x3 board, and X moves first"),
        "{said}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, ..Default::default() })]

    #[test]
    fn a_game_is_read_back_as_it_was_written(
        name in r#"[a-z雷<>&;#"' ]{0,15}[a-z<&"]"#,
        moves in prop::sample::subsequence(vec!["00", "11", "22", "03", "30", "12"], 1..6).prop_shuffle(),
    ) {
        let (folder, mut settings) = (Folder::new(), Settings::default());
        (settings.board, settings.sides[1].name) = ("4x5".parse().ok(), name.parse().ok());
        let mut controller = folder.controller();
        controller.start(&settings).unwrap();
        play(&mut controller, &moves.join(" "));
        let games = folder.games("game.xml");
        prop_assert_eq!(games[0].record(), controller.session().record());
    }

    #[test]
    fn no_damage_panics_the_reader(
        edits in prop::collection::vec((1..OURS.len(), r#"[<>/&;"=!?:\[\]\x1bé0-9a-z ]"#), 1..4),
    ) {
        let mut bytes = OURS.as_bytes().to_vec();
        for (at, text) in edits {
            bytes.splice(at..=at, text.into_bytes());
        }
        prop_assert!(read(bytes).err().is_none_or(|problem| !problem.message.contains(char::is_control)));
    }
}

#[test]
fn what_xml_itself_says_of_attributes_is_followed_or_refused() {
    let folder = Folder::new();
    let open = |text: &str| SavedFile::open(&folder.write("a.xml", text), Reading::USUAL);
    for gap in ["\n", "\t", "\r\n"] {
        let file = open(&format!("<game><player sign='X' name='Ann{gap}Lee'/></game>")).unwrap();
        assert_eq!(file.games().next().unwrap().record().players[0].name, "Ann Lee".parse().ok());
    }
    let with_list =
        |default| format!("<!DOCTYPE game [<!ATTLIST game size CDATA {default}>]><game/>");
    assert!(open(&with_list("'4'")).unwrap_err().to_string().contains("default"));
    assert!(open(&with_list("#IMPLIED")).is_ok());
    let bits = open("<game size='4'><Move><Play sign='X'>16</Play></Move></game>");
    assert!(bits.unwrap_err().to_string().contains("only on 3x3"));
}
