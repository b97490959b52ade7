//! Every line between a referee and a program, with its time.

use std::fmt::Write;
use std::time::Instant;

/// What a written line takes beside its text: the time, the speaker and the arrow.
const MARGIN_BYTES: usize = 20;

/// Who wrote a line, and to what end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    /// The referee sent it.
    Sent,
    /// The program answered with it.
    Answer,
    /// The program wrote it on its output, and it is no answer.
    Stray,
    /// The program wrote it on its error output.
    Errors,
    /// The referee says what it did, or what it made of an answer.
    Remark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Line {
    at: Instant,
    kind: LineKind,
    text: String,
}

/// One program's lines, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Transcript {
    lines: Vec<Line>,
    /// How many more bytes of stray and error output are kept.
    room: usize,
}

impl Transcript {
    /// The most stray and error output that one file of a log may hold, in bytes.
    pub(crate) const ROOM: usize = 1 << 20;

    /// It keeps every request and answer, and `room` bytes of the program's other output.
    pub(crate) fn new(room: usize) -> Transcript {
        Transcript { lines: Vec::new(), room }
    }

    /// Adds a line, with its control characters spelt out.
    pub(crate) fn add(&mut self, at: Instant, kind: LineKind, text: &str) {
        let is_limited = matches!(kind, LineKind::Stray | LineKind::Errors);
        if is_limited && self.room == 0 {
            return;
        }
        let text = spelt_out(text);
        if is_limited {
            self.room = self.room.saturating_sub(text.len() + MARGIN_BYTES);
            if self.room == 0 {
                let remark = "its further notes and stray output are left out";
                return self.add(at, LineKind::Remark, remark);
            }
        }
        self.lines.push(Line { at, kind, text });
    }

    /// Puts the lines of an earlier try at the same game before these.
    pub(crate) fn follow(&mut self, earlier: Transcript) {
        let later = std::mem::replace(self, earlier);
        for Line { at, kind, text } in later.lines {
            self.add(at, kind, &text);
        }
    }
}

/// The lines of several programs in the order of their times, each under its program's label.
pub(crate) fn merged(transcripts: &[(&str, &Transcript)]) -> String {
    let mut lines: Vec<(&str, &Line)> = Vec::new();
    for &(label, transcript) in transcripts {
        lines.extend(transcript.lines.iter().map(|line| (label, line)));
    }
    lines.sort_by_key(|(_, line)| line.at);
    let mut written = String::from(
        "Seconds, then: < sent to the bot, > its answer, ? its other output, ! its stderr, \
         # the referee.\n\n",
    );
    for (label, Line { at, kind, text }) in &lines {
        let sign = match kind {
            LineKind::Sent => '<',
            LineKind::Answer => '>',
            LineKind::Stray => '?',
            LineKind::Errors => '!',
            LineKind::Remark => '#',
        };
        let seconds = at.duration_since(lines[0].1.at).as_secs_f64();
        writeln!(written, "{seconds:8.3} {label}{sign} {text}").expect("a string takes any text");
    }
    written
}

/// A log is read in a terminal, which a program's output must not be able to steer.
pub(crate) fn spelt_out(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() && c != '\t' { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}
