//! A student's files, put into a private folder.

use std::fs::{self, File};
use std::io::{self, Read};
#[cfg(unix)]
use std::os::unix::fs::symlink as link;
#[cfg(windows)]
use std::os::windows::fs::symlink_file as link;
use std::path::{Path, PathBuf};

use super::limits::{self, MOST_ZIPS_DEEP, Refusal};
use super::listing::{self, Item, Source, is_zip};
use super::main_file;
use super::private_folder::give_to_owner;
use crate::process::is_executable;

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

fn unused(folder: &Path, mut path: PathBuf) -> PathBuf {
    while folder.join(&path).exists() {
        path.as_mut_os_string().push("_");
    }
    path
}

pub(super) fn write_files(items: &[Item], folder: &Path) -> Result<(), Refusal> {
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
            give_to_owner(&path)?;
        }
    }
    Ok(())
}

/// A link that cannot be made shows only if the bot needs it.
pub(super) fn write_links(items: &[Item], folder: &Path) {
    for item in items {
        if let Source::Link(target) = &item.source {
            link(target, folder.join(&item.path)).ok();
        }
    }
}
