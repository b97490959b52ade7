//! Every player, with their name, score and connection. They are kept in each order in which they
//! are listed, so that no list needs a sort. The standard library's set cannot find a rank or a page
//! without a walk, so the lists are `indexset`'s.

mod handlers;
pub(crate) mod names;
mod page;
mod subscribers;
mod view;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU32;
use std::ops::Index;
use std::sync::Arc;

use backend::{Name, PlayerId};
use indexset::BTreeSet as SortedList;
use names::search_form;
pub(crate) use page::offset_within;
use page::{Found, page};
pub(crate) use subscribers::Subscribers;
pub use view::{Page, Profile, Query, Tally};

use crate::ConnectionId;
use crate::ids::Ids;

#[derive(Debug)]
pub(crate) struct Member {
    pub(crate) name: Name,
    /// The name in the form in which it is searched and sorted.
    key: Arc<str>,
    pub(crate) tally: Tally,
    pub(crate) connection: Option<ConnectionId>,
    pub(crate) removed: bool,
    /// Their place on the class list, from 1. It outlasts a removal, so that one can be undone.
    pub(crate) place: Option<NonZeroU32>,
    /// The name that they were listed with, if they have been renamed. The school's register still has it.
    pub(crate) listed_as: Option<Name>,
    /// Whether the database had lost them, so that only the log knows them. They count as removed.
    pub(crate) from_log: bool,
}

impl Member {
    pub(crate) fn is_listed(&self) -> bool {
        self.place.is_some()
    }

    /// A name may be why its player was removed, so no other player is shown it.
    pub(crate) fn shown_name(&self) -> Name {
        if self.removed { "(removed)".parse().expect("it is a name") } else { self.name.clone() }
    }
}

/// A player's place in a list: by whatever comes `first` in that list, and then by name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry<First> {
    first: First,
    key: Arc<str>,
    id: PlayerId,
}

#[derive(Debug, Default)]
pub(crate) struct Roster {
    members: HashMap<PlayerId, Member>,
    signed_in: HashMap<ConnectionId, PlayerId>,
    /// Who has each form of a name. Names that were stored as different may share one.
    taken: HashMap<String, Vec<PlayerId>>,
    online: SortedList<Entry<()>>,
    /// Everyone but the removed, the most points first.
    by_points: SortedList<Entry<Reverse<u32>>>,
    /// Everyone, the removed last.
    by_name: SortedList<Entry<bool>>,
    /// The listed who are not removed, by their place.
    pupils: BTreeMap<NonZeroU32, PlayerId>,
    /// The highest place that is in use.
    last_place: u32,
    /// How many members are `from_log`.
    pub(crate) lost: usize,
    pub(crate) ids: Ids,
}

impl Roster {
    pub(crate) fn len(&self) -> usize {
        self.members.len()
    }

    pub(crate) fn get(&self, id: PlayerId) -> Option<&Member> {
        self.members.get(&id)
    }

    /// Whether there is such a player, and the host has not removed them.
    pub(crate) fn is_shown(&self, id: PlayerId) -> bool {
        self.get(id).is_some_and(|member| !member.removed)
    }

    pub(crate) fn is_online(&self, id: PlayerId) -> bool {
        self.get(id).is_some_and(|member| member.connection.is_some())
    }

    pub(crate) fn player_on(&self, connection: ConnectionId) -> Option<PlayerId> {
        self.signed_in.get(&connection).copied()
    }

    pub(crate) fn online_count(&self) -> usize {
        self.online.len()
    }

    /// Each player who is online, and their connection, in no order.
    pub(crate) fn online(&self) -> impl Iterator<Item = (ConnectionId, PlayerId)> {
        self.signed_in.iter().map(|(&connection, &id)| (connection, id))
    }

    pub(crate) fn online_by_name(&self) -> impl Iterator<Item = PlayerId> {
        self.online.iter().map(|entry| entry.id)
    }

    /// The whole scoreboard.
    pub(crate) fn ranked(&self) -> impl Iterator<Item = PlayerId> {
        self.by_points.iter().map(|entry| entry.id)
    }

    /// The place on the scoreboard, from 1.
    pub(crate) fn rank(&self, id: PlayerId) -> usize {
        let first = Reverse(self[id].tally.points());
        // No entry with these points comes before this one.
        1 + self.by_points.rank(&Entry { first, key: Arc::default(), id: PlayerId::new(0) })
    }

    /// Whether anyone but `owner` has this name, or it is the computer's.
    pub(crate) fn is_taken(&self, name: &Name, owner: PlayerId) -> bool {
        names::is_computers(name) || self.holders(name).iter().any(|&id| id != owner)
    }

    /// Who has this name. If it is spelt just as one of theirs, that one comes first.
    pub(crate) fn holders(&self, name: &Name) -> Vec<PlayerId> {
        let forms = names::forms(name.as_str());
        let alike = forms.iter().filter_map(|form| self.taken.get(form)).flatten().copied();
        let mut holders: Vec<PlayerId> =
            alike.filter(|&id| names::are_same(self[id].name.as_str(), name.as_str())).collect();
        holders.sort_by_key(|&id| (self[id].name != *name, id));
        holders
    }

    /// Every player by name, the removed last.
    pub(crate) fn by_name(&self) -> impl Iterator<Item = PlayerId> {
        self.by_name.iter().map(|entry| entry.id)
    }

    /// The class list, in its own order.
    pub(crate) fn pupils(&self) -> impl Iterator<Item = PlayerId> {
        self.pupils.values().copied()
    }

    pub(crate) fn removed_pupils(&self) -> impl Iterator<Item = PlayerId> {
        let removed = self.by_name.iter().rev().take_while(|entry| entry.first);
        removed.map(|entry| entry.id).filter(|&id| self[id].is_listed())
    }

    pub(crate) fn pupil_count(&self) -> usize {
        self.pupils.len()
    }

    /// Whether a name is a listed pupil's, or the same but for its accents or the order of its words.
    pub(crate) fn may_mean_pupil(&self, name: &Name) -> bool {
        if self.pupils.is_empty() {
            return false;
        }
        let (typed, holders) = (search_form(name.as_str()), self.holders(name));
        let words = names::sorted_words(&typed);
        self.pupils().any(|id| {
            holders.contains(&id)
                || (!words.is_empty() && names::sorted_words(&self[id].key) == words)
        })
    }

    pub(crate) fn free_name(&self, asked: &Name, newcomer: PlayerId) -> Name {
        names::first_free(asked, newcomer.number(), |name| self.is_taken(name, newcomer))
    }

    pub(crate) fn add(&mut self, id: PlayerId, name: Name) {
        self.take_name(id, &name);
        let key = search_form(name.as_str()).into();
        let member = Member {
            name,
            key,
            tally: Tally::default(),
            connection: None,
            removed: false,
            place: None,
            listed_as: None,
            from_log: false,
        };
        self.members.insert(id, member);
        self.sort_in(id);
    }

    /// The player must have no connection yet.
    pub(crate) fn connect(&mut self, id: PlayerId, connection: ConnectionId) {
        self.member(id).connection = Some(connection);
        self.signed_in.insert(connection, id);
        self.online.insert(self.entry(id, ()));
    }

    /// Returns the connection that the player had.
    pub(crate) fn disconnect(&mut self, id: PlayerId) -> Option<ConnectionId> {
        let connection = self.member(id).connection.take()?;
        self.signed_in.remove(&connection);
        self.online.remove(&self.entry(id, ()));
        Some(connection)
    }

    pub(crate) fn change_tally(&mut self, id: PlayerId, change: impl FnOnce(&mut Tally)) {
        let before = self[id].tally.points();
        change(&mut self.member(id).tally);
        let after = self[id].tally.points();
        if after != before && !self[id].removed {
            self.by_points.remove(&self.entry(id, Reverse(before)));
            self.by_points.insert(self.entry(id, Reverse(after)));
        }
    }

    pub(crate) fn clear_tallies(&mut self) {
        for id in Vec::from_iter(self.members.keys().copied()) {
            self.change_tally(id, |tally| *tally = Tally::default());
        }
    }

    pub(crate) fn rename(&mut self, id: PlayerId, name: Name) {
        for form in names::forms(self[id].name.as_str()) {
            self.taken.entry(form).or_default().retain(|&other| other != id);
        }
        self.take_name(id, &name);
        self.take_out(id);
        self.member(id).key = search_form(name.as_str()).into();
        let old_name = std::mem::replace(&mut self.member(id).name, name);
        if self[id].is_listed() {
            self.set_listed_as(id, old_name);
        }
        self.sort_in(id);
    }

    pub(crate) fn set_removed(&mut self, id: PlayerId, removed: bool) {
        self.take_out(id);
        self.member(id).removed = removed;
        self.lost -= usize::from(std::mem::take(&mut self.member(id).from_log));
        self.sort_in(id);
    }

    /// The place that a player has on the class list, or else would get at its end.
    pub(crate) fn place_for(&self, id: PlayerId) -> NonZeroU32 {
        self[id].place.unwrap_or(NonZeroU32::MIN.saturating_add(self.last_place))
    }

    pub(crate) fn set_listed(&mut self, id: PlayerId, place: NonZeroU32) {
        self.take_out(id);
        self.member(id).place = Some(place);
        self.last_place = self.last_place.max(place.get());
        self.sort_in(id);
    }

    /// Only the first such name is kept.
    pub(crate) fn set_listed_as(&mut self, id: PlayerId, name: Name) {
        self.member(id).listed_as.get_or_insert(name);
    }

    pub(crate) fn set_from_log(&mut self, id: PlayerId) {
        self.set_removed(id, true);
        self.member(id).from_log = true;
        self.lost += 1;
    }

    pub(crate) fn others_online(&self, asker: PlayerId, query: &Query) -> Found {
        page(&self.online, Some(&self.entry(asker, ())), query)
    }

    pub(crate) fn scores(&self, query: &Query) -> Found {
        page(&self.by_points, None, query)
    }

    pub(crate) fn everyone(&self, query: &Query) -> Found {
        page(&self.by_name, None, query)
    }

    fn take_name(&mut self, id: PlayerId, name: &Name) {
        for form in names::forms(name.as_str()) {
            self.taken.entry(form).or_default().push(id);
        }
    }

    fn sort_in(&mut self, id: PlayerId) {
        let Member { tally, connection, removed, place, .. } = self[id];
        self.by_name.insert(self.entry(id, removed));
        if !removed {
            self.by_points.insert(self.entry(id, Reverse(tally.points())));
        }
        if let Some(place) = place.filter(|_| !removed) {
            self.pupils.insert(place, id);
        }
        if connection.is_some() {
            self.online.insert(self.entry(id, ()));
        }
    }

    fn take_out(&mut self, id: PlayerId) {
        self.by_name.remove(&self.entry(id, self[id].removed));
        self.by_points.remove(&self.entry(id, Reverse(self[id].tally.points())));
        if let Some(place) = self[id].place {
            self.pupils.remove(&place);
        }
        self.online.remove(&self.entry(id, ()));
    }

    fn entry<First>(&self, id: PlayerId, first: First) -> Entry<First> {
        Entry { first, key: self[id].key.clone(), id }
    }

    fn member(&mut self, id: PlayerId) -> &mut Member {
        self.members.get_mut(&id).expect("members stay in the roster")
    }
}

/// A member stays in the roster even when removed, so an id that the lobby itself holds is always good.
impl Index<PlayerId> for Roster {
    type Output = Member;

    fn index(&self, id: PlayerId) -> &Member {
        &self.members[&id]
    }
}
