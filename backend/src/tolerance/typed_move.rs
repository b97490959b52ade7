//! A move line in any spelling, such as `game 1; move 2; 0:21; Ann; user; playO; (1,1)`.

use logic::Mark;

use super::fields::Splitter;
use super::spelling::{self, Mover};
use crate::log::Move;
use crate::{GameId, Name, Seat, WrittenStep, quoted};

pub(super) const EXAMPLE: &str = "Game1, MoveID1, 20, 10, X, [0, 1]";

/// Reads one move line by itself, as when it is the text of an XML step on `line`. It returns the
/// game, the step, and the player's name if there is one. The error says which field is at fault.
pub fn read_move_line(
    text: &str,
    line: u32,
) -> Result<(GameId, WrittenStep, Option<Name>), String> {
    let (game, step, name) = parse(&Splitter::default().split(text))?;
    Ok((game, step.on_line(line), name))
}

/// Reads a line in any spelling. The error says which field is at fault.
pub(super) fn parse(fields: &[&str]) -> Result<(GameId, Move, Option<Name>), String> {
    let [game, number, time, player, rest @ ..] = fields else {
        return Err("it has too few fields".into());
    };
    let not = |what: &str, field: &str| format!("{} is not {what}", quoted(field));
    let game = game.parse().map_err(|_| not("a game id", game))?;
    let number = spelling::move_number(number).ok_or_else(|| not("a move number", number))?;
    let time = match *time {
        "" => None,
        time => Some(spelling::time(time).ok_or_else(|| not("a time", time))?),
    };
    let mover = spelling::mover(player).ok_or_else(|| not("a player's id or name", player))?;

    // The comma inside a cell splits it in two, and the sign may share its field.
    let rest = rest.join(",");
    let Some(open) = rest.find(['[', '(']) else { return Err(why_no_cell(&rest).into()) };
    let (before, cell) = rest.split_at(open);
    let (cell, notes) = split_off_notes(cell);
    let cell = spelling::cell(cell).ok_or_else(|| not("a cell", cell))?;
    if matches!(mover, Mover::Mark(_)) && before.trim().is_empty() {
        return Err("it has too few fields: a time and a player come before the sign".into());
    }
    let (seat, mark) = seat_and_mark(before)?;
    let seat = seat.or_else(|| notes.split(',').find_map(|note| note.parse().ok()));

    let mut step = Move { number, time, player: Move::NO_PLAYER, seat, mark, cell };
    let mut name = None;
    match mover {
        Mover::Id(id) => step.player = id,
        Mover::Name(given) => name = Some(given),
        Mover::Seat(given) => step.seat = seat.or(Some(given)),
        Mover::Mark(given) if given == mark => {}
        Mover::Mark(given) => return Err(format!("its player is {given}, but its sign is {mark}")),
    }
    Ok((game, step, name))
}

fn why_no_cell(after_player: &str) -> &'static str {
    let numbers = after_player.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty());
    match numbers.count() {
        0 => "it has no cell",
        1 => "its cell is a lone number, and programs number cells differently",
        _ => "its cell has no brackets, and a bare pair does not say which number is the row",
    }
}

/// After the cell may come a `#` comment, or further columns that hold no brackets.
fn split_off_notes(text: &str) -> (&str, &str) {
    let text = text.split('#').next().unwrap_or(text);
    let (cell, notes) = text.split_at(text.rfind([']', ')']).map_or(0, |at| at + 1));
    if notes.starts_with(',') && !notes.contains(['[', '(']) { (cell, notes) } else { (text, "") }
}

/// Reads `X`, `user, X` or `user, Play sign="X"`.
fn seat_and_mark(text: &str) -> Result<(Option<Seat>, Mark), String> {
    let words: Vec<&str> =
        text.split(',').map(spelling::unquoted).filter(|word| !word.is_empty()).collect();
    let (seat, sign) = match words[..] {
        [sign] => (None, sign),
        [seat, sign] => match seat.parse() {
            Ok(seat) => (Some(seat), sign),
            Err(_) => return Err(format!("{} is not a type: human or computer", quoted(seat))),
        },
        [] => return Err("it has no sign".into()),
        _ => return Err("it has too many fields".into()),
    };
    // The specification's curly quotes are bad bytes in a file saved as windows-1252.
    let value = sign.rsplit('=').next().unwrap_or(sign);
    let mark = spelling::mark(value.trim_matches(char::REPLACEMENT_CHARACTER));
    Ok((seat, mark.ok_or_else(|| format!("{} is not a sign: X or O", quoted(sign)))?))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::read::parse_move;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn our_own_move_is_read_as_a_typed_one_would_be(
            line in r"Game[0-9]{1,10}, MoveID[0-9]{1,4}, [0-9]{1,10}, [0-9]{1,4}, [XO], \[[0-9]{1,3}, [0-9]{1,2}\]"
        ) {
            let general = parse(&Splitter::default().split(&line)).ok();
            match parse_move(&line) {
                Some((game, step)) => prop_assert_eq!(Some((game, step, None)), general),
                None => {
                    let long = line.split(|c: char| !c.is_ascii_digit()).any(|n| n.len() > 9);
                    prop_assert!(long || general.is_none());
                }
            }
        }
    }
}
