//! What hints and reviews add to the screen.

use logic::{Analysis, Cell, Game, Mark};
use middleware::{Record, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::text::Span;

use super::{Learning, notes};
use crate::widgets::{Control, Note, Theme};
use crate::words::{self, Names};

const EARLIER: Control = Control::new(KeyCode::Left, "‹");
const LATER: Control = Control::new(KeyCode::Right, "›");
const STEP: Control = Control::keys("←→", "step");
const NEXT_MISTAKE: Control = Control::letter('s', "next mistake");
const TRY_AGAIN: Control = Control::new(KeyCode::Enter, "Try again");
const CHANGE_SIDES: Control = Control::new(KeyCode::Enter, "Change sides");
const PLAY_ON: Control = Control::new(KeyCode::Enter, "play on");
const ANALYSIS: Control = Control::letter('a', "analysis");
const LINE: Control = Control::letter('e', "line");
const BACK: Control = Control::new(KeyCode::Esc, "back");

/// As many as fit in a row of 80.
const MOVES_OF_A_LINE: usize = 5;

impl Learning {
    /// The headline of a line or a review. `None` in play.
    pub(in crate::windows::game) fn headline(&self, spinner: char) -> Option<String> {
        if let Some(line) = &self.line {
            return Some(line.headline());
        }
        let review = self.review.as_ref()?;
        let place = format!("Review: move {} of {}", review.at(), review.game().moves().len());
        if review.is_busy() {
            return Some(format!("{place} ({} {spinner})", words::progress(review.judgement())));
        }
        Some(place)
    }

    /// The hint or the review's sentence for the position on the screen, if there is one.
    pub(in crate::windows::game) fn lesson(&self, session: &Session) -> Option<String> {
        if self.is_playing() {
            let (revision, hint) = self.hint?;
            // While verdicts are shown, the expected line needs the room.
            let is_shown = revision == session.revision() && !self.shows_verdicts;
            return is_shown.then(|| words::hint(hint));
        }
        let (review, names) = (self.shown_review()?, Names::in_record(session.record()));
        match review.judgement().summary {
            Some(summary) if review.at() == review.turning_point() => {
                Some(words::summary(summary, &names))
            }
            _ => Some(words::mistake(self.shown_mistake()?, &names)),
        }
    }

    /// The expected play if verdicts are shown, or else in a review whose favour the game is in.
    pub(in crate::windows::game) fn remark(&self, record: &Record, shown: &Game) -> Option<String> {
        let played = shown.moves().len();
        let analysis = &self.advice(shown)?.analysis;
        if self.shows_verdicts {
            let first_moves = &analysis.line[..analysis.line.len().min(MOVES_OF_A_LINE)];
            return Some(format!(
                "Expected: {}  (e steps through)",
                words::line(played, first_moves)
            ));
        }
        let names = Names::in_record(record);
        self.review.is_some().then(|| words::outlook(analysis.verdict, Mark::after(played), &names))
    }

    /// What the empty cells say: their verdicts, and which was better than a mistake.
    pub(in crate::windows::game) fn notes(&self, shown: &Game, theme: Theme) -> Vec<(Cell, Note)> {
        let mut notes = Vec::new();
        let in_review = self.shown_mistake().map(|mistake| mistake.better);
        if let Some(better) = in_review.or(self.better_in_retry(shown)) {
            notes.push((better.cell, notes::better(theme)));
        }
        if let Some(analysis) = self.shown_analysis(shown) {
            notes.extend(notes::of_analysis(analysis, shown.rules(), theme));
        }
        notes
    }

    /// The sidebar's list of the best moves, on a board too large for a verdict in each cell.
    pub(in crate::windows::game) fn best_moves(&self, shown: &Game, theme: Theme) -> Vec<Span<'_>> {
        let analysis = self.shown_analysis(shown);
        let Some(analysis) = analysis.filter(|_| words::shows_only_best_moves(shown.rules()))
        else {
            return Vec::new();
        };
        let mut rows = vec![Span::styled("  Best (row, column)", Theme::QUIET)];
        for ((cell, verdict), place) in words::best_moves(analysis).into_iter().zip(1..) {
            let text =
                format!("{place:>3}. {:<7}{}", words::short_cell(cell), words::rating(verdict));
            rows.push(Span::styled(text, notes::style(verdict, theme)));
        }
        rows
    }

    /// The number of the move that a review shows.
    pub(in crate::windows::game) fn reviewed_move(&self) -> Option<usize> {
        Some(self.shown_review()?.at())
    }

    /// What follows a move in the list: `?` for a slip and `?!` for a doubt, as in chess.
    pub(in crate::windows::game) fn sign_for_move(&self, number: usize) -> &'static str {
        match self.shown_review().and_then(|review| review.judgement().mistake(number)) {
            Some(mistake) if mistake.is_doubt() => "?!",
            Some(_) => "?",
            None => "",
        }
    }

    /// The buttons of a line or a review.
    pub(in crate::windows::game) fn buttons(&self) -> Vec<Control> {
        match self.line {
            Some(_) => vec![EARLIER, LATER, BACK],
            None => vec![EARLIER, LATER, self.enter().padded_to(CHANGE_SIDES), NEXT_MISTAKE, BACK],
        }
    }

    /// The keys of a line or a review.
    pub(in crate::windows::game) fn legend(&self) -> Vec<Control> {
        match self.line {
            Some(_) => vec![BACK, STEP],
            None => vec![BACK, STEP, self.enter(), NEXT_MISTAKE, ANALYSIS, LINE],
        }
    }

    fn enter(&self) -> Control {
        match self.shown_review().filter(|review| review.is_at_move_to_retry()) {
            Some(review) if review.is_opponents(review.at()) => CHANGE_SIDES,
            Some(_) => TRY_AGAIN.lit(true),
            None => PLAY_ON,
        }
    }

    fn shown_analysis(&self, shown: &Game) -> Option<&Analysis> {
        self.advice(shown).filter(|_| self.shows_verdicts).map(|advice| &advice.analysis)
    }
}
