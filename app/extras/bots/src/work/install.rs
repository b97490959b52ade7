//! From one student's work to a program that is ready to start.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::limits::{self, Refusal};
use super::listing::{is_zip, name_of};
use super::main_file::{self, Kind};
use super::{Work, WorkOptions, copy, python_source, resolved};
use crate::Error;
use crate::process::Sandbox;
use crate::program::java::{Java, MainClass};
use crate::program::python::{self, Python};
use crate::program::{Launch, Program};

/// Makes programs of students' work. Dropping it deletes their private folders.
#[derive(Debug)]
pub(crate) struct Installer {
    _folder: TempDir,
    top: PathBuf,
    /// The copy of the lecturer's adapter.
    adapter: Option<PathBuf>,
    confines: bool,
    /// What no bot may read, even where it lies among the system's files or beside a lone file.
    private: Vec<PathBuf>,
    /// Each is looked for once, when it is first needed.
    python: Option<Option<Python>>,
    java: Option<Option<Java>>,
    installed: usize,
    bytes: u64,
}

/// The file to run, and what belongs to it.
struct Found {
    file: PathBuf,
    /// The folder that holds all of the student's files.
    top: PathBuf,
    /// What it reads through links.
    linked: Vec<PathBuf>,
}

impl Installer {
    /// `private` holds the arguments, and the files and folders that the run writes.
    pub(crate) fn new(
        options: &WorkOptions,
        works: &[Work],
        mut private: Vec<PathBuf>,
    ) -> Result<Installer, Error> {
        let temporary = std::env::temp_dir();
        let cannot_write = backend::Error::writing(&temporary);
        let folder =
            tempfile::Builder::new().prefix(".tictactoe-").tempdir().map_err(&cannot_write)?;
        let top = resolved(folder.path()).unwrap_or(folder.path().to_owned());
        fs::write(top.join(python::ADAPTER_NAME), python::ADAPTER).map_err(&cannot_write)?;
        let adapter = match &options.adapter {
            Some(original) => {
                let copy = top.join("course_adapter.py");
                fs::write(&copy, read_adapter(original)?).map_err(&cannot_write)?;
                Some(copy)
            }
            None => None,
        };
        private.extend(works.iter().flat_map(|work| work.paths.iter().cloned()));
        // Work in `/opt/course` has others' beside it. Work in `/usr/bin` has the system.
        let folders: Vec<PathBuf> =
            private.iter().filter_map(|path| path.parent()).map(Path::to_owned).collect();
        private.extend(
            folders
                .into_iter()
                .filter(|folder| folder.iter().count() > 2 && !folder.ends_with("bin")),
        );
        private.extend(std::env::home_dir().and_then(|home| resolved(&home)));
        private.push(top.clone());
        private.sort();
        private.dedup();
        let confines = !options.trust && cfg!(target_os = "linux");
        Ok(Installer {
            _folder: folder,
            top,
            adapter,
            confines,
            private,
            python: None,
            java: None,
            installed: 0,
            bytes: 0,
        })
    }

    /// Work that cannot be run becomes a program that says why. An error is no one student's.
    pub(crate) fn install(&mut self, work: &Work) -> Result<Program, Error> {
        self.installed += 1;
        let own = self.top.join(self.installed.to_string());
        let (files, home) = (own.join("files"), own.join("home"));
        for folder in [&files, &home] {
            fs::create_dir_all(folder).map_err(backend::Error::writing(folder))?;
        }
        let found = self.find(work, &files);
        if self.bytes > limits::MOST_BYTES_IN_ALL {
            return Err(Error::Failed(Refusal::ClassTooLarge.to_string()));
        }
        let kind =
            |found: Found| Ok((main_file::kind(&found.file, self.adapter.is_some())?, found));
        let (kind, Found { file, top, linked }) = match found.and_then(kind) {
            Ok(found) => found,
            Err(why) => return Ok(Program::unusable(why)),
        };
        let mut launch = match kind {
            Kind::Function => {
                let adapter = self.top.join(python::ADAPTER_NAME);
                let course = self.adapter.clone();
                self.needed_python()?.function(&adapter, course.as_deref(), &file, &top)
            }
            Kind::Python => {
                let mut launch = self.needed_python()?.script(&file);
                if !file.ends_with("bot.py") && !python_source::speaks_protocol(&file) {
                    launch.suspicion = Some(format!(
                        "{} defines no minimax; for a function of another name, give --adapter",
                        name_of(&file)
                    ));
                }
                launch
            }
            Kind::Java => match self.java.get_or_insert_with(Java::find) {
                Some(java) => java_launch(java, &file, &home)?,
                None => {
                    let why = format!(
                        "{} needs Java, and no java that works is installed",
                        name_of(&file)
                    );
                    return Ok(Program::unusable(why));
                }
            },
            Kind::Executable => self.executable(&file),
        };
        if self.confines {
            launch.reads.extend(linked);
            let sandbox = Sandbox::new(&files, &home, &launch.reads, &self.private);
            launch.sandbox = Some(
                sandbox
                    .map_err(|error| Error::Failed(format!("cannot confine the work: {error}")))?,
            );
        }
        launch.top = Some(top);
        Ok(Program::new(launch))
    }

    /// Finds the file to run: where it lies if it is trusted, and otherwise in the copy in `files`.
    fn find(&mut self, work: &Work, files: &Path) -> Result<Found, String> {
        let has_adapter = self.adapter.is_some();
        let in_place =
            |file: PathBuf, top: &Path| Found { file, top: top.to_owned(), linked: Vec::new() };
        let lone_file = match (&work.place, &work.items) {
            (Some(file), _) if !file.is_dir() => Some(file.clone()),
            // A bot's folder that is too large to copy is treated as a lone file's.
            (Some(folder), Err(_)) => main_file::bot_in(folder, has_adapter)
                .filter(|file| !file.is_symlink() || !self.confines),
            (Some(folder), Ok(items)) if !self.confines => {
                let is_packed = items.iter().any(|item| is_zip(&item.path));
                if !is_packed || main_file::has_program(folder, items) {
                    return Ok(in_place(main_file::choose(folder, items, has_adapter)?, folder));
                }
                None
            }
            _ => None,
        };
        match lone_file {
            Some(file) if self.confines => {
                main_file::kind(&file, has_adapter)?;
                let linked = copy::with_neighbours(&file, files, &self.private)
                    .map_err(|why| why.to_string())?;
                Ok(Found {
                    linked,
                    ..in_place(files.join(file.file_name().unwrap_or_default()), files)
                })
            }
            Some(file) => Ok(in_place(file.clone(), file.parent().unwrap_or(&file))),
            None => {
                let items = work.items.clone().and_then(|items| copy::unpack(&items, files));
                let items = items.map_err(|why| {
                    // What was unpacked before the refusal must not fill the disk.
                    fs::remove_dir_all(files).ok();
                    why.to_string()
                })?;
                self.bytes += limits::bytes(&items);
                // Moodle and Canvas make even a lone executable's name their own.
                match &items[..] {
                    [only] if work.place.is_none() && only.path.extension().is_none() => {
                        Ok(in_place(files.join(&only.path), files))
                    }
                    _ => Ok(in_place(main_file::choose(files, &items, has_adapter)?, files)),
                }
            }
        }
    }

    fn needed_python(&mut self) -> Result<&Python, Error> {
        let python = self.python.get_or_insert_with(Python::find).as_ref();
        python.ok_or_else(|| Error::Failed(python::not_installed()))
    }

    /// A script may start Python or Java by name, and must then get the user's own.
    fn executable(&mut self, file: &Path) -> Launch {
        let mut launch = Launch::of_executable(file);
        let source = if self.confines { main_file::read_source(file) } else { String::new() };
        let names = |program: &str| source.starts_with("#!") && source.contains(program);
        if names("python")
            && let Some(python) = self.python.get_or_insert_with(Python::find)
        {
            python.lend_to(&mut launch);
        }
        if names("java")
            && let Some(java) = self.java.get_or_insert_with(Java::find)
        {
            java.lend_to(&mut launch);
        }
        launch
    }
}

/// The compiler wants a public class in a file of its name, so it is given a copy.
fn java_launch(java: &Java, file: &Path, home: &Path) -> Result<Launch, Error> {
    let source = main_file::read_source(file);
    let Some(main) = MainClass::of(&source) else { return Ok(java.source(file, home)) };
    let copy = home.join(main.file_name());
    fs::write(&copy, source).map_err(backend::Error::writing(&copy))?;
    Ok(java.compiled(file, &copy, &main, home))
}

fn read_adapter(file: &Path) -> Result<Vec<u8>, Error> {
    let bytes = fs::read(file).map_err(backend::Error::reading(file))?;
    let source = main_file::read_source(file);
    let defines_move = |line: &str| {
        ["def move(", "def move (", "move ="].iter().any(|start| line.starts_with(start))
    };
    if source.lines().any(defines_move) {
        return Ok(bytes);
    }
    Err(Error::Failed(format!(
        "{}: an adapter is a Python file that defines move(student, board)",
        file.display()
    )))
}
