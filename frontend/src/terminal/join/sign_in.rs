//! Signing in, and the tokens that make a returning user the same player again.

use middleware::Name;
use middleware::lobby::{Key, Keyring};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::protocol::{ClientMessage, KnownPlayer, MAX_TOKENS};
use crate::terminal::widgets::{Canvas, Control, Event, Field, Target, Theme};
use crate::words;

const SIGN_IN: Control = Control::new(KeyCode::Enter, "Sign in");
const MAX_FREE_PLAYERS: usize = 5;

pub(super) struct SignIn {
    pub(super) server: String,
    /// `None` for a user with no home folder.
    keyring: Option<Keyring>,
    /// The keys in the last `recognize`, in its order.
    sent_keys: Vec<Key>,
    /// This user's players whom no other client is using.
    free_players: Vec<(Key, KnownPlayer)>,
    /// The name to go in under, once the server has said who is free.
    wanted: Option<Name>,
    /// The key with which this client last resumed.
    used: Option<Key>,
    nickname: Field,
    /// The offer in focus, or else the field is.
    focus: Option<usize>,
    pub(super) error: Option<String>,
}

impl SignIn {
    pub(super) fn new(server: String, keyring: Option<Keyring>, wanted: Option<Name>) -> SignIn {
        let (sent_keys, free_players, nickname) = Default::default();
        SignIn {
            server,
            keyring,
            sent_keys,
            free_players,
            wanted,
            used: None,
            nickname,
            focus: None,
            error: None,
        }
    }

    /// Asks the server which of this user's players are free.
    pub(super) fn recognize(&mut self) -> ClientMessage {
        let keys = self.keyring.as_ref().map(|keyring| keyring.keys(&self.server)).transpose();
        let keys = keys.map_err(|error| self.error = Some(words::sentence(error)));
        self.sent_keys = keys.ok().flatten().unwrap_or_default();
        self.sent_keys.sort_by_key(|key| name_rank(key, self.wanted.as_ref()).unwrap_or(u8::MAX));
        self.sent_keys.truncate(MAX_TOKENS);
        let tokens = self.sent_keys.iter().map(|key| key.token.reveal().to_owned()).collect();
        ClientMessage::Recognize { tokens }
    }

    /// Takes the answer to [`SignIn::recognize`], and goes in if a name is wanted.
    pub(super) fn recognized(
        &mut self,
        players: Vec<Option<KnownPlayer>>,
    ) -> Option<ClientMessage> {
        let known = self.sent_keys.iter().cloned().zip(players);
        let free = known.filter_map(|(key, player)| Some((key, player.filter(|p| !p.online)?)));
        self.free_players = free.take(MAX_FREE_PLAYERS).collect();
        self.focus =
            (!self.free_players.is_empty() && self.nickname.text().is_empty()).then_some(0);

        let name = self.wanted.take()?;
        self.used = self.free_players.first().map(|(key, _)| key.clone());
        Some(match self.used.as_ref().filter(|key| name_rank(key, Some(&name)).is_some()) {
            Some(key) => ClientMessage::Resume { token: key.token.reveal().to_owned(), game: None },
            None => ClientMessage::SignIn { name: name.to_string() },
        })
    }

    /// Keeps the token that the server gave. The error is a warning for the user.
    pub(super) fn save_token(
        &mut self,
        name: &str,
        asked: Option<&str>,
        token: &str,
    ) -> Result<(), String> {
        (self.nickname, self.error) = Default::default();
        let parse = |text: &str| text.parse::<Name>().map_err(|why| why.to_string());
        let key = match self.used.take().filter(|key| key.token.reveal() == token) {
            Some(key) => key,
            None => Key {
                server: self.server.clone(),
                name: parse(name)?,
                asked: parse(asked.unwrap_or(name))?,
                token: token.to_owned().into(),
            },
        };
        let keyring = self.keyring.as_ref().ok_or("there is no home folder")?;
        keyring.keep(&key).map_err(|error| error.to_string())
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<ClientMessage> {
        self.error = None;
        match (event.key(), event) {
            (_, &Event::Clicked(Target::Item(offer))) => return self.enter(Some(offer)),
            (Some(KeyCode::Enter), _) => return self.enter(self.focus),
            (Some(KeyCode::Down | KeyCode::Tab), _) => {
                let next = self.focus.map_or(0, |offer| offer + 1);
                self.focus = (next < self.free_players.len()).then_some(next);
            }
            (Some(KeyCode::Up | KeyCode::BackTab), _) => {
                self.focus = self.focus.unwrap_or(self.free_players.len()).checked_sub(1);
            }
            (_, Event::Pressed(input)) if self.nickname.edit(input) => self.focus = None,
            _ => {}
        }
        None
    }

    /// Another client may have taken an offer since it was shown, so the server is asked again.
    fn enter(&mut self, offer: Option<usize>) -> Option<ClientMessage> {
        let name = match offer.and_then(|offer| self.free_players.get(offer)) {
            Some((key, _)) => Ok(key.name.clone()),
            None => self.nickname.text().parse(),
        };
        self.wanted = Some(name.map_err(|why| self.error = Some(words::sentence(why))).ok()?);
        Some(self.recognize())
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let listed = self.free_players.len() as u16;
        // The offers arrive late, and must not move the button from under a click.
        let rows = [
            Length(1),
            Length(area.height.saturating_sub(10) / 2),
            Length(2),
            Length(2),
            Length(listed),
            Length(3),
            Fill(1),
            Length(1),
        ];
        let [title, _, entry, buttons, free_players, error, _, legend] =
            area.layout(&Layout::vertical(rows));
        canvas.title(title, &self.server, "");
        draw_entry(canvas, entry, "Nickname", &self.nickname, "", self.focus.is_none());
        canvas.buttons(buttons, &[SIGN_IN.lit(self.focus.is_none())]);
        for ((at, (_, player)), row) in
            self.free_players.iter().enumerate().zip(free_players.rows())
        {
            let text = format!(" Continue as {} ({}) ", player.name, words::points(player.points));
            let style = if self.focus == Some(at) { Theme::SELECTED.bold() } else { Style::new() };
            canvas.centred(row, Span::styled(text, style));
            canvas.clickable(row, Target::Item(at));
        }
        let choose = (listed > 0).then_some(Control::keys("↑↓", "choose"));
        let keys = [Control::new(KeyCode::Enter, "sign in"), Control::new(KeyCode::Esc, "leave")];
        canvas.legend(legend, &choose.into_iter().chain(keys).collect::<Vec<_>>());
        if let Some(text) = &self.error {
            canvas.message(error, text, canvas.theme.bad());
        }
    }
}

/// How well a key answers to a name, best first: as the name given, or as the one asked for.
fn name_rank(key: &Key, name: Option<&Name>) -> Option<u8> {
    let wanted = name?.as_str().to_lowercase();
    [&key.name, &key.asked]
        .into_iter()
        .zip(0..)
        .find_map(|(name, rank)| (name.as_str().to_lowercase() == wanted).then_some(rank))
}

/// A labelled field, in the middle of its row.
pub(super) fn draw_entry(
    canvas: &mut Canvas,
    area: Rect,
    label: &str,
    field: &Field,
    usual: &str,
    focused: bool,
) {
    let columns = Layout::horizontal([Length(10), Length(34)]).flex(Flex::Center);
    let [left, right] = Rect { height: 1, ..area }.layout(&columns);
    canvas.put(left, Span::styled(label, Theme::STRONG));
    canvas.put(right, Span::styled(" ".repeat(right.width.into()), Style::new().underlined()));
    field.draw(canvas, right, usual, focused);
}
