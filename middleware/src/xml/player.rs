//! Who plays: as a `player` element declares it, and as a step says it.

use std::fmt::Display;

use backend::spelling::{self, Mover};
use backend::{Name, Player, Problem, Seat, WrittenStep};
use logic::Mark;

use super::tree::Element;

pub(super) const SIGN: &[&str] = &["sign", "symbol", "mark", "playsign"];
const SEAT: &[&str] = &["type", "playertype"];

/// What a `player` element says.
#[derive(Default)]
pub(super) struct Declared {
    pub(super) player: Player,
    pub(super) seat: Option<Seat>,
    pub(super) mark: Option<Mark>,
}

/// `<player id="10" sign="X" type="human" name="Ann"/>`. Its text may give any one of the four.
pub(super) fn read_declared(element: &Element) -> Result<Declared, Problem> {
    let mut player = Player {
        id: element.read(&["id"], "a player id", spelling::player_id)?,
        name: element.read(&["name"], NAME, |text| text.parse().ok())?,
        level: element.read(&["level"], LEVEL, |text| text.parse().ok())?,
        seat: Seat::default(),
    };
    let mut seat = read_seat(element)?;
    let mut mark = element.read(SIGN, "X or O", spelling::mark)?;
    match spelling::mover(&element.text) {
        Some(Mover::Id(id)) => player.id = player.id.or(Some(id)),
        Some(Mover::Name(name)) => player.name = player.name.or(Some(name)),
        Some(Mover::Seat(given)) => seat = seat.or(Some(given)),
        Some(Mover::Mark(given)) => mark = mark.or(Some(given)),
        None => {}
    }
    player.seat = seat.unwrap_or_default();
    Ok(Declared { player, seat, mark })
}

const NAME: &str = "a name of 1 to 32 printable characters";
const LEVEL: &str = "a level: easy, medium, best or 1 to 10";

/// Adds what one part of a step says of its player. A step that contradicts itself is refused.
pub(super) fn read_from_step(
    part: &Element,
    step: &mut WrittenStep,
    name: &mut Option<Name>,
) -> Result<(), Problem> {
    let mut said = Vec::new();
    for key in ["player", "playerid"] {
        said.extend(part.read(&[key], "a player's id or name", spelling::mover)?);
    }
    said.extend(part.read(&["playername"], NAME, |text| text.parse().ok())?.map(Mover::Name));
    said.extend(part.read(SIGN, "X or O", spelling::mark)?.map(Mover::Mark));
    said.extend(read_seat(part)?.map(Mover::Seat));
    // The sign may also be in `<playX>`, in `play="X"`, or before the cell in the text.
    let signs =
        [&part.name, part.value(&["play"]).unwrap_or_default(), split_off_sign(&part.text).0];
    said.extend(
        signs.into_iter().filter(|&sign| sign != "0").filter_map(spelling::mark).map(Mover::Mark),
    );
    for element in part.children.iter().filter(|child| child.name == "player") {
        let Declared { player, seat, mark } = read_declared(element)?;
        said.extend(player.id.map(Mover::Id));
        said.extend(player.name.map(Mover::Name));
        said.extend(seat.map(Mover::Seat));
        said.extend(mark.map(Mover::Mark));
    }
    for mover in said {
        match mover {
            Mover::Id(id) => agree(&mut step.player, id, part)?,
            Mover::Name(given) => agree(name, given, part)?,
            Mover::Seat(seat) => agree(&mut step.seat, seat, part)?,
            Mover::Mark(mark) => agree(&mut step.mark, mark, part)?,
        }
    }
    Ok(())
}

/// `X [0, 1]` as its sign and its cell. Text with no sign before a bracket is all cell.
pub(super) fn split_off_sign(text: &str) -> (&str, &str) {
    let (before, cell) = text.split_at(text.find(['[', '(']).unwrap_or(0));
    let sign = before.trim().trim_end_matches([',', ':']);
    if spelling::mark(sign).is_some() { (sign, cell) } else { ("", text) }
}

fn read_seat(element: &Element) -> Result<Option<Seat>, Problem> {
    element.read(SEAT, "human or computer", |text| text.parse().ok())
}

fn agree<T: PartialEq + Display>(
    known: &mut Option<T>,
    new: T,
    part: &Element,
) -> Result<(), Problem> {
    match known {
        Some(known) if *known != new => {
            let message = format!("this step gives its player as both {known} and {new}");
            Err(Problem::new("bad_value", Some(part.line), message))
        }
        _ => {
            *known = Some(new);
            Ok(())
        }
    }
}
