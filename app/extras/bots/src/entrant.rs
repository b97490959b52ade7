//! Who plays in a match or is checked, and what they are called.

use std::path::PathBuf;

use logic::{Cancel, Level};

use crate::argument::{Argument, ArgumentKind, is_unprintable};
use crate::program::Program;
use crate::work::{self, Installer, Student, WorkOptions, resolved};
use crate::{Error, process};

/// One row of a result: a level, a command, or one student's work.
#[derive(Debug)]
pub(crate) struct Entrant {
    pub(crate) kind: EntrantKind,
    /// What people call it. No other entrant has this name.
    pub(crate) name: String,
    /// Its name in JSON and CSV: work has its short name, and all else is as it was typed.
    pub(crate) name_in_data: String,
    pub(crate) student: Option<Student>,
    /// The name of its own file or folder, or else its short name.
    pub(crate) entry: String,
    /// The numbers of the arguments that it came from.
    pub(crate) arguments: Vec<usize>,
}

#[derive(Debug)]
pub(crate) enum EntrantKind {
    Level(Level),
    Bot(Program),
}

impl Entrant {
    fn new(
        kind: EntrantKind,
        entry: String,
        student: Option<Student>,
        arguments: Vec<usize>,
    ) -> Entrant {
        let name = student.as_ref().map_or(&entry, |student| &student.name).clone();
        Entrant { kind, name_in_data: name.clone(), name, student, entry, arguments }
    }

    pub(crate) fn level(&self) -> Option<Level> {
        match self.kind {
            EntrantKind::Level(level) => Some(level),
            EntrantKind::Bot(_) => None,
        }
    }

    pub(crate) fn is_function(&self) -> bool {
        matches!(&self.kind, EntrantKind::Bot(program) if program.is_function())
    }

    pub(crate) fn id(&self) -> Option<&str> {
        self.student.as_ref().map(|student| student.id.as_str())
    }
}

/// All who take part in one run, in the order given.
#[derive(Debug)]
pub(crate) struct Entrants {
    pub(crate) all: Vec<Entrant>,
    /// What Ctrl-C cancels.
    pub(crate) stop: Cancel,
    /// Keeps the private folders until the run is over.
    _installer: Option<Installer>,
}

impl Entrants {
    /// Finds and unpacks all work. `outputs` are the files and folders that the run will write.
    pub(crate) fn enter(
        arguments: &[Argument],
        options: &WorkOptions,
        outputs: &[&Option<PathBuf>],
    ) -> Result<Entrants, Error> {
        let (mut all, mut paths) = (Vec::new(), Vec::new());
        for (number, argument) in arguments.iter().enumerate() {
            let (kind, name) = match &argument.kind {
                ArgumentKind::Level(level) => (EntrantKind::Level(*level), level.to_string()),
                ArgumentKind::Command(text) => {
                    let (program, name) = Program::of_command(text);
                    (EntrantKind::Bot(program), name)
                }
                ArgumentKind::Path(path) => {
                    paths.push((number, path.as_path()));
                    continue;
                }
            };
            all.push(Entrant::new(kind, name, None, vec![number]));
        }
        if !paths.is_empty() {
            options.get_consent()?;
        }
        let stop = process::supervise()?;
        let mut installer = None;
        if !paths.is_empty() {
            let own = outputs.iter().copied().chain([&options.adapter]).flatten();
            let mut private: Vec<PathBuf> = own.filter_map(|path| resolved(path)).collect();
            let works = work::gather(&paths, &private)?;
            private.extend(paths.iter().filter_map(|(_, path)| resolved(path)));
            let installer = installer.insert(Installer::new(options, &works, private)?);
            for work in works {
                let kind = EntrantKind::Bot(installer.install(&work)?);
                all.push(Entrant::new(kind, work.entry, work.student, work.arguments));
                if stop.is_cancelled() {
                    return Err(Error::Failed("interrupted before anything was run".to_owned()));
                }
            }
        }
        all.sort_by_key(|entrant| entrant.arguments[0]);
        name_apart(&mut all, arguments);
        Ok(Entrants { all, stop, _installer: installer })
    }
}

/// Two students of one name get their ids, and two paths keep their folders; in a league so do two
/// `cmd:` files. Entrants that are still called the same get letters.
fn name_apart(all: &mut [Entrant], arguments: &[Argument]) {
    let shared = |all: &[Entrant]| -> Vec<bool> {
        let is_shared =
            |one: &Entrant| all.iter().filter(|other| other.name == one.name).count() > 1;
        all.iter().map(is_shared).collect()
    };
    let (is_league, is_shared) = (all.len() > 2, shared(all));
    for (entrant, is_shared) in all.iter_mut().zip(is_shared) {
        let argument = &arguments[entrant.arguments[0]];
        match entrant.id() {
            Some(id) if is_shared => entrant.name = format!("{} ({id})", entrant.name),
            None if is_shared && (is_league || argument.path().is_some()) => {
                argument.typed.trim_start_matches("cmd:").clone_into(&mut entrant.name);
            }
            _ => {}
        }
    }
    let is_shared = shared(all);
    for (number, (entrant, is_shared)) in all.iter_mut().zip(is_shared).enumerate() {
        if is_shared {
            entrant.name = format!("{} {}", entrant.name, letters(number));
        }
        let argument = &arguments[entrant.arguments[0]];
        entrant.name_in_data.clone_from(argument.path().map_or(&argument.typed, |_| &entrant.name));
        let shown =
            |c: char| if is_unprintable(c) { c.escape_default().to_string() } else { c.into() };
        entrant.name = entrant.name.chars().map(shown).collect();
    }
}

/// `A` to `Z` for 0 to 25, and then `AA`, as a spreadsheet names its columns.
fn letters(number: usize) -> String {
    let before = if number < 26 { String::new() } else { letters(number / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (number % 26) as u8))
}
