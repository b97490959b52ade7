//! From one student's work to a program that is ready to start.

use std::fs;
use std::path::{Path, PathBuf};

use super::limits::{self, Refusal};
use super::listing::name_of;
use super::locate::{Located, Locator};
use super::main_file::{self, Kind};
use super::private_folder::PrivateFolder;
use super::{Work, WorkOptions, python_source, resolved};
use crate::Error;
use crate::process::Sandbox;
use crate::program::java::{Java, MainClass};
use crate::program::python::{self, Python};
use crate::program::{Launch, Program};

/// The folder of our own modules for a confined Python.
const MODULES: &str = "python";

/// Makes programs of students' work. Dropping it deletes their private folders.
#[derive(Debug)]
pub(crate) struct Installer {
    top: PrivateFolder,
    /// The copy of the lecturer's adapter.
    adapter: Option<PathBuf>,
    locator: Locator,
    /// Each is looked for once, when it is first needed.
    python: Option<Option<Python>>,
    java: Option<Option<Java>>,
    installed: usize,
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
        let top = PrivateFolder::new().map_err(&cannot_write)?;
        fs::write(top.0.join(python::ADAPTER_NAME), python::ADAPTER).map_err(&cannot_write)?;
        fs::create_dir(top.0.join(MODULES)).map_err(&cannot_write)?;
        let semaphores = top.0.join(MODULES).join("multiprocessing.py");
        fs::write(semaphores, python::SEMAPHORES).map_err(&cannot_write)?;
        let adapter = match &options.adapter {
            Some(original) => {
                let copy = top.0.join("course_adapter.py");
                fs::write(&copy, read_adapter(original)?).map_err(&cannot_write)?;
                Some(copy)
            }
            None => None,
        };
        private.extend(works.iter().flat_map(|work| work.paths.iter().cloned()));
        let locator = Locator {
            has_adapter: adapter.is_some(),
            confines: !options.trust && cfg!(target_os = "linux"),
            private: all_that_is_private(&private, &top.0),
            bytes: 0,
        };
        Ok(Installer { top, adapter, locator, python: None, java: None, installed: 0 })
    }

    /// Work that cannot be run becomes a program that says why. An error is no one student's.
    pub(crate) fn install(&mut self, work: &Work) -> Result<Program, Error> {
        self.installed += 1;
        let own = self.top.0.join(self.installed.to_string());
        let (files, home) = (own.join("files"), own.join("home"));
        for folder in [&files, &home] {
            fs::create_dir_all(folder).map_err(backend::Error::writing(folder))?;
        }
        let Located { file, kind, top, linked } = match self.locator.locate(work, &files) {
            Ok(located) => located,
            Err(why) => return Ok(Program::unusable(why)),
        };
        if self.locator.bytes > limits::MOST_BYTES_IN_ALL {
            return Err(Error::Failed(Refusal::ClassTooLarge.to_string()));
        }
        let mut launch = match kind {
            Kind::Function => self.function(&file, &top)?,
            Kind::Python => self.script(&file)?,
            Kind::Java => match self.java_source(&file, &home) {
                Ok(launch) => launch,
                Err(why) => return Ok(Program::unusable(format!("{}: {why}", name_of(&file)))),
            },
            Kind::Executable => self.executable(&file),
        };
        if self.locator.confines {
            launch.reads.extend(linked);
            python::lend_modules(self.top.0.join(MODULES), &mut launch);
            let sandbox = Sandbox::new(&files, &home, &launch.reads, &self.locator.private);
            let failed = |error| Error::Failed(format!("cannot confine the work: {error}"));
            launch.sandbox = Some(sandbox.map_err(failed)?);
        }
        launch.top = Some(top);
        Ok(Program::new(launch))
    }

    fn function(&mut self, file: &Path, top: &Path) -> Result<Launch, Error> {
        let (ours, course) = (self.top.0.join(python::ADAPTER_NAME), self.adapter.clone());
        Ok(self.needed_python()?.function(&ours, course.as_deref(), file, top))
    }

    fn script(&mut self, file: &Path) -> Result<Launch, Error> {
        let mut launch = self.needed_python()?.script(file);
        if !file.ends_with("bot.py") && !python_source::speaks_protocol(file) {
            let advice = "for a function of another name, give --adapter";
            launch.suspicion = Some(format!("{} defines no minimax; {advice}", name_of(file)));
        }
        Ok(launch)
    }

    /// The compiler wants a public class in a file of its name, so it is given a copy in `home`.
    fn java_source(&mut self, file: &Path, home: &Path) -> Result<Launch, String> {
        let java = self.java.get_or_insert_with(Java::find).as_ref();
        let java = java.ok_or("it needs Java, and no java that works is installed")?;
        let source = main_file::read_source(file);
        let Some(main) = MainClass::of(&source) else { return Ok(java.source(file, home)) };
        let copy = home.join(main.file_name());
        fs::write(&copy, source).map_err(|error| error.to_string())?;
        Ok(java.compiled(file, &copy, &main, home))
    }

    fn needed_python(&mut self) -> Result<&Python, Error> {
        let python = self.python.get_or_insert_with(Python::find).as_ref();
        python.ok_or_else(|| Error::Failed(python::not_installed()))
    }

    /// A script may start Python or Java by name, and must then get the user's own.
    fn executable(&mut self, file: &Path) -> Launch {
        let mut launch = Launch::of_executable(file);
        let source =
            if self.locator.confines { main_file::read_source(file) } else { String::new() };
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

/// The run's `paths`, the user's home, and the folder of all the `copies`.
fn all_that_is_private(paths: &[PathBuf], copies: &Path) -> Vec<PathBuf> {
    // Work in `/opt/course` has others' beside it. Work in `/opt` or `/usr/bin` has the system.
    let folders = paths.iter().filter_map(|path| path.parent());
    let folders = folders.filter(|folder| folder.iter().count() > 2 && !folder.ends_with("bin"));
    let mut private = paths.to_vec();
    private.extend(folders.chain([copies]).map(Path::to_owned));
    private.extend(std::env::home_dir().and_then(|home| resolved(&home)));
    private.sort();
    private.dedup();
    private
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
