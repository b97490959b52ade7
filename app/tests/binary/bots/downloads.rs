//! Work as it is handed in: zips, and the downloads of Moodle and Canvas.

use std::io::Cursor;

use serde_json::{Value, json};

use super::scripts::{self, SAMPLE, checked, first_empty, install, zip};
use crate::folder::Folder;

/// A bot that answers only if these files lie beside it, and no clutter does.
fn needing(files: &str) -> String {
    let looks =
        format!("for f in {files}; do [ -f $f ] || exit; done; [ -e .git -o -e env/bin ] && exit");
    first_empty("").replacen('\n', &format!("\n{looks}\n"), 1)
}

fn names_ids_and_asked(rows: &[Value]) -> Value {
    rows.iter().map(|row| json!([row["name"], row["id"], row["asked"]])).collect()
}

fn why(row: &Value) -> &str {
    assert_eq!([&row["right"], &row["percent"]], [&Value::Null; 2], "{row}");
    row["not_checked"].as_str().unwrap()
}

fn moodle_download() -> Vec<u8> {
    let bot = needing("data/book.txt");
    let packed = zip(&[
        ("hw\\bot", bot.as_bytes()),
        ("hw\\data\\book.txt", b""),
        ("hw/.git/HEAD", b""),
        ("hw/env/pyvenv.cfg", b""),
        ("hw/env/bin/activate_this.py", b""),
        ("__MACOSX/hw/._bot", b""),
    ]);
    zip(&[
        ("Ann Lee_101_assignsubmission_file/bot", bot.as_bytes()),
        ("Ann Lee_101_assignsubmission_file/data/book.txt", b""),
        ("Ann Lee_102_assignsubmission_file_/hw.zip", &packed),
        ("Cy Ng_103_assignsubmission_file_bot", needing("book.txt").as_bytes()),
        ("Cy Ng_103_assignsubmission_file_book.txt", b""),
        ("=Zoë_007_assignsubmission_file/main.cpp", b""),
        ("index.html", b""),
    ])
}

#[test]
fn one_command_makes_marks_and_feedback_of_moodles_download() {
    let folder = Folder::new();
    folder.write("class.zip", moodle_download());
    let rows = checked(&folder, &format!("class.zip --out marked {SAMPLE}"));
    let expected = json!([
        ["=Zoë", "007", 1],
        ["Ann Lee", "101", 300],
        ["Ann Lee", "102", 300],
        ["Cy Ng", "103", 300]
    ]);
    assert_eq!(names_ids_and_asked(&rows), expected);
    assert!(why(&rows[0]).contains("main.cpp is source code that must be compiled"));
    let percent = rows[1]["percent"].as_f64().unwrap();
    assert!((percent - 100.0 * rows[1]["right"].as_f64().unwrap() / 206.0).abs() < 0.01);

    let feedback = |entry: &str| folder.read(&format!("marked/feedback/{entry}/feedback.txt"));
    assert!(feedback("Ann Lee_101_assignsubmission_file").contains(&format!("Mark: {percent}%")));
    assert!(!feedback("Ann Lee_102_assignsubmission_file_").contains("101"));
    let of_cy = feedback("Cy Ng_103_assignsubmission_file_");
    assert!(
        of_cy.starts_with("Cy Ng: wrong in") && !of_cy.contains("Ann") && !of_cy.contains("Zoë")
    );

    let workbook = std::fs::read(folder.path("marked/marks.xlsx")).unwrap();
    let mut workbook = ::zip::ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut part = |name| std::io::read_to_string(workbook.by_name(name).unwrap()).unwrap();
    let (texts, sheet) = (part("xl/sharedStrings.xml"), part("xl/worksheets/sheet1.xml"));
    assert!(
        [">=Zoë<", ">007<", "A random mover would score"].iter().all(|text| texts.contains(text))
    );
    assert!(
        !sheet.contains("\"C2\"") && sheet.contains(&format!("\"C3\"><v>{percent}<")),
        "{sheet}"
    );

    let again = scripts::run(&folder, "check class.zip --out marked");
    assert!(again.code == 1 && again.stderr.contains("new or empty folder"), "{again:?}");
}

#[test]
fn a_student_whose_first_name_is_a_full_stop_has_a_row() {
    let (folder, bot) = (Folder::new(), first_empty(""));
    let entry = ". Kumar_101_assignsubmission_file/bot";
    folder.write("class.zip", zip(&[(entry, bot.as_bytes())]));
    install(&folder, &format!("class/{entry}"), &bot);
    let (rows, kumar) =
        (checked(&folder, &format!("class.zip class {SAMPLE}")), json!([". Kumar", "101", 300]));
    assert_eq!(names_ids_and_asked(&rows), json!([kumar, kumar]));
}

#[test]
fn a_league_takes_the_same_download() {
    let folder = Folder::new();
    folder.write("class.zip", moodle_download());
    let run = scripts::run(&folder, "match class.zip --against best --board 3 --games 2 --json");
    let row = |name| scripts::player(&run, name);
    assert_eq!([&row("Ann Lee (102)")["forfeited"], &row("=Zoë")["forfeited"]], [0, 2]);
    assert_eq!([&row("Cy Ng")["id"], &row("best")["id"]], [&json!("103"), &Value::Null]);
}

#[test]
fn canvas_entries_go_together_in_a_folder_and_one_by_one() {
    let folder = Folder::new();
    let bot = needing("book.txt level-1.txt");
    install(&folder, "all/leeann_501_9001_bot", &bot);
    folder.write("all/leeann_501_9002_book-1.txt", "");
    folder.write("all/leeann_501_9003_level-1.txt", "");
    folder.write("all/khanbo_LATE_502_9004_hw-2.zip", zip(&[("bot", first_empty("").as_bytes())]));
    install(&folder, "all/by_mail/bot", &first_empty(""));
    let rows = checked(&folder, &format!("all {SAMPLE}"));
    let (mail, bo, ann) = (
        json!(["by_mail", null, 300]),
        json!(["khanbo", "502", 300]),
        json!(["leeann", "501", 300]),
    );
    assert_eq!(names_ids_and_asked(&rows), json!([mail, bo, ann]));

    let given =
        "all/leeann_501_9001_bot all/khanbo_LATE_502_9004_hw-2.zip all/leeann_501_9002_book-1.txt";
    assert_eq!(
        names_ids_and_asked(&checked(&folder, &format!("{given} {SAMPLE}"))),
        json!([ann, bo])
    );
}

#[test]
fn a_file_with_numbers_in_its_name_makes_no_class_of_a_students_folder() {
    let folder = Folder::new();
    install(&folder, "ann/bot", &needing("weights_64_128_final.txt"));
    folder.write("ann/weights_64_128_final.txt", "");
    assert_eq!(
        names_ids_and_asked(&checked(&folder, &format!("ann {SAMPLE}"))),
        json!([["ann", null, 300]])
    );
}

#[test]
fn of_several_files_that_would_do_none_is_picked() {
    let folder = Folder::new();
    install(&folder, "ann/old/ai.py", "def minimax(board): pass");
    install(&folder, "ann/new/ai.py", "def minimax(board): pass");
    install(&folder, "ann/runner.py", "from ai import minimax");
    folder.write("bo.ipynb", "{}");
    let rows = checked(&folder, &format!("ann bo.ipynb {SAMPLE}"));
    assert!(why(&rows[0]).contains("none is picked: new/ai.py, old/ai.py;"), "{rows:?}");
    assert!(why(&rows[1]).contains("export it as a .py file"), "{rows:?}");
}

/// A zip with one empty file, which claims to have this size.
fn claiming(name: &str, size: u32) -> Vec<u8> {
    let mut bytes = zip(&[(name, b"")]);
    let directory = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bytes[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
    bytes
}

#[test]
fn a_students_bad_zip_spoils_only_their_row() {
    let folder = Folder::new();
    let bot = first_empty("");
    let nested =
        (0..4).fold(zip(&[("bot", bot.as_bytes())]), |inner, _| zip(&[("in.zip", &inner)]));
    folder.write(
        "class.zip",
        zip(&[
            ("a_501_9001_large.zip", &claiming("zeros", 200_000_000)),
            ("b_502_9002_nested.zip", &nested),
            ("c_503_9003_deep.zip", &zip(&[(&("a/".repeat(21) + "bot"), b"")])),
            ("d_504_9004_outside.zip", &zip(&[("bot", bot.as_bytes()), ("../../escaped", b"")])),
            ("e_505_9005_absolute.zip", &zip(&[(folder.path("escaped").to_str().unwrap(), b"")])),
            ("f_506_9006_broken.zip", b"PK no zip"),
            ("g_507_9007_good.zip", &zip(&[("bot", bot.as_bytes())])),
        ]),
    );
    let rows = checked(&folder, &format!("class.zip {SAMPLE}"));
    let causes = [
        "100 MB and 5000 files",
        "3 zips",
        "20 folders",
        "points outside",
        "points outside",
        "cannot be read",
    ];
    for (row, cause) in rows.iter().zip(causes) {
        assert!(why(row).contains(cause), "{row}");
    }
    assert!(rows[6]["asked"] == 300 && !folder.path("escaped").exists());
}

#[test]
fn a_classs_zip_that_points_outside_itself_is_refused_whole() {
    let folder = Folder::new();
    folder
        .write("class.zip", zip(&[("Ann_1_assignsubmission_file/bot", b""), ("../escaped", b"")]));
    let run = scripts::run(&folder, "check class.zip --out marked");
    assert!(run.code == 1 && run.stderr.contains("`../escaped` points outside"), "{run:?}");
    assert!(run.stdout.is_empty() && !folder.path("marked").exists());
}
