//! Where each part of the second window goes, on a screen of any size.

use logic::Rules;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};

use super::sidebar;
use crate::widgets::{BoardWidget, Canvas};

/// The width of the column beside a tall board.
const COLUMN: u16 = 36;

pub(super) struct Areas {
    pub(super) title: Rect,
    pub(super) board: Rect,
    pub(super) players: Players,
    pub(super) headline: Rect,
    pub(super) remarks: Rect,
    pub(super) buttons: Rect,
    pub(super) legend: Rect,
}

/// Where the players and their score are shown.
pub(super) enum Players {
    /// Beside the board, with the list of moves.
    Sidebar(Rect),
    /// On one line above the board.
    Strip(Rect),
}

impl Areas {
    /// The text goes under the board, unless the board is whole only with the text beside it.
    /// `remark` is a sentence that must be shown whole, and may be empty.
    pub(super) fn new(screen: Rect, rules: Rules, remark: &str) -> Areas {
        if has_sidebar(screen) && !BoardWidget::fits(rules, text_below(screen, rules, "").board) {
            let beside = text_beside(screen, remark);
            if BoardWidget::fits(rules, beside.board) {
                return beside;
            }
        }
        text_below(screen, rules, remark)
    }
}

fn has_sidebar(screen: Rect) -> bool {
    screen.width >= 64 && screen.height >= 14
}

fn text_below(screen: Rect, rules: Rules, remark: &str) -> Areas {
    let strip = if has_sidebar(screen) { 0 } else { 1 };
    // The remark gets the rows that it needs, while some of the board stays in view.
    let (fewest, most) = (if screen.height >= 16 { 2 } else { 1 }, screen.height - 8);
    let remarks = Canvas::rows_for(remark, screen.width).clamp(fewest, most);
    let rows =
        [Length(1), Length(strip), Fill(1), Length(1), Length(remarks), Length(1), Length(1)];
    let [title, strip, body, headline, remarks, buttons, legend] =
        screen.layout(&Layout::vertical(rows));
    let (board, players) = if has_sidebar(screen) {
        let [board, sidebar] = board_and_sidebar(body, rules);
        (board, Players::Sidebar(sidebar))
    } else {
        (body, Players::Strip(strip))
    };
    Areas { title, board, players, headline, remarks, buttons, legend }
}

fn board_and_sidebar(body: Rect, rules: Rules) -> [Rect; 2] {
    let room = Rect { width: body.width - sidebar::WIDTH - 1, ..body };
    let extent = BoardWidget::extent(rules, room);
    let gap = (body.width - extent.width - sidebar::WIDTH).div_ceil(3).min(6);
    let columns = Layout::horizontal([Length(extent.width), Length(sidebar::WIDTH)]);
    let [board, side] = body.layout(&columns.spacing(gap).flex(Flex::Center));
    let side = side.centered_vertically(Length(extent.height.max(14)));
    [board, Rect { y: side.y + 1, height: side.height - 1, ..side }]
}

fn text_beside(screen: Rect, remark: &str) -> Areas {
    let [title, body, legend] = screen.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
    let [board, column] = body.layout(&Layout::horizontal([Fill(1), Length(COLUMN)]).spacing(1));
    let remarks = Canvas::rows_for(remark, COLUMN).max(4);
    let rows = [Length(1), Fill(1), Length(1), Length(1), Length(remarks), Length(1), Length(1)];
    let [_, sidebar, _, headline, remarks, buttons, _] = column.layout(&Layout::vertical(rows));
    let players = Players::Sidebar(sidebar.centered_horizontally(Length(sidebar::WIDTH)));
    Areas { title, board, players, headline, remarks, buttons, legend }
}
