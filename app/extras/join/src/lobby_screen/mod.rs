//! The lobby itself: one page of the players, or of the scoreboard.

mod draw;

use std::time::{Duration, Instant};

use logic::Rules;
use ratatui::crossterm::event::KeyCode;

use frontend::widgets::{Event, Field, Target};
use lobby::protocol::{ClientMessage, Listing, Player, Score};

/// A key held down must not trip the server's limit on messages.
const REQUEST_GAP: Duration = Duration::from_millis(100);

const DEFAULT_MOVE_SECONDS: u16 = 60;

const MAX_PAGE_SIZE: usize = 50;

/// What the user asks for in the lobby.
pub(super) enum Action {
    Send(ClientMessage),
    ChooseBoard,
    PlayComputer,
    Withdraw,
    Tournament,
    PersonalCode,
    Quit,
}

/// The line under the title.
pub(super) enum Banner {
    /// How the tournament stands, and what its key does.
    Tournament(String, &'static str),
    Note(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Players,
    Scores,
}

pub(super) struct LobbyScreen {
    /// The board that a challenge offers.
    pub(super) rules: Rules,
    /// The time for a move that it offers.
    pub(super) move_seconds: Option<u16>,
    list: List,
    players: Vec<Player>,
    scores: Vec<Score>,
    search: Field,
    is_searching: bool,
    offset: usize,
    /// `None` until the list on screen has arrived.
    total: Option<usize>,
    /// How many rows the screen has room for.
    page: usize,
    selected: usize,
    /// Why the last key did nothing. The next key clears it, and so does a new list.
    refusal: Option<&'static str>,
    is_stale: bool,
    asked_at: Option<Instant>,
}

impl LobbyScreen {
    pub(super) fn new() -> LobbyScreen {
        LobbyScreen {
            rules: Rules::CLASSIC,
            move_seconds: Some(DEFAULT_MOVE_SECONDS),
            list: List::Players,
            players: Vec::new(),
            scores: Vec::new(),
            search: Field::default(),
            is_searching: false,
            offset: 0,
            total: None,
            page: 1,
            selected: 0,
            refusal: None,
            is_stale: true,
            asked_at: None,
        }
    }

    pub(super) fn refresh(&mut self) {
        self.is_stale = true;
    }

    pub(super) fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub(super) fn is_searching(&self) -> bool {
        self.is_searching
    }

    pub(super) fn end_search(&mut self) {
        self.is_searching = false;
    }

    /// The request for the page on screen, if one is due.
    pub(super) fn request(&mut self, now: Instant) -> Option<ClientMessage> {
        if !self.is_stale || self.asked_at.is_some_and(|at| now < at + REQUEST_GAP) {
            return None;
        }
        (self.is_stale, self.asked_at) = (false, Some(now));
        let search = Some(self.search.text().chars().take(middleware::Name::LONGEST).collect());
        let listing = Listing { search, offset: Some(self.offset), limit: Some(self.page) };
        Some(match self.list {
            List::Players => ClientMessage::ListPlayers(listing),
            List::Scores => ClientMessage::ListScores(listing),
        })
    }

    /// The selection stays on the same person, whoever comes or goes.
    pub(super) fn show_players(&mut self, offset: usize, total: usize, players: Vec<Player>) {
        let chosen = self.chosen().and_then(|old| players.iter().position(|new| new.id == old.id));
        self.selected = chosen.unwrap_or(self.selected).min(players.len().saturating_sub(1));
        (self.players, self.refusal) = (players, None);
        self.arrived(List::Players, offset, total);
    }

    pub(super) fn show_scores(&mut self, offset: usize, total: usize, scores: Vec<Score>) {
        self.scores = scores;
        self.arrived(List::Scores, offset, total);
    }

    fn arrived(&mut self, list: List, offset: usize, total: usize) {
        if list == self.list {
            self.total = Some(total);
            // The user may have turned the page again since asking.
            if !self.is_stale {
                self.offset = offset;
            }
        }
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Action> {
        self.refusal = None;
        if self.is_searching && self.edit_search(event) {
            return None;
        }
        if let Event::Clicked(Target::Item(row)) = *event {
            self.selected = row;
        }
        let on_players = self.list == List::Players;
        match event.key()? {
            KeyCode::Enter | KeyCode::Char('c') if on_players => return self.connect(),
            KeyCode::Char('w') if on_players => return self.watch(),
            KeyCode::Char('b') => return Some(Action::ChooseBoard),
            KeyCode::Char('p') => return Some(Action::PlayComputer),
            KeyCode::Char('x') => return Some(Action::Withdraw),
            KeyCode::Char('t') => return Some(Action::Tournament),
            KeyCode::Char('m') => return Some(Action::PersonalCode),
            KeyCode::Char('o') => return Some(Action::Send(ClientMessage::SignOut)),
            KeyCode::Char('q') => return Some(Action::Quit),
            KeyCode::Char('r') => self.refresh(),
            KeyCode::Char('/') => self.is_searching = true,
            KeyCode::Char('s') if on_players => self.open(List::Scores),
            KeyCode::Char('s') | KeyCode::Esc | KeyCode::Enter => self.open(List::Players),
            key => self.navigate(key),
        }
        None
    }

    /// Says whether the search took the event.
    fn edit_search(&mut self, event: &Event) -> bool {
        match (event.key(), event) {
            (Some(KeyCode::Esc), _) => self.open(self.list),
            (Some(KeyCode::Enter), Event::Pressed(_)) => self.is_searching = false,
            (_, Event::Pressed(input)) if self.search.edit(input) => self.turn_to(0, 0),
            _ => {
                self.is_searching = false;
                return false;
            }
        }
        true
    }

    fn navigate(&mut self, key: KeyCode) {
        let (earlier, later) = (self.offset.saturating_sub(self.page), self.offset + self.page);
        let has_more = self.total.is_some_and(|total| later < total);
        let rows = if self.list == List::Players { self.players.len() } else { 0 };
        match key {
            KeyCode::Down | KeyCode::Char('j') if self.selected + 1 < rows => self.selected += 1,
            KeyCode::Up | KeyCode::Char('k') if self.selected > 0 => self.selected -= 1,
            KeyCode::Down | KeyCode::Char('j' | 'l') | KeyCode::Right | KeyCode::PageDown
                if has_more =>
            {
                self.turn_to(later, 0);
            }
            KeyCode::Up | KeyCode::Char('k') if self.offset > 0 => {
                self.turn_to(earlier, rows.saturating_sub(1));
            }
            KeyCode::Left | KeyCode::Char('h') | KeyCode::PageUp => self.turn_to(earlier, 0),
            _ => {}
        }
    }

    fn open(&mut self, list: List) {
        (self.list, self.search, self.is_searching) = (list, Field::default(), false);
        (self.total, self.players, self.scores) = Default::default();
        self.turn_to(0, 0);
    }

    fn turn_to(&mut self, offset: usize, selected: usize) {
        (self.offset, self.selected, self.is_stale) = (offset, selected, true);
    }

    fn chosen(&self) -> Option<&Player> {
        self.players.get(self.selected)
    }

    fn connect(&mut self) -> Option<Action> {
        let Some(player) = self.chosen() else {
            return self.refuse("There is nobody to connect to yet.");
        };
        Some(Action::Send(ClientMessage::Challenge {
            player: player.id,
            move_seconds: self.move_seconds.map(i64::from),
            board: self.rules.into(),
        }))
    }

    fn watch(&mut self) -> Option<Action> {
        match self.chosen().and_then(|player| player.game) {
            Some(game) => Some(Action::Send(ClientMessage::Watch { game })),
            None => self.refuse("To watch a game, choose someone who is busy."),
        }
    }

    fn refuse(&mut self, why: &'static str) -> Option<Action> {
        self.refusal = Some(why);
        None
    }
}
