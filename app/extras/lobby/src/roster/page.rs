//! One page of a list of players.

use backend::PlayerId;

use super::names::search_form;
use super::{Entry, Query, SortedList};

const MAX_PAGE_LENGTH: usize = 50;

/// The players on one page of a list.
pub(crate) struct Found {
    pub(crate) offset: usize,
    pub(crate) total: usize,
    pub(crate) ids: Vec<PlayerId>,
}

/// One page of a list, without the entry that is `left_out`. Only a search walks the whole list.
pub(super) fn page<First: Ord>(
    list: &SortedList<Entry<First>>,
    left_out: Option<&Entry<First>>,
    query: &Query,
) -> Found {
    let (wanted, limit) = (search_form(&query.search), query.limit.clamp(1, MAX_PAGE_LENGTH));
    if !wanted.is_empty() {
        let others = list.iter().filter(|entry| Some(*entry) != left_out);
        let matching = others.filter(|entry| entry.key.contains(&wanted));
        let all: Vec<PlayerId> = matching.map(|entry| entry.id).collect();
        let offset = offset_within(all.len(), query.offset, limit);
        return Found {
            offset,
            total: all.len(),
            ids: all.into_iter().skip(offset).take(limit).collect(),
        };
    }
    let total = list.len() - usize::from(left_out.is_some());
    let offset = offset_within(total, query.offset, limit);
    let gap = left_out.map_or(usize::MAX, |own| list.rank(own));
    let entries =
        (offset..offset + limit).map_while(|at| list.get_index(at + usize::from(at >= gap)));
    Found { offset, total, ids: entries.map(|entry| entry.id).collect() }
}

/// An offset past the end of a list gives its last page.
pub(crate) fn offset_within(total: usize, offset: usize, limit: usize) -> usize {
    if offset < total { offset } else { total.saturating_sub(1) / limit.max(1) * limit }
}
