//! Sorts a log's lines into games, in one pass and little memory.

use std::collections::HashMap;

use super::fields::Splitter;
use super::header::{self, Header};
use super::line::{Line, begins_like_ours, is_binary};
use super::lines::{RawLine, lines};
use super::move_line::{self, Move};
use crate::encoding::{assumed_1252, from_1252};
use crate::{GameId, Problem, quoted};

/// A file of nothing but junk would otherwise bury the reader in messages.
const MOST_PROBLEMS: usize = 100;

const RECENT: usize = 4096;

/// A move, linked to the one that stands before it in its game. All games share one vector of
/// these, so interleaved games cost no allocation each.
#[derive(Debug)]
pub(super) struct Link {
    pub(super) step: Move,
    pub(super) line: u32,
    earlier: u32,
}

/// What is known of one game.
#[derive(Debug)]
pub(super) struct Slot {
    pub(super) id: GameId,
    pub(super) header: Option<Box<Header>>,
    /// The first thing that was wrong with its lines.
    pub(super) problem: Option<Box<Problem>>,
    pub(super) last_line: u32,
    pub(super) moves: u32,
    last_link: u32,
}

/// How the file ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tail {
    #[default]
    Complete,
    /// The last line is whole, but has no line end.
    Open,
    /// The last line is whole for this many bytes, and torn from there on.
    Torn(usize),
}

#[derive(Debug, Default)]
pub(super) struct Index {
    /// In order of first appearance.
    pub(super) slots: Vec<Slot>,
    by_id: HashMap<GameId, u32>,
    /// Where a game was last found, by the low bits of its id. It spares most lines the hash map.
    recent: Vec<u32>,
    links: Vec<Link>,
    pub(super) highest_id: u64,
    pub(super) lines: u32,
    pub(super) tail: Tail,
    /// Whether any of the text was in an encoding other than UTF-8.
    pub(super) foreign: bool,
    /// The first line of a drawn board.
    pub(super) picture: Option<u32>,
    pub(super) problems: Vec<Problem>,
    pub(super) warnings: Vec<Problem>,
}

impl Index {
    /// Reads more lines. Each is decoded by itself, so one bad byte spoils no other line.
    pub(super) fn extend(&mut self, bytes: &[u8]) {
        let splitter = &mut Splitter::default();
        self.tail = Tail::Complete;
        for RawLine { content, end } in lines(bytes) {
            self.lines += 1;
            if end.is_empty() {
                self.add_last(content, splitter);
            } else if let Some((id, step)) = move_line::parse_ours(content) {
                self.add_move(id, step);
            } else if let Ok(text) = str::from_utf8(content) {
                self.add(Line::parse(text, splitter));
            } else {
                self.note_foreign();
                self.add(Line::parse(&from_1252(content), splitter));
            }
        }
    }

    pub(super) fn slot(&self, id: GameId) -> Option<&Slot> {
        self.by_id.get(&id).map(|&at| &self.slots[at as usize])
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.links.is_empty()
    }

    /// A game's moves, last line first.
    pub(super) fn links(&self, slot: &Slot) -> impl Iterator<Item = &Link> {
        let mut at = slot.last_link;
        (0..slot.moves).map(move |_| {
            let link = &self.links[at as usize];
            at = link.earlier;
            link
        })
    }

    /// A last line with no line end was either typed that way or cut by a crash. A cut line was
    /// never shown as played, so it is reported, and spoils no game.
    fn add_last(&mut self, content: &[u8], splitter: &mut Splitter) {
        // After a power cut, a file can end in zeros where its last write should be.
        let before_zeros = content.split(|&byte| byte == 0).next().unwrap_or(content);
        let utf_8 = str::from_utf8(before_zeros);
        let text = utf_8.map_or_else(|_| from_1252(before_zeros), Into::into);
        let line = Line::parse(&text, splitter);
        let (cut, game) = match &line {
            Line::Move(..) => (false, None),
            Line::Header(id, fields) => (!header::is_whole(fields), Some(*id)),
            Line::Unreadable(id, _) => (true, *id),
            Line::Nothing | Line::Prose | Line::Picture => {
                (begins_like_ours(&text) || is_binary(&text), None)
            }
        };
        let whole = if cut { 0 } else { before_zeros.len() };
        self.tail = if whole < content.len() { Tail::Torn(whole) } else { Tail::Open };
        if whole < content.len() {
            let torn = quoted(&String::from_utf8_lossy(&content[whole..]));
            let mut message = format!("the last line is torn, and was left out: {torn}");
            if let (true, Line::Unreadable(_, why)) = (cut, &line) {
                message += &format!(" ({why})");
            }
            let problem = Problem::new("torn_line", Some(self.lines), message);
            self.report(problem.in_game(game.filter(|_| cut)));
        }
        if !cut {
            if utf_8.is_err() {
                self.note_foreign();
            }
            self.add(line);
        }
    }

    fn add(&mut self, line: Line) {
        let number = self.lines;
        match line {
            Line::Move(id, step) => self.add_move(id, step),
            Line::Header(id, fields) => {
                let added = self.enter(id).header.get_or_insert_default().add(&fields, number);
                if let Err(problem) = added {
                    self.spoil(id, problem);
                }
            }
            Line::Unreadable(id, why) => {
                let problem = Problem::new("unreadable_line", Some(number), why);
                match id {
                    Some(id) => self.spoil(id, problem),
                    None => self.report(problem),
                }
            }
            Line::Picture => self.picture = self.picture.or(Some(number)),
            Line::Nothing | Line::Prose => {}
        }
    }

    fn add_move(&mut self, id: GameId, step: Move) {
        let (line, at) = (self.lines, self.links.len() as u32);
        let slot = self.enter(id);
        slot.moves += 1;
        let earlier = std::mem::replace(&mut slot.last_link, at);
        self.links.push(Link { step, line, earlier });
    }

    /// The slot of the game that the current line belongs to.
    fn enter(&mut self, id: GameId) -> &mut Slot {
        self.recent.resize(RECENT, 0);
        let recent = &mut self.recent[id.number() as usize % RECENT];
        if self.slots.get(*recent as usize).is_none_or(|slot| slot.id != id) {
            *recent = *self.by_id.entry(id).or_insert_with(|| {
                self.highest_id = self.highest_id.max(id.number());
                let slot =
                    Slot { id, header: None, problem: None, last_line: 0, moves: 0, last_link: 0 };
                self.slots.push(slot);
                self.slots.len() as u32 - 1
            });
        }
        let slot = &mut self.slots[*recent as usize];
        slot.last_line = self.lines;
        slot
    }

    fn spoil(&mut self, id: GameId, problem: Problem) {
        let problem = problem.in_game(Some(id));
        match &mut self.enter(id).problem {
            first @ None => *first = Some(Box::new(problem)),
            Some(_) => self.report(problem),
        }
    }

    fn report(&mut self, problem: Problem) {
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.push(problem);
        } else if self.problems.len() == MOST_PROBLEMS {
            let message = "there are more lines that cannot be read, from here on";
            self.problems.push(Problem::new(problem.code, problem.line, message));
        }
    }

    fn note_foreign(&mut self) {
        if !std::mem::replace(&mut self.foreign, true) {
            self.warnings.push(assumed_1252(Some(self.lines)));
        }
    }
}
