//! `check`: a bot is asked for its move in positions whose values are proved, and every answer is
//! marked. A move is right if it keeps the position's value, however slowly it wins.

mod bot;
mod candidate;
mod data;
mod exam;
mod flaw;
mod marks;
mod mistake;
mod out_folder;
mod pattern;
mod progress;
mod questions;
mod report;
mod terms;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use frontend::console::{self, StatusLine};
use logic::{Budget, Rules};

use self::bot::BotCandidate;
use self::candidate::Candidate;
use self::exam::Exam;
use self::marks::Marks;
use self::out_folder::OutFolder;
use self::progress::Progress;
use crate::argument::for_shell;
use crate::entrant::{Entrant, EntrantKind, Entrants};
use crate::matches::BuiltIn;
use crate::output::print;
use crate::program::LogFolder;
use crate::{Argument, Error, Format, WorkOptions};

/// A level thinks for as long as it does in `play`.
const LEVEL_TIME: Duration = Duration::from_secs(1);

/// How long an answer is waited for by default, in milliseconds.
pub const WAIT_MS: u32 = 60_000;

/// The largest board on which every move's value can be proved in a moment.
pub(crate) const MAX_CELLS: usize = 25;

/// What to check, and how.
#[derive(Debug)]
pub struct Options {
    /// Who is checked.
    pub bots: Vec<Argument>,
    /// How work that is given as a path is run.
    pub work: WorkOptions,
    /// The board, of up to 25 cells.
    pub rules: Rules,
    /// How long to wait for one answer, in milliseconds.
    pub think: u32,
    /// How many bots are checked side by side; by default, one for each core.
    pub jobs: Option<u16>,
    /// Fixes the sample, and the levels' random choices.
    pub seed: u64,
    /// A folder for the transcripts.
    pub log: Option<PathBuf>,
    /// A new or empty folder, for the sheet of marks and the feedback.
    pub out: Option<PathBuf>,
    /// How the result is printed.
    pub format: Format,
}

/// Checks the bots and prints the result. Returns whether all are perfect.
pub fn run(args: &Options) -> Result<bool, Error> {
    let (rules, seed) = (args.rules, args.seed);
    let exam = Exam::new(rules, seed).ok_or_else(|| {
        Error::Usage(format!(
            "check proves every move's value, which it can do on boards of up to {} cells; \
             on {}, play a match",
            MAX_CELLS,
            rules.size()
        ))
    })?;
    let out = args.out.as_deref().map(OutFolder::new).transpose()?;
    let entrants = Entrants::enter(&args.bots, &args.work, &[&args.out, &args.log])?;
    let (bots, stop) = (&entrants.all, &entrants.stop);
    let mut class = Class::new(args, &exam, bots, out)?;

    let wait = Duration::from_millis(args.think.into());
    let enter = |number: usize| -> Box<dyn Candidate> {
        match &bots[number].kind {
            EntrantKind::Bot(program) => {
                Box::new(BotCandidate::new(program.clone(), wait, args.log.is_some(), stop))
            }
            EntrantKind::Level(level) => {
                Box::new(BuiltIn::new(*level, Budget::time(LEVEL_TIME).cancelled_by(stop)))
            }
        }
    };
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = args.jobs.map_or_else(cores, usize::from);
    let positions = if exam.is_sample() {
        format!("a sample with seed {seed}")
    } else {
        "every position".into()
    };
    console::tell(format_args!("{}, {rules}, {positions}", rules.size()));
    let marked = exam
        .mark_all(bots.len(), jobs, enter, stop, |progress, marked| class.take(progress, marked));
    // The marks are kept, even if nobody reads the output any more.
    let complete = !stop.is_cancelled();
    let written = class.write_out();
    marked?;
    let is_perfect = class.print_result(complete)?;
    written?.into_iter().for_each(console::tell);
    Ok(is_perfect)
}

/// An entrant, and its marks once it is done.
struct Row<'a> {
    entrant: &'a Entrant,
    marks: Option<Marks>,
}

/// The check so far.
struct Class<'a> {
    args: &'a Options,
    exam: &'a Exam,
    rows: Vec<Row<'a>>,
    /// How many bots have had their report. Reports keep the order of the arguments.
    reported: usize,
    log: Option<LogFolder>,
    out: Option<OutFolder>,
    status: StatusLine,
}

impl<'a> Class<'a> {
    fn new(
        args: &'a Options,
        exam: &'a Exam,
        bots: &'a [Entrant],
        out: Option<OutFolder>,
    ) -> Result<Class<'a>, Error> {
        out.iter().try_for_each(OutFolder::create)?;
        let rows = bots.iter().map(|entrant| Row { entrant, marks: None }).collect();
        let log = args.log.as_deref().map(LogFolder::create).transpose()?;
        Ok(Class { args, exam, rows, reported: 0, log, out, status: StatusLine::default() })
    }

    fn marks(&self) -> impl Iterator<Item = &Marks> {
        self.rows.iter().flat_map(|row| &row.marks)
    }

    fn take(&mut self, progress: &Progress, marked: Option<(usize, Marks)>) -> Result<(), Error> {
        let time_left = progress.time_left().map(|left| format!(", {left}")).unwrap_or_default();
        let (done, all) = (self.marks().count(), self.rows.len());
        let Some((number, mut marks)) = marked else {
            self.status.show(format_args!(
                "Checked {done} of {all}, {}% of the work{time_left}",
                progress.percent()
            ));
            return Ok(());
        };
        self.status = StatusLine::default();
        let (name, verdict) = (&self.rows[number].entrant.name, report::verdict(self.exam, &marks));
        // A class's transcripts together would fill much memory.
        let transcript = std::mem::take(&mut marks.run.transcript);
        self.rows[number].marks = Some(marks);
        if let Some(log) = &self.log {
            log.add(
                &["check", name],
                &format!("The check of {name}."),
                &[("", &transcript)],
                &verdict,
            )?;
        }
        if self.args.format != Format::Text || all > 1 && !console::is_terminal() {
            let line = format_args!("Bot {} of {all}{time_left}: {name}: {verdict}", done + 1);
            console::tell_progress(line).map_err(Error::Output)?;
        }
        while self.args.format == Format::Text
            && let Some(Row { entrant, marks: Some(marks) }) = self.rows.get(self.reported)
        {
            print(report::of_one(self.exam, &entrant.name, marks) + "\n")?;
            self.reported += 1;
        }
        Ok(())
    }

    /// Fills `--out`, and says where things are.
    fn write_out(&mut self) -> Result<Option<String>, Error> {
        self.status = StatusLine::default();
        self.out.as_mut().map(|out| out.write(self.exam, &self.rows)).transpose()
    }

    fn print_result(&self, complete: bool) -> Result<bool, Error> {
        match self.args.format {
            Format::Json => print(data::as_json(self.exam, &self.rows, complete))?,
            Format::Csv => print(data::as_csv(self.exam, &self.rows))?,
            Format::Text if self.marks().count() > 1 => {
                print(report::of_class(self.exam, &self.rows) + "\n")?
            }
            Format::Text => {}
        }
        if !complete {
            console::tell("The check was interrupted.");
        } else if let Some(command) = self.match_command() {
            let text = format!("To play a match on this board, with time enough:\n  {command}");
            match self.args.format {
                Format::Text => print(text + "\n")?,
                Format::Json | Format::Csv => console::tell(text),
            }
        }
        Ok(complete && self.marks().all(|marks| marks.mistakes.is_empty()))
    }

    /// The `match` between the arguments that hold checked work, or between the only one and `best`.
    fn match_command(&self) -> Option<String> {
        let Options { bots, work, think, rules, .. } = self.args;
        let checked =
            self.rows.iter().filter(|row| row.marks.as_ref().is_some_and(Marks::is_checked));
        let given: BTreeSet<usize> =
            checked.flat_map(|row| row.entrant.arguments.clone()).collect();
        let mut words: Vec<String> = given.iter().map(|&number| bots[number].for_match()).collect();
        match self.rows.iter().filter(|row| given.contains(&row.entrant.arguments[0])).count() {
            0 => return None,
            1 => words.push("best".to_owned()),
            _ => {}
        }
        words.push(format!("--board {} --win {}", rules.size(), rules.win()));
        words.extend(
            work.adapter.as_ref().map(|file| format!("--adapter {}", for_shell(file.as_os_str()))),
        );
        words.extend(work.trust.then(|| "--trust".to_owned()));
        words.extend((*think > WAIT_MS).then(|| format!("--grace {think} --start-time {think}")));
        Some(format!("tictactoe match {}", words.join(" ")))
    }
}
