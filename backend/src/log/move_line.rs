//! A move line: `Game1, MoveID1, 20, 10, X, [0, 1]`.

use logic::{Cell, Mark};

use crate::spelling::{self, Time};
use crate::{GameId, PlayerId, Seat, quoted};

pub(super) const EXAMPLE: &str = "Game1, MoveID1, 20, 10, X, [0, 1]";

/// What a move line says, apart from its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub(super) number: u32,
    pub(super) time: Option<Time>,
    pub(super) player: PlayerId,
    pub(super) seat: Option<Seat>,
    pub(super) mark: Mark,
    pub(super) cell: Cell,
}

/// Reads a line spelt exactly as we write it, several times faster than [`parse`].
pub(super) fn parse_exact(mut line: &[u8]) -> Option<(GameId, Move)> {
    let line = &mut line;
    let game = GameId(number_after(b"Game", line)?.into());
    let number = number_after(b", MoveID", line)?;
    let time = Some(Time::Elapsed(number_after(b", ", line)?));
    let player = PlayerId::new(number_after(b", ", line)?.into());
    let (mark, row) = match number_after(b", X, [", line) {
        Some(row) => (Mark::X, row),
        None => (Mark::O, number_after(b", O, [", line)?),
    };
    let cell = Cell::new(row.try_into().ok()?, number_after(b", ", line)?.try_into().ok()?);
    (*line == b"]").then_some((game, Move { number, time, player, seat: None, mark, cell }))
}

/// Takes `label` and up to nine digits off the front of `line`.
#[inline(always)]
fn number_after(label: &[u8], line: &mut &[u8]) -> Option<u32> {
    let rest = line.strip_prefix(label)?;
    let length = rest.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, rest) = rest.split_at(length);
    *line = rest;
    digits.iter().map(|digit| u32::from(digit - b'0')).reduce(|number, digit| number * 10 + digit)
}

/// Reads a line in any spelling. The error says which field is at fault.
pub(super) fn parse(fields: &[&str]) -> Result<(GameId, Move), String> {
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
    let player = spelling::player_id(player).ok_or_else(|| not("a player id", player))?;

    // The comma inside a cell splits it in two, and the sign may share its field.
    let rest = rest.join(",");
    let open = rest
        .find(['[', '('])
        .ok_or("its cell has no brackets, and a bare pair does not say which number is the row")?;
    let (before, cell) = rest.split_at(open);
    let (cell, notes) = split_off_notes(cell);
    let cell = spelling::cell(cell).ok_or_else(|| not("a cell", cell))?;
    let (seat, mark) = seat_and_mark(before)?;
    let seat = seat.or_else(|| notes.split(',').find_map(|note| note.parse().ok()));
    Ok((game, Move { number, time, player, seat, mark, cell }))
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
    let mark = spelling::mark(sign.rsplit('=').next().unwrap_or(sign));
    Ok((seat, mark.ok_or_else(|| format!("{} is not a sign: X or O", quoted(sign)))?))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::log::fields::Splitter;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_fast_reader_agrees_with_the_general_one(
            line in r"Game[0-9]{1,10}, MoveID[0-9]{1,4}, [0-9]{1,10}, [0-9]{1,4}, [XO], \[[0-9]{1,3}, [0-9]{1,2}\]"
        ) {
            let general = parse(&Splitter::default().split(&line)).ok();
            match parse_exact(line.as_bytes()) {
                Some(fast) => prop_assert_eq!(Some(fast), general),
                None => {
                    let long = line.split(|c: char| !c.is_ascii_digit()).any(|n| n.len() > 9);
                    prop_assert!(long || general.is_none());
                }
            }
        }
    }
}
