//! Guests take turns at the computer: one search at a time, at a low priority, so
//! that no number of them can slow the lobby.

use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, MutexGuard, PoisonError};
use std::thread;

use logic::{Budget, Cell, Game, Level};
use middleware::Settings;
use tokio::sync::{Mutex, oneshot};

use super::GuestError;

/// Three classes can all be waiting at once. Any more are told to try again.
const MAX_WAITING: usize = 100;

/// As many places again are kept for addresses with fewer than this waiting, so that one crowd
/// shuts nobody else out.
const FEW: usize = 4;

#[derive(Debug)]
pub(super) struct Queue {
    /// The address of each guest who is waiting.
    places: std::sync::Mutex<Vec<IpAddr>>,
    /// Held for as long as a search runs. It is given in the order of asking.
    turn: Arc<Mutex<()>>,
    next_seed: AtomicU64,
}

/// Dropping it frees the place.
struct Place<'a>(&'a Queue, IpAddr);

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut places = self.0.places();
        if let Some(at) = places.iter().position(|&address| address == self.1) {
            places.swap_remove(at);
        }
    }
}

impl Queue {
    pub(super) fn new(seed: u64) -> Queue {
        Queue { places: Vec::new().into(), turn: Arc::default(), next_seed: seed.into() }
    }

    fn places(&self) -> MutexGuard<'_, Vec<IpAddr>> {
        self.places.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take_place(&self, address: IpAddr) -> Result<Place<'_>, GuestError> {
        let mut places = self.places();
        let is_few = places.iter().filter(|&&other| other == address).count() < FEW;
        if places.len() >= if is_few { 2 * MAX_WAITING } else { MAX_WAITING } {
            return Err(GuestError::ComputerBusy);
        }
        places.push(address);
        Ok(Place(self, address))
    }

    /// Waits for its turn, and then thinks. Dropping the future gives up its place.
    pub(super) async fn choose_move(
        &self,
        address: IpAddr,
        position: Game,
        level: Level,
    ) -> Result<Option<Cell>, GuestError> {
        let _place = self.take_place(address)?;
        let turn = Arc::clone(&self.turn).lock_owned().await;
        // Those who are waiting share one thinking time, so a crowd gets weaker play, not slower.
        let waiting = self.places().len();
        let time = Settings::DEFAULT_THINK / waiting as u32;
        let seed = self.next_seed.fetch_add(1, Ordering::Relaxed);
        let (sender, answer) = oneshot::channel();
        thread::spawn(move || {
            // The search keeps the turn even if its guest has gone, since it still uses a core.
            let _turn = turn;
            // After the lobby's moves, and before reviews. Only on Linux does this apply to the one thread.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(15);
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
    async fn a_full_queue_refuses_only_the_crowd_and_a_guest_who_goes_frees_a_place() {
        let queue = Queue::new(0);
        let ask_from = |last: u8| {
            let address = [127, 0, 0, last].into();
            Box::pin(queue.choose_move(address, Game::new(Rules::CLASSIC), Level::Easy))
        };
        let ask = || ask_from(1);
        let running = queue.turn.lock().await;
        let mut waiting: Vec<_> = (0..MAX_WAITING).map(|_| ask()).collect();
        assert!(waiting.iter_mut().all(|guest| guest.now_or_never().is_none()));
        assert!(matches!(ask().now_or_never(), Some(Err(GuestError::ComputerBusy))));
        assert!(ask_from(2).now_or_never().is_none());

        waiting.pop();
        waiting.push(ask());
        drop(running);
        for guest in waiting {
            assert!(guest.await.unwrap().is_some());
        }
    }
}
