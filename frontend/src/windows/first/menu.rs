//! The kinds of game, each on one key, and the board to play it on.

use logic::Rules;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::last_game::LastGame;
use crate::menu::MenuItem;
use crate::widgets::{Canvas, Event, Target, Theme, choice};
use crate::words;

const ITEMS: usize = MenuItem::ALL.len();

pub(super) struct Menu {
    selected: usize,
    boards: Vec<Rules>,
    /// Which of the boards is chosen.
    board: usize,
}

impl Menu {
    /// The items and the row of boards.
    pub(super) const HEIGHT: u16 = ITEMS as u16 + 1;

    pub(super) fn new(last: &LastGame) -> Menu {
        let boards = last.boards();
        let board = boards.iter().position(|&rules| rules == last.rules).unwrap_or(0);
        Menu { selected: 0, boards, board }
    }

    pub(super) fn rules(&self) -> Rules {
        self.boards[self.board]
    }

    /// Returns the item that was picked, if one was.
    pub(super) fn handle(&mut self, event: &Event) -> Option<MenuItem> {
        if let Event::Clicked(Target::Choice(_, board)) = *event {
            self.board = board;
        }
        match event.key()? {
            KeyCode::Enter | KeyCode::Char(' ') => return Some(MenuItem::ALL[self.selected]),
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('j') => {
                self.selected = (self.selected + 1) % ITEMS;
            }
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k') => {
                self.selected = (self.selected + ITEMS - 1) % ITEMS;
            }
            KeyCode::Left | KeyCode::Char('h') => {
                self.board = choice::step(self.board, self.boards.len(), KeyCode::Left)?;
            }
            KeyCode::Right | KeyCode::Char('l') => {
                self.board = choice::step(self.board, self.boards.len(), KeyCode::Right)?;
            }
            key => {
                self.selected = choice::numbered(ITEMS, key)?;
                return Some(MenuItem::ALL[self.selected]);
            }
        }
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let spacing = if area.height + 1 >= 2 * Menu::HEIGHT { 2 } else { 1 };
        let mut lines = area.rows().step_by(spacing);
        for ((&item, key), line) in MenuItem::ALL.iter().zip('1'..).zip(&mut lines) {
            let is_selected = item == MenuItem::ALL[self.selected];
            let (pointer, style) =
                if is_selected { ('›', Theme::SELECTED.bold()) } else { (' ', Theme::STRONG) };
            let mut text = Line::from(vec![
                Span::raw(format!("{pointer} ")),
                Span::styled(format!(" {key}  {:<18}", item.label()), style),
            ]);
            if text.width() + item.meaning().len() < line.width.into() {
                text.push_span(Span::styled(format!(" {}", item.meaning()), Theme::QUIET));
            }
            canvas.put(line, text);
            canvas.clickable(line, Target::Key(KeyCode::Char(key)));
        }
        if let Some(line) = lines.next() {
            self.draw_boards(canvas, line);
        }
    }

    fn draw_boards(&self, canvas: &mut Canvas, line: Rect) {
        let boards: Vec<String> = self.boards.iter().map(|&rules| words::board(rules)).collect();
        // Side by side, the boards explain themselves; one alone needs a label.
        let label = if choice::all_fit(&boards, line.width - 2) { "  " } else { "   Board " };
        let [front, rest] = line.layout(&Layout::horizontal([Length(label.len() as u16), Fill(1)]));
        canvas.put(front, Span::styled(label, Theme::QUIET));
        choice::draw(canvas, rest, 0, &boards, self.board, false);
    }
}
