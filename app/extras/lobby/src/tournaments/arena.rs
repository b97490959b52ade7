//! A tournament in which whoever is free is paired at once, for as long as it lasts.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use backend::PlayerId;
use logic::Mark;
use middleware::{Session, Status};

use super::Phase;
use super::pairing::{self, Waiting};
use crate::folder::{Fact, TournamentTerms};
use crate::games::{GameCount, id_of};
use crate::play::chances;
use crate::time::Moment;
use crate::{Chances, Need, Tally};

/// How long a player has to look at a result before the next game.
const REST: Duration = Duration::from_secs(5);

/// How long two players wait for other opponents before they meet a second time running, and
/// before they meet yet again.
const WAIT_BEFORE_SECOND: Duration = Duration::from_secs(15);
const WAIT_BEFORE_THIRD: Duration = Duration::from_secs(30);

/// Whether an entrant could start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Availability {
    Offline,
    Playing,
    Free,
}

#[derive(Debug, Default)]
pub(crate) struct Entrant {
    pub(crate) paused: bool,
    pub(crate) tally: Tally,
    pub(crate) wins: Chances,
    pub(crate) blocks: Chances,
    /// When the player was, or will be, ready for another game.
    pub(super) free_at: Moment,
    pub(super) extra_x: i32,
    last_opponent: Option<PlayerId>,
    /// How many games running were against that opponent.
    meetings: u32,
    beaten: Vec<PlayerId>,
}

/// A player's place from 1, and tie-break.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) id: PlayerId,
    pub(crate) rank: usize,
    pub(crate) tie_break: u32,
}

#[derive(Debug)]
pub(crate) struct Tournament {
    pub(crate) terms: TournamentTerms,
    pub(crate) entrants: BTreeMap<PlayerId, Entrant>,
    /// When the last games are paired.
    pub(crate) ends: Moment,
    pub(crate) games: GameCount,
    /// Whether the database lacks it, so that only the log tells of it.
    pub(crate) from_log: bool,
    live_games: usize,
}

impl Tournament {
    pub(crate) fn new(terms: TournamentTerms, ends: Moment) -> Tournament {
        Tournament {
            terms,
            ends,
            entrants: BTreeMap::new(),
            games: GameCount::default(),
            from_log: false,
            live_games: 0,
        }
    }

    pub(crate) fn phase(&self, now: Moment) -> Phase {
        match self.live_games {
            _ if now < self.ends => Phase::Running,
            0 => Phase::Over,
            _ => Phase::Finishing,
        }
    }

    /// `None` for a player who has no game in it that counts, even if they joined.
    pub(crate) fn points_of(&self, id: PlayerId) -> Option<u32> {
        let entrant = self.entrants.get(&id).filter(|entrant| entrant.tally.played() > 0)?;
        Some(entrant.tally.points())
    }

    /// How many games the log should have.
    pub(crate) fn count(&self) -> Fact {
        Fact::TournamentGames(self.terms.id, self.games.played())
    }

    /// Enters a player, if need be, who from now on is paused or not.
    pub(crate) fn set_paused(&mut self, id: PlayerId, paused: bool, now: Moment) {
        let is_new = !self.entrants.contains_key(&id);
        let entrant = self.entrants.entry(id).or_default();
        // Pressing Join twice does not start the wait afresh.
        if entrant.paused || is_new {
            entrant.free_at = entrant.free_at.max(now);
        }
        entrant.paused = paused;
    }

    /// The games to start now, X first.
    pub(crate) fn pair(
        &self,
        now: Moment,
        availability: impl Fn(PlayerId) -> Availability,
    ) -> Vec<[PlayerId; 2]> {
        let (mut ready, mut resting, mut playing) = (Vec::new(), 0, 0);
        for (&id, entrant) in self.entrants.iter().filter(|(_, entrant)| !entrant.paused) {
            match availability(id) {
                Availability::Free if entrant.free_at <= now => ready.push((id, entrant)),
                Availability::Free => resting += 1,
                Availability::Playing => playing += 1,
                Availability::Offline => {}
            }
        }
        ready.sort_by_key(|(_, entrant)| entrant.free_at);
        let are_only_two = ready.len() + resting + playing == 2;
        let waiting = ready.iter().map(|&(id, entrant)| {
            let waited = now - entrant.free_at;
            let max_meetings = if are_only_two || waited >= WAIT_BEFORE_THIRD {
                u32::MAX
            } else if waited >= WAIT_BEFORE_SECOND && resting == 0 {
                2
            } else {
                1
            };
            Waiting {
                id,
                points: entrant.tally.points(),
                extra_x: entrant.extra_x,
                last_opponent: entrant.last_opponent,
                meetings: entrant.meetings,
                max_meetings,
            }
        });
        pairing::pair(&waiting.collect::<Vec<_>>())
    }

    pub(crate) fn note_start(&mut self, [x, o]: [PlayerId; 2]) {
        self.live_games += 1;
        for (id, opponent, extra_x) in [(x, o, 1), (o, x, -1)] {
            let entrant = self.entrants.entry(id).or_default();
            entrant.extra_x += extra_x;
            entrant.meetings =
                if entrant.last_opponent == Some(opponent) { entrant.meetings + 1 } else { 1 };
            entrant.last_opponent = Some(opponent);
        }
    }

    pub(crate) fn note_end(&mut self, sides: [PlayerId; 2], game: &Session, now: Moment) {
        self.live_games -= 1;
        for mark in Mark::BOTH {
            let entrant = self.entrants.entry(sides[mark.index()]).or_default();
            entrant.tally.count(game, mark);
            if game.status() == Status::Won(mark) {
                entrant.beaten.push(sides[mark.opponent().index()]);
            }
            entrant.free_at = now + REST;
        }
        if game.status() != Status::Stopped {
            self.count_chances(sides, game);
        }
    }

    fn count_chances(&mut self, sides: [PlayerId; 2], game: &Session) {
        for chance in chances(game.game()) {
            let entrant = self.entrants.entry(sides[Mark::after(chance.at).index()]).or_default();
            match chance.need {
                Need::Win => entrant.wins.count(id_of(game), chance),
                Need::Block => entrant.blocks.count(id_of(game), chance),
            }
        }
    }

    /// The players who are shown, best first: by points, then by the points of those they beat, then by draws.
    pub(crate) fn places(&self, is_shown: impl Fn(PlayerId) -> bool) -> Vec<Place> {
        let merit = |entrant: &Entrant| {
            let tie_break: u32 =
                entrant.beaten.iter().map(|id| self.entrants[id].tally.points()).sum();
            Reverse((entrant.tally.points(), tie_break, entrant.tally.drawn))
        };
        let shown = self.entrants.iter().filter(|&(&id, _)| is_shown(id));
        let mut all: Vec<_> = shown.map(|(&id, entrant)| (merit(entrant), id)).collect();
        all.sort_unstable();
        let place = |&(merit, id): &(Reverse<(u32, u32, u32)>, PlayerId)| Place {
            id,
            rank: 1 + all.partition_point(|(other, _)| *other < merit),
            tie_break: merit.0.1,
        };
        all.iter().map(place).collect()
    }
}
