//! Sorts a log's lines into games, in one pass and little memory.

use std::collections::HashMap;

use super::fields::Splitter;
use super::header;
use super::indexed::{IndexedGame, IndexedMove};
use super::joined::Joins;
use super::line_kind::{LineKind, MAX_LENGTH, is_binary, is_start_of_our_line};
use super::move_line::{self, Move};
use super::other_text::OtherText;
use super::raw_lines::{RawLine, lines};
use crate::encoding::{assumed_1252, from_1252};
use crate::{GameId, Name, Problem, quoted, spelling};

/// A file of nothing but junk would otherwise bury the reader in messages.
const MAX_PROBLEMS: usize = 100;

const CACHE_SIZE: usize = 4096;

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
    pub(super) games: Vec<IndexedGame>,
    by_id: HashMap<GameId, u32>,
    /// Where a game was last found, by the low bits of its id. It saves most lines a hash lookup.
    cache: Vec<u32>,
    moves: Vec<IndexedMove>,
    /// The player's name on each move line that gives one, by the line's number.
    pub(super) names: HashMap<u32, Name>,
    highest_id: u64,
    pub(super) lines: u32,
    pub(super) tail: Tail,
    /// Whether any of the text was in an encoding other than UTF-8.
    pub(super) other_encoding: bool,
    pub(super) other_text: OtherText,
    pub(super) joins: Joins,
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
            } else if let Some((id, step)) = move_line::parse_exact(content) {
                self.add_move(id, step);
            } else {
                let text = str::from_utf8(content).map_or_else(|_| from_1252(content), Into::into);
                if text.len() != content.len() && content.len() <= MAX_LENGTH {
                    self.note_other_encoding();
                }
                self.add(LineKind::parse(&text, splitter), &text);
            }
        }
    }

    pub(super) fn game(&self, id: GameId) -> Option<&IndexedGame> {
        self.by_id.get(&id).map(|&at| &self.games[at as usize])
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// A game's moves, last line first.
    pub(super) fn moves_of(&self, game: &IndexedGame) -> impl Iterator<Item = &IndexedMove> {
        let mut at = game.last_move;
        (0..game.moves).map(move |_| {
            let indexed = &self.moves[at as usize];
            at = indexed.previous;
            indexed
        })
    }

    /// A last line with no line end was either typed that way or cut by a crash. A cut line was
    /// never shown as played, so it is reported, and spoils no game.
    fn add_last(&mut self, content: &[u8], splitter: &mut Splitter) {
        // After a power cut, a file can end in zeros where its last write should be.
        let before_zeros = content.split(|&byte| byte == 0).next().unwrap_or(content);
        let utf_8 = str::from_utf8(before_zeros);
        let text = utf_8.map_or_else(|_| from_1252(before_zeros), Into::into);
        let line = LineKind::parse(&text, splitter);
        let (cut, game) = match &line {
            LineKind::Move(..) => (false, None),
            LineKind::Header(id, fields) => (!header::is_whole(fields), Some(*id)),
            LineKind::Unreadable(id, _) => (true, *id),
            _ => (is_start_of_our_line(&text) || is_binary(&text), None),
        };
        if cut {
            self.other_text.note_torn(&line, &text, self.lines);
        }
        let whole = if cut { 0 } else { before_zeros.len() };
        self.tail = if whole < content.len() { Tail::Torn(whole) } else { Tail::Open };
        if whole < content.len() {
            let torn = quoted(&String::from_utf8_lossy(&content[whole..]));
            let mut message = format!("the last line is torn, and was left out: {torn}");
            if let (true, LineKind::Unreadable(_, why)) = (cut, &line) {
                message += &format!(" ({why})");
            }
            let problem = Problem::new("torn_line", Some(self.lines), message);
            self.report(problem.in_game(game.filter(|_| cut)));
        }
        if !cut {
            if utf_8.is_err() {
                self.note_other_encoding();
            }
            self.add(line, &text);
        }
    }

    fn add(&mut self, line: LineKind, text: &str) {
        let number = self.lines;
        self.other_text.note(&line, text, number);
        match line {
            LineKind::Move(id, step, name) => {
                self.names.extend(name.map(|name| (number, name)));
                self.add_move(id, step);
            }
            LineKind::Header(id, fields) => {
                if self.game(id).is_some_and(|known| self.joins.begins_another(known, &fields)) {
                    self.begin_game(id);
                }
                let added =
                    self.game_of_line(id).header.get_or_insert_default().add(&fields, number);
                if let Err(problem) = added.and_then(|undone| self.take_back(id, undone)) {
                    self.invalidate(id, problem);
                }
            }
            LineKind::Unreadable(id, why) => {
                let problem = Problem::new("unreadable_line", Some(number), why);
                match id {
                    Some(id) => self.invalidate(id, problem),
                    None => self.report(problem),
                }
            }
            LineKind::Legend => self.joins.note_legend(number),
            LineKind::Nothing | LineKind::Prose | LineKind::BoardRow => {}
        }
    }

    fn add_move(&mut self, id: GameId, step: Move) {
        let (line, at) = (self.lines, self.moves.len() as u32);
        let game = self.game_of_line(id);
        game.moves += 1;
        let previous = std::mem::replace(&mut game.last_move, at);
        self.moves.push(IndexedMove { step, line, previous });
    }

    /// Forgets the last moves that were read for a game.
    fn take_back(&mut self, id: GameId, moves: u32) -> Result<(), Problem> {
        for _ in 0..moves {
            let game = &mut self.games[self.by_id[&id] as usize];
            if game.moves == 0 {
                let why = "it takes back more moves than stand before it";
                return Err(header::damaged(self.lines, why));
            }
            game.moves -= 1;
            game.last_move = self.moves[game.last_move as usize].previous;
        }
        Ok(())
    }

    /// The game that the current line belongs to.
    fn game_of_line(&mut self, id: GameId) -> &mut IndexedGame {
        self.cache.resize(CACHE_SIZE, 0);
        let slot = id.number() as usize % CACHE_SIZE;
        if self.games.get(self.cache[slot] as usize).is_none_or(|game| game.id != id) {
            match self.by_id.get(&id) {
                Some(&at) => self.cache[slot] = at,
                None => self.begin_game(id),
            }
        }
        let game = &mut self.games[self.cache[slot] as usize];
        game.last_line = self.lines;
        if game.shares_id {
            self.joins.note_line(self.lines, self.cache[slot]);
        }
        game
    }

    /// From here on, lines with this id belong to a new game.
    fn begin_game(&mut self, id: GameId) {
        let at = self.games.len() as u32;
        let shares_id = self.by_id.insert(id, at).is_some();
        self.cache[id.number() as usize % CACHE_SIZE] = at;
        self.highest_id = self.highest_id.max(id.number());
        self.games.push(IndexedGame {
            id,
            header: None,
            problem: None,
            last_line: 0,
            shares_id,
            moves: 0,
            last_move: 0,
        });
    }

    /// Ids that no game has: those above the highest, so that none is given twice.
    pub(super) fn unused_ids(&self) -> impl Iterator<Item = GameId> {
        // One absurd id must not push the next beyond what can be read back.
        let ids = (self.highest_id + 1..=spelling::MAX_NUMBER).chain(1..).map(GameId);
        ids.filter(|id| !self.by_id.contains_key(id))
    }

    /// Gives each game of joined logs an id of its own. Only the whole file tells which are free.
    pub(super) fn renumber_joined_games(&mut self) {
        let sharing = self.games.iter().filter(|game| game.shares_id).count();
        if sharing == 0 {
            return;
        }
        let new_ids: Vec<GameId> = self.unused_ids().take(sharing).collect();
        self.joins.renumber(&mut self.games, &new_ids, &mut self.warnings);
        self.by_id = self.games.iter().map(|game| game.id).zip(0..).collect();
        self.highest_id = self.by_id.keys().map(|id| id.number()).max().unwrap_or(0);
    }

    fn invalidate(&mut self, id: GameId, problem: Problem) {
        let problem = problem.in_game(Some(id));
        match &mut self.game_of_line(id).problem {
            first @ None => *first = Some(Box::new(problem)),
            Some(_) => self.report(problem),
        }
    }

    fn report(&mut self, problem: Problem) {
        if self.problems.len() < MAX_PROBLEMS {
            self.problems.push(problem);
        } else if self.problems.len() == MAX_PROBLEMS {
            let message = "there are more lines that cannot be read, from here on";
            self.problems.push(Problem::new(problem.code, problem.line, message));
        }
    }

    fn note_other_encoding(&mut self) {
        if !self.other_encoding {
            self.other_encoding = true;
            self.warnings.push(assumed_1252(Some(self.lines)));
        }
    }
}
