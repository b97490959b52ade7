//! Answers to requests for a list of players.

use backend::PlayerId;

use super::Found;
use crate::state::State;
use crate::{News, Page, Profile, Query};

impl State {
    pub(crate) fn list_players(&mut self, me: PlayerId, query: Query) {
        self.subscribers.add(me);
        self.tell([me], News::Players(self.page(self.roster.others_online(me, &query), query)));
    }

    pub(crate) fn list_scores(&mut self, me: PlayerId, query: Query) {
        self.subscribers.add(me);
        let page = self.page(self.roster.scores(&query), query);
        self.tell([me], News::Scores(Page { you: Some(self.profile(me)), ..page }));
    }

    pub(crate) fn everyone(&self, query: Query) -> Page {
        self.page(self.roster.everyone(&query), query)
    }

    pub(crate) fn profile(&self, id: PlayerId) -> Profile {
        let member = &self.roster[id];
        Profile {
            id,
            name: member.name.clone(),
            tally: member.tally,
            rank: self.roster.rank(id),
            online: member.connection.is_some(),
            game: self.games.game_of(id),
            has_code: self.access.has_code(id),
            removed: member.removed,
            listed: member.is_listed(),
            from_log: member.from_log,
            same_name: false,
        }
    }

    fn page(&self, Found { offset, total, ids }: Found, query: Query) -> Page {
        let players = ids.into_iter().map(|id| self.profile(id)).collect();
        Page { search: query.search, offset, total, players, you: None }
    }
}
