//! Whole tournaments, a second at a time, with games of random length and result.

use std::collections::HashMap;

use logic::{Cell, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::{Command, Ending};

const MINUTES: i64 = 20;

#[derive(Default)]
struct Seen {
    longest_wait: TimeDelta,
    /// Over all games: the difference in points, and what it would be for a random opponent.
    gaps: [f64; 2],
    games: HashMap<PlayerId, u32>,
}

fn won_by(winner: Mark) -> Session {
    let mut game = Session::new(Rules::CLASSIC, Default::default());
    game.apply(Command::Play(Mark::X, Cell::new(0, 0))).unwrap();
    game.apply(Command::End(Ending::Time(winner.opponent()))).unwrap();
    game
}

fn simulate(players: u64, seed: u64) -> (Tournament, Seen) {
    let (mut rng, start) = (Xoshiro256PlusPlus::seed_from_u64(seed), DateTime::UNIX_EPOCH);
    let ends = start + TimeDelta::minutes(MINUTES);
    let mut tournament = Tournament::new(TournamentTerms {
        id: 1,
        rules: Rules::CLASSIC,
        move_seconds: 10,
        ends,
        shown: true,
    });
    (1..=players).for_each(|id| tournament.set_paused(PlayerId::new(id), false, start));
    let (mut live, mut seen) = (Vec::<(DateTime<Utc>, [PlayerId; 2])>::new(), Seen::default());
    for now in (0..60 * MINUTES).map(|second| start + TimeDelta::seconds(second)) {
        for (_, [x, o]) in live.extract_if(.., |(end, _)| *end <= now) {
            // A higher id is a stronger player.
            let x_wins = rng.random_ratio(x.number() as u32, (x.number() + o.number()) as u32);
            tournament.note_end([x, o], &won_by(if x_wins { Mark::X } else { Mark::O }), now);
        }
        let playing: Vec<PlayerId> = live.iter().flat_map(|(_, sides)| *sides).collect();
        let pairs = tournament.pair(now, |id| Some(!playing.contains(&id)));
        let is_idle =
            |(id, entrant): &(&PlayerId, &Entrant)| !playing.contains(id) && entrant.free_at <= now;
        let idle = tournament.entrants.iter().filter(is_idle).count();
        assert!(
            idle <= 2 * pairs.len() + if pairs.is_empty() { 3 } else { 1 },
            "{idle} wait, of {players}"
        );
        for sides in pairs {
            let [x, o] = sides.map(|id| &tournament.entrants[&id]);
            assert!(
                sides[0] != sides[1]
                    && !playing.contains(&sides[0])
                    && !playing.contains(&sides[1])
            );
            assert!(x.free_at <= now && o.free_at <= now && x.extra_x <= o.extra_x);
            assert!(x.last_opponent != Some(sides[1]) || idle <= 3, "a repeat among {idle}");
            seen.longest_wait = seen.longest_wait.max(now - x.free_at.min(o.free_at));
            let gap = |other: &Entrant| f64::from(x.tally.won.abs_diff(other.tally.won));
            seen.gaps[0] += gap(o);
            seen.gaps[1] +=
                tournament.entrants.values().map(gap).sum::<f64>() / (players - 1) as f64;
            sides.into_iter().for_each(|id| *seen.games.entry(id).or_default() += 1);
            tournament.note_start(sides);
            live.push((now + TimeDelta::seconds(rng.random_range(10..40)), sides));
        }
    }
    (tournament, seen)
}

#[test]
fn everyone_plays_soon_and_with_both_marks_whatever_their_number() {
    for (players, seed) in [2, 3, 4, 5, 6, 7, 11, 24, 25, 36, 99, 200].into_iter().zip(0..) {
        let (tournament, seen) = simulate(players, seed);
        // The odd one out waits for a game to end, and for its players to see the result.
        let limit = if players % 2 == 1 && players < 50 { 46 } else { 20 };
        assert!(seen.longest_wait <= TimeDelta::seconds(limit), "{players}: {}", seen.longest_wait);
        assert!(
            seen.games.len() as u64 == players && seen.games.values().all(|&games| games >= 20),
            "{players}"
        );
        assert!(
            tournament.entrants.values().all(|entrant| entrant.extra_x.abs() <= 3),
            "{players}"
        );
        assert!(players < 99 || seen.gaps[0] < 0.8 * seen.gaps[1], "{players}: {:?}", seen.gaps);
    }
}

#[test]
fn of_those_who_are_free_together_the_nearest_in_points_meet() {
    let waiting = [(1, 9), (2, 0), (3, 8), (4, 1), (5, 5)].map(|(id, points)| Waiting {
        id: PlayerId::new(id),
        points,
        extra_x: 0,
        last_opponent: None,
        may_repeat: false,
    });
    assert_eq!(pairing::pair(&waiting), [[3, 1], [2, 4]].map(|pair| pair.map(PlayerId::new)));
}

#[test]
fn a_tie_goes_to_whoever_beat_the_stronger_opponents() {
    let (mut tournament, _) = simulate(2, 0);
    tournament.entrants.clear();
    for sides in [[1, 2], [2, 4], [3, 4]].map(|sides| sides.map(PlayerId::new)) {
        tournament.note_start(sides);
        tournament.note_end(sides, &won_by(Mark::X), DateTime::UNIX_EPOCH);
    }
    let places: Vec<_> =
        tournament.places(|_| true).iter().map(|place| (place.id.number(), place.rank)).collect();
    assert_eq!(places, [(1, 1), (2, 2), (3, 2), (4, 4)]);
}
