//! A match as it goes on, and the result of one between two players.

use frontend::console::printable;
use logic::Mark;

use super::forfeits;
use super::referee::{GameResult, Played};
use super::results::Results;
use super::standing::Standing;
use crate::program::Fault;

/// A score has a margin only once this many games have been played to their end.
const GAMES_FOR_A_MARGIN: u32 = 4;

/// `Game 3 of 132: ann.py against bo.py: ann.py (X) wins in 9 moves.`
pub(crate) fn league_game(names: &[String], played: &Played, number: u32, games: usize) -> String {
    league_line(names, played, number, games, &outcome(names, played, |_, _| false))
}

/// The line for the last game that `results` count: with the score if `with_score`, and else as
/// [`league_game`]. A cause that has been given already is not given again.
pub(crate) fn match_progress(
    names: &[String],
    played: &Played,
    results: &Results,
    games: usize,
    with_score: bool,
) -> String {
    let number = results.games();
    let outcome = outcome(names, played, |player, fault| {
        let mut earlier = results.forfeits().iter().take_while(|lost| lost.game < number);
        earlier.any(|lost| lost.contestant == player && lost.fault == *fault)
    });
    if with_score {
        pair_line(number, games, &outcome, [0, 1].map(|player| results.standing(player).points()))
    } else {
        league_line(names, played, number, games, &outcome)
    }
}

fn pair_line(number: u32, games: usize, outcome: &str, [first, second]: [f64; 2]) -> String {
    format!("Game {number} of {games}: {outcome}. Score {first} to {second}.")
}

fn league_line(
    names: &[String],
    played: &Played,
    number: u32,
    games: usize,
    outcome: &str,
) -> String {
    let (x, o) = (&names[played.x], &names[played.o]);
    format!("Game {number} of {games}: {x} against {o}: {outcome}.")
}

fn outcome(names: &[String], played: &Played, is_known: impl Fn(usize, &Fault) -> bool) -> String {
    let who =
        |side: usize| format!("{} ({})", names[side], if side == played.x { "X" } else { "O" });
    let forfeit = |mark: Mark| {
        let (player, fault) = (played.contestant(mark), played.fault(mark)?);
        Some(match is_known(player, fault) {
            true => format!("{} forfeits as before", who(player)),
            false => format!("{} forfeits: it {fault}", who(player)),
        })
    };
    match &played.ending {
        GameResult::Won(side) => {
            format!("{} wins in {} moves", who(*side), played.game.moves().len())
        }
        GameResult::Draw => "tie".to_owned(),
        _ => Mark::BOTH.into_iter().filter_map(forfeit).collect::<Vec<_>>().join("; "),
    }
}

/// The first contestant's score, with its error margin if enough games were played; each
/// contestant's time and the games that it forfeited; and the board.
pub(crate) fn pair_result(names: &[String; 2], results: &Results) -> String {
    let (standing, [first, second]) = (results.standing(0), names);
    let Standing { won, drawn, lost, .. } = standing;
    let mut text = format!("{first} against {second}: {won} won, {drawn} drawn, {lost} lost\n");
    let (score, margin) = (100.0 * standing.score(), 100.0 * standing.margin());
    text += &if results.played_out() >= GAMES_FOR_A_MARGIN {
        format!("Score: {score:.1}% ± {margin:.1} for {first} (95% confidence)\n")
    } else {
        format!(
            "Score: {score:.1}% for {first} (too few games were played out to say who is stronger)\n"
        )
    };
    for (name, times) in names.iter().zip([0, 1].map(|side| results.times(side))) {
        let (mean, longest) = (times.mean().as_millis(), times.longest().as_millis());
        text += &format!("{name} took {mean} ms a move, and {longest} ms at most\n");
        if times.overruns() > 0 {
            text += &format!("{name} overran its time on {} of its moves\n", times.overruns());
        }
    }
    for (lost, count) in forfeits::kinds(results) {
        let (name, game, fault) = (&names[lost.contestant], lost.game, &lost.fault);
        text += &format!("{name} forfeited game {game}: it {fault}\n");
        text += &forfeits::forfeit_details(lost);
        if count > 1 {
            text += &format!("  It forfeited {count} games in all by this kind of fault.\n");
        }
    }
    printable(&(text + &forfeits::forms(names, results) + &board(results)))
}

/// `Board: 15x15, 5 in a row wins`, as a line. With a bot, the board may not be the one expected.
pub(super) fn board(results: &Results) -> String {
    let line = results.rules().map(|rules| format!("Board: {}, {rules}\n", rules.size()));
    line.unwrap_or_default()
}
