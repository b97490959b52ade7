//! From a client's message to the lobby's request.

use lobby::{
    AccountRequest, ChallengeId, ConnectionId, Event, Input, LearnRequest, MoveTime, Query,
    Request, RequestError, Token, TournamentRequest,
};
use logic::{Cell, Mark, Rules, Size};
use middleware::{GameId, PlayerId};

use super::secret;
use lobby::protocol::{Board, ClientMessage, Listing};

const DEFAULT_PAGE_SIZE: usize = 20;

/// `may_sign_in` is asked for a sign-in with a good name.
pub(super) fn input(
    message: ClientMessage,
    from: ConnectionId,
    may_sign_in: impl FnOnce() -> bool,
) -> Result<Input, RequestError> {
    let ask = |request| Input::Event(Event::Request(from, request));
    let (account, learn) =
        (|request| Input::Account(from, request), |request| Input::Learn(from, request));
    Ok(match message {
        ClientMessage::SignIn { name, attempt } => {
            let name = name.parse()?;
            if !may_sign_in() {
                return Err(RequestError::TooManySignIns);
            }
            let token = secret::new_token();
            match attempt.map(Token::from) {
                Some(attempt) => account(AccountRequest::SignIn { name, token, attempt }),
                None => ask(Request::SignIn(name, token)),
            }
        }
        ClientMessage::Resume { token, game, reconnect: false } => {
            ask(Request::Resume(token.into(), game.map(GameId::new)))
        }
        ClientMessage::Resume { token, game, reconnect: true } => {
            account(AccountRequest::Reconnect(token.into(), game.map(GameId::new)))
        }
        ClientMessage::UseCode { code } => {
            account(AccountRequest::UseCode(code.into(), secret::new_token()))
        }
        ClientMessage::NewCode { token, everywhere: true } => {
            account(AccountRequest::NewCodeEverywhere(token.into(), secret::new_code()))
        }
        ClientMessage::NewCode { token, everywhere: false } => {
            account(AccountRequest::NewCode(token.into(), secret::new_code()))
        }
        ClientMessage::Recognize { tokens, name } => account(AccountRequest::Recognize(
            tokens.into_iter().map(Token::from).collect(),
            name.unwrap_or_default(),
        )),
        ClientMessage::SignOut => ask(Request::SignOut),
        ClientMessage::Ping => ask(Request::Ping),
        ClientMessage::ListPlayers(listing) => ask(Request::ListPlayers(query(listing))),
        ClientMessage::ListScores(listing) => ask(Request::ListScores(query(listing))),
        ClientMessage::Challenge { player, board, move_seconds: None } => {
            ask(Request::Challenge(PlayerId::new(player), rules(board)?))
        }
        ClientMessage::Challenge { player, board, move_seconds: Some(seconds) } => {
            Input::TimedChallenge(
                from,
                PlayerId::new(player),
                rules(board)?,
                MoveTime::from_seconds(seconds)?,
            )
        }
        ClientMessage::Rematch { game } => ask(Request::Rematch(GameId::new(game))),
        ClientMessage::Accept { challenge } => ask(Request::Accept(ChallengeId(challenge))),
        ClientMessage::Reject { challenge } => ask(Request::Reject(ChallengeId(challenge))),
        ClientMessage::Withdraw { challenge } => ask(Request::Withdraw(ChallengeId(challenge))),
        ClientMessage::Move { game, number, cell: [row, column] } => {
            ask(Request::Move(GameId::new(game), number, Cell::new(to_u8(row), to_u8(column))))
        }
        ClientMessage::Leave { game } => ask(Request::Leave(GameId::new(game))),
        ClientMessage::PlayComputer { level, mark, from: Some(position), .. } => {
            learn(LearnRequest::TryAgain {
                game: GameId::new(position.game),
                at: position.at,
                mark: mark.map_or(Mark::after(position.at), Mark::from),
                level: level.unwrap_or_default().0,
            })
        }
        ClientMessage::PlayComputer { level, mark, board, from: None } => {
            ask(Request::PlayComputer(
                mark.unwrap_or_default().into(),
                level.unwrap_or_default().0,
                rules(board)?,
            ))
        }
        ClientMessage::Watch { game } => ask(Request::Watch(GameId::new(game))),
        ClientMessage::Unwatch => ask(Request::Unwatch),
        ClientMessage::ShowTournament => Input::Tournament(from, TournamentRequest::Show),
        ClientMessage::JoinTournament => Input::Tournament(from, TournamentRequest::Join),
        ClientMessage::PauseTournament => Input::Tournament(from, TournamentRequest::Pause),
        ClientMessage::ListGames { offset } => learn(LearnRequest::ListGames(offset.unwrap_or(0))),
        ClientMessage::Review { game, at } => learn(LearnRequest::Review(GameId::new(game), at)),
        ClientMessage::EndReview => learn(LearnRequest::EndReview),
        ClientMessage::Hint { game } => learn(LearnRequest::Hint(GameId::new(game))),
        ClientMessage::Undo { game, number } => {
            learn(LearnRequest::Undo(GameId::new(game), number))
        }
    })
}

pub(super) fn query(Listing { search, offset, limit }: Listing) -> Query {
    Query {
        search: search.unwrap_or_default(),
        offset: offset.unwrap_or(0),
        limit: limit.unwrap_or(DEFAULT_PAGE_SIZE),
    }
}

pub(crate) fn rules(Board { rows, columns, win }: Board) -> Result<Rules, RequestError> {
    let rows = rows.map_or(Rules::CLASSIC.rows(), to_u8);
    Ok(Rules::new(Size::new(rows, columns.map_or(rows, to_u8))?, win.map(to_u8))?)
}

/// A number that does not fit becomes one that no board has, which the rules then refuse.
fn to_u8(number: i64) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}
