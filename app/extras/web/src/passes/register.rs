//! Secrets that each hold for a while, known by their hashes. They outlast a restart.

use std::collections::HashMap;
use std::time::Duration;

use lobby::HostFiles;
use middleware::Clock;

/// A longer life is written to the file only when it has grown by this much.
const SAVE_AFTER: Duration = Duration::from_secs(60);

/// Both are on the clock that nobody can set.
#[derive(Clone, Copy)]
struct Life {
    until: Duration,
    saved_until: Duration,
}

pub(super) struct Register {
    files: HostFiles,
    clock: Box<dyn Clock>,
    lives: HashMap<String, Life>,
}

impl Register {
    pub(super) fn open(
        files: HostFiles,
        clock: impl Clock + 'static,
    ) -> Result<Register, middleware::Error> {
        let read = |line: &String| {
            let (hash, expires) = line.split_once(',')?;
            let left = expires.parse::<i64>().ok()?.checked_sub(clock.now().timestamp())?;
            let until =
                clock.monotonic().checked_add(Duration::from_secs(left.try_into().ok()?))?;
            Some((hash.to_owned(), Life { until, saved_until: until }))
        };
        let lives = files.passes()?.iter().filter_map(read).collect();
        Ok(Register { files, clock: Box::new(clock), lives })
    }

    pub(super) fn clock(&self) -> &dyn Clock {
        &*self.clock
    }

    pub(super) fn holds(&self, hash: &str) -> bool {
        self.lives.get(hash).is_some_and(|life| life.until > self.clock.monotonic())
    }

    /// From now on it holds for this long, which may be no time at all.
    pub(super) fn set(&mut self, hash: String, time: Duration) {
        let until = self.clock.monotonic() + time;
        let life = self.lives.entry(hash).or_insert(Life { until, saved_until: Duration::MAX });
        life.until = until;
        if until < life.saved_until || until - life.saved_until >= SAVE_AFTER {
            self.save();
        }
    }

    /// The host must get in while the disk is full too, so a failure is only logged.
    fn save(&mut self) {
        let (now, date) = (self.clock.monotonic(), self.clock.now());
        self.lives.retain(|_, life| life.until > now);
        let mut lines = Vec::new();
        for (hash, life) in &mut self.lives {
            life.saved_until = life.until;
            lines.push(format!("{hash},{}", (date + (life.until - now)).timestamp()));
        }
        if let Err(error) = self.files.set_passes(&lines) {
            tracing::warn!("{error}; after a restart, the host's page must be opened anew");
        }
    }
}
