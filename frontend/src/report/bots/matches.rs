//! A match as it goes on, and the result of one between two players.

use middleware::matches::{GameResult, Match, Played, Results, Standing};

use crate::console::printable;

/// `Game 3 of 10: best (X) wins in 9 moves. Score 2.5 to 0.5.` The game is the last that `standing` counts.
pub fn match_game(names: &[String; 2], played: &Played, standing: Standing, games: u32) -> String {
    let points = |won: u32| f64::from(won) + f64::from(standing.drawn) / 2.0;
    let (first, second) = (points(standing.won), points(standing.lost));
    format!(
        "Game {} of {games}: {}. Score {first} to {second}.",
        standing.games(),
        outcome(names, played)
    )
}

/// `Game 3 of 132: ann.py against bo.py: ann.py (X) wins in 9 moves.`
pub fn league_game(names: &[String], played: &Played, number: u32, games: usize) -> String {
    let (x, o) = (&names[played.x], &names[played.o]);
    format!("Game {number} of {games}: {x} against {o}: {}.", outcome(names, played))
}

fn outcome(names: &[String], played: &Played) -> String {
    let who =
        |side: usize| format!("{} ({})", names[side], if side == played.x { "X" } else { "O" });
    match &played.ending {
        GameResult::Won(side) => {
            format!("{} wins in {} moves", who(*side), played.game.moves().len())
        }
        GameResult::Forfeit(side, fault) => format!("{} forfeits: it {fault}", who(*side)),
        _ => "tie".to_owned(),
    }
}

/// As [`pair_result`].
pub fn match_result(names: &[String; 2], series: &Match) -> String {
    pair_result(names, series.results())
}

/// The first contestant's score with its error margin, and for each contestant its time and the
/// games that it forfeited.
pub fn pair_result(names: &[String; 2], results: &Results) -> String {
    let (standing, [first, second]) = (results.standing(0), names);
    let mut text = format!(
        "{first} against {second}: {} won, {} drawn, {} lost\n\
         Score: {:.1}% ± {:.1} for {first} (95% confidence)\n",
        standing.won,
        standing.drawn,
        standing.lost,
        100.0 * standing.score(),
        100.0 * standing.margin(),
    );
    for (name, pace) in names.iter().zip([0, 1].map(|side| results.pace(side))) {
        let (mean, longest) = (pace.mean().as_millis(), pace.longest().as_millis());
        text += &format!("{name} took {mean} ms a move, and {longest} ms at most\n");
        if pace.overruns() > 0 {
            text += &format!("{name} overran its time on {} of its moves\n", pace.overruns());
        }
    }
    for lost in results.forfeits() {
        let (name, game, fault) = (&names[lost.contestant], lost.game, &lost.fault);
        text += &format!("{name} forfeited game {game}: it {fault}\n");
    }
    printable(&text)
}
