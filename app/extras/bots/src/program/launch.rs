//! The command that runs a bot, and where and how it runs.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use logic::Cancel;

use super::Recorder;
use crate::process::{Process, Sandbox, is_executable};

/// How long a compiler may take.
const COMPILE_TIME: Duration = Duration::from_secs(120);

#[derive(Debug, Default)]
pub(crate) struct Launch {
    /// An executable and its arguments.
    pub(super) words: Vec<OsString>,
    /// Where it runs, if not in our own folder.
    pub(super) folder: Option<PathBuf>,
    pub(super) environment: Vec<(&'static str, OsString)>,
    /// Folders that come first when it looks for a program by name.
    pub(super) path: Vec<PathBuf>,
    /// The command that must succeed once, before the first start.
    pub(super) compiler: Option<Vec<OsString>>,
    pub(super) compiled: OnceLock<Result<(), String>>,
    /// It is a function, which our adapter speaks for.
    pub(super) is_function: bool,
    /// What it needs to read beyond the system and its own files, such as its interpreter.
    pub(crate) reads: Vec<PathBuf>,
    pub(crate) sandbox: Option<Sandbox>,
    /// The folder that holds its files, which messages leave out of their paths.
    pub(crate) top: Option<PathBuf>,
    /// Why it may be no bot at all. That is said if it never gets ready.
    pub(crate) suspicion: Option<String>,
}

impl Launch {
    /// A command that runs in the folder of `file`.
    pub(super) fn beside(file: &Path, words: Vec<OsString>) -> Launch {
        Launch { words, folder: file.parent().map(Path::to_owned), ..Launch::default() }
    }

    pub(crate) fn of_executable(file: &Path) -> Launch {
        Launch::beside(file, vec![file.into()])
    }

    /// An error says what could not be run, why, and what to do.
    pub(super) fn start(&self, stop: &Cancel, recorder: &Recorder) -> Result<Process, String> {
        if let Some(compiler) = &self.compiler {
            self.compiled.get_or_init(|| self.compile(compiler, stop, recorder)).clone()?;
        }
        self.run(&self.words, stop, recorder)
    }

    /// A line that the program wrote, with its files named as its author knows them.
    pub(super) fn shortened(&self, line: &str) -> String {
        match &self.top {
            Some(top) => line.replace(&format!("{}{MAIN_SEPARATOR}", top.display()), ""),
            None => line.to_owned(),
        }
    }

    fn run(
        &self,
        words: &[OsString],
        stop: &Cancel,
        recorder: &Recorder,
    ) -> Result<Process, String> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        if let Some(sandbox) = &self.sandbox {
            sandbox.set_environment(&mut command);
        }
        command.envs(self.environment.iter().cloned());
        if !self.path.is_empty() {
            let usual = std::env::var_os("PATH").unwrap_or_default();
            let folders = self.path.iter().cloned().chain(std::env::split_paths(&usual));
            command.env("PATH", std::env::join_paths(folders).unwrap_or_else(|_| usual.clone()));
        }
        let started = Process::start(command, self.sandbox.as_ref(), stop, recorder);
        started.map_err(|error| self.shortened(&self.explain(Path::new(&words[0]), &error)))
    }

    fn compile(
        &self,
        compiler: &[OsString],
        stop: &Cancel,
        recorder: &Recorder,
    ) -> Result<(), String> {
        let mut process = self.run(compiler, stop, recorder)?;
        // No line is an answer, so this waits for the end.
        process.read(COMPILE_TIME, |_| None::<()>).ok();
        if process.exit_status().is_some_and(|status| status.success()) {
            return Ok(());
        }
        let error = process.last_errors().find(|line| line.contains("error"));
        let error =
            error.or(process.last_errors().next_back()).map_or("the compiler gave up", |line| line);
        // The file that was compiled is a copy.
        let folders = error.find(".java:").and_then(|at| error[..at].rfind(MAIN_SEPARATOR));
        Err(format!("its source does not compile: {}", &error[folders.map_or(0, |at| at + 1)..]))
    }

    fn explain(&self, executable: &Path, error: &io::Error) -> String {
        let advice = match error.kind() {
            _ if !executable.is_file() => "check its path, or that it is installed",
            ErrorKind::NotFound => "its #! line names no installed program, or ends in CR LF",
            ErrorKind::PermissionDenied if self.sandbox.is_some() && is_executable(executable) => {
                super::explain::CONFINED
            }
            _ if self.folder.is_some() => "make it executable, or give a .py or .java file",
            _ => "make it executable, or name what runs it, as in \"cmd:python3 bot.py\"",
        };
        format!("{}: {error}; {advice}", executable.display())
    }
}
