//! The list of players and the scoreboard.
//!
//! Telling everyone of every arrival would cost players squared. So a client asks for one page,
//! and is later told, once, that it may be out of date.

use std::collections::BTreeSet;

use backend::PlayerId;
use chrono::{DateTime, TimeDelta, Utc};

use super::State;
use crate::lobby::{Notice, Query};

/// The pause between announcements is a millisecond for each player online, and at least this
/// many. So however large the lobby, they prompt at most a thousand requests a second.
const SHORTEST_PAUSE: usize = 1000;

/// The players who hold a list that nobody has yet called stale.
#[derive(Debug, Default)]
pub(super) struct Readers {
    players: BTreeSet<PlayerId>,
    changed: bool,
    quiet_until: DateTime<Utc>,
}

impl Readers {
    pub(super) fn note_change(&mut self) {
        self.changed |= !self.players.is_empty();
    }

    pub(super) fn forget(&mut self, player: PlayerId) {
        self.players.remove(&player);
    }
}

impl State {
    pub(super) fn list_players(&mut self, me: PlayerId, query: Query) {
        self.readers.players.insert(me);
        self.tell([me], Notice::Players(self.roster.others_online(me, query)));
    }

    pub(super) fn list_scores(&mut self, me: PlayerId, query: Query) {
        self.readers.players.insert(me);
        self.tell([me], Notice::Scores(self.roster.scores(query)));
    }

    pub(super) fn announce_lists(&mut self) {
        if !self.readers.changed || self.now < self.readers.quiet_until {
            return;
        }
        let pause = TimeDelta::milliseconds(self.roster.online().max(SHORTEST_PAUSE) as i64);
        let next = Readers { quiet_until: self.now + pause, ..Readers::default() };
        let readers = std::mem::replace(&mut self.readers, next);
        self.tell(readers.players, Notice::ListsChanged);
    }
}
