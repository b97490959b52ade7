//! `--out`: the sheet of marks, and each student's feedback.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use sheets::Table;

use super::exam::Exam;
use super::{Row, data, report};
use crate::Error;

/// So many bytes of a name fit in a folder's name on any system.
const LONGEST_NAME: usize = 240;

#[derive(Debug)]
pub(super) struct OutFolder {
    folder: PathBuf,
    /// The names of the students' folders so far, in small letters.
    taken: HashSet<String>,
}

impl OutFolder {
    /// Refuses a folder that holds anything, so that no earlier marks are lost or mixed in.
    pub(super) fn new(folder: &Path) -> Result<OutFolder, Error> {
        if folder.exists() && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
            let folder = folder.display();
            return Err(Error::Failed(format!(
                "--out takes a new or empty folder, and {folder} is not empty"
            )));
        }
        Ok(OutFolder { folder: folder.to_owned(), taken: HashSet::new() })
    }

    /// Finds out before the long run, and not after it, whether the folder can be made.
    pub(super) fn create(&self) -> Result<(), Error> {
        Ok(backend::create_folder(&self.folder.join("feedback"))?)
    }

    /// Writes it all, and says where.
    pub(super) fn write(&mut self, exam: &Exam, rows: &[Row]) -> Result<String, Error> {
        let tables: [Table; 2] = [data::sheet_of_marks(exam, rows), data::sheet_of_notes(exam)];
        let workbook = sheets::xlsx(&tables)
            .map_err(|error| Error::Failed(format!("cannot make the sheet of marks: {error}")))?;
        let (sheet, feedback) = (self.folder.join("marks.xlsx"), self.folder.join("feedback"));
        backend::replace_file(&sheet, &workbook)?;
        for Row { entrant, marks } in rows {
            if let Some(marks) = marks {
                let folder = feedback.join(self.folder_name(&entrant.entry));
                backend::create_folder(&folder)?;
                let text = report::feedback(exam, &entrant.name, marks);
                backend::replace_file(&folder.join("feedback.txt"), text.as_bytes())?;
            }
        }
        Ok(format!(
            "The marks are in {}, and each student's feedback is in {}.",
            sheet.display(),
            feedback.display()
        ))
    }

    /// The entry's own name, unless that is no name for a folder or is another's.
    fn folder_name(&mut self, entry: &str) -> String {
        let is_barred =
            |c: char| c.is_control() || c == '/' || cfg!(windows) && "\\<>:\"|?*".contains(c);
        let mut plain = entry.replace(is_barred, "_");
        while plain.len() > LONGEST_NAME {
            plain.pop();
        }
        if plain.trim_matches('.').is_empty() {
            plain.push('_');
        }
        let (mut name, mut copy) = (plain.clone(), 1);
        while !self.taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{plain} ({copy})");
        }
        name
    }
}
