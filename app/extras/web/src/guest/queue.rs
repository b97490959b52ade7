//! Guests take turns at the computer: one search at a time, at the system's lowest priority, so
//! that no number of them can slow the lobby.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use logic::{Budget, Cell, Game, Level};
use middleware::Settings;
use tokio::sync::{Mutex, Semaphore, oneshot};

use super::GuestError;

/// Three classes can all be waiting at once. Any more are told to try again.
const MAX_WAITING: usize = 100;

#[derive(Debug)]
pub(super) struct Queue {
    places: Semaphore,
    /// Held for as long as a search runs. It is given in the order of asking.
    turn: Arc<Mutex<()>>,
    next_seed: AtomicU64,
}

impl Queue {
    pub(super) fn new(seed: u64) -> Queue {
        Queue { places: Semaphore::new(MAX_WAITING), turn: Arc::default(), next_seed: seed.into() }
    }

    /// Waits for its turn, and then thinks. Dropping the future gives up its place.
    pub(super) async fn choose_move(
        &self,
        position: Game,
        level: Level,
    ) -> Result<Option<Cell>, GuestError> {
        let _place = self.places.try_acquire().map_err(|_| GuestError::ComputerBusy)?;
        let turn = Arc::clone(&self.turn).lock_owned().await;
        // Those who are waiting share one thinking time, so a crowd gets weaker play, not slower.
        let waiting = MAX_WAITING - self.places.available_permits();
        let time = Settings::DEFAULT_THINK / waiting as u32;
        let seed = self.next_seed.fetch_add(1, Ordering::Relaxed);
        let (sender, answer) = oneshot::channel();
        thread::spawn(move || {
            // The search keeps the turn even if its guest has gone, since it still uses a core.
            let _turn = turn;
            // Only on Linux does this apply to the one thread.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(19);
            let _ = sender.send(logic::choose_move(&position, level, &Budget::time(time), seed));
        });
        answer.await.map_err(|_| GuestError::ComputerBusy)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use logic::Rules;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_a_guest_who_goes_frees_a_place() {
        let queue = Queue::new(0);
        let ask = || Box::pin(queue.choose_move(Game::new(Rules::CLASSIC), Level::Easy));
        let running = queue.turn.lock().await;
        let mut waiting: Vec<_> = (0..MAX_WAITING).map(|_| ask()).collect();
        assert!(waiting.iter_mut().all(|guest| guest.now_or_never().is_none()));
        assert!(matches!(ask().now_or_never(), Some(Err(GuestError::ComputerBusy))));

        waiting.pop();
        waiting.push(ask());
        drop(running);
        for guest in waiting {
            assert!(guest.await.unwrap().is_some());
        }
    }
}
