//! The season's tournaments. Each change returns the facts that must be stored for it.

mod arena;
mod handlers;
mod pairing;
#[cfg(test)]
mod tests;
mod view;

use std::collections::HashMap;
use std::time::Duration;

pub(crate) use arena::{Availability, Place, Tournament};
use backend::{PlayerId, Record};
use logic::Rules;
use middleware::Session;
pub use view::{Phase, Standing, TournamentView};

use crate::folder::{Fact, TournamentTerms};
use crate::games::scorers;
use crate::time::{Moment, Now, TOLERANCE};
use crate::{MoveTime, RequestError};

const MAX_MINUTES: u32 = 600;

/// The tournament that the host asks for.
#[derive(Clone, Copy, Debug)]
pub struct TournamentPlan {
    /// The board and the line to make.
    pub rules: Rules,
    /// The time for each move.
    pub move_time: MoveTime,
    /// How long players are paired.
    pub minutes: u32,
    /// Whether practice, hints and reviews go on meanwhile.
    pub has_help: bool,
}

/// When a tournament stops pairing, in the lobby's own time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TournamentEnd {
    id: u32,
    at: Moment,
}

#[derive(Debug, Default)]
pub(crate) struct Tournaments {
    /// The oldest first. Only the last can be running.
    all: Vec<Tournament>,
    /// The highest id that any season has used, and the highest that is stored as ended.
    last_id: u32,
    last_ended: u32,
    /// The id of the latest that is played with no help.
    without_help: Option<u32>,
    /// The last one's standings, and where in them each player is. Sorting them waits for a tick.
    places: Vec<Place>,
    place_of: HashMap<PlayerId, usize>,
    has_changed: bool,
    /// The players whose games have ended since then.
    have_played: Vec<PlayerId>,
    /// The tournament and the phase that everyone was last told of.
    told: Option<(u32, Phase)>,
}

impl Tournaments {
    /// The tournaments and their entrants, with no games yet.
    pub(crate) fn restore(facts: &[Fact], now: Now, known: Option<TournamentEnd>) -> Tournaments {
        let mut tournaments = Tournaments { has_changed: true, ..Tournaments::default() };
        for fact in facts {
            if let Fact::TournamentEnded(id) = *fact {
                tournaments.last_ended = id;
                tournaments.note_used(id);
            } else if let Fact::WithoutHelp(id) = *fact {
                tournaments.without_help = Some(id);
            } else if let Fact::Tournament(terms) = *fact {
                let ends = match known {
                    _ if terms.id <= tournaments.last_ended => Moment::ZERO,
                    Some(known) if known.id == terms.id => known.at,
                    _ => now.play + (terms.ends - now.wall).to_std().unwrap_or_default(),
                };
                tournaments.all.push(Tournament::new(terms, ends));
                tournaments.note_used(terms.id);
            } else if let Fact::Entrant(id, player, paused) = *fact
                && let Some(tournament) = tournaments.get_mut(id)
            {
                tournament.set_paused(player, paused, now.play);
            }
        }
        tournaments
    }

    pub(crate) fn note_used(&mut self, id: u32) {
        self.last_id = self.last_id.max(id);
    }

    pub(crate) fn ids(&self) -> Vec<u32> {
        self.all.iter().map(|tournament| tournament.terms.id).collect()
    }

    pub(crate) fn get(&self, id: u32) -> Option<&Tournament> {
        self.all.iter().rfind(|tournament| tournament.terms.id == id)
    }

    pub(crate) fn shown(&self) -> Option<&Tournament> {
        self.all.last().filter(|tournament| tournament.terms.shown)
    }

    pub(crate) fn running(&self, now: Moment) -> Option<&Tournament> {
        self.all.last().filter(|last| last.phase(now) == Phase::Running)
    }

    pub(crate) fn all(&self) -> &[Tournament] {
        &self.all
    }

    /// Whether a tournament with no help has games still to play.
    pub(crate) fn is_without_help(&self, now: Moment) -> bool {
        let last = self.all.last().filter(|last| Some(last.terms.id) == self.without_help);
        last.is_some_and(|last| last.phase(now) != Phase::Over)
    }

    pub(crate) fn last_end(&self) -> Option<TournamentEnd> {
        self.all.last().map(|last| TournamentEnd { id: last.terms.id, at: last.ends })
    }

    pub(crate) fn start(
        &mut self,
        TournamentPlan { rules, move_time, minutes, has_help }: TournamentPlan,
        now: Now,
    ) -> Result<Vec<Fact>, RequestError> {
        self.check_all_over(now.play)?;
        if !(1..=MAX_MINUTES).contains(&minutes) {
            return Err(RequestError::BadLength(MAX_MINUTES));
        }
        let length = Duration::from_secs(60 * u64::from(minutes));
        self.last_id += 1;
        let terms = TournamentTerms {
            id: self.last_id,
            rules,
            move_seconds: move_time.seconds(),
            ends: now.wall + length,
            shown: true,
        };
        self.all.push(Tournament::new(terms, now.play + length));
        self.has_changed = true;
        let mut facts = vec![Fact::Tournament(terms)];
        if !has_help {
            self.without_help = Some(terms.id);
            facts.push(Fact::WithoutHelp(terms.id));
        }
        Ok(facts)
    }

    /// Pairs nobody from now on.
    pub(crate) fn end(&mut self, now: Now) -> Result<Vec<Fact>, RequestError> {
        self.running_mut(now.play)?.ends = now.play;
        Ok(self.renew_stored_end(now))
    }

    /// The stored end is a time on the wall clock, so it moves when that clock is set, or the time
    /// of play stands. Once a tournament has ended, no setting of the clock brings it back.
    pub(crate) fn renew_stored_end(&mut self, now: Now) -> Vec<Fact> {
        let mut facts = Vec::new();
        if let Some(last) = self.all.last_mut().filter(|last| last.terms.id > self.last_ended) {
            let ends = now.wall + last.ends.saturating_sub(now.play);
            let has_ended = last.ends <= now.play;
            // One that ended while the server was down keeps its date.
            if (ends - last.terms.ends).abs() >= TOLERANCE && (!has_ended || ends < last.terms.ends)
            {
                last.terms.ends = ends;
                facts.push(Fact::Tournament(last.terms));
            }
            if has_ended {
                self.last_ended = last.terms.id;
                facts.push(Fact::TournamentEnded(last.terms.id));
            }
        }
        facts
    }

    pub(crate) fn put_away(&mut self, now: Moment) -> Result<Option<Fact>, RequestError> {
        self.check_all_over(now)?;
        let Some(last) = self.all.last_mut() else { return Ok(None) };
        last.terms.shown = false;
        Ok(Some(Fact::Tournament(last.terms)))
    }

    /// Forgets them all, for a new season. The fact keeps their ids from being given again.
    pub(crate) fn clear(&mut self, now: Moment) -> Result<Fact, RequestError> {
        self.check_all_over(now)?;
        self.all.clear();
        self.has_changed = true;
        Ok(Fact::TournamentEnded(self.last_id))
    }

    /// Enters a player in the running tournament, if need be, who from now on is paused or not.
    pub(crate) fn enter(
        &mut self,
        id: PlayerId,
        paused: bool,
        now: Moment,
    ) -> Result<Fact, RequestError> {
        let tournament = self.running_mut(now)?;
        tournament.set_paused(id, paused, now);
        let fact = Fact::Entrant(tournament.terms.id, id, paused);
        self.has_changed = true;
        Ok(fact)
    }

    pub(crate) fn pause_if_entered(&mut self, id: PlayerId, now: Moment) -> Option<Fact> {
        self.running(now)?.entrants.get(&id)?;
        self.enter(id, true, now).ok()
    }

    pub(crate) fn note_start(&mut self, record: &Record) {
        if let Some((tournament, sides)) = self.of_game(record) {
            tournament.note_start(sides);
        }
    }

    pub(crate) fn note_end(&mut self, game: &Session, now: Moment) {
        if let Some((tournament, sides)) = self.of_game(game.record()) {
            tournament.note_end(sides, game, now);
            self.has_changed = true;
            self.have_played.extend(sides);
        }
    }

    /// The standings must be sorted again.
    pub(crate) fn note_change(&mut self) {
        self.has_changed = true;
    }

    pub(crate) fn sort_standings(&mut self, is_shown: impl Fn(PlayerId) -> bool) {
        if std::mem::take(&mut self.has_changed) {
            self.places = self.all.last().map(|last| last.places(is_shown)).unwrap_or_default();
            self.place_of = self.places.iter().map(|place| place.id).zip(0..).collect();
        }
    }

    pub(crate) fn places(&self) -> &[Place] {
        &self.places
    }

    /// An entrant who has joined since the last sorting comes last.
    pub(crate) fn place_of(&self, id: PlayerId) -> Option<Place> {
        self.all.last()?.entrants.get(&id)?;
        let newcomer = Place { id, rank: self.places.len() + 1, tie_break: 0 };
        Some(self.place_of.get(&id).map_or(newcomer, |&at| self.places[at]))
    }

    pub(crate) fn take_have_played(&mut self) -> Vec<PlayerId> {
        std::mem::take(&mut self.have_played)
    }

    /// Whether there is a tournament or a phase that everyone has yet to be told of.
    pub(crate) fn take_new_phase(&mut self, now: Moment) -> bool {
        let shown = self.shown().map(|shown| (shown.terms.id, shown.phase(now)));
        std::mem::replace(&mut self.told, shown) != shown
    }

    fn check_all_over(&self, now: Moment) -> Result<(), RequestError> {
        let is_over = self.all.last().is_none_or(|last| last.phase(now) == Phase::Over);
        if is_over { Ok(()) } else { Err(RequestError::TournamentRunning) }
    }

    fn running_mut(&mut self, now: Moment) -> Result<&mut Tournament, RequestError> {
        let running = self.all.last_mut().filter(|last| last.phase(now) == Phase::Running);
        running.ok_or(RequestError::NoTournament)
    }

    fn get_mut(&mut self, id: u32) -> Option<&mut Tournament> {
        self.all.iter_mut().rfind(|tournament| tournament.terms.id == id)
    }

    fn of_game(&mut self, record: &Record) -> Option<(&mut Tournament, [PlayerId; 2])> {
        Some((self.get_mut(record.tournament?)?, scorers(record)?))
    }
}
