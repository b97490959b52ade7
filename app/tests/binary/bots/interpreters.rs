//! Python and Java, under confinement. `.ci/bots` runs these.

use std::net::TcpListener;
use std::process::Command;

use super::confinement::confines_or_refuses;
use super::functions::{MINIMAX, using_best};
use super::scripts::{self, checked, install};
use crate::folder::Folder;

#[test]
#[ignore = "needs python3"]
fn a_function_cannot_copy_from_a_neighbour_or_open_a_connection() {
    let folder = Folder::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let address = listener.local_addr().unwrap();
    install(&folder, "ann/tictactoe.py", MINIMAX);
    let copies = [
        "exec(open('../ann/tictactoe.py').read())".to_owned(),
        format!("import sys\nsys.path.append({:?})\nimport tictactoe", folder.path("ann")),
        "open('../ann/planted', 'w')".to_owned(),
        format!(
            "import socket\nsocket.create_connection(('{}', {}))",
            address.ip(),
            address.port()
        ),
    ];
    for (number, code) in copies.iter().enumerate() {
        install(
            &folder,
            &format!("s{number}/ai.py"),
            &using_best(&format!("minimax = best\n{code}")),
        );
    }
    if confines_or_refuses(&folder, "s0") {
        for row in checked(&folder, "s0 s1 s2 s3") {
            assert!(row["not_checked"].as_str().unwrap().ends_with("add --trust"), "{row}");
        }
        assert!(listener.accept().is_err() && !folder.path("ann/planted").exists());
    }
    assert!(checked(&folder, "s0 s1 s2 s3 --trust").iter().all(|row| row["percent"] == 100.0));
    assert!(listener.accept().is_ok());
}

#[test]
#[ignore = "needs python3"]
fn no_kind_of_network_socket_is_given() {
    let folder = Folder::new();
    // The last is Multipath TCP.
    let tries = "import socket
for kind in [(2, 1, 0), (2, 2, 0), (10, 1, 0), (2, 1, 262)]:
    try: socket.socket(*kind)
    except PermissionError: continue
    raise Exception(kind)
socket.socket(socket.AF_UNIX)
minimax = best";
    install(&folder, "ann/ai.py", &using_best(tries));
    if confines_or_refuses(&folder, "ann") {
        assert_eq!(checked(&folder, "ann")[0]["percent"], 100.0);
    }
}

#[test]
#[ignore = "needs python3"]
fn multiprocessing_works_however_it_starts_its_processes() {
    let folder = Folder::new();
    let parallel = "import multiprocessing
from concurrent.futures import ProcessPoolExecutor
def add(total, done):
    for _ in range(200):
        with total.get_lock(): total.value += 1
    done.put(1)
def minimax(board):
    if any(map(any, board)): return best(board)
    for how in map(multiprocessing.get_context, ['fork', 'spawn']):
        total, done = how.Value('i'), how.Queue()
        workers = [how.Process(target=add, args=(total, done)) for _ in 'ab']
        for worker in workers: worker.start()
        assert done.get() + done.get() == 2 and total.value == 400
        assert not how.Event().wait(0.01)
        with how.Pool(2) as pool: assert pool.map(abs, [-1, -2]) == [1, 2]
    with ProcessPoolExecutor(2) as pool: return pool.submit(best, board).result()";
    install(&folder, "ann/ai.py", &using_best(parallel));
    let row = &checked(&folder, "ann")[0];
    assert!(row["asked"] == 4520 && row["mistakes"][0].is_null(), "{row}");
}

#[test]
#[ignore = "needs python3"]
fn a_virtual_environment_lends_its_packages_to_a_function_and_to_a_script() {
    let folder = Folder::new();
    let made = Command::new("python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(folder.path("env"))
        .status();
    assert!(made.unwrap().success());
    let version = std::fs::read_dir(folder.path("env/lib")).unwrap().next().unwrap().unwrap();
    std::fs::write(version.path().join("site-packages/course.py"), using_best("")).unwrap();
    let honest = "import course, sqlite3, ssl, tempfile\ntempfile.TemporaryFile()\nopen('cache', 'w')\nminimax = course.best";
    install(&folder, "ann/tictactoe.py", honest);
    let script =
        include_str!("../../../../docs/samples/bot.py").replace("import sys", "import course, sys");
    install(&folder, "bo/bot", &script);

    let path = format!("{}:{}", folder.path("env/bin").display(), std::env::var("PATH").unwrap());
    let mut play = folder.command(&["match", "ann", "bo", "--games", "2"]);
    let output =
        play.args(bots::confinement_gap().map(|_| "--trust")).env("PATH", path).output().unwrap();
    let told = String::from_utf8(output.stdout).unwrap();
    assert!(told.contains("ann against bo") && !told.contains("forfeit"), "{told}");
}

#[test]
#[ignore = "needs java"]
fn java_runs_with_helper_classes_under_any_name() {
    let folder = Folder::new();
    let sample = include_str!("../../../../docs/samples/Bot.java");
    let helped = sample.replace("/** A bot for", "class Helper {}\n/** A bot for");
    install(&folder, "above/Bot.java", &helped);
    install(&folder, "alone/Zoë Lee.java", &helped);
    install(
        &folder,
        "several/src/uni/Bot.java",
        &format!("package uni;\n{}", sample.replace("int win = 5", "int win = Rules.WIN")),
    );
    install(
        &folder,
        "several/src/uni/Rules.java",
        "package uni; class Rules { static int WIN = 5; }",
    );
    install(&folder, "broken/Bot.java", &sample.replace("int win = 5", "int win = five"));
    let run = scripts::run_with(
        &folder,
        &["check", "above", "alone/Zoë Lee.java", "several", "broken", "--json"],
    );
    let rows = scripts::json(&run)["bots"].as_array().unwrap().clone();
    assert!(rows[..3].iter().all(|row| row["right"] == 1322), "{}", run.stderr);
    assert!(
        rows[3]["not_checked"]
            .as_str()
            .unwrap()
            .contains("compile: Bot.java:29: error: cannot find symbol"),
        "{}",
        run.stderr
    );
}
