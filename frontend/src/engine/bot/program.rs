//! What `cmd:` names: a file, or a command line.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use super::pacing::History;

/// How to run a bot. Clones share what is learnt about it.
#[derive(Clone, Debug)]
pub struct Program {
    /// The executable and its arguments. Empty if a quote is left open.
    words: Vec<OsString>,
    text: String,
    pub(super) history: Arc<History>,
}

impl Program {
    /// The file that `text` names, if there is one; otherwise a command line. Its words are split
    /// as a shell would split them, but no shell runs.
    pub fn parse(text: &str) -> Program {
        let words = if Path::new(text).is_file() {
            // A bare name would be looked for on the PATH.
            let is_bare = Path::new(text).parent() == Some(Path::new(""));
            vec![Path::new(if is_bare { "." } else { "" }).join(text).into()]
        } else {
            split(text, cfg!(windows))
        };
        Program { words, text: text.to_owned(), history: Arc::default() }
    }

    /// An executable, run with no arguments.
    pub(in crate::engine) fn at(path: &Path) -> Program {
        let text = path.display().to_string();
        Program { words: vec![path.into()], text, history: Arc::default() }
    }

    /// The file's name without its folders, or else the whole command line.
    pub fn short_name(&self) -> String {
        match &self.words[..] {
            [path] => Path::new(path).file_name().unwrap_or(path).display().to_string(),
            _ => self.text.clone(),
        }
    }

    pub(super) fn command(&self) -> io::Result<Command> {
        let (executable, arguments) = self.words.split_first().ok_or_else(|| {
            io::Error::new(io::ErrorKind::InvalidInput, "no such file, and a quote is not closed")
        })?;
        let mut command = Command::new(executable);
        command.args(arguments);
        Ok(command)
    }

    /// What could not be started, why, and what to do about it.
    pub(super) fn explain(&self, error: &io::Error) -> String {
        let Some(executable) = self.words.first().map(Path::new) else {
            return format!("{}: {error}", self.text);
        };
        let advice = match error.kind() {
            _ if !executable.is_file() => "check its path, or that it is installed",
            io::ErrorKind::NotFound => "its #! line names no installed program, or ends in CR LF",
            _ => "make it executable, or name what runs it, as in \"cmd:python3 bot.py\"",
        };
        format!("{}: {error}; {advice}", executable.display())
    }
}

/// On Windows a backslash separates folders, and escapes nothing.
fn split(line: &str, keep_backslashes: bool) -> Vec<OsString> {
    // No argument can hold a NUL, so it stands in for the backslash.
    let line = if keep_backslashes { line.replace('\\', "\0") } else { line.to_owned() };
    let words = shell_words::split(&line).unwrap_or_default();
    words.iter().map(|word| word.replace('\0', "\\").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_group_words_and_a_windows_path_keeps_its_backslashes() {
        assert_eq!(split(r"java -cp 'Ann Lee' a\ b", false), ["java", "-cp", "Ann Lee", "a b"]);
        assert_eq!(split(r#"py "C:\Ann Lee\" bots\a"#, true), ["py", r"C:\Ann Lee\", r"bots\a"]);
    }

    #[test]
    fn a_file_that_exists_is_not_split() {
        let folder = tempfile::tempdir().unwrap();
        let file = tempfile::Builder::new().prefix("Ann's bot ").tempfile_in(&folder).unwrap();
        assert_eq!(Program::parse(file.path().to_str().unwrap()).words, [file.path()]);
        assert!(Program::parse("Ann's bot").command().is_err());
    }
}
