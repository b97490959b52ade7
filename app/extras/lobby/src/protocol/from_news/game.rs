//! A game, in progress or over.

use logic::{Cell, Mark, Outcome};
use middleware::{Ending as OffBoard, Status as State};

use super::milliseconds;
use crate::GameView;
use crate::games::RETRY;
use crate::protocol::{Earned, Ending, Game, Side, Status, Why};

impl From<&GameView> for Game {
    fn from(view: &GameView) -> Game {
        let record = view.session.record();
        let [x, o] = Mark::BOTH.map(|mark| {
            let player = record.player(mark);
            Side {
                id: player.id.map_or(0, |id| id.number()),
                name: view.names[mark.index()].as_str().to_owned(),
                points: view.points[mark.index()],
                level: player.plays_at().map(Into::into),
                away: view.away[mark.index()],
                rung: player.plays_at().map(logic::Level::number),
                removed: view.removed[mark.index()],
            }
        });
        Game {
            id: view.id.number(),
            rows: record.rules.rows(),
            columns: record.rules.columns(),
            win: record.rules.win(),
            x,
            o,
            moves: view.session.game().moves().iter().map(pair).collect(),
            result: ending(view),
            move_seconds: record.move_seconds,
            clock_ms: view.time_left.map(milliseconds),
            tournament: record.tournament,
            started: record.started.map(middleware::write_timestamp),
            retry: record.opening == RETRY,
        }
    }
}

fn ending(view: &GameView) -> Option<Ending> {
    let (status, winner) = match view.session.status() {
        State::Unfinished | State::Invalid => return None,
        State::Won(winner) => ([Status::XWon, Status::OWon][winner.index()], Some(winner.into())),
        State::Draw => (Status::Draw, None),
        State::Left(_) | State::Stopped => (Status::Abandoned, None),
    };
    let line = match view.session.game().outcome() {
        Some(Outcome::Won { line, .. }) => line.iter().map(pair).collect(),
        Some(Outcome::Draw) | None => Vec::new(),
    };
    let off_board = view.session.record().ending;
    let ending = off_board.map(|ending| match ending {
        OffBoard::Left(_) => Why::Left,
        OffBoard::Time(_) => Why::Time,
        OffBoard::Forfeit(_) => Why::Forfeit,
        OffBoard::Stopped(_) => Why::Stopped,
    });
    // Without `left`, a client that knows no `ending` would not see that such a game is over.
    let left = off_board.map(|ending| ending.by().into());
    Some(Ending {
        status,
        line,
        left,
        winner,
        earned: view.earned.map(|[x, o]| Earned { x, o }),
        ending,
    })
}

pub(super) fn pair(cell: &Cell) -> [u8; 2] {
    [cell.row(), cell.column()]
}
