//! Every player, kept in the two orders in which they are listed, so that no list needs a sort.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use backend::{Account, GameId, Name, PlayerId, TokenHash};
use chrono::{DateTime, Utc};

use super::names::{self, fold};
use super::{ChallengeId, ConnectionId, Page, Profile, Query, Tally};
use crate::Session;

const MAX_PAGE_LENGTH: usize = 50;

/// A name in its folded form.
type Key = Arc<str>;

/// A place on the scoreboard. These sort best first.
type Standing = (Reverse<u32>, Key, PlayerId);

#[derive(Debug)]
pub(super) struct Member {
    pub(super) name: Name,
    key: Key,
    tally: Tally,
    connection: Option<ConnectionId>,
    pub(super) playing: Option<GameId>,
    pub(super) watching: Option<GameId>,
    /// Open challenges, both sent and received.
    pub(super) challenges: Vec<ChallengeId>,
    /// When the player sent each recent challenge, since last agreeing a game.
    pub(super) challenged_at: Vec<DateTime<Utc>>,
    /// Kept for a rematch, and for a player who missed its end.
    pub(super) last_game: Option<Arc<Session>>,
}

impl Member {
    pub(super) fn connection(&self) -> Option<ConnectionId> {
        self.connection
    }

    pub(super) fn points(&self) -> u32 {
        self.tally.points()
    }
}

#[derive(Debug, Default)]
pub(super) struct Roster {
    members: HashMap<PlayerId, Member>,
    by_token: HashMap<TokenHash, PlayerId>,
    taken: HashSet<Key>,
    online: Vec<(Key, PlayerId)>,
    standings: Vec<Standing>,
}

impl Roster {
    /// Takes in many players at once, with one sort.
    pub(super) fn of(players: impl Iterator<Item = (Account, Tally)>) -> Roster {
        let mut roster = Roster::default();
        roster.standings = players.map(|(account, tally)| roster.enter(account, tally)).collect();
        roster.standings.sort_unstable();
        roster
    }

    pub(super) fn add(&mut self, account: Account) {
        let standing = self.enter(account, Tally::default());
        self.standings.insert(self.place_for(&standing), standing);
    }

    fn enter(&mut self, Account { id, name, token }: Account, tally: Tally) -> Standing {
        let key: Key = fold(name.as_str()).into();
        self.taken.insert(key.clone());
        self.by_token.insert(token, id);
        let member = Member {
            name,
            key: key.clone(),
            tally,
            connection: None,
            playing: None,
            watching: None,
            challenges: Vec::new(),
            challenged_at: Vec::new(),
            last_game: None,
        };
        self.members.insert(id, member);
        (Reverse(tally.points()), key, id)
    }

    pub(super) fn len(&self) -> usize {
        self.members.len()
    }

    pub(super) fn online(&self) -> usize {
        self.online.len()
    }

    pub(super) fn get(&self, id: PlayerId) -> Option<&Member> {
        self.members.get(&id)
    }

    pub(super) fn owner_of(&self, token: TokenHash) -> Option<PlayerId> {
        self.by_token.get(&token).copied()
    }

    /// Nobody may pass for the computer.
    pub(super) fn free_name(&self, asked: &Name, newcomer: PlayerId) -> Name {
        let is_taken = |key: &str| key == "computer" || self.taken.contains(key);
        names::first_free(asked, newcomer.number(), is_taken)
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

    /// Changes a tally. Points only ever rise, so the player can only move up.
    pub(super) fn count(&mut self, id: PlayerId, change: impl FnOnce(&mut Tally)) {
        let before = self.standing(id);
        change(&mut self[id].tally);
        let after = self.standing(id);
        let (from, to) = (self.place_for(&before), self.place_for(&after));
        self.standings[from] = after;
        self.standings[to..=from].rotate_right(1);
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
        }
    }

    pub(super) fn others_online(&self, asker: PlayerId, query: Query) -> Page {
        let others = self.online.iter().filter(|(_, id)| *id != asker);
        self.page(others.map(|(key, id)| (key, *id)), query)
    }

    pub(super) fn scores(&self, query: Query) -> Page {
        self.page(self.standings.iter().map(|(_, key, id)| (key, *id)), query)
    }

    fn page<'a>(&self, all: impl Iterator<Item = (&'a Key, PlayerId)>, query: Query) -> Page {
        let (wanted, limit) = (fold(&query.search), query.limit.clamp(1, MAX_PAGE_LENGTH));
        let matching = all.filter(|(key, _)| wanted.is_empty() || key.contains(&wanted));
        let ids: Vec<PlayerId> = matching.map(|(_, id)| id).collect();
        let last_page = ids.len().saturating_sub(1) / limit * limit;
        let offset = if query.offset < ids.len() { query.offset } else { last_page };
        let players = ids[offset..].iter().take(limit).map(|&id| self.profile(id)).collect();
        Page { search: query.search, offset, total: ids.len(), players }
    }
}

/// Members are never removed, so an id that the lobby itself holds is always good.
impl Index<PlayerId> for Roster {
    type Output = Member;

    fn index(&self, id: PlayerId) -> &Member {
        &self.members[&id]
    }
}

impl IndexMut<PlayerId> for Roster {
    fn index_mut(&mut self, id: PlayerId) -> &mut Member {
        self.members.get_mut(&id).expect("members are never removed")
    }
}
