//! One `step` element: its id, its cell, and whatever else it says.

use backend::{GameId, Name, Problem, Reading, WrittenStep, quoted, spelling};
use logic::Cell;

use super::player;
use super::tree::Element;

const ID: &[&str] = &["id", "num"];
const COLUMN: &[&str] = &["column", "col"];

/// What one step says.
pub(super) struct Step {
    pub(super) written: WrittenStep,
    /// The name of its player.
    pub(super) name: Option<Name>,
    /// The game that it names, if its text is a line of game.txt.
    pub(super) game: Option<GameId>,
    /// Its id by the outermost element that has one, as in `<move id="2"><step id="1">`.
    pub(super) outer_id: Option<u32>,
}

/// A `step` or a `move`, unless it only wraps several others.
pub(super) fn is_step(element: &Element) -> bool {
    let is_whole = |inner: &Element| is_called_step(inner) && inner.value(ID).is_some();
    let inside = || element.children.iter().flat_map(|child| child.find(&is_whole));
    is_called_step(element) && inside().count() <= 1
}

fn is_called_step(element: &Element) -> bool {
    matches!(element.name.as_str(), "step" | "move")
}

/// Whether an element names a cell the way that our steps do.
pub(super) fn has_cell(element: &Element) -> bool {
    element.value(&["row"]).and(element.value(COLUMN)).is_some()
        || spelling::cell(&element.text).is_some()
}

/// `place` is the step's place in the document, from 1.
pub(super) fn read(element: &Element, place: u32, reading: Reading) -> Result<Step, Problem> {
    // In `<move time="20"><step id="1"><play sign="X">…`, all three speak of one move.
    let mut parts = element.all();
    parts.retain(|part| {
        is_called_step(part) || part.name.starts_with("play") && part.name != "player"
    });
    let mut with_id = parts.iter().filter(|part| is_called_step(part) && part.value(ID).is_some());
    let numbered = with_id.next();
    let outer_id =
        numbered.map_or(Ok(None), |part| part.read(ID, "a step's id", spelling::move_number))?;
    let inner_id = with_id.next().and_then(|part| spelling::move_number(part.value(ID)?));
    let id = inner_id.or(outer_id);

    let mut step = match parts.iter().find(|part| is_move_line(&part.text)) {
        Some(part) => from_move_line(part, id, reading)?,
        None => {
            let (number, cell) = match numbered.zip(id) {
                Some((part, id)) => (id, cell(element, part, reading)?),
                None => (place, cell_of_bit(element, reading)?),
            };
            let written = WrittenStep::new(number, numbered.unwrap_or(&element).line, cell);
            Step { written, name: None, game: None, outer_id: None }
        }
    };
    step.outer_id = outer_id;
    for part in parts {
        let time = part.read(&["time"], "a time", spelling::time)?;
        step.written.time = step.written.time.or(time);
        player::read_from_step(part, &mut step.written, &mut step.name)?;
    }
    Ok(step)
}

/// A line of game.txt has at least five fields, which no way to write a cell has.
fn is_move_line(text: &str) -> bool {
    text.split([',', ';']).count() >= 5
        && text.contains(['[', '('])
        && text.trim().starts_with(char::is_alphanumeric)
}

/// `<step id="1">Game1, MoveID1, 20, 10, X, [0, 1]</step>`
fn from_move_line(part: &Element, id: Option<u32>, reading: Reading) -> Result<Step, Problem> {
    if part.text.trim().contains('\n') {
        return Err(not_understood(part.line, "this step holds several lines, and a step is one"));
    }
    let (game, mut written, name) = backend::read_move_line(&part.text, part.line)
        .map_err(|why| not_understood(part.line, &format!("this move cannot be read: {why}")))?;
    written.number = id.unwrap_or(written.number);
    written.cell = reading.cell(written.cell, Some(part.line))?;
    Ok(Step { written, name, game: Some(game), outer_id: None })
}

/// The cell that is named anywhere in `element`, or else by the text of its `numbered` part.
fn cell(element: &Element, numbered: &Element, reading: Reading) -> Result<Cell, Problem> {
    let holder = element.find(&has_cell).first().copied().unwrap_or(numbered);
    let index =
        |names| holder.read(names, "a row or column", |n| spelling::number(n)?.try_into().ok());
    let position = holder.value(&["cell", "position"]);
    let text = position.unwrap_or(holder.text.trim());
    let written = match (index(&["row"])?, index(COLUMN)?) {
        (Some(row), Some(column)) => Some(Cell::new(row, column)),
        // A step with an `id` is the specification's layout, where the row comes first.
        _ if position.is_some()
            && numbered.value(&["id"]).is_some()
            && !text.contains(['[', '(']) =>
        {
            spelling::cell(&format!("[{text}]"))
        }
        _ => spelling::cell(player::split_off_sign(text).1),
    };
    if let Some(written) = written {
        return reading.cell(written, Some(numbered.line));
    }
    let play = numbered.children.iter().find(|child| child.name == "play" && text.is_empty());
    let text = play.map_or(text, |play| play.text.trim());
    let is_counted = numbered.value(&["num"]).is_some() && play.is_none();
    let numbers: Option<Vec<u64>> =
        text.split([' ', ',', ';']).filter(|n| !n.is_empty()).map(spelling::number).collect();
    let why = match numbers.as_deref() {
        // The commonest layout elsewhere: `<Step num="1">5</Step>`, cells 1 to 9 row by row.
        Some(&[number @ 1..=9]) if is_counted && is_classic(reading) => {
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
        _ if numbered.value(&["x"]).and(numbered.value(&["y"])).is_some() => {
            "this step has an x and a y, and programs disagree on which is the row".into()
        }
        _ => "this step has no cell that can be read".into(),
    };
    Err(not_understood(numbered.line, &why))
}

/// A WPF program's layout has no ids: `<Move><Play>256</Play></Move>` is the top left, and 1 the
/// bottom right.
fn cell_of_bit(step: &Element, reading: Reading) -> Result<Cell, Problem> {
    let play = step.children.iter().find(|child| child.name == "play" && !has_cell(child));
    let Some(play) = play else { return Err(not_understood(step.line, "this step has no id")) };
    let why = match spelling::number(&play.text) {
        _ if !is_classic(reading) => {
            format!("a bit names a cell only on 3x3, and this board is {}", reading.rules.size())
        }
        Some(bit @ 1..=256) if bit.is_power_of_two() => return Ok(nth_cell(8 - bit.ilog2() as u8)),
        _ => format!("{} is not one of the bits 256, 128, … 1", quoted(play.text.trim())),
    };
    Err(not_understood(play.line, &why))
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
