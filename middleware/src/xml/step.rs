//! One `step` element, in our layout or in one of two other programs'.

use backend::{Problem, Reading, WrittenStep, quoted, spelling};
use logic::Cell;

use super::tree::Element;

pub(super) const SIGN: &[&str] = &["sign", "symbol", "mark", "playsign"];
const PLAYER: &[&str] = &["player", "playerid"];
const COLUMN: &[&str] = &["column", "col"];

pub(super) fn is_step(element: &Element) -> bool {
    matches!(element.name.as_str(), "step" | "move")
}

/// Whether an element names a cell the way that our steps do.
pub(super) fn has_cell(element: &Element) -> bool {
    element.value(&["row"]).and(element.value(COLUMN)).is_some()
        || spelling::cell(&element.text).is_some()
}

/// `place` is the step's place in the document, from 1.
pub(super) fn read(step: &Element, place: u32, reading: Reading) -> Result<WrittenStep, Problem> {
    let play = step.children.iter().find(|child| child.name == "play");
    let id = step.read(&["id", "num"], "a step's id", spelling::move_number)?;
    let (id, cell) = match (id, play) {
        (None, Some(play)) if is_classic(reading) => (place, cell_of_bit(play)?),
        (None, Some(play)) => {
            let why = format!(
                "a bit names a cell only on 3x3, and this board is {}",
                reading.rules.size()
            );
            return Err(not_understood(play.line, &why));
        }
        (None, None) => return Err(not_understood(step.line, "this step has no id")),
        (Some(id), _) => (id, cell(step, reading)?),
    };
    // Some files name the mover by sign, as in `player="X"`.
    let signed = step.value(PLAYER).filter(|&text| text != "0").and_then(spelling::mark);
    let player = match signed {
        Some(_) => None,
        None => step.read(PLAYER, "a player id", spelling::player_id)?,
    };
    let sign_of = |element: &Element| element.read(SIGN, "X or O", spelling::mark);
    let mut written = WrittenStep::new(id, step.line, cell);
    written.time = step.read(&["time"], "a time", spelling::time)?;
    written.player = player;
    written.seat = step.read(&["type"], "human or computer", |text| text.parse().ok())?;
    written.mark = sign_of(step)?.or(play.map(sign_of).transpose()?.flatten()).or(signed);
    Ok(written)
}

fn cell(step: &Element, reading: Reading) -> Result<Cell, Problem> {
    let holder = step.find(&has_cell).first().copied().unwrap_or(step);
    let index =
        |names| holder.read(names, "a row or column", |n| spelling::number(n)?.try_into().ok());
    let text = holder.value(&["cell", "position"]).unwrap_or(holder.text.trim());
    let written = index(&["row"])?.zip(index(COLUMN)?).map(|(row, column)| Cell::new(row, column));
    if let Some(written) = written.or_else(|| spelling::cell(text)) {
        return reading.cell(written, Some(step.line));
    }
    let numbers: Option<Vec<u64>> =
        text.split([' ', ',', ';']).filter(|n| !n.is_empty()).map(spelling::number).collect();
    let why = match numbers.as_deref() {
        // The commonest layout elsewhere: `<Step num="1">5</Step>`, cells 1 to 9 row by row.
        Some(&[number @ 1..=9]) if step.value(&["num"]).is_some() && is_classic(reading) => {
            return Ok(nth_cell(number as u8 - 1));
        }
        Some([_]) => {
            format!("{} is a lone number, and programs number cells differently", quoted(text))
        }
        Some([_, _]) => {
            format!(
                "{} is a bare pair, and programs disagree on which number is the row",
                quoted(text)
            )
        }
        _ if step.value(&["x"]).and(step.value(&["y"])).is_some() => {
            "this step has an x and a y, and programs disagree on which is the row".into()
        }
        _ => "this step has no cell that can be read".into(),
    };
    Err(not_understood(step.line, &why))
}

/// A WPF program's layout: `<Move><Play>256</Play></Move>` is the top left, and 1 the bottom right.
fn cell_of_bit(play: &Element) -> Result<Cell, Problem> {
    match spelling::number(&play.text) {
        Some(bit @ 1..=256) if bit.is_power_of_two() => Ok(nth_cell(8 - bit.ilog2() as u8)),
        _ => {
            let why = format!("{} is not one of the bits 256, 128, … 1", quoted(play.text.trim()));
            Err(not_understood(play.line, &why))
        }
    }
}

fn is_classic(reading: Reading) -> bool {
    reading.rules.size() == Reading::USUAL.rules.size()
}

fn nth_cell(n: u8) -> Cell {
    Cell::new(n / 3, n % 3)
}

pub(super) fn not_understood(line: u32, why: &str) -> Problem {
    let valid = r#"<step id="1" row="0" column="1"/>"#;
    Problem::new("unknown_layout", Some(line), format!("{why}. A valid step is {valid}"))
}
