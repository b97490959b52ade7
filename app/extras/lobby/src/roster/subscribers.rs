//! Who wants to know when the list of players or the scoreboard changes.
//!
//! Telling everyone of every arrival would cost players squared. So a client asks for one page,
//! and is later told, once, that it may be out of date.

use std::collections::BTreeSet;
use std::time::Duration;

use backend::PlayerId;

use crate::time::Moment;

/// The pause between announcements is a millisecond for each player online, and at least this
/// many. So however large the lobby, they prompt at most a thousand requests a second.
const MIN_PAUSE_MS: usize = 1000;

#[derive(Debug, Default)]
pub(crate) struct Subscribers {
    players: BTreeSet<PlayerId>,
    changed: bool,
    quiet_until: Moment,
}

impl Subscribers {
    pub(crate) fn note_change(&mut self) {
        self.changed |= !self.players.is_empty();
    }

    pub(crate) fn add(&mut self, player: PlayerId) {
        self.players.insert(player);
    }

    pub(crate) fn forget(&mut self, player: PlayerId) {
        self.players.remove(&player);
    }

    /// The players to tell now, if it is time to. Each must then ask again.
    pub(crate) fn take_due(&mut self, uptime: Moment, online: usize) -> Option<BTreeSet<PlayerId>> {
        if !self.changed || uptime < self.quiet_until {
            return None;
        }
        self.changed = false;
        self.quiet_until = uptime + Duration::from_millis(online.max(MIN_PAUSE_MS) as u64);
        Some(std::mem::take(&mut self.players))
    }
}
