//! A lobby on a real folder, with a clock that the test moves and an inbox for each client.

use super::*;

pub(super) struct TestLobby {
    pub(super) inner: Lobby,
    pub(super) folder: TempDir,
    pub(super) clock: TestClock,
    pub(super) connections: u64,
    inboxes: HashMap<ConnectionId, Vec<News>>,
    /// The links that have died without closing. All others answer a ping at once.
    pub(super) silent: HashSet<ConnectionId>,
    pub(super) searches: Vec<Search>,
    /// The latest code that each player was given.
    pub(super) codes: HashMap<PlayerId, Code>,
}

impl TestLobby {
    pub(super) fn new() -> TestLobby {
        TestLobby::open(tempfile::tempdir().unwrap(), TestClock::default(), 0)
    }

    pub(super) fn open(folder: TempDir, clock: TestClock, connections: u64) -> TestLobby {
        let (lobby, _) = Lobby::open(folder.path(), clock.clone(), 2, 7).unwrap();
        TestLobby {
            inner: lobby,
            folder,
            clock,
            connections,
            inboxes: HashMap::new(),
            silent: HashSet::new(),
            searches: Vec::new(),
            codes: HashMap::new(),
        }
    }

    /// Nothing is saved on the way down, so this is as abrupt as a crash.
    pub(super) fn restart(self) -> TestLobby {
        self.restart_after(|_| {})
    }

    /// `meanwhile` gets the lobby's own folder, while the server is down.
    pub(super) fn restart_after(self, meanwhile: impl FnOnce(&std::path::Path)) -> TestLobby {
        drop(self.inner);
        meanwhile(&self.folder.path().join(FOLDER));
        TestLobby {
            codes: self.codes,
            ..TestLobby::open(self.folder, self.clock, self.connections)
        }
    }

    pub(super) fn log_path(&self) -> std::path::PathBuf {
        self.folder.path().join("lobby/game.txt")
    }

    pub(super) fn log(&self) -> String {
        let bytes = backend::read_file(&self.log_path(), 1 << 24).unwrap();
        String::from_utf8(bytes.unwrap_or_default()).unwrap()
    }

    pub(super) fn handle(&mut self, inputs: impl IntoIterator<Item = Input>) {
        let outputs = self.inner.run(inputs).unwrap();
        self.deliver(outputs);
    }

    pub(super) fn view(&self) -> View<'_> {
        self.inner.view().unwrap()
    }

    pub(super) fn state(&self) -> &State {
        self.view().state
    }

    pub(super) fn host(&mut self, request: HostRequest) -> Result<(), RequestError> {
        self.ask_as_host(request).map(drop)
    }

    pub(super) fn ask_as_host(&mut self, request: HostRequest) -> Result<HostAnswer, RequestError> {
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

    pub(super) fn deliver(&mut self, outputs: Vec<Output>) {
        let mut pongs = Vec::new();
        for output in outputs {
            match output {
                Output::Ping(connections, number) => {
                    let alive = connections.into_iter().filter(|to| !self.silent.contains(to));
                    pongs.extend(alive.map(|from| Input::Pong(from, number)));
                }
                Output::Close(connection) => assert!(self.silent.contains(&connection)),
                Output::Search(search) => self.searches.push(search),
                Output::Tell(connections, news) => {
                    for to in connections {
                        self.inboxes.entry(to).or_default().push(news.clone());
                    }
                }
            }
        }
        self.state().check_invariants();
        if !pongs.is_empty() {
            self.handle(pongs);
        }
    }

    /// The result of the last game that the client heard the end of.
    pub(super) fn result(
        &mut self,
        client: Client,
    ) -> (middleware::Status, Option<middleware::Ending>) {
        let ended = self.heard(client).into_iter().rev().find_map(|notice| match notice {
            News::GameOver(view) => Some(view.session),
            _ => None,
        });
        ended.map(|game| (game.status(), game.record().ending)).expect("no game has ended")
    }

    pub(super) fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds.max(1) {
            self.clock.pass(seconds.min(1));
            self.handle([Input::Tick]);
        }
    }

    pub(super) fn connect(&mut self) -> ConnectionId {
        self.connections += 1;
        ConnectionId(self.connections)
    }

    /// Empties the client's inbox.
    pub(super) fn heard(&mut self, client: Client) -> Vec<News> {
        self.inboxes.remove(&client.connection).unwrap_or_default()
    }

    /// Sends a request, and returns only what it brought its sender.
    pub(super) fn ask(&mut self, client: Client, request: Request) -> Vec<News> {
        self.heard(client);
        self.handle([Input::Request(client.connection, request)]);
        self.heard(client)
    }

    pub(super) fn refusal(&mut self, client: Client, request: Request) -> RequestError {
        let [News::Refused(refusal)] = &self.ask(client, request)[..] else { panic!("not denied") };
        refusal.clone()
    }

    pub(super) fn sign_in(&mut self, name: &str) -> Client {
        self.sign_in_fully(name).0
    }

    /// Also returns the name that was given, and whether the client was told of a change.
    pub(super) fn sign_in_fully(&mut self, name: &str) -> (Client, String, bool) {
        let (client, news) = self.knock(sign_in(name));
        let News::SignedIn { player, asked, .. } = news else { panic!("{news:?}") };
        (client, player.name.to_string(), asked.is_some())
    }

    /// What a new connection hears first when it asks this.
    pub(super) fn knock(&mut self, request: Request) -> (Client, News) {
        let mut client = Client { connection: self.connect(), id: PlayerId::new(0), secret: 0 };
        let news = self.ask(client, request).remove(0);
        if let News::SignedIn { player, token, .. } = &news {
            client.id = player.id;
            client.secret = u128::from_str_radix(token.reveal(), 16).unwrap();
        }
        (client, news)
    }

    /// Signs in with the player's latest code.
    pub(super) fn use_slip(&mut self, id: PlayerId) -> Client {
        let (client, news) =
            self.knock(Request::UseCode { code: self.codes[&id].clone(), own_device: false });
        assert!(matches!(news, News::SignedIn { .. }), "{news:?}");
        client
    }

    pub(super) fn resume(
        &mut self,
        client: &mut Client,
        game: Option<GameId>,
    ) -> (Profile, Option<GameView>) {
        client.connection = self.connect();
        let heard = self.ask(
            *client,
            Request::Resume { token: token(client.secret), game, is_automatic: false },
        );
        let [News::SignedIn { player, game, .. }, ..] = &heard[..] else { panic!("{heard:?}") };
        (player.clone(), game.as_deref().cloned())
    }

    pub(super) fn challenge(&mut self, from: Client, to: Client) -> ChallengeId {
        let heard = self.ask(from, Request::Challenge(to.id, Rules::CLASSIC, None));
        let [News::Challenged(challenge)] = &heard[..] else { panic!("{heard:?}") };
        challenge.id
    }

    /// Two new players in a game, X first.
    pub(super) fn pair(&mut self, x: &str, o: &str) -> ([Client; 2], GameId) {
        let (x, o) = (self.sign_in(x), self.sign_in(o));
        let challenge = self.challenge(o, x);
        let [News::Game(view)] = &self.ask(x, Request::Accept(challenge))[..] else { panic!() };
        self.heard(o);
        ([x, o], view.id)
    }

    /// Plays from the first move, and leaves what was said in the inboxes.
    pub(super) fn play(&mut self, sides: [Client; 2], game: GameId, cells: &[(u8, u8)]) {
        self.handle(cells.iter().enumerate().map(|(number, &(row, column))| {
            let request = Request::Move(game, number, Cell::new(row, column));
            Input::Request(sides[number % 2].connection, request)
        }));
    }

    /// The scoreboard, as each name with its games won, drawn, lost and left.
    pub(super) fn scores(&mut self, asker: Client) -> Vec<(String, [u32; 4])> {
        let heard = self.ask(asker, Request::ListScores(query("", 0, 50)));
        let [News::Scores(page)] = &heard[..] else { panic!("{heard:?}") };
        let row = |Profile { name, tally: t, .. }: &Profile| {
            (name.to_string(), [t.won, t.drawn, t.lost, t.left])
        };
        page.players.iter().map(row).collect()
    }
}
