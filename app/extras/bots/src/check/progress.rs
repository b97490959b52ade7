//! How far a check has got, and how long the rest will take.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::questions::Question;

/// Until then, a check has shown little but how long its bots take to start.
const FIRST_ESTIMATE: Duration = Duration::from_secs(3);

/// Counts work, and not positions: minimax spends nearly all its time on the few emptiest boards.
#[derive(Debug)]
pub(super) struct Progress {
    start: Instant,
    done: AtomicU64,
    left: AtomicU64,
}

/// The number of ways to fill the empty cells, as far as a plain search can go.
fn work(questions: &[Question]) -> u64 {
    let of_one = |question: &Question| {
        (1..=question.game.empty_cells().count().min(9) as u64).product::<u64>()
    };
    questions.iter().map(of_one).sum()
}

impl Progress {
    pub(super) fn new(questions: &[Question], candidates: usize) -> Progress {
        Progress {
            start: Instant::now(),
            done: 0.into(),
            left: (work(questions) * candidates as u64).into(),
        }
    }

    pub(super) fn asked(&self, question: &Question) {
        let work = work(std::slice::from_ref(question));
        self.done.fetch_add(work, Relaxed);
        self.left.fetch_sub(work, Relaxed);
    }

    pub(super) fn to_ask_again(&self, questions: &[Question]) {
        self.left.fetch_add(work(questions), Relaxed);
    }

    pub(super) fn left_out(&self, questions: &[Question]) {
        self.left.fetch_sub(work(questions), Relaxed);
    }

    pub(super) fn percent(&self) -> u64 {
        let (done, left) = (self.done.load(Relaxed), self.left.load(Relaxed));
        100 * done / (done + left).max(1)
    }

    /// `about 4 min left`, once that can be told.
    pub(super) fn time_left(&self) -> Option<String> {
        estimate(self.start.elapsed(), self.done.load(Relaxed), self.left.load(Relaxed))
    }
}

fn estimate(elapsed: Duration, done: u64, left: u64) -> Option<String> {
    // The first positions are too slight a part of the work to judge the rest by.
    if elapsed < FIRST_ESTIMATE || left == 0 || done < left / 200 + 1 {
        return None;
    }
    Some(match (elapsed.as_secs_f64() * left as f64 / done as f64) as u64 {
        seconds @ ..90 => format!("about {} s left", (seconds / 5 + 1) * 5),
        seconds => format!("about {} min left", (seconds + 30) / 60),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_from_the_work_done() {
        let told = |seconds, done, left| estimate(Duration::from_secs(seconds), done, left);
        assert_eq!(told(30, 100, 900).unwrap(), "about 5 min left");
        assert_eq!(told(30, 900, 100).unwrap(), "about 5 s left");
        assert_eq!([told(1, 500, 500), told(30, 1, 9000), told(30, 1000, 0)], [None, None, None]);
    }
}
