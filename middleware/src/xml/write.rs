//! A record as the text of game.xml.

use backend::{Ending, Name, PlayerId, Record, write_timestamp};
use logic::{Level, Mark};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename = "game")]
struct GameElement<'a> {
    #[serde(rename = "@version")]
    version: u64,
    #[serde(rename = "@id", skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(rename = "@original-id", skip_serializing_if = "Option::is_none")]
    original_id: Option<String>,
    #[serde(rename = "@started", skip_serializing_if = "Option::is_none")]
    started: Option<String>,
    #[serde(rename = "@rows")]
    rows: u8,
    #[serde(rename = "@columns")]
    columns: u8,
    #[serde(rename = "@win")]
    win: u8,
    #[serde(rename = "@move-seconds", skip_serializing_if = "Option::is_none")]
    move_seconds: Option<u16>,
    #[serde(rename = "@opening", skip_serializing_if = "Option::is_none")]
    opening: Option<u16>,
    #[serde(rename = "@ended", skip_serializing_if = "Option::is_none")]
    ended: Option<&'a str>,
    #[serde(rename = "@by", skip_serializing_if = "Option::is_none")]
    by: Option<&'a str>,
    #[serde(rename = "@cause", skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    player: Vec<PlayerElement<'a>>,
    step: Vec<StepElement<'a>>,
}

#[derive(Serialize)]
struct PlayerElement<'a> {
    #[serde(rename = "@id", skip_serializing_if = "Option::is_none")]
    id: Option<u64>,
    #[serde(rename = "@sign")]
    sign: &'a str,
    #[serde(rename = "@type")]
    seat: &'a str,
    #[serde(rename = "@name", skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(rename = "@level", skip_serializing_if = "Option::is_none")]
    level: Option<&'a str>,
}

#[derive(Serialize)]
struct StepElement<'a> {
    #[serde(rename = "@id")]
    id: u32,
    #[serde(rename = "@time", skip_serializing_if = "Option::is_none")]
    time: Option<u32>,
    #[serde(rename = "@player", skip_serializing_if = "Option::is_none")]
    player: Option<u64>,
    #[serde(rename = "@sign")]
    sign: &'a str,
    #[serde(rename = "@row")]
    row: u8,
    #[serde(rename = "@column")]
    column: u8,
}

/// The whole game.xml for a record.
pub(crate) fn write(record: &Record) -> String {
    let id_of = |mark| record.player(mark).id.map(PlayerId::number);
    let players = Mark::BOTH.map(|mark| {
        let player = record.player(mark);
        PlayerElement {
            id: id_of(mark),
            sign: mark.as_str(),
            seat: player.seat.as_str(),
            name: player.name.as_ref().map(Name::as_str),
            level: player.level.map(Level::as_str),
        }
    });
    let steps = record.steps.iter().zip(1..).map(|(step, id)| StepElement {
        id,
        time: step.time,
        player: id_of(step.mark),
        sign: step.mark.as_str(),
        row: step.cell.row(),
        column: step.cell.column(),
    });
    let game = GameElement {
        version: record.ending.map_or(1, Ending::format).max(record.format_of_players()),
        id: record.id.map(|id| id.to_string()),
        original_id: record.original_id.map(|id| id.to_string()),
        started: record.started.map(write_timestamp),
        rows: record.rules.rows(),
        columns: record.rules.columns(),
        win: record.rules.win(),
        move_seconds: record.move_seconds,
        opening: record.opening,
        ended: record.ending.map(Ending::in_file),
        by: record.ending.map(|ending| ending.by().as_str()),
        cause: record.cause.as_ref().map(|cause| cause.replace(char::is_control, " ")),
        player: players.into(),
        step: steps.collect(),
    };

    let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    let mut serializer = quick_xml::se::Serializer::new(&mut text);
    serializer.indent(' ', 2);
    game.serialize(serializer).expect("plain structs with fixed names always serialize");
    text + "\n"
}
