//! From the lobby's notice to the server's message.

mod game;
mod news;

use std::time::Duration;

pub(super) use game::game;
use game::pair;
use logic::{Mark, Rules, Size};
use middleware::lobby::{self, Closing, Notice, Page, Profile, Refusal};
pub(super) use news::{refused, tournament};

use crate::protocol::{
    Challenge, ErrorCode, Limits, Person, Player, Reason, Recognized, Score, ServerMessage,
};

pub(super) const LIMITS: Limits = Limits {
    min_side: Size::MIN_SIDE,
    max_side: Size::MAX_SIDE,
    min_win: Rules::MIN_WIN,
    max_default_win: Rules::MAX_DEFAULT_WIN,
};

impl From<Notice> for ServerMessage {
    fn from(notice: Notice) -> ServerMessage {
        match notice {
            Notice::SignedIn { player, asked, token, game: view } => Self::SignedIn {
                id: player.id.number(),
                name: player.name.to_string(),
                asked: asked.map(|name| name.to_string()),
                token: token.reveal().to_owned(),
                points: player.tally.points(),
                game: view.as_deref().map(game),
                missed: None,
                limits: Some(LIMITS),
                has_code: player.has_code,
            },
            Notice::Recognized(found) => {
                Self::Recognized { players: found.iter().map(|p| p.as_ref().map(known)).collect() }
            }
            Notice::SignedOut => Self::SignedOut,
            Notice::Pong => Self::Pong,
            Notice::Replaced => {
                Self::error(ErrorCode::Replaced, "you have signed in somewhere else")
            }
            Notice::Players(Page { search, offset, total, players, .. }) => Self::Players {
                search,
                offset,
                total,
                players: players.iter().map(online).collect(),
            },
            Notice::Scores(Page { search, offset, total, players, you, .. }) => Self::Scores {
                search,
                offset,
                total,
                scores: players.iter().map(score).collect(),
                you: you.as_ref().map(score),
            },
            Notice::ListsChanged => Self::ListsChanged,
            Notice::Challenged(offer) => Self::Challenge { challenge: challenge(&offer) },
            Notice::ChallengeClosed(id, why, by) => closed(id.0, why, &by),
            Notice::Game(view) => Self::Game { game: game(&view) },
            Notice::Moved(game, number, cell) => {
                let mark = Mark::after(number).into();
                Self::Moved { game: game.number(), number, mark, cell: pair(&cell) }
            }
            Notice::Away(game, mark, seconds) => {
                Self::Away { game: game.number(), mark: mark.into(), seconds }
            }
            Notice::Back(game, mark) => Self::Back { game: game.number(), mark: mark.into() },
            Notice::GameOver(view) => Self::GameOver { game: game(&view) },
            Notice::Denied(refusal) => denied(&refusal),
        }
    }
}

fn known(player: &Profile) -> Recognized {
    let Person { id, name } = person(player);
    Recognized {
        id,
        name,
        points: player.tally.points(),
        online: player.online,
        has_code: player.has_code,
        same_name: player.same_name,
    }
}

fn online(player: &Profile) -> Player {
    let Person { id, name } = person(player);
    let game = player.game.map(|game| game.number());
    Player { id, name, points: player.tally.points(), game }
}

pub(super) fn score(player: &Profile) -> Score {
    let (Person { id, name }, tally) = (person(player), player.tally);
    let (points, played) = (tally.points(), tally.played());
    let lobby::Tally { won, drawn, lost, left, .. } = tally;
    Score { rank: player.rank, id, name, points, played, won, drawn, lost, left }
}

fn person(player: &Profile) -> Person {
    Person { id: player.id.number(), name: player.name.to_string() }
}

fn challenge(offer: &lobby::Challenge) -> Challenge {
    Challenge {
        id: offer.id.0,
        from: person(&offer.from),
        to: person(&offer.to),
        rows: offer.rules.rows(),
        columns: offer.rules.columns(),
        win: offer.rules.win(),
        move_seconds: offer.move_seconds,
        rematch: offer.rematch,
        x: offer.x.number(),
        seconds: offer.seconds,
    }
}

fn closed(id: u64, why: Closing, by: &Profile) -> ServerMessage {
    let name = &by.name;
    let (reason, message) = match why {
        Closing::Rejected => (Reason::Rejected, format!("{name} rejected your request.")),
        Closing::Withdrawn => (Reason::Withdrawn, format!("{name} withdrew the request.")),
        Closing::Busy => (
            Reason::Busy,
            format!("{name} is busy playing, so the request was rejected automatically."),
        ),
        Closing::Offline => (Reason::Offline, format!("{name} has left the lobby.")),
        Closing::Expired => (Reason::Expired, format!("The request to {name} has expired.")),
    };
    ServerMessage::ChallengeClosed { id, reason, by: by.id.number(), message }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis() as u64
}

fn denied(refusal: &Refusal) -> ServerMessage {
    let code = match refusal {
        Refusal::BadName(_) => ErrorCode::BadName,
        Refusal::BadBoard(_) => ErrorCode::BadBoard,
        Refusal::NotSignedIn => ErrorCode::NotSignedIn,
        Refusal::AlreadySignedIn => ErrorCode::AlreadySignedIn,
        Refusal::UnknownToken => ErrorCode::UnknownToken,
        Refusal::TooManySignIns | Refusal::Full => ErrorCode::TooManySignIns,
        Refusal::NoPlayer => ErrorCode::NoPlayer,
        Refusal::Playing => ErrorCode::Playing,
        Refusal::AlreadyChallenged(_) => ErrorCode::AlreadyChallenged,
        Refusal::TooManySent | Refusal::TooOften | Refusal::TooManyReceived(_) => {
            ErrorCode::TooManyChallenges
        }
        Refusal::NoChallenge => ErrorCode::NoChallenge,
        Refusal::NoGame => ErrorCode::NoGame,
        Refusal::WrongNumber | Refusal::Refused(_) => ErrorCode::IllegalMove,
        Refusal::ComputerBusy => ErrorCode::ComputerBusy,
    };
    ServerMessage::error(code, refusal)
}
