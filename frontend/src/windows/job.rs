use std::sync::mpsc::{self, Receiver};

use logic::Cancel;

use crate::console::Waker;

/// A search on a thread of its own, so that the window stays alive. Dropping it stops the search.
pub(super) struct Job<T> {
    cancel: Cancel,
    result: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(waker: &Waker, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Job<T> {
        let cancel = Cancel::default();
        let (threads_cancel, waker) = (cancel.clone(), waker.clone());
        let (sender, result) = mpsc::channel();
        std::thread::spawn(move || {
            if sender.send(work(&threads_cancel)).is_ok() {
                waker.wake();
            }
        });
        Job { cancel, result }
    }

    /// Asks for the best that has been found so far.
    pub(super) fn hurry(&self) {
        self.cancel.cancel();
    }

    /// The result, once.
    pub(super) fn take(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
