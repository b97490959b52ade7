//! A list that stays in order, and that a change or a look at one page does not walk through.

/// A chunk is split when it has twice this many items.
const CHUNK: usize = if cfg!(test) { 2 } else { 256 };

/// The items are kept in chunks, so that adding one moves only its neighbours.
#[derive(Debug)]
pub(super) struct SortedList<T> {
    /// None is empty.
    chunks: Vec<Vec<T>>,
    /// How many items come before each chunk, and last how many there are in all.
    starts: Vec<usize>,
}

impl<T: Ord> SortedList<T> {
    pub(super) fn len(&self) -> usize {
        self.starts[self.chunks.len()]
    }

    /// How many items pass a test that the first ones pass, and the rest fail.
    pub(super) fn count_while(&self, test: impl Fn(&T) -> bool) -> usize {
        let at = self.chunks.partition_point(|chunk| chunk.last().is_some_and(&test));
        self.starts[at] + self.chunks.get(at).map_or(0, |chunk| chunk.partition_point(test))
    }

    /// The items, after skipping this many.
    pub(super) fn iter_from(&self, offset: usize) -> impl Iterator<Item = &T> {
        let at = self.starts.partition_point(|&start| start <= offset) - 1;
        self.chunks[at..].iter().flatten().skip(offset - self.starts[at])
    }

    pub(super) fn insert(&mut self, item: T) {
        if self.chunks.is_empty() {
            self.chunks.push(Vec::new());
            self.starts.push(0);
        }
        let at = self.chunk_for(&item);
        let chunk = &mut self.chunks[at];
        chunk.insert(chunk.partition_point(|other| *other < item), item);
        for start in &mut self.starts[at + 1..] {
            *start += 1;
        }
        if chunk.len() >= 2 * CHUNK {
            let second_half = chunk.split_off(CHUNK);
            self.chunks.insert(at + 1, second_half);
            self.starts.insert(at + 1, self.starts[at] + CHUNK);
        }
    }

    /// Does nothing if the item is not there.
    pub(super) fn remove(&mut self, item: &T) {
        let at = self.chunk_for(item);
        let Some(chunk) = self.chunks.get_mut(at) else { return };
        let Ok(place) = chunk.binary_search(item) else { return };
        chunk.remove(place);
        for start in &mut self.starts[at + 1..] {
            *start -= 1;
        }
        if chunk.is_empty() {
            self.chunks.remove(at);
            self.starts.remove(at);
        }
    }

    /// The last chunk that begins no later than the item, or else the first.
    fn chunk_for(&self, item: &T) -> usize {
        self.chunks.partition_point(|chunk| chunk.first() <= Some(item)).saturating_sub(1)
    }
}

impl<T> Default for SortedList<T> {
    fn default() -> SortedList<T> {
        SortedList { chunks: Vec::new(), starts: vec![0] }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_agrees_with_a_plain_sorted_vector() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut list, mut plain) = (SortedList::default(), Vec::new());
        for _ in 0..2000 {
            let (item, offset) = (rng.random_range(0..30), rng.random_range(0..35));
            if plain.contains(&item) || rng.random_bool(0.3) {
                list.remove(&item);
                plain.retain(|&other| other != item);
            } else {
                list.insert(item);
                plain.push(item);
                plain.sort();
            }
            assert_eq!(list.len(), plain.len());
            assert!(list.iter_from(offset).eq(plain.iter().skip(offset)));
            let is_low = |item: &usize| *item < offset;
            assert_eq!(list.count_while(is_low), plain.partition_point(is_low));
        }
    }
}
