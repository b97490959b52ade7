//! `analyze` and `solve`, for people.

use std::io::{self, Write};
use std::time::Duration;

use logic::{Analysis, Cell, Game, Mark, Outcome, Value, Verdict};

use crate::grid;
use crate::words;

/// Up to this many columns, whole words fit on a line of 80. Wider boards get initials.
const COLUMNS_FOR_WORDS: u8 = 8;

/// Writes the board with the verdict on each empty cell, then the position's and the best move.
/// A finished game has no analysis, and gets its result instead.
pub fn analysis(game: &Game, analysis: Option<&Analysis>, mut out: impl Write) -> io::Result<()> {
    let (Some(analysis), Some(mover)) = (analysis, game.to_move()) else {
        return finished(game, out);
    };
    let in_words = game.rules().columns() <= COLUMNS_FOR_WORDS;
    writeln!(out, "{} {mover} to move.\n", heading(game))?;
    board(game, analysis, in_words, &mut out)?;
    writeln!(out)?;
    legend(analysis, mover, in_words, &mut out)?;
    writeln!(out)?;
    conclusion(analysis, mover, out)
}

/// Writes the position's value, a move that keeps it, and what the proof took.
pub fn solution(
    game: &Game,
    analysis: Option<&Analysis>,
    time: Duration,
    mut out: impl Write,
) -> io::Result<()> {
    let (Some(analysis), Some(mover)) = (analysis, game.to_move()) else {
        return finished(game, out);
    };
    writeln!(out, "{} {mover} to move.", heading(game))?;
    if !game.moves().is_empty() {
        writeln!(out, "\n{}\n", grid::numbered(game))?;
    }
    conclusion(analysis, mover, &mut out)?;
    writeln!(out, "Searched {}.", effort(analysis.nodes, time))
}

/// `1,234,567 positions in 2.50 s`
pub fn effort(nodes: u64, time: Duration) -> String {
    let mut count = nodes.to_string();
    for place in (1..count.len()).rev().skip(2).step_by(3) {
        count.insert(place, ',');
    }
    let positions = if nodes == 1 { "position" } else { "positions" };
    format!("{count} {positions} in {:.2} s", time.as_secs_f64())
}

fn heading(game: &Game) -> String {
    format!("{}, {}.", game.rules().size(), game.rules())
}

fn finished(game: &Game, mut out: impl Write) -> io::Result<()> {
    writeln!(out, "{}\n\n{}\n", heading(game), grid::numbered(game))?;
    match game.outcome() {
        Some(Outcome::Won { winner, .. }) => writeln!(out, "The game is over: {winner} has won."),
        _ => writeln!(out, "The game is over: it is a draw."),
    }
}

fn board(game: &Game, analysis: &Analysis, in_words: bool, mut out: impl Write) -> io::Result<()> {
    let rules = game.rules();
    let width = if in_words { "  loss 12".len() } else { " L12".len() };
    let text = |cell| match analysis.verdict_on(cell) {
        Some(verdict) => label(verdict, in_words),
        None => game.mark_at(cell).map_or("", Mark::as_str).to_owned(),
    };
    let numbers: String = (1..=rules.columns()).map(|column| format!("{column:>width$}")).collect();
    writeln!(out, "  {numbers}")?;
    for row in 0..rules.rows() {
        let padded = |column| format!("{:>width$}", text(Cell::new(row, column)));
        writeln!(out, "{:>2}{}", row + 1, (0..rules.columns()).map(padded).collect::<String>())?;
    }
    Ok(())
}

/// `win 5` or `W5` if proved, and `+40` if not.
fn label(verdict: Verdict, in_words: bool) -> String {
    let (value, plies) = match verdict {
        Verdict::Proved { value, plies } => (value.to_string(), plies),
        Verdict::Estimated(guess) => return words::estimate(guess),
    };
    let plies = plies.map(|plies| plies.to_string()).unwrap_or_default();
    if in_words {
        format!("{value} {plies}").trim_end().to_owned()
    } else {
        format!("{}{plies}", value[..1].to_uppercase())
    }
}

/// Explains the kinds of label that are on the board, and no others.
fn legend(analysis: &Analysis, mover: Mark, in_words: bool, mut out: impl Write) -> io::Result<()> {
    let any = |is: fn(Verdict) -> bool| analysis.cells.iter().any(|&(_, verdict)| is(verdict));
    if any(|verdict| verdict.value().is_some()) {
        let labels = if in_words { "win, draw, loss" } else { "W win, D draw, L loss" };
        writeln!(out, "{labels}: proved, if {mover} plays there.")?;
    }
    if any(|verdict| matches!(verdict, Verdict::Proved { plies: Some(_), .. })) {
        writeln!(
            out,
            "A number after one counts both sides' moves to the end, this one included."
        )?;
    }
    if any(|verdict| verdict.value().is_none()) {
        writeln!(out, "-99 to +99: only estimated, from bad to good for {mover}.")?;
    }
    Ok(())
}

fn conclusion(analysis: &Analysis, mover: Mark, mut out: impl Write) -> io::Result<()> {
    match analysis.verdict {
        Verdict::Proved { value: Value::Draw, .. } => writeln!(out, "Proved: a draw.")?,
        Verdict::Proved { value, plies: None } => writeln!(out, "Proved: a {value} for {mover}.")?,
        Verdict::Proved { value, plies: Some(plies) } => {
            let winner = if value == Value::Win { mover } else { mover.opponent() };
            let when = match plies.div_ceil(2) {
                1 => "with its next move".into(),
                moves => format!("in {moves} moves of its own"),
            };
            writeln!(out, "Proved: a {value} for {mover}. With best play, {winner} wins {when}.")?;
        }
        Verdict::Estimated(guess) => {
            writeln!(out, "Not proved. Estimated at {} for {mover}.", words::estimate(guess))?;
        }
    }
    writeln!(out, "Best move: {}.", analysis.best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_grouped_in_thousands() {
        let efforts = [1, 999, 1000, 123_456_789].map(|n| effort(n, Duration::from_millis(2500)));
        let counts = ["1 position", "999 positions", "1,000 positions", "123,456,789 positions"];
        assert_eq!(efforts, counts.map(|count| format!("{count} in 2.50 s")));
    }
}
