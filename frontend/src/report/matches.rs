//! A match as it goes on, and its result.

use middleware::matches::{Ending, Match, Played, Standing};

/// `Game 3 of 10: best (X) wins in 9 moves. Score 2.5 to 0.5.` The game is the last that `standing` counts.
pub fn match_game(names: &[String; 2], played: &Played, standing: Standing, games: u32) -> String {
    let who =
        |side: usize| format!("{} ({})", names[side], if side == played.x { "X" } else { "O" });
    let moves = played.game.moves().len();
    let result = match &played.ending {
        Ending::Won(side) => format!("{} wins in {moves} moves", who(*side)),
        Ending::Forfeit(side, fault) => format!("{} forfeits: it {fault}", who(*side)),
        _ => "tie".to_owned(),
    };
    let points = |won: u32| f64::from(won) + f64::from(standing.drawn) / 2.0;
    let (first, second) = (points(standing.won), points(standing.lost));
    format!("Game {} of {games}: {result}. Score {first} to {second}.", standing.games())
}

/// The first contestant's score with its error margin, and for each contestant its time and the
/// games that it forfeited.
pub fn match_result(names: &[String; 2], series: &Match) -> String {
    let (standing, [first, second]) = (series.standing(), names);
    let mut text = format!(
        "{first} against {second}: {} won, {} drawn, {} lost\n\
         Score: {:.1}% ± {:.1} for {first} (95% confidence)\n",
        standing.won,
        standing.drawn,
        standing.lost,
        100.0 * standing.score(),
        100.0 * standing.margin(),
    );
    for (name, pace) in names.iter().zip(series.paces()) {
        let (mean, longest) = (pace.mean().as_millis(), pace.longest().as_millis());
        text += &format!("{name} took {mean} ms a move, and {longest} ms at most\n");
    }
    for (game, side, fault) in series.forfeits() {
        text += &format!("{} forfeited game {game}: it {fault}\n", names[side]);
    }
    crate::console::printable(&text)
}
