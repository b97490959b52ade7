//! A scratch folder to run the binary in.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe");

pub(crate) struct Folder(tempfile::TempDir);

/// A finished run.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Folder {
    pub(crate) fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    /// The variables that make `home`, in here, the user's home.
    pub(crate) fn home(&self) -> [(&'static str, PathBuf); 2] {
        ["HOME", "USERPROFILE"].map(|name| (name, self.path("home")))
    }

    /// The binary, with every stream piped, ready to spawn here.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args).current_dir(self.path("")).env_remove("TICTACTOE_DIR");
        command.envs(self.home());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs the binary with arguments that hold no spaces.
    pub(crate) fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        self.run_with(&args.split_whitespace().collect::<Vec<_>>(), input)
    }

    pub(crate) fn run_with(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        // A program that stops early closes its input, and its exit code tells that.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        Run {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The games in a file, as `show --json` gives them.
    pub(crate) fn games(&self, file: &str) -> Vec<Value> {
        let run = self.run_with(&["show", "--json", file], "");
        run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
