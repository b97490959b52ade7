//! All that the client knows, and which part of it has the keyboard.

mod news;

use std::time::{Duration, Instant};

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Clear;

use super::Exit;
use super::door::Door;
use super::hall::{self, Hall};
use super::popup::{Popup, Reply, Setup};
use super::table::{self, Table, seconds_until};
use crate::web::lobby::wire::{Challenge, ClientMessage};
use crate::widgets::{Canvas, Event};
use crate::words;

/// How often the window is drawn while something on it counts down or is about to be fetched.
const FRAME: Duration = Duration::from_millis(100);

/// The player that the user is.
struct Me {
    id: u64,
    name: String,
    points: u32,
    token: String,
}

pub(super) struct Window {
    /// Whether the link is up and, if the user is a player, the server knows it.
    is_ready: bool,
    me: Option<Me>,
    door: Door,
    hall: Hall,
    table: Option<Table>,
    /// The last is on top.
    popups: Vec<Popup>,
    /// The user's open challenges, each with when it expires.
    sent: Vec<(Challenge, Instant)>,
    outgoing: Vec<ClientMessage>,
}

impl Window {
    pub(super) fn new(door: Door) -> Window {
        let (popups, sent, outgoing) = Default::default();
        Window {
            is_ready: false,
            me: None,
            door,
            hall: Hall::new(),
            table: None,
            popups,
            sent,
            outgoing,
        }
    }

    /// Returns what to send, and how soon to draw again if nothing happens.
    pub(super) fn advance(&mut self, now: Instant) -> (Vec<ClientMessage>, Option<Duration>) {
        let in_hall = self.is_ready && self.me.is_some() && self.table.is_none();
        if in_hall {
            self.outgoing.extend(self.hall.request(now));
        }
        let is_changing = (in_hall && self.hall.is_stale())
            || !self.sent.is_empty()
            || matches!(self.popups.last(), Some(Popup::Request(..)))
            || self.table.as_ref().is_some_and(Table::has_countdown);
        (std::mem::take(&mut self.outgoing), is_changing.then_some(FRAME))
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Exit> {
        if let Some(popup) = self.popups.last_mut() {
            match popup.handle(event)? {
                Reply::Nothing => {}
                Reply::Send(message) => self.send(message),
                Reply::Board(rules) => self.hall.rules = rules,
            }
            self.popups.pop();
        } else if self.me.is_none() {
            if event.key() == Some(KeyCode::Esc) {
                return Some(Exit::Back);
            }
            let message = self.door.handle(event)?;
            self.send(message);
        } else if let Some(table) = &mut self.table {
            match table.handle(event)? {
                table::Wish::Send(message) => self.send(message),
                // With no link there is no game to leave, only the program.
                table::Wish::MaybeLeave if !self.is_ready => return Some(Exit::Quit),
                table::Wish::MaybeLeave => self.popups.push(Popup::Leaving(table.id)),
                table::Wish::StopWatching => {
                    self.table = None;
                    self.send(ClientMessage::Unwatch);
                }
            }
        } else {
            return self.hall.handle(event).and_then(|wish| self.grant(wish));
        }
        None
    }

    fn grant(&mut self, wish: hall::Wish) -> Option<Exit> {
        let setup = |for_computer| Popup::Setup(Setup::new(self.hall.rules, for_computer));
        match wish {
            hall::Wish::Send(message) => self.send(message),
            hall::Wish::ChooseBoard => self.popups.push(setup(false)),
            hall::Wish::PlayComputer => self.popups.push(setup(true)),
            hall::Wish::Withdraw => {
                let (offer, _) = self.sent.pop()?;
                self.send(ClientMessage::Withdraw { challenge: offer.id });
            }
            hall::Wish::Explain(why) => self.popups.push(Popup::Note(why)),
            hall::Wish::Quit => return Some(Exit::Quit),
        }
        None
    }

    /// While the link is down, the screen says so, and only a move is kept to be sent later.
    fn send(&mut self, message: ClientMessage) {
        if self.is_ready {
            self.outgoing.push(message);
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, now: Instant) {
        let area = canvas.area();
        match (&self.me, &mut self.table) {
            (None, _) => self.door.draw(canvas, area),
            (_, Some(table)) => table.draw(canvas, area, now),
            (Some(me), None) => {
                let waiting = self.sent.last().map(|(offer, deadline)| {
                    format!("Waiting for {} ({} s).", offer.to.name, seconds_until(*deadline, now))
                });
                let title = format!("{} ({})", me.name, words::points(me.points));
                self.hall.draw(canvas, area, (me.id, &title), waiting);
            }
        }
        if let Some(popup) = self.popups.last() {
            popup.draw(canvas, now);
        }
        if !self.is_ready {
            let (row, style) = (Rect { height: 1, ..area }, canvas.theme.bad().bold().reversed());
            canvas.put(row, Clear);
            canvas.centred(row, Span::styled(" Connecting to the server… ", style));
        }
    }
}
