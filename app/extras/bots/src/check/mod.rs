//! `check`: a bot is asked for its move in positions whose values are proved, and every answer is
//! marked. A move is right if it keeps the position's value, however slowly it wins.

mod bot;
mod candidate;
mod data;
mod exam;
mod flaw;
mod marks;
mod mistake;
mod questions;
mod report;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use frontend::console::{self, StatusLine};
use logic::{Budget, Rules};

use self::bot::BotCandidate;
use self::candidate::{Candidate, RunSummary};
use self::exam::{Exam, Progress};
use self::marks::Marks;
use crate::entrant::{self, EntrantKind};
use crate::matches::BuiltIn;
use crate::output::print;
use crate::program::{BotOptions, LogFolder};
use crate::{Entrant, Error, Format, process};

/// A level thinks for as long as it does in `play`.
const LEVEL_TIME: Duration = Duration::from_secs(1);

/// The suggested match allows this many times the slowest answer, since games share the cores.
const SAFETY: u32 = 3;

/// What to check, and how.
#[derive(Debug)]
pub struct Options {
    /// Who is checked.
    pub bots: Vec<Entrant>,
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
            Exam::MAX_CELLS,
            rules.size()
        ))
    })?;
    let mut class = Class::new(args, &exam)?;

    let stop = process::supervise()?;
    let wait = Duration::from_millis(args.think.into());
    let enter = |number: usize| -> Box<dyn Candidate> {
        match &args.bots[number].kind {
            EntrantKind::Bot(program) => {
                Box::new(BotCandidate::new(program.clone(), wait, args.log.is_some(), &stop))
            }
            EntrantKind::Level(level) => {
                Box::new(BuiltIn::new(*level, Budget::time(LEVEL_TIME).cancelled_by(&stop)))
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
    exam.mark_all(args.bots.len(), jobs, enter, &stop, |progress| class.take(progress))?;
    class.print_result(!stop.is_cancelled())
}

/// The bots, and the marks of those that are done.
struct Class<'a> {
    args: &'a Options,
    exam: &'a Exam,
    names: Vec<String>,
    marks: Vec<Option<Marks>>,
    /// How many bots have had their report. Reports keep the order of the arguments.
    reported: usize,
    log: Option<LogFolder>,
    status: StatusLine,
}

impl<'a> Class<'a> {
    fn new(args: &'a Options, exam: &'a Exam) -> Result<Class<'a>, Error> {
        Ok(Class {
            args,
            exam,
            names: entrant::names(&args.bots),
            marks: vec![None; args.bots.len()],
            reported: 0,
            log: args.log.as_deref().map(LogFolder::create).transpose()?,
            status: StatusLine::default(),
        })
    }

    fn is_for_people(&self) -> bool {
        self.args.format == Format::Text
    }

    fn take(&mut self, progress: Progress) -> Result<(), Error> {
        match progress {
            Progress::Asked(asked) => {
                let all = self.exam.positions() * self.marks.len();
                self.status.show(format_args!("Asked {asked} of {all} positions"));
                Ok(())
            }
            Progress::Marked(number, marks) => self.add(number, *marks),
        }
    }

    fn add(&mut self, number: usize, mut marks: Marks) -> Result<(), Error> {
        self.status = StatusLine::default();
        let (name, verdict) = (&self.names[number], report::verdict(self.exam, &marks));
        if let Some(log) = &self.log {
            log.add(
                &["check", name],
                &format!("The check of {name}."),
                &[("", &marks.run.transcript)],
                &verdict,
            )?;
            // A class's transcripts together would fill much memory.
            marks.run.transcript = Default::default();
        }
        self.marks[number] = Some(marks);
        if !self.is_for_people() {
            let (done, all) = (self.marks.iter().flatten().count(), self.marks.len());
            let line = format_args!("Bot {done} of {all}: {name}: {verdict}");
            return console::tell_progress(line).map_err(Error::Output);
        }
        while let Some(Some(marks)) = self.marks.get(self.reported) {
            let text = report::of_one(self.exam, &self.names[self.reported], marks);
            print((text + "\n").as_bytes())?;
            self.reported += 1;
        }
        Ok(())
    }

    fn print_result(mut self, complete: bool) -> Result<bool, Error> {
        self.status = StatusLine::default();
        let names = if self.is_for_people() {
            &self.names
        } else {
            &entrant::names_in_data(&self.args.bots)
        };
        let named = names.iter().zip(&self.marks);
        let bots: Vec<(&str, &Marks)> =
            named.filter_map(|(name, marks)| Some((name.as_str(), marks.as_ref()?))).collect();
        if self.args.format == Format::Json {
            print(data::as_json(self.exam, &bots, complete).as_bytes())?;
        } else if self.args.format == Format::Csv {
            print(&data::as_csv(self.exam, &bots))?;
        } else if bots.len() > 1 {
            print((report::of_class(self.exam, &bots) + "\n").as_bytes())?;
        }
        if !complete {
            console::tell("The check was interrupted.");
        } else if let Some(command) = self.match_command() {
            let text = format!("To play a match on this board, with time enough:\n  {command}");
            if self.is_for_people() {
                print((text + "\n").as_bytes())?
            } else {
                console::tell(text)
            }
        }
        let is_perfect = bots.iter().all(|(_, marks)| marks.mistakes.is_empty());
        Ok(complete && is_perfect)
    }

    /// The `match` between the bots that started, or between the only one and `best`.
    fn match_command(&self) -> Option<String> {
        let mut players = Vec::new();
        let (mut needed, wait) = (Duration::ZERO, Duration::from_millis(self.args.think.into()));
        for (bot, marks) in self.args.bots.iter().zip(self.marks.iter().flatten()) {
            if marks.failure_to_start().is_none() {
                players.push(bot.for_match());
                // A bot with a cache spread its work over the whole check. In a game, it does it
                // all for its first move.
                let RunSummary { longest, total, .. } = marks.run;
                needed = needed.max(SAFETY * longest).max(total.min(wait));
            }
        }
        match players.len() {
            0 => return None,
            1 => players.push("best".to_owned()),
            _ => {}
        }
        let mut time = needed.as_secs() * 1000 + u64::from(2 * BotOptions::GRACE_MS);
        if self.exam.is_sample() {
            // The slowest position may not have been among those asked.
            time = time.max(self.args.think.into());
        }
        let rules = self.exam.rules();
        let mut flags = format!("--board {} --win {} --grace {time}", rules.size(), rules.win());
        if time > BotOptions::START_TIME_MS.into() {
            flags += &format!(" --start-time {time}");
        }
        Some(format!("tictactoe match {} {flags}", report::command_line(&players)))
    }
}
