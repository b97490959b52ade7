use std::time::Duration;

use chrono::DateTime;
use logic::{Budget, Cancel, Cell, Game, Level, Mark, MoveError, Rules};

use super::contestant::{BuiltIn, Contestant};
use super::league::League;
use super::openings::Openings;
use super::referee::{GameReport, GameResult, Played};
use super::results::Results;
use super::standing::Standing;
use crate::program::Fault;

/// Answers by a function of the position.
struct Scripted(fn(&Game) -> Result<Cell, Fault>);

impl Contestant for Scripted {
    fn begin(&mut self, _: Rules) -> Result<(), Fault> {
        Ok(())
    }

    fn answer(&mut self, game: &Game, _: u64) -> Result<Cell, Fault> {
        self.0(game)
    }
}

fn first_empty() -> Box<dyn Contestant> {
    Box::new(Scripted(|game| Ok(game.empty_cells().next().unwrap())))
}

fn level(level: Level) -> Box<dyn Contestant> {
    Box::new(BuiltIn::new(level, Budget::nodes(500)))
}

fn large() -> Rules {
    Rules::new("15".parse().unwrap(), None).unwrap()
}

fn classic() -> Openings {
    Openings::made_up(Rules::CLASSIC)
}

type Enter = fn() -> Box<dyn Contestant>;

/// The games of a league of two, and the first contestant's standing.
fn play(pair: [Enter; 2], openings: Openings, seed: u64, games: u32) -> (Vec<Played>, Standing) {
    let league = League::new(2, games, openings, seed);
    let (mut played, mut results) = (Vec::new(), league.results());
    let keep = |report: GameReport| {
        results.add(&report);
        played.push(report.played);
        Ok::<(), ()>(())
    };
    league
        .play(1, |number| pair[number](), &DateTime::UNIX_EPOCH, &Cancel::default(), keep)
        .unwrap();
    (played, results.standing(0))
}

#[test]
fn marks_change_hands_and_points_follow_the_contestant() {
    let (played, standing) = play([first_empty; 2], classic(), 0, 3);
    let endings: Vec<_> = played.into_iter().map(|game| (game.x, game.ending)).collect();
    assert_eq!(endings, [0, 1, 0].map(|x| (x, GameResult::Won(x))));
    assert_eq!(standing, Standing { won: 2, drawn: 0, lost: 1 });
}

#[test]
fn perfect_players_draw() {
    let best: Enter = || level(Level::Best);
    assert_eq!(play([best; 2], classic(), 0, 4).1, Standing { won: 0, drawn: 4, lost: 0 });
}

#[test]
fn an_illegal_move_forfeits_that_game_only() {
    let stubborn: Enter = || Box::new(Scripted(|_| Ok(Cell::new(0, 0))));
    let (played, standing) = play([first_empty, stubborn], classic(), 0, 2);
    let fault = Fault::Illegal(Cell::new(0, 0), MoveError::Taken(Mark::X).into());
    assert_eq!(fault.to_string(), "played illegally (row 1, column 1: that cell is taken by X)");
    assert!(played.iter().all(|game| game.ending == GameResult::Forfeit(1, fault.clone())));
    assert_eq!(standing.won, 2);
}

#[test]
fn a_fault_counts_against_whoever_made_it() {
    let stalling: Enter = || Box::new(Scripted(|_| Err(Fault::Stalled(Duration::ZERO))));
    assert_eq!(play([stalling, first_empty], classic(), 0, 2).1.lost, 2);
}

#[test]
fn a_seed_fixes_the_games_and_each_opening_is_played_twice() {
    let pair: [Enter; 2] = [|| level(Level::Medium), || level(Level::Easy)];
    let games = |seed| play(pair, Openings::made_up(large()), seed, 3).0;
    let played = games(1);
    let start = |played: &Played| played.game.moves()[..3].to_vec();
    assert_eq!(played, games(1));
    assert_eq!(start(&played[0]), start(&played[1]));
    assert_ne!(start(&played[0]), start(&played[2]));
    assert_ne!(start(&played[0]), start(&games(2)[0]));
}

#[test]
fn listed_openings_come_in_order_and_start_again() {
    let openings = Openings::parse("# two\n8 8, 7 9 # a comment\n\n1 2\r\n", large()).unwrap();
    let (played, _) = play([first_empty; 2], openings, 0, 5);
    let firsts: Vec<Cell> = played.iter().map(|played| played.game.moves()[0]).collect();
    let (one, two) = (Cell::new(7, 7), Cell::new(0, 1));
    assert_eq!(firsts, [one, one, two, two, one]);
}

#[test]
fn a_bad_opening_is_named_by_its_line() {
    for (text, expected) in [
        ("1 1\n2 two", "line 2: `two` is not a number"),
        ("1 1 2", "line 1: the last move has no column"),
        ("0 1", "line 1: row 0, column 1: cells count from 1"),
        ("4 1", "line 1: row 4, column 1: that cell is off the 3x3 board"),
        ("1 1 1 1", "line 1: row 1, column 1: that cell is taken by X"),
        ("1 1 2 1 1 2 2 2 1 3", "line 1: this opening leaves nothing to play"),
        ("# nothing", "there is no opening here; one looks like `8 8  7 9`"),
    ] {
        assert_eq!(Openings::parse(text, Rules::CLASSIC).unwrap_err().to_string(), expected);
    }
}

#[test]
fn the_margin_shrinks_with_games_and_never_vanishes() {
    let percent = |won, drawn, lost| {
        let standing = Standing { won, drawn, lost };
        format!("{:.1} ± {:.1}", 100.0 * standing.score(), 100.0 * standing.margin())
    };
    assert_eq!(percent(48, 0, 48), "50.0 ± 9.8");
    assert_eq!(percent(198, 0, 198), "50.0 ± 4.9");
    assert_eq!(percent(0, 96, 0), "50.0 ± 2.0");
    assert_eq!(percent(6, 0, 0), "100.0 ± 24.8");
}

#[test]
fn other_programs_forms_of_opening_are_named() {
    for (text, form) in
        [("1,1, 0,3\n-2,1, 0,3", "offsets from the centre"), ("h8 i9", "a letter and a number")]
    {
        assert!(Openings::parse(text, large()).unwrap_err().message.contains(form), "{text}");
    }
}

#[test]
fn varied_openings_keep_two_fixed_players_from_repeating_a_game() {
    let repeats = |openings| {
        let (mut results, clock) = (Results::new(3), DateTime::UNIX_EPOCH);
        let count = |report| {
            results.add(&report);
            Ok::<(), ()>(())
        };
        League::new(3, 10, openings, 1)
            .play(2, |_| first_empty(), &clock, &Default::default(), count)
            .unwrap();
        assert_eq!((results.games(), results.standing(1).games()), (30, 20));
        results.repeats()
    };
    assert_eq!(repeats(Openings::made_up(Rules::CLASSIC)), 24);
    assert_eq!(repeats(Openings::varied(Rules::CLASSIC, 5, 1)), 0);
}
