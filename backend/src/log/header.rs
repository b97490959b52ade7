//! A game's `#` line: `# Game1, board=3x3, win=3, …, format=1`.

use std::borrow::Cow;

use chrono::{DateTime, Utc};
use logic::{Rules, Size};

use crate::{Ending, GameId, Player, Problem, Seat, quoted, spelling};

/// The version of a line that needs no newer one. Every tictactoe can read it.
pub(crate) const FIRST_FORMAT: u64 = 1;

/// The first version in which a line can take moves back.
pub(crate) const UNDO_FORMAT: u64 = 3;

/// The newest version that we read.
const LATEST_FORMAT: u64 = 3;

/// What a game's `#` lines say together.
#[derive(Clone, Debug, Default)]
pub(crate) struct Header {
    pub(crate) original_id: Option<GameId>,
    pub(crate) started: Option<DateTime<Utc>>,
    pub(crate) rules: Option<Rules>,
    pub(crate) move_seconds: Option<u16>,
    pub(crate) tournament: Option<u32>,
    pub(crate) players: [Player; 2],
    /// Whether each side's seat was stated, rather than left at human.
    pub(crate) seat_is_stated: [bool; 2],
    pub(crate) opening: Option<u16>,
    pub(crate) ending: Option<Ending>,
    pub(crate) cause: Option<String>,
    pub(crate) unknown_keys: Vec<String>,
}

/// The start that a line gives its game.
pub(crate) fn started(fields: &[&str]) -> Option<DateTime<Utc>> {
    let mut pairs = fields.iter().filter_map(|field| key_and_value(field));
    let (_, value) = pairs.find(|(key, _)| key.eq_ignore_ascii_case("started"))?;
    spelling::timestamp(&unescape(value))
}

/// Whether the line reaches its closing `format=N`.
pub(crate) fn is_whole(fields: &[&str]) -> bool {
    fields.last().and_then(|last| format_in(last)).is_some()
}

fn format_in(field: &str) -> Option<u64> {
    let (key, value) = key_and_value(field)?;
    spelling::number(value).filter(|_| key.eq_ignore_ascii_case("format"))
}

/// The two sides of a field's first `=`, trimmed.
pub(crate) fn key_and_value(field: &str) -> Option<(&str, &str)> {
    let at = field.bytes().position(|byte| byte == b'=')?;
    Some((spelling::trim(&field[..at]), spelling::trim(&field[at + 1..])))
}

impl Header {
    /// Adds what one line says, and returns how many moves it takes back. A later line may add
    /// facts, but not change them.
    pub(crate) fn add(&mut self, fields: &[&str], line: u32) -> Result<u32, Problem> {
        match fields.last().and_then(|last| format_in(last)) {
            Some(format @ FIRST_FORMAT..=LATEST_FORMAT) => {
                let pairs = &fields[1..fields.len() - 1];
                self.add_pairs(pairs, format).map_err(|why| damaged(line, &why))
            }
            Some(newer) if newer > LATEST_FORMAT => {
                let message = format!("it is in format {newer}, which needs a newer tictactoe");
                Err(Problem::new("newer_format", Some(line), message))
            }
            _ => Err(damaged(line, &format!("it does not end with format={FIRST_FORMAT}"))),
        }
    }

    fn add_pairs(&mut self, pairs: &[&str], format: u64) -> Result<u32, String> {
        let (mut size, mut win) = (None::<Size>, None);
        let (mut ended, mut by) = (None, None);
        let mut undone = None;
        for pair in pairs.iter().filter(|pair| !pair.is_empty()) {
            let (key, value) =
                key_and_value(pair).ok_or_else(|| format!("{} has no `=`", quoted(pair)))?;
            let (key, value) = (lower_case(key), unescape(value));
            let set = match key.as_ref() {
                "started" => set(&mut self.started, spelling::timestamp(&value)),
                "original-id" => set(&mut self.original_id, value.parse().ok()),
                "board" => set(&mut size, value.parse().ok()),
                "win" => set(&mut win, value.parse().ok()),
                "move-seconds" => set(&mut self.move_seconds, value.parse().ok()),
                "tournament-id" => set(&mut self.tournament, value.parse().ok()),
                "ended" => set(&mut ended, Some(value.to_ascii_lowercase())),
                "by" => set(&mut by, spelling::mark(&value)),
                "undone" if format >= UNDO_FORMAT => set(&mut undone, value.parse().ok()),
                // These two are only remarks, so a bad value does not make the game invalid.
                "opening" if value.parse::<u16>().is_ok() => {
                    self.opening = value.parse().ok();
                    Ok(())
                }
                "cause" => {
                    self.cause = Some(value.into_owned());
                    Ok(())
                }
                // A cut line with the next one glued to it.
                "format" => Err("stands in the middle"),
                key => self.add_to_player(key, &value).unwrap_or_else(|| {
                    self.unknown_keys.push(pair.to_string());
                    Ok(())
                }),
            };
            set.map_err(|why| format!("{} {why}", quoted(pair)))?;
        }
        if size.is_some() || win.is_some() {
            let rules = Rules::new(size.unwrap_or_default(), win).map_err(|e| e.to_string())?;
            set(&mut self.rules, Some(rules)).map_err(|why| format!("the board {why}"))?;
        }
        match (ended, by) {
            (None, None) => {}
            (Some(ended), Some(by)) => set(&mut self.ending, Ending::from_file(&ended, by))
                .map_err(|why| format!("{} {why}", quoted(&format!("ended={ended}, by={by}"))))?,
            _ => return Err("`ended` and `by` go together".into()),
        }
        Ok(undone.unwrap_or(0))
    }

    /// Takes `x`, `x-id`, `x-name`, `x-level` and O's likewise; `None` for any other key.
    fn add_to_player(&mut self, key: &str, value: &str) -> Option<Result<(), &'static str>> {
        let side = ["x", "o"].iter().position(|side| key.starts_with(side))?;
        let player = &mut self.players[side];
        Some(match &key[1..] {
            "" => {
                let mut seat = self.seat_is_stated[side].then_some(player.seat);
                let result = set(&mut seat, value.parse::<Seat>().ok());
                player.seat = seat.unwrap_or_default();
                self.seat_is_stated[side] = true;
                result
            }
            "-id" => set(&mut player.id, spelling::player_id(value)),
            "-name" => set(&mut player.name, value.parse().ok()),
            "-level" => set(&mut player.level, value.parse().ok()),
            _ => return None,
        })
    }
}

pub(crate) fn damaged(line: u32, why: &str) -> Problem {
    Problem::new("damaged_header", Some(line), format!("its # line is damaged: {why}"))
}

fn set<T: PartialEq>(slot: &mut Option<T>, value: Option<T>) -> Result<(), &'static str> {
    match (&slot, value) {
        (_, None) => Err("is not a valid value"),
        (Some(old), Some(new)) if *old != new => Err("contradicts what was said before"),
        (_, value) => {
            *slot = value;
            Ok(())
        }
    }
}

fn lower_case(key: &str) -> Cow<'_, str> {
    if key.bytes().any(|b| b.is_ascii_uppercase()) {
        key.to_ascii_lowercase().into()
    } else {
        key.into()
    }
}

/// What each character that could split or start a spreadsheet cell is written as. `%` comes
/// first, so that escaping in this order and unescaping in reverse are exact opposites.
const ESCAPES: [(&str, &str); 4] = [("%", "%25"), (",", "%2C"), (";", "%3B"), ("\"", "%22")];

pub(crate) fn escape(value: &str) -> String {
    ESCAPES.iter().fold(value.to_owned(), |text, (plain, code)| text.replace(plain, code))
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('%') {
        return value.into();
    }
    let undo = |text: String, (plain, code): &(&str, &str)| {
        text.replace(&code.to_ascii_lowercase(), code).replace(code, plain)
    };
    ESCAPES.iter().rev().fold(value.to_owned(), undo).into()
}
