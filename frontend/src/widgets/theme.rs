use logic::{Mark, Value};
use ratatui::style::{Color, Style};

/// The styles of the windows. They use the terminal's own background and four of its basic
/// colours, so they suit light and dark themes alike. Colour never carries a meaning alone.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    colour: bool,
}

impl Theme {
    /// For headings, keys and whoever is to move.
    pub const STRONG: Style = Style::new().bold();
    /// For labels and whatever is not chosen.
    pub const QUIET: Style = Style::new().dim();
    /// For what has the focus.
    pub const SELECTED: Style = Style::new().reversed();

    /// Without `colour`, only bold, dim and reversed text are used.
    pub fn new(colour: bool) -> Theme {
        Theme { colour }
    }

    /// For an X or an O.
    pub fn mark(self, mark: Mark) -> Style {
        self.tinted([Color::Magenta, Color::Cyan][mark.index()]).bold()
    }

    /// For a win, or a better move.
    pub fn good(self) -> Style {
        self.tinted(Color::Green)
    }

    /// For a loss, a mistake or an error.
    pub fn bad(self) -> Style {
        self.tinted(Color::Red)
    }

    pub(crate) fn value(self, value: Value) -> Style {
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
