//! The season's tournaments: joining, pairing, and telling how they stand.

use std::collections::HashMap;

use backend::{Fact, PlayerId, Record, TournamentTerms};
use chrono::{DateTime, Utc};
use logic::{Mark, Rules};

use super::State;
use super::games::person;
use crate::Session;
use crate::lobby::tournament::{Place, Tournament};
use crate::lobby::{
    MoveTime, News, Phase, Profile, RequestError, Standing, TournamentRequest, TournamentView,
};

const MAX_MINUTES: u32 = 600;

/// How many of the standings a player is sent.
const TOP: usize = 10;

#[derive(Debug, Default)]
pub(super) struct Tournaments {
    /// The oldest first. Only the last can be running.
    pub(super) all: Vec<Tournament>,
    /// The last one's standings, and where in them each player is. Sorting them waits for a tick.
    places: Vec<Place>,
    place_of: HashMap<PlayerId, usize>,
    has_changed: bool,
    /// The players to tell, once that is done.
    to_tell: Vec<PlayerId>,
    /// The phase that everyone was last told of.
    told: Option<Phase>,
}

impl Tournaments {
    pub(super) fn shown(&self) -> Option<&Tournament> {
        self.all.last().filter(|tournament| tournament.terms.shown)
    }

    pub(super) fn get(&self, id: u32) -> Option<&Tournament> {
        self.all.iter().rfind(|tournament| tournament.terms.id == id)
    }

    pub(super) fn get_mut(&mut self, id: u32) -> Option<&mut Tournament> {
        self.all.iter_mut().rfind(|tournament| tournament.terms.id == id)
    }

    pub(super) fn note_start(&mut self, record: &Record) {
        if let Some((tournament, sides)) = self.of_game(record) {
            tournament.note_start(sides);
        }
    }

    /// Returns the two players, if the game is a tournament's.
    pub(super) fn note_end(&mut self, game: &Session, now: DateTime<Utc>) -> Option<[PlayerId; 2]> {
        let (tournament, sides) = self.of_game(game.record())?;
        tournament.note_end(sides, game, now);
        self.has_changed = true;
        Some(sides)
    }

    fn of_game(&mut self, record: &Record) -> Option<(&mut Tournament, [PlayerId; 2])> {
        let tournament = self.get_mut(record.tournament?)?;
        Some((tournament, [person(record, Mark::X)?, person(record, Mark::O)?]))
    }

    fn running(&mut self, now: DateTime<Utc>) -> Result<&mut Tournament, RequestError> {
        self.all
            .last_mut()
            .filter(|last| last.phase(now) == Phase::Running)
            .ok_or(RequestError::NoTournament)
    }
}

impl State {
    pub(super) fn tournament_request(
        &mut self,
        me: PlayerId,
        request: TournamentRequest,
    ) -> Result<(), RequestError> {
        match request {
            TournamentRequest::Show => self.subscribers.add(me),
            TournamentRequest::Join => self.set_entrant(me, false)?,
            TournamentRequest::Pause => self.set_entrant(me, true)?,
        }
        self.show_tournament(me);
        Ok(())
    }

    /// Stops pairing a player who has gone, if they have joined.
    pub(super) fn pause_entrant(&mut self, id: PlayerId) {
        if self
            .tournaments
            .running(self.now)
            .is_ok_and(|running| running.entrants.contains_key(&id))
        {
            self.set_entrant(id, true).ok();
        }
    }

    fn set_entrant(&mut self, id: PlayerId, paused: bool) -> Result<(), RequestError> {
        self.check_disk()?;
        let tournament = self.tournaments.running(self.now)?;
        tournament.set_paused(id, paused, self.now);
        self.unsaved.facts.push(Fact::Entrant(tournament.terms.id, id, paused));
        self.tournaments.has_changed = true;
        self.subscribers.note_change();
        Ok(())
    }

    /// Whoever loses off the board has probably walked away, and is paused.
    pub(super) fn count_for_tournament(&mut self, game: &Session) {
        let Some(sides) = self.tournaments.note_end(game, self.now) else { return };
        if let Some(winner) = game.record().ending().and_then(|ending| ending.winner()) {
            self.pause_entrant(sides[winner.opponent().index()]);
        }
        self.tournaments.to_tell.extend(sides);
    }

    pub(super) fn start_tournament(
        &mut self,
        rules: Rules,
        time: MoveTime,
        minutes: u32,
    ) -> Result<(), RequestError> {
        self.check_no_tournament()?;
        if !(1..=MAX_MINUTES).contains(&minutes) {
            return Err(RequestError::BadLength(MAX_MINUTES));
        }
        let id = self.tournaments.all.last().map_or(1, |last| last.terms.id + 1);
        let terms = TournamentTerms {
            id,
            rules,
            move_seconds: time.seconds(),
            ends: self.in_seconds(60 * minutes),
            shown: true,
        };
        self.tournaments.all.push(Tournament::new(terms));
        self.change_terms(|_| {});
        Ok(())
    }

    pub(super) fn end_tournament(&mut self) -> Result<(), RequestError> {
        let now = self.now;
        self.tournaments.running(now)?;
        self.change_terms(|terms| terms.ends = now);
        Ok(())
    }

    pub(super) fn put_tournament_away(&mut self) -> Result<(), RequestError> {
        self.check_no_tournament()?;
        self.change_terms(|terms| terms.shown = false);
        Ok(())
    }

    pub(super) fn check_no_tournament(&self) -> Result<(), RequestError> {
        let is_over =
            self.tournaments.all.last().is_none_or(|last| last.phase(self.now) == Phase::Over);
        if is_over { Ok(()) } else { Err(RequestError::TournamentRunning) }
    }

    fn change_terms(&mut self, change: impl FnOnce(&mut TournamentTerms)) {
        if let Some(last) = self.tournaments.all.last_mut() {
            change(&mut last.terms);
            self.unsaved.facts.push(Fact::Tournament(last.terms));
            self.tournament_changed();
        }
    }

    pub(super) fn run_tournament(&mut self) {
        if let Ok(tournament) = self.tournaments.running(self.now) {
            let is_free = |id| {
                self.roster
                    .get(id)
                    .filter(|member| member.connection().is_some())
                    .map(|member| member.playing.is_none())
            };
            let (terms, pairs) = (tournament.terms, tournament.pair(self.now, is_free));
            for sides in pairs {
                let mut record = self.game_between(sides, terms.rules, Some(terms.move_seconds));
                record.tournament = Some(terms.id);
                self.start_game(record);
            }
        }
        self.announce_tournament();
    }

    /// Tells everyone of a new phase, and those who have just played how they stand.
    fn announce_tournament(&mut self) {
        self.sort_standings();
        let phase = self.tournaments.shown().map(|tournament| tournament.phase(self.now));
        let mut players = std::mem::take(&mut self.tournaments.to_tell);
        if std::mem::replace(&mut self.tournaments.told, phase) != phase {
            players = self.roster.online().collect();
        }
        players.into_iter().for_each(|id| self.show_tournament(id));
    }

    /// Sorts the standings now, without waiting for a tick, and announces what is new.
    pub(super) fn tournament_changed(&mut self) {
        self.tournaments.has_changed = true;
        self.announce_tournament();
    }

    fn sort_standings(&mut self) {
        if std::mem::take(&mut self.tournaments.has_changed) {
            let places =
                self.tournaments.all.last().map(|last| self.places(last)).unwrap_or_default();
            self.tournaments.place_of = places.iter().map(|place| place.id).zip(0..).collect();
            self.tournaments.places = places;
        }
    }

    pub(super) fn show_tournament(&mut self, me: PlayerId) {
        self.announce([me], News::Tournament(self.tournament_view(Some(me), TOP)));
    }

    pub(super) fn tournament_view(
        &self,
        me: Option<PlayerId>,
        top: usize,
    ) -> Option<Box<TournamentView>> {
        let (tournament, places) = (self.tournaments.shown()?, &self.tournaments.places);
        let you = me.filter(|me| tournament.entrants.contains_key(me)).map(|id| {
            let newcomer = Place { id, rank: places.len() + 1, tie_break: 0 };
            self.tournaments.place_of.get(&id).map_or(newcomer, |&at| places[at])
        });
        Some(Box::new(TournamentView {
            id: tournament.terms.id,
            rules: tournament.terms.rules,
            move_seconds: tournament.terms.move_seconds,
            phase: tournament.phase(self.now),
            time_left: (tournament.terms.ends - self.now).to_std().unwrap_or_default(),
            entrants: places.len().max(you.map_or(0, |you| you.rank)),
            standings: places
                .iter()
                .take(top)
                .map(|&place| self.standing(tournament, place))
                .collect(),
            you: you.map(|place| self.standing(tournament, place)),
        }))
    }

    pub(super) fn places(&self, tournament: &Tournament) -> Vec<Place> {
        tournament.places(|id| self.roster.get(id).is_some_and(|member| !member.is_removed()))
    }

    pub(super) fn standing(&self, tournament: &Tournament, place: Place) -> Standing {
        let entrant = &tournament.entrants[&place.id];
        let player =
            Profile { rank: place.rank, tally: entrant.tally, ..self.roster.profile(place.id) };
        Standing { player, tie_break: place.tie_break, paused: entrant.paused }
    }
}
