//! The positions that every candidate is asked, and the threads that ask them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use logic::{Cancel, Rules};

use super::MAX_CELLS;
use super::candidate::{Candidate, Reply};
use super::marks::{Marker, Marks, Stop};
use super::progress::Progress;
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

impl Exam {
    /// Every unfinished position of 3x3, or a sample of another board's, drawn from `seed`.
    /// `None` if the board has more than [`MAX_CELLS`].
    pub(crate) fn new(rules: Rules, seed: u64) -> Option<Exam> {
        let mut questions = match rules.cells().count() {
            _ if rules == Rules::CLASSIC => questions::all(rules),
            ..=MAX_CELLS => questions::sample(rules, seed),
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

    /// The percent that a player would get, on average, who picks any empty cell.
    pub(crate) fn percent_by_chance(&self) -> f64 {
        let decisive = self.questions.iter().filter(|question| question.is_decisive());
        100.0 * decisive.map(Question::chance).sum::<f64>() / self.decisive() as f64
    }

    /// Marks `jobs` candidates at a time. `enter` makes each from its number. `take` hears of the
    /// progress every so often, and gets each candidate's number and marks when it is done.
    ///
    /// `stop` ends the exam early, and so does an error from `take`. Either way, every candidate
    /// has been dropped when this returns.
    pub(crate) fn mark_all<E>(
        &self,
        candidates: usize,
        jobs: usize,
        enter: impl Fn(usize) -> Box<dyn Candidate> + Sync,
        stop: &Cancel,
        mut take: impl FnMut(&Progress, Option<(usize, Marks)>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (next, progress) = (AtomicUsize::new(0), Progress::new(&self.questions, candidates));
        let job = |done: mpsc::Sender<(usize, Marks)>| {
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= candidates || stop.is_cancelled() {
                    return;
                }
                let marks = self.mark(enter(number).as_mut(), stop, &progress);
                done.send((number, marks)).ok();
            }
        };
        thread::scope(|scope| {
            let (sender, done) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, jobs.min(candidates)) {
                scope.spawn(|| job(sender));
            }
            loop {
                let marked = match done.recv_timeout(PROGRESS_INTERVAL) {
                    Ok(marked) => Some(marked),
                    Err(RecvTimeoutError::Timeout) => None,
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                };
                take(&progress, marked).inspect_err(|_| stop.cancel())?;
            }
        })
    }

    pub(super) fn mark(
        &self,
        candidate: &mut dyn Candidate,
        stop: &Cancel,
        progress: &Progress,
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
                    progress.to_ask_again(&self.questions[..marker.asked]);
                    marker = Marker::default();
                }
                Reply::Answer(answer) => {
                    marker.add(question, answer, candidate.last_call());
                    progress.asked(question);
                }
            }
        }
        progress.left_out(&self.questions[marker.asked..]);
        marker.finish(self, candidate.finish())
    }
}
