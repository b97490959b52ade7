//! Joining a tournament, pairing its entrants, and telling how it stands.

use backend::PlayerId;
use middleware::Session;

use super::Availability;
use crate::games::{is_scored, person};
use crate::state::State;
use crate::{News, Output, RequestError};

/// How many of the standings a player is sent.
const TOP: usize = 10;

impl State {
    pub(crate) fn follow_tournament(&mut self, me: PlayerId) {
        self.subscribers.add(me);
        self.show_tournament(me);
    }

    pub(crate) fn enter_tournament(
        &mut self,
        me: PlayerId,
        paused: bool,
    ) -> Result<(), RequestError> {
        self.unsaved.facts.push(self.tournaments.enter(me, paused, self.now.play)?);
        self.subscribers.note_change();
        self.show_tournament(me);
        Ok(())
    }

    /// Stops pairing a player who has gone, if they have joined.
    pub(crate) fn pause_entrant(&mut self, id: PlayerId) {
        self.unsaved.facts.extend(self.tournaments.pause_if_entered(id, self.now.play));
    }

    /// Whoever loses off the board has probably walked away, and is paused.
    pub(crate) fn count_for_tournament(&mut self, game: &Session) {
        let record = game.record();
        self.unsaved.counts.extend(self.tournaments.note_end(game, self.now.play));
        let winner = record.ending.and_then(|ending| ending.winner());
        if let Some(loser) = winner.and_then(|winner| person(record, winner.opponent()))
            && record.tournament.is_some()
        {
            self.pause_entrant(loser);
        }
    }

    /// A game of the tournament comes before practice, watching and reviews.
    pub(crate) fn pair_entrants(&mut self) {
        let Some(tournament) = self.tournaments.running(self.now.play) else { return };
        let availability = |id| match self.games.game_of(id) {
            _ if !self.roster.is_online(id) => Availability::Offline,
            Some(game) if is_scored(self.games[game].session().record()) => Availability::Playing,
            _ => Availability::Free,
        };
        let terms = tournament.terms;
        for sides in tournament.pair(self.now.play, availability) {
            for player in sides {
                if let Some(practice) = self.games.game_of(player) {
                    self.stop_game(practice);
                }
            }
            let mut record = self.game_between(sides, terms.rules, Some(terms.move_seconds));
            record.tournament = Some(terms.id);
            self.start_game(record);
        }
    }

    /// Tells those who have just played how they stand, or everyone of a new phase.
    pub(crate) fn announce_tournament(&mut self) {
        self.tournaments.sort_standings(|id| self.roster.is_shown(id));
        let have_played = self.tournaments.take_have_played();
        if !self.announce_phase() {
            for player in have_played {
                self.show_tournament(player);
            }
        }
    }

    /// Says whether there was a new phase to tell everyone of.
    pub(crate) fn announce_phase(&mut self) -> bool {
        let is_new = self.tournaments.take_new_phase(self.now.play);
        if is_new {
            self.tournaments.sort_standings(|id| self.roster.is_shown(id));
            self.show_tournament_to_all();
        }
        is_new
    }

    pub(crate) fn announce_tournament_time(&mut self) {
        if self.tournaments.running(self.now.play).is_some() {
            self.show_tournament_to_all();
        }
    }

    pub(crate) fn show_tournament(&mut self, me: PlayerId) {
        self.tell([me], News::Tournament(self.tournament_view(Some(me), TOP)));
    }

    /// Those who have not joined are all told the same.
    fn show_tournament_to_all(&mut self) {
        let mut others = Vec::new();
        for (connection, player) in Vec::from_iter(self.roster.online()) {
            match self.tournaments.place_of(player) {
                Some(_) => self.show_tournament(player),
                None => others.push(connection),
            }
        }
        self.outputs.push(Output::Tell(others, News::Tournament(self.tournament_view(None, TOP))));
    }
}
