//! What must hold between the parts, after every batch.

use logic::Mark;

use super::State;
use crate::games::person;

impl State {
    pub(crate) fn check_invariants(&self) {
        assert_eq!(self.games.in_order().count(), self.games.len());
        for game in self.games.in_order() {
            let live = &self.games[game];
            assert!(live.session().to_move().is_some(), "a finished game is still live");
            assert!(live.task().is_none_or(|task| self.searches.has(task)), "a search is lost");
            for mark in Mark::BOTH {
                let Some(id) = person(live.session().record(), mark) else { continue };
                assert_eq!(self.games.seat_of(id), Some((game, mark)), "{id} is in two games");
                assert_eq!(self.challenges.of(id).count(), 0);
                let is_away = live.seconds_to_return(mark, self.now.play).is_some();
                assert_ne!(self.roster.is_online(id), is_away);
            }
            for id in live.audience().filter(|&id| self.games.game_of(id) != Some(game)) {
                assert!(self.roster.is_online(id) && self.games.game_of(id).is_none());
            }
        }
        assert_eq!(self.roster.online().count(), self.roster.online_count());
        for (connection, id) in self.roster.online() {
            assert_eq!(self.roster[id].connection, Some(connection));
            assert!(
                self.challenges
                    .of(id)
                    .all(|(_, offer)| self.roster.is_online(offer.other_than(id)))
            );
        }
    }
}
