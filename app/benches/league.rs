//! How fast `match` referees bots that answer at once. `--peer PATH` runs c-gomoku-cli beside it,
//! and `--older PATH` another build of tictactoe. It needs `python3`.
#![expect(clippy::disallowed_methods, clippy::print_stdout, clippy::unwrap_used)]

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe");
const ROUNDS: usize = 5;
const GAMES: usize = 2000;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    if args.iter().any(|arg| arg == "--bot") {
        return instant_bot();
    }
    let folder = tempfile::tempdir().unwrap();
    let run = |program: &str, args: &[&str]| {
        seconds(Command::new(program).args(args).current_dir(folder.path()))
    };

    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/samples/bot.py");
    std::fs::copy(sample, folder.path().join("bot.py")).unwrap();
    // A version manager's `python3` is a shell script, which takes longer to start than Python does.
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    let bot = format!("cmd:'{}' bot.py", String::from_utf8(python.stdout).unwrap().trim());
    for jobs in ["1", "2"] {
        let args =
            [&["match", "--board", "3", "--games", "2", "--jobs", jobs][..], &[bot.as_str(); 12]]
                .concat();
        println!("12 Python bots, 132 games of 3x3, --jobs {jobs}: {:.1} s", run(BINARY, &args));
    }

    // Both referees get the same bot and the same opening, and so the same games.
    std::fs::copy(std::env::current_exe().unwrap(), folder.path().join("instant")).unwrap();
    std::fs::write(folder.path().join("ours.txt"), "8 8\n").unwrap();
    std::fs::write(folder.path().join("peer.txt"), "0,0\n").unwrap();
    let games = GAMES.to_string();
    let ours = [
        "match",
        "cmd:./instant --bot",
        "cmd:./instant --bot",
        "--openings",
        "ours.txt",
        "--games",
        &games,
    ];
    let option = |name: &str| args.iter().skip_while(|arg| *arg != name).nth(1).map(String::as_str);
    let builds =
        [Some(("tictactoe", BINARY)), option("--older").map(|path| ("the older one", path))];
    let mut rows = Vec::new();
    for (name, program) in builds.into_iter().flatten() {
        rows.push((format!("{name}, a process for each game"), program, ours.to_vec()));
        rows.push((format!("{name} with --reuse"), program, [&ours[..], &["--reuse"]].concat()));
    }
    if let Some(peer) = option("--peer") {
        let engine = |name| ["-engine", name, "cmd=./instant --bot", "tc=1000/1"];
        let rest =
            ["-rule", "0", "-boardsize", "15", "-openings", "file=peer.txt", "-games", &games];
        rows.push((
            "c-gomoku-cli, which reuses them".to_owned(),
            peer,
            [&engine("name=A")[..], &engine("name=B"), &rest].concat(),
        ));
    }
    let mut best = vec![f64::MAX; rows.len()];
    for _ in 0..ROUNDS {
        for (best, (_, program, args)) in best.iter_mut().zip(&rows) {
            *best = best.min(run(program, args));
        }
    }
    for (seconds, (name, ..)) in best.iter().zip(&rows) {
        println!("{name}: {:.0} games of 15x15 a second", GAMES as f64 / seconds);
    }
}

fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let output = command.stderr(Stdio::null()).output().unwrap();
    let (seconds, text) = (start.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stdout));
    assert!(
        output.status.success()
            && !["forfeited", "illegal", "crash"].iter().any(|word| text.contains(word)),
        "{text}"
    );
    seconds
}

/// Takes the first empty cell of 15x15 in a fixed, scattered order.
fn instant_bot() {
    let mut taken = [false; 225];
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let mut words = line.trim().split([' ', ',']);
        let command = words.next().unwrap_or_default();
        let mut numbers =
            std::iter::once(command).chain(words).filter_map(|word| word.parse::<usize>().ok());
        match command {
            "START" | "RESTART" => {
                taken = [false; 225];
                println!("OK");
            }
            "ABOUT" => println!("name=\"instant\""),
            "END" => return,
            "INFO" => {}
            _ => {
                if let (Some(x), Some(y)) = (numbers.next(), numbers.next()) {
                    taken[y * 15 + x] = true;
                }
            }
        }
        if ["BEGIN", "TURN", "DONE"].contains(&command) {
            let cell = (0..225).map(|n| n * 37 % 225).find(|&cell| !taken[cell]).unwrap();
            taken[cell] = true;
            println!("{},{}", cell % 15, cell / 15);
        }
    }
}
