//! A game on screen, played or watched. Its board changes only when the server says so.

mod draw;

use std::time::{Duration, Instant};

use logic::{Cell, Game, Level, Mark, Rules, Size};
use ratatui::crossterm::event::KeyCode;

use frontend::widgets::{CellEntry, Entered, Event, Scroll, Target};
use lobby::protocol::{self, ClientMessage, Ending, Side};

/// The red X in the title bar.
const CLOSE: Target = Target::Item(0);

/// What the user asks for in a game.
pub(super) enum Action {
    Send(ClientMessage),
    /// A key or a click may be a slip, so leaving is asked about first.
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
    move_seconds: Option<u16>,
    /// When the side to move runs out of time, while its clock runs.
    pub(super) deadline: Option<Instant>,
    pub(super) is_tournament: bool,
    /// The move that has been sent and not yet confirmed, with its number.
    unconfirmed: Option<(usize, Cell)>,
    entry: CellEntry,
    scroll: Scroll,
    pub(super) warning: Option<String>,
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
            move_seconds: told.move_seconds,
            deadline: told.clock_ms.map(|ms| now + Duration::from_millis(ms)),
            is_tournament: told.tournament.is_some(),
            unconfirmed: None,
            entry: CellEntry::new(rules),
            scroll: Scroll::default(),
            warning: None,
            game,
            sides,
        })
    }

    /// Takes over from the board that was on screen before a reconnect, and returns the move that
    /// must be sent again, if one never arrived.
    pub(super) fn restore_from(&mut self, old: &GameScreen) -> Option<ClientMessage> {
        (self.entry.cursor, self.scroll) = (old.entry.cursor, old.scroll);
        let (_, cell) = old.unconfirmed.filter(|&(number, _)| number == self.game.moves().len())?;
        self.play(cell)
    }

    pub(super) fn moved(&mut self, number: usize, [row, column]: [u8; 2], now: Instant) {
        if number == self.game.moves().len() && self.game.play(Cell::new(row, column)).is_ok() {
            (self.unconfirmed, self.warning) = (None, None);
            self.deadline = self.move_seconds.map(|seconds| after(now, seconds.into()));
        }
    }

    pub(super) fn refused(&mut self, why: Option<String>) {
        (self.unconfirmed, self.warning) = (None, why);
    }

    pub(super) fn set_away(&mut self, mark: Mark, seconds: Option<u32>, now: Instant) {
        self.away[mark.index()] = seconds.map(|seconds| after(now, seconds));
    }

    pub(super) fn has_countdown(&self) -> bool {
        self.deadline.is_some() || self.away.iter().any(Option::is_some)
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Action> {
        self.warning = None;
        let entered = match self.mine {
            Some(_) => self.entry.handle(event, self.game.rules()),
            None => Entered::Other,
        };
        match (entered, event, event.key()) {
            (Entered::Cell(cell), ..) => self.play(cell).map(Action::Send),
            (Entered::Unreadable(advice), ..) => {
                self.warning = Some(advice.into());
                None
            }
            (Entered::Other, Event::Clicked(CLOSE), _)
            | (Entered::Other, _, Some(KeyCode::Esc | KeyCode::Char('q'))) => {
                Some(if self.mine.is_some() { Action::ConfirmLeave } else { Action::StopWatching })
            }
            _ => None,
        }
    }

    /// The computer's level, if the user plays against it.
    pub(super) fn opposing_level(&self) -> Option<Level> {
        level_of(&self.sides[self.mine?.opponent().index()])
    }

    /// Whether the move is legal is for the server to say.
    fn play(&mut self, cell: Cell) -> Option<ClientMessage> {
        if self.mine.is_none() || self.unconfirmed.is_some() {
            return None;
        }
        let number = self.game.moves().len();
        self.unconfirmed = Some((number, cell));
        let cell = [cell.row().into(), cell.column().into()];
        Some(ClientMessage::Move { game: self.id, number, cell })
    }
}

fn level_of(side: &Side) -> Option<Level> {
    side.rung.and_then(Level::from_number)
}

pub(super) fn after(now: Instant, seconds: u32) -> Instant {
    now + Duration::from_secs(seconds.into())
}

/// Whole seconds, rounded up, so that a countdown starts at its full length.
pub(super) fn seconds_until(deadline: Instant, now: Instant) -> u128 {
    deadline.saturating_duration_since(now).as_millis().div_ceil(1000)
}
