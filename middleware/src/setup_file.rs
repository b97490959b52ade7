//! Setup files: `key = value` lines, or just a size and two names.

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use backend::{Problem, quoted, spelling};
use logic::Size;

use crate::{Error, Settings};

/// The largest setup file, in bytes.
const MAX_BYTES: u64 = 64 * 1024;

const KEYS: [&str; 11] =
    ["board", "win", "x", "o", "x-name", "o-name", "level", "x-level", "o-level", "think", "seed"];

/// What a spreadsheet puts between cells.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

impl Settings {
    /// Reads a setup file. Also returns a warning for each thing that had to be assumed.
    pub fn from_file(path: &Path) -> Result<(Settings, Vec<String>), Error> {
        let bytes = backend::read_file(path, MAX_BYTES)?;
        let bytes = bytes.ok_or_else(|| Error::Missing(path.to_owned()))?;
        let (settings, warnings) =
            parse(&bytes).map_err(|problem| Error::invalid(path, problem))?;
        Ok((settings, warnings.iter().map(|w| format!("{}: {w}", path.display())).collect()))
    }
}

/// The settings, and what had to be assumed.
fn parse(bytes: &[u8]) -> Result<(Settings, Vec<Problem>), Problem> {
    let decoded = backend::decode(bytes, None)?;
    let mut warnings = Vec::from_iter(decoded.warning);
    let has_content = |(_, line): &(u32, &str)| !line.is_empty() && !is_comment(line);
    let mut lines: Vec<(u32, &str)> =
        (1..).zip(decoded.text.lines().map(tidy)).filter(has_content).collect();

    let mut sized = lines.iter().position(|(_, line)| unquoted(line).parse::<Size>().is_ok());
    let is_a_setting = |line: &str| {
        known_pair(line).is_some() && !(sized.is_some() && is_a_name_with_a_comma(line))
    };
    let keyed = lines.iter().position(|(_, line)| is_a_setting(line));
    if keyed.is_none() && lines.len() == 3 && sized == Some(2) {
        // The two names come first, and the size after them.
        lines.rotate_right(1);
        sized = Some(0);
    }
    let (titles, lines) = lines.split_at(keyed.or(sized).unwrap_or(0));
    for &(number, title) in titles {
        // A first line with a value in it is more likely a misspelt setting than a title.
        if title.contains('=') || title.trim_end_matches(':').contains(':') || is_number(title) {
            return Err(not_a_setting(number, title));
        }
        warnings.push(problem(number, format!("{} was taken for a title", quoted(title))));
    }
    let settings = if keyed.is_some() { from_pairs(lines) } else { from_list(lines) }?;
    Ok((settings, warnings))
}

fn from_pairs(lines: &[(u32, &str)]) -> Result<Settings, Problem> {
    let mut settings = Settings::default();
    for &(number, line) in lines {
        let (key, value) = known_pair(line).ok_or_else(|| not_a_setting(number, line))?;
        set(&mut settings, key, value).map_err(|why| problem(number, why))?;
    }
    let last_rule = lines.iter().rfind(|(_, line)| matches!(known_pair(line), Some(("win", _))));
    match (settings.rules(), last_rule) {
        // With no board here, a flag may yet give one that the line fits.
        (Err(why), Some(&(number, _))) if settings.board.is_some() => Err(problem(number, why)),
        _ => Ok(settings),
    }
}

fn from_list(lines: &[(u32, &str)]) -> Result<Settings, Problem> {
    const SHAPE: &str = "a setup file has lines like `board = 4`, or just a size and two names, each on a line and in that order";
    let mut settings = Settings::default();
    for (&(number, line), key) in lines.iter().zip(["board", "x-name", "o-name"]) {
        set(&mut settings, key, line).map_err(|why| problem(number, format!("{why}; {SHAPE}")))?;
    }
    match lines.len() {
        3 => Ok(settings),
        0..3 => Err(Problem::new("bad_setup", None, format!("it is incomplete: {SHAPE}"))),
        _ => Err(problem(lines[3].0, format!("there is a line too many: {SHAPE}"))),
    }
}

fn set(settings: &mut Settings, key: &str, value: &str) -> Result<(), String> {
    let value = &unquoted(without_comment(value));
    if value.contains(char::REPLACEMENT_CHARACTER) {
        return Err(format!("{key} has a byte that is not UTF-8; save the file as UTF-8"));
    }
    let number = || spelling::number(value).ok_or("it must be a whole number".to_owned());
    let side = &mut settings.sides[usize::from(key.starts_with('o'))];
    match key {
        "board" => once(&mut settings.board, parsed(value)),
        "win" => once(&mut settings.win, number().map(|n| n.try_into().unwrap_or(u8::MAX))),
        "x" | "o" => once(&mut side.seat, parsed(value)),
        "x-name" | "o-name" => once(&mut side.name, parsed(value)),
        "x-level" | "o-level" => once(&mut side.level, parsed(value)),
        "level" => once(&mut settings.level, parsed(value)),
        "think" => once(&mut settings.think, number().map(Duration::from_millis)),
        _ => once(&mut settings.seed, value.parse().or_else(|_| number())),
    }
    .map_err(|why| format!("{key} cannot be {}: {why}", quoted(value)))
}

fn parsed<T: FromStr<Err: Display>>(value: &str) -> Result<T, String> {
    value.parse().map_err(|why: T::Err| why.to_string())
}

fn once<T: PartialEq>(slot: &mut Option<T>, value: Result<T, String>) -> Result<(), String> {
    let value = value?;
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err("an earlier line gives it another value".into());
    }
    *slot = Some(value);
    Ok(())
}

/// The key and the value of a line that sets one of [`KEYS`].
fn known_pair(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.split_once(|c| c == '=' || c == ':' || SEPARATORS.contains(&c))?;
    // A spreadsheet quotes the whole line if it holds a comma.
    let whole_quoted = key.starts_with('"') && !key.trim_end().ends_with('"');
    let value = if whole_quoted { value.strip_suffix('"')? } else { value };
    let key = key.trim_matches(|c: char| c.is_whitespace() || "\"'-".contains(c));
    let key = key.to_ascii_lowercase().replace(['_', ' '], "-");
    let key = if key == "size" { "board" } else { KEYS.into_iter().find(|&known| known == key)? };
    // A tab before the `=` has already been taken for the separator.
    let after_tab = line.split('=').next().is_some_and(|front| front.ends_with('\t'));
    let value = value.trim();
    let value = if after_tab { value.strip_prefix('=').unwrap_or(value) } else { value };
    Some((key, value.trim()))
}

/// `Win, Aung` is a name, since it could not be a setting. `win,3` is a spreadsheet's setting.
fn is_a_name_with_a_comma(line: &str) -> bool {
    let Some((key, value)) = known_pair(line) else { return false };
    !line.contains(['=', ':', ';', '\t']) && set(&mut Settings::default(), key, value).is_err()
}

fn tidy(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c) || c == '\u{FEFF}')
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches('"');
    let is_section = line.starts_with('[') && line.ends_with(']');
    line.starts_with('#') || line.starts_with("//") || is_section || line == "---"
}

fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) && !text.contains(' ')
}

/// A comment is a `#` with a space on each side, outside quotes, so `Team #1` is a name.
fn without_comment(value: &str) -> &str {
    let quote = value.chars().next().filter(|c| "\"'".contains(*c));
    let closing = quote.and_then(|quote| value.rfind(quote)).unwrap_or(0);
    value[closing..].find(" # ").map_or(value, |at| value[..closing + at].trim_end())
}

fn unquoted(value: &str) -> String {
    let inside = |(open, close)| value.strip_prefix(open)?.strip_suffix(close);
    match [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(inside) {
        Some(inside) => inside.replace("\"\"", "\"").replace("\\\"", "\""),
        None => value.to_owned(),
    }
}

fn not_a_setting(number: u32, line: &str) -> Problem {
    let keys = KEYS.join(", ");
    problem(
        number,
        format!("{} is not a setting like `board = 4`; the keys are {keys}", quoted(line)),
    )
}

fn problem(line: u32, message: impl Display) -> Problem {
    Problem::new("bad_setup", Some(line), message.to_string())
}
