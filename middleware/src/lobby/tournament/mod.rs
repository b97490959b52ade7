//! A tournament in which whoever is free is paired at once, for as long as it lasts.

mod pairing;
#[cfg(test)]
mod simulation;
mod view;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use backend::{PlayerId, TournamentTerms};
use chrono::{DateTime, TimeDelta, Utc};
use logic::Mark;
use pairing::Waiting;
pub use view::{Phase, Standing, TournamentView};

use super::Tally;
use crate::Session;

/// How long a player has to look at a result before the next game.
const REST: TimeDelta = TimeDelta::seconds(5);

/// How long two players wait for other opponents before they meet again.
const WAIT_FOR_OTHERS: TimeDelta = TimeDelta::seconds(8);

#[derive(Debug, Default)]
pub(super) struct Entrant {
    pub(super) paused: bool,
    pub(super) tally: Tally,
    /// When the player was, or will be, ready for another game.
    free_at: DateTime<Utc>,
    extra_x: i32,
    last_opponent: Option<PlayerId>,
    beaten: Vec<PlayerId>,
}

/// A player's place from 1, and tie-break.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) id: PlayerId,
    pub(super) rank: usize,
    pub(super) tie_break: u32,
}

#[derive(Debug)]
pub(super) struct Tournament {
    pub(super) terms: TournamentTerms,
    pub(super) entrants: BTreeMap<PlayerId, Entrant>,
    pub(super) live_games: usize,
}

impl Tournament {
    pub(super) fn new(terms: TournamentTerms) -> Tournament {
        Tournament { terms, entrants: BTreeMap::new(), live_games: 0 }
    }

    pub(super) fn phase(&self, now: DateTime<Utc>) -> Phase {
        match self.live_games {
            _ if now < self.terms.ends => Phase::Running,
            0 => Phase::Over,
            _ => Phase::Finishing,
        }
    }

    /// Enters a player, if need be, who from now on is paused or not.
    pub(super) fn set_paused(&mut self, id: PlayerId, paused: bool, now: DateTime<Utc>) {
        let entrant = self.entrants.entry(id).or_default();
        (entrant.paused, entrant.free_at) = (paused, entrant.free_at.max(now));
    }

    /// The games to start now, X first. `is_free` is `None` for a player who is not connected.
    pub(super) fn pair(
        &self,
        now: DateTime<Utc>,
        is_free: impl Fn(PlayerId) -> Option<bool>,
    ) -> Vec<[PlayerId; 2]> {
        let active = self.entrants.iter().filter(|(_, entrant)| !entrant.paused);
        let active: Vec<_> =
            active.filter_map(|(&id, entrant)| Some((id, entrant, is_free(id)?))).collect();
        let (mut ready, resting): (Vec<&_>, Vec<&_>) = active
            .iter()
            .filter(|(.., is_free)| *is_free)
            .partition(|(_, entrant, _)| entrant.free_at <= now);
        ready.sort_by_key(|(_, entrant, _)| entrant.free_at);
        let waiting = ready.iter().map(|&&(id, entrant, _)| Waiting {
            id,
            points: entrant.tally.points(),
            extra_x: entrant.extra_x,
            last_opponent: entrant.last_opponent,
            may_repeat: active.len() == 2
                || (resting.is_empty() && now - entrant.free_at >= WAIT_FOR_OTHERS),
        });
        pairing::pair(&waiting.collect::<Vec<_>>())
    }

    pub(super) fn note_start(&mut self, [x, o]: [PlayerId; 2]) {
        self.live_games += 1;
        for (id, opponent, extra_x) in [(x, o, 1), (o, x, -1)] {
            let entrant = self.entrants.entry(id).or_default();
            (entrant.extra_x, entrant.last_opponent) = (entrant.extra_x + extra_x, Some(opponent));
        }
    }

    pub(super) fn note_end(&mut self, sides: [PlayerId; 2], game: &Session, now: DateTime<Utc>) {
        self.live_games -= 1;
        for mark in Mark::BOTH {
            let entrant = self.entrants.entry(sides[mark.index()]).or_default();
            let wins_before = entrant.tally.won;
            entrant.tally.count(game, mark);
            entrant.beaten.extend(
                (entrant.tally.won > wins_before).then_some(sides[mark.opponent().index()]),
            );
            entrant.free_at = now + REST;
        }
    }

    /// The listed players, best first: by points, then by the points of those they beat, then by draws.
    pub(super) fn places(&self, is_listed: impl Fn(PlayerId) -> bool) -> Vec<Place> {
        let merit = |entrant: &Entrant| {
            let tie_break: u32 =
                entrant.beaten.iter().map(|id| self.entrants[id].tally.points()).sum();
            Reverse((entrant.tally.points(), tie_break, entrant.tally.drawn))
        };
        let listed = self.entrants.iter().filter(|&(&id, _)| is_listed(id));
        let mut all: Vec<_> = listed.map(|(&id, entrant)| (merit(entrant), id)).collect();
        all.sort_unstable();
        let place = |&(merit, id): &(Reverse<(u32, u32, u32)>, PlayerId)| Place {
            id,
            rank: 1 + all.partition_point(|(other, _)| *other < merit),
            tie_break: merit.0.1,
        };
        all.iter().map(place).collect()
    }
}
