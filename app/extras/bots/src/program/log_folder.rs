//! `--log`: a file for each game or check, with all that its bots were sent and wrote.

use std::path::{Path, PathBuf};

use backend::Error;

use super::Transcript;
use super::transcript::{merged, spelt_out};

/// How many characters of a player's name go into a file's name.
const LONGEST_NAME: usize = 24;

/// A folder of transcripts. No file in it is ever replaced.
#[derive(Debug)]
pub(crate) struct LogFolder {
    folder: PathBuf,
}

impl LogFolder {
    /// Makes the folder, if it is not there.
    pub(crate) fn create(folder: &Path) -> Result<LogFolder, Error> {
        backend::create_folder(folder)?;
        Ok(LogFolder { folder: folder.to_owned() })
    }

    /// Writes a title, the transcripts in one order, and how it all ended. `name` holds the parts
    /// of the file's name, and each transcript has a label for its lines.
    pub(crate) fn add(
        &self,
        name: &[&str],
        title: &str,
        transcripts: &[(&str, &Transcript)],
        outcome: &str,
    ) -> Result<(), Error> {
        let text =
            format!("{}\n{}\n{}\n", spelt_out(title), merged(transcripts), spelt_out(outcome));
        let stem = name.iter().map(|part| in_file_name(part)).collect::<Vec<_>>().join("-");
        let mut path = self.folder.join(format!("{stem}.txt"));
        let mut copy = 1;
        while path.exists() {
            copy += 1;
            path = self.folder.join(format!("{stem}.{copy}.txt"));
        }
        backend::replace_file(&path, text.as_bytes())
    }
}

/// A name that every system accepts in a file's name, and that needs no quotes in a shell.
fn in_file_name(name: &str) -> String {
    let is_safe = |c: char| c.is_alphanumeric() || ".-".contains(c) || !c.is_ascii();
    let safe = spelt_out(name).replace(|c| !is_safe(c), "_");
    safe.chars().take(LONGEST_NAME).collect()
}
