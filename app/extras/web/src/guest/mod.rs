//! Playing without a name. The game lives in the page, which sends all of its moves each time and
//! is told the computer's reply and the result. Nothing is stored, and no player is made.

mod game;
mod queue;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Router};
use frontend::words;
use lobby::{RequestError, Room};
use serde_json::json;
use tokio::sync::watch;

use self::game::{Answer, GuestGame};
use self::queue::Queue;
use super::headers::{client_address, is_origin_allowed};
use super::json::json_response;
use super::limits::{AddressLimit, Permit};
use super::{Options, PublicUrl};

pub(super) const PATH: &str = "/guest/move";

/// Room for every move of a game on the largest board.
pub(super) const MAX_BODY_BYTES: usize = 8 * 1024;

/// A class of 35 behind one address can make nearly three moves a second each.
const MOVES: u32 = 500;
const MOVE_REFILL: Duration = Duration::from_millis(10);

/// On a board of up to this many cells the computer answers at once.
const SMALL_BOARD: usize = 9;

struct Guests {
    /// Small boards have a lane of their own, so that no crowd on large ones holds them up.
    small: Lane,
    large: Lane,
    public: Option<PublicUrl>,
    room: watch::Receiver<Room>,
}

struct Lane {
    moves: AddressLimit,
    queue: Queue,
}

/// Why a guest's request gets no answer. The page shows the message.
#[derive(Debug, thiserror::Error)]
pub(super) enum GuestError {
    #[error("this page is from another site; behind a proxy, start the server with --origin")]
    OtherSite,
    #[error("the request was longer than {} KiB, or cut off", MAX_BODY_BYTES / 1024)]
    TooLarge,
    #[error("too many moves have come from this address; wait a moment, and try again")]
    TooFast,
    #[error("that is not a request for a move: {0}")]
    BadMessage(#[from] serde_json::Error),
    #[error("{0}")]
    BadBoard(String),
    #[error("move {number} cannot be played: {cause}")]
    IllegalMove { number: usize, cause: logic::MoveError },
    #[error("the computer is busy with other games; wait a moment, and try again")]
    ComputerBusy,
    #[error("{}", RequestError::HostPaused)]
    HostPaused,
    #[error("{}", RequestError::NoHelp)]
    NoHelp,
    #[error("the host has closed this room to guests; sign in to play")]
    Closed,
}

impl IntoResponse for GuestError {
    fn into_response(self) -> Response {
        let (status, code) = match self {
            GuestError::OtherSite => (StatusCode::FORBIDDEN, "other_site"),
            GuestError::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            GuestError::TooFast => (StatusCode::TOO_MANY_REQUESTS, "too_fast"),
            GuestError::BadMessage(_) => (StatusCode::BAD_REQUEST, "bad_message"),
            GuestError::BadBoard(_) => (StatusCode::BAD_REQUEST, "bad_board"),
            GuestError::IllegalMove { .. } => (StatusCode::BAD_REQUEST, "illegal_move"),
            GuestError::ComputerBusy => (StatusCode::SERVICE_UNAVAILABLE, "computer_busy"),
            GuestError::HostPaused => (StatusCode::CONFLICT, "held"),
            GuestError::NoHelp => (StatusCode::CONFLICT, "no_help"),
            GuestError::Closed => (StatusCode::CONFLICT, "room_closed"),
        };
        let body = json!({"code": code, "message": words::sentence(&self)});
        (status, json_response(&body)).into_response()
    }
}

pub(super) fn routes(options: &Options, room: watch::Receiver<Room>) -> Router {
    let lane =
        || Lane { moves: AddressLimit::new(MOVES, MOVE_REFILL), queue: Queue::new(options.seed) };
    let guests = Guests { small: lane(), large: lane(), public: options.origin.clone(), room };
    Router::new().route(PATH, post(take_move)).with_state(Arc::new(guests))
}

async fn take_move(
    State(guests): State<Arc<Guests>>,
    Extension(permit): Extension<Arc<Permit>>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Response, GuestError> {
    if !is_origin_allowed(&headers, guests.public.as_ref()) {
        return Err(GuestError::OtherSite);
    }
    let (address, game) = (client_address(permit.address(), &headers), GuestGame::parse(&body));
    let is_small = |game: &GuestGame| game.position().rules().cells().count() <= SMALL_BOARD;
    let lane = if game.as_ref().is_ok_and(is_small) { &guests.small } else { &guests.large };
    if !lane.moves.spend(address, Instant::now()) {
        return Err(GuestError::TooFast);
    }
    Ok(json_response(&guests.answer(game?, &lane.queue, address).await?))
}

impl Guests {
    async fn answer(
        &self,
        game: GuestGame,
        queue: &Queue,
        address: IpAddr,
    ) -> Result<Answer, GuestError> {
        self.check_room()?;
        let reply = match game.computer_to_move() {
            Some(level) => queue.choose_move(address, game.position().clone(), level).await?,
            None => None,
        };
        // The host may have acted while the computer thought.
        self.check_room()?;
        Ok(game.answer(reply))
    }

    fn check_room(&self) -> Result<(), GuestError> {
        match *self.room.borrow() {
            Room { host_paused: true, .. } => Err(GuestError::HostPaused),
            Room { without_help: true, .. } => Err(GuestError::NoHelp),
            Room { closed: true, .. } => Err(GuestError::Closed),
            _ => Ok(()),
        }
    }
}
