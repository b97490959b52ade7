//! A tournament on 15x15, some time after which each pupil opens the review of their latest loss.
//!
//! The pupils move far faster than people do, so the server has less time to prepare than in a class.

use std::path::Path;
use std::time::Duration;

use futures_util::future::try_join_all;
use logic::{Budget, Cell, Game, Level, Mark, Rules};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};

use crate::Result;
use crate::lobby::{move_message, sign_in};
use crate::server::Server;
use crate::socket::Socket;
use crate::tournament::order;

const THINK: Duration = Duration::from_millis(250);

struct Pupil {
    socket: Socket,
    id: Value,
    latest_loss: Option<u64>,
}

/// How many of the reviews open complete, and how many pupils have lost a game. Players are paired
/// for `length`, and open their reviews `length` after the last game.
pub(crate) async fn complete(
    program: &Path,
    pupils: u64,
    length: Duration,
) -> Result<(usize, usize)> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server = Server::lobby_of(program, folder.path())?;
    let mut class = Vec::new();
    for number in 0..pupils {
        let (socket, id) = sign_in(server.address, format!("Pupil {number}")).await?;
        class.push(Pupil { socket, id, latest_loss: None });
    }
    let start = json!({
        "type": "start_tournament", "rows": 15, "move_seconds": 60, "minutes": 60, "help": false
    });
    order(server.address, folder.path(), start)?;
    let host = async {
        sleep(length).await;
        order(server.address, folder.path(), json!({"type": "end_tournament"}))
    };
    let pupils = try_join_all(class.iter_mut().map(async |pupil| {
        pupil.take_part().await?;
        pupil.idle(length).await?;
        pupil.open_review().await
    }));
    let ((), opened) = tokio::try_join!(host, pupils)?;
    let opened = Vec::from_iter(opened.into_iter().flatten());
    Ok((opened.iter().filter(|&&is_complete| is_complete).count(), opened.len()))
}

impl Pupil {
    async fn next(&mut self) -> Result<Value> {
        let message: Value = serde_json::from_str(&self.socket.next_text().await?)?;
        if message["type"] == "error" { Err(message.to_string().into()) } else { Ok(message) }
    }

    /// Plays until the tournament is over.
    async fn take_part(&mut self) -> Result<()> {
        let rules = Rules::new("15".parse()?, None)?;
        let (mut game, mut id, mut mark) = (Game::new(rules), 0, Mark::X);
        self.socket.send(r#"{"type":"join_tournament"}"#).await?;
        loop {
            let mut message = self.next().await?;
            match message["type"].as_str() {
                Some("game") => {
                    mark = if message["game"]["x"]["id"] == self.id { Mark::X } else { Mark::O };
                    (game, id) = (Game::new(rules), message["game"]["id"].as_u64().ok_or("no id")?);
                }
                Some("moved") => {
                    let [row, column] = serde_json::from_value(message["cell"].take())?;
                    game.play(Cell::new(row, column))?;
                }
                Some("tournament") if message["tournament"]["phase"] == "over" => return Ok(()),
                _ => continue,
            }
            if matches!(game.outcome(), Some(&logic::Outcome::Won { winner, .. }) if winner != mark)
            {
                self.latest_loss = Some(id);
            }
            if game.to_move() == Some(mark) {
                let due = Instant::now() + THINK;
                let cell = logic::choose_move(&game, Level::Medium, &Budget::nodes(10_000), id);
                tokio::time::sleep_until(due).await;
                self.socket
                    .send(move_message(id, game.moves().len(), cell.ok_or("no move")?))
                    .await?;
            }
        }
    }

    /// It goes on reading, since that answers the server's pings.
    async fn idle(&mut self, length: Duration) -> Result<()> {
        let read = async {
            loop {
                self.next().await?;
            }
        };
        timeout(length, read).await.unwrap_or(Ok(()))
    }

    /// Whether the first answer is final. `None` for a pupil who has never lost.
    async fn open_review(&mut self) -> Result<Option<bool>> {
        let Some(game) = self.latest_loss else { return Ok(None) };
        self.socket.send(json!({"type": "review", "game": game}).to_string()).await?;
        loop {
            let message = self.next().await?;
            if message["type"] == "review" {
                return Ok(Some(message["done"] == message["total"]));
            }
        }
    }
}
