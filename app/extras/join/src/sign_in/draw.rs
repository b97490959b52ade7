use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Offer, Question, SignIn};
use frontend::widgets::{Canvas, Control, Field, Target, Theme};

const SIGN_IN: Control = Control::new(KeyCode::Enter, "Sign in");

impl SignIn {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let offers = self.offers();
        // The offers arrive late, and must not move the button from under a click.
        let rows = [
            Length(1),
            Length(area.height.saturating_sub(12) / 2),
            Length(2),
            Length(2),
            Length(offers.len() as u16 + 1),
            Length(3),
            Fill(1),
            Length(1),
        ];
        let [title, _, entry, buttons, list, error, _, legend] =
            area.layout(&Layout::vertical(rows));
        canvas.title(title, &self.server, "");
        let label = if self.takes_code() { "Code" } else { "Nickname" };
        draw_entry(canvas, entry, label, &self.field, "", self.focus.is_none());
        match self.question {
            Some((question, _)) => {
                let text = match question {
                    Question::IsItYou => "Someone with this name has played here. Is it you?",
                    Question::IsItACode => {
                        "That looks like a code, and everyone sees a nickname. Which is it?"
                    }
                };
                canvas.wrapped(buttons, Span::styled(text, Theme::STRONG))
            }
            None => canvas.buttons(buttons, &[SIGN_IN.lit(self.focus.is_none())]),
        }
        for ((at, offer), row) in offers.into_iter().enumerate().zip(list.rows()) {
            let style = if self.focus == Some(at) { Theme::SELECTED.bold() } else { Style::new() };
            canvas.centred(row, Span::styled(format!(" {} ", self.describe(offer)), style));
            canvas.clickable(row, Target::Item(at));
        }
        let keys = [
            Control::keys("↑↓", "choose"),
            Control::new(KeyCode::Enter, "sign in"),
            Control::new(KeyCode::Esc, "leave"),
        ];
        canvas.legend(legend, &keys);
        if let Some(text) = &self.error {
            canvas.message(error, text, canvas.theme.bad());
        } else if self.door.class_list && self.takes_code() {
            let hint = "Type the code on your slip. Capitals and hyphens do not matter.";
            canvas.wrapped(error, Span::styled(hint, Theme::QUIET));
        }
    }

    fn describe(&self, offer: Offer) -> String {
        match offer {
            Offer::Player(at) => {
                let player = &self.known[at].1;
                let verb = if self.question.is_some() { "Yes, I am" } else { "Continue as" };
                let elsewhere = if player.online { ", open elsewhere" } else { "" };
                format!(
                    "{verb} {} ({}{elsewhere})",
                    player.name,
                    crate::points::points(player.points)
                )
            }
            Offer::ItIsMyCode => "It is my code".into(),
            Offer::NewPlayer if matches!(self.question, Some((Question::IsItACode, _))) => {
                "It is my nickname".into()
            }
            Offer::NewPlayer => "No, I am someone else".into(),
            Offer::OtherWay if self.takes_code() => "Use a nickname instead".into(),
            Offer::OtherWay => "I have a personal code".into(),
        }
    }
}

/// A labelled field, in the middle of its row.
pub(crate) fn draw_entry(
    canvas: &mut Canvas,
    area: Rect,
    label: &str,
    field: &Field,
    usual: &str,
    focused: bool,
) {
    let columns = Layout::horizontal([Length(10), Length(34)]).flex(Flex::Center);
    let [left, right] = Rect { height: 1, ..area }.layout(&columns);
    canvas.put(left, Span::styled(label, Theme::STRONG));
    canvas.put(right, Span::styled(" ".repeat(right.width.into()), Style::new().underlined()));
    field.draw(canvas, right, usual, focused);
}
