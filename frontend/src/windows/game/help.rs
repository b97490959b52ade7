//! The page of all keys.

use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use crate::widgets::{Canvas, Theme};

/// Each line fits a screen of 40 columns.
const KEYS: [(&str, &str); 23] = [
    ("←↑↓→ hjkl", "move the cursor"),
    ("Enter Space", "play the cursor's cell"),
    ("x  o", "playX, playO"),
    ("click", "play a cell"),
    ("1-9", "play a cell on 3x3"),
    ("8 12 Enter", "play row 8, column 12"),
    (": 2 3 Enter", "the same on 3x3"),
    ("u  r", "undo, redo"),
    ("t", "hint, with its reason"),
    ("a", "verdicts, or best moves"),
    ("  W D L", "proved win, draw, loss"),
    ("  + = -", "a guess: good, even, bad"),
    ("e", "step through the line"),
    ("v", "review the moves"),
    ("  ←→  s", "step, find a mistake"),
    ("  Enter", "try again, or play on"),
    ("p", "pause two computers"),
    ("n", "play again, other first"),
    ("+  -", "then a level up, down"),
    ("g", "load game"),
    ("Esc m", "back to the first window"),
    ("Ctrl-Z", "suspend"),
    ("q Ctrl-C", "quit; all is saved"),
];

/// The first line in view after this key. Any key that does not scroll closes the page.
pub(super) fn scrolled(top: usize, key: Option<KeyCode>) -> Option<usize> {
    match key? {
        KeyCode::Up | KeyCode::Char('k') => Some(top.saturating_sub(1)),
        KeyCode::Down | KeyCode::Char('j') => Some(top + 1),
        _ => None,
    }
}

pub(super) fn draw(canvas: &mut Canvas, top: &mut usize) {
    let fits = usize::from(canvas.area().height) >= KEYS.len() + 2;
    let area =
        canvas.popup(if fits { "Keys" } else { "Keys (↑↓ for more)" }, 36, KEYS.len() as u16);
    *top = (*top).min(KEYS.len().saturating_sub(area.height.into()));
    for (&(keys, meaning), row) in KEYS[*top..].iter().zip(area.rows()) {
        canvas.put(
            row,
            Line::from(vec![Span::styled(format!("{keys:<12}"), Theme::STRONG), meaning.into()]),
        );
    }
}
