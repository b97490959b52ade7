//! Confinement: what a student's program may read, write and see. Only Linux enforces it.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The environment variables that a confined program keeps.
const KEPT: [&str; 13] = [
    "CLASSPATH",
    "CONDA_PREFIX",
    "JAVA_HOME",
    "LANG",
    "LANGUAGE",
    "LD_LIBRARY_PATH",
    "PATH",
    "PYTHONHASHSEED",
    "PYTHONHOME",
    "PYTHONNOUSERSITE",
    "PYTHONPATH",
    "TZ",
    "VIRTUAL_ENV",
];
const KEPT_LOCALE: [&str; 6] =
    ["LC_ALL", "LC_COLLATE", "LC_CTYPE", "LC_MESSAGES", "LC_NUMERIC", "LC_TIME"];

/// What is said when the system refuses a program something, and when one misses a file. The filter
/// on sockets ends a 32-bit program with `SIGSYS`.
const DENIED: [&str; 5] =
    ["Permission denied", "PermissionError", "AccessDenied", "Operation not permitted", "SIGSYS"];
const MISSING: [&str; 5] =
    ["No such file", "NoSuchFile", "FileNotFound", "nonexistent", "not found"];

/// What this system cannot confine, as a sentence; `None` if it can confine all.
pub fn confinement_gap() -> Option<&'static str> {
    #[cfg(target_os = "linux")]
    return super::landlock::gap();
    #[cfg(not(target_os = "linux"))]
    Some("this system cannot confine students' work, which could read and change all your files")
}

/// The bounds of one student's program.
#[derive(Debug)]
pub(crate) struct Sandbox {
    home: PathBuf,
    #[cfg(target_os = "linux")]
    rules: super::landlock::Rules,
}

impl Sandbox {
    /// The program may write in `files` and `home`. It may read the system and `readable`, but for
    /// the `private` paths within those.
    pub(crate) fn new(
        files: &Path,
        home: &Path,
        readable: &[PathBuf],
        private: &[PathBuf],
    ) -> io::Result<Sandbox> {
        #[cfg(not(target_os = "linux"))]
        let _ = (files, readable, private);
        Ok(Sandbox {
            home: home.to_owned(),
            #[cfg(target_os = "linux")]
            rules: super::landlock::Rules::new(&[files, home], readable, private)?,
        })
    }

    /// Leaves the command only harmless variables, and a home of its own.
    pub(crate) fn set_environment(&self, command: &mut Command) {
        let kept = KEPT
            .iter()
            .chain(&KEPT_LOCALE)
            .filter_map(|name| Some((name, std::env::var_os(name)?)));
        command.env_clear().envs(kept).env("HOME", &self.home).env("TMPDIR", &self.home);
    }

    /// Whatever `start` starts is confined.
    pub(super) fn within<T: Send>(
        &self,
        start: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        #[cfg(target_os = "linux")]
        return self.rules.within(start);
        #[cfg(not(target_os = "linux"))]
        start()
    }

    /// Whether a line of error output tells of a refusal, or of a file that is missing because the
    /// program runs in a copy. The path of its own files has been taken out of the line.
    pub(crate) fn explains(&self, line: &str) -> bool {
        let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
        let all_copies = self.home.ancestors().nth(2).unwrap_or(&self.home).to_string_lossy();
        let is_elsewhere = has(&["../", "'..'", &all_copies]);
        has(&DENIED) || has(&MISSING) && is_elsewhere
    }
}
