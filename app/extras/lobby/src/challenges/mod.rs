//! The open challenges, and the limits on sending them.

mod handlers;
mod view;

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use backend::{Name, PlayerId};
use logic::Rules;
pub use view::{Challenge, Closing};

use crate::time::Moment;
use crate::{ChallengeId, RequestError};

/// How long a challenge stays open.
pub(crate) const CHALLENGE_SECONDS: u32 = 60;

const MAX_SENT: usize = 5;
const MAX_RECEIVED: usize = 20;

/// Each challenge opens a pop-up, so asking and withdrawing without end would lock others out.
const MAX_PER_MINUTE: usize = 10;
const MINUTE: Duration = Duration::from_secs(60);

/// Who asks whom for what game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    pub(crate) from: PlayerId,
    pub(crate) to: PlayerId,
    pub(crate) rules: Rules,
    pub(crate) move_seconds: Option<u16>,
    /// In a rematch, who will be X. Otherwise it is the one who accepts.
    pub(crate) rematch_x: Option<PlayerId>,
}

impl Offer {
    pub(crate) fn x(&self) -> PlayerId {
        self.rematch_x.unwrap_or(self.to)
    }

    pub(crate) fn other_than(&self, player: PlayerId) -> PlayerId {
        if player == self.from { self.to } else { self.from }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Challenges {
    /// Each with the time when it expires. That is in the order of their ids.
    open: BTreeMap<ChallengeId, (Offer, Moment)>,
    /// Both sent and received.
    by_player: HashMap<PlayerId, Vec<ChallengeId>>,
    /// When each player sent each recent challenge, since last agreeing a game.
    sent_at: HashMap<PlayerId, Vec<Moment>>,
    last_id: u64,
}

impl Challenges {
    pub(crate) fn new_id(&mut self) -> ChallengeId {
        self.last_id += 1;
        ChallengeId(self.last_id)
    }

    pub(crate) fn of(&self, player: PlayerId) -> impl Iterator<Item = (ChallengeId, Offer)> {
        self.by_player.get(&player).into_iter().flatten().map(|id| (*id, self.open[id].0))
    }

    /// The open challenge that asks for the same game the other way round.
    pub(crate) fn crossing(&self, offer: Offer) -> Option<ChallengeId> {
        let is_crossing = |open: &Offer| {
            open.from == offer.to
                && open.rules == offer.rules
                && open.move_seconds == offer.move_seconds
        };
        self.of(offer.from).find(|(_, open)| is_crossing(open)).map(|(id, _)| id)
    }

    /// `name` is that of the player who is asked.
    pub(crate) fn add(
        &mut self,
        offer: Offer,
        name: &Name,
        now: Moment,
    ) -> Result<ChallengeId, RequestError> {
        let Offer { from, to, .. } = offer;
        let sent = || self.of(from).filter(|(_, open)| open.from == from);
        if sent().any(|(_, open)| open.to == to) {
            return Err(RequestError::AlreadyChallenged(name.clone()));
        }
        if sent().count() >= MAX_SENT {
            return Err(RequestError::TooManySent);
        }
        if self.of(to).filter(|(_, open)| open.to == to).count() >= MAX_RECEIVED {
            return Err(RequestError::TooManyReceived(name.clone()));
        }
        let sent_at = self.sent_at.entry(from).or_default();
        sent_at.retain(|&at| now - at < MINUTE);
        if sent_at.len() >= MAX_PER_MINUTE {
            return Err(RequestError::TooOften);
        }
        sent_at.push(now);

        let id = self.new_id();
        self.open.insert(id, (offer, now + Duration::from_secs(CHALLENGE_SECONDS.into())));
        for player in [from, to] {
            self.by_player.entry(player).or_default().push(id);
        }
        Ok(id)
    }

    /// Closes a challenge, if it is open and passes the test.
    pub(crate) fn take(
        &mut self,
        id: ChallengeId,
        test: impl Fn(&Offer) -> bool,
    ) -> Result<Offer, RequestError> {
        let offer = self.open.get(&id).map(|(offer, _)| *offer);
        let offer = offer.filter(test).ok_or(RequestError::NoChallenge)?;
        self.open.remove(&id);
        for player in [offer.from, offer.to] {
            self.by_player.entry(player).or_default().retain(|&other| other != id);
        }
        Ok(offer)
    }

    /// Closes one of a player's challenges, if they have any.
    pub(crate) fn take_one_of(&mut self, player: PlayerId) -> Option<(ChallengeId, Offer)> {
        let (id, _) = self.of(player).next()?;
        Some((id, self.take(id, |_| true).ok()?))
    }

    /// Closes one challenge that has expired, if any has.
    pub(crate) fn take_expired(&mut self, now: Moment) -> Option<(ChallengeId, Offer)> {
        let (&id, &(_, expires)) = self.open.first_key_value()?;
        Some((id, self.take(id, |_| expires <= now).ok()?))
    }

    /// A player who has agreed a game was not pestering anyone.
    pub(crate) fn forgive(&mut self, player: PlayerId) {
        self.sent_at.remove(&player);
    }
}
