//! From the lobby's news to the server's message.

mod game;
mod refusal;

use std::time::Duration;

use game::pair;
use logic::{Hint, Mark, Rules, Size};

use super::{
    Challenge, CodeSlip, ErrorCode, Game, HostReply, Limits, Person, Phase, Player, Reason,
    Recognized, Review, Score, ServerMessage, Standing, Tournament,
};
use crate::{Closing, HostAnswer, News, Page, Profile, RequestError, ReviewView, TournamentView};

/// The sentences that the front end writes, so that they read the same in every window.
pub trait Words {
    /// A refusal, with a capital and a full stop.
    fn sentence(&self, why: &RequestError) -> String;

    /// What a suggested move does.
    fn hint(&self, hint: Hint) -> String;

    /// One position of a review.
    fn review(&self, view: &ReviewView) -> Review;
}

pub(super) const LIMITS: Limits = Limits {
    min_side: Size::MIN_SIDE,
    max_side: Size::MAX_SIDE,
    min_win: Rules::MIN_WIN,
    max_default_win: Rules::MAX_DEFAULT_WIN,
};

impl ServerMessage {
    pub fn from_news(news: News, words: &impl Words) -> ServerMessage {
        match news {
            News::SignedIn { player, asked, token, game: view, missed } => {
                ServerMessage::SignedIn {
                    id: player.id.number(),
                    name: player.name.to_string(),
                    asked: asked.map(|name| name.to_string()),
                    token: token.reveal().to_owned(),
                    points: player.tally.points(),
                    game: view.as_deref().map(Game::from),
                    missed: missed.map(|view| Box::new(Game::from(&*view))),
                    limits: LIMITS,
                    has_code: player.has_code,
                    listed: player.listed,
                }
            }
            News::Recognized { players, room, looks_like_code } => ServerMessage::Recognized {
                players: players.iter().map(|player| player.as_ref().map(known)).collect(),
                class_list: room.has_list,
                listed_only: room.listed_only,
                closed: room.closed,
                looks_like_code,
            },
            News::SignedOut => ServerMessage::SignedOut,
            News::Pong => ServerMessage::Pong,
            News::Replaced => ServerMessage::Error {
                code: ErrorCode::Replaced,
                message: "You have signed in somewhere else.".into(),
            },
            News::Players(Page { search, offset, total, players, .. }) => ServerMessage::Players {
                search,
                offset,
                total,
                players: players.iter().map(online).collect(),
            },
            News::Scores(Page { search, offset, total, players, you }) => ServerMessage::Scores {
                search,
                offset,
                total,
                scores: players.iter().map(score).collect(),
                you: you.as_ref().map(score),
            },
            News::ListsChanged => ServerMessage::ListsChanged,
            News::Challenged(offer) => ServerMessage::Challenge { challenge: challenge(&offer) },
            News::ChallengeClosed(id, why, by) => closed(id.0, why, &by),
            News::Game(view) => ServerMessage::Game { game: Game::from(&*view) },
            News::Moved(game, number, cell) => {
                let mark = Mark::after(number).into();
                ServerMessage::Moved { game: game.number(), number, mark, cell: pair(&cell) }
            }
            News::Away(game, mark, seconds) => {
                ServerMessage::Away { game: game.number(), mark: mark.into(), seconds }
            }
            News::Back(game, mark) => {
                ServerMessage::Back { game: game.number(), mark: mark.into() }
            }
            News::GameOver(view) => ServerMessage::GameOver { game: Game::from(&*view) },
            News::Refused(why) => {
                ServerMessage::Error { code: (&why).into(), message: words.sentence(&why) }
            }
            News::Code(code) => ServerMessage::Code { code: code.reveal().to_owned() },
            News::Renamed(name) => ServerMessage::Renamed { name: name.to_string() },
            News::DiskFailing(paused) => ServerMessage::Paused { paused },
            News::Clock(game, left) => {
                ServerMessage::Clock { game: game.number(), ms: milliseconds(left), waiting: false }
            }
            News::Tournament(view) => {
                ServerMessage::Tournament { tournament: view.as_deref().map(tournament) }
            }
            News::Games(list) => ServerMessage::Games {
                offset: list.offset,
                total: list.total,
                games: list.games.iter().map(Game::from).collect(),
            },
            News::Review(view) => ServerMessage::Review(Box::new(words.review(&view))),
            News::Hint(game, number, hint) => ServerMessage::Hint {
                game: game.number(),
                number,
                cell: pair(&hint.cell),
                message: words.hint(hint),
            },
            News::ClockWaits(game, time) => {
                ServerMessage::Clock { game: game.number(), ms: milliseconds(time), waiting: true }
            }
            News::PlayerChanged { id, name, removed } => {
                ServerMessage::PlayerChanged { id: id.number(), name: name.to_string(), removed }
            }
            News::NewSeason => ServerMessage::NewSeason,
            News::HostPaused(held) => ServerMessage::Held { held },
        }
    }
}

impl From<HostAnswer> for HostReply {
    fn from(answer: HostAnswer) -> HostReply {
        let slip = |crate::CodeSlip { id, name, code }| CodeSlip {
            id: id.number(),
            name: name.to_string(),
            code: code.map(|code| code.reveal().to_owned()),
        };
        match answer {
            HostAnswer::Done => HostReply::Done {},
            HostAnswer::Code(code) => HostReply::Code { code: code.reveal().to_owned() },
            HostAnswer::Slips(slips) => {
                HostReply::Slips { players: slips.into_iter().map(slip).collect() }
            }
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
        listed: player.listed,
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
    let crate::Tally { won, drawn, lost, left } = tally;
    Score { rank: player.rank, id, name, points, played, won, drawn, lost, left }
}

fn person(player: &Profile) -> Person {
    Person { id: player.id.number(), name: player.name.to_string() }
}

fn challenge(offer: &crate::Challenge) -> Challenge {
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
        Closing::Offline => (Reason::Offline, format!("{name} is away.")),
        Closing::Expired => (Reason::Expired, format!("The request to {name} has expired.")),
    };
    ServerMessage::ChallengeClosed { id, reason, by: by.id.number(), message }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis() as u64
}

pub(super) fn tournament(view: &TournamentView) -> Tournament {
    let standing = |standing: &crate::Standing| Standing {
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
            crate::Phase::Running => Phase::Running,
            crate::Phase::Finishing => Phase::Finishing,
            crate::Phase::Over => Phase::Over,
        },
        ms_left: milliseconds(view.time_left),
        entrants: view.entrants,
        standings: view.standings.iter().map(standing).collect(),
        you: view.you.as_ref().map(standing),
        no_help: view.without_help,
    }
}
