//! The entries of a download, and how one student's become one piece of work.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::entry_name::{EntryName, System};
use super::limits::{self, MOST_FILES, Refusal};
use super::listing::{self, Item, Source, has_extension, is_zip};
use super::{Student, Work};

/// A file or folder that was given, or that stands at the top of a class's download.
#[derive(Debug)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) content: Content,
    /// The folder or zip that holds it. A student's entries go together only within one.
    pub(super) holder: PathBuf,
    pub(super) argument: usize,
}

#[derive(Debug)]
pub(super) enum Content {
    OnDisk(PathBuf),
    ZippedFile(Item),
    ZippedFolder(Vec<Item>),
}

impl Entry {
    /// Canvas makes no folders.
    pub(super) fn student(&self) -> Option<EntryName> {
        EntryName::parse(&self.name)
            .filter(|name| name.system == System::Moodle || !self.is_folder())
    }

    pub(super) fn is_of_same_student(&self, other: &Entry) -> bool {
        let who = |entry: &Entry| EntryName::parse(&entry.name).map(|name| (name.student, name.id));
        self.holder == other.holder
            && who(self) == who(other)
            && [self, other].iter().all(|entry| entry.student().is_some())
    }

    fn is_folder(&self) -> bool {
        match &self.content {
            Content::OnDisk(path) => path.is_dir(),
            Content::ZippedFile(_) => false,
            Content::ZippedFolder(_) => true,
        }
    }

    pub(super) fn may_be_work(&self) -> bool {
        self.is_folder() || is_code(&self.name)
    }

    /// A folder's files, or else the one file, which is called `name`.
    fn items(&self, name: &str) -> Result<Vec<Item>, Refusal> {
        let path = PathBuf::from(if Path::new(name).file_name().is_some() { name } else { "file" });
        match &self.content {
            Content::OnDisk(folder) if folder.is_dir() => listing::of_folder(folder, MOST_FILES),
            Content::OnDisk(file) => Ok(vec![Item {
                path,
                size: file.metadata()?.len(),
                source: Source::File(file.clone()),
            }]),
            Content::ZippedFile(item) => Ok(vec![Item { path, ..item.clone() }]),
            Content::ZippedFolder(items) => Ok(items.clone()),
        }
    }
}

fn is_code(name: &str) -> bool {
    ["py", "java", "zip"].iter().any(|extension| has_extension(Path::new(name), extension))
}

/// One student's entries as one piece of work.
pub(super) fn work_of(mut entries: Vec<Entry>) -> Work {
    let arguments = entries.iter().map(|entry| entry.argument).collect();
    let mut seen = HashSet::new();
    entries.retain(|entry| seen.insert(entry.name.clone()));
    let (first, name) = (&entries[0], entries[0].student());
    let entry = match &name {
        // Moodle takes feedback back in a folder whose name ends before the file's.
        Some(name) if name.system == System::Moodle => first.name.strip_suffix(&name.file),
        _ => None,
    };
    let entry =
        entry.filter(|it| !it.ends_with("assignsubmission_")).unwrap_or(&first.name).to_owned();
    let paths = entries.iter().filter_map(|entry| match &entry.content {
        Content::OnDisk(path) => Some(path.clone()),
        Content::ZippedFile(_) | Content::ZippedFolder(_) => None,
    });
    let paths: Vec<PathBuf> = paths.collect();
    let stands_alone = entries.len() == 1 && (name.is_none() || first.is_folder());
    let place =
        paths.first().filter(|path| stands_alone && (path.is_dir() || !is_zip(path))).cloned();
    let items = match name {
        Some(_) => items_of_student(entries),
        None => first.items(&first.name),
    };
    let items = items.and_then(|items| limits::check(&items).map(|()| items));
    let student = name.map(|name| Student { name: name.student, id: name.id });
    Work { student, entry, arguments, paths, place, items }
}

/// The files under the names that the student gave them. Of two with one name, the later has it.
fn items_of_student(entries: Vec<Entry>) -> Result<Vec<Item>, Refusal> {
    let mut named: Vec<(EntryName, Entry)> =
        entries.into_iter().filter_map(|entry| Some((entry.student()?, entry))).collect();
    named.sort_by_key(|(name, _)| match name.system {
        System::Canvas { file_number } => (file_number, name.file.len(), name.file.clone()),
        System::Moodle => Default::default(),
    });
    let (mut items, mut taken) = (Vec::new(), HashSet::new());
    for (name, entry) in named.iter().rev() {
        let first_name = name.first_name_of_file();
        let has_it = entry.is_folder() || taken.insert(first_name.clone());
        if has_it {
            items.extend(entry.items(&first_name)?);
        }
        // A program may open `level-1.txt` by that name.
        if name.file != first_name && !(has_it && is_code(&first_name)) {
            items.extend(entry.items(&name.file)?);
        }
    }
    Ok(items)
}
