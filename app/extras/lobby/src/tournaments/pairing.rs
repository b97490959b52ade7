//! Who plays whom. It is a pure function of the players who are waiting.

use backend::PlayerId;

/// What a point of difference costs a pairing, and what each game costs by which both players
/// have had the same mark too often.
const COST_OF_A_POINT: u32 = 2;
const COST_OF_SAME_MARK: u32 = 3;

/// A player who is free to play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Waiting {
    pub(super) id: PlayerId,
    pub(super) points: u32,
    /// The games with X, less those with O.
    pub(super) extra_x: i32,
    pub(super) last_opponent: Option<PlayerId>,
    /// How many games running were against that opponent.
    pub(super) meetings: u32,
    /// How many games running this player has waited long enough to have against one opponent.
    pub(super) max_meetings: u32,
}

/// The games to start, X first. `waiting` has those who have waited longest first, and they choose
/// first; so of an odd number, it is a latecomer who is left.
pub(super) fn pair(waiting: &[Waiting]) -> Vec<[PlayerId; 2]> {
    let (mut free, mut pairs, mut left) = (waiting.to_vec(), Vec::new(), Vec::new());
    while !free.is_empty() {
        let first = free.remove(0);
        let fitting = (0..free.len()).filter(|&at| !have_just_met(first, free[at]));
        match fitting.min_by_key(|&at| cost(first, free[at])) {
            Some(at) => pairs.push([first, free.remove(at)]),
            None => left.push(first),
        }
    }
    if let [one, other, ..] = left[..] {
        find_games_for(one, other, &mut pairs);
    }
    pairs.into_iter().map(with_marks).collect()
}

/// Two who have just met take over the players of another pair, one each. With no other pair, they
/// meet again if they may.
fn find_games_for(one: Waiting, other: Waiting, pairs: &mut Vec<[Waiting; 2]>) {
    let splits = pairs.iter().enumerate().flat_map(|(at, &[a, b])| [(at, a, b), (at, b, a)]);
    let fitting = splits.filter(|&(_, a, b)| !have_just_met(one, a) && !have_just_met(other, b));
    match fitting.min_by_key(|&(_, a, b)| cost(one, a) + cost(other, b)) {
        Some((at, a, b)) => {
            pairs[at] = [one, a];
            pairs.push([other, b]);
        }
        None if may_meet_again(one, other) => pairs.push([one, other]),
        None => {}
    }
}

fn have_just_met(one: Waiting, other: Waiting) -> bool {
    one.last_opponent == Some(other.id) || other.last_opponent == Some(one.id)
}

fn may_meet_again(one: Waiting, other: Waiting) -> bool {
    let meetings = |player: Waiting, opponent: Waiting| {
        if player.last_opponent == Some(opponent.id) { player.meetings } else { 0 }
    };
    meetings(one, other).max(meetings(other, one)) < one.max_meetings.min(other.max_meetings)
}

fn cost(one: Waiting, other: Waiting) -> u32 {
    let same_mark = if one.extra_x.signum() == other.extra_x.signum() {
        one.extra_x.unsigned_abs().min(other.extra_x.unsigned_abs())
    } else {
        0
    };
    COST_OF_A_POINT * one.points.abs_diff(other.points) + COST_OF_SAME_MARK * same_mark
}

/// X goes to whoever has had it less, and between equals to the one with fewer points.
fn with_marks(mut pair: [Waiting; 2]) -> [PlayerId; 2] {
    pair.sort_by_key(|player| (player.extra_x, player.points));
    pair.map(|player| player.id)
}
