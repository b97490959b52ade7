//! The two lines under the board: where the game stands, and what happened last.

use logic::{Game, Mark, Outcome, Slip, Value};
use middleware::{Record, Session, Status};
use ratatui::text::{Line, Span};

use super::{Activity, GameWindow};
use crate::terminal::widgets::{Theme, clipped};
use crate::words;

impl GameWindow {
    pub(super) fn headline(&self, session: &Session, theme: Theme, width: u16) -> Line<'static> {
        let about = |mark: Mark, rest: String| {
            let room = usize::from(width).saturating_sub(rest.chars().count() + " (X) ".len());
            let name = clipped(session.record().player(mark).shown_name(mark), room);
            let who = Span::styled(words::with_mark(name.trim_end(), mark), theme.mark(mark));
            Line::from(vec![who, Span::styled(format!(" {rest}"), Theme::STRONG)])
        };
        let spinner = ['|', '/', '-', '\\'][self.clock.map_or(0, |(_, ticks)| ticks) % 4];
        let analysing =
            if self.coach.is_busy() { format!(" (analysing {spinner})") } else { String::new() };
        let played = session.game().moves().len();
        let mark = Mark::after(played);
        match (&self.activity, session.status()) {
            (Activity::Reviewing(at), _) => {
                Line::styled(format!("Review: move {at} of {played}{analysing}"), Theme::STRONG)
            }
            (_, Status::Won(winner)) => about(winner, "wins!".into()),
            (_, Status::Abandoned(leaver)) => about(leaver, "left the game".into()),
            (_, Status::Draw) => Line::styled("Tie game", Theme::STRONG),
            _ if self.opponent.is_busy() => about(mark, format!("is thinking {spinner}")),
            _ if session.computer_is_to_move() => about(mark, format!("is paused{analysing}")),
            _ => about(mark, format!("to move{analysing}")),
        }
    }

    /// What to say when there is no message. `game` is the position on the screen.
    pub(super) fn commentary(&self, record: &Record, game: &Game, width: u16) -> String {
        let Some(&cell) = game.moves().last() else { return String::new() };
        let mark = Mark::after(game.moves().len() - 1);
        let mut sentences = vec![format!("{mark} played {cell}.")];
        if let Some(Outcome::Won { line, .. }) = game.outcome()
            && let [first, .., last] = line[..]
        {
            sentences.push(format!("The line runs from {first} to {last}."));
        }
        if let (Activity::Reviewing(_), Some(slip)) =
            (&self.activity, self.coach.slip(game.moves()))
        {
            let name = record.player(mark).shown_name(mark);
            sentences = vec![
                format!("{name} {} at {cell}.", lapse(slip)),
                format!("Better was {}.", slip.better),
            ];
        }
        let fits_in_one =
            sentences.iter().map(|text| text.len() + 1).sum::<usize>() <= width.into();
        sentences.join(if fits_in_one { " " } else { "\n" })
    }
}

fn lapse(slip: Slip) -> String {
    match (slip.had, slip.left) {
        (Some(had), Some(left)) => format!("turned a {had} into a {left}"),
        (Some(Value::Win), None) => "passed over a forced win".into(),
        _ => "allowed a forced win".into(),
    }
}
