//! Challenges. One is open only while both its players are connected and free, so accepting one
//! can never put anybody in two games.

use backend::{GameId, Player, PlayerId};
use chrono::{DateTime, TimeDelta, Utc};
use logic::{Mark, Rules};

use super::State;
use super::tables::{mark_of, person};
use crate::lobby::{Challenge, ChallengeId, Closing, Denial, Notice};

const OPEN_SECONDS: u32 = 60;
const MOST_SENT: usize = 5;
const MOST_RECEIVED: usize = 20;

/// Each challenge opens a pop-up, so asking and withdrawing without end would lock others out.
const MOST_IN_A_MINUTE: usize = 10;

/// An open challenge.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub(super) from: PlayerId,
    pub(super) to: PlayerId,
    rules: Rules,
    /// In a rematch, who will be X. Otherwise it is the one who accepts.
    rematch_x: Option<PlayerId>,
    expires: DateTime<Utc>,
}

impl Offer {
    fn x(&self) -> PlayerId {
        self.rematch_x.unwrap_or(self.to)
    }

    fn other_than(&self, player: PlayerId) -> PlayerId {
        if player == self.from { self.to } else { self.from }
    }
}

impl State {
    pub(super) fn challenge(
        &mut self,
        me: PlayerId,
        other: PlayerId,
        rules: Rules,
    ) -> Result<(), Denial> {
        self.offer(me, other, rules, None)
    }

    pub(super) fn rematch(&mut self, me: PlayerId, game: GameId) -> Result<(), Denial> {
        let last = self.roster[me].last_game.clone().filter(|last| last.record().id == Some(game));
        let last = last.ok_or(Denial::NoGame)?;
        let (record, rules) = (last.record(), last.record().rules);
        let swapped = mark_of(record, me).ok_or(Denial::NoGame)?.opponent();
        if let Some(level) = record.player(swapped).plays_at() {
            return self.play_computer(me, swapped, level, rules);
        }
        let other = person(record, swapped).ok_or(Denial::NoPlayer)?;
        self.offer(me, other, rules, person(record, Mark::O))
    }

    pub(super) fn accept(&mut self, me: PlayerId, id: ChallengeId) -> Result<(), Denial> {
        let offer = self.take_offer(id, |offer| offer.to == me)?;
        let sides = [offer.x(), offer.other_than(offer.x())];
        let players = sides.map(|id| Player::human(id, self.roster[id].name.clone()));
        sides.into_iter().for_each(|id| self.roster[id].asked_at.clear());
        self.open_table(offer.rules, players);
        Ok(())
    }

    pub(super) fn reject(&mut self, me: PlayerId, id: ChallengeId) -> Result<(), Denial> {
        let offer = self.take_offer(id, |offer| offer.to == me)?;
        self.tell_closed([offer.from, offer.to], id, Closing::Rejected, me);
        Ok(())
    }

    pub(super) fn withdraw(&mut self, me: PlayerId, id: ChallengeId) -> Result<(), Denial> {
        let offer = self.take_offer(id, |offer| offer.from == me)?;
        self.tell_closed([offer.from, offer.to], id, Closing::Withdrawn, me);
        Ok(())
    }

    pub(super) fn expire_challenges(&mut self) {
        while let Some((&id, _)) = self.offers.first_key_value() {
            let now = self.now;
            let Ok(offer) = self.take_offer(id, |offer| offer.expires <= now) else { break };
            self.tell_closed([offer.from, offer.to], id, Closing::Expired, offer.to);
        }
    }

    /// Tells the other player of each, unless that is the opponent in the game that just began.
    pub(super) fn close_challenges_of(&mut self, me: PlayerId, why: Closing) {
        for id in std::mem::take(&mut self.roster[me].challenges) {
            let Ok(offer) = self.take_offer(id, |_| true) else { continue };
            let other = offer.other_than(me);
            if self.roster[other].playing.is_none() {
                self.tell_closed([other], id, why, me);
            }
        }
    }

    fn offer(
        &mut self,
        from: PlayerId,
        to: PlayerId,
        rules: Rules,
        rematch_x: Option<PlayerId>,
    ) -> Result<(), Denial> {
        self.check_free(from)?;
        let other = self.roster.get(to).filter(|_| to != from).ok_or(Denial::NoPlayer)?;
        let busy = other.playing.map(|_| Closing::Busy);
        let unavailable = busy.or(other.connection().is_none().then_some(Closing::Offline));
        self.last_challenge += 1;
        let id = ChallengeId(self.last_challenge);
        if let Some(why) = unavailable {
            self.tell_closed([from], id, why, to);
            return Ok(());
        }
        let crossed = self.offers_of(from).find(|(_, open)| (open.from, open.rules) == (to, rules));
        if let Some((crossed, _)) = crossed {
            return self.accept(from, crossed);
        }
        self.check_room(from, to)?;
        self.pace(from)?;
        self.open_offer(
            id,
            Offer { from, to, rules, rematch_x, expires: self.in_seconds(OPEN_SECONDS) },
        );
        Ok(())
    }

    fn check_room(&self, from: PlayerId, to: PlayerId) -> Result<(), Denial> {
        let name = || self.roster[to].name.clone();
        let sent = || self.offers_of(from).filter(|(_, offer)| offer.from == from);
        if sent().any(|(_, offer)| offer.to == to) {
            Err(Denial::AlreadyChallenged(name()))
        } else if sent().count() >= MOST_SENT {
            Err(Denial::TooManySent)
        } else if self.offers_of(to).filter(|(_, offer)| offer.to == to).count() >= MOST_RECEIVED {
            Err(Denial::TooManyReceived(name()))
        } else {
            Ok(())
        }
    }

    fn pace(&mut self, from: PlayerId) -> Result<(), Denial> {
        let (now, asked_at) = (self.now, &mut self.roster[from].asked_at);
        asked_at.retain(|&at| now - at < TimeDelta::minutes(1));
        if asked_at.len() >= MOST_IN_A_MINUTE {
            return Err(Denial::TooOften);
        }
        asked_at.push(now);
        Ok(())
    }

    fn open_offer(&mut self, id: ChallengeId, offer: Offer) {
        self.offers.insert(id, offer);
        self.roster[offer.from].challenges.push(id);
        self.roster[offer.to].challenges.push(id);
        let challenge = Challenge {
            id,
            from: self.roster.profile(offer.from),
            to: self.roster.profile(offer.to),
            rules: offer.rules,
            rematch: offer.rematch_x.is_some(),
            x: offer.x(),
            seconds: OPEN_SECONDS,
        };
        self.tell([offer.from, offer.to], Notice::Challenged(Box::new(challenge)));
    }

    fn offers_of(&self, player: PlayerId) -> impl Iterator<Item = (ChallengeId, Offer)> {
        self.roster[player].challenges.iter().map(|id| (*id, self.offers[id]))
    }

    /// Removes a challenge, if it is open and passes the test.
    fn take_offer(
        &mut self,
        id: ChallengeId,
        test: impl Fn(&Offer) -> bool,
    ) -> Result<Offer, Denial> {
        let offer = self.offers.get(&id).copied().filter(test).ok_or(Denial::NoChallenge)?;
        self.offers.remove(&id);
        for player in [offer.from, offer.to] {
            self.roster[player].challenges.retain(|&other| other != id);
        }
        Ok(offer)
    }

    fn tell_closed(
        &mut self,
        players: impl IntoIterator<Item = PlayerId>,
        id: ChallengeId,
        why: Closing,
        by: PlayerId,
    ) {
        self.tell(players, Notice::ChallengeClosed(id, why, self.roster.profile(by)));
    }
}
