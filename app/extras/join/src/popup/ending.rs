//! Who won and who lost, as the server tells it, over the final position.

use logic::{Level, Mark, Rules};
use ratatui::crossterm::event::KeyCode;

use super::dialog;
use crate::game_screen::GameScreen;
use frontend::presets;
use frontend::widgets::{BoardWidget, Canvas, Control, Scroll};
use lobby::protocol::{AnyLevel, ClientMessage, Earned, Ending, Status, Why};

/// Room for a 3x3 board with large marks.
const MIN_ROWS: u16 = 13;

pub(super) fn offers_rematch(screen: &GameScreen, result: &Ending) -> bool {
    screen.mine.is_some() && result.abandoned_by().is_none() && !screen.is_tournament
}

/// Another game against the computer, a level up or down, with the marks swapped.
pub(super) fn other_level(
    screen: &GameScreen,
    step: fn(Rules, Level) -> Option<Level>,
) -> Option<ClientMessage> {
    let level = AnyLevel(step(screen.game.rules(), screen.opposing_level()?)?);
    let mark = screen.mine?.opponent();
    Some(ClientMessage::PlayComputer {
        from: None,
        level: Some(level),
        mark: Some(mark.into()),
        board: screen.game.rules().into(),
    })
}

pub(super) fn draw(canvas: &mut Canvas, screen: &GameScreen, result: &Ending) {
    let mut buttons = vec![Control::new(KeyCode::Enter, "Back to lobby")];
    buttons.extend(offers_rematch(screen, result).then_some(Control::letter('r', "Rematch")));
    buttons.extend(other_level(screen, presets::harder).map(|_| Control::letter('+', "Harder")));
    buttons.extend(other_level(screen, presets::easier).map(|_| Control::letter('-', "Easier")));
    let (title, text) = describe(screen, result);
    let rows = MIN_ROWS.max(u16::from(screen.game.rules().rows()) + 2);
    let room = dialog(canvas, title, &text, rows, &buttons);
    BoardWidget::plain(&screen.game).draw(canvas, room, &mut Scroll::default());
}

/// The pop-up's title and text.
pub(crate) fn describe(screen: &GameScreen, result: &Ending) -> (&'static str, String) {
    let earned = result.earned.map_or([0, 0], |Earned { x, o }| [x, o]);
    if let Some(winner) = result.winner.map(Mark::from) {
        let title = match screen.mine {
            Some(mine) if mine == winner => "You win",
            Some(_) => "You lose",
            None => "Game over",
        };
        let gain = match earned[winner.index()] {
            0 => String::new(),
            points => format!(" and gets {}", crate::points::points(points)),
        };
        let (winner, loser) = (screen.name(winner), screen.name(winner.opponent()));
        let how = match result.ending {
            Some(Why::Time) => " on time",
            Some(Why::Forfeit) => " by leaving",
            _ => "",
        };
        return (title, format!("{winner} won{gain}. {loser} lost{how}."));
    }
    let (title, text) = match (result.abandoned_by().map(Mark::from), result.status) {
        (Some(left), _) if screen.mine == Some(left) => ("Game over", "You left the game.".into()),
        (Some(left), _) => ("Game over", format!("{} left the game.", screen.name(left))),
        (None, Status::Draw) => ("Draw", "It is a draw.".into()),
        (None, _) if result.ending == Some(Why::Stopped) => {
            ("Game over", "The game was stopped.".into())
        }
        (None, _) => ("Game over", "The game has ended.".into()),
    };
    (title, if earned == [0, 0] { text + " Nobody gets a point." } else { text })
}
