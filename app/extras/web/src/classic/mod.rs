//! The classic game: plain forms, with the whole state in hidden fields and none on the server.

mod form;
mod game;
mod pages;

use axum::extract::rejection::FormRejection;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use frontend::words::sentence;
use lobby::{RequestError, Room};
use logic::Mark;
use tokio::sync::watch;

use self::form::{Fields, yes_or_no};
use self::game::ClassicGame;
use self::pages::{GameOver, Goodbye, Turn, Welcome};
use super::error_page::ErrorPage;

const NOT_A_FORM: &str = "That is not a form of this game.";

type Reply = Result<Html<String>, ErrorPage>;

pub(super) fn routes(room: watch::Receiver<Room>) -> Router {
    Router::new()
        .route("/classic", get(welcome).post(submit))
        .route_layer(axum::middleware::map_request_with_state(room, obey_the_host))
        .route("/classic/", get(Redirect::permanent("../classic")))
}

/// The game is in its form, so Back or Reload goes on with it once the host allows.
async fn obey_the_host(
    State(room): State<watch::Receiver<Room>>,
    request: Request,
) -> Result<Request, ErrorPage> {
    let why = match *room.borrow() {
        Room { host_paused: true, .. } => RequestError::HostPaused,
        Room { without_help: true, .. } => RequestError::NoHelp,
        _ => return Ok(request),
    };
    Err(ErrorPage::new(StatusCode::CONFLICT, sentence(why)))
}

/// Back may fetch this page again, so it is always the same. Its script picks a seed, and keeps it.
async fn welcome() -> Html<String> {
    Html(Welcome::new(0).to_string())
}

async fn submit(form: Result<Form<Fields>, FormRejection>) -> Response {
    let Ok(Form(fields)) = form else {
        return ErrorPage::new(StatusCode::BAD_REQUEST, NOT_A_FORM).into_response();
    };
    // Thinking takes milliseconds, which the lobby's sockets should not have to wait for.
    let answered = tokio::task::spawn_blocking(move || answer(&fields)).await;
    let fault = |_| Err(ErrorPage::new(StatusCode::INTERNAL_SERVER_ERROR, "The server failed."));
    answered.unwrap_or_else(fault).into_response()
}

/// Tells by its fields which page a form came from.
fn answer(fields: &Fields) -> Reply {
    if [&fields.user, &fields.moves, &fields.x, &fields.y].iter().any(|field| field.is_some()) {
        return take_turn(fields);
    }
    Ok(Html(match &fields.again {
        Some(again) if yes_or_no(again) == Some(false) => Goodbye.to_string(),
        Some(_) => Welcome::new(fields.seed().wrapping_add(1)).to_string(),
        None => start(fields.first.as_deref().unwrap_or_default(), fields.seed()),
    }))
}

fn start(first: &str, seed: u32) -> String {
    let Some(goes_first) = yes_or_no(first) else {
        return Welcome::with_problem(seed, first).to_string();
    };
    let mut game = ClassicGame::new(if goes_first { Mark::X } else { Mark::O }, seed);
    game.let_server_move();
    page_of(&game)
}

fn take_turn(fields: &Fields) -> Reply {
    let mut game = fields.game().map_err(|reason| {
        let reason = format!("No legal game leads to this form's hidden fields: {reason}.");
        ErrorPage::new(StatusCode::BAD_REQUEST, reason)
    })?;
    if !game.is_over() {
        if let Err(problem) = fields.play_in(&mut game) {
            return Ok(Html(Turn::with_problem(&game, fields, problem).to_string()));
        }
        game.let_server_move();
    }
    Ok(Html(page_of(&game)))
}

fn page_of(game: &ClassicGame) -> String {
    match game.position().outcome() {
        Some(outcome) => GameOver::new(game, outcome).to_string(),
        None => Turn::new(game).to_string(),
    }
}
