//! When a request must wait.
//!
//! Some engines print their move a moment before they listen again, and drop what comes in
//! between. A pause cures that, but would be most of an instant bot's game. So an instant bot is
//! asked at once, and if it then fails, the game is played again with the pause.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The pause: the least time between an answer and the next request.
const REQUEST_GAP: Duration = Duration::from_millis(20);

/// What a program has done in all its games so far.
#[derive(Debug, Default)]
pub(crate) struct History {
    has_moved: AtomicBool,
    has_failed: AtomicBool,
}

impl History {
    pub(crate) fn has_moved(&self) -> bool {
        self.has_moved.load(Ordering::Relaxed)
    }
}

/// Whether a request waits out the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PausePolicy {
    Always,
    /// Not if the program has answered at once so far, and has missed no request.
    UnlessInstant,
    Never,
}

/// The pace of one process.
#[derive(Debug)]
pub(crate) struct Pacing {
    history: Arc<History>,
    last_answer: Option<Instant>,
    moves: u32,
    thinking: Duration,
    /// The last request came within the gap.
    hurried: bool,
}

impl Pacing {
    pub(crate) fn new(history: Arc<History>) -> Pacing {
        Pacing { history, last_answer: None, moves: 0, thinking: Duration::ZERO, hurried: false }
    }

    /// Waits out the gap, unless the bot can do without it.
    pub(crate) fn before_request(&mut self, pause: PausePolicy) {
        let since = self.last_answer.map_or(REQUEST_GAP, |answer| answer.elapsed());
        let may_hurry =
            pause == PausePolicy::Never || pause == PausePolicy::UnlessInstant && self.is_instant();
        self.hurried = since < REQUEST_GAP && may_hurry;
        if !self.hurried {
            std::thread::sleep(REQUEST_GAP.saturating_sub(since));
        }
    }

    pub(crate) fn answered(&mut self) {
        self.last_answer = Some(Instant::now());
    }

    pub(crate) fn moved(&mut self, time: Duration) {
        self.history.has_moved.store(true, Ordering::Relaxed);
        (self.moves, self.thinking) = (self.moves + 1, self.thinking + time);
    }

    /// Notes that the last request got no fit answer, and says whether hurry may be to blame.
    pub(crate) fn failed(&self) -> bool {
        self.history.has_failed.store(true, Ordering::Relaxed);
        self.hurried
    }

    /// A bot that thinks for longer than the gap loses little by it, so it always gets it.
    fn is_instant(&self) -> bool {
        self.history.has_moved()
            && !self.history.has_failed.load(Ordering::Relaxed)
            && self.thinking <= REQUEST_GAP * self.moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a new process of the program is asked at once. Its last answer is put in the future,
    /// so that the gap is never over, however busy the machine.
    fn is_hurried(history: &Arc<History>, thinking: Duration) -> (bool, Pacing) {
        let mut pacing = Pacing::new(history.clone());
        pacing.moved(thinking);
        pacing.last_answer = Some(Instant::now() + Duration::from_secs(3600));
        pacing.before_request(PausePolicy::UnlessInstant);
        (pacing.hurried, pacing)
    }

    #[test]
    fn an_instant_bot_is_hurried_until_it_misses_a_request() {
        let history = Arc::default();
        assert!(!is_hurried(&history, 2 * REQUEST_GAP).0);
        let (hurried, pacing) = is_hurried(&history, Duration::ZERO);
        assert!(hurried && pacing.failed());
        let (hurried, pacing) = is_hurried(&history, Duration::ZERO);
        assert!(!hurried && !pacing.failed());
    }
}
