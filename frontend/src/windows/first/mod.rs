//! The first window: a menu of the kinds of game, then a form that sets one up.

mod form;
mod menu;

use form::Form;
use logic::{Cell, Game, Mark, Rules};
use menu::Menu;
use middleware::Controller;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::destination::Destination;
use crate::last_game::LastGame;
use crate::menu::MenuItem;
use crate::widgets::{BoardWidget, Canvas, Control, Event, Theme};
use crate::words;

const MENU_KEYS: &[Control] = &[
    Control::keys("↑↓", "choose"),
    Control::keys("←→", "board"),
    Control::new(KeyCode::Enter, "go"),
    Control::letter('q', "quit"),
];

const FORM_KEYS: &[Control] = &[
    Control::keys("↑↓", "row"),
    Control::keys("←→", "change"),
    Control::new(KeyCode::Enter, "start"),
    Control::new(KeyCode::Esc, "back"),
];

/// The name in large letters, a word at a time.
const BANNER: [[&str; 2]; 3] =
    [["▀█▀ █ █▀▀", " █  █ █▄▄"], ["▀█▀ ▄▀▄ █▀▀", " █  █▀█ █▄▄"], ["▀█▀ █▀█ █▀▀", " █  █▄█ ██▄"]];

pub(super) struct FirstWindow {
    menu: Menu,
    form: Form,
    /// The form takes the menu's place once a kind of game is picked.
    shows_form: bool,
}

impl FirstWindow {
    pub(super) fn new(last: LastGame) -> FirstWindow {
        FirstWindow { menu: Menu::new(&last), form: Form::new(last), shows_form: false }
    }

    pub(super) fn handle(
        &mut self,
        event: &Event,
        controller: &mut Controller,
    ) -> Option<Destination> {
        if self.shows_form {
            self.handle_in_form(event, controller)
        } else {
            self.handle_in_menu(event)
        }
    }

    fn handle_in_menu(&mut self, event: &Event) -> Option<Destination> {
        if event.letter_key() == Some(KeyCode::Char('q')) {
            return Some(Destination::Quit);
        }
        match self.menu.handle(event)? {
            MenuItem::New(mode) => {
                self.form.open(mode, self.menu.rules());
                self.shows_form = true;
                None
            }
            MenuItem::Resume => Some(Destination::Resume),
            MenuItem::Join => Some(Destination::Join),
            MenuItem::Host => Some(Destination::Host),
        }
    }

    /// Here `q` is a letter like any other, since a name may begin with it.
    fn handle_in_form(
        &mut self,
        event: &Event,
        controller: &mut Controller,
    ) -> Option<Destination> {
        match event.key() {
            Some(KeyCode::Esc) => self.shows_form = false,
            Some(KeyCode::Enter) => match self.form.start(controller) {
                Ok(warnings) => return Some(Destination::Play(warnings)),
                Err(error) => self.form.error = Some(words::sentence(error)),
            },
            _ => self.form.handle(event),
        }
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, controller: &Controller) {
        const PANEL: u16 = 53;
        let screen = canvas.area();
        let (head, foot) = if screen.height >= 20 { (3, 2) } else { (1, 1) };
        let rows = Layout::vertical([Length(head), Fill(1), Length(foot), Length(1)]);
        let page = screen.centered_vertically(Length(32));
        let [head, body, foot, legend] = page.layout(&rows);

        let preview =
            if screen.width >= PANEL + 22 { (screen.width - PANEL - 2).min(50) } else { 0 };
        let [panel, preview] =
            body.layout(&Layout::horizontal([Length(PANEL), Length(preview)]).flex(Flex::Center));
        let form = self.shows_form.then_some(&self.form);
        let rows = form.map_or(Menu::HEIGHT, Form::height);
        // A blank line goes between the rows, if there is room.
        let height = if 2 * rows <= panel.height { 2 * rows - 1 } else { rows };
        let panel = panel.centered_vertically(Length(height));

        let rules = match form {
            Some(form) => {
                canvas.wrapped(
                    head.centered_vertically(Length(1)),
                    Span::styled(format!("New game: {}", form.mode.label()), Theme::STRONG),
                );
                form.draw(canvas, panel);
                canvas.legend(legend, FORM_KEYS);
                form.rules().and_then(Result::ok)
            }
            None => {
                draw_banner(canvas, head);
                self.menu.draw(canvas, panel);
                canvas.legend(legend, MENU_KEYS);
                Some(self.menu.rules())
            }
        };
        if let Some(rules) = rules {
            draw_preview(canvas, preview, rules);
        }
        match form.and_then(|form| form.error.as_ref()) {
            Some(error) => canvas.message(foot, error, canvas.theme.bad()),
            None => canvas.wrapped(
                foot,
                Span::styled(words::where_saved(controller.folder(), foot.width), Theme::QUIET),
            ),
        }
    }
}

fn draw_banner(canvas: &mut Canvas, area: Rect) {
    if area.height < 3 || area.width < 40 {
        return canvas.centred(area, Span::styled("tic-tac-toe", Theme::STRONG));
    }
    let styles =
        [canvas.theme.mark(Mark::X), canvas.theme.mark(Mark::O), canvas.theme.mark(Mark::X)];
    for (half, row) in area.rows().skip(1).enumerate() {
        let words = BANNER
            .iter()
            .zip(styles)
            .map(|(word, style)| Span::styled(format!(" {} ", word[half]), style));
        canvas.centred(row, Line::from_iter(words));
    }
}

/// The board, with one mark of each side on it.
fn draw_preview(canvas: &mut Canvas, area: Rect, rules: Rules) {
    let mut game = Game::new(rules);
    let (row, column) = (rules.rows() / 2, rules.columns() / 2);
    for cell in [Cell::new(row, column), Cell::new(row - 1, column - 1)] {
        game.play(cell).expect("every board has these two cells");
    }
    BoardWidget::preview(canvas, area, &game);
}
