//! The ways in which people and programs spell a value. Every file format reads through these.

use std::str::FromStr;

use chrono::{DateTime, NaiveDateTime, Utc};
use logic::{Cell, Mark};

use crate::{GameId, Name, NotAGameId, PlayerId, Seat};

/// The largest number that is read: eighteen digits.
pub(crate) const MAX_NUMBER: u64 = 999_999_999_999_999_999;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// When a move was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    /// Seconds into the game.
    Elapsed(u32),
    /// Seconds since 1970.
    At(u32),
}

impl Time {
    /// Seconds into a game that began at `origin`. With no origin yet, a timestamp becomes it.
    pub fn since(self, origin: &mut Option<DateTime<Utc>>) -> u32 {
        match self {
            Time::Elapsed(seconds) => seconds,
            Time::At(moment) => {
                let moment = DateTime::UNIX_EPOCH + chrono::Duration::seconds(moment.into());
                u32::try_from((moment - *origin.get_or_insert(moment)).num_seconds()).unwrap_or(0)
            }
        }
    }
}

/// How a file says who made a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mover {
    /// `10`
    Id(PlayerId),
    /// `X`
    Mark(Mark),
    /// `computer`
    Seat(Seat),
    /// `Ann`
    Name(Name),
}

/// As `str::trim`, but quicker in the usual case that there is nothing to trim.
pub(crate) fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] | [b'!'..=b'~'] => text,
        _ => text.trim(),
    }
}

/// A whole number. A spreadsheet's `20.0` or `20,00` counts.
pub fn number(text: &str) -> Option<u64> {
    let text = trim(text);
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    // Three zeros would be a thousand, not a fraction.
    digits(whole).filter(|_| matches!(fraction, "" | "0" | "00"))
}

/// `Game1`, `Game 1`, `G1` or `1`.
impl FromStr for GameId {
    type Err = NotAGameId;

    fn from_str(text: &str) -> Result<GameId, NotAGameId> {
        labelled_number(text, &["gameid", "game", "g"]).map(GameId).ok_or(NotAGameId)
    }
}

/// `MoveID1`, the specification's `MoveDI1`, `Move 1`, `Step 1` or `1`.
pub fn move_number(text: &str) -> Option<u32> {
    labelled_number(text, &["moveid", "movedi", "move", "stepid", "step", "m"])?.try_into().ok()
}

/// `10`, `Player 10` or `P10`.
pub fn player_id(text: &str) -> Option<PlayerId> {
    labelled_number(text, &["playerid", "player", "id", "p"]).map(PlayerId::new)
}

/// A player's id, sign, seat or name. A name begins with a letter, so that a damaged number or a
/// spreadsheet's `#N/A` is not taken for one.
pub fn mover(text: &str) -> Option<Mover> {
    let text = unquoted(text);
    if let Some(id) = player_id(text) {
        Some(Mover::Id(id))
    } else if let Some(mark) = mark(text) {
        Some(Mover::Mark(mark))
    } else if let Ok(seat) = text.parse() {
        Some(Mover::Seat(seat))
    } else if text.starts_with(|c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER) {
        text.parse().ok().map(Mover::Name)
    } else {
        None
    }
}

/// `X` or `O`, or the controls' `playX` and `playO`. The specification's `Y`, and a zero, are O.
pub fn mark(text: &str) -> Option<Mark> {
    match unquoted(text) {
        "X" | "x" | "playX" | "PlayX" | "playx" => Some(Mark::X),
        "O" | "o" | "playO" | "PlayO" | "playo" | "Y" | "y" | "0" => Some(Mark::O),
        _ => None,
    }
}

/// `[0, 1]`, `[0][1]` or `(0,1)`: row, then column. Without its closing bracket it may have been
/// cut short, so it is refused.
pub fn cell(text: &str) -> Option<Cell> {
    let inside = text.trim().strip_prefix(['[', '('])?.strip_suffix([']', ')'])?;
    let is_gap = |c: char| c.is_whitespace() || "[](),;".contains(c);
    let mut numbers = inside.split(is_gap).filter(|part| !part.is_empty());
    let mut next = || u8::try_from(digits(numbers.next()?)?).ok();
    let cell = Cell::new(next()?, next()?);
    numbers.next().is_none().then_some(cell)
}

/// Seconds (`25`, `25.4`, `25s`), a clock time (`00:00:25`, `0:25`) or a timestamp.
pub fn time(text: &str) -> Option<Time> {
    /// Thirty years of play: a number this large counts from 1970.
    const SINCE_1970: u64 = 1_000_000_000;
    let text = text.trim();
    if let Some(moment) = timestamp(text) {
        return moment.timestamp().try_into().ok().map(Time::At);
    }
    let text = text.trim_end_matches(['s', 'S']).trim_end();
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    digits(fraction)?;
    let mut parts = whole.split(':');
    let mut seconds = digits(parts.next()?)?;
    for part in parts.by_ref().take(2) {
        seconds = seconds.checked_mul(60)?.checked_add(digits(part).filter(|&n| n < 60)?)?;
    }
    if parts.next().is_some() {
        return None;
    }
    let time = seconds.try_into().ok()?;
    Some(if seconds < SINCE_1970 { Time::Elapsed(time) } else { Time::At(time) })
}

/// A date and time, year first. With no offset it is UTC. Fractions of a second are dropped.
pub fn timestamp(text: &str) -> Option<DateTime<Utc>> {
    let text = text.trim();
    let moment = match DateTime::parse_from_rfc3339(text) {
        Ok(moment) => moment.to_utc(),
        Err(_) => typed_timestamp(text)?,
    };
    DateTime::from_timestamp(moment.timestamp(), 0)
}

/// `2026/12/25 14:03`, `2026-12-25 15:03:07+01` and the like.
fn typed_timestamp(text: &str) -> Option<DateTime<Utc>> {
    let text = text.to_ascii_uppercase().replace("UTC", "").replace('T', " ").replace('/', "-");
    // A short year could as well be a day or a month.
    digits(text.get(..4)?)?;
    if let Ok(moment) = DateTime::parse_from_str(&text, "%Y-%m-%d %H:%M:%S%.f%#z") {
        return Some(moment.to_utc());
    }
    let text = text.trim_end_matches(['Z', ' ']);
    let formats = ["%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%d %H:%M"];
    let moment = formats.iter().find_map(|format| NaiveDateTime::parse_from_str(text, format).ok());
    Some(moment?.and_utc())
}

/// The text without the spaces and quotation marks around it.
pub(crate) fn unquoted(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c))
}

/// A number that may follow one of `labels`, in any letter case and spacing.
fn labelled_number(text: &str, labels: &[&str]) -> Option<u64> {
    let (label, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let letters = || label.chars().filter(|&c| !c.is_whitespace() && !"#_-".contains(c));
    let is = |word: &&str| letters().map(|c| c.to_ascii_lowercase()).eq(word.chars());
    number(rest).filter(|_| label.trim().is_empty() || labels.iter().any(is))
}

fn digits(text: &str) -> Option<u64> {
    text.parse().ok().filter(|&number| number <= MAX_NUMBER && !text.starts_with('+'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_seconds_clock_times_or_timestamps() {
        for text in ["85", "85.9", "85 s", "1:25", "00:01:25"] {
            assert_eq!(time(text), Some(Time::Elapsed(85)), "{text}");
        }
        let moments = ["2026-12-25T14:03:07Z", "2026-12-25 15:03:07+01", "2026/12/25 14:03:07"];
        for text in moments.into_iter().chain(["1798207387"]) {
            assert_eq!(time(text), Some(Time::At(1_798_207_387)), "{text}");
        }
        for text in ["", "-1", "1:75", "1:2:3:4", "01/02/2026 10:00", "01/02/03 10:00", "soon"] {
            assert_eq!(time(text), None, "{text}");
        }
    }

    #[test]
    fn a_cell_needs_both_brackets_and_exactly_two_numbers() {
        for text in ["[0, 1]", "[0][1]", "(0,1)", " [ 0 ; 1 ] "] {
            assert_eq!(cell(text), Some(Cell::new(0, 1)), "{text}");
        }
        for text in ["[0, 1", "0, 1", "[0]", "[0, 1, 2]", "[-1, 0]", "[0, 256]"] {
            assert_eq!(cell(text), None, "{text}");
        }
    }

    #[test]
    fn a_sign_or_a_thousands_mark_is_not_dropped() {
        assert_eq!(move_number("Move-3"), Some(3));
        assert_eq!(move_number("-3"), None);
        assert_eq!(number("1,000"), None);
    }
}
