//! The form for a board, and against the computer also for its level and the user's mark.

use logic::{Level, Mark, Rules, RulesError};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::{Reply, dialog};
use crate::protocol::{ClientMessage, Limits};
use crate::terminal::widgets::{Canvas, Control, Event, Field, Target, Theme, choice};
use crate::words;

/// The first two rows are fields, and the others choices.
const LABELS: [&str; 4] = ["Board", "In a row", "Level", "You play"];

pub(in crate::terminal::join) struct Setup {
    /// What the empty fields stand for.
    usual: Rules,
    limits: Option<Limits>,
    for_computer: bool,
    fields: [Field; 2],
    chosen: [usize; 2],
    focus: usize,
    error: Option<String>,
}

impl Setup {
    pub(in crate::terminal::join) fn new(
        usual: Rules,
        limits: Option<Limits>,
        for_computer: bool,
    ) -> Setup {
        let level = Level::ALL.iter().position(|&level| level == Level::default()).unwrap_or(0);
        Setup {
            usual,
            limits,
            for_computer,
            fields: Default::default(),
            chosen: [level, 0],
            focus: 0,
            error: None,
        }
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Reply> {
        self.error = None;
        let rows = self.rows();
        match (event, event.key(), self.focus.checked_sub(self.fields.len())) {
            (_, Some(KeyCode::Esc), _) => return Some(Reply::Nothing),
            (_, Some(KeyCode::Enter), _) => return self.finish(),
            (_, Some(KeyCode::Down | KeyCode::Tab), _) => self.focus = (self.focus + 1) % rows,
            (_, Some(KeyCode::Up | KeyCode::BackTab), _) => {
                self.focus = (self.focus + rows - 1) % rows
            }
            (&Event::Clicked(Target::Item(row)), ..) => self.focus = row,
            (&Event::Clicked(Target::Choice(which, option)), ..) => {
                (self.focus, self.chosen[which]) = (self.fields.len() + which, option);
            }
            (_, Some(key), Some(which)) => {
                self.chosen[which] = choice::step(self.chosen[which], options(which).len(), key)?;
            }
            (Event::Pressed(input), _, None) => drop(self.fields[self.focus].edit(input)),
            _ => {}
        }
        None
    }

    fn finish(&mut self) -> Option<Reply> {
        let rules = self.rules(self.fields[1].text());
        let rules =
            rules.map_err(|why| why.to_string()).and_then(|rules| self.within_limits(rules));
        let rules = rules.map_err(|why| self.error = Some(words::sentence(why))).ok()?;
        if !self.for_computer {
            return Some(Reply::Board(rules));
        }
        let (level, mark) = (Level::ALL[self.chosen[0]].into(), Mark::BOTH[self.chosen[1]].into());
        Some(Reply::Send(ClientMessage::PlayComputer {
            level: Some(level),
            mark: Some(mark),
            board: rules.into(),
        }))
    }

    /// The server may accept fewer boards than this program can play.
    fn within_limits(&self, rules: Rules) -> Result<Rules, String> {
        let Some(Limits { min_side, max_side, min_win, .. }) = self.limits else {
            return Ok(rules);
        };
        if [rules.rows(), rules.columns()].iter().any(|side| !(min_side..=max_side).contains(side))
        {
            return Err(format!("in this lobby a board's sides are from {min_side} to {max_side}"));
        }
        if rules.win() < min_win {
            return Err(format!("in this lobby the line to make is at least {min_win}"));
        }
        Ok(rules)
    }

    fn rules(&self, win: &str) -> Result<Rules, RulesError> {
        let win = (!win.is_empty()).then(|| win.parse().unwrap_or(0));
        match self.fields[0].text() {
            "" => Rules::new(self.usual.size(), win.or(Some(self.usual.win()))),
            size => Rules::new(size.parse()?, win),
        }
    }

    fn rows(&self) -> usize {
        if self.for_computer { LABELS.len() } else { self.fields.len() }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (title, go) = match self.for_computer {
            true => ("Play the computer, for no points", "Play"),
            false => ("The board to offer", "OK"),
        };
        let buttons = [Control::new(KeyCode::Enter, go), Control::new(KeyCode::Esc, "Cancel")];
        let text = self.error.as_deref().unwrap_or("Type 4, or rows x columns.");
        let room = dialog(canvas, title, text, self.rows() as u16, &buttons);
        // The last row may take the gap above the buttons, on a very short screen.
        for (at, row) in (0..self.rows()).zip(Rect { height: room.height + 1, ..room }.rows()) {
            let focused = at == self.focus;
            let [label, value] = row.layout(&Layout::horizontal([Length(12), Fill(1)]));
            let (pointer, style) =
                if focused { ('›', Theme::STRONG) } else { (' ', Theme::QUIET) };
            canvas.put(label, Span::styled(format!("{pointer} {}", LABELS[at]), style));
            canvas.clickable(row, Target::Item(at));
            match at.checked_sub(self.fields.len()) {
                Some(which) => {
                    choice::draw(canvas, value, which, &options(which), self.chosen[which], focused)
                }
                None => {
                    let win = self.rules("").map(|rules| rules.win().to_string());
                    let usual = [self.usual.size().to_string(), win.unwrap_or_default()];
                    let inside = Rect { x: value.x + 1, width: value.width - 1, ..value };
                    self.fields[at].draw(canvas, inside, &usual[at], focused);
                }
            }
        }
    }
}

fn options(which: usize) -> Vec<&'static str> {
    match which {
        0 => Level::ALL.iter().map(|level| level.as_str()).collect(),
        _ => Mark::BOTH.map(Mark::as_str).into(),
    }
}
