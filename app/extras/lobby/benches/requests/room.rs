//! A lobby of some size, and a stopwatch on it.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use chrono::Utc;
use lobby::{ConnectionId, HostRequest, Input, Lobby, News, Output, Pupil, Request};
use logic::{Cell, Rules};
use middleware::{GameId, PlayerId};
use tempfile::TempDir;

use crate::Result;

/// X takes the top row.
pub(crate) const X_WINS: [(u8, u8); 5] = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];

/// Players up to this one are left free for the script.
pub(crate) const LAST_FREE: u64 = 60;

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) players: u64,
    /// All of them but the script's are in a game.
    pub(crate) online: u64,
    pub(crate) finished_games: u64,
    /// The length of game 1, which is on 25x25.
    pub(crate) reviewed_moves: u64,
}

impl Size {
    pub(crate) fn times(self, scale: u64) -> Size {
        Size {
            players: self.players * scale,
            online: self.online * scale,
            finished_games: self.finished_games * scale,
            reviewed_moves: self.reviewed_moves * scale,
        }
    }
}

/// Player `n` is on connection `n`.
pub(crate) struct Room {
    pub(crate) lobby: Lobby,
    pub(crate) times: BTreeMap<&'static str, Vec<Duration>>,
    last_game: u64,
    _folder: TempDir,
}

pub(crate) fn ask(from: u64, request: Request) -> Input {
    Input::Request(ConnectionId(from), request)
}

impl Room {
    pub(crate) fn new(size: Size) -> Result<Room> {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        // The clock stands, so that nothing runs out.
        let (lobby, _) = Lobby::open(folder.path(), Utc::now(), 2, 0)?;
        let mut room = Room { lobby, times: BTreeMap::new(), last_game: 0, _folder: folder };
        let mut inputs = Vec::new();
        for id in 1..=size.players {
            let name = format!("{:x}", id.wrapping_mul(0x9E37_79B9_7F4A_7C15)).parse()?;
            inputs.push(ask(id, Request::SignIn { name, attempt: None }));
            inputs.push(Input::Disconnected(ConnectionId(id)));
        }
        let tokens = room.lobby.run(inputs)?.into_iter().filter_map(|output| match output {
            Output::Tell(_, News::SignedIn { token, .. }) => Some(token),
            _ => None,
        });
        // The first class list would turn everyone out, so it comes before they return.
        let pupil = Pupil { name: "First".parse()?, adopts: false };
        room.lobby.run_host(HostRequest::AddPupils(vec![pupil]))?.0?;
        room.lobby.run_host(HostRequest::Close { closed: None, listed_only: Some(false) })?.0?;
        let resume =
            |(id, token)| ask(id, Request::Resume { token, game: None, is_automatic: false });
        room.run((1..=size.online).zip(tokens).map(resume))?;

        // Filled row by row, this board has no line of 25 before its last row.
        let wide = Rules::new("25".parse()?, Some(25))?;
        let cells = (0..size.reviewed_moves).map(|at| ((at / 25) as u8, (at % 25) as u8));
        let mut inputs = room.game([1, 2], wide, cells);
        inputs.push(ask(1, Request::Leave(GameId::new(1))));
        let pairs = || (LAST_FREE + 1..size.online).step_by(2).map(|x| [x, x + 1]);
        for sides in pairs().cycle().take(size.finished_games as usize) {
            inputs.extend(room.game(sides, Rules::CLASSIC, X_WINS));
        }
        for sides in pairs() {
            inputs.extend(room.game(sides, Rules::CLASSIC, []));
        }
        room.run(inputs)?;
        Ok(room)
    }

    /// The inputs that start a game between X and O, and play these moves.
    fn game(
        &mut self,
        [x, o]: [u64; 2],
        rules: Rules,
        cells: impl IntoIterator<Item = (u8, u8)>,
    ) -> Vec<Input> {
        self.last_game += 1;
        let challenge = |from, to| ask(from, Request::Challenge(PlayerId::new(to), rules, None));
        let moves = cells.into_iter().enumerate().map(|(number, (row, column))| {
            let request =
                Request::Move(GameId::new(self.last_game), number, Cell::new(row, column));
            ask([x, o][number % 2], request)
        });
        [challenge(o, x), challenge(x, o)].into_iter().chain(moves).collect()
    }

    /// A refusal is an error, since it would be quick for the wrong reason.
    pub(crate) fn run(&mut self, inputs: impl IntoIterator<Item = Input>) -> Result<Vec<Output>> {
        let outputs = self.lobby.run(inputs)?;
        for output in &outputs {
            if let Output::Tell(_, News::Refused(why)) = output {
                return Err(why.clone().into());
            }
        }
        Ok(outputs)
    }

    pub(crate) fn time(&mut self, kind: &'static str, input: Input) -> Result<Vec<Output>> {
        self.measure(kind, |room| room.run([input])).map_err(|why| format!("{kind}: {why}").into())
    }

    pub(crate) fn time_host(&mut self, kind: &'static str, request: HostRequest) -> Result<()> {
        let (done, _) = self.measure(kind, |room| room.lobby.run_host(request))?;
        done.map(drop).map_err(|why| format!("{kind}: {why}").into())
    }

    pub(crate) fn measure<T>(
        &mut self,
        kind: &'static str,
        work: impl FnOnce(&mut Room) -> T,
    ) -> T {
        let start = Instant::now();
        let result = work(self);
        self.times.entry(kind).or_default().push(start.elapsed());
        result
    }
}
