//! The files of one test case.
#![expect(clippy::disallowed_methods, reason = "the runner's own files are read here alone")]

use std::path::{Path, PathBuf};
use std::{fs, io};

use middleware::{LOG_FILE, XML_FILE};
use tempfile::TempDir;

const EXPECTED_FILE: &str = "expected.txt";
const MOVES_FILE: &str = "moves.txt";

/// A test case. Each of its files is `None` if it has no such file.
#[derive(Debug, Default)]
pub(crate) struct Fixture {
    pub(crate) name: String,
    log: Option<PathBuf>,
    xml: Option<PathBuf>,
    moves: Option<PathBuf>,
    expected: Option<PathBuf>,
}

/// What an expected.txt says.
pub(crate) struct Expected {
    /// Its first comment, with the `#`.
    pub(crate) purpose: Option<String>,
    pub(crate) lines: Vec<String>,
}

impl Fixture {
    /// The fixture that a file stands for, or all that are in a folder. Finding none is an error.
    pub(crate) fn find_all(path: &Path) -> io::Result<Vec<Fixture>> {
        if !fs::metadata(path)?.is_dir() {
            return Ok(vec![Fixture::of_file(path)]);
        }
        let mut found = Vec::new();
        for folder in folders_under(path)? {
            let inside = folder.strip_prefix(path).unwrap_or(&folder);
            let name = if folder == path { path } else { inside };
            let fixture = Fixture::in_folder(&folder, name);
            if fixture.log.is_some() || fixture.xml.is_some() || fixture.expected.is_some() {
                found.push(fixture);
            }
        }
        if found.is_empty() {
            return Err(io::Error::other(
                "no fixture found: each is a folder that holds a game.txt",
            ));
        }
        Ok(found)
    }

    fn in_folder(folder: &Path, name: &Path) -> Fixture {
        let file = |name| Some(folder.join(name)).filter(|path| path.exists());
        Fixture {
            name: name.display().to_string(),
            log: file(LOG_FILE),
            xml: file(XML_FILE),
            moves: file(MOVES_FILE),
            expected: file(EXPECTED_FILE),
        }
    }

    /// A game.txt or game.xml with an expected.txt beside it stands for its folder. Any other file is replayed
    /// alone.
    fn of_file(path: &Path) -> Fixture {
        let whole = Fixture::in_folder(path.parent().unwrap_or(Path::new("")), path);
        if (path.ends_with(LOG_FILE) || path.ends_with(XML_FILE)) && whole.expected.is_some() {
            return whole;
        }
        Fixture { name: whole.name, log: Some(path.to_owned()), ..Fixture::default() }
    }

    pub(crate) fn expected(&self) -> io::Result<Option<Expected>> {
        let Some(path) = &self.expected else { return Ok(None) };
        let (comments, lines) = read_lines(path)?;
        Ok(Some(Expected { purpose: comments.into_iter().next(), lines }))
    }

    /// The moves to play after resuming; `None` if the fixture is only to be read.
    pub(crate) fn moves(&self) -> io::Result<Option<Vec<String>>> {
        match (&self.moves, &self.xml) {
            (Some(path), _) => Ok(Some(read_lines(path)?.1)),
            (None, Some(_)) => Ok(Some(Vec::new())),
            (None, None) => Ok(None),
        }
    }

    /// A scratch folder with the fixture's saves in it, so that playing changes no fixture.
    pub(crate) fn copy_saves(&self) -> io::Result<TempDir> {
        let scratch = tempfile::tempdir()?;
        for (name, path) in [(LOG_FILE, &self.log), (XML_FILE, &self.xml)] {
            if let Some(path) = path {
                fs::write(scratch.path().join(name), fs::read(path)?)?;
            }
        }
        Ok(scratch)
    }
}

/// The folder and all that are inside it, in the order of their names.
fn folders_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut folders = vec![folder.to_owned()];
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            folders.extend(folders_under(&path)?);
        }
    }
    folders.sort();
    Ok(folders)
}

/// A file's `#` comments, and its other lines. Blank lines are left out.
fn read_lines(path: &Path) -> io::Result<(Vec<String>, Vec<String>)> {
    let text = fs::read_to_string(path)?;
    let lines = text.trim_start_matches('\u{FEFF}').lines().map(str::trim);
    let lines = lines.filter(|line| !line.is_empty()).map(String::from);
    Ok(lines.partition(|line| line.starts_with('#')))
}
