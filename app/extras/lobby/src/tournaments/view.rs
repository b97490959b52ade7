//! A tournament as others see it.

use std::time::Duration;

use backend::PlayerId;
use logic::Rules;

use super::{Place, Tournament};
use crate::Profile;
use crate::state::State;

/// How far a tournament has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Players are being paired.
    Running,
    /// Time is up, and the last games are being played.
    Finishing,
    /// The standings are final.
    Over,
}

/// How a tournament stands.
#[derive(Clone, Debug)]
pub struct TournamentView {
    /// Its number. No two have the same, even in different seasons.
    pub id: u32,
    /// The board and the line to make.
    pub rules: Rules,
    /// The time for each move.
    pub move_seconds: u16,
    /// How far it has come.
    pub phase: Phase,
    /// Whether practice, hints and reviews wait until it is over.
    pub without_help: bool,
    /// How long players are still paired.
    pub time_left: Duration,
    /// How many have joined.
    pub entrants: usize,
    /// The best of them, in order.
    pub standings: Vec<Standing>,
    /// The player who is being told, if they have joined.
    pub you: Option<Standing>,
}

/// One player of a tournament.
#[derive(Clone, Debug)]
pub struct Standing {
    /// The player, with the rank and the results of this tournament alone.
    pub player: Profile,
    /// The points of the opponents whom they beat, added up.
    pub tie_break: u32,
    /// Whether they are left out of the pairing for now.
    pub paused: bool,
}

impl State {
    pub(crate) fn standings(&self, tournament: Option<u32>) -> Option<Vec<Standing>> {
        let Some(id) = tournament else {
            let standing = |id| Standing { player: self.profile(id), tie_break: 0, paused: false };
            return Some(self.roster.ranked().map(standing).collect());
        };
        let tournament = self.tournaments.get(id)?;
        let places = tournament.places(|id| self.roster.is_shown(id));
        Some(places.into_iter().map(|place| self.standing(tournament, place)).collect())
    }

    pub(crate) fn tournament_view(
        &self,
        me: Option<PlayerId>,
        top: usize,
    ) -> Option<Box<TournamentView>> {
        let tournament = self.tournaments.shown()?;
        let places = self.tournaments.places();
        let you = me.and_then(|me| self.tournaments.place_of(me));
        // The places are sorted only at a tick, so one may be that of a player who was just removed.
        let shown = places.iter().filter(|place| self.roster.is_shown(place.id));
        Some(Box::new(TournamentView {
            id: tournament.terms.id,
            rules: tournament.terms.rules,
            move_seconds: tournament.terms.move_seconds,
            phase: tournament.phase(self.now.play),
            without_help: self.tournaments.is_without_help(self.now.play),
            time_left: tournament.ends.saturating_sub(self.now.play),
            entrants: places.len().max(you.map_or(0, |you| you.rank)),
            standings: shown.take(top).map(|&place| self.standing(tournament, place)).collect(),
            you: you.map(|place| self.standing(tournament, place)),
        }))
    }

    fn standing(&self, tournament: &Tournament, place: Place) -> Standing {
        let entrant = &tournament.entrants[&place.id];
        let player = Profile { rank: place.rank, tally: entrant.tally, ..self.profile(place.id) };
        Standing { player, tie_break: place.tie_break, paused: entrant.paused }
    }
}
