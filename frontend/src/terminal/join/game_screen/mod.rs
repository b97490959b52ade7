//! A game on screen, played or watched. Its board changes only when the server says so.

mod draw;

use std::time::{Duration, Instant};

use logic::{Cell, Game, Mark, Rules, Size};
use ratatui::crossterm::event::KeyCode;

use crate::protocol::{self, ClientMessage, Ending, Side};
use crate::terminal::widgets::{
    Event, Field, Scroll, Target, digit_cell, has_digit_keys, step_cursor,
};

/// The red X in the title bar.
const CLOSE: Target = Target::Item(0);

/// What the user asks for at a table.
pub(super) enum Action {
    Send(ClientMessage),
    /// A key may be a slip, so leaving by key is asked about first.
    ConfirmLeave,
    StopWatching,
}

pub(super) struct GameScreen {
    pub(super) id: u64,
    pub(super) game: Game,
    /// X, then O.
    pub(super) sides: [Side; 2],
    /// `None` for a watcher.
    pub(super) mine: Option<Mark>,
    /// `None` until the server says that the game is over.
    pub(super) result: Option<Ending>,
    /// When each side that has lost its link will count as having left.
    away: [Option<Instant>; 2],
    /// The move that has been sent and not yet confirmed, with its number.
    unconfirmed: Option<(usize, Cell)>,
    cursor: Cell,
    scroll: Scroll,
    typing: Option<Field>,
    trouble: Option<String>,
}

impl GameScreen {
    /// `None` if the server describes a game that cannot be.
    pub(super) fn new(told: protocol::Game, me: u64, now: Instant) -> Option<GameScreen> {
        let rules = Rules::new(Size::new(told.rows, told.columns).ok()?, Some(told.win)).ok()?;
        let moves = told.moves.iter().map(|&[row, column]| Cell::new(row, column));
        let game = Game::from_moves(rules, moves).ok()?;
        let sides = [told.x, told.o];
        Some(GameScreen {
            id: told.id,
            mine: Mark::BOTH.into_iter().find(|mark| sides[mark.index()].id == me),
            result: told.result,
            away: sides.each_ref().map(|side| side.away.map(|seconds| after(now, seconds))),
            unconfirmed: None,
            cursor: Cell::new(rules.rows() / 2, rules.columns() / 2),
            scroll: Scroll::default(),
            typing: None,
            trouble: None,
            game,
            sides,
        })
    }

    /// Takes over from the table that was on screen before a reconnect, and returns the move that
    /// must be sent again, if one never arrived.
    pub(super) fn restore_from(&mut self, old: &GameScreen) -> Option<ClientMessage> {
        (self.cursor, self.scroll) = (old.cursor, old.scroll);
        let (_, cell) = old.unconfirmed.filter(|&(number, _)| number == self.game.moves().len())?;
        self.play(cell)
    }

    pub(super) fn moved(&mut self, number: usize, [row, column]: [u8; 2]) {
        if number == self.game.moves().len() && self.game.play(Cell::new(row, column)).is_ok() {
            (self.unconfirmed, self.trouble) = (None, None);
        }
    }

    pub(super) fn refused(&mut self, why: String) {
        (self.unconfirmed, self.trouble) = (None, Some(why));
    }

    pub(super) fn set_away(&mut self, mark: Mark, seconds: Option<u32>, now: Instant) {
        self.away[mark.index()] = seconds.map(|seconds| after(now, seconds));
    }

    pub(super) fn has_countdown(&self) -> bool {
        self.away.iter().any(Option::is_some)
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Action> {
        self.trouble = None;
        let (rules, is_mine) = (self.game.rules(), self.mine.is_some());
        if self.edit_typed_cell(event) {
            return None;
        }
        let cell = match (event, event.key()) {
            (Event::Clicked(CLOSE), _) if is_mine => {
                return Some(Action::Send(ClientMessage::Leave { game: self.id }));
            }
            (Event::Clicked(CLOSE), _) | (_, Some(KeyCode::Esc | KeyCode::Char('q'))) => {
                return Some(if is_mine { Action::ConfirmLeave } else { Action::StopWatching });
            }
            (&Event::Clicked(Target::Cell(cell)), _) => cell,
            (_, Some(KeyCode::Enter)) if self.typing.is_some() => self.take_typed_cell()?,
            (_, Some(KeyCode::Enter | KeyCode::Char(' '))) => self.cursor,
            (_, Some(KeyCode::Char(digit @ '1'..='9'))) if self.has_digits() => digit_cell(digit)?,
            (_, key) => {
                self.cursor = step_cursor(self.cursor, key?, rules)?;
                return None;
            }
        };
        self.play(cell).map(Action::Send)
    }

    fn has_digits(&self) -> bool {
        self.mine.is_some() && has_digit_keys(self.game.rules())
    }

    /// On a larger board a digit starts a typed row and column. Says whether this was such a key.
    fn edit_typed_cell(&mut self, event: &Event) -> bool {
        let (was_typing, key) = (self.typing.is_some(), event.key());
        let starts = matches!(key, Some(KeyCode::Char('0'..='9')))
            && self.mine.is_some()
            && !self.has_digits();
        let goes_on =
            was_typing && matches!(key, Some(KeyCode::Char(' ' | ',') | KeyCode::Backspace));
        match event {
            Event::Pressed(input) if starts || goes_on => {
                self.typing.get_or_insert_default().edit(input)
            }
            _ if key == Some(KeyCode::Enter) => false,
            _ => self.typing.take().is_some() && key == Some(KeyCode::Esc),
        }
    }

    fn take_typed_cell(&mut self) -> Option<Cell> {
        let cell = logic::parse_cell(self.typing.take()?.text());
        if cell.is_none() {
            self.trouble =
                Some("Type a row and a column from 1, with a space between: 2 3.".into());
        }
        cell
    }

    /// Whether the move is legal is for the server to say.
    fn play(&mut self, cell: Cell) -> Option<ClientMessage> {
        if self.mine.is_none() || self.unconfirmed.is_some() {
            return None;
        }
        if self.game.rules().contains(cell) {
            self.cursor = cell;
        }
        let number = self.game.moves().len();
        self.unconfirmed = Some((number, cell));
        let cell = [cell.row().into(), cell.column().into()];
        Some(ClientMessage::Move { game: self.id, number, cell })
    }
}

pub(super) fn after(now: Instant, seconds: u32) -> Instant {
    now + Duration::from_secs(seconds.into())
}

/// Whole seconds, rounded up, so that a countdown starts at its full length.
pub(super) fn seconds_until(deadline: Instant, now: Instant) -> u128 {
    deadline.saturating_duration_since(now).as_millis().div_ceil(1000)
}
