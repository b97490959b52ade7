//! Whole tournaments, a second at a time, with games of random length and result.
//!
//! ```text
//! cargo test -p lobby --lib opponents_change -- --nocapture
//! ```

use std::collections::HashMap;
use std::ops::Range;

use logic::{Cell, Mark};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::arena::Entrant;
use super::pairing::Waiting;
use super::*;
use middleware::{Command, Ending};

const LENGTH: Duration = Duration::from_secs(20 * 60);

/// How many seconds a game lasts.
const SHORT_GAMES: Range<u64> = 10..40;
const MIXED_GAMES: Range<u64> = 10..120;

#[derive(Default)]
struct Seen {
    games: u32,
    /// The games in which a player had the same opponent as in the one before, or the two before.
    repeats: u32,
    thirds: u32,
    /// After the rest that follows a game.
    longest_wait: Duration,
    all_waits: Duration,
    /// Over all games: the difference in points, and what it would be for a random opponent.
    gaps: [f64; 2],
}

fn won_by(winner: Mark) -> Session {
    let mut game = Session::new(Rules::CLASSIC, Default::default());
    game.run(Command::Play(Mark::X, Cell::new(0, 0)), 0).unwrap();
    game.run(Command::End(Ending::Time(winner.opponent())), 0).unwrap();
    game
}

fn simulate(players: u64, seconds: Range<u64>, seed: u64, seen: &mut Seen) -> Tournament {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (rules, date) = (Rules::CLASSIC, Default::default());
    let terms = TournamentTerms { id: 1, rules, move_seconds: 10, date, shown: true };
    let mut tournament = Tournament::new(terms, LENGTH);
    (1..=players).for_each(|id| tournament.set_paused(PlayerId::new(id), false, Moment::ZERO));
    let mut live = Vec::<(Moment, [PlayerId; 2])>::new();
    let mut opponents = HashMap::<PlayerId, Vec<PlayerId>>::new();
    let mut is_playing = vec![false; players as usize + 1];
    for now in (0..LENGTH.as_secs()).map(Duration::from_secs) {
        for (_, [x, o]) in live.extract_if(.., |(end, _)| *end <= now) {
            // A higher id is a stronger player.
            let x_wins = rng.random_ratio(x.number() as u32, (x.number() + o.number()) as u32);
            tournament.note_end([x, o], &won_by(if x_wins { Mark::X } else { Mark::O }), now);
            [x, o].iter().for_each(|id| is_playing[id.number() as usize] = false);
        }
        let is_free = |id: PlayerId| !is_playing[id.number() as usize];
        let pairs = tournament
            .pair(now, |id| if is_free(id) { Availability::Free } else { Availability::Playing });
        let entrants = tournament.entrants.iter();
        let idle = entrants.filter(|(id, entrant)| is_free(**id) && entrant.free_at <= now).count();
        assert!(idle <= 2 * pairs.len() + if pairs.is_empty() { 3 } else { 1 }, "{idle} wait");
        for sides in pairs {
            let [x, o] = sides.map(|id| &tournament.entrants[&id]);
            assert!(x.free_at <= now && o.free_at <= now && x.extra_x <= o.extra_x);
            let mut meetings = 0;
            for [id, other] in [sides, [sides[1], sides[0]]] {
                assert!(!std::mem::replace(&mut is_playing[id.number() as usize], true));
                let past = opponents.entry(id).or_default();
                meetings = meetings.max(past.iter().rev().take_while(|&&one| one == other).count());
                past.push(other);
            }
            let waits = [now - x.free_at, now - o.free_at];
            assert!(meetings == 0 || idle <= 3, "a repeat among {idle}");
            assert!(meetings < 2 || players == 2 || waits.iter().all(|wait| wait.as_secs() >= 30));
            seen.games += 1;
            seen.repeats += u32::from(meetings > 0);
            seen.thirds += u32::from(meetings > 1);
            seen.longest_wait = seen.longest_wait.max(waits[0]).max(waits[1]);
            seen.all_waits += waits[0] + waits[1];
            let gap = |other: &Entrant| f64::from(x.tally.won.abs_diff(other.tally.won));
            seen.gaps[0] += gap(o);
            seen.gaps[1] +=
                tournament.entrants.values().map(gap).sum::<f64>() / (players - 1) as f64;
            tournament.note_start(sides);
            live.push((now + Duration::from_secs(rng.random_range(seconds.clone())), sides));
        }
    }
    tournament
}

#[test]
fn everyone_plays_soon_and_with_both_marks_whatever_their_number() {
    for (players, seed) in [2, 3, 4, 5, 6, 7, 11, 24, 25, 36, 99, 200].into_iter().zip(0..) {
        let mut seen = Seen::default();
        let tournament = simulate(players, SHORT_GAMES, seed, &mut seen);
        // The odd one out waits for a game to end, and for its players to see the result.
        let limit = match players {
            ..50 if players % 2 == 1 => 46,
            ..10 => 30,
            _ => 20,
        };
        assert!(seen.longest_wait.as_secs() <= limit, "{players}: {:?}", seen.longest_wait);
        for entrant in tournament.entrants.values() {
            assert!(entrant.tally.played() >= 20 && entrant.extra_x.abs() <= 3, "{players}");
        }
        assert!(players < 99 || seen.gaps[0] < 0.8 * seen.gaps[1], "{players}: {:?}", seen.gaps);
    }
}

#[test]
fn opponents_change_and_nobody_is_idle_for_long() {
    println!("| Games last | Players | Games | Repeats | Third running | Mean wait | Longest |");
    for (seconds, most_repeats) in [(SHORT_GAMES, 10.0), (MIXED_GAMES, 45.0)] {
        for players in [3, 4, 5, 9, 30] {
            let mut seen = Seen::default();
            (0..20).for_each(|seed| drop(simulate(players, seconds.clone(), seed, &mut seen)));
            let [repeats, thirds] = [seen.repeats, seen.thirds]
                .map(|count| f64::from(100 * count) / f64::from(seen.games));
            let (games, mean, longest) =
                (seen.games / 20, seen.all_waits / (2 * seen.games), seen.longest_wait);
            println!(
                "| {seconds:?} s | {players} | {games} | {repeats:.1}% | {thirds:.1}% | {mean:.1?} | {longest:?} |"
            );
            assert!(repeats <= if players == 4 { most_repeats } else { 1.0 });
            assert!(players % 2 == 1 || longest.as_secs() <= 30);
        }
    }
}

#[test]
fn of_those_who_are_free_together_the_nearest_in_points_meet() {
    let waiting = [(1, 9), (2, 0), (3, 8), (4, 1), (5, 5)].map(|(id, points)| Waiting {
        id: PlayerId::new(id),
        points,
        extra_x: 0,
        last_opponent: None,
        meetings: 0,
        max_meetings: 1,
    });
    assert_eq!(pairing::pair(&waiting), [[3, 1], [2, 4]].map(|pair| pair.map(PlayerId::new)));
}

#[test]
fn a_tie_goes_to_whoever_beat_the_stronger_opponents() {
    let mut tournament = simulate(2, SHORT_GAMES, 0, &mut Seen::default());
    tournament.entrants.clear();
    for sides in [[1, 2], [2, 4], [3, 4]].map(|sides| sides.map(PlayerId::new)) {
        tournament.note_start(sides);
        tournament.note_end(sides, &won_by(Mark::X), Moment::ZERO);
    }
    let places: Vec<_> =
        tournament.places(|_| true).iter().map(|place| (place.id.number(), place.rank)).collect();
    assert_eq!(places, [(1, 1), (2, 2), (3, 2), (4, 4)]);
}
