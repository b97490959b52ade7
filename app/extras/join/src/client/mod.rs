//! All that the client knows, and which part of it has the keyboard.

mod double_press;
mod receive;
mod requests;

use std::time::{Duration, Instant};

use lobby::RequestError;
use logic::{Level, Rules};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::Clear;

use self::double_press::DoublePress;
use super::Exit;
use super::game_screen::{self, GameScreen, seconds_until};
use super::lobby_screen::{self, Banner, LobbyScreen};
use super::popup::{Popup, Reply, Setup};
use super::sign_in::SignIn;
use super::tournament::ShownTournament;
use frontend::widgets::{Canvas, Control, Event};
use frontend::words;
use lobby::protocol::{Challenge, ClientMessage, Limits};

/// How often the window is drawn while something on it counts down or is about to be fetched.
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// The player that the user is.
struct Me {
    id: u64,
    name: String,
    points: u32,
    token: String,
    has_code: bool,
    /// Whether they are on the class list.
    listed: bool,
    /// The boards that the server accepts.
    limits: Limits,
}

pub(super) struct Client {
    /// Whether the link is up and, if the user is a player, the server knows it.
    is_ready: bool,
    /// Whether the host has paused the room.
    host_paused: bool,
    me: Option<Me>,
    sign_in: SignIn,
    lobby: LobbyScreen,
    game_screen: Option<GameScreen>,
    /// The last is on top.
    popups: Vec<Popup>,
    /// The user's open challenges, each with when it expires.
    sent: Vec<(Challenge, Instant)>,
    /// The lobby's line on the user's last game, or on a request that they did not answer.
    news: Option<String>,
    /// The board and the level of the last game against the computer.
    practice: Option<(Rules, Level)>,
    /// Whether a personal code was asked for, and no answer has come.
    awaits_code: bool,
    double_press: DoublePress,
    tournament: Option<ShownTournament>,
    outgoing: Vec<ClientMessage>,
}

impl Client {
    pub(super) fn new(sign_in: SignIn) -> Client {
        let (popups, sent, outgoing) = Default::default();
        Client {
            is_ready: false,
            host_paused: false,
            me: None,
            sign_in,
            lobby: LobbyScreen::new(),
            game_screen: None,
            popups,
            sent,
            news: None,
            practice: None,
            awaits_code: false,
            double_press: DoublePress::default(),
            tournament: None,
            outgoing,
        }
    }

    /// Returns what to send, and how soon to draw again if nothing happens.
    pub(super) fn advance(&mut self, now: Instant) -> (Vec<ClientMessage>, Option<Duration>) {
        let in_lobby = self.is_ready && self.me.is_some() && self.game_screen.is_none();
        if in_lobby {
            self.outgoing.extend(self.lobby.request(now));
        }
        let in_tournament = self.tournament.as_ref().is_some_and(ShownTournament::is_running);
        let is_changing = (in_lobby && (self.lobby.is_stale() || in_tournament))
            || !self.sent.is_empty()
            || matches!(self.popups.last(), Some(Popup::Request(..)))
            || self.game_screen.as_ref().is_some_and(GameScreen::has_countdown);
        (std::mem::take(&mut self.outgoing), is_changing.then_some(REDRAW_INTERVAL))
    }

    pub(super) fn handle(&mut self, event: &Event, now: Instant) -> Option<Exit> {
        if !self.double_press.accept(event, now) {
            return None;
        }
        if self.host_paused {
            match event.letter_key()? {
                KeyCode::Enter | KeyCode::Esc => self.lobby.end_search(),
                // The user may not have looked up from the search that they were typing.
                _ if self.lobby.is_searching() => {}
                KeyCode::Char('o') => self.send(ClientMessage::SignOut),
                KeyCode::Char('q') => return Some(Exit::Quit),
                _ => {}
            }
            return None;
        }
        if self.waiting_request().is_none()
            && let Some(popup) = self.popups.last_mut()
        {
            match popup.handle(event)? {
                Reply::Nothing => {}
                Reply::Quit => return Some(Exit::Quit),
                Reply::NewCode => {
                    self.awaits_code = true;
                    self.ask_for_code();
                }
                Reply::Send(message) => self.send(message),
                Reply::Offer(rules, seconds) => {
                    (self.lobby.rules, self.lobby.move_seconds) = (rules, seconds);
                    self.practice = self.practice.map(|(_, level)| (rules, level));
                }
            }
            self.popups.pop();
        } else if self.me.is_none() {
            if event.key() == Some(KeyCode::Esc) {
                return Some(Exit::Back);
            }
            let message = self.sign_in.handle(event)?;
            self.send(message);
        } else if let Some(game_screen) = &mut self.game_screen {
            match game_screen.handle(event)? {
                game_screen::Action::Send(message) => self.send(message),
                game_screen::Action::ConfirmLeave if !self.is_ready => {
                    self.popups.push(Popup::Quitting)
                }
                game_screen::Action::ConfirmLeave => {
                    self.popups.push(Popup::Leaving(game_screen.id, game_screen.is_tournament))
                }
                game_screen::Action::StopWatching => {
                    self.game_screen = None;
                    self.send(ClientMessage::Unwatch);
                }
            }
        } else {
            return self.lobby.handle(event).and_then(|action| self.perform(action));
        }
        None
    }

    fn perform(&mut self, action: lobby_screen::Action) -> Option<Exit> {
        let limits = self.me.as_ref()?.limits;
        match action {
            lobby_screen::Action::Send(message) => self.send(message),
            lobby_screen::Action::ChooseBoard => {
                let setup = Setup::for_challenge(self.lobby.rules, self.lobby.move_seconds, limits);
                self.popups.push(Popup::Setup(setup));
            }
            lobby_screen::Action::PlayComputer => {
                let (rules, level) = self.practice.unwrap_or((self.lobby.rules, Level::default()));
                self.popups.push(Popup::Setup(Setup::for_computer(rules, level, limits)));
            }
            lobby_screen::Action::Withdraw => {
                let (offer, _) = self.sent.pop()?;
                self.send(ClientMessage::Withdraw { challenge: offer.id });
            }
            lobby_screen::Action::Tournament => match self.tournament.as_ref()? {
                running if running.is_running() => self.send(running.toggle()),
                over => self.popups.push(Popup::Note(over.podium())),
            },
            lobby_screen::Action::PersonalCode => {
                let me = self.me.as_ref()?;
                self.popups.push(if me.listed {
                    Popup::Note(words::sentence(RequestError::CodeIsHosts))
                } else {
                    Popup::NewCode { has_code: me.has_code }
                });
            }
            lobby_screen::Action::Quit => return Some(Exit::Quit),
        }
        None
    }

    /// The request that waits while a search is typed, since a letter of that would answer it.
    fn waiting_request(&self) -> Option<&Challenge> {
        match self.popups.last() {
            Some(Popup::Request(offer, _)) if self.lobby.is_searching() => Some(offer),
            _ => None,
        }
    }

    fn ask_for_code(&mut self) {
        if let Some(me) = &self.me {
            self.send(ClientMessage::NewCode { token: me.token.clone(), everywhere: false });
        }
    }

    /// While the link is down, the screen says so, and only a move is kept to be sent later.
    fn send(&mut self, message: ClientMessage) {
        if self.is_ready {
            self.outgoing.push(message);
        }
    }

    fn banner(&self, now: Instant) -> Option<Banner> {
        if let Some(offer) = self.waiting_request() {
            let name = &offer.from.name;
            return Some(Banner::Note(format!(
                "{name} wants to play. Press Enter to see the request."
            )));
        }
        let gives_way = |shown: &&ShownTournament| shown.is_over() && self.news.is_some();
        match self.tournament.as_ref().filter(|shown| !gives_way(shown)) {
            Some(shown) => {
                let (text, key) = shown.summary(now);
                Some(Banner::Tournament(text, key))
            }
            None => self.news.clone().map(Banner::Note),
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, now: Instant) {
        let area = canvas.area();
        if self.host_paused && self.is_ready {
            let text = "Please look up.\n\nThe host has paused the room, and no clock is running.";
            let keys = match self.lobby.is_searching() {
                true => vec![Control::new(KeyCode::Enter, "end the search")],
                false => vec![Control::letter('o', "sign out"), Control::letter('q', "quit")],
            };
            canvas.legend(Rect { y: area.bottom() - 1, height: 1, ..area }, &keys);
            return canvas.wrapped(area.centered_vertically(Constraint::Length(4)), text);
        }
        match (&self.me, &mut self.game_screen) {
            (None, _) => self.sign_in.draw(canvas, area),
            (_, Some(game_screen)) => game_screen.draw(canvas, area, now),
            (Some(me), None) => {
                let waiting = self.sent.last().map(|(offer, deadline)| {
                    format!("Waiting for {} ({} s).", offer.to.name, seconds_until(*deadline, now))
                });
                let title = format!("{} ({})", me.name, crate::points::points(me.points));
                let banner = self.banner(now);
                self.lobby.draw(canvas, area, (me.id, &title), waiting, banner);
            }
        }
        if let Some(popup) = self.popups.last().filter(|_| self.waiting_request().is_none()) {
            popup.draw(canvas, now);
        }
        if !self.is_ready {
            let (row, style) = (Rect { height: 1, ..area }, canvas.theme.bad().bold().reversed());
            canvas.put(row, Clear);
            canvas.centred(row, Span::styled(" Connecting to the server… ", style));
        }
    }
}
