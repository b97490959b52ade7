//! `check`: every answer of each bot, marked.

use std::io::Write;
use std::time::Duration;

use bots::engine::{BotOptions, Examinee};
use bots::matches::{BuiltIn, Candidate, Conduct, Exam, LogFolder, Marks, Progress};
use bots::report;
use frontend::console::{self, StatusLine};
use logic::Budget;

use super::args::CheckArgs;
use super::entrant::{self, EntrantKind};
use crate::failure::Failure;
use crate::seed::fresh_seed;

/// A level thinks for as long as it does in `play`.
const LEVEL_TIME: Duration = Duration::from_secs(1);

/// The suggested match allows this many times the slowest answer, since games share the cores.
const SAFETY: u32 = 3;

pub(super) fn run(args: &CheckArgs) -> Result<(), Failure> {
    let (rules, seed) = (args.board.rules()?, args.seed.map_or_else(fresh_seed, Ok)?);
    let exam = Exam::new(rules, seed).ok_or_else(|| {
        Failure::usage(format_args!(
            "check proves every move's value, which it can do on boards of up to {} cells; \
             on {}, play a match",
            Exam::MAX_CELLS,
            rules.size()
        ))
    })?;
    let mut class = Class::new(args, &exam)?;

    let stop = super::prepare_for_bots()?;
    let wait = Duration::from_millis(args.think.into());
    let enter = |number: usize| -> Box<dyn Candidate> {
        match &args.bots[number].kind {
            EntrantKind::Bot(program) => {
                Box::new(Examinee::new(program.clone(), wait, args.log.is_some(), &stop))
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
    args: &'a CheckArgs,
    exam: &'a Exam,
    names: Vec<String>,
    marks: Vec<Option<Marks>>,
    /// How many bots have had their report. Reports keep the order of the arguments.
    reported: usize,
    log: Option<LogFolder>,
    status: StatusLine,
}

impl<'a> Class<'a> {
    fn new(args: &'a CheckArgs, exam: &'a Exam) -> Result<Class<'a>, Failure> {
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
        !self.args.json && !self.args.csv
    }

    fn take(&mut self, progress: Progress) -> Result<(), Failure> {
        match progress {
            Progress::Asked(asked) => {
                let all = self.exam.positions() * self.marks.len();
                self.status.show(format_args!("Asked {asked} of {all} positions"));
                Ok(())
            }
            Progress::Marked(number, marks) => self.add(number, *marks),
        }
    }

    fn add(&mut self, number: usize, mut marks: Marks) -> Result<(), Failure> {
        self.status = StatusLine::default();
        let (name, verdict) = (&self.names[number], report::check_verdict(self.exam, &marks));
        if let Some(log) = &self.log {
            log.add_check(name, &marks, &verdict)?;
            // A class's transcripts together would fill much memory.
            marks.conduct.transcript = Default::default();
        }
        self.marks[number] = Some(marks);
        if !self.is_for_people() {
            let (done, all) = (self.marks.iter().flatten().count(), self.marks.len());
            let line = format_args!("Bot {done} of {all}: {name}: {verdict}");
            return console::tell_progress(line).map_err(Failure::of_output);
        }
        while let Some(Some(marks)) = self.marks.get(self.reported) {
            let text = report::check_report(self.exam, &self.names[self.reported], marks);
            print((text + "\n").as_bytes())?;
            self.reported += 1;
        }
        Ok(())
    }

    fn print_result(mut self, complete: bool) -> Result<(), Failure> {
        self.status = StatusLine::default();
        let names = if self.is_for_people() {
            &self.names
        } else {
            &entrant::names_in_data(&self.args.bots)
        };
        let named = names.iter().zip(&self.marks);
        let bots: Vec<(&str, &Marks)> =
            named.filter_map(|(name, marks)| Some((name.as_str(), marks.as_ref()?))).collect();
        if self.args.json {
            print(report::check_as_json(self.exam, &bots, complete).as_bytes())?;
        } else if self.args.csv {
            print(&report::check_as_csv(self.exam, &bots))?;
        } else if bots.len() > 1 {
            print((report::check_table(self.exam, &bots) + "\n").as_bytes())?;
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
        if complete && is_perfect { Ok(()) } else { Err(Failure::Reported) }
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
                let Conduct { longest, total, .. } = marks.conduct;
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

fn print(bytes: &[u8]) -> Result<(), Failure> {
    console::output().write_all(bytes).map_err(Failure::of_output)
}
