//! `show --json`. These types are the wire format, kept apart from the model so that neither
//! changes by accident with the other.

use std::io::{self, Write};

use logic::{Level, Mark};
use middleware::{Ending, Name, Player, PlayerId, SavedGame, Seat};
use serde::Serialize;

#[derive(Serialize)]
struct GameJson<'a> {
    id: Option<String>,
    started: Option<String>,
    rows: u8,
    columns: u8,
    win: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_seconds: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<u32>,
    x: PlayerJson<'a>,
    o: PlayerJson<'a>,
    moves: Vec<[u8; 2]>,
    times: Vec<Option<u32>>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ErrorJson<'a>>,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    id: Option<u64>,
    name: Option<&'a str>,
    #[serde(rename = "type")]
    seat: &'static str,
    /// Absent for a person; null for a computer whose file names no level.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Option<&'static str>>,
}

#[derive(Serialize)]
struct ErrorJson<'a> {
    code: &'static str,
    line: Option<u32>,
    message: &'a str,
}

/// Writes one game as one line of JSON.
pub fn game_as_json(game: &SavedGame, mut out: impl Write) -> io::Result<()> {
    let record = game.record();
    let json = GameJson {
        id: record.id.map(|id| id.to_string()),
        started: record.started.map(middleware::write_timestamp),
        rows: record.rules.rows(),
        columns: record.rules.columns(),
        win: record.rules.win(),
        move_seconds: record.move_seconds,
        tournament: record.tournament,
        x: player(record.player(Mark::X)),
        o: player(record.player(Mark::O)),
        moves: record.steps.iter().map(|step| [step.cell.row(), step.cell.column()]).collect(),
        times: record.steps.iter().map(|step| step.time).collect(),
        status: game.status().as_str(),
        ending: game.ending().map(Ending::as_str),
        cause: game.ending().and(record.cause.as_deref()),
        error: game.problem().map(|p| ErrorJson {
            code: p.code,
            line: p.line,
            message: &p.message,
        }),
    };
    serde_json::to_writer(&mut out, &json)?;
    out.write_all(b"\n")
}

fn player(player: &Player) -> PlayerJson<'_> {
    PlayerJson {
        id: player.id.map(PlayerId::number),
        name: player.name.as_ref().map(Name::as_str),
        seat: player.seat.as_str(),
        level: (player.seat == Seat::Computer).then(|| player.level.map(Level::as_str)),
    }
}
