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

use crate::folder::{Fact, Stored, TournamentTerms};
use crate::games::scorers;
use crate::time::{Moment, Now};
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

#[derive(Debug, Default)]
pub(crate) struct Tournaments {
    /// The oldest first. Only the last can be running.
    all: Vec<Tournament>,
    /// The highest id that any season has used.
    last_id: u32,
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
    /// The tournaments and their entrants, with no games yet. The last one's time has stood.
    pub(crate) fn restore(stored: &Stored, now: Moment) -> Tournaments {
        let mut tournaments = Tournaments {
            last_id: stored.room.last_tournament,
            without_help: stored.room.without_help,
            has_changed: true,
            ..Tournaments::default()
        };
        for &(terms, _) in &stored.tournaments {
            tournaments.last_id = tournaments.last_id.max(terms.id);
            tournaments.all.push(Tournament::new(terms, Moment::ZERO));
        }
        if let Some(last) = tournaments.all.last_mut() {
            last.ends = now + stored.room.tournament_left;
        }
        for &(id, player, paused) in &stored.entrants {
            if let Some(tournament) = tournaments.get_mut(id) {
                tournament.set_paused(player, paused, now);
            }
        }
        tournaments
    }

    /// If the database lacks the tournament of a game in the log, the game says enough to count it.
    pub(crate) fn note_in_log(&mut self, record: &Record) {
        let Some(id) = record.tournament.filter(|&id| self.get(id).is_none()) else { return };
        let terms = TournamentTerms {
            id,
            rules: record.rules,
            move_seconds: record.move_seconds.unwrap_or(0),
            date: record.started.unwrap_or_default(),
            shown: false,
        };
        let at = self.all.partition_point(|other| other.terms.id < id);
        for earlier in &mut self.all[..at] {
            earlier.ends = Moment::ZERO;
        }
        self.all.insert(at, Tournament::new(terms, Moment::ZERO));
        self.all[at].from_log = true;
        self.last_id = self.last_id.max(id);
    }

    /// For how long players are still paired.
    pub(crate) fn time_left(&self, now: Moment) -> Duration {
        self.all.last().map_or(Duration::ZERO, |last| last.ends.saturating_sub(now))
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
            date: now.wall,
            shown: true,
        };
        self.all.push(Tournament::new(terms, now.play + length));
        self.has_changed = true;
        let mut facts = vec![Fact::Tournament(terms), Fact::TournamentLeft(length)];
        if !has_help {
            self.without_help = Some(terms.id);
            facts.push(Fact::WithoutHelp(terms.id));
        }
        Ok(facts)
    }

    /// Pairs nobody from now on, whether or not a tournament is running.
    pub(crate) fn stop_pairing(&mut self, now: Moment) -> Fact {
        if let Ok(running) = self.running_mut(now) {
            running.ends = now;
        }
        Fact::TournamentLeft(Duration::ZERO)
    }

    pub(crate) fn put_away(&mut self, now: Moment) -> Result<Option<Fact>, RequestError> {
        self.check_all_over(now)?;
        let Some(last) = self.all.last_mut().filter(|last| last.terms.shown) else {
            return Ok(None);
        };
        last.terms.shown = false;
        Ok(Some(Fact::Tournament(last.terms)))
    }

    /// Forgets them all, for a new season. The fact keeps their ids from being given again.
    pub(crate) fn clear(&mut self, now: Moment) -> Result<Fact, RequestError> {
        self.check_all_over(now)?;
        self.all.clear();
        self.has_changed = true;
        Ok(Fact::LastTournament(self.last_id))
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

    /// If the game counts, returns what to store once the log has it.
    pub(crate) fn note_end(&mut self, game: &Session, now: Moment) -> Option<Fact> {
        let (tournament, sides) = self.of_game(game.record())?;
        tournament.note_end(sides, game, now);
        let fact = tournament.games.add(game).then(|| tournament.count());
        self.has_changed = true;
        self.have_played.extend(sides);
        fact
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

    pub(crate) fn get_mut(&mut self, id: u32) -> Option<&mut Tournament> {
        self.all.iter_mut().rfind(|tournament| tournament.terms.id == id)
    }

    fn of_game(&mut self, record: &Record) -> Option<(&mut Tournament, [PlayerId; 2])> {
        Some((self.get_mut(record.tournament?)?, scorers(record)?))
    }
}
