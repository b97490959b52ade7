//! The command that runs a bot, whether that is given as a command line or as a path.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;

/// What a folder may hold, in the order in which it is looked for.
const BOT_FILES: [&str; 3] = ["bot.py", "Bot.java", if cfg!(windows) { "bot.exe" } else { "bot" }];

/// Python's names, the likeliest first. On Windows, `python3` may only open the Store.
const PYTHONS: [&str; 3] =
    if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Launch {
    /// An executable and its arguments, run in our own folder.
    Words(Vec<OsString>),
    /// A file that is run by its extension, in its own folder.
    File(PathBuf),
    /// There is nothing to run, for this reason.
    Nothing(String),
}

impl Launch {
    /// The file itself, or the bot that a folder holds.
    pub(crate) fn of_path(path: &Path) -> Launch {
        if !path.is_dir() {
            return Launch::File(path.to_owned());
        }
        let [python, java, executable] = BOT_FILES;
        match BOT_FILES.iter().map(|name| path.join(name)).find(|file| file.is_file()) {
            Some(file) => Launch::File(file),
            None => Launch::Nothing(format!(
                "{}: this folder has no {python}, {java} or executable {executable}",
                path.display()
            )),
        }
    }

    /// Has `start` run the command. An error says what could not be run, why, and what to do.
    pub(crate) fn run<T>(&self, start: impl Fn(Command) -> io::Result<T>) -> io::Result<T> {
        match self {
            Launch::Words(words) => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                let advice = "name what runs it, as in \"cmd:python3 bot.py\"";
                start(command).map_err(|error| explained(Path::new(&words[0]), &error, advice))
            }
            Launch::File(file) => run_file(file, start),
            Launch::Nothing(why) => Err(io::Error::new(ErrorKind::InvalidInput, why.clone())),
        }
    }
}

fn run_file<T>(file: &Path, start: impl Fn(Command) -> io::Result<T>) -> io::Result<T> {
    let whole = std::path::absolute(file)?;
    let in_its_folder = |program: &Path| {
        let mut command = Command::new(program);
        command.current_dir(whole.parent().unwrap_or(&whole));
        command
    };
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    let (language, interpreters) = match extension.to_str() {
        Some("py") => ("Python", &PYTHONS[..]),
        Some("java") => ("Java", &["java"][..]),
        _ => {
            let advice = "give a .py or .java file";
            return start(in_its_folder(&whole)).map_err(|error| explained(file, &error, advice));
        }
    };
    for interpreter in interpreters {
        let mut command = in_its_folder(Path::new(interpreter));
        command.arg(Path::new(".").join(file.file_name().unwrap_or_default()));
        // A script then works through a pipe as it does in the terminal where it was written.
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");
        if language == "Java" && cfg!(target_os = "linux") && !whole.as_os_str().is_ascii() {
            // With no locale, as in a container, Java cannot read its own folder's name.
            command.env("LC_ALL", "C.UTF-8");
        }
        match start(command) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            started => return started,
        }
    }
    let (file, names) = (file.display(), interpreters.join(" or "));
    let why = format!("{file}: it needs {language}, and no {names} is installed");
    Err(io::Error::new(ErrorKind::NotFound, why))
}

/// `otherwise` is what else can be done about a file that is not executable.
fn explained(executable: &Path, error: &io::Error, otherwise: &str) -> io::Error {
    let advice = match error.kind() {
        _ if !executable.is_file() => "check its path, or that it is installed".to_owned(),
        ErrorKind::NotFound => {
            "its #! line names no installed program, or ends in CR LF".to_owned()
        }
        _ => format!("make it executable, or {otherwise}"),
    };
    io::Error::new(error.kind(), format!("{}: {error}; {advice}", executable.display()))
}
