//! The form for a game's board: with a clock for a challenge, or with a level and the user's mark
//! against the computer.

use logic::{Level, Mark, Rules};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Reply, dialog};
use frontend::widgets::form::{self, RulesForm, RulesRow};
use frontend::widgets::{Canvas, Control, Event, Target, choice};
use frontend::words;
use lobby::protocol::{AnyLevel, ClientMessage, Limits};

/// The times for a move that are on offer.
const CLOCKS: [(&str, Option<u16>); 6] = [
    ("10", Some(10)),
    ("30", Some(30)),
    ("60", Some(60)),
    ("120", Some(120)),
    ("600", Some(600)),
    ("none", None),
];

#[derive(Clone, Copy)]
enum Row {
    Rules(RulesRow),
    Choice(Choice),
}

#[derive(Clone, Copy)]
enum Choice {
    Clock,
    Level,
    Mark,
}

impl Choice {
    fn label(self) -> &'static str {
        ["Seconds", "Level", "You play"][self as usize]
    }

    fn options(self) -> Vec<&'static str> {
        match self {
            Choice::Clock => CLOCKS.map(|(label, _)| label).into(),
            Choice::Level => form::levels(),
            Choice::Mark => Mark::BOTH.map(Mark::as_str).into(),
        }
    }
}

pub(crate) struct Setup {
    rules: RulesForm,
    limits: Option<Limits>,
    for_computer: bool,
    /// In the order of [`Choice`].
    chosen: [usize; 3],
    focus: usize,
    error: Option<String>,
}

impl Setup {
    pub(crate) fn new(
        usual: Rules,
        move_seconds: Option<u16>,
        limits: Option<Limits>,
        for_computer: bool,
    ) -> Setup {
        let clock = CLOCKS.iter().position(|&(_, seconds)| seconds == move_seconds).unwrap_or(0);
        Setup {
            rules: RulesForm::new(usual),
            limits,
            for_computer,
            chosen: [clock, form::default_level(), 0],
            focus: 0,
            error: None,
        }
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Reply> {
        self.error = None;
        let rows = self.rows();
        self.focus = match (form::step_focus(self.focus, rows.len(), event), event) {
            (Some(focus), _) => focus,
            (_, &Event::Clicked(Target::Choice(row, _))) => row,
            _ => self.focus,
        };
        match (event, event.key(), rows[self.focus]) {
            (_, Some(KeyCode::Esc), _) => return Some(Reply::Nothing),
            (_, Some(KeyCode::Enter), _) => return self.finish(),
            (&Event::Clicked(Target::Choice(_, option)), _, Row::Choice(which)) => {
                self.chosen[which as usize] = option
            }
            (_, Some(key), Row::Choice(which)) => {
                self.chosen[which as usize] =
                    choice::step(self.chosen[which as usize], which.options().len(), key)?;
            }
            (Event::Pressed(input), _, Row::Rules(row)) => self.rules.edit(row, input),
            _ => {}
        }
        None
    }

    fn finish(&mut self) -> Option<Reply> {
        let rules = self
            .rules
            .rules()
            .map_err(|why| why.to_string())
            .and_then(|rules| self.within_limits(rules));
        let rules = rules.map_err(|why| self.error = Some(words::sentence(why))).ok()?;
        let [clock, level, mark] = self.chosen;
        if !self.for_computer {
            return Some(Reply::Offer(rules, CLOCKS[clock].1));
        }
        // A server that tells no limits knows only the levels that have names.
        let level = Level::ALL[level];
        let level =
            if self.limits.is_some() { level } else { lobby::protocol::Level::from(level).into() };
        Some(Reply::Send(ClientMessage::PlayComputer {
            from: None,
            level: Some(AnyLevel(level)),
            mark: Some(Mark::BOTH[mark].into()),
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

    fn rows(&self) -> Vec<Row> {
        let choices: &[Choice] =
            if self.for_computer { &[Choice::Level, Choice::Mark] } else { &[Choice::Clock] };
        [RulesRow::Board, RulesRow::Win]
            .map(Row::Rules)
            .into_iter()
            .chain(choices.iter().copied().map(Row::Choice))
            .collect()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (title, go) = match self.for_computer {
            true => ("Play the computer, for no points", "Play"),
            false => ("The board and the time for a move", "OK"),
        };
        let buttons = [Control::new(KeyCode::Enter, go), Control::new(KeyCode::Esc, "Cancel")];
        let (text, rows) =
            (self.error.as_deref().unwrap_or("Type 4, or rows x columns."), self.rows());
        let room = dialog(canvas, title, text, rows.len() as u16, &buttons);
        // The last row may take the gap above the buttons, on a very short screen.
        for ((at, row), line) in
            rows.into_iter().enumerate().zip(Rect { height: room.height + 1, ..room }.rows())
        {
            let focused = at == self.focus;
            match row {
                Row::Rules(row) => {
                    let value = form::label(canvas, line, at, row.label(), focused);
                    self.rules.draw(canvas, value, row, focused);
                }
                Row::Choice(which) => {
                    let value = form::label(canvas, line, at, which.label(), focused);
                    choice::draw(
                        canvas,
                        value,
                        at,
                        &which.options(),
                        self.chosen[which as usize],
                        focused,
                    );
                }
            }
        }
    }
}
