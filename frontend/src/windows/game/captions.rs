//! The lines under the board: where the game stands, and what happened last.

use logic::{Game, Mark, Outcome};
use middleware::{Record, Session, Status};
use ratatui::text::{Line, Span};

use super::GameWindow;
use crate::widgets::{Theme, clipped};
use crate::words;

impl GameWindow {
    pub(super) fn headline(&self, session: &Session, theme: Theme, width: u16) -> Line<'static> {
        let spinner = self.spinner.sign();
        if let Some(headline) = self.learning.headline(spinner) {
            return Line::styled(headline, Theme::STRONG);
        }
        let about = |mark: Mark, rest: String| {
            let room = usize::from(width).saturating_sub(rest.chars().count() + " (X) ".len());
            let name = clipped(session.record().player(mark).shown_name(mark), room);
            let who = Span::styled(words::with_mark(name.trim_end(), mark), theme.mark(mark));
            Line::from(vec![who, Span::styled(format!(" {rest}"), Theme::STRONG)])
        };
        let analysing =
            if self.learning.is_busy() { format!(" (analysing {spinner})") } else { String::new() };
        let mark = Mark::after(session.game().moves().len());
        match session.status() {
            Status::Won(winner) => about(winner, "wins!".into()),
            Status::Stopped => Line::styled("The game was stopped", Theme::STRONG),
            Status::Left(leaver) => about(leaver, "left the game".into()),
            Status::Draw => Line::styled("Tie game", Theme::STRONG),
            Status::Unfinished | Status::Invalid => {
                if self.opponent.is_busy() {
                    about(mark, format!("is thinking {spinner}"))
                } else if session.computer_is_to_move() {
                    about(mark, format!("is paused{analysing}"))
                } else {
                    about(mark, format!("to move{analysing}"))
                }
            }
        }
    }

    /// What to say when there is no message. `game` is the position on the screen.
    pub(super) fn commentary(&self, record: &Record, game: &Game, width: u16) -> String {
        let mut sentences = Vec::new();
        if let Some(cell) = game.moves().last() {
            sentences.push(format!("{} played {cell}.", Mark::after(game.moves().len() - 1)));
        }
        if let Some(Outcome::Won { line, .. }) = game.outcome()
            && let [first, .., last] = line[..]
        {
            sentences.push(format!("The line runs from {first} to {last}."));
        }
        sentences.extend(self.learning.remark(record, game));
        let fits_in_one =
            sentences.iter().map(|text| text.len() + 1).sum::<usize>() <= width.into();
        sentences.join(if fits_in_one { " " } else { "\n" })
    }
}
