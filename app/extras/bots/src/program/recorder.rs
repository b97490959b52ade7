//! Where the lines of a bot's processes go, for `--log`.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use super::{LineKind, Transcript};

/// Clones write to one transcript. The default keeps nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recorder {
    transcript: Option<Arc<Mutex<Transcript>>>,
    room: usize,
}

impl Recorder {
    /// Each transcript keeps `room` bytes of what is neither a request nor an answer.
    pub(crate) fn new(room: usize) -> Recorder {
        Recorder { transcript: Some(Arc::new(Mutex::new(Transcript::new(room)))), room }
    }

    pub(crate) fn add(&self, kind: LineKind, text: &str) {
        if let Some(transcript) = &self.transcript {
            let mut transcript = transcript.lock().unwrap_or_else(PoisonError::into_inner);
            for line in text.lines() {
                transcript.add(Instant::now(), kind, line);
            }
        }
    }

    /// The transcript so far. A new one begins.
    pub(crate) fn take(&self) -> Transcript {
        let Some(transcript) = &self.transcript else { return Transcript::default() };
        let mut transcript = transcript.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut transcript, Transcript::new(self.room))
    }
}
