//! Challenges. One is open only while both its players are connected and free, so accepting one
//! can never put anybody in two games.

use backend::{GameId, PlayerId};
use chrono::{DateTime, TimeDelta, Utc};
use logic::{Mark, Rules};

use super::State;
use super::games::{mark_of, person};
use crate::lobby::{Challenge, ChallengeId, Closing, Notice, Refusal};

const CHALLENGE_SECONDS: u32 = 60;
const MAX_SENT: usize = 5;
const MAX_RECEIVED: usize = 20;

/// Each challenge opens a pop-up, so asking and withdrawing without end would lock others out.
const MAX_PER_MINUTE: usize = 10;

/// An open challenge.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenChallenge {
    pub(super) from: PlayerId,
    pub(super) to: PlayerId,
    rules: Rules,
    move_seconds: Option<u16>,
    /// In a rematch, who will be X. Otherwise it is the one who accepts.
    rematch_x: Option<PlayerId>,
    expires: DateTime<Utc>,
}

impl OpenChallenge {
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
        move_seconds: Option<u16>,
    ) -> Result<(), Refusal> {
        self.send_challenge(me, other, rules, move_seconds, None)
    }

    pub(super) fn rematch(&mut self, me: PlayerId, game: GameId) -> Result<(), Refusal> {
        let last = self.roster[me].last_game.clone().filter(|last| last.record().id == Some(game));
        let last = last.ok_or(Refusal::NoGame)?;
        let (record, rules) = (last.record(), last.record().rules);
        let swapped = mark_of(record, me).ok_or(Refusal::NoGame)?.opponent();
        if let Some(level) = record.player(swapped).plays_at() {
            return self.play_computer(me, swapped, level, rules);
        }
        let other = person(record, swapped).ok_or(Refusal::NoPlayer)?;
        self.send_challenge(me, other, rules, record.move_seconds, person(record, Mark::O))
    }

    pub(super) fn accept(&mut self, me: PlayerId, id: ChallengeId) -> Result<(), Refusal> {
        let challenge = self.take_challenge(id, |challenge| challenge.to == me)?;
        let sides = [challenge.x(), challenge.other_than(challenge.x())];
        sides.into_iter().for_each(|id| self.roster[id].challenged_at.clear());
        self.start_game(self.game_between(sides, challenge.rules, challenge.move_seconds));
        Ok(())
    }

    pub(super) fn reject(&mut self, me: PlayerId, id: ChallengeId) -> Result<(), Refusal> {
        let challenge = self.take_challenge(id, |challenge| challenge.to == me)?;
        self.tell_closed([challenge.from, challenge.to], id, Closing::Rejected, me);
        Ok(())
    }

    pub(super) fn withdraw(&mut self, me: PlayerId, id: ChallengeId) -> Result<(), Refusal> {
        let challenge = self.take_challenge(id, |challenge| challenge.from == me)?;
        self.tell_closed([challenge.from, challenge.to], id, Closing::Withdrawn, me);
        Ok(())
    }

    pub(super) fn expire_challenges(&mut self) {
        while let Some((&id, _)) = self.challenges.first_key_value() {
            let now = self.now;
            let Ok(challenge) = self.take_challenge(id, |challenge| challenge.expires <= now)
            else {
                break;
            };
            self.tell_closed([challenge.from, challenge.to], id, Closing::Expired, challenge.to);
        }
    }

    /// Tells the other player of each, unless that is the opponent in the game that just began.
    pub(super) fn close_challenges_of(&mut self, me: PlayerId, why: Closing) {
        for id in std::mem::take(&mut self.roster[me].challenges) {
            let Ok(challenge) = self.take_challenge(id, |_| true) else { continue };
            let other = challenge.other_than(me);
            if self.roster[other].playing.is_none() {
                self.tell_closed([other], id, why, me);
            }
        }
    }

    fn send_challenge(
        &mut self,
        from: PlayerId,
        to: PlayerId,
        rules: Rules,
        move_seconds: Option<u16>,
        rematch_x: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        self.check_free(from)?;
        let other = self
            .roster
            .get(to)
            .filter(|other| to != from && !other.is_removed())
            .ok_or(Refusal::NoPlayer)?;
        let busy = other.playing.map(|_| Closing::Busy);
        let unavailable = busy.or(other.connection().is_none().then_some(Closing::Offline));
        self.last_challenge += 1;
        let id = ChallengeId(self.last_challenge);
        if let Some(why) = unavailable {
            self.tell_closed([from], id, why, to);
            return Ok(());
        }
        let crossed = self.challenges_of(from).find(|(_, open)| {
            (open.from, open.rules, open.move_seconds) == (to, rules, move_seconds)
        });
        if let Some((crossed, _)) = crossed {
            return self.accept(from, crossed);
        }
        self.check_limits(from, to)?;
        self.limit_rate(from)?;
        self.open_challenge(
            id,
            OpenChallenge {
                from,
                to,
                rules,
                move_seconds,
                rematch_x,
                expires: self.in_seconds(CHALLENGE_SECONDS),
            },
        );
        Ok(())
    }

    fn check_limits(&self, from: PlayerId, to: PlayerId) -> Result<(), Refusal> {
        let name = || self.roster[to].name.clone();
        let sent = || self.challenges_of(from).filter(|(_, challenge)| challenge.from == from);
        if sent().any(|(_, challenge)| challenge.to == to) {
            Err(Refusal::AlreadyChallenged(name()))
        } else if sent().count() >= MAX_SENT {
            Err(Refusal::TooManySent)
        } else if self.challenges_of(to).filter(|(_, challenge)| challenge.to == to).count()
            >= MAX_RECEIVED
        {
            Err(Refusal::TooManyReceived(name()))
        } else {
            Ok(())
        }
    }

    fn limit_rate(&mut self, from: PlayerId) -> Result<(), Refusal> {
        let (now, challenged_at) = (self.now, &mut self.roster[from].challenged_at);
        challenged_at.retain(|&at| now - at < TimeDelta::minutes(1));
        if challenged_at.len() >= MAX_PER_MINUTE {
            return Err(Refusal::TooOften);
        }
        challenged_at.push(now);
        Ok(())
    }

    fn open_challenge(&mut self, id: ChallengeId, challenge: OpenChallenge) {
        self.challenges.insert(id, challenge);
        self.roster[challenge.from].challenges.push(id);
        self.roster[challenge.to].challenges.push(id);
        let told = Challenge {
            id,
            from: self.roster.profile(challenge.from),
            to: self.roster.profile(challenge.to),
            rules: challenge.rules,
            rematch: challenge.rematch_x.is_some(),
            x: challenge.x(),
            move_seconds: challenge.move_seconds,
            seconds: CHALLENGE_SECONDS,
        };
        self.tell([challenge.from, challenge.to], Notice::Challenged(Box::new(told)));
    }

    fn challenges_of(
        &self,
        player: PlayerId,
    ) -> impl Iterator<Item = (ChallengeId, OpenChallenge)> {
        self.roster[player].challenges.iter().map(|id| (*id, self.challenges[id]))
    }

    /// Removes a challenge, if it is open and passes the test.
    fn take_challenge(
        &mut self,
        id: ChallengeId,
        test: impl Fn(&OpenChallenge) -> bool,
    ) -> Result<OpenChallenge, Refusal> {
        let challenge =
            self.challenges.get(&id).copied().filter(test).ok_or(Refusal::NoChallenge)?;
        self.challenges.remove(&id);
        for player in [challenge.from, challenge.to] {
            self.roster[player].challenges.retain(|&other| other != id);
        }
        Ok(challenge)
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
