//! The pupils' devices and their links, which may close, or die without a word.

use rand::RngExt;

use super::Verdict;
use super::world::World;
use crate::{ChallengeId, Code, ConnectionId, Input, Token};

/// When the server's heartbeat notices a link that has fallen silent.
const HEARTBEAT_LIMIT: u64 = 30;

/// What one device remembers.
#[derive(Clone, Default)]
pub(super) struct Device {
    pub(super) connection: Option<ConnectionId>,
    pub(super) token: Option<Token>,
    pub(super) code: Option<Code>,
    pub(super) challenge: Option<ChallengeId>,
    /// The last game that it heard of.
    pub(super) game: u64,
    /// For how many more seconds it has no network.
    pub(super) outage: u64,
}

/// A connection that the server takes to be open.
#[derive(Clone, Default)]
pub(super) struct Link {
    /// Whom it is signed in as, and with which token.
    pub(super) player: Option<(u64, String)>,
    /// For how long it has been dead, if it is.
    pub(super) silent_for: Option<u64>,
    /// The ping that it has yet to answer.
    pub(super) ping: Option<u64>,
}

impl World<'_> {
    /// The device's link, which is opened if it has none. `None` while it has no network.
    pub(super) fn connection(&mut self, device: usize) -> Option<ConnectionId> {
        if self.devices[device].connection.is_none() && self.devices[device].outage == 0 {
            self.last_connection += 1;
            self.links.insert(ConnectionId(self.last_connection), Link::default());
            self.devices[device].connection = Some(ConnectionId(self.last_connection));
        }
        self.devices[device].connection
    }

    pub(super) fn player_on(&self, link: ConnectionId) -> Option<u64> {
        Some(self.links.get(&link)?.player.as_ref()?.0)
    }

    pub(super) fn device_on(&self, link: ConnectionId) -> Option<usize> {
        self.devices.iter().position(|device| device.connection == Some(link))
    }

    /// The server has closed the link, or been told that it has ended.
    pub(super) fn hang_up(&mut self, link: ConnectionId) {
        if let Some(device) = self.device_on(link) {
            self.devices[device].connection = None;
        }
        if let Some((id, _)) = self.links.remove(&link).and_then(|link| link.player) {
            let player = self.model.disturb(id);
            (player.away, player.is_silent) = (Some(0), false);
        }
    }

    /// One pupil's network fails for a while, or the whole room's.
    pub(super) fn fail_network(&mut self) -> Verdict {
        let (one, is_everyones) =
            (self.dice.random_range(0..self.devices.len()), self.dice.random_bool(0.6));
        let seconds = [3, 15, 45, 100][self.dice.random_range(0..4)];
        let mut closed = Vec::new();
        for device in (0..self.devices.len()).filter(|&device| is_everyones || device == one) {
            self.devices[device].outage = seconds + self.dice.random_range(0..8);
            let link = self.silence(device);
            closed.extend(link.filter(|_| self.dice.random_bool(0.4)).map(Input::Disconnected));
        }
        self.send(closed)
    }

    /// The device's link dies, and the server is not told. Returns that link.
    pub(super) fn silence(&mut self, device: usize) -> Option<ConnectionId> {
        let link = self.devices[device].connection.take()?;
        self.trace.push(format!("{link:?} falls silent"));
        self.links.get_mut(&link)?.silent_for = Some(0);
        if let Some(player) = self.player_on(link) {
            self.model.player(player).is_silent = true;
        }
        Some(link)
    }

    /// A second passes. Returns the links that the heartbeat now closes.
    pub(super) fn age_links(&mut self) -> Vec<Input> {
        for device in &mut self.devices {
            device.outage = device.outage.saturating_sub(1);
        }
        for link in self.links.values_mut() {
            link.silent_for = link.silent_for.map(|seconds| seconds + 1);
        }
        let dead = self.links.iter().filter(|(_, link)| link.silent_for >= Some(HEARTBEAT_LIMIT));
        dead.map(|(&id, _)| Input::Disconnected(id)).collect()
    }

    /// Every link that is alive answers its ping.
    pub(super) fn answer_pings(&mut self) -> Verdict {
        let alive = self.links.iter_mut().filter(|(_, link)| link.silent_for.is_none());
        let pongs = Vec::from_iter(
            alive.filter_map(|(&id, link)| Some(Input::Pong(id, link.ping.take()?))),
        );
        if pongs.is_empty() {
            return Ok(());
        }
        self.send(pongs)
    }
}
