use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use unicode_width::UnicodeWidthChar;

/// A player's name: 1 to 32 characters of any script, trimmed, safe to print anywhere.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name(Arc<str>);

/// Why a text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// It is empty, or nothing in it shows.
    #[error("a name needs at least one visible character")]
    Blank,
    /// It has more than [`Name::LONGEST`] characters.
    #[error("a name has at most {} characters", Name::LONGEST)]
    TooLong,
    /// It holds a character that would steer a terminal or reorder the text around it.
    #[error("a name cannot hold control characters")]
    Control,
}

impl Name {
    /// The most characters that a name may have.
    pub const LONGEST: usize = 32;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Name, NameError> {
        let text = text.trim();
        if text.chars().any(is_control) {
            Err(NameError::Control)
        } else if !text.chars().any(is_visible) {
            Err(NameError::Blank)
        } else if text.chars().count() > Name::LONGEST {
            Err(NameError::TooLong)
        } else {
            Ok(Name(text.into()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Controls proper, line separators, direction overrides, and the two characters that XML bans.
fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

/// The Hangul filler and the blank Braille pattern take up room but draw nothing.
fn is_visible(c: char) -> bool {
    !c.is_whitespace() && c.width().is_some_and(|w| w > 0) && !matches!(c, '\u{115F}' | '\u{2800}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_and_any_punctuation_is_kept_as_typed() {
        for text in ["<b>A&B</b>", "Lee, Jo", "=1+1", "李雷", "👩‍🚀", "سارة", &"é".repeat(32)]
        {
            assert_eq!(format!(" {text}\t").parse::<Name>().unwrap().as_str(), text);
        }
    }

    #[test]
    fn a_refusal_gives_the_reason() {
        for blank in ["", "  ", "\u{200B}", "\u{3164}", "\u{2800}\u{FEFF}", "\u{301}"] {
            assert_eq!(blank.parse::<Name>(), Err(NameError::Blank), "{blank:?}");
        }
        for control in ["a\x1b[2J", "a\nb", "a\u{9b}b", "a\u{202E}b"] {
            assert_eq!(control.parse::<Name>(), Err(NameError::Control), "{control:?}");
        }
        assert_eq!("a".repeat(33).parse::<Name>(), Err(NameError::TooLong));
    }
}
