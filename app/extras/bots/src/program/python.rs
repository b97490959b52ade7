//! The user's Python, and the commands that run a script or a function in it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::Launch;

/// The script that makes a bot of a function, and the name that it is given on disk.
pub(crate) const ADAPTER: &str = include_str!("adapter.py");
pub(crate) const ADAPTER_NAME: &str = "tictactoe_adapter.py";

/// The module through which a confined program can use `multiprocessing`.
pub(crate) const SEMAPHORES: &str = include_str!("semaphores.py");

/// Python's names, the likeliest first. On Windows, `python3` may only open the Store.
const NAMES: [&str; 3] =
    if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };

/// Prints, a line each: the interpreter, the user's own packages, two prefixes, and where modules
/// are. It imports nothing that could come from the current folder.
const PROBE: &str = "import site, sys; assert sys.version_info >= (3, 6); \
    lines = [sys.executable, site.getuserbase(), sys.prefix, sys.base_prefix] + sys.path; \
    sys.stdout.buffer.write(chr(10).join(lines).encode())";

/// What Python needs under a prefix. A virtual environment may have the user's files there too.
const UNDER_A_PREFIX: [&str; 7] = ["bin", "etc", "lib", "lib64", "pyvenv.cfg", "share", "ssl"];

/// An interpreter that works.
#[derive(Debug)]
pub(crate) struct Python {
    /// The program itself. What the user types may be a script, or a launcher that obeys `#!`.
    executable: PathBuf,
    user_base: OsString,
    needs: Vec<PathBuf>,
}

pub(crate) fn not_installed() -> String {
    let names = NAMES.join(", ");
    format!("the work needs Python 3, and none of {names} is one that works; install it")
}

/// Puts the modules in `folder` before all others, for any Python that the program starts.
pub(crate) fn lend_modules(folder: PathBuf, launch: &mut Launch) {
    let usual = std::env::var_os("PYTHONPATH").filter(|usual| !usual.is_empty());
    let folders = [folder.clone()].into_iter().chain(usual.iter().flat_map(std::env::split_paths));
    launch.environment.extend(std::env::join_paths(folders).map(|path| ("PYTHONPATH", path)));
    launch.reads.push(folder);
}

impl Python {
    pub(crate) fn find() -> Option<Python> {
        NAMES.into_iter().find_map(Python::probe)
    }

    fn probe(name: &str) -> Option<Python> {
        let output = Command::new(name).args(["-c", PROBE]).stdin(Stdio::null()).output().ok()?;
        let text = String::from_utf8(output.stdout).ok().filter(|_| output.status.success())?;
        // What runs when Python starts may print a greeting.
        let mut lines = text.lines().map(PathBuf::from).skip_while(|line| !line.is_file());
        let (executable, user_base) = (lines.next()?, lines.next()?.into());
        let prefixes = [lines.next()?, lines.next()?];
        let parts = prefixes.iter().flat_map(|prefix| UNDER_A_PREFIX.map(|part| prefix.join(part)));
        let needs = parts
            .chain(lines.filter(|line| line.is_absolute()))
            .chain([executable.clone()])
            .collect();
        Some(Python { executable, user_base, needs })
    }

    /// A bot that speaks the protocol itself.
    pub(crate) fn script(&self, file: &Path) -> Launch {
        let name = Path::new(".").join(file.file_name().unwrap_or_default());
        let mut launch = Launch::beside(file, vec![self.executable.clone().into(), name.into()]);
        self.lend_to(&mut launch);
        // A script then works through a pipe as it does in the terminal where it was written.
        launch.environment.push(("PYTHONUNBUFFERED", "1".into()));
        launch
    }

    /// The function in `file`, which `adapter` calls: through the `course`'s own adapter, if there
    /// is one. `top` holds all the student's files.
    pub(crate) fn function(
        &self,
        adapter: &Path,
        course: Option<&Path>,
        file: &Path,
        top: &Path,
    ) -> Launch {
        let words = [&self.executable, adapter, file, top].into_iter().chain(course);
        let mut launch = Launch::beside(file, words.map(OsString::from).collect());
        self.lend_to(&mut launch);
        launch.reads.extend(course.into_iter().chain([adapter]).map(Path::to_owned));
        launch.is_function = true;
        launch
    }

    /// Lets a program use this Python, with its packages.
    pub(crate) fn lend_to(&self, launch: &mut Launch) {
        launch.reads.extend(self.needs.iter().cloned());
        launch.path.extend(self.executable.parent().map(Path::to_owned));
        launch.environment.extend([
            ("PYTHONUSERBASE", self.user_base.clone()),
            ("PYTHONIOENCODING", "utf-8".into()),
            // Work that is trusted runs where it lies, and must not gain a `__pycache__`.
            ("PYTHONDONTWRITEBYTECODE", "1".into()),
        ]);
    }
}
