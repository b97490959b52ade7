//! A student's files, put into a private folder.

use std::fs::{self, File};
use std::io::{self, Read};
#[cfg(unix)]
use std::os::unix::fs::symlink as link;
#[cfg(windows)]
use std::os::windows::fs::symlink_file as link;
use std::path::{Path, PathBuf};

use super::entry_name::EntryName;
use super::limits::{self, MOST_ZIPS_DEEP, Refusal};
use super::listing::{self, Item, Source, is_zip, name_of};
use super::main_file;
use crate::process::is_executable;

/// So much of what lies beside a lone file is copied. The rest is linked, and can only be read.
const COPIED_FILES: usize = 200;
const COPIED_BYTES: u64 = 10_000_000;

/// Writes the files into `folder`, and returns all that it then holds. Zips among them are
/// unpacked, unless there is a program without them: they may be its data.
pub(super) fn unpack(items: &[Item], folder: &Path) -> Result<Vec<Item>, Refusal> {
    let mut all = items.to_vec();
    write_files(items, folder)?;
    for depth in 1.. {
        if main_file::has_program(folder, &all) {
            break;
        }
        let is_packed =
            |item: &mut Item| is_zip(&item.path) && !matches!(item.source, Source::Link(_));
        let zips: Vec<Item> = all.extract_if(.., is_packed).collect();
        if zips.is_empty() {
            break;
        } else if depth > MOST_ZIPS_DEEP {
            return Err(Refusal::TooDeep);
        }
        for zip in zips {
            let mut inside = listing::of_zip(&folder.join(&zip.path))?;
            limits::check(&inside)?;
            let top = unused(folder, zip.path.with_extension(""));
            inside.iter_mut().for_each(|item| item.path = top.join(&item.path));
            all.extend(inside.iter().cloned());
            limits::check(&all)?;
            write_files(&inside, folder)?;
        }
    }
    // Links come last, so that nothing is written through one.
    write_links(&all, folder);
    Ok(all)
}

/// Gives `folder` what lies beside `file`, less hidden things, other students' work, and whatever
/// holds one of the `private` paths. Returns what it linked to, which the bot must be let read.
pub(super) fn with_neighbours(
    file: &Path,
    folder: &Path,
    private: &[PathBuf],
) -> Result<Vec<PathBuf>, Refusal> {
    fs::copy(file, folder.join(file.file_name().unwrap_or_default()))?;
    let is_own = |path: &PathBuf| {
        let name = name_of(path);
        path != file
            && !listing::is_clutter(&name, true)
            && EntryName::parse(&name)
                .is_none_or(|_| !path.is_file() && !name.contains("_assignsubmission_"))
            && !private.iter().any(|private| private.starts_with(path))
    };
    let paths = listing::children(file.parent().unwrap_or(file))?.into_iter().filter(is_own);
    let mut neighbours: Vec<_> =
        paths.filter_map(|path| Some((path.symlink_metadata().ok()?, path))).collect();
    neighbours.sort_by_key(|(about, _)| (!about.is_file(), about.len()));

    let (mut files_left, mut bytes_left, mut linked) = (COPIED_FILES, COPIED_BYTES, Vec::new());
    for (about, path) in neighbours {
        let name = PathBuf::from(path.file_name().unwrap_or_default());
        let items = if files_left == 0 {
            None
        } else if about.is_file() {
            Some(vec![Item {
                path: name.clone(),
                size: about.len(),
                source: Source::File(path.clone()),
            }])
        } else if about.is_dir() {
            let items = listing::of_folder(&path, files_left).ok();
            // Looking into a folder costs time too, so it counts even if it is empty or too large.
            files_left -= 1;
            items.map(|items| {
                items.into_iter().map(|item| Item { path: name.join(&item.path), ..item }).collect()
            })
        } else {
            None
        };
        match items.filter(|items: &Vec<Item>| limits::bytes(items) <= bytes_left) {
            Some(items) => {
                files_left = files_left.saturating_sub(items.len());
                bytes_left -= limits::bytes(&items);
                if about.is_dir() {
                    fs::create_dir(folder.join(&name))?;
                }
                // A neighbour that cannot be read is most likely none that the bot needs.
                write_files(&items, folder).ok();
                write_links(&items, folder);
            }
            // A link of the user's may lead anywhere, so what it leads to is not opened up.
            None if about.is_symlink() => link(&fs::read_link(&path)?, folder.join(name))?,
            None if about.is_file() || about.is_dir() => {
                link(&path, folder.join(name))?;
                linked.push(path);
            }
            None => {}
        }
    }
    Ok(linked)
}

fn unused(folder: &Path, mut path: PathBuf) -> PathBuf {
    while folder.join(&path).exists() {
        path.as_mut_os_string().push("_");
    }
    path
}

fn write_files(items: &[Item], folder: &Path) -> Result<(), Refusal> {
    for item in items {
        let path = folder.join(&item.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let may_run = match &item.source {
            Source::File(original) => {
                io::copy(&mut File::open(original)?, &mut File::create(&path)?)?;
                is_executable(original)
            }
            Source::Zipped(zip, number) => {
                let mut zip = zip.borrow_mut();
                let entry = zip.by_index(*number)?;
                // A zip made on Windows does not say what is executable.
                let may_run = entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0)
                    || path.ends_with("bot");
                // The limits were checked against the size that the zip claims.
                if io::copy(&mut entry.take(item.size + 1), &mut File::create(&path)?)? > item.size
                {
                    return Err(Refusal::TooLarge);
                }
                may_run
            }
            Source::Link(_) | Source::Outside => false,
        };
        if may_run {
            make_executable(&path)?;
        }
    }
    Ok(())
}

/// A link that cannot be made shows only if the bot needs it.
fn write_links(items: &[Item], folder: &Path) {
    for item in items {
        if let Source::Link(target) = &item.source {
            link(target, folder.join(&item.path)).ok();
        }
    }
}

#[cfg(unix)]
fn make_executable(file: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    fs::set_permissions(file, fs::Permissions::from_mode(0o700))
}

#[cfg(windows)]
fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}
