//! Writes the lines of game.txt.

use std::fmt::{Display, Write};

use logic::Mark;

use super::header::{FIRST_FORMAT, UNDO_FORMAT, escape};
use crate::{Ending, GameId, PlayerId, Record, Step, spelling};

pub(super) const LEGEND: &str =
    "# game, move, seconds, player id, sign, [row, column] counted from 0";

/// A cause quotes a stranger's program, so it is cut to this many characters.
const LONGEST_CAUSE: usize = 300;

/// What the log must be told, beside the step, to write a game's next move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NextMove {
    pub(crate) number: u64,
    /// The ids of X and O.
    pub(crate) players: [PlayerId; 2],
    /// The time to write if the step has none.
    pub(crate) time: u32,
}

/// Lines on their way into a log.
#[derive(Debug)]
pub(crate) struct NewLines(csv::Writer<Vec<u8>>);

impl NewLines {
    /// Lines for the top of a log open with the legend.
    pub(crate) fn new(at_top: bool) -> NewLines {
        let opening = if at_top { format!("{LEGEND}\n").into_bytes() } else { Vec::new() };
        // No quoting: the format shows `[0, 1]` bare, and `escape` has made the values safe.
        let mut builder = csv::WriterBuilder::new();
        builder.quote_style(csv::QuoteStyle::Never).flexible(true).buffer_capacity(256);
        NewLines(builder.from_writer(opening))
    }

    /// The `#` line that describes a game.
    pub(crate) fn header(&mut self, id: GameId, record: &Record) {
        let mut fields = vec![format!("# {id}")];
        if let Some(original) = record.original_id {
            fields.push(format!("original-id={original}"));
        }
        if let Some(started) = record.started {
            fields.push(format!("started={}", spelling::write_timestamp(started)));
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
        // These are still encoded, unless a hand put a separator inside quotes.
        fields.extend(record.unknown_keys.iter().map(|pair| escape(pair).replace("%25", "%")));
        fields.push(format!("format={}", record.format_of_players()));
        self.line(fields);
    }

    /// The `#` line that says which id a game came with.
    pub(crate) fn original_id(&mut self, id: GameId, original: GameId) {
        let format = format!("format={FIRST_FORMAT}");
        self.line([format!("# {id}"), format!("original-id={original}"), format]);
    }

    /// One line for each step.
    pub(crate) fn moves(&mut self, id: GameId, next: NextMove, steps: &[Step]) {
        let mut time = next.time;
        for (step, number) in steps.iter().zip(next.number..) {
            time = step.time.unwrap_or(time);
            self.line([
                format_args!("{id}"),
                format_args!("MoveID{number}"),
                format_args!("{time}"),
                format_args!("{}", next.players[step.mark.index()]),
                format_args!("{}", step.mark),
                format_args!("[{}, {}]", step.cell.row(), step.cell.column()),
            ]);
        }
    }

    /// The `#` line that takes back a game's last moves.
    pub(crate) fn undone(&mut self, id: GameId, moves: usize) {
        self.line([format!("# {id}"), format!("undone={moves}"), format!("format={UNDO_FORMAT}")]);
    }

    /// The `#` line that ends a game off the board.
    pub(crate) fn ending(&mut self, id: GameId, ending: Ending) {
        self.line([
            format!("# {id}"),
            format!("ended={}", ending.in_file()),
            format!("by={}", ending.by()),
            format!("format={}", ending.format()),
        ]);
    }

    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.0.into_inner().expect("writing to memory cannot fail")
    }

    fn line(&mut self, fields: impl IntoIterator<Item: Display>) {
        const IN_MEMORY: &str = "writing to memory cannot fail";
        let mut text = String::with_capacity(64);
        for field in fields {
            write!(text, "{field}").expect(IN_MEMORY);
            self.0.write_field(&text).expect(IN_MEMORY);
            // Each field after the first follows a space.
            text.replace_range(.., " ");
        }
        self.0.write_record(None::<&[u8]>).expect(IN_MEMORY);
    }
}
