//! Asking whether a player is still there. A failed Wi-Fi closes no socket, so only an answer tells.

use std::collections::BTreeMap;
use std::time::Duration;

use backend::PlayerId;

use crate::lesson::Gap;
use crate::state::State;
use crate::time::Moment;
use crate::{ConnectionId, Output};

/// How long a player has to answer, before their connection is closed.
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
struct Ping {
    number: u64,
    /// In the time of play.
    sent: Moment,
    /// In uptime.
    until: Moment,
    /// Whether a dead link would be the fault of the server or the room, and not the player's.
    is_excused: bool,
}

/// The pings that have had no answer yet.
#[derive(Debug, Default)]
pub(crate) struct Pings {
    by_player: BTreeMap<PlayerId, Ping>,
    last_number: u64,
}

impl Pings {
    pub(crate) fn is_empty(&self) -> bool {
        self.by_player.is_empty()
    }

    pub(crate) fn awaits(&self, id: PlayerId) -> bool {
        self.by_player.contains_key(&id)
    }

    pub(crate) fn excuses(&self, id: PlayerId) -> bool {
        self.by_player.get(&id).is_some_and(|ping| ping.is_excused)
    }

    pub(super) fn forget(&mut self, id: PlayerId) {
        self.by_player.remove(&id);
    }
}

impl State {
    /// The players must be connected. An answer to an earlier ping no longer counts.
    pub(crate) fn ping(&mut self, players: Vec<PlayerId>, is_excused: bool) {
        self.pings.last_number += 1;
        let number = self.pings.last_number;
        let ping =
            Ping { number, sent: self.now.play, until: self.now.uptime + TIMEOUT, is_excused };
        self.pings.by_player.extend(players.iter().map(|&id| (id, ping)));
        self.outputs.push(Output::Ping(self.connections(players), number));
    }

    pub(crate) fn pong(&mut self, from: ConnectionId, number: u64) {
        let Some(me) = self.roster.player_on(from) else { return };
        let Some(&ping) = self.pings.by_player.get(&me).filter(|ping| ping.number == number) else {
            return;
        };
        self.pings.forget(me);
        if self.is_waking() {
            self.gap = Gap::None;
            self.announce_countdowns();
        }
        if let Some(game) = self.games.game_of(me) {
            self.referee(game, Some((me, ping.sent)));
        }
    }

    pub(crate) fn drop_silent_players(&mut self) {
        let late = self.pings.by_player.iter().filter(|(_, ping)| ping.until <= self.now.uptime);
        for id in Vec::from_iter(late.map(|(&id, _)| id)) {
            self.outputs.extend(self.roster[id].connection.map(Output::Close));
            self.go_away(id);
        }
    }
}
