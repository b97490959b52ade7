//! A class that release 923b05c stored. Its server was killed in the third tournament, so the class
//! list is only in `players.sqlite-wal`. The CSV files are that release's own exports.

use std::path::Path;

use serde_json::{Value, json};

use crate::folder::Folder;
use crate::lobby::client::Client;
use crate::lobby::lesson::Lesson;

fn copy_of_class() -> Folder {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/binary/released/3");
    let folder = Folder::new();
    for inner in ["classes/7B", "classes/7B/lobby"] {
        std::fs::create_dir_all(folder.path(inner)).unwrap();
        for file in std::fs::read_dir(stored.join(inner)).unwrap().map(Result::unwrap) {
            if file.path().is_file() {
                std::fs::copy(file.path(), folder.path(inner).join(file.file_name())).unwrap();
            }
        }
    }
    folder
}

fn secrets(folder: &Folder) -> Value {
    folder.read("classes/7B/secrets.json").parse().unwrap()
}

#[test]
fn a_class_keeps_its_list_key_codes_tokens_marks_and_open_game() {
    let folder = copy_of_class();
    let (lesson, secrets) = (Lesson::start(&folder, "7B"), secrets(&folder));
    assert_eq!(lesson.ask(json!({"type": "export"})).body, folder.read("classes/7B/scores.csv"));
    let marks = lesson.ask(json!({"type": "export", "sheet": "marks"})).body;
    assert_eq!(marks, folder.read("classes/7B/marks.csv"));

    let knock = |request: Value| Client::connect(&lesson.server).ask(request, "signed_in");
    for name in ["Zoë Young", "Ann Lee", "Bo Khan", "Cy Absent"] {
        let pupil = knock(json!({"type": "use_code", "code": secrets["codes"][name]}));
        assert_eq!((&pupil["name"], &pupil["listed"]), (&json!(name), &json!(true)));
    }
    let bo = knock(json!({"type": "resume", "token": secrets["tokens"]["Bo Khan"]}));
    assert_eq!(bo["game"]["moves"], json!([[0, 0], [1, 0]]));
    let removed = json!({"type": "use_code", "code": secrets["codes"]["Di Gone"]});
    assert_eq!(Client::connect(&lesson.server).ask(removed, "error")["code"], "unknown_token");
}
