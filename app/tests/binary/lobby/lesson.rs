//! `lesson`, and a term in one class: its list, its marks, the pause, and no help.

use std::io::BufRead;
use std::net::TcpListener;

use serde_json::{Value, json};

use super::client::{Client, X_WINS};
use crate::folder::Folder;
use crate::server::{Reply, Server};

pub(crate) struct Lesson {
    pub(crate) server: Server,
    key: String,
}

impl Lesson {
    pub(crate) fn start(folder: &Folder, class: &str) -> Lesson {
        let args = ["lesson", class, "--listen", "127.0.0.1:0", "--no-open", "--dir", "."];
        let server = Server::spawn(&mut folder.command(&args));
        let key = folder.read(&format!("classes/{}/lobby/host.key", class.to_uppercase()));
        Lesson { server, key: key.trim().to_owned() }
    }

    /// What it printed after the first line.
    pub(crate) fn printed(&mut self) -> String {
        let lines = (&mut self.server.stdout).lines().map(Result::unwrap);
        lines.take_while(|line| !line.contains("Ctrl-C stops")).map(|line| line + "\n").collect()
    }

    pub(crate) fn ask(&self, request: Value) -> Reply {
        let key = format!("Authorization: Bearer {}\r\n", self.key);
        self.server.request("POST /host/api", &key, &request.to_string())
    }

    #[track_caller]
    pub(crate) fn order(&self, request: Value) -> Value {
        let reply = self.ask(request);
        assert_eq!(reply.status, 200, "{}", reply.body);
        serde_json::from_str(&reply.body).unwrap()
    }

    /// Opens the first link to the host's page in a text, and returns the status.
    fn open(&self, printed: &str) -> u16 {
        let (_, rest) =
            printed.split_once(&format!("http://{}/host#", self.server.address)).unwrap();
        let request = json!({"link": rest.lines().next()});
        self.server.request("POST /host/pass", "", &request.to_string()).status
    }

    fn sign_in(&self, slip: &Value) -> Client {
        let mut pupil = Client::connect(&self.server);
        pupil.me = pupil.ask(json!({"type": "use_code", "code": slip["code"]}), "signed_in");
        pupil
    }
}

/// Skips messages up to the next of this type.
fn until(client: &mut Client, kind: &str) -> Value {
    std::iter::repeat_with(|| client.next().unwrap()).find(|next| next["type"] == kind).unwrap()
}

#[test]
fn a_class_is_one_folder_in_any_letter_case_and_its_key_stays_off_the_screen() {
    let folder = Folder::new();
    assert!(folder.run("lesson", "").stderr.contains("no class"));
    let mut first = Lesson::start(&folder, "7B");
    let printed = first.printed();
    assert!(printed.contains("7B (a new class)") && !printed.contains(&first.key), "{printed}");
    assert_eq!([first.open(&printed), first.open(&printed)], [200, 401]);
    drop(first);

    let mut again = Lesson::start(&folder, "7b");
    assert!(!again.printed().contains("new class"));
    assert_eq!(again.order(json!({"type": "state"}))["class"], "7B");
    drop(again);
    drop(Lesson::start(&folder, "7C"));
    assert_eq!(folder.run("lesson", "").stdout, "7B\n7C\n");
    for name in ["../7B", "7B.", "a/b", "a:b", "nul", "COM1.txt"] {
        let run = folder.run(&format!("lesson {name} --listen 127.0.0.1:0 --no-open"), "");
        assert!(run.stderr.contains("invalid value"), "{name}: {}", run.stderr);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_browser_is_started_with_a_private_file_and_no_secret_in_its_arguments() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    let opener = folder.path("xdg-open");
    std::fs::write(&opener, "#!/bin/sh\nprintf '%s\\n' \"$@\" >> arguments\n").unwrap();
    std::fs::set_permissions(&opener, PermissionsExt::from_mode(0o700)).unwrap();
    let mut command = folder.command(&["lesson", "7B", "--listen", "127.0.0.1:0", "--dir", "."]);
    command.env("PATH", folder.path("")).env_remove("TICTACTOE_NO_OPEN");
    let lesson = Lesson { server: Server::spawn(&mut command), key: String::new() };

    let arguments = (0..6000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        std::fs::read_to_string(folder.path("arguments")).ok().filter(|text| text.ends_with('\n'))
    });
    let page = folder.path("classes/7B/lobby/opening.html").canonicalize().unwrap();
    assert_eq!(arguments, Some(format!("{}\n", page.display())));
    assert_eq!(page.metadata().unwrap().permissions().mode() & 0o077, 0);
    let links = std::fs::read_to_string(page).unwrap().replace('"', "\n");
    assert_eq!([lesson.open(&links), lesson.open(&links)], [200, 401]);
}

#[test]
fn host_finds_the_lesson_and_prints_a_fresh_link_which_a_new_key_ends() {
    let folder = Folder::new();
    drop(Lesson::start(&folder, "7A"));
    let lesson = Lesson::start(&folder, "7B");
    let [first, second] = [(); 2].map(|()| folder.run("host", "").stdout);
    assert_eq!(lesson.open(&first), 200);
    let renewed = folder.run("host --new-key", "").stdout;
    assert_eq!([lesson.open(&second), lesson.open(&renewed)], [401, 200]);

    let _other = Lesson::start(&folder, "7C");
    assert!(folder.run("host", "").stderr.contains("several classes"));
}

#[test]
fn a_taken_port_gets_advice_and_makes_no_class() {
    let folder = Folder::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let args = format!("lesson 7B --listen {} --no-open", taken.local_addr().unwrap());
    assert!(folder.run(&args, "").stderr.contains("is in use, perhaps by the last lesson"));
    assert_eq!(folder.run("lesson", "").stdout, "");
}

#[test]
fn the_marks_have_every_pupil_and_a_blank_for_absence() {
    let folder = Folder::new();
    let lesson = Lesson::start(&folder, "7B");
    let _early = Client::sign_in(&lesson.server, "Bo");
    let _stranger = Client::sign_in(&lesson.server, "Zed");
    let names = json!(["Bo", "007", "Cy"]);
    let refused = lesson.ask(json!({"type": "add_players", "names": names}));
    assert!(refused.status == 409 && refused.body.contains("Bo"), "{refused:?}");
    let slips = lesson.order(json!({"type": "add_players", "names": names, "adopt": ["Bo"]}));

    lesson.order(json!({"type": "start_tournament", "move_seconds": 60, "minutes": 5}));
    let mut pupils = [0, 1].map(|number| lesson.sign_in(&slips["players"][number]));
    pupils.iter_mut().for_each(|pupil| pupil.send(json!({"type": "join_tournament"})));
    let game = until(&mut pupils[0], "game")["game"].take();
    lesson.order(json!({"type": "end_tournament"}));
    let x = usize::from(game["x"]["name"] == "007");
    for (number, cell) in X_WINS.into_iter().enumerate() {
        let mover = &mut pupils[(x + number) % 2];
        mover.send_move(&game["id"], number, cell);
        while until(mover, "moved")["number"] != number {}
    }
    until(&mut pupils[0], "game_over");
    drop(lesson);

    let lesson = Lesson::start(&folder, "7B");
    let csv = lesson.ask(json!({"type": "export", "sheet": "marks"})).body;
    let (heading, rows) = csv.split_once('\n').unwrap();
    assert!(heading.starts_with("\u{feff}name,20") && heading.ends_with(" #1,total"), "{heading}");
    let (bo, agent) = (1 - x, x);
    let expected = format!("Bo,{bo},{bo}\n007,{agent},{agent}\nCy,,\nZed (not listed),,\n");
    assert_eq!(rows, expected);
    let workbook = lesson.ask(json!({"type": "export", "sheet": "marks", "format": "xlsx"}));
    assert!(workbook.body.starts_with("PK") && workbook.body.contains("xl/worksheets/sheet1.xml"));

    let play = lesson.ask(json!({"type": "export", "sheet": "play"})).body;
    let [bo, agent] = [x, 1 - x].map(|side| ["1,1,0,0,1,1,0,0", "1,0,0,1,0,0,1,0"][side]);
    let none = "0,0,0,0,0,0,0,0";
    let heading = "\u{feff}name,games,won,drawn,lost,chances,taken,threats,blocked";
    assert_eq!(
        play,
        format!("{heading}\nBo,{bo}\n007,{agent}\nCy,{none}\nZed (not listed),{none}\n")
    );

    lesson.order(json!({"type": "new_season"}));
    let kept = std::fs::read(folder.path("classes/7B/lobby/marks.season-1.xlsx")).unwrap();
    assert!(kept.starts_with(b"PK") && folder.path("classes/7B/lobby/game.season-1.txt").exists());
    let mut kept = ::zip::ZipArchive::new(std::io::Cursor::new(kept)).unwrap();
    let mut part = |name| std::io::read_to_string(kept.by_name(name).unwrap()).unwrap();
    assert!(part("xl/workbook.xml").contains(r#""What the class understood" sheetId="2""#));
    assert!(part("xl/sharedStrings.xml").contains(">Threats blocked<"));
}

#[test]
fn a_removed_pupil_is_not_counted_until_they_are_restored() {
    let folder = Folder::new();
    let count = |lesson: &Lesson| lesson.order(json!({"type": "state"}))["listed"].take();
    let lesson = Lesson::start(&folder, "7B");
    let slips = lesson.order(json!({"type": "add_players", "names": ["Ann", "Bo"]}));
    let ann = &slips["players"][0]["id"];
    lesson.order(json!({"type": "remove", "player": ann}));
    assert_eq!(count(&lesson), 1);
    drop(lesson);

    let lesson = Lesson::start(&folder, "7B");
    assert_eq!(count(&lesson), 1);
    lesson.order(json!({"type": "restore", "player": ann}));
    assert_eq!(count(&lesson), 2);
}

#[test]
fn a_register_that_is_given_again_has_only_true_newcomers() {
    let folder = Folder::new();
    let lesson = Lesson::start(&folder, "7B");
    let slips = lesson.order(json!({"type": "add_players", "names": ["Ann Lee", "Catherine Wu"]}));
    for name in ["Cathy", "Cat"] {
        lesson.order(json!({"type": "rename", "player": slips["players"][1]["id"], "name": name}));
    }
    let meant = |lesson: &Lesson, names: Value| {
        let checks = lesson.order(json!({"type": "check_players", "names": names}));
        let checks = checks["players"].as_array().unwrap().iter();
        Value::from_iter(checks.map(|check| check["like"]["name"].clone()))
    };
    let register = json!(["Lee, Ann", "Catherine Wu", "Di New"]);
    assert_eq!(meant(&lesson, register.clone()), json!(["Ann Lee", "Cat", null]));
    drop(lesson);

    let lesson = Lesson::start(&folder, "7B");
    assert_eq!(meant(&lesson, register), json!(["Ann Lee", "Cat", null]));
    assert_eq!(meant(&lesson, json!(["Cat", "Catherine Wu"])), json!([null, null]));
}

#[test]
fn a_refusal_spells_a_name_as_it_was_typed() {
    let folder = Folder::new();
    let lesson = Lesson::start(&folder, "7B");
    let checks = lesson.order(json!({"type": "check_players", "names": ["İpek", "ipek"]}));
    let message = checks["players"][1]["message"].as_str().unwrap();
    assert!(message.contains("ipek is in the list twice"), "{message}");
}

#[test]
fn a_list_of_500_long_names_fits_and_one_more_does_not() {
    let folder = Folder::new();
    let lesson = Lesson::start(&folder, "7B");
    let names = Vec::from_iter((0..501).map(|number| format!("{}{number}", "名".repeat(20))));
    assert_eq!(lesson.ask(json!({"type": "add_players", "names": names})).status, 409);
    let slips = lesson.order(json!({"type": "add_players", "names": names[..500]}));
    assert_eq!(lesson.sign_in(&slips["players"][499]).me["name"], names[499]);
}

#[test]
fn a_pause_and_a_tournament_with_no_help_stop_guests_and_the_classic_game() {
    let folder = Folder::new();
    let lesson = Lesson::start(&folder, "7B");
    let doors = |Lesson { server, .. }: &Lesson| {
        let guest = server.request("POST /guest/move", "", r#"{"moves":[[0,0]],"level":2}"#);
        let answer: Value = serde_json::from_str(&guest.body).unwrap();
        json!([answer["code"], server.get("/classic").status])
    };
    assert_eq!(doors(&lesson), json!([null, 200]));
    lesson.order(json!({"type": "hold", "held": true}));
    assert_eq!(doors(&lesson), json!(["held", 409]));
    lesson.order(json!({"type": "hold", "held": false}));
    let start = json!({"type": "start_tournament", "move_seconds": 9, "minutes": 5, "help": false});
    lesson.order(start);
    drop(lesson);

    let lesson = Lesson::start(&folder, "7B");
    assert_eq!(doors(&lesson), json!(["no_help", 409]));
    lesson.order(json!({"type": "end_tournament"}));
    assert_eq!(doors(&lesson), json!([null, 200]));
}
