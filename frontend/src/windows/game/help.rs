//! The page of all keys.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Wrap};

use crate::widgets::{Canvas, Theme};

/// The page fits a screen of 80x24. On a smaller one the sentences wrap, and it scrolls.
const KEYS: [(&str, &str); 21] = [
    ("←↑↓→ hjkl", "Move the cursor."),
    ("Enter Space", "Play the cursor's cell. A click plays any cell."),
    ("x  o", "playX, playO: play that mark, or have that computer move now."),
    ("1-9", "On 3x3, play the cell with that number."),
    ("8 12 Enter", "Play row 8, column 12. On 3x3, type : first."),
    ("u  r", "Undo a move, or redo it."),
    ("t", "Get a hint, with its reason."),
    ("a", "Mark each empty cell with its verdict, or the best few moves."),
    ("  W D L", "These are proved: a win, a draw, a loss."),
    ("  + = -", "These are guesses: good, even, bad."),
    ("e", "Step through the moves that the computer expects."),
    ("v", "Review the game."),
    ("  ←→  s", "Step through its moves, or go to the next mistake."),
    ("  Enter", "Try a mistake again, or play on from any other move."),
    ("p", "Pause two computers, or let them go on."),
    ("n", "Play again. The other player begins."),
    ("+  -", "After a game, play again one level up or down."),
    ("g", "Load a saved game."),
    ("Esc m", "Go back to the first window."),
    ("Ctrl-Z", "Suspend the program."),
    ("q Ctrl-C", "Quit. Every move is already saved."),
];

const KEYS_WIDTH: u16 = 13;
const SENTENCE_WIDTH: u16 = 61;

/// The first key in view after this one is pressed. Any key that does not scroll closes the page.
pub(super) fn scrolled(top: usize, key: Option<KeyCode>) -> Option<usize> {
    match key? {
        KeyCode::Up | KeyCode::Char('k') => Some(top.saturating_sub(1)),
        KeyCode::Down | KeyCode::Char('j') => Some(top + 1),
        _ => None,
    }
}

pub(super) fn draw(canvas: &mut Canvas, top: &mut usize) {
    // The box's border and padding take four columns and two rows.
    let width = SENTENCE_WIDTH.min(canvas.area().width - 4 - KEYS_WIDTH);
    let heights = KEYS.map(|(_, sentence)| Canvas::rows_for(sentence, width));
    let height_from = |first: usize| heights[first..].iter().sum::<u16>();
    let fits = height_from(0) + 2 <= canvas.area().height;
    let title = if fits { "Keys" } else { "Keys (↑↓ for more)" };
    let area = canvas.popup(title, KEYS_WIDTH + width, height_from(0));

    let last_top = (0..KEYS.len()).find(|&first| height_from(first) <= area.height);
    *top = last_top.unwrap_or(0).min(*top);
    let mut y = area.y;
    for (&(keys, sentence), &height) in KEYS.iter().zip(&heights).skip(*top) {
        if y + height > area.bottom() {
            break;
        }
        let columns = Layout::horizontal([Length(KEYS_WIDTH), Fill(1)]);
        let [left, right] = Rect { y, height, ..area }.layout(&columns);
        canvas.put(left, Span::styled(keys, Theme::STRONG));
        canvas.put(right, Paragraph::new(sentence).wrap(Wrap { trim: true }));
        y += height;
    }
}
