//! The lobby's news: codes, clocks, the tournament, reviews and hints.

use logic::Mark;
use middleware::lobby::{self, News, RequestError, ReviewView, TournamentView};

use super::game::{game, pair};
use super::{denied, milliseconds, score};
use crate::protocol::{
    Analysis, ErrorCode, Phase, Review, ServerMessage, Slip, Standing, Tournament, Verdict,
};
use crate::words;

impl From<News> for ServerMessage {
    fn from(news: News) -> ServerMessage {
        match news {
            News::Refused(error) => refused(&error),
            News::Code(code) => Self::Code { code: code.reveal().to_owned() },
            News::Renamed(name) => Self::Renamed { name: name.to_string() },
            News::Paused(paused) => Self::Paused { paused },
            News::Clock(game, left) => {
                Self::Clock { game: game.number(), ms: milliseconds(left), waiting: false }
            }
            News::Tournament(view) => {
                Self::Tournament { tournament: view.as_deref().map(tournament) }
            }
            News::Games(list) => Self::Games {
                offset: list.offset,
                total: list.total,
                games: list.games.iter().map(game).collect(),
            },
            News::Review(view) => Self::Review(Box::new(review(&view))),
            News::Hint(game, number, hint) => Self::Hint {
                game: game.number(),
                number,
                cell: pair(&hint.cell),
                message: words::hint(hint),
            },
            _ => Self::Other,
        }
    }
}

pub(in crate::web::lobby) fn refused(error: &RequestError) -> ServerMessage {
    let code = match error {
        RequestError::Refusal(refusal) => return denied(refusal),
        RequestError::Paused => ErrorCode::NotSaved,
        RequestError::Closed => ErrorCode::RoomClosed,
        // Every client goes back to its sign-in on this code.
        RequestError::Removed => ErrorCode::UnknownToken,
        RequestError::WrongCode => ErrorCode::WrongCode,
        RequestError::TooManyGuesses => ErrorCode::TooManyGuesses,
        RequestError::BadClock | RequestError::BadLength(_) => ErrorCode::BadClock,
        RequestError::NoTournament => ErrorCode::NoTournament,
        RequestError::NotPractice => ErrorCode::NotPractice,
        RequestError::UnknownPlayer => ErrorCode::NoPlayer,
        RequestError::NameTaken(_) => ErrorCode::BadName,
        _ => ErrorCode::TournamentRunning,
    };
    ServerMessage::error(code, error)
}

pub(in crate::web::lobby) fn tournament(view: &TournamentView) -> Tournament {
    let standing = |standing: &lobby::Standing| Standing {
        score: score(&standing.player),
        tie_break: standing.tie_break,
        paused: standing.paused,
    };
    Tournament {
        id: view.id,
        rows: view.rules.rows(),
        columns: view.rules.columns(),
        win: view.rules.win(),
        move_seconds: view.move_seconds,
        phase: match view.phase {
            lobby::Phase::Running => Phase::Running,
            lobby::Phase::Finishing => Phase::Finishing,
            _ => Phase::Over,
        },
        ms_left: milliseconds(view.time_left),
        entrants: view.entrants,
        standings: view.standings.iter().map(standing).collect(),
        you: view.you.as_ref().map(standing),
    }
}

fn review(view: &ReviewView) -> Review {
    let mover = Mark::after(view.at);
    let analysis = view.analysis.as_ref().map(|(analysis, hint)| {
        let complete = !words::shows_only_best_moves(view.rules);
        let shown = if complete { analysis.ranking() } else { words::best_moves(analysis) };
        let verdict = |(cell, verdict): (_, logic::Verdict)| Verdict {
            cell: pair(&cell),
            value: verdict.value().map_or("unknown".into(), |value| value.to_string()),
            label: words::verdict(verdict),
        };
        Analysis {
            cells: shown.into_iter().map(verdict).collect(),
            complete,
            line: analysis.line.iter().map(pair).collect(),
            message: format!("Best for {mover} is {}, which {}.", hint.cell, words::purpose(*hint)),
        }
    });
    let slip = view.slip.map(|(played, slip, hint)| Slip {
        better: pair(&slip.better),
        message: format!(
            "{} {} at {played}. Better was {}, which {}.",
            mover.opponent(),
            words::slip(slip),
            slip.better,
            words::purpose(hint)
        ),
    });
    let (done, total) = view.progress;
    Review {
        id: view.id.number(),
        game: view.game.as_deref().map(game),
        at: view.at,
        done,
        total,
        slips: view.slips.clone(),
        analysis,
        slip,
    }
}
