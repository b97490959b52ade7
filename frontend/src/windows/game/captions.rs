//! The two lines under the board: where the game stands, and what happened last.

use logic::{Game, Hint, Mark, Outcome};
use middleware::{Record, Session, Status};
use ratatui::text::{Line, Span};

use super::{Activity, GameWindow};
use crate::widgets::{Theme, clipped};
use crate::words;

/// As many as fit in a row of 80.
const MOVES_OF_A_LINE: usize = 5;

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
            if self.analyst.is_busy() { format!(" (analysing {spinner})") } else { String::new() };
        let played = session.game().moves().len();
        let mark = Mark::after(played);
        match (&self.activity, session.status()) {
            (Activity::Reviewing(at), _) => {
                let (done, all) = self.analyst.review.progress(session.game());
                let working = if done < all {
                    format!(" (analysing {done}/{all} {spinner})")
                } else {
                    String::new()
                };
                Line::styled(format!("Review: move {at} of {played}{working}"), Theme::STRONG)
            }
            (Activity::Following(line), _) => Line::styled(line.headline(), Theme::STRONG),
            (_, Status::Won(winner)) => about(winner, "wins!".into()),
            (_, Status::Abandoned(_)) if session.record().abandoned_by.is_none() => {
                Line::styled("The host stopped the game", Theme::STRONG)
            }
            (_, Status::Abandoned(leaver)) => about(leaver, "left the game".into()),
            (_, Status::Draw) => Line::styled("Tie game", Theme::STRONG),
            _ if self.opponent.is_busy() => about(mark, format!("is thinking {spinner}")),
            _ if session.computer_is_to_move() => about(mark, format!("is paused{analysing}")),
            _ => about(mark, format!("to move{analysing}")),
        }
    }

    /// What to say when there is no message. `game` is the position on the screen.
    pub(super) fn commentary(&self, record: &Record, game: &Game, width: u16) -> String {
        let (review, played) = (&self.analyst.review, game.moves().len());
        let slip =
            review.slip(game.moves()).filter(|_| matches!(self.activity, Activity::Reviewing(_)));
        let mut sentences = Vec::new();
        if let Some((&cell, earlier)) = game.moves().split_last() {
            let mark = Mark::after(played - 1);
            sentences = match slip.zip(review.analysis(earlier)) {
                Some((slip, before)) => {
                    let (name, why) = (
                        record.player(mark).shown_name(mark),
                        words::purpose(Hint::new(&game.rewound(played - 1), before)),
                    );
                    vec![
                        format!("{name} {} at {cell}.", words::slip(slip)),
                        format!("Better was {}, which {why}.", slip.better),
                    ]
                }
                None => vec![format!("{mark} played {cell}.")],
            };
        }
        if let Some(Outcome::Won { line, .. }) = game.outcome()
            && let [first, .., last] = line[..]
        {
            sentences.push(format!("The line runs from {first} to {last}."));
        }
        if let Some(analysis) = self.shown_analysis(game).filter(|_| slip.is_none()) {
            let first_moves = &analysis.line[..analysis.line.len().min(MOVES_OF_A_LINE)];
            sentences
                .push(format!("Expected: {}  (e steps through)", words::line(played, first_moves)));
        }
        let fits_in_one =
            sentences.iter().map(|text| text.len() + 1).sum::<usize>() <= width.into();
        sentences.join(if fits_in_one { " " } else { "\n" })
    }
}
