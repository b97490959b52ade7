//! Which of a student's files is run, and how.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::listing::{Item, has_extension, name_of};
use super::python_source::{self, Minimax};

/// The names of a bot, in the order in which they are looked for.
pub(super) const BOT_FILES: [&str; 3] =
    ["bot.py", "Bot.java", if cfg!(windows) { "bot.exe" } else { "bot" }];

/// The name that breaks a tie between Python files.
const USUAL_NAME: &str = "tictactoe.py";

/// So much of a file is read to see what it is.
const SOURCE_BYTES: u64 = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A Python function, which the adapter calls.
    Function,
    Python,
    Java,
    Executable,
}

pub(super) fn read_source(file: &Path) -> String {
    let mut bytes = Vec::new();
    // A file that cannot be read is found out when it is run. A pipe must not be opened at all.
    if file.is_file() {
        File::open(file).and_then(|file| file.take(SOURCE_BYTES).read_to_end(&mut bytes)).ok();
    }
    String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned()
}

/// How a file is run, or what to do with one that cannot be.
pub(super) fn kind(file: &Path, has_adapter: bool) -> Result<Kind, String> {
    if has_extension(file, "py") {
        Ok(if has_adapter || is_function(file) { Kind::Function } else { Kind::Python })
    } else if has_extension(file, "java") {
        Ok(Kind::Java)
    } else {
        advice(file).map_or(Ok(Kind::Executable), Err)
    }
}

/// The bot that stands in `folder` itself.
pub(super) fn bot_in(folder: &Path, has_adapter: bool) -> Option<PathBuf> {
    let mut files = BOT_FILES.iter().map(|name| folder.join(name));
    files.find(|file| file.is_file() && kind(file, has_adapter) != Ok(Kind::Function))
}

/// Whether there is a bot or a `minimax` among the files in `folder`.
pub(super) fn has_program(folder: &Path, items: &[Item]) -> bool {
    items
        .iter()
        .any(|item| is_bot_file(&item.path) || minimax(&folder.join(&item.path)) != Minimax::Absent)
}

/// The one to run among the files in `folder`, or why none can be picked.
pub(super) fn choose(folder: &Path, items: &[Item], has_adapter: bool) -> Result<PathBuf, String> {
    let mut files: Vec<&Path> = items.iter().map(|item| item.path.as_path()).collect();
    files.retain(|file| !name_of(file).starts_with('.'));
    files.sort();
    files.dedup();
    // A zip often wraps everything in one folder.
    let holds_all = |top: &&Path| files.iter().all(|file| file.starts_with(top));
    let top = files.first().and_then(|file| file.ancestors().skip(1).find(holds_all));
    if let Some(bot) = bot_in(&folder.join(top.unwrap_or(Path::new(""))), has_adapter) {
        return Ok(bot);
    }

    let those = |is_one: &dyn Fn(&Path) -> bool| -> Vec<&Path> {
        files.iter().copied().filter(|file| is_one(file)).collect()
    };
    let is_java_main = |file: &Path| {
        has_extension(file, "java") && read_source(&folder.join(file)).contains("void main")
    };
    let tests: [&dyn Fn(&Path) -> bool; 5] = [
        &|file| minimax(&folder.join(file)) == Minimax::AtTheTop,
        &|file| minimax(&folder.join(file)) == Minimax::Indented,
        &|file| is_bot_file(file) && !(has_adapter && has_extension(file, "py")),
        &|file| has_extension(file, "py"),
        &is_java_main,
    ];
    let Some(found) = tests.into_iter().map(those).find(|found| !found.is_empty()) else {
        let [python, java, executable] = BOT_FILES;
        let none = format!(
            "the work has no Python file, and no {python}, {java} or executable {executable}"
        );
        return Err(files.iter().find_map(|file| advice(file)).unwrap_or(none));
    };
    let usual: Vec<&Path> = found
        .iter()
        .copied()
        .filter(|file| name_of(file).eq_ignore_ascii_case(USUAL_NAME))
        .collect();
    match if usual.is_empty() { &found[..] } else { &usual[..] } {
        [only] => Ok(folder.join(only)),
        several => Err(too_many(several)),
    }
}

fn too_many(files: &[&Path]) -> String {
    const NAMED: usize = 6;
    let mut names: Vec<String> =
        files.iter().take(NAMED).map(|file| file.display().to_string()).collect();
    if files.len() > NAMED {
        names.push(format!("{} more", files.len() - NAMED));
    }
    format!(
        "several files could be the one, so none is picked: {}; give each that is meant by its own path",
        names.join(", ")
    )
}

fn is_bot_file(file: &Path) -> bool {
    BOT_FILES.iter().any(|name| file.ends_with(name))
}

fn minimax(file: &Path) -> Minimax {
    if has_extension(file, "py") {
        python_source::minimax(&read_source(file))
    } else {
        Minimax::Absent
    }
}

fn is_function(file: &Path) -> bool {
    minimax(file) != Minimax::Absent && !python_source::speaks_protocol(file)
}

/// What to do about a file that students hand in, and that cannot be run.
fn advice(file: &Path) -> Option<String> {
    let what_to_do = match file.extension()?.to_ascii_lowercase().to_str()? {
        "c" | "cc" | "cpp" | "cxx" | "cs" | "go" | "rs" => {
            "is source code that must be compiled first; give the executable, which must speak the protocol"
        }
        "ipynb" => "is a notebook; export it as a .py file",
        "7z" | "gz" | "rar" | "tar" | "tgz" => {
            "is an archive, but no zip; unpack it, and give the folder"
        }
        "doc" | "docx" | "html" | "pdf" | "rtf" => {
            "is a document, and no program; the code is needed as a .py file"
        }
        _ => return None,
    };
    Some(format!("{} {what_to_do}", name_of(file)))
}
