//! A lone file's own files, which are those beside it. It may lie in a huge `Downloads`, so only a
//! little is copied. The rest is linked, and can only be read.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use super::copy::{write_files, write_links};
use super::entry_name::{EntryName, System};
use super::limits::{self, Refusal};
use super::listing::{self, Item, Source, name_of};

/// What may still be copied.
struct Room {
    files: usize,
    bytes: u64,
}

const ROOM: Room = Room { files: 200, bytes: 10_000_000 };

/// Puts `file` into `folder` with its neighbours, less hidden ones, other students' work, and
/// whatever holds a `private` path. Returns what it linked to, which the bot must be let read.
pub(super) fn bring(
    file: &Path,
    folder: &Path,
    private: &[PathBuf],
) -> Result<Vec<PathBuf>, Refusal> {
    fs::copy(file, folder.join(file.file_name().unwrap_or_default()))?;
    let mut neighbours = Vec::new();
    for path in listing::children(file.parent().unwrap_or(file))? {
        if path != file
            && is_own(&path, private)
            && let Ok(about) = path.symlink_metadata()
        {
            neighbours.push((path, about));
        }
    }
    neighbours.sort_by_key(|(_, about)| (!about.is_file(), about.len()));

    let (mut room, mut linked) = (ROOM, Vec::new());
    for (path, about) in neighbours {
        let name = PathBuf::from(path.file_name().unwrap_or_default());
        let link_to = |target| [Item { path: name.clone(), size: 0, source: Source::Link(target) }];
        if about.is_symlink() {
            // It may lead anywhere, so what it leads to is not opened up.
            write_links(&link_to(fs::read_link(&path)?), folder);
        } else if let Some(items) = room.take(&path, &name, &about) {
            if about.is_dir() {
                fs::create_dir(folder.join(&name))?;
            }
            // A neighbour that cannot be read is most likely none that the bot needs.
            write_files(&items, folder).ok();
            write_links(&items, folder);
        } else if about.is_file() || about.is_dir() {
            write_links(&link_to(path.clone()), folder);
            linked.push(path);
        }
    }
    Ok(linked)
}

fn is_own(path: &Path, private: &[PathBuf]) -> bool {
    let name = name_of(path);
    let is_a_students = EntryName::parse(&name)
        .is_some_and(|entry| entry.system == System::Moodle || path.is_file());
    let holds_private = private.iter().any(|private| private.starts_with(path));
    !listing::is_clutter(&name, true) && !is_a_students && !holds_private
}

impl Room {
    /// The files of a neighbour called `name`, if they fit.
    fn take(&mut self, path: &Path, name: &Path, about: &Metadata) -> Option<Vec<Item>> {
        // Looking at a neighbour takes time, so it counts even if it is empty or too large.
        self.files = self.files.checked_sub(1)?;
        let mut items = Vec::new();
        if about.is_dir() {
            items = listing::of_folder(path, self.files).ok()?;
            items.iter_mut().for_each(|item| item.path = name.join(&item.path));
            self.files -= items.len();
        } else if about.is_file() {
            let source = Source::File(path.to_owned());
            items.push(Item { path: name.to_owned(), size: about.len(), source });
        }
        self.bytes = self.bytes.checked_sub(limits::bytes(&items))?;
        Some(items)
    }
}
