//! How fast `match` referees bots that answer at once, with and without confinement. It needs
//! `python3`. `--peer PATH` runs c-gomoku-cli beside it, `--binary PATH` measures another build,
//! and `--games N` and `--rounds N` make it shorter.
#![expect(clippy::disallowed_methods, clippy::print_stdout, clippy::unwrap_used)]

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// One line of the result.
struct Row {
    name: String,
    program: String,
    args: String,
    games: usize,
    /// The quickest round so far.
    seconds: f64,
}

fn main() {
    let ourselves = std::env::current_exe().unwrap();
    if ourselves.file_stem().is_some_and(|name| name == "bot") {
        return instant_bot();
    }
    let option = |name: &str| std::env::args().skip_while(|arg| arg != name).nth(1);
    let number = |name, usual| option(name).map_or(usual, |text| text.parse::<usize>().unwrap());
    let whole = |path: String| std::path::absolute(path).unwrap().display().to_string();
    let binary = option("--binary").map_or(env!("CARGO_BIN_EXE_tictactoe").to_owned(), whole);
    let games = number("--games", 2000);

    let folder = tempfile::tempdir().unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/samples/bot.py");
    for (original, copy) in [(ourselves, "instant/bot"), (sample, "python/bot.py")] {
        let copy = folder.path().join(copy);
        std::fs::create_dir(copy.parent().unwrap()).unwrap();
        std::fs::copy(original, copy).unwrap();
    }
    // Both referees get the same bot and the same opening, and so the same games.
    std::fs::write(folder.path().join("ours.txt"), "8 8\n").unwrap();
    std::fs::write(folder.path().join("peer.txt"), "0,0\n").unwrap();

    let instant = "instant instant --openings ours.txt";
    let mut rows = Vec::new();
    for (name, args, games) in [
        ("Python bots on 3x3", "python python --board 3".to_owned(), games.div_ceil(20)),
        ("Instant bots on 15x15", instant.to_owned(), games),
        ("Instant bots on 15x15, --reuse", format!("{instant} --reuse"), games),
    ] {
        for (how, flag) in [("confined", ""), ("--trust", "--trust")] {
            let (name, args) =
                (format!("{name}, {how}"), format!("match {args} --games {games} {flag}"));
            rows.push(Row { name, program: binary.clone(), args, games, seconds: f64::MAX });
        }
    }
    if let Some(program) = option("--peer").map(whole) {
        let engine = |name| format!("-engine name={name} cmd=./instant/bot tc=1000/1");
        let (a, b) = (engine("A"), engine("B"));
        let args = format!("{a} {b} -rule 0 -boardsize 15 -openings file=peer.txt -games {games}");
        let name = "Instant bots on 15x15, c-gomoku-cli, which reuses them".to_owned();
        rows.push(Row { name, program, args, games, seconds: f64::MAX });
    }
    for _ in 0..number("--rounds", 5) {
        for row in &mut rows {
            let mut command = Command::new(&row.program);
            command.args(row.args.split_whitespace()).current_dir(folder.path());
            row.seconds = row.seconds.min(seconds(&mut command));
        }
    }
    for pair in rows.chunks(2) {
        for row in pair {
            println!("{}: {:.1} games a second", row.name, row.games as f64 / row.seconds);
        }
        if let [confined, trusted] = pair {
            println!(
                "  Confinement costs {:.1}%",
                100.0 * (1.0 - trusted.seconds / confined.seconds)
            );
        }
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
