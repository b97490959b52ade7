//! What must hold between any two events.

use super::State;
use super::games::people;
use crate::lobby::Query;

impl State {
    pub(in crate::lobby) fn check_invariants(&self) {
        for (&game, live) in &self.games {
            assert!(live.session.to_move().is_some(), "a finished game is still live");
            for id in people(live.session.record()) {
                let member = &self.roster[id];
                assert_eq!(member.playing, Some(game), "{id} is in two games");
                assert_eq!((member.watching, member.challenges.len()), (None, 0));
                assert_eq!(member.connection().is_none(), self.away.contains_key(&id));
            }
            assert!(live.watchers.iter().all(|&id| self.roster[id].watching == Some(game)));
            let is_searched =
                self.searches.running.contains(&game) || self.searches.waiting.contains(&game);
            assert_eq!(live.session.computer_is_to_move(), is_searched);
        }
        for (id, challenge) in &self.challenges {
            for member in [&self.roster[challenge.from], &self.roster[challenge.to]] {
                assert!(member.connection().is_some() && member.challenges.contains(id));
            }
        }
        for (&connection, &id) in &self.signed_in {
            assert_eq!(self.roster[id].connection(), Some(connection));
        }
        assert_eq!(self.roster.online().len(), self.signed_in.len());
        assert!(self.searches.running.len() + self.reviews.running() <= self.searches.max_running);

        let scores = self.roster.scores(Query { search: String::new(), offset: 0, limit: 50 });
        assert!(scores.players.is_sorted_by_key(|player| std::cmp::Reverse(player.tally.won)));
    }

    /// Whether nothing is left but the players' names and scores.
    pub(in crate::lobby) fn is_empty(&self) -> bool {
        self.signed_in.is_empty()
            && self.challenges.is_empty()
            && self.games.is_empty()
            && self.away.is_empty()
            && self.searches.games.is_empty()
            && self.searches.waiting.is_empty()
            && self.searches.running.is_empty()
    }
}
