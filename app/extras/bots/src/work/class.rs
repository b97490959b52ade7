//! Whose work the paths hold: each is one student's, or a class's download, or a part of one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use frontend::console;

use super::entry::{Content, Entry, work_of};
use super::entry_name::{EntryName, System};
use super::limits::{self, Refusal};
use super::listing::{self, Item, Source, is_zip, name_of};
use super::main_file::BOT_FILES;
use super::{Work, resolved};
use crate::Error;

/// Each student's work, in the order given. Each path comes after its argument's number. What is
/// in `not_work` is passed over in a class's folder.
pub(super) fn gather(paths: &[(usize, &Path)], not_work: &[PathBuf]) -> Result<Vec<Work>, Error> {
    let mut students: Vec<Vec<Entry>> = Vec::new();
    for &(argument, path) in paths {
        let refused = |why| Error::Failed(format!("{}: {why}", path.display()));
        for entry in entries(path, argument, not_work).map_err(refused)? {
            match students.iter_mut().find(|own| own[0].is_of_same_student(&entry)) {
                Some(own) => own.push(entry),
                None => students.push(vec![entry]),
            }
        }
    }
    Ok(students.into_iter().map(work_of).collect())
}

fn entries(given: &Path, argument: usize, not_work: &[PathBuf]) -> Result<Vec<Entry>, Refusal> {
    // A link keeps its own name, and `.` and `..` are no names.
    let path = match (given.parent(), given.file_name()) {
        (Some(folder), Some(name)) => {
            resolved(&Path::new(".").join(folder)).map(|it| it.join(name))
        }
        _ => resolved(given),
    };
    let path = path.unwrap_or(given.to_owned());
    let on_disk = |path: PathBuf| Entry {
        name: name_of(&path),
        holder: path.parent().unwrap_or(&path).to_owned(),
        content: Content::OnDisk(path),
        argument,
    };
    let itself = on_disk(path.clone());
    let class = match itself.student() {
        Some(name) if name.system == System::Moodle => None,
        _ if path.is_dir() => class_in_folder(&resolved(&path).unwrap_or(path), &on_disk),
        _ if is_zip(&path) => class_in_zip(&path, argument)?,
        _ => None,
    };
    let Some(mut class) = class else { return Ok(with_siblings(itself, &on_disk)) };
    class.retain(
        |entry| !matches!(&entry.content, Content::OnDisk(path) if not_work.contains(path)),
    );
    let (kept, others): (Vec<_>, Vec<_>) =
        class.into_iter().partition(|entry| entry.student().is_some() || entry.may_be_work());
    for Entry { name, .. } in others {
        console::tell(format_args!("warning: {name} is no student's work, and is left out"));
    }
    Ok(kept)
}

/// An entry, and those beside it that carry the same student's name.
fn with_siblings(file: Entry, on_disk: &impl Fn(PathBuf) -> Entry) -> Vec<Entry> {
    if file.student().is_none() {
        return vec![file];
    }
    let beside = listing::children(&file.holder).unwrap_or_default().into_iter().map(on_disk);
    let mut entries: Vec<Entry> = beside.filter(|other| file.is_of_same_student(other)).collect();
    entries.insert(0, file);
    entries
}

/// A class may be wrapped in folders that hold nothing else.
fn class_in_folder(folder: &Path, on_disk: &impl Fn(PathBuf) -> Entry) -> Option<Vec<Entry>> {
    let mut paths = listing::children(folder).ok()?;
    paths.retain(|path| !listing::is_clutter(&name_of(path), true));
    let entries: Vec<Entry> = paths.iter().cloned().map(on_disk).collect();
    match &paths[..] {
        _ if is_class(&entries) => Some(entries),
        [only] if only.is_dir() && !only.is_symlink() => class_in_folder(only, on_disk),
        _ => None,
    }
}

/// A zip that cannot be read is taken for one student's, whose row then says why.
fn class_in_zip(zip: &Path, argument: usize) -> Result<Option<Vec<Entry>>, Refusal> {
    let Ok(mut items) = listing::of_zip(zip) else { return Ok(None) };
    let astray: Vec<Item> = items.extract_if(.., |item| is_astray(item)).collect();
    for _ in 0..limits::MOST_FOLDERS_DEEP {
        let mut entries = top_of_zip(items, zip, argument);
        if is_class(&entries) {
            return limits::check(&astray).map(|()| Some(entries));
        }
        match (entries.pop(), entries.is_empty()) {
            (Some(Entry { content: Content::ZippedFolder(inside), .. }), true) => items = inside,
            _ => break,
        }
    }
    Ok(None)
}

/// Whether a zip's entry points outside it, and is no one student's.
fn is_astray(item: &Item) -> bool {
    let parts = item.path.iter().map(|part| part.to_string_lossy());
    let mut inside = parts.take_while(|part| !["..", "/"].contains(&&**part));
    matches!(item.source, Source::Outside) && !inside.any(|part| EntryName::parse(&part).is_some())
}

fn top_of_zip(items: Vec<Item>, zip: &Path, argument: usize) -> Vec<Entry> {
    let mut tops = BTreeMap::new();
    for item in items {
        let mut parts = item.path.iter();
        let name = parts.next().unwrap_or_default().display().to_string();
        let path = parts.as_path().to_owned();
        if path.as_os_str().is_empty() {
            tops.insert(name, Content::ZippedFile(item));
        } else if let Content::ZippedFolder(inside) =
            tops.entry(name).or_insert(Content::ZippedFolder(Vec::new()))
        {
            inside.push(Item { path, ..item });
        }
    }
    let entry = |(name, content)| Entry { name, content, holder: zip.to_owned(), argument };
    tops.into_iter().map(entry).collect()
}

/// One student's `net_64_128_final.py` has the look of Canvas's names, so those must be the most.
fn is_class(entries: &[Entry]) -> bool {
    let is_moodles = |entry: &Entry| entry.student().is_some_and(|it| it.system == System::Moodle);
    let has_bot = entries.iter().any(|entry| BOT_FILES.contains(&&*entry.name));
    let (named, others): (Vec<&Entry>, Vec<&Entry>) =
        entries.iter().partition(|entry| entry.student().is_some());
    let works = others.iter().filter(|entry| entry.may_be_work()).count();
    let has_code = named.iter().any(|entry| entry.may_be_work());
    entries.iter().any(is_moodles) || !has_bot && named.len() > works && (has_code || works == 0)
}
