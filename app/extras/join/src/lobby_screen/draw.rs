use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Banner, List, LobbyScreen, MAX_PAGE_SIZE};
use frontend::widgets::{Canvas, Control, Target, Theme, clipped};
use frontend::words;

const MAX_WIDTH: u16 = 76;

const CONNECT: Control = Control::letter('c', "Connect");
const REFRESH: Control = Control::letter('r', "Refresh");
const SCOREBOARD: Control = Control::letter('s', "Scoreboard");

const COUNTS: [&str; 6] = ["Points", "Played", "Won", "Drawn", "Lost", "Left"];

impl LobbyScreen {
    /// `waiting` describes the user's latest open challenge, and `banner` is news for the top.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        me: (u64, &str),
        waiting: Option<String>,
        banner: Option<Banner>,
    ) {
        let gap = Length((area.height >= 16 || banner.is_some()).into());
        let rows = [Length(1), gap, Length(1), Length(1), Fill(1), Length(1), Length(1), Length(1)];
        let [title, gap, search, heading, body, status, buttons, legend] =
            area.layout(&Layout::vertical(rows));
        let [search, heading, body] =
            [search, heading, body].map(|row| row.centered_horizontally(Length(MAX_WIDTH)));
        let page = usize::from(body.height).clamp(1, MAX_PAGE_SIZE);
        self.is_stale |= std::mem::replace(&mut self.page, page) != page;

        let name = if self.list == List::Players { "Lobby" } else { "Scoreboard" };
        canvas.title(title, &format!("{name}: {}", me.1), "");
        match banner {
            Some(Banner::Tournament(text, key)) => {
                draw_with_key(canvas, gap, Span::styled(text, canvas.theme.good()), 't', key)
            }
            Some(Banner::Note(text)) => canvas.centred(gap, Span::styled(text, Theme::QUIET)),
            None => {}
        }
        self.draw_search(canvas, search);
        match self.list {
            List::Players => self.draw_players(canvas, heading, body),
            List::Scores => self.draw_scores(canvas, heading, body, me.0),
        }
        self.draw_status(canvas, status, waiting);
        canvas.buttons(buttons, &self.buttons());
        canvas.legend(legend, &self.legend());
    }

    fn draw_search(&self, canvas: &mut Canvas, area: Rect) {
        let range = match self.total {
            Some(total) if total > self.page => {
                format!("{}-{} of {total}", self.offset + 1, total.min(self.offset + self.page))
            }
            _ => String::new(),
        };
        let arrow = Length(if range.is_empty() { 0 } else { 3 });
        let columns = [Length(10), Fill(1), arrow, Length(range.len() as u16), arrow];
        let [label, field, earlier, count, later] = area.layout(&Layout::horizontal(columns));
        canvas.put(
            label,
            Span::styled("  Search", if self.is_searching { Theme::STRONG } else { Theme::QUIET }),
        );
        self.search.draw(
            canvas,
            field,
            if self.is_searching { "" } else { "press /" },
            self.is_searching,
        );
        canvas.clickable(label.union(field), Target::Key(KeyCode::Char('/')));
        canvas.put(count, range);
        for (place, arrow, key) in
            [(earlier, " ‹", KeyCode::PageUp), (later, " ›", KeyCode::PageDown)]
        {
            canvas.put(place, Span::styled(arrow, Theme::STRONG));
            canvas.clickable(place, Target::Key(key));
        }
    }

    fn draw_players(&self, canvas: &mut Canvas, heading: Rect, body: Rect) {
        let room = usize::from(body.width).saturating_sub("› Points  Status ".chars().count());
        let columns =
            |name, points: &str, status| format!("{}{points:>6}  {status:<7}", clipped(name, room));
        let titles = format!("  {}", columns("Online", "Points", "Status"));
        canvas.put(heading, Span::styled(titles, Theme::STRONG));
        for ((at, player), row) in self.players.iter().enumerate().zip(body.rows()) {
            let (status, usual) = match player.game {
                Some(_) => ("busy", Theme::QUIET),
                None => ("free", Style::new()),
            };
            let (pointer, style) =
                if at == self.selected { ("› ", Theme::SELECTED) } else { ("  ", usual) };
            let text = columns(&player.name, &player.points.to_string(), status);
            canvas.put(row, Line::from(vec![Span::raw(pointer), Span::styled(text, style)]));
            canvas.clickable(row, Target::Item(at));
        }
        self.draw_if_empty(
            canvas,
            body,
            "Nobody else is here yet. Meanwhile, p plays the computer.",
        );
    }

    /// A narrow screen loses the last counts before it loses the names.
    fn draw_scores(&self, canvas: &mut Canvas, heading: Rect, body: Rect, me: u64) {
        let shown = (usize::from(body.width).saturating_sub(18) / 7).min(COUNTS.len());
        let room = usize::from(body.width).saturating_sub(8 + 7 * shown);
        let line = |rank: &str, name, counts: [String; 6]| {
            let counts: String =
                counts[..shown].iter().map(|count| format!("{count:>7}")).collect();
            format!("{rank:>6} {}{counts}", clipped(name, room))
        };
        let titles = line("Rank", "Player", COUNTS.map(str::to_owned));
        canvas.put(heading, Span::styled(titles, Theme::STRONG));
        for (s, row) in self.scores.iter().zip(body.rows()) {
            let counts =
                [s.points, s.played, s.won, s.drawn, s.lost, s.left].map(|n| n.to_string());
            let (pointer, style) =
                if s.id == me { ("› ", Theme::STRONG) } else { ("", Style::new()) };
            canvas.put(
                row,
                Span::styled(line(&format!("{pointer}{}", s.rank), &s.name, counts), style),
            );
        }
        self.draw_if_empty(canvas, body, "");
    }

    fn draw_if_empty(&self, canvas: &mut Canvas, body: Rect, usual: &str) {
        if self.total == Some(0) {
            let text = if self.search.text().is_empty() { usual } else { "No name matches." };
            canvas.wrapped(body.centered_vertically(Length(2)), Span::styled(text, Theme::QUIET));
        }
    }

    fn draw_status(&self, canvas: &mut Canvas, area: Rect, waiting: Option<String>) {
        if let Some(why) = self.refusal {
            return canvas.message(area, why, canvas.theme.bad());
        }
        let clock = self.move_seconds.map_or("no clock".into(), words::clock);
        match waiting {
            Some(text) => {
                draw_with_key(canvas, area, Span::styled(text, Theme::STRONG), 'x', "withdraw")
            }
            None => {
                let text = format!("Board {}: {}, {clock}.", self.rules.size(), self.rules);
                draw_with_key(canvas, area, Span::raw(text), 'b', "change");
            }
        }
    }

    fn buttons(&self) -> Vec<Control> {
        let (watch, computer) =
            (Control::letter('w', "Watch"), Control::letter('p', "Play computer"));
        match self.list {
            List::Players => {
                vec![CONNECT.lit(self.chosen().is_some()), REFRESH, SCOREBOARD, watch, computer]
            }
            List::Scores => vec![Control::new(KeyCode::Esc, "Back to lobby").lit(true), REFRESH],
        }
    }

    fn legend(&self) -> Vec<Control> {
        let letter = Control::letter;
        let mut keys = match self.list {
            _ if self.is_searching => {
                return vec![Control::keys("Enter", "done"), Control::new(KeyCode::Esc, "clear")];
            }
            List::Players => vec![
                letter('c', "connect"),
                letter('s', "scores"),
                letter('w', "watch"),
                letter('p', "computer"),
                letter('m', "my code"),
                letter('r', "refresh"),
                Control::keys("↑↓", "choose"),
            ],
            List::Scores => {
                vec![
                    Control::new(KeyCode::Esc, "back"),
                    Control::keys("←→", "page"),
                    letter('r', "refresh"),
                ]
            }
        };
        keys.extend([letter('o', "sign out"), letter('q', "quit")]);
        keys
    }
}

fn draw_with_key(canvas: &mut Canvas, area: Rect, text: Span, key: char, label: &str) {
    let spans = vec![
        text,
        Span::styled(format!("  {key} "), Theme::STRONG),
        Span::styled(label, Theme::QUIET),
    ];
    canvas.centred(area, Line::from(spans));
    canvas.clickable(area, Target::Key(KeyCode::Char(key)));
}
