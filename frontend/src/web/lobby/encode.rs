//! From the lobby's notice to the server's message.

use logic::{Cell, Mark, Outcome, Rules, Size};
use middleware::lobby::{self, Closing, GameView, Notice, Page, Profile, Refusal};

use crate::protocol::{
    Challenge, Earned, Ending, ErrorCode, Game, KnownPlayer, Limits, OnlinePlayer, Party, Reason,
    Score, ServerMessage, Side, Status,
};

const LIMITS: Limits = Limits {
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
                limits: Some(LIMITS),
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
            Notice::Scores(Page { search, offset, total, players, .. }) => {
                Self::Scores { search, offset, total, scores: players.iter().map(score).collect() }
            }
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

fn known(player: &Profile) -> KnownPlayer {
    let Party { id, name } = party(player);
    KnownPlayer { id, name, points: player.tally.points(), online: player.online }
}

fn online(player: &Profile) -> OnlinePlayer {
    let Party { id, name } = party(player);
    let game = player.game.map(|game| game.number());
    OnlinePlayer { id, name, points: player.tally.points(), game }
}

fn score(player: &Profile) -> Score {
    let (Party { id, name }, tally) = (party(player), player.tally);
    let (points, played) = (tally.points(), tally.played());
    let lobby::Tally { won, drawn, lost, left, .. } = tally;
    Score { rank: player.rank, id, name, points, played, won, drawn, lost, left }
}

fn party(player: &Profile) -> Party {
    Party { id: player.id.number(), name: player.name.to_string() }
}

fn challenge(offer: &lobby::Challenge) -> Challenge {
    Challenge {
        id: offer.id.0,
        from: party(&offer.from),
        to: party(&offer.to),
        rows: offer.rules.rows(),
        columns: offer.rules.columns(),
        win: offer.rules.win(),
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

fn game(view: &GameView) -> Game {
    let record = view.session.record();
    let [x, o] = Mark::BOTH.map(|mark| {
        let player = record.player(mark);
        Side {
            id: player.id.map_or(0, |id| id.number()),
            name: player.shown_name(mark).to_owned(),
            points: view.points[mark.index()],
            level: player.plays_at().map(Into::into),
            away: view.away[mark.index()],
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
    }
}

fn ending(view: &GameView) -> Option<Ending> {
    let left = view.session.record().abandoned_by.map(Into::into);
    let (status, winner, line) = match view.session.game().outcome() {
        Some(Outcome::Won { winner, line }) => {
            let status = [Status::XWon, Status::OWon][winner.index()];
            (status, Some((*winner).into()), line.iter().map(pair).collect())
        }
        Some(Outcome::Draw) => (Status::Draw, None, Vec::new()),
        None => (left.map(|_| Status::Abandoned)?, None, Vec::new()),
    };
    let earned = view.earned.map(|[x, o]| Earned { x, o });
    Some(Ending { status, line, left, winner, earned })
}

fn pair(cell: &Cell) -> [u8; 2] {
    [cell.row(), cell.column()]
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
