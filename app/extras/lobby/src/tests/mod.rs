//! The lobby with no socket.

mod absence;
mod accounts;
mod challenges;
mod class_list;
mod clocks;
mod games;
mod hosting;
mod learning;
mod lessons;
mod marks;
mod players;
mod privacy;
mod restarts;
mod review_turns;
mod room;
mod seasons;
mod test_lobby;
mod tournaments;
mod understanding;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backend::{GameId, PlayerId};
use chrono::{DateTime, TimeDelta, Utc};
use logic::{Cell, Rules};
use middleware::Clock;
use tempfile::TempDir;
use test_lobby::TestLobby;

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

    /// As a closed lid does on most systems, where only the wall clock runs meanwhile.
    pub(crate) fn sleep(&self, seconds: u64) {
        self.set_wall(TimeDelta::seconds(seconds as i64));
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

/// Asserts that a list of notices has the given shape.
macro_rules! assert_heard {
    ($heard:expr, $pattern:pat $(if $guard:expr)?) => {
        let heard = $heard;
        assert!(matches!(&heard[..], $pattern $(if $guard)?), "{heard:#?}");
    };
}
use assert_heard;
