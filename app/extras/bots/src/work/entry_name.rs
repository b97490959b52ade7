//! The names that Moodle and Canvas give to the entries of a class's download.

/// What an entry's name says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct EntryName {
    pub(super) student: String,
    pub(super) id: String,
    /// The file's name as the student sent it. It is empty for a folder of Moodle's.
    pub(super) file: String,
    pub(super) system: System,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum System {
    Moodle,
    /// A file that was sent later has a higher number.
    Canvas {
        file_number: u64,
    },
}

impl EntryName {
    pub(super) fn parse(name: &str) -> Option<EntryName> {
        moodle(name).or_else(|| canvas(name))
    }

    /// The file's name without the `-1` that Canvas adds to a name that is sent again.
    pub(super) fn first_name_of_file(&self) -> String {
        let plain = || {
            let (stem, extension) = self.file.rsplit_once('.')?;
            let (stem, copy) = stem.rsplit_once('-')?;
            let is_copy = self.system != System::Moodle && is_number(copy) && copy.len() <= 2;
            (is_copy && !stem.is_empty()).then(|| format!("{stem}.{extension}"))
        };
        plain().unwrap_or_else(|| self.file.clone())
    }
}

/// `Ann Lee_101_assignsubmission_file`, and perhaps `_` and a file's name. Text that was typed into
/// Moodle has another word in place of `file`.
fn moodle(name: &str) -> Option<EntryName> {
    let (before, after) = name.split_once("_assignsubmission_")?;
    let (student, id) = before.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let file = match after.split_once('_') {
        Some((_, file)) => file,
        // A student's folder that was zipped keeps its name.
        None if after.contains('.') => after,
        None => "",
    };
    let [student, id, file] = [student, id, file].map(str::to_owned);
    Some(EntryName { student, id, file, system: System::Moodle })
}

/// `leeann_501_9001_tictactoe.py`, or `leeann_LATE_501_9001_tictactoe.py`.
fn canvas(name: &str) -> Option<EntryName> {
    let parts: Vec<&str> = name.split('_').collect();
    // Canvas numbers every file that it has ever stored, so `hw_1_2_final.py` is not its name.
    let is_file_number = |part: &str| is_number(part) && part.len() >= 3 && !part.starts_with('0');
    let at = parts.windows(3).position(|next| is_number(next[0]) && is_file_number(next[1]))?;
    let student = match &parts[..at] {
        [student @ .., late] if late.eq_ignore_ascii_case("late") && at > 1 => student.join("_"),
        student => student.join("_"),
    };
    let (id, file) = (parts[at].to_owned(), parts[at + 2..].join("_"));
    let system = System::Canvas { file_number: parts[at + 1].parse().ok()? };
    (!student.is_empty() && !file.is_empty()).then_some(EntryName { student, id, file, system })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_the_student_the_id_and_the_file() {
        for (name, expected) in [
            ("Ann Lee_101_assignsubmission_file", ["Ann Lee", "101", ""]),
            ("Ann Lee_101_assignsubmission_file_", ["Ann Lee", "101", ""]),
            ("Ann_Lee_007_assignsubmission_file_my_ai-1.py", ["Ann_Lee", "007", "my_ai-1.py"]),
            ("Ann Lee_101_assignsubmission_file.zip", ["Ann Lee", "101", "file.zip"]),
            ("leeann_501_9001_tictactoe.py", ["leeann", "501", "tictactoe.py"]),
            ("leeann_LATE_501_9001_tictactoe-1.py", ["leeann", "501", "tictactoe.py"]),
            ("leeann_501_9001_hw_3_4_final-2024.zip", ["leeann", "501", "hw_3_4_final-2024.zip"]),
        ] {
            let entry = EntryName::parse(name).unwrap();
            assert_eq!([&entry.student, &entry.id, &entry.first_name_of_file()], expected);
        }
        for name in
            ["tictactoe.py", "ann_2024_01", "ann_2024_12_25.py", "hw_1_2_final.py", "1_234_x.py"]
        {
            assert_eq!(EntryName::parse(name), None, "{name}");
        }
    }
}
