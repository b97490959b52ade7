//! Zones, on positions too deep for plain minimax. A search with a limit on moves uses no zones,
//! so with a limit that is never reached it is the slow twin of one without.

use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::position::{Position, Side};
use super::proof::{Memory, Proof};
use super::question::{Answer, EVER, Scope};
use crate::computer::budget::Meter;
use crate::{Budget, Game, Mark, Rng, Rules};

/// More moves than these boards have cells.
const NEVER_REACHED: u16 = 99;

fn search(position: &Position<1>, rules: Rules, table_bytes: usize) -> Answer<1> {
    let memory = &mut Memory::new(rules, table_bytes);
    let meter = &mut Meter::start(&Budget::nodes(10_000_000));
    Proof { memory, scope: Scope::AllMoves, meter, progress: &mut |_| {} }.search(position).unwrap()
}

fn wins_without_zones(position: &Position<1>, rules: Rules) -> bool {
    let limited = position.with_terms(position.turn, NEVER_REACHED);
    let can_win_now = !limited.winning_cells(Side::Attacker).is_empty();
    can_win_now || matches!(search(&limited, rules, 1 << 20), Answer::Wins)
}

/// Random positions with 22 or 23 empty cells and no threat, with the side to move attacking.
fn positions() -> impl Iterator<Item = (Rules, Position<1>)> {
    let boards = [("5x5", 4), ("6x5", 4), ("4x7", 4), ("6x6", 4), ("6x6", 5)];
    (0..400).zip(boards.into_iter().cycle()).filter_map(|(seed, (size, win))| {
        let rules = Rules::new(size.parse().unwrap(), Some(win)).unwrap();
        let (mut game, mut rng) = (Game::new(rules), Rng::seed_from_u64(seed));
        while game.empty_cells().count() > 22 + seed as usize % 2 {
            game.play(game.empty_cells().choose(&mut rng)?).ok()?;
        }
        let is_quiet = Mark::BOTH.iter().all(|&mark| game.winning_cells(mark).next().is_none());
        is_quiet.then_some((rules, Position::new(&game, game.to_move()?)))
    })
}

#[test]
fn the_defender_holds_with_its_zone_alone() {
    let (mut wins, mut holds) = (0, 0);
    for (rules, position) in positions() {
        // So small a table also has to forget most of what it is told.
        let Answer::Holds(zone) = search(&position, rules, 0) else {
            assert!(wins_without_zones(&position, rules), "{position:?}");
            wins += 1;
            continue;
        };
        let mut given = position.clone();
        for cell in (position.empty - zone).iter() {
            given.with_terms(Side::Attacker, EVER).play_into(cell, &mut given);
        }
        let given = given.with_terms(Side::Attacker, EVER);
        assert!(given.lines_missing(Side::Attacker, 0).next().is_none(), "{position:?}");
        assert!(!wins_without_zones(&given, rules), "{position:?}");
        holds += 1;
    }
    assert!(wins > 50 && holds > 50, "{wins} wins and {holds} holds");
}
