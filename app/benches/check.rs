//! How long `check` takes over Python bots that answer at once. It needs `python3`.
#![expect(clippy::disallowed_methods, clippy::print_stdout, clippy::unwrap_used)]

use std::path::Path;
use std::process::Command;
use std::time::Instant;

const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe");
const ROUNDS: usize = 3;
const CLASS: usize = 30;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/samples");
    // A perfect bot has no mistake to explain, and the plain sample has well over a thousand.
    for (name, files, verdict) in [
        ("minimax", &["minimax/bot.py", "minimax/tictactoe.py"][..], "perfect in all 4,520"),
        ("flawed", &["bot.py"], " of 4,520 positions"),
    ] {
        let bots: Vec<_> = (0..CLASS).map(|n| folder.path().join(format!("{name}{n}"))).collect();
        for bot in &bots {
            std::fs::create_dir(bot).unwrap();
            for file in files.iter().map(|file| samples.join(file)) {
                std::fs::copy(&file, bot.join(file.file_name().unwrap())).unwrap();
            }
        }
        for count in [1, CLASS] {
            let seconds = (0..ROUNDS).map(|_| {
                let mut check = Command::new(BINARY);
                check.args(["check", "--csv", "--jobs", "2"]).args(&bots[..count]);
                let start = Instant::now();
                let sheet = String::from_utf8(check.output().unwrap().stdout).unwrap();
                assert!(sheet.matches(verdict).count() == count && !sheet.contains("stopped"));
                start.elapsed().as_secs_f64()
            });
            println!("{count} of the {name} bot: {:.2} s", seconds.fold(f64::MAX, f64::min));
        }
    }
}
