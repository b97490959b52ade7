//! `--log`: a file for each game or check, with all that its bots were sent and wrote.

use std::path::{Path, PathBuf};

use super::transcript::{merged, spelt_out};
use super::{Marks, Report};
use middleware::Error;

/// How many characters of a player's name go into a file's name.
const LONGEST_NAME: usize = 24;

/// A folder of transcripts. No file in it is ever replaced.
#[derive(Debug)]
pub struct LogFolder {
    folder: PathBuf,
}

impl LogFolder {
    /// Makes the folder, if it is not there.
    pub fn create(folder: &Path) -> Result<LogFolder, Error> {
        backend::create_folder(folder)?;
        Ok(LogFolder { folder: folder.to_owned() })
    }

    /// Keeps a match's game. `names` are those of all its contestants.
    pub fn add_game(
        &self,
        number: u32,
        names: &[String],
        report: &Report,
        outcome: &str,
    ) -> Result<(), Error> {
        let (x, o) = (&names[report.played.x], &names[report.played.o]);
        let rules = report.played.game.rules();
        let title = format!("Game {number} on {}, {rules}. X is {x}, and O is {o}.", rules.size());
        let [of_x, of_o] = &report.debriefs;
        let lines = merged(&[("X ", &of_x.transcript), ("O ", &of_o.transcript)]);
        let text = format!("{}\n{lines}\n{}\n", spelt_out(&title), spelt_out(outcome));
        self.add(&format!("game-{number:03}-{}-{}", in_file_name(x), in_file_name(o)), &text)
    }

    /// Keeps one bot's check.
    pub fn add_check(&self, name: &str, marks: &Marks, verdict: &str) -> Result<(), Error> {
        let lines = merged(&[("", &marks.conduct.transcript)]);
        let text = format!("The check of {}.\n{lines}\n{}\n", spelt_out(name), spelt_out(verdict));
        self.add(&format!("check-{}", in_file_name(name)), &text)
    }

    fn add(&self, stem: &str, text: &str) -> Result<(), Error> {
        let mut path = self.folder.join(format!("{stem}.txt"));
        let mut copy = 1;
        while path.exists() {
            copy += 1;
            path = self.folder.join(format!("{stem}.{copy}.txt"));
        }
        Ok(backend::replace_file(&path, text.as_bytes())?)
    }
}

/// A name that every system accepts in a file's name, and that needs no quotes in a shell.
fn in_file_name(name: &str) -> String {
    let is_safe = |c: char| c.is_alphanumeric() || ".-".contains(c) || !c.is_ascii();
    let safe = spelt_out(name).replace(|c| !is_safe(c), "_");
    safe.chars().take(LONGEST_NAME).collect()
}
