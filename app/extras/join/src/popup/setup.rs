//! The form for a game's board: with a clock for a challenge, or with a level and the user's mark
//! against the computer.

use logic::{Level, Mark, Rules};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Reply, dialog};
use frontend::widgets::form::{self, RulesForm, RulesRow};
use frontend::widgets::{Canvas, Control, Event, Target, choice};
use frontend::{presets, words};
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
    Preset,
    Clock,
    Level,
    Mark,
}

impl Choice {
    fn label(self) -> &'static str {
        ["Preset", "Seconds", "Level", "You play"][self as usize]
    }

    fn options(self, rules: Rules) -> Vec<String> {
        match self {
            Choice::Preset => boards(rules).into_iter().map(words::board).collect(),
            Choice::Clock => CLOCKS.map(|(label, _)| label.to_owned()).into(),
            Choice::Level => presets::levels_on(rules).iter().map(Level::to_string).collect(),
            Choice::Mark => Mark::BOTH.map(|mark| mark.to_string()).into(),
        }
    }
}

/// The presets. A typed board joins them, so that the row stays true.
fn boards(chosen: Rules) -> Vec<Rules> {
    let mut boards = presets::boards().to_vec();
    if !boards.contains(&chosen) {
        boards.push(chosen);
    }
    boards
}

pub(crate) struct Setup {
    rules: RulesForm,
    limits: Limits,
    for_computer: bool,
    /// Which of [`CLOCKS`] is chosen.
    clock: usize,
    level: Level,
    mark: Mark,
    focus: usize,
    error: Option<String>,
}

impl Setup {
    pub(crate) fn for_computer(usual: Rules, level: Level, limits: Limits) -> Setup {
        Setup { for_computer: true, level, ..Setup::for_challenge(usual, None, limits) }
    }

    pub(crate) fn for_challenge(usual: Rules, move_seconds: Option<u16>, limits: Limits) -> Setup {
        let clock = CLOCKS.iter().position(|&(_, seconds)| seconds == move_seconds).unwrap_or(0);
        Setup {
            rules: RulesForm::new(usual),
            limits,
            for_computer: false,
            clock,
            level: Level::default(),
            mark: Mark::X,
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
                self.choose(which, option)
            }
            // A digit can only be meant for the board, which is the next row.
            (_, Some(KeyCode::Char('0'..='9')), Row::Choice(Choice::Preset)) => {
                self.focus += 1;
                return self.handle(event);
            }
            (_, Some(key), Row::Choice(which)) => {
                let count = which.options(self.board()).len();
                self.choose(which, choice::step(self.chosen(which), count, key)?);
            }
            (Event::Pressed(input), _, Row::Rules(row)) => self.rules.edit(row, input),
            _ => {}
        }
        None
    }

    /// The board that the levels are for.
    fn board(&self) -> Rules {
        self.rules.rules().unwrap_or(Rules::CLASSIC)
    }

    fn chosen(&self, which: Choice) -> usize {
        match which {
            Choice::Preset => {
                boards(self.board()).iter().position(|&board| board == self.board()).unwrap_or(0)
            }
            Choice::Clock => self.clock,
            Choice::Level => presets::level_index(self.board(), self.level),
            Choice::Mark => self.mark.index(),
        }
    }

    fn choose(&mut self, which: Choice, option: usize) {
        match which {
            Choice::Preset => self.rules = RulesForm::new(boards(self.board())[option]),
            Choice::Clock => self.clock = option,
            Choice::Level => self.level = presets::levels_on(self.board())[option],
            Choice::Mark => self.mark = Mark::BOTH[option],
        }
    }

    fn finish(&mut self) -> Option<Reply> {
        let rules = self
            .rules
            .rules()
            .map_err(|why| why.to_string())
            .and_then(|rules| self.within_limits(rules));
        let rules = rules.map_err(|why| self.error = Some(words::sentence(why))).ok()?;
        if !self.for_computer {
            return Some(Reply::Offer(rules, CLOCKS[self.clock].1));
        }
        let level = presets::levels_on(rules)[self.chosen(Choice::Level)];
        Some(Reply::Send(ClientMessage::PlayComputer {
            from: None,
            level: Some(AnyLevel(level)),
            mark: Some(self.mark.into()),
            board: rules.into(),
        }))
    }

    /// The server may accept fewer boards than this program can play.
    fn within_limits(&self, rules: Rules) -> Result<Rules, String> {
        let Limits { min_side, max_side, min_win, .. } = self.limits;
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
        [Row::Choice(Choice::Preset), Row::Rules(RulesRow::Board), Row::Rules(RulesRow::Win)]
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
        let (text, rows) = (
            self.error.as_deref().unwrap_or("Pick a board, or type 4, or rows x columns."),
            self.rows(),
        );
        let room = dialog(canvas, title, text, rows.len() as u16, &buttons);
        // On a very short screen the rows take the gap above the buttons, and slide to the focus.
        let room = Rect { height: room.height + 1, ..room };
        let hidden = (self.focus + 1).saturating_sub(room.height.into());
        for ((at, row), line) in rows.into_iter().enumerate().skip(hidden).zip(room.rows()) {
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
                        &which.options(self.board()),
                        self.chosen(which),
                        focused,
                    );
                }
            }
        }
    }
}
