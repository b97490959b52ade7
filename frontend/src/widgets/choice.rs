//! A row of options, of which one is chosen.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Canvas, Target, Theme};

/// The option after this key, out of `count`; `None` if the key is not one that chooses.
pub fn step(chosen: usize, count: usize, key: KeyCode) -> Option<usize> {
    match key {
        KeyCode::Left => Some((chosen + count - 1) % count),
        KeyCode::Right | KeyCode::Char(' ') => Some((chosen + 1) % count),
        _ => None,
    }
}

/// The option that a digit picks, out of `count`. The first is on `1`.
pub(crate) fn numbered(count: usize, key: KeyCode) -> Option<usize> {
    let number = key.as_char()?.to_digit(10)? as usize;
    if (1..=count).contains(&number) { Some(number - 1) } else { None }
}

pub(crate) fn all_fit(labels: &[impl AsRef<str>], width: u16) -> bool {
    labels.iter().map(|label| label.as_ref().len() + 2).sum::<usize>() <= width.into()
}

/// Shows every option if there is room, or else only the chosen one, which a click steps on from.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    row: usize,
    labels: &[impl AsRef<str>],
    chosen: usize,
    focused: bool,
) {
    let all_fit = all_fit(labels, area.width);
    let mut x = area.x;
    for (option, label) in labels.iter().enumerate().filter(|&(at, _)| all_fit || at == chosen) {
        let label = label.as_ref();
        let span = match (option == chosen, focused) {
            (true, true) => Span::styled(format!("‹{label}›"), Theme::SELECTED.bold()),
            (true, false) => Span::styled(format!("‹{label}›"), Theme::STRONG),
            (false, _) => Span::styled(format!(" {label} "), Theme::QUIET),
        };
        let place = Rect::new(x, area.y, span.width() as u16, 1).intersection(area);
        x += place.width;
        canvas.put(place, span);
        canvas.clickable(
            place,
            Target::Choice(row, if all_fit { option } else { (option + 1) % labels.len() }),
        );
    }
}
