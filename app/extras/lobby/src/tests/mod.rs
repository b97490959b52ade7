//! The lobby with no socket: a real folder, a clock that the test moves, and an inbox a client.

mod accounts;
mod challenges;
mod class_list;
mod clocks;
mod games;
mod hosting;
mod learning;
mod players;
mod restarts;
mod room;
mod seasons;
mod tournaments;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backend::{GameId, PlayerId};
use chrono::{DateTime, TimeDelta, Utc};
use logic::{Cell, Rules};
use middleware::Clock;
use tempfile::TempDir;

use super::*;
use crate::state::State;

/// X takes the top row.
const X_WINS: [(u8, u8); 5] = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];

#[derive(Clone, Debug, Default)]
pub(crate) struct TestClock {
    passed: Arc<Mutex<Duration>>,
    /// How far the wall clock has been set from the true time.
    offset: Arc<Mutex<TimeDelta>>,
}

impl TestClock {
    pub(crate) fn pass(&self, seconds: u64) {
        *self.passed.lock().unwrap() += Duration::from_secs(seconds);
    }

    pub(crate) fn set_wall(&self, by: TimeDelta) {
        *self.offset.lock().unwrap() += by;
    }
}

impl Clock for TestClock {
    fn now(&self) -> DateTime<Utc> {
        DateTime::UNIX_EPOCH + self.monotonic() + *self.offset.lock().unwrap()
    }

    fn monotonic(&self) -> Duration {
        *self.passed.lock().unwrap()
    }
}

#[derive(Clone, Copy, Debug)]
struct Client {
    connection: ConnectionId,
    id: PlayerId,
    /// Its token, as a number.
    secret: u128,
}

struct TestLobby {
    inner: Lobby,
    folder: TempDir,
    clock: TestClock,
    connections: u64,
    inboxes: HashMap<ConnectionId, Vec<News>>,
    searches: Vec<Search>,
    /// The latest code that each player was given.
    codes: HashMap<PlayerId, Code>,
}

fn token(secret: u128) -> Token {
    format!("{secret:032x}").into()
}

fn resume(secret: u128) -> Request {
    Request::Resume { token: token(secret), game: None, is_automatic: false }
}

fn reconnect(secret: u128, game: Option<GameId>) -> Request {
    Request::Resume { token: token(secret), game, is_automatic: true }
}

fn sign_in(name: &str) -> Request {
    Request::SignIn { name: name.parse().unwrap(), attempt: None }
}

/// On 3x3.
fn tournament(move_seconds: i64, minutes: u32, has_help: bool) -> HostRequest {
    let move_time = MoveTime::from_seconds(move_seconds).unwrap();
    HostRequest::StartTournament(TournamentPlan {
        rules: Rules::CLASSIC,
        move_time,
        minutes,
        has_help,
    })
}

fn query(search: &str, offset: usize, limit: usize) -> Query {
    Query { search: search.to_owned(), offset, limit }
}

impl TestLobby {
    fn new() -> TestLobby {
        TestLobby::open(tempfile::tempdir().unwrap(), TestClock::default(), 0)
    }

    fn open(folder: TempDir, clock: TestClock, connections: u64) -> TestLobby {
        let (lobby, _) = Lobby::open(folder.path(), clock.clone(), 2, 7).unwrap();
        TestLobby {
            inner: lobby,
            folder,
            clock,
            connections,
            inboxes: HashMap::new(),
            searches: Vec::new(),
            codes: HashMap::new(),
        }
    }

    /// Nothing is saved on the way down, so this is as abrupt as a crash.
    fn restart(self) -> TestLobby {
        drop(self.inner);
        TestLobby {
            codes: self.codes,
            ..TestLobby::open(self.folder, self.clock, self.connections)
        }
    }

    fn log_path(&self) -> std::path::PathBuf {
        self.folder.path().join("lobby/game.txt")
    }

    fn log(&self) -> String {
        let bytes = backend::read_file(&self.log_path(), 1 << 24).unwrap();
        String::from_utf8(bytes.unwrap_or_default()).unwrap()
    }

    fn handle(&mut self, inputs: impl IntoIterator<Item = Input>) {
        let outputs = self.inner.run(inputs).unwrap();
        self.deliver(outputs);
    }

    fn view(&self) -> View<'_> {
        self.inner.view().unwrap()
    }

    fn state(&self) -> &State {
        self.view().state
    }

    fn host(&mut self, request: HostRequest) -> Result<(), RequestError> {
        self.ask_as_host(request).map(drop)
    }

    fn ask_as_host(&mut self, request: HostRequest) -> Result<HostAnswer, RequestError> {
        let (answer, outputs) = self.inner.run_host(request.clone()).unwrap();
        self.deliver(outputs);
        match (request, answer.clone()?) {
            (HostRequest::NewCode { player, .. }, HostAnswer::Code(code)) => {
                self.codes.insert(player, code);
            }
            (_, HostAnswer::Slips(slips)) => {
                self.codes.extend(slips.into_iter().filter_map(|slip| Some((slip.id, slip.code?))));
            }
            _ => {}
        }
        answer
    }

    fn deliver(&mut self, outputs: Vec<Output>) {
        for output in outputs {
            match output {
                Output::Search(search) => self.searches.push(search),
                Output::Tell(connections, news) => {
                    for to in connections {
                        self.inboxes.entry(to).or_default().push(news.clone());
                    }
                }
            }
        }
        self.state().check_invariants();
    }

    /// The result of the last game that the client heard the end of.
    fn result(&mut self, client: Client) -> (middleware::Status, Option<middleware::Ending>) {
        let ended = self.heard(client).into_iter().rev().find_map(|notice| match notice {
            News::GameOver(view) => Some(view.session),
            _ => None,
        });
        ended.map(|game| (game.status(), game.record().ending)).expect("no game has ended")
    }

    fn wait(&mut self, seconds: u64) {
        self.clock.pass(seconds);
        self.handle([Input::Tick]);
    }

    fn connect(&mut self) -> ConnectionId {
        self.connections += 1;
        ConnectionId(self.connections)
    }

    /// Empties the client's inbox.
    fn heard(&mut self, client: Client) -> Vec<News> {
        self.inboxes.remove(&client.connection).unwrap_or_default()
    }

    /// Sends a request, and returns only what it brought its sender.
    fn ask(&mut self, client: Client, request: Request) -> Vec<News> {
        self.heard(client);
        self.handle([Input::Request(client.connection, request)]);
        self.heard(client)
    }

    fn refusal(&mut self, client: Client, request: Request) -> RequestError {
        let [News::Refused(refusal)] = &self.ask(client, request)[..] else { panic!("not denied") };
        refusal.clone()
    }

    fn sign_in(&mut self, name: &str) -> Client {
        self.sign_in_fully(name).0
    }

    /// Also returns the name that was given, and whether the client was told of a change.
    fn sign_in_fully(&mut self, name: &str) -> (Client, String, bool) {
        let (client, news) = self.knock(sign_in(name));
        let News::SignedIn { player, asked, .. } = news else { panic!("{news:?}") };
        (client, player.name.to_string(), asked.is_some())
    }

    /// What a new connection hears first when it asks this.
    fn knock(&mut self, request: Request) -> (Client, News) {
        let mut client = Client { connection: self.connect(), id: PlayerId::new(0), secret: 0 };
        let news = self.ask(client, request).remove(0);
        if let News::SignedIn { player, token, .. } = &news {
            client.id = player.id;
            client.secret = u128::from_str_radix(token.reveal(), 16).unwrap();
        }
        (client, news)
    }

    /// Signs in with the player's latest code.
    fn use_slip(&mut self, id: PlayerId) -> Client {
        let (client, news) = self.knock(Request::UseCode { code: self.codes[&id].clone() });
        assert!(matches!(news, News::SignedIn { .. }), "{news:?}");
        client
    }

    fn resume(&mut self, client: &mut Client, game: Option<GameId>) -> (Profile, Option<GameView>) {
        client.connection = self.connect();
        let heard = self.ask(
            *client,
            Request::Resume { token: token(client.secret), game, is_automatic: false },
        );
        let [News::SignedIn { player, game, .. }, ..] = &heard[..] else { panic!("{heard:?}") };
        (player.clone(), game.as_deref().cloned())
    }

    fn challenge(&mut self, from: Client, to: Client) -> ChallengeId {
        let heard = self.ask(from, Request::Challenge(to.id, Rules::CLASSIC, None));
        let [News::Challenged(challenge)] = &heard[..] else { panic!("{heard:?}") };
        challenge.id
    }

    /// Two new players in a game, X first.
    fn pair(&mut self, x: &str, o: &str) -> ([Client; 2], GameId) {
        let (x, o) = (self.sign_in(x), self.sign_in(o));
        let challenge = self.challenge(o, x);
        let [News::Game(view)] = &self.ask(x, Request::Accept(challenge))[..] else { panic!() };
        self.heard(o);
        ([x, o], view.id)
    }

    /// Plays from the first move, and leaves what was said in the inboxes.
    fn play(&mut self, sides: [Client; 2], game: GameId, cells: &[(u8, u8)]) {
        self.handle(cells.iter().enumerate().map(|(number, &(row, column))| {
            let request = Request::Move(game, number, Cell::new(row, column));
            Input::Request(sides[number % 2].connection, request)
        }));
    }

    /// The scoreboard, as each name with its games won, drawn, lost and left.
    fn scores(&mut self, asker: Client) -> Vec<(String, [u32; 4])> {
        let heard = self.ask(asker, Request::ListScores(query("", 0, 50)));
        let [News::Scores(page)] = &heard[..] else { panic!("{heard:?}") };
        let row = |Profile { name, tally: t, .. }: &Profile| {
            (name.to_string(), [t.won, t.drawn, t.lost, t.left])
        };
        page.players.iter().map(row).collect()
    }
}

/// Asserts that a list of notices has the given shape.
macro_rules! assert_heard {
    ($heard:expr, $pattern:pat $(if $guard:expr)?) => {
        let heard = $heard;
        assert!(matches!(&heard[..], $pattern $(if $guard)?), "{heard:#?}");
    };
}
use assert_heard;
