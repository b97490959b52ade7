//! The page of all keys.

use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use crate::widgets::{Canvas, Theme};

const KEYS: [(&str, &str); 19] = [
    ("←↑↓→ hjkl", "move the cursor"),
    ("Enter Space", "play the cursor's cell"),
    ("click", "play that cell"),
    ("x  o", "playX, playO; hurry a computer"),
    ("1-9", "play that cell, on 3x3"),
    ("8 12 Enter", "row, column (on 3x3, : first)"),
    ("u  r", "undo, redo"),
    ("t", "hint, with its reason"),
    ("a", "analysis on every empty cell:"),
    ("", "W D L are proved; 0-9 and ~ guess"),
    ("v", "review the moves, and there:"),
    ("  ←→ s", "step; find the next slip"),
    ("  Enter", "play on from here as a new game"),
    ("p", "pause two computers"),
    ("n", "play again"),
    ("g", "load game"),
    ("Esc m", "back to the first window"),
    ("Ctrl-L", "draw the screen afresh"),
    ("q Ctrl-C", "quit; every move is saved"),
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
        canvas.popup(if fits { "Keys" } else { "Keys (↑↓ for more)" }, 46, KEYS.len() as u16);
    *top = (*top).min(KEYS.len().saturating_sub(area.height.into()));
    for (&(keys, meaning), row) in KEYS[*top..].iter().zip(area.rows()) {
        canvas.put(
            row,
            Line::from(vec![Span::styled(format!("{keys:<12}"), Theme::STRONG), meaning.into()]),
        );
    }
}
