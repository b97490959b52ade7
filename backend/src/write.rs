//! Writes a game to game.txt: a `#` line that describes it, and then one line for each move.

use chrono::{DateTime, SecondsFormat, Utc};
use logic::Mark;

use crate::log::NextMove;
use crate::log::header::{FIRST_FORMAT, UNDO_FORMAT, escape};
use crate::{Ending, Error, GameId, Record, Step, Writer, record};

/// The first line of every log that we begin.
pub(crate) const LEGEND: &str =
    "# game, move, seconds, player id, sign, [row, column] counted from 0";

/// A cause quotes someone else's program, so it is cut to this many characters.
const LONGEST_CAUSE: usize = 300;

/// Writes a whole game at the end of the log, and returns its id. [`Writer::commit`] then puts the
/// lines on disk.
///
/// The game keeps its id if no other game has that. Otherwise it gets a new one, and remembers the
/// old in [`Record::original_id`].
pub fn write(writer: &mut Writer, record: &Record) -> Result<GameId, Error> {
    let id = writer.log().free_id(record.id);
    let players = record::player_ids([record.players[0].id, record.players[1].id]);
    let mut record = record.clone();
    record.original_id = record.first_id().filter(|&first| first != id);
    for (player, id) in record.players.iter_mut().zip(players) {
        player.id = Some(id);
    }

    let mut lines = header_line(id, &record);
    lines += &move_lines(id, NextMove { number: 1, players, time: 0 }, &record.steps);
    if let Some(ending) = record.ending {
        lines += &ending_line(id, ending);
    }
    writer.append(&lines)?;
    Ok(id)
}

/// `Game1, MoveID1, 20, 10, X, [0, 1]`, for each step.
pub(crate) fn move_lines(id: GameId, next: NextMove, steps: &[Step]) -> String {
    let mut lines = String::new();
    let mut time = next.time;
    for (step, number) in steps.iter().zip(next.number..) {
        time = step.time.unwrap_or(time);
        let (player, sign) = (next.players[step.mark.index()], step.mark);
        let (row, column) = (step.cell.row(), step.cell.column());
        lines += &format!("{id}, MoveID{number}, {time}, {player}, {sign}, [{row}, {column}]\n");
    }
    lines
}

/// `# Game1, started=2026-12-25T14:03:07Z, board=3x3, win=3, x=human, …, format=1`
pub(crate) fn header_line(id: GameId, record: &Record) -> String {
    let mut fields = vec![format!("# {id}")];
    if let Some(original) = record.original_id {
        fields.push(format!("original-id={original}"));
    }
    if let Some(started) = record.started {
        fields.push(format!("started={}", write_timestamp(started)));
    }
    fields.push(format!("board={}", record.rules.size()));
    fields.push(format!("win={}", record.rules.win()));
    if let Some(seconds) = record.move_seconds {
        fields.push(format!("move-seconds={seconds}"));
    }
    if let Some(tournament) = record.tournament {
        fields.push(format!("tournament-id={tournament}"));
    }
    if let Some(moves) = record.opening {
        fields.push(format!("opening={moves}"));
    }
    for (mark, side) in [(Mark::X, "x"), (Mark::O, "o")] {
        let player = record.player(mark);
        fields.push(format!("{side}={}", player.seat));
        if let Some(id) = player.id {
            fields.push(format!("{side}-id={id}"));
        }
        if let Some(name) = &player.name {
            fields.push(format!("{side}-name={}", escape(name.as_str())));
        }
        if let Some(level) = player.level {
            fields.push(format!("{side}-level={level}"));
        }
    }
    if let Some(cause) = &record.cause {
        let short: String = cause.chars().take(LONGEST_CAUSE).collect();
        fields.push(format!("cause={}", escape(&short.replace(char::is_control, " "))));
    }
    // Unknown keys were never unescaped, so their `%` signs stay as they are.
    fields.extend(record.unknown_keys.iter().map(|pair| escape(pair).replace("%25", "%")));
    fields.push(format!("format={}", record.format_of_players()));
    fields.join(", ") + "\n"
}

/// The line that ends a game off the board.
pub(crate) fn ending_line(id: GameId, ending: Ending) -> String {
    let (ended, by, format) = (ending.in_file(), ending.by(), ending.format());
    format!("# {id}, ended={ended}, by={by}, format={format}\n")
}

/// The line that takes back a game's last moves.
pub(crate) fn undone_line(id: GameId, moves: usize) -> String {
    format!("# {id}, undone={moves}, format={UNDO_FORMAT}\n")
}

/// The line that says which id a game came with.
pub(crate) fn original_id_line(id: GameId, original: GameId) -> String {
    format!("# {id}, original-id={original}, format={FIRST_FORMAT}\n")
}

/// A timestamp as we write it: `2026-12-25T14:03:07Z`.
pub fn write_timestamp(moment: DateTime<Utc>) -> String {
    moment.to_rfc3339_opts(SecondsFormat::Secs, true)
}
