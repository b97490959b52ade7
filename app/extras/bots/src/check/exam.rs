//! The positions that every candidate is asked, and the threads that ask them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use logic::{Cancel, Rules};

use super::candidate::{Candidate, Reply};
use super::marks::{Marker, Marks, Stop};
use super::questions::{self, Question};

/// How often [`Exam::mark_all`] says how far it has got.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

/// The positions that every candidate is asked.
#[derive(Debug)]
pub(crate) struct Exam {
    rules: Rules,
    seed: u64,
    /// The fullest boards come first. They are the quickest to answer, so a candidate that is too
    /// slow for the emptiest is still marked on all the others.
    pub(super) questions: Vec<Question>,
}

/// What [`Exam::mark_all`] tells as it goes.
#[derive(Debug)]
pub(crate) enum Progress {
    /// The candidates have been asked this many positions in all.
    Asked(usize),
    /// The candidate with this number is done.
    Marked(usize, Box<Marks>),
}

impl Exam {
    /// The largest board on which every move's value can be proved in a moment.
    pub(crate) const MAX_CELLS: usize = 25;

    /// Every unfinished position of 3x3, or a sample of another board's, drawn from `seed`.
    /// `None` if the board has more than [`MAX_CELLS`](Self::MAX_CELLS).
    pub(crate) fn new(rules: Rules, seed: u64) -> Option<Exam> {
        let mut questions = match rules.cells().count() {
            _ if rules == Rules::CLASSIC => questions::all(rules),
            ..=Exam::MAX_CELLS => questions::sample(rules, seed),
            _ => return None,
        };
        questions.sort_by_key(|question| std::cmp::Reverse(question.game.moves().len()));
        Some(Exam { rules, seed, questions })
    }

    /// The board and the line to make.
    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// What the sample and the levels' random choices are drawn from.
    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether it leaves some of the board's positions out.
    pub(crate) fn is_sample(&self) -> bool {
        self.rules != Rules::CLASSIC
    }

    /// How many positions it asks.
    pub(crate) fn positions(&self) -> usize {
        self.questions.len()
    }

    /// In how many of them some move would lower the value.
    pub(crate) fn decisive(&self) -> usize {
        self.questions.iter().filter(|question| question.is_decisive()).count()
    }

    /// Marks `jobs` candidates at a time. `enter` makes each from its number.
    ///
    /// `stop` ends the exam early, and so does an error from `take`. Either way, every candidate
    /// has been dropped when this returns.
    pub(crate) fn mark_all<E>(
        &self,
        candidates: usize,
        jobs: usize,
        enter: impl Fn(usize) -> Box<dyn Candidate> + Sync,
        stop: &Cancel,
        mut take: impl FnMut(Progress) -> Result<(), E>,
    ) -> Result<(), E> {
        let (next, asked) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let job = |done: mpsc::Sender<Progress>| {
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= candidates || stop.is_cancelled() {
                    return;
                }
                let marks = self.mark(enter(number).as_mut(), stop, &asked);
                done.send(Progress::Marked(number, Box::new(marks))).ok();
            }
        };
        thread::scope(|scope| {
            let (sender, done) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, jobs.min(candidates)) {
                scope.spawn(|| job(sender));
            }
            loop {
                let progress = match done.recv_timeout(PROGRESS_INTERVAL) {
                    Ok(marked) => marked,
                    Err(RecvTimeoutError::Timeout) => {
                        Progress::Asked(asked.load(Ordering::Relaxed))
                    }
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                };
                take(progress).inspect_err(|_| stop.cancel())?;
            }
        })
    }

    /// Counts each position in `asked` as it goes, and at the end those that it had to leave out.
    pub(super) fn mark(
        &self,
        candidate: &mut dyn Candidate,
        stop: &Cancel,
        asked: &AtomicUsize,
    ) -> Marks {
        let mut marker = Marker::default();
        while let Some(question) = self.questions.get(marker.asked)
            && marker.stopped.is_none()
        {
            let seed = self.seed.wrapping_add(marker.asked as u64);
            match candidate.reply(&question.game, seed) {
                // Stopping cuts an answer short, which is no fault of the candidate's.
                _ if stop.is_cancelled() => marker.stopped = Some(Stop::Interrupted),
                Reply::StartOver => {
                    asked.fetch_sub(marker.asked, Ordering::Relaxed);
                    marker = Marker::default();
                }
                Reply::Answer(answer) => {
                    marker.add(question, answer);
                    asked.fetch_add(1, Ordering::Relaxed);
                }
            }
        }
        asked.fetch_add(self.positions() - marker.asked, Ordering::Relaxed);
        marker.finish(self, candidate.finish())
    }
}
