//! The move to show a loser when no mistake explains the loss.
//!
//! A game can slip away over several moves, none of them bad enough to be a mistake. The loser
//! still gets one to look at, as a doubt.

use super::effort::{DESPERATE, UNEASY};
use super::mistake::{Suspect, drop_between};
use super::position::Position;
use crate::Cell;

/// A smaller fall of the estimate may be no more than the difference between two searches.
const CLEAR_DROP: f32 = 0.25;

/// One of the loser's moves, with the positions before and after it.
pub(super) type Turn<'a> = (&'a Position, Cell, &'a Position);

/// Picks among the loser's `turns`. The first is the move after which the loss is proved, and the
/// rest go back from there.
pub(super) fn choose<'a>(turns: &[Turn<'a>]) -> Option<Suspect<'a>> {
    costliest(turns).or_else(|| latest_with_a_way_out(turns)).or_else(|| {
        let &(before, played, _) = turns.first()?;
        Suspect::doubt(before, played)
    })
}

/// The move that cost most since the loser last stood well, if a sound move was there instead.
fn costliest<'a>(turns: &[Turn<'a>]) -> Option<Suspect<'a>> {
    let (mut found, mut largest_drop) = (None, CLEAR_DROP);
    for &(before, played, after) in turns {
        let drop = drop_between(before, after);
        if drop >= largest_drop
            && before.estimate() >= DESPERATE
            && let Some(doubt) = Suspect::doubt(before, played)
        {
            (found, largest_drop) = (Some(doubt), drop);
        }
        if found.is_some() && before.estimate() >= UNEASY {
            break;
        }
    }
    found
}

/// The latest move whose alternative no search has seen losing.
fn latest_with_a_way_out<'a>(turns: &[Turn<'a>]) -> Option<Suspect<'a>> {
    let mut open = turns.iter().filter(|(before, ..)| !before.is_seen_lost());
    open.find_map(|&(before, played, _)| Suspect::doubt(before, played))
}
