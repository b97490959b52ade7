//! Every kind of request, in an order in which none is refused.

use lobby::protocol::{Listing, Review, Words};
use lobby::{
    ChallengeId, ConnectionId, HostRequest, Input, MoveTime, News, Output, Pupil, Query, Request,
    Token, TournamentPlan,
};
use logic::{Cell, Level, Mark, Rules};
use middleware::{GameId, PlayerId};

use crate::Result;
use crate::room::{LAST_FREE, Room, X_WINS, ask};

const ANN: u64 = 1;
const BO: u64 = 2;
const WATCHER: u64 = 3;

/// The requests whose time must not grow with the lobby.
pub(crate) fn steady(room: &mut Room, round: u64) -> Result<()> {
    accounts(room, round)?;
    class_list(room, round)?;
    lists(room)?;
    games(room)?;
    practice(room)?;
    review(room)?;
    tournament(room)
}

/// Those that tell everyone who is online, read every name, or look at every game's clock.
pub(crate) fn growing(room: &mut Room, round: u64) -> Result<()> {
    let query = Query { search: "ab".to_owned(), offset: 0, limit: 20 };
    room.time("search by name", ask(ANN, Request::ListScores(query)))?;
    room.measure("host: export", |room| room.lobby.view().map(|view| view.standings(None)))?;
    room.measure("host: marks", |room| room.lobby.view().map(|view| view.marks()))?;
    room.time_host("host: pause", HostRequest::Pause(true))?;
    room.time_host("host: go on", HostRequest::Pause(false))?;
    room.time("tick", Input::Tick)?;
    let someone = PlayerId::new(10);
    room.time_host("host: rename", HostRequest::Rename(someone, format!("b{round}").parse()?))?;
    room.time_host("host: remove", HostRequest::SetRemoved(someone, true))?;
    room.time_host("host: restore", HostRequest::SetRemoved(someone, false))?;
    room.time_host("host: end tournament", HostRequest::EndTournament)?;
    room.time_host("host: put tournament away", HostRequest::PutTournamentAway)?;
    room.time_host("host: start tournament", start_tournament()?)
}

/// Starts a tournament that all the busy players join, and works out some of game 1's review. Its
/// last step never answers, which keeps the rest from being worked out.
pub(crate) fn begin(room: &mut Room, online: u64) -> Result<()> {
    room.lobby.run_host(start_tournament()?)?.0?;
    let join = |from| ask(from, Request::JoinTournament);
    room.run((LAST_FREE + 1..=online).map(join).chain([Input::Tick]))?;

    let look = ask(WATCHER, Request::Review(GameId::new(1), Some(2)));
    let mut outputs = room.run([look])?;
    for _ in 0..3 {
        outputs = room.run(answer(outputs))?;
    }
    Ok(())
}

pub(crate) fn end_season(room: &mut Room) -> Result<()> {
    room.lobby.run_host(HostRequest::EndTournament)?.0?;
    room.time_host("host: new season", HostRequest::NewSeason(b"marks".into()))
}

fn accounts(room: &mut Room, round: u64) -> Result<()> {
    let link = 1_000_000 + 10 * round;
    let sign_in =
        Request::SignIn { name: format!("a{round}").parse()?, attempt: Some(Token::random()) };
    let Some(Output::Tell(_, News::SignedIn { token, .. })) =
        room.time("sign_in", ask(link, sign_in))?.into_iter().next()
    else {
        return Err("nobody signed in".into());
    };
    room.time("ping", ask(link, Request::Ping))?;
    let new_code = Request::NewCode { token: token.clone(), everywhere: false };
    let Some(Output::Tell(_, News::Code(code))) = room.time("new_code", ask(link, new_code))?.pop()
    else {
        return Err("no code came".into());
    };
    room.time("a dropped link", Input::Disconnected(ConnectionId(link)))?;
    let recognize = Request::Recognize { tokens: vec![token.clone()], name: Some("a".into()) };
    room.time("recognize", ask(link + 1, recognize))?;
    room.time("resume", ask(link + 1, Request::Resume { token, game: None, is_automatic: false }))?;
    room.time("sign_out", ask(link + 1, Request::SignOut))?;
    room.time("use_code", ask(link + 1, Request::UseCode { code, own_device: false }))?;
    room.run([ask(link + 1, Request::SignOut)])?;
    room.time_host(
        "host: new code",
        HostRequest::NewCode { player: PlayerId::new(10), everywhere: false },
    )?;
    room.time_host(
        "host: close",
        HostRequest::Close { closed: Some(false), listed_only: Some(false) },
    )
}

fn class_list(room: &mut Room, round: u64) -> Result<()> {
    let player = PlayerId::new(11);
    let newcomer = Pupil { name: format!("p{round}").parse()?, adopts: false };
    room.time_host("host: add a pupil", HostRequest::AddPupils(vec![newcomer]))?;
    room.time_host("host: new slip", HostRequest::NewCode { player, everywhere: true })?;
    room.time_host("host: sign out", HostRequest::SignOut(player))
}

fn lists(room: &mut Room) -> Result<()> {
    let query = || Query { search: String::new(), offset: 40, limit: 20 };
    room.time("list_players", ask(ANN, Request::ListPlayers(query())))?;
    room.time("list_scores", ask(ANN, Request::ListScores(query())))?;
    room.time("list_games", ask(BO, Request::ListGames(0)))?;
    room.time_host("host: show game", HostRequest::ShowGame(Some((GameId::new(2), Some(3)))))?;
    let page = Listing { offset: Some(40), ..Listing::default() };
    room.measure("host: state", |room| {
        room.lobby.view().map(|view| view.host_state(None, page, 0, 0, &NoWords))
    })?;
    room.measure("projector", |room| {
        room.lobby.view().map(|view| view.screen_state(None, String::new(), &NoWords))
    })?;
    Ok(())
}

fn games(room: &mut Room) -> Result<()> {
    let offer = || ask(ANN, Request::Challenge(PlayerId::new(BO), Rules::CLASSIC, None));
    let challenge = challenge_in(room.time("challenge", offer())?)?;
    room.time("reject", ask(BO, Request::Reject(challenge)))?;
    let challenge = challenge_in(room.run([offer()])?)?;
    room.time("withdraw", ask(ANN, Request::Withdraw(challenge)))?;
    let challenge = challenge_in(room.run([offer()])?)?;
    let game = game_in(&room.time("accept", ask(BO, Request::Accept(challenge)))?)?;
    room.time("watch", ask(WATCHER, Request::Watch(game)))?;
    room.time("unwatch", ask(WATCHER, Request::Unwatch))?;
    for (number, (row, column)) in X_WINS.into_iter().enumerate() {
        let kind = if number == 4 { "move that wins" } else { "move" };
        room.time(
            kind,
            ask([BO, ANN][number % 2], Request::Move(game, number, Cell::new(row, column))),
        )?;
    }
    room.time("rematch", ask(ANN, Request::Rematch(game)))?;
    let again = game_in(&room.run([ask(BO, Request::Rematch(game))])?)?;
    room.time_host("host: stop game", HostRequest::StopGame(again))
}

fn practice(room: &mut Room) -> Result<()> {
    let learn = |request| ask(ANN, request);
    let request = Request::PlayComputer(Mark::X, Level::Easy, Rules::CLASSIC);
    let game = game_in(&room.time("play_computer", ask(ANN, request))?)?;
    let outputs = room.run([ask(ANN, Request::Move(game, 0, Cell::new(0, 0)))])?;
    room.time("the computer's answer", answer(outputs).ok_or("no search")?)?;
    let outputs = room.time("hint", learn(Request::Hint(game)))?;
    room.run(answer(outputs))?;
    room.time("undo", learn(Request::Undo(game, 2)))?;
    room.time("leave", ask(ANN, Request::Leave(game)))?;
    let (game, mark, level) = (GameId::new(2), Mark::X, Level::Easy);
    let request = learn(Request::TryAgain { game, at: 2, mark, level });
    let again = game_in(&room.time("play_computer from a game", request)?)?;
    room.run([ask(ANN, Request::Leave(again))]).map(drop)
}

/// The first answer of a review holds the whole game, so only a step after it is timed.
fn review(room: &mut Room) -> Result<()> {
    let learn = |request| ask(WATCHER, request);
    let step = |at| learn(Request::Review(GameId::new(1), Some(at)));
    room.run([step(3)])?;
    room.time("a step in a review", step(2))?;
    room.time("end_review", learn(Request::EndReview)).map(drop)
}

fn tournament(room: &mut Room) -> Result<()> {
    let request = |request| ask(ANN, request);
    room.time("join_tournament", request(Request::JoinTournament))?;
    room.time("show_tournament", request(Request::ShowTournament))?;
    room.time("pause_tournament", request(Request::PauseTournament)).map(drop)
}

fn start_tournament() -> Result<HostRequest> {
    let (rules, move_time) = (Rules::CLASSIC, MoveTime::from_seconds(10)?);
    Ok(HostRequest::StartTournament(TournamentPlan {
        rules,
        move_time,
        minutes: 5,
        has_help: true,
    }))
}

fn challenge_in(outputs: Vec<Output>) -> Result<ChallengeId> {
    match outputs.first() {
        Some(Output::Tell(_, News::Challenged(challenge))) => Ok(challenge.id),
        _ => Err("no challenge was sent".into()),
    }
}

fn game_in(outputs: &[Output]) -> Result<GameId> {
    match outputs.first() {
        Some(Output::Tell(_, News::Game(view))) => Ok(view.id),
        _ => Err("no game began".into()),
    }
}

/// Runs the search that the outputs ask for, if they do.
fn answer(outputs: Vec<Output>) -> Option<Input> {
    outputs.into_iter().find_map(|output| match output {
        Output::Search(search) => Some(Input::Searched(search.run())),
        _ => None,
    })
}

/// The sentences are the server's, and are not measured here.
struct NoWords;

impl Words for NoWords {
    fn sentence(&self, _: &lobby::RequestError) -> String {
        String::new()
    }

    fn hint(&self, _: logic::Hint) -> String {
        String::new()
    }

    fn review(&self, _: &lobby::ReviewView) -> Review {
        Review::default()
    }
}
