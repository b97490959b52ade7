//! The files in a folder or a zip, less what editors and systems add.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use zip::ZipArchive;

use super::limits::{MOST_FILES, MOST_FOLDERS_DEEP, MOST_ZIP_ENTRIES, Refusal};

const CLUTTER: [&str; 6] =
    ["__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", "desktop.ini"];

/// What shows that a folder is a virtual environment, and the folders that it then holds.
const VENV_MARKERS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];
const VENV_FOLDERS: [&str; 10] =
    ["bin", "conda-meta", "etc", "include", "Include", "lib", "lib64", "Lib", "Scripts", "share"];

pub(super) type Zip = Rc<RefCell<ZipArchive<BufReader<File>>>>;

/// One file of somebody's work.
#[derive(Clone, Debug)]
pub(super) struct Item {
    /// Where it belongs, from the top of the work.
    pub(super) path: PathBuf,
    pub(super) size: u64,
    pub(super) source: Source,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    File(PathBuf),
    /// A link on disk, with the path that it leads to. It is never followed.
    Link(PathBuf),
    /// A zip, and an entry's number in it.
    Zipped(Zip, usize),
    /// A zip's entry whose name or link leads out of it.
    Outside,
}

pub(super) fn is_zip(path: &Path) -> bool {
    has_extension(path, "zip")
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Whether a file or folder is one that its owner did not mean to hand in. A student with only one
/// name may be `. Kumar` to Moodle, which is no hidden folder.
pub(super) fn is_clutter(name: &str, is_folder: bool) -> bool {
    CLUTTER.contains(&name)
        || is_folder && name.starts_with('.') && !name.contains("_assignsubmission_")
        || name.starts_with("._")
        || name == ".DS_Store"
        || name.ends_with('~')
}

/// What a folder holds, in the order of the names.
pub(super) fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

/// Every file under `top`. It gives up as soon as there are more than `most`.
pub(super) fn of_folder(top: &Path, most: usize) -> Result<Vec<Item>, Refusal> {
    let top = top.canonicalize()?;
    let (mut items, mut waiting, mut folders) = (Vec::new(), vec![PathBuf::new()], 0);
    while let Some(folder) = waiting.pop() {
        let on_disk = top.join(&folder);
        let is_venv = VENV_MARKERS.iter().any(|marker| on_disk.join(marker).exists());
        for child in children(&on_disk)? {
            let (name, about) = (name_of(&child), child.symlink_metadata()?);
            if is_clutter(&name, about.is_dir()) || is_venv && VENV_FOLDERS.contains(&&*name) {
                continue;
            }
            let path = folder.join(child.file_name().unwrap_or_default());
            if path.iter().count() > MOST_FOLDERS_DEEP + 1 {
                return Err(Refusal::TooDeep);
            } else if about.is_dir() {
                folders += 1;
                waiting.push(path);
            } else if about.is_file() {
                items.push(Item { path, size: about.len(), source: Source::File(child) });
            } else if let (true, Ok(target)) = (about.is_symlink(), child.canonicalize()) {
                // A link within the work must lead to the copy, and not back to the original.
                let upwards: PathBuf = folder.iter().map(|_| "..").collect();
                let within = target.strip_prefix(&top).map(|rest| upwards.join(".").join(rest));
                items.push(Item { path, size: 0, source: Source::Link(within.unwrap_or(target)) });
            }
            if items.len() > most || folders > MOST_FILES {
                return Err(Refusal::TooLarge);
            }
        }
    }
    Ok(items)
}

/// Every file in a zip. None is unpacked.
pub(super) fn of_zip(path: &Path) -> Result<Vec<Item>, Refusal> {
    let archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
    if archive.len() > MOST_ZIP_ENTRIES {
        return Err(Refusal::TooManyEntries);
    }
    let mut files = Vec::new();
    for number in 0..archive.len() {
        let entry = archive.by_index_data(number)?;
        // macOS writes UTF-8 and does not say so, and some tools on Windows write backslashes.
        let name = str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name())?;
        let name = name.replace('\\', "/");
        let parts = Path::new(&name).components().filter(|part| *part != Component::CurDir);
        if !name.ends_with('/') {
            files.push((number, parts.collect::<PathBuf>(), entry.size(), entry.is_symlink()));
        }
    }
    let folders = files.iter().flat_map(|(_, path, ..)| path.ancestors());
    let markers = folders.filter(|path| VENV_MARKERS.iter().any(|marker| path.ends_with(marker)));
    let venvs: HashSet<PathBuf> = markers.filter_map(Path::parent).map(Path::to_owned).collect();

    let (mut items, zip) = (Vec::new(), Rc::new(RefCell::new(archive)));
    for (number, path, size, is_link) in files {
        if leads_outside(Path::new(""), &path) || path.iter().any(|part| part == "..") {
            items.push(Item { path, size, source: Source::Outside });
        } else if is_left_out(&path, &venvs) {
            continue;
        } else if !is_link {
            items.push(Item { path, size, source: Source::Zipped(zip.clone(), number) });
        } else if leads_outside(path.parent().unwrap_or(&path), &link_target(&zip, number)?) {
            items.push(Item { path, size, source: Source::Outside });
        }
    }
    Ok(items)
}

fn is_left_out(file: &Path, venvs: &HashSet<PathBuf>) -> bool {
    file.ancestors().any(|path| {
        let (name, is_in_venv) =
            (name_of(path), path.parent().is_some_and(|it| venvs.contains(it)));
        is_clutter(&name, path != file) || is_in_venv && VENV_FOLDERS.contains(&&*name)
    })
}

fn link_target(zip: &Zip, number: usize) -> Result<PathBuf, Refusal> {
    const LONGEST_PATH: u64 = 4096;
    Ok(io::read_to_string(zip.borrow_mut().by_index(number)?.take(LONGEST_PATH))?.into())
}

/// Whether `path`, taken from `folder` in an archive, leaves that archive.
fn leads_outside(folder: &Path, path: &Path) -> bool {
    let has_drive = path.to_string_lossy().get(1..3) == Some(":/");
    let step = |depth: usize, part| match part {
        Component::Normal(_) => Some(depth + 1),
        Component::CurDir => Some(depth),
        Component::ParentDir => depth.checked_sub(1),
        Component::RootDir | Component::Prefix(_) => None,
    };
    has_drive || path.components().try_fold(folder.iter().count(), step).is_none()
}
