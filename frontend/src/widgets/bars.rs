//! The title, the buttons and the key legend.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Canvas, Target, Theme};

/// Something that a key does. Clicking it is pressing that key.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    key: KeyCode,
    label: &'static str,
    shown_as: Option<&'static str>,
    lit: bool,
    width: usize,
}

impl Control {
    /// A control on any key.
    pub const fn new(key: KeyCode, label: &'static str) -> Control {
        Control { key, label, shown_as: None, lit: false, width: 0 }
    }

    /// A control on a letter's key.
    pub const fn letter(letter: char, label: &'static str) -> Control {
        Control::new(KeyCode::Char(letter), label)
    }

    /// Several keys, which no one click can stand for.
    pub const fn keys(keys: &'static str, label: &'static str) -> Control {
        Control { shown_as: Some(keys), ..Control::new(KeyCode::Null, label) }
    }

    /// Marks the button that is due.
    pub fn lit(self, lit: bool) -> Control {
        Control { lit, ..self }
    }

    /// Pads the button's label, so that its neighbours stand still when the label changes.
    pub(crate) fn padded_to(self, widest: Control) -> Control {
        Control { width: widest.label.chars().count(), ..self }
    }

    fn key_name(self) -> String {
        match (self.shown_as, self.key) {
            (Some(keys), _) => keys.into(),
            // The key has another name on a Mac, where the library would use it.
            (_, KeyCode::Enter) => "Enter".into(),
            (_, key) => key.to_string(),
        }
    }
}

impl Canvas<'_> {
    /// The top line: the program's name if there is room, what this window is, and a detail.
    pub fn title(&mut self, area: Rect, title: &str, detail: &str) {
        self.centred(area, Span::styled(title, Theme::STRONG));
        let margin = usize::from(area.width).saturating_sub(Span::raw(title).width()) / 2;
        if margin > " tic-tac-toe ".len().max(detail.len() + 1) {
            self.put(area, Span::styled(" tic-tac-toe", Theme::QUIET));
            self.put(
                area,
                Line::from(Span::styled(format!("{detail} "), Theme::QUIET)).right_aligned(),
            );
        }
    }

    /// A row of buttons. Those at the end are left out if they do not fit.
    pub fn buttons(&mut self, area: Rect, controls: &[Control]) {
        let button = |control: &Control| {
            let style = if control.lit { Theme::SELECTED.bold() } else { Theme::STRONG };
            Line::from(Span::styled(format!("[ {:^1$} ]", control.label, control.width), style))
        };
        self.row(area, controls, 0, button);
    }

    /// A row of keys and what they do. The last two stay, however narrow the screen.
    pub fn legend(&mut self, area: Rect, controls: &[Control]) {
        let entry = |control: &Control| {
            let key = Span::styled(control.key_name(), Theme::STRONG);
            Line::from(vec![key, Span::styled(format!(" {}", control.label), Theme::QUIET)])
        };
        self.row(area, controls, 2, entry);
    }

    /// Centres the controls. To make them fit, it drops those just before the last `kept`.
    fn row(
        &mut self,
        area: Rect,
        controls: &[Control],
        kept: usize,
        draw: impl Fn(&Control) -> Line<'static>,
    ) {
        let mut items: Vec<(KeyCode, Line)> = controls.iter().map(|c| (c.key, draw(c))).collect();
        let width = |items: &[(KeyCode, Line)], gap: u16| {
            items.iter().map(|(_, line)| line.width() as u16 + gap).sum::<u16>().saturating_sub(gap)
        };
        let tightest = if kept == 0 { 1 } else { 2 };
        while width(&items, tightest) > area.width && items.len() > kept {
            items.remove(items.len() - kept - 1);
        }
        let gap =
            (tightest..=3).rfind(|&gap| width(&items, gap) + 2 <= area.width).unwrap_or(tightest);
        let mut x = area.x + area.width.saturating_sub(width(&items, gap)) / 2;
        for (key, line) in items {
            let place = Rect::new(x, area.y, line.width() as u16, 1).intersection(area);
            x += place.width + gap;
            self.put(place, line);
            self.clickable(place, Target::Key(key));
        }
    }
}
