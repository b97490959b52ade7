//! A fixture's folder.
#![expect(clippy::disallowed_methods, reason = "the runner's own files are read here alone")]

use std::path::{Path, PathBuf};
use std::{fs, io};

use middleware::{LOG_FILE, XML_FILE};
use tempfile::TempDir;

const EXPECTED_FILE: &str = "expected.txt";
const MOVES_FILE: &str = "moves.txt";

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fixture(PathBuf);

impl Fixture {
    /// Every folder at or under `root` that holds any file of a fixture, so that an incomplete
    /// one fails rather than goes unnoticed.
    pub(crate) fn find_all(root: &Path) -> io::Result<Vec<Fixture>> {
        let mut found = Vec::new();
        if [LOG_FILE, XML_FILE, EXPECTED_FILE].iter().any(|name| root.join(name).exists()) {
            found.push(Fixture(root.to_owned()));
        }
        for entry in fs::read_dir(root)? {
            let path = entry?.path();
            if path.is_dir() {
                found.extend(Fixture::find_all(&path)?);
            }
        }
        found.sort();
        Ok(found)
    }

    pub(crate) fn name(&self, root: &Path) -> String {
        let inside = self.0.strip_prefix(root).ok().filter(|rest| !rest.as_os_str().is_empty());
        inside.unwrap_or(&self.0).display().to_string()
    }

    pub(crate) fn expected(&self) -> io::Result<Vec<String>> {
        self.lines(EXPECTED_FILE)
    }

    /// The moves to play after resuming; `None` if the fixture is only to be read.
    pub(crate) fn moves(&self) -> io::Result<Option<Vec<String>>> {
        if self.0.join(MOVES_FILE).exists() {
            Ok(Some(self.lines(MOVES_FILE)?))
        } else if self.0.join(XML_FILE).exists() {
            Ok(Some(Vec::new()))
        } else {
            Ok(None)
        }
    }

    /// A scratch folder with the fixture's saves in it, so that playing changes no fixture.
    pub(crate) fn copy_saves(&self) -> io::Result<TempDir> {
        let scratch = tempfile::tempdir()?;
        for name in [LOG_FILE, XML_FILE].into_iter().filter(|name| self.0.join(name).exists()) {
            fs::write(scratch.path().join(name), fs::read(self.0.join(name))?)?;
        }
        Ok(scratch)
    }

    /// A file's lines, less blank ones and `#` comments.
    fn lines(&self, name: &str) -> io::Result<Vec<String>> {
        let text = fs::read_to_string(self.0.join(name))?;
        let lines = text.trim_start_matches('\u{FEFF}').lines().map(str::trim);
        Ok(lines
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .map(String::from)
            .collect())
    }
}
