use logic::{Mark, Value};
use ratatui::style::{Color, Style};

// A terminal's own cyan and green can be too pale to read on white, as xterm's are. These two of
// its 256 fixed colours show on white and on black.
const BLUE: Color = Color::Indexed(32);
const GREEN: Color = Color::Indexed(28);

/// The styles of the windows. They use the terminal's own background, and four colours that suit
/// light and dark themes alike. Colour never carries a meaning alone.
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
        self.tinted([Color::Magenta, BLUE][mark.index()]).bold()
    }

    /// For a win, or a better move.
    pub fn good(self) -> Style {
        self.tinted(GREEN)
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The relative luminance of a colour as xterm shows it in bold, which is the palest that it gets.
    fn luminance(style: Style) -> f64 {
        let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
        let channels: [u8; 3] = match style.fg {
            Some(Color::Red) => [255, 0, 0],
            Some(Color::Magenta) => [255, 0, 255],
            Some(Color::Indexed(index @ 16..232)) => [36, 6, 1].map(|by| level((index - 16) / by)),
            other => panic!("add {other:?} to this test"),
        };
        let [red, green, blue] = channels.map(|value| (f64::from(value) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn every_colour_has_a_contrast_of_three_on_white_and_on_black() {
        let theme = Theme::new(true);
        for style in [theme.mark(Mark::X), theme.mark(Mark::O), theme.good(), theme.bad()] {
            let light = luminance(style) + 0.05;
            assert!(1.05 / light >= 3.0 && light / 0.05 >= 3.0, "{style:?}");
        }
    }
}
