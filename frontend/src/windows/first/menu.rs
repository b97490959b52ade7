//! The kinds of game, each on one key, and the board to play it on.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::presets;
use crate::mode::{Mode, RESUME};
use crate::widgets::{Canvas, Event, Target, Theme, choice};

#[derive(Clone, Copy, Debug)]
pub(super) enum Item {
    New(Mode),
    Resume,
    Join,
}

/// Each with what it means. The first is on key 1.
const ITEMS: &[(Item, &str)] = &[
    (Item::New(Mode::UserUser), "two people, one keyboard"),
    (Item::New(Mode::UserComputer), "you against the computer"),
    (Item::New(Mode::ComputerComputer), "watch two computers"),
    (Item::Resume, "carry on a saved game"),
    (Item::Join, "play others in a lobby"),
];

#[derive(Default)]
pub(super) struct Menu {
    selected: usize,
    pub(super) preset: usize,
}

impl Menu {
    /// The items and the row of presets.
    pub(super) const HEIGHT: u16 = ITEMS.len() as u16 + 1;

    /// Returns the item that was picked, if one was.
    pub(super) fn handle(&mut self, event: &Event) -> Option<Item> {
        if let Event::Clicked(Target::Choice(_, preset)) = *event {
            self.preset = preset;
        }
        let step_preset = |key| choice::step(self.preset, presets::labels().len(), key);
        match event.key()? {
            KeyCode::Enter | KeyCode::Char(' ') => return Some(ITEMS[self.selected].0),
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('j') => self.selected += 1,
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k') => self.selected += ITEMS.len() - 1,
            KeyCode::Char('h') => self.preset = step_preset(KeyCode::Left)?,
            KeyCode::Char('l') => self.preset = step_preset(KeyCode::Right)?,
            KeyCode::Char(digit) => {
                let at = digit.to_digit(10)?.checked_sub(1)? as usize;
                let &(item, _) = ITEMS.get(at)?;
                self.selected = at;
                return Some(item);
            }
            key => self.preset = step_preset(key)?,
        }
        self.selected %= ITEMS.len();
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let spacing = if area.height + 1 >= 2 * Menu::HEIGHT { 2 } else { 1 };
        let mut lines = area.rows().step_by(spacing);
        for ((&(item, meaning), key), line) in ITEMS.iter().zip('1'..).zip(&mut lines) {
            let label = match item {
                Item::New(mode) => mode.label(),
                Item::Resume => RESUME,
                Item::Join => crate::mode::JOIN,
            };
            let is_selected = key.to_digit(10) == Some(self.selected as u32 + 1);
            let (pointer, style) =
                if is_selected { ('›', Theme::SELECTED.bold()) } else { (' ', Theme::STRONG) };
            let mut text = Line::from(vec![
                Span::raw(format!("{pointer} ")),
                Span::styled(format!(" {key}  {label:<18}"), style),
            ]);
            if text.width() + meaning.len() < line.width.into() {
                text.push_span(Span::styled(format!(" {meaning}"), Theme::QUIET));
            }
            canvas.put(line, text);
            canvas.clickable(line, Target::Key(KeyCode::Char(key)));
        }
        if let Some(line) = lines.next() {
            // Side by side, the presets explain themselves; one alone needs a label.
            let label = if choice::all_fit(&presets::labels(), line.width - 2) {
                "  "
            } else {
                "   Board "
            };
            let [front, rest] =
                line.layout(&Layout::horizontal([Length(label.len() as u16), Fill(1)]));
            canvas.put(front, Span::styled(label, Theme::QUIET));
            choice::draw(canvas, rest, 0, &presets::labels(), self.preset, false);
        }
    }
}
