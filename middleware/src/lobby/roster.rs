//! Every player, kept in the two orders in which they are listed, so that no list needs a sort.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use backend::{GameId, Name, PlayerId};
use chrono::{DateTime, Utc};
use logic::Mark;

use super::names::{self, search_form};
use super::{ChallengeId, ConnectionId, Page, Profile, Query, Tally};
use crate::Session;

const MAX_PAGE_LENGTH: usize = 50;

/// A name in the form in which it is searched and sorted.
type Key = Arc<str>;

/// A place on the scoreboard. These sort best first.
type Standing = (Reverse<u32>, Key, PlayerId);

#[derive(Debug)]
pub(super) struct Member {
    pub(super) name: Name,
    key: Key,
    tally: Tally,
    connection: Option<ConnectionId>,
    removed: bool,
    pub(super) has_code: bool,
    pub(super) playing: Option<GameId>,
    pub(super) watching: Option<GameId>,
    /// Open challenges, both sent and received.
    pub(super) challenges: Vec<ChallengeId>,
    /// When the player sent each recent challenge, since last agreeing a game.
    pub(super) challenged_at: Vec<DateTime<Utc>>,
    /// The finished games of this season, the oldest first.
    pub(super) games: Vec<GameId>,
    /// Kept for a rematch, and for a player who missed its end.
    pub(super) last_game: Option<Arc<Session>>,
}

impl Member {
    pub(super) fn connection(&self) -> Option<ConnectionId> {
        self.connection
    }

    pub(super) fn is_removed(&self) -> bool {
        self.removed
    }

    pub(super) fn points(&self) -> u32 {
        self.tally.points()
    }
}

#[derive(Debug, Default)]
pub(super) struct Roster {
    members: HashMap<PlayerId, Member>,
    /// Who has each form of a name. Names that were stored as different may share one.
    taken: HashMap<String, Vec<PlayerId>>,
    online: Vec<(Key, PlayerId)>,
    /// Everyone but the removed.
    standings: Vec<Standing>,
}

impl Roster {
    /// Takes in many players at once, with one sort.
    pub(super) fn of(players: impl Iterator<Item = (PlayerId, Name, Tally)>) -> Roster {
        let mut roster = Roster::default();
        roster.standings = players.map(|(id, name, tally)| roster.enter(id, name, tally)).collect();
        roster.standings.sort_unstable();
        roster
    }

    pub(super) fn add(&mut self, id: PlayerId, name: Name) {
        let standing = self.enter(id, name, Tally::default());
        self.standings.insert(self.place_for(&standing), standing);
    }

    fn enter(&mut self, id: PlayerId, name: Name, tally: Tally) -> Standing {
        self.take_name(id, &name);
        let key: Key = search_form(name.as_str()).into();
        let member = Member {
            name,
            key: key.clone(),
            tally,
            connection: None,
            removed: false,
            has_code: false,
            playing: None,
            watching: None,
            challenges: Vec::new(),
            challenged_at: Vec::new(),
            games: Vec::new(),
            last_game: None,
        };
        self.members.insert(id, member);
        (Reverse(tally.points()), key, id)
    }

    fn take_name(&mut self, id: PlayerId, name: &Name) {
        for form in names::forms(name.as_str()) {
            self.taken.entry(form).or_default().push(id);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.members.len()
    }

    pub(super) fn online(&self) -> impl ExactSizeIterator<Item = PlayerId> {
        self.online.iter().map(|&(_, id)| id)
    }

    pub(super) fn get(&self, id: PlayerId) -> Option<&Member> {
        self.members.get(&id)
    }

    /// Whether anyone but `owner` has this name. Nobody may pass for the computer.
    pub(super) fn is_taken(&self, name: &Name, owner: PlayerId) -> bool {
        let has_other =
            |form| self.taken.get(form).is_some_and(|ids| ids.iter().any(|&id| id != owner));
        names::forms(name.as_str()).iter().any(|form| form == "computer" || has_other(form))
    }

    pub(super) fn free_name(&self, asked: &Name, newcomer: PlayerId) -> Name {
        names::first_free(asked, newcomer.number(), |name| self.is_taken(name, newcomer))
    }

    pub(super) fn connect(&mut self, id: PlayerId, connection: Option<ConnectionId>) {
        let entry = (self[id].key.clone(), id);
        match (self.online.binary_search(&entry), connection) {
            (Err(at), Some(_)) => self.online.insert(at, entry),
            (Ok(at), None) => drop(self.online.remove(at)),
            _ => {}
        }
        self[id].connection = connection;
    }

    /// Adds a finished game to a tally. Points only ever rise, so the player can only move up.
    pub(super) fn count(&mut self, id: PlayerId, game: &Session, mark: Mark) {
        let before = self.standing(id);
        self[id].tally.count(game, mark);
        let after = self.standing(id);
        if after != before && !self[id].removed {
            let (from, to) = (self.place_for(&before), self.place_for(&after));
            self.standings[from] = after;
            self.standings[to..=from].rotate_right(1);
        }
    }

    pub(super) fn rename(&mut self, id: PlayerId, name: Name) {
        for form in names::forms(self[id].name.as_str()) {
            self.taken.entry(form).or_default().retain(|&other| other != id);
        }
        self.take_name(id, &name);
        self.relist(id, |member| {
            (member.key, member.name) = (search_form(name.as_str()).into(), name)
        });
    }

    pub(super) fn set_removed(&mut self, id: PlayerId, removed: bool) {
        self.relist(id, |member| member.removed = removed);
    }

    pub(super) fn forget_games(&mut self) {
        for member in self.members.values_mut() {
            (member.tally, member.games, member.last_game) = Default::default();
        }
        self.standings.iter_mut().for_each(|standing| standing.0 = Reverse(0));
        self.standings.sort_unstable();
    }

    /// Makes a change that may move a player in both lists.
    fn relist(&mut self, id: PlayerId, change: impl FnOnce(&mut Member)) {
        let connection = self[id].connection;
        self.connect(id, None);
        self.standings.retain(|standing| standing.2 != id);
        change(&mut self[id]);
        if !self[id].removed {
            let standing = self.standing(id);
            self.standings.insert(self.place_for(&standing), standing);
        }
        self.connect(id, connection);
    }

    fn place_for(&self, standing: &Standing) -> usize {
        self.standings.partition_point(|other| other < standing)
    }

    fn standing(&self, id: PlayerId) -> Standing {
        (Reverse(self[id].points()), self[id].key.clone(), id)
    }

    pub(super) fn profile(&self, id: PlayerId) -> Profile {
        let member = &self[id];
        let better = self.standings.partition_point(|other| other.0.0 > member.points());
        Profile {
            id,
            name: member.name.clone(),
            tally: member.tally,
            rank: better + 1,
            online: member.connection.is_some(),
            game: member.playing,
            has_code: member.has_code,
            removed: member.removed,
            same_name: false,
        }
    }

    pub(super) fn others_online(&self, asker: PlayerId, query: Query) -> Page {
        let others = self.online.iter().filter(|(_, id)| *id != asker);
        self.page(others.map(|(key, id)| (key, *id)), query)
    }

    pub(super) fn scores(&self, query: Query) -> Page {
        self.page(self.standings.iter().map(|(_, key, id)| (key, *id)), query)
    }

    /// The whole scoreboard.
    pub(super) fn ranked(&self) -> impl Iterator<Item = Profile> {
        self.standings.iter().map(|&(.., id)| self.profile(id))
    }

    /// Every player by name, online or not, and the removed ones last.
    pub(super) fn everyone(&self, query: Query) -> Page {
        let mut all: Vec<_> =
            self.members.iter().map(|(&id, member)| (member.removed, &member.key, id)).collect();
        all.sort_unstable();
        self.page(all.into_iter().map(|(_, key, id)| (key, id)), query)
    }

    fn page<'a>(&self, all: impl Iterator<Item = (&'a Key, PlayerId)>, query: Query) -> Page {
        let (wanted, limit) = (search_form(&query.search), query.limit.clamp(1, MAX_PAGE_LENGTH));
        let matching = all.filter(|(key, _)| wanted.is_empty() || key.contains(&wanted));
        let ids: Vec<PlayerId> = matching.map(|(_, id)| id).collect();
        let last_page = ids.len().saturating_sub(1) / limit * limit;
        let offset = if query.offset < ids.len() { query.offset } else { last_page };
        let players = ids[offset..].iter().take(limit).map(|&id| self.profile(id)).collect();
        Page { search: query.search, offset, total: ids.len(), players, you: None }
    }
}

/// A member stays in the roster even when removed, so an id that the lobby itself holds is always good.
impl Index<PlayerId> for Roster {
    type Output = Member;

    fn index(&self, id: PlayerId) -> &Member {
        &self.members[&id]
    }
}

impl IndexMut<PlayerId> for Roster {
    fn index_mut(&mut self, id: PlayerId) -> &mut Member {
        self.members.get_mut(&id).expect("members stay in the roster")
    }
}
