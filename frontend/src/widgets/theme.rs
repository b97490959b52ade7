use logic::{Mark, Value};
use ratatui::style::{Color, Style};

/// The styles of the windows. They use the terminal's own background and four of its basic
/// colours, so they suit light and dark themes alike. Colour never carries a meaning alone.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    colour: bool,
}

impl Theme {
    pub const STRONG: Style = Style::new().bold();
    pub const QUIET: Style = Style::new().dim();
    pub const SELECTED: Style = Style::new().reversed();

    pub fn new(colour: bool) -> Theme {
        Theme { colour }
    }

    pub fn mark(self, mark: Mark) -> Style {
        self.tinted([Color::Magenta, Color::Cyan][mark.index()]).bold()
    }

    pub fn good(self) -> Style {
        self.tinted(Color::Green)
    }

    pub fn bad(self) -> Style {
        self.tinted(Color::Red)
    }

    pub fn value(self, value: Value) -> Style {
        match value {
            Value::Win => self.good().bold(),
            Value::Draw => Style::new(),
            Value::Loss => self.bad(),
        }
    }

    fn tinted(self, colour: Color) -> Style {
        if self.colour { Style::new().fg(colour) } else { Style::new() }
    }
}
