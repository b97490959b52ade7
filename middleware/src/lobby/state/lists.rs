//! The list of players and the scoreboard.
//!
//! Telling everyone of every arrival would cost players squared. So a client asks for one page,
//! and is later told, once, that it may be out of date.

use std::collections::BTreeSet;

use backend::PlayerId;
use chrono::{DateTime, TimeDelta, Utc};

use super::State;
use crate::lobby::{Notice, Page, Query};

/// The pause between announcements is a millisecond for each player online, and at least this
/// many. So however large the lobby, they prompt at most a thousand requests a second.
const MIN_PAUSE_MS: usize = 1000;

/// The players to tell when a list changes. Each is told once, and must then ask again.
#[derive(Debug, Default)]
pub(super) struct ListSubscribers {
    players: BTreeSet<PlayerId>,
    changed: bool,
    quiet_until: DateTime<Utc>,
}

impl ListSubscribers {
    pub(super) fn note_change(&mut self) {
        self.changed |= !self.players.is_empty();
    }

    pub(super) fn add(&mut self, player: PlayerId) {
        self.players.insert(player);
    }

    pub(super) fn forget(&mut self, player: PlayerId) {
        self.players.remove(&player);
    }
}

impl State {
    pub(super) fn list_players(&mut self, me: PlayerId, query: Query) {
        self.subscribers.add(me);
        self.tell([me], Notice::Players(self.roster.others_online(me, query)));
    }

    pub(super) fn list_scores(&mut self, me: PlayerId, query: Query) {
        self.subscribers.add(me);
        let page = Page { you: Some(self.roster.profile(me)), ..self.roster.scores(query) };
        self.tell([me], Notice::Scores(page));
    }

    pub(super) fn announce_lists(&mut self) {
        if !self.subscribers.changed || self.now < self.subscribers.quiet_until {
            return;
        }
        let pause = TimeDelta::milliseconds(self.roster.online().len().max(MIN_PAUSE_MS) as i64);
        let next = ListSubscribers { quiet_until: self.now + pause, ..ListSubscribers::default() };
        let subscribers = std::mem::replace(&mut self.subscribers, next);
        self.tell(subscribers.players, Notice::ListsChanged);
    }
}
