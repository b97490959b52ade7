//! Signing in, and the tokens that make a returning user the same player again.

mod draw;

use crate::{Key, Keyring};
pub(super) use draw::draw_entry;
use lobby::Token;
use middleware::Name;
use ratatui::crossterm::event::KeyCode;

use frontend::widgets::{Event, Field, Target};
use frontend::words;
use lobby::protocol::{ClientMessage, MAX_TOKENS, Recognized};

const MAX_OFFERED: usize = 5;

/// A row under the field.
#[derive(Clone, Copy)]
enum Offer {
    /// One of the known players.
    Player(usize),
    /// To be a new player with the name in question.
    NewPlayer,
    /// What was typed as a nickname is a code.
    ItIsMyCode,
    /// From a nickname to a code, or back.
    OtherWay,
}

/// What the user is asked about a typed name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    IsItYou,
    IsItACode,
}

/// What the server has said of its door.
#[derive(Clone, Copy, Default)]
pub(super) struct Door {
    pub(super) class_list: bool,
    pub(super) listed_only: bool,
}

/// A name to go in under, once the server has said whom it may mean.
struct Wanted {
    name: Name,
    /// `--name` says to continue as a free player of that name. A typed name is asked about.
    is_flag: bool,
}

#[derive(Default)]
pub(super) struct SignIn {
    server: String,
    /// `None` for a user with no home folder.
    keyring: Option<Keyring>,
    /// The keys that the server has yet to be asked about, and those in the last `recognize`.
    unasked: Vec<Key>,
    asked: Vec<Key>,
    /// This user's players, the last used first.
    known: Vec<(Key, Recognized)>,
    wanted: Option<Wanted>,
    question: Option<(Question, Name)>,
    door: Door,
    /// The key with which this client last resumed.
    used: Option<Key>,
    /// The last name that was asked for and not given, with the secret that was sent with it.
    attempt: Option<(Name, String)>,
    field: Field,
    /// Whether the user has chosen between a code and a nickname, and if so whether a code.
    chose_code: Option<bool>,
    /// The offer in focus, or else the field is.
    focus: Option<usize>,
    pub(super) error: Option<String>,
}

impl SignIn {
    pub(super) fn new(server: String, keyring: Option<Keyring>, name: Option<Name>) -> SignIn {
        SignIn {
            server,
            keyring,
            wanted: name.map(|name| Wanted { name, is_flag: true }),
            ..SignIn::default()
        }
    }

    /// Asks the server about this user's players.
    pub(super) fn recognize(&mut self) -> ClientMessage {
        let keys = self.keyring.as_ref().map(|keyring| keyring.keys(&self.server)).transpose();
        let keys = keys.map_err(|error| self.error = Some(words::sentence(error)));
        (self.unasked, self.known, self.question) =
            (keys.ok().flatten().unwrap_or_default(), Vec::new(), None);
        self.ask_about_more()
    }

    fn ask_about_more(&mut self) -> ClientMessage {
        self.asked = self.unasked.drain(..self.unasked.len().min(MAX_TOKENS)).collect();
        let tokens = self.asked.iter().map(|key| key.token.reveal().to_owned()).collect();
        ClientMessage::Recognize {
            tokens,
            name: self.wanted.as_ref().map(|wanted| wanted.name.to_string()),
        }
    }

    /// Takes the answer to [`SignIn::recognize`], and goes in if a name is wanted.
    pub(super) fn recognized(
        &mut self,
        players: Vec<Option<Recognized>>,
        door: Door,
        looks_like_code: bool,
    ) -> Option<ClientMessage> {
        self.door = door;
        for (key, player) in std::mem::take(&mut self.asked).into_iter().zip(players) {
            // Each use of a code gives another key to the same player.
            let is_new =
                |player: &Recognized| self.known.iter().all(|(_, other)| other.id != player.id);
            let player = player.filter(is_new);
            self.known.extend(player.map(|player| (key, player)));
        }
        if !self.unasked.is_empty() {
            return Some(self.ask_about_more());
        }
        let Some(Wanted { name, is_flag }) = self.wanted.take() else {
            let is_idle = self.field.text().is_empty() && !self.takes_code();
            let mut offered = self.known.iter().take(MAX_OFFERED);
            self.focus = offered.position(|(_, player)| is_idle && !player.online);
            return None;
        };
        let namesakes = self.namesakes();
        let free = namesakes.iter().copied().filter(|&at| !self.known[at].1.online);
        match free.min_by_key(|&at| self.known[at].1.name.len()) {
            Some(at) if is_flag => Some(self.resume(at)),
            _ if !is_flag && !namesakes.is_empty() => self.ask(Question::IsItYou, name),
            _ if looks_like_code => self.ask(Question::IsItACode, name),
            _ => Some(self.sign_in_as(name)),
        }
    }

    /// No answer is in focus, so a second Enter decides nothing.
    fn ask(&mut self, question: Question, name: Name) -> Option<ClientMessage> {
        (self.question, self.focus) = (Some((question, name)), None);
        None
    }

    /// A class signs in with its slips.
    fn takes_code(&self) -> bool {
        self.door.listed_only || self.chose_code.unwrap_or(self.door.class_list)
    }

    /// The server has refused a name, and wants a code instead.
    pub(super) fn ask_for_code(&mut self, why: String) {
        (self.chose_code, self.field, self.focus) = (Some(true), Field::default(), None);
        self.error = Some(why);
    }

    /// The known players whom, as the server has said, the wanted name may mean.
    fn namesakes(&self) -> Vec<usize> {
        (0..self.known.len()).filter(|&at| self.known[at].1.same_name).collect()
    }

    /// If the link was cut before the answer came, the same attempt gets the same player.
    fn sign_in_as(&mut self, name: Name) -> ClientMessage {
        if self.attempt.as_ref().is_none_or(|(earlier, _)| *earlier != name) {
            self.attempt = Some((name.clone(), Token::random().reveal().to_owned()));
        }
        let attempt = self.attempt.as_ref().map(|(_, secret)| secret.clone());
        ClientMessage::SignIn { name: name.to_string(), attempt }
    }

    fn resume(&mut self, at: usize) -> ClientMessage {
        let key = self.used.insert(self.known[at].0.clone());
        ClientMessage::Resume { token: key.token.reveal().to_owned(), game: None, reconnect: false }
    }

    /// Leaves nothing of this sign-in for the next.
    pub(super) fn clear(&mut self) {
        self.field = Field::default();
        self.error = None;
        self.chose_code = None;
        self.question = None;
        self.attempt = None;
    }

    /// Keeps the token that the server gave. The error is a warning for the user.
    pub(super) fn save_token(
        &mut self,
        name: &str,
        asked: Option<&str>,
        token: &str,
    ) -> Result<(), String> {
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

    fn offers(&self) -> Vec<Offer> {
        let (players, last) = match self.question {
            Some((Question::IsItACode, _)) => return vec![Offer::ItIsMyCode, Offer::NewPlayer],
            Some((Question::IsItYou, _)) => (self.namesakes(), Some(Offer::NewPlayer)),
            None => (
                (0..self.known.len()).collect(),
                (!self.door.listed_only).then_some(Offer::OtherWay),
            ),
        };
        players.into_iter().take(MAX_OFFERED).map(Offer::Player).chain(last).collect()
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<ClientMessage> {
        self.error = None;
        let offers = self.offers().len();
        match (event.key(), event) {
            (_, &Event::Clicked(Target::Item(offer))) => return self.take_offer(offer),
            (Some(KeyCode::Enter), _) => {
                return match self.focus {
                    Some(offer) => self.take_offer(offer),
                    None => self.submit(),
                };
            }
            (Some(KeyCode::Down | KeyCode::Tab), _) => {
                self.focus =
                    Some(self.focus.map_or(0, |offer| offer + 1)).filter(|&next| next < offers);
            }
            (Some(KeyCode::Up | KeyCode::BackTab), _) => {
                self.focus = self.focus.unwrap_or(offers).checked_sub(1)
            }
            (_, Event::Pressed(input)) if self.field.edit(input) => {
                (self.focus, self.question) = (None, None)
            }
            _ => {}
        }
        None
    }

    fn take_offer(&mut self, offer: usize) -> Option<ClientMessage> {
        match *self.offers().get(offer)? {
            Offer::Player(at) => Some(self.resume(at)),
            Offer::NewPlayer => {
                let (_, name) = self.question.take()?;
                Some(self.sign_in_as(name))
            }
            Offer::ItIsMyCode => {
                let (_, typed) = self.question.take()?;
                (self.chose_code, self.focus) = (Some(true), None);
                Some(use_code(typed.as_str()))
            }
            Offer::OtherWay => {
                (self.chose_code, self.field, self.focus) =
                    (Some(!self.takes_code()), Field::default(), None);
                None
            }
        }
    }

    fn submit(&mut self) -> Option<ClientMessage> {
        let text = self.field.text().trim().to_owned();
        if self.takes_code() {
            return Some(use_code(&text));
        }
        let name = text.parse().map_err(|why| self.error = Some(words::sentence(why))).ok()?;
        self.wanted = Some(Wanted { name, is_flag: false });
        Some(self.recognize())
    }
}

/// A school's computers are shared, so none counts as a pupil's own.
fn use_code(typed: &str) -> ClientMessage {
    ClientMessage::UseCode {
        code: typed.chars().take(2 * Name::LONGEST).collect(),
        own_device: false,
    }
}
