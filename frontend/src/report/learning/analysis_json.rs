//! `analyze --json` and `solve --json`.

use std::io::{self, Write};

use logic::{Analysis, Cell, Game, Mark, Outcome, Value, Verdict};
use serde::Serialize;

#[derive(Serialize)]
struct AnalysisJson {
    to_move: Option<&'static str>,
    value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<f64>,
    best: Option<[u8; 2]>,
    cells: Vec<CellJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<[u8; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<u64>,
}

#[derive(Serialize)]
struct CellJson {
    cell: [u8; 2],
    value: String,
    plies: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<f64>,
}

/// Writes an analysis as one line of JSON. A finished game has none, and needs none.
pub fn analysis_as_json(
    game: &Game,
    analysis: Option<&Analysis>,
    out: impl Write,
) -> io::Result<()> {
    let line =
        Some(analysis.iter().flat_map(|analysis| &analysis.line).copied().map(pair).collect());
    write(&AnalysisJson { line, ..position(game, analysis) }, out)
}

/// The same as [`analysis_as_json`], with the number of positions searched in place of the line.
pub fn solution_as_json(
    game: &Game,
    analysis: Option<&Analysis>,
    out: impl Write,
) -> io::Result<()> {
    let nodes = Some(analysis.map_or(0, |analysis| analysis.nodes));
    write(&AnalysisJson { nodes, ..position(game, analysis) }, out)
}

pub(super) fn write(json: &impl Serialize, mut out: impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut out, json)?;
    out.write_all(b"\n")
}

fn position(game: &Game, analysis: Option<&Analysis>) -> AnalysisJson {
    let verdict = analysis.map_or_else(|| result(game), |analysis| analysis.verdict);
    AnalysisJson {
        to_move: game.to_move().map(Mark::as_str),
        value: value(verdict.value()),
        estimate: estimate(verdict),
        best: analysis.map(|analysis| pair(analysis.best)),
        cells: analysis.iter().flat_map(|analysis| &analysis.cells).map(cell).collect(),
        line: None,
        nodes: None,
    }
}

/// A finished game's value, for the side whose turn would be next.
fn result(game: &Game) -> Verdict {
    let value = if game.outcome() == Some(&Outcome::Draw) { Value::Draw } else { Value::Loss };
    Verdict::Proved { value, plies: None }
}

fn cell(&(cell, verdict): &(Cell, Verdict)) -> CellJson {
    let plies = match verdict {
        Verdict::Proved { plies, .. } => plies,
        Verdict::Estimated(_) => None,
    };
    CellJson { cell: pair(cell), value: value(verdict.value()), plies, estimate: estimate(verdict) }
}

pub(super) fn pair(cell: Cell) -> [u8; 2] {
    [cell.row(), cell.column()]
}

pub(super) fn value(proved: Option<Value>) -> String {
    proved.map_or("unknown".into(), |value| value.to_string())
}

fn estimate(verdict: Verdict) -> Option<f64> {
    match verdict {
        Verdict::Proved { .. } => None,
        Verdict::Estimated(guess) => Some(f64::from((guess * 1000.0).round() as i16) / 1000.0),
    }
}
