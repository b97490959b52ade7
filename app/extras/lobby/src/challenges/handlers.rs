//! Challenges. One is open only while both its players are connected and free, so accepting one
//! can never put anybody in two games.

use backend::{GameId, PlayerId};
use logic::{Game, Mark};

use super::{CHALLENGE_SECONDS, Offer};
use crate::games::{id_of, mark_of, person};
use crate::request::Needs;
use crate::state::State;
use crate::{Challenge, ChallengeId, Closing, News, RequestError};

impl State {
    pub(crate) fn challenge(&mut self, offer: Offer) -> Result<(), RequestError> {
        let Offer { from, to, .. } = offer;
        self.games.check_free(from)?;
        if to == from || !self.roster.is_shown(to) {
            return Err(RequestError::NoPlayer);
        }
        let busy = self.games.game_of(to).map(|_| Closing::Busy);
        if let Some(why) = busy.or((!self.roster.is_online(to)).then_some(Closing::Offline)) {
            let id = self.challenges.new_id();
            self.tell_closed([from], id, why, to);
            return Ok(());
        }
        if let Some(crossing) = self.challenges.crossing(offer) {
            return self.accept(from, crossing);
        }
        let challenge = Challenge {
            id: self.challenges.add(offer, &self.roster[to].name, self.now.play)?,
            from: self.profile(from),
            to: self.profile(to),
            rules: offer.rules,
            rematch: offer.rematch_x.is_some(),
            x: offer.x(),
            move_seconds: offer.move_seconds,
            seconds: CHALLENGE_SECONDS,
        };
        self.tell([from, to], News::Challenged(Box::new(challenge)));
        Ok(())
    }

    pub(crate) fn rematch(&mut self, me: PlayerId, game: GameId) -> Result<(), RequestError> {
        let last = self.history.last_game(me).filter(|last| id_of(last) == game);
        let last = last.ok_or(RequestError::NoGame)?;
        let record = last.record();
        let swapped = mark_of(record, me).ok_or(RequestError::NoGame)?.opponent();
        if let Some(level) = record.player(swapped).plays_at() {
            self.check_needs(Needs { help: true, ..Needs::default() })?;
            return self.play_computer(me, swapped, level, &Game::new(record.rules), None);
        }
        let other = person(record, swapped).ok_or(RequestError::NoPlayer)?;
        if self.roster.get(other).is_some_and(|other| other.removed) {
            return Err(RequestError::OpponentRemoved);
        }
        self.challenge(Offer {
            from: me,
            to: other,
            rules: record.rules,
            move_seconds: record.move_seconds,
            rematch_x: person(record, Mark::O),
        })
    }

    pub(crate) fn accept(&mut self, me: PlayerId, id: ChallengeId) -> Result<(), RequestError> {
        let offer = self.challenges.take(id, |offer| offer.to == me)?;
        self.challenges.forgive(offer.from);
        self.challenges.forgive(offer.to);
        let sides = [offer.x(), offer.other_than(offer.x())];
        self.start_game(self.game_between(sides, offer.rules, offer.move_seconds));
        Ok(())
    }

    pub(crate) fn reject(&mut self, me: PlayerId, id: ChallengeId) -> Result<(), RequestError> {
        let offer = self.challenges.take(id, |offer| offer.to == me)?;
        self.tell_closed([offer.from, offer.to], id, Closing::Rejected, me);
        Ok(())
    }

    pub(crate) fn withdraw(&mut self, me: PlayerId, id: ChallengeId) -> Result<(), RequestError> {
        let offer = self.challenges.take(id, |offer| offer.from == me)?;
        self.tell_closed([offer.from, offer.to], id, Closing::Withdrawn, me);
        Ok(())
    }

    pub(crate) fn expire_challenges(&mut self) {
        while let Some((id, offer)) = self.challenges.take_expired(self.now.play) {
            self.tell_closed([offer.from, offer.to], id, Closing::Expired, offer.to);
        }
    }

    /// Tells the other player of each, unless that is the opponent in the game that just began.
    pub(crate) fn close_challenges_of(&mut self, me: PlayerId, why: Closing) {
        while let Some((id, offer)) = self.challenges.take_one_of(me) {
            let other = offer.other_than(me);
            if self.games.game_of(other).is_none() {
                self.tell_closed([other], id, why, me);
            }
        }
    }

    fn tell_closed(
        &mut self,
        players: impl IntoIterator<Item = PlayerId>,
        id: ChallengeId,
        why: Closing,
        by: PlayerId,
    ) {
        self.tell(players, News::ChallengeClosed(id, why, self.profile(by)));
    }
}
