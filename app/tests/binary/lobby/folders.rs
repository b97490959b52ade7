//! A class's folder: who can read it, a copy of it, and what is said when it is not as it should be.

use serde_json::json;

use super::client::{Client, play};
use super::lesson::Lesson;
use crate::folder::Folder;

#[cfg(unix)]
#[test]
fn other_users_cannot_look_into_a_classs_folder() {
    use std::os::unix::fs::MetadataExt;

    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("classes/7B/lobby")).unwrap();
    let mut lesson = Lesson::start(&folder, "7B");
    lesson.printed();
    for path in ["classes/7B", "classes/7B/lobby"] {
        assert_eq!(folder.path(path).metadata().unwrap().mode() & 0o777, 0o700, "{path}");
    }
}

#[test]
fn what_is_read_only_is_named_at_the_start() {
    let folder = Folder::new();
    drop(Lesson::start(&folder, "7B"));
    for name in ["game.txt", "players.sqlite"].into_iter().chain(cfg!(unix).then_some("")) {
        let path = folder.path("classes/7B/lobby").join(name);
        let usual = path.metadata().unwrap().permissions();
        let mut read_only = usual.clone();
        read_only.set_readonly(true);
        std::fs::set_permissions(&path, read_only).unwrap();
        let run = folder.run("lesson 7B --listen 127.0.0.1:0 --no-open", "");
        std::fs::set_permissions(&path, usual).unwrap();
        assert!(
            run.code == 1 && run.stderr.contains(&format!("{name}: it is read-only")),
            "{run:?}"
        );
    }
}

#[test]
fn after_a_crash_the_two_files_are_a_whole_backup_and_one_alone_says_what_it_lacks() {
    let folder = Folder::new();
    let lesson = Lesson::start(&folder, "7B");
    let (mut sides, game) = Client::pair(&lesson.server, "Ann", "Bo");
    play(&mut sides, &game, 0..5);
    lesson.order(json!({"type": "add_players", "names": ["Ann", "Cy"], "adopt": ["Ann"]}));
    let scores = lesson.ask(json!({"type": "export"})).body;
    drop(lesson);

    for (files, lack) in [
        (&["game.txt", "players.sqlite"][..], None),
        (&["players.sqlite"], Some("game.txt lacks at least 1 game")),
        (&["game.txt"], Some("players.sqlite has lost 2 players")),
    ] {
        let backup = Folder::new();
        std::fs::create_dir_all(backup.path("classes/7B/lobby")).unwrap();
        for file in files.iter().map(|file| format!("classes/7B/lobby/{file}")) {
            std::fs::copy(folder.path(&file), backup.path(&file)).unwrap();
        }
        let lesson = Lesson::start(&backup, "7B");
        let missing = lesson.order(json!({"type": "state"}))["missing"].take();
        let marks = lesson.ask(json!({"type": "export", "sheet": "marks"})).body;
        match lack {
            Some(lack) => {
                assert!(missing.to_string().contains(lack) && marks.contains(lack), "{marks}")
            }
            None => assert_eq!(
                (missing, lesson.ask(json!({"type": "export"})).body),
                (json!([]), scores.clone())
            ),
        }
    }
}
