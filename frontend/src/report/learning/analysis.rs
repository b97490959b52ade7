//! `analyze` and `solve`, for people.

use std::io::{self, Write};
use std::time::Duration;

use logic::{Analysis, Cell, Game, Hint, Mark, Outcome, Value, Verdict};

use crate::grid;
use crate::words;

/// Up to this many columns, whole words fit on a line of 80. Wider boards show the best moves.
const COLUMNS_FOR_WORDS: u8 = 8;

const MOVES_IN_A_ROW: usize = 8;

/// Writes the board with the verdict on each empty cell, then the position's, the best move and its line.
/// A finished game has no analysis, and gets its result instead.
pub fn analysis(game: &Game, analysis: Option<&Analysis>, mut out: impl Write) -> io::Result<()> {
    let (Some(analysis), Some(mover)) = (analysis, game.to_move()) else {
        return finished(game, out);
    };
    writeln!(out, "{} {mover} to move.\n", heading(game))?;
    if game.rules().columns() <= COLUMNS_FOR_WORDS {
        every_move(game, analysis, mover, &mut out)?;
    } else {
        best_moves(game, analysis, mover, &mut out)?;
    }
    writeln!(out)?;
    conclusion(analysis, mover, &mut out)?;
    writeln!(out, "It {}.", words::purpose(Hint::new(game, analysis)))?;
    let is_decided = matches!(analysis.verdict.value(), Some(Value::Win | Value::Loss));
    writeln!(
        out,
        "{}, as row,column:",
        if is_decided { "The line to the end" } else { "The expected line" }
    )?;
    for (cells, row) in analysis.line.chunks(MOVES_IN_A_ROW).zip(0..) {
        writeln!(out, "  {}", words::line(game.moves().len() + row * MOVES_IN_A_ROW, cells))?;
    }
    Ok(())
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
    let count = words::thousands(nodes);
    let positions = if nodes == 1 { "position" } else { "positions" };
    format!("{count} {positions} in {:.2} s", time.as_secs_f64())
}

pub(super) fn heading(game: &Game) -> String {
    format!("{}, {}.", game.rules().size(), game.rules())
}

fn finished(game: &Game, mut out: impl Write) -> io::Result<()> {
    writeln!(out, "{}\n\n{}\n", heading(game), grid::numbered(game))?;
    match game.outcome() {
        Some(Outcome::Won { winner, .. }) => writeln!(out, "The game is over: {winner} has won."),
        Some(Outcome::Draw) | None => writeln!(out, "The game is over: it is a draw."),
    }
}

fn every_move(
    game: &Game,
    analysis: &Analysis,
    mover: Mark,
    mut out: impl Write,
) -> io::Result<()> {
    board(game, "  loss 12".len(), |cell| analysis.verdict_on(cell).map(label), &mut out)?;
    legend(&analysis.cells, mover, out)
}

/// The marks stay easy to see, with only the few best moves among them.
fn best_moves(
    game: &Game,
    analysis: &Analysis,
    mover: Mark,
    mut out: impl Write,
) -> io::Result<()> {
    let best = words::best_moves(analysis);
    let place = |cell| Some((best.iter().position(|&(at, _)| at == cell)? + 1).to_string());
    board(game, 3, place, &mut out)?;
    for (&(cell, verdict), place) in best.iter().zip(1..) {
        writeln!(out, "{place:>2}. {:<18} {}", cell.to_string(), label(verdict))?;
    }
    let rest = analysis.cells.iter().filter(|other| !best.contains(other));
    let losing = rest.clone().filter(|(_, verdict)| verdict.value() == Some(Value::Loss)).count();
    match rest.count() {
        _ if losing == 0 => {}
        others if others == losing => writeln!(out, "Every other move is proved to lose.")?,
        others => writeln!(out, "Proved to lose: {losing} of the {others} other moves.")?,
    }
    writeln!(out)?;
    legend(&best, mover, out)
}

/// `note` gives the text of an empty cell. A blank line follows.
pub(super) fn board(
    game: &Game,
    width: usize,
    note: impl Fn(Cell) -> Option<String>,
    mut out: impl Write,
) -> io::Result<()> {
    let rules = game.rules();
    let text = |cell| {
        note(cell).unwrap_or_else(|| game.mark_at(cell).map_or(".", Mark::as_str).to_owned())
    };
    let numbers: String = (1..=rules.columns()).map(|column| format!("{column:>width$}")).collect();
    writeln!(out, "  {numbers}")?;
    for row in 0..rules.rows() {
        let padded = |column| format!("{:>width$}", text(Cell::new(row, column)));
        writeln!(out, "{:>2}{}", row + 1, (0..rules.columns()).map(padded).collect::<String>())?;
    }
    writeln!(out)
}

/// `win 5` if proved, and `+40` if not.
fn label(verdict: Verdict) -> String {
    match verdict {
        Verdict::Proved { value, plies: Some(plies) } => format!("{value} {plies}"),
        other => words::verdict(other),
    }
}

/// Explains the kinds of label that are shown, and no others.
fn legend(shown: &[(Cell, Verdict)], mover: Mark, mut out: impl Write) -> io::Result<()> {
    let any = |is: fn(Verdict) -> bool| shown.iter().any(|&(_, verdict)| is(verdict));
    if any(|verdict| verdict.value().is_some()) {
        writeln!(out, "win, draw, loss: proved, if {mover} plays there.")?;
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
