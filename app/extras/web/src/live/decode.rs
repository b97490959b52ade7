//! From a client's message to the lobby's request.

use logic::{Cell, Mark, Rules, Size};
use middleware::lobby::{
    AccountRequest, ChallengeId, ConnectionId, Event, Input, LearnRequest, MoveTime, Query,
    Request, RequestError, Token, TournamentRequest,
};
use middleware::{GameId, PlayerId};

use super::secret;
use crate::protocol::{Board, ClientMessage, Listing};

const DEFAULT_PAGE_SIZE: usize = 20;

impl ClientMessage {
    /// `may_sign_in` is asked for a sign-in with a good name.
    pub(super) fn into_input(
        self,
        from: ConnectionId,
        may_sign_in: impl FnOnce() -> bool,
    ) -> Result<Input, RequestError> {
        let ask = |request| Input::Event(Event::Request(from, request));
        let (account, learn) =
            (|request| Input::Account(from, request), |request| Input::Learn(from, request));
        Ok(match self {
            Self::SignIn { name, attempt } => {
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
            Self::Resume { token, game, reconnect: false } => {
                ask(Request::Resume(token.into(), game.map(GameId::new)))
            }
            Self::Resume { token, game, reconnect: true } => {
                account(AccountRequest::Reconnect(token.into(), game.map(GameId::new)))
            }
            Self::UseCode { code } => {
                account(AccountRequest::UseCode(code.into(), secret::new_token()))
            }
            Self::NewCode { token, everywhere: true } => {
                account(AccountRequest::NewCodeEverywhere(token.into(), secret::new_code()))
            }
            Self::NewCode { token, everywhere: false } => {
                account(AccountRequest::NewCode(token.into(), secret::new_code()))
            }
            Self::Recognize { tokens, name } => account(AccountRequest::Recognize(
                tokens.into_iter().map(Token::from).collect(),
                name.unwrap_or_default(),
            )),
            Self::SignOut => ask(Request::SignOut),
            Self::Ping => ask(Request::Ping),
            Self::ListPlayers(listing) => ask(Request::ListPlayers(query(listing))),
            Self::ListScores(listing) => ask(Request::ListScores(query(listing))),
            Self::Challenge { player, board, move_seconds: None } => {
                ask(Request::Challenge(PlayerId::new(player), rules(board)?))
            }
            Self::Challenge { player, board, move_seconds: Some(seconds) } => {
                Input::TimedChallenge(
                    from,
                    PlayerId::new(player),
                    rules(board)?,
                    MoveTime::from_seconds(seconds)?,
                )
            }
            Self::Rematch { game } => ask(Request::Rematch(GameId::new(game))),
            Self::Accept { challenge } => ask(Request::Accept(ChallengeId(challenge))),
            Self::Reject { challenge } => ask(Request::Reject(ChallengeId(challenge))),
            Self::Withdraw { challenge } => ask(Request::Withdraw(ChallengeId(challenge))),
            Self::Move { game, number, cell: [row, column] } => {
                ask(Request::Move(GameId::new(game), number, Cell::new(to_u8(row), to_u8(column))))
            }
            Self::Leave { game } => ask(Request::Leave(GameId::new(game))),
            Self::PlayComputer { level, mark, from: Some(position), .. } => {
                learn(LearnRequest::TryAgain {
                    game: GameId::new(position.game),
                    at: position.at,
                    mark: mark.map_or(Mark::after(position.at), Mark::from),
                    level: level.unwrap_or_default().0,
                })
            }
            Self::PlayComputer { level, mark, board, from: None } => ask(Request::PlayComputer(
                mark.unwrap_or_default().into(),
                level.unwrap_or_default().0,
                rules(board)?,
            )),
            Self::Watch { game } => ask(Request::Watch(GameId::new(game))),
            Self::Unwatch => ask(Request::Unwatch),
            Self::ShowTournament => Input::Tournament(from, TournamentRequest::Show),
            Self::JoinTournament => Input::Tournament(from, TournamentRequest::Join),
            Self::PauseTournament => Input::Tournament(from, TournamentRequest::Pause),
            Self::ListGames { offset } => learn(LearnRequest::ListGames(offset.unwrap_or(0))),
            Self::Review { game, at } => learn(LearnRequest::Review(GameId::new(game), at)),
            Self::EndReview => learn(LearnRequest::EndReview),
            Self::Hint { game } => learn(LearnRequest::Hint(GameId::new(game))),
            Self::Undo { game, number } => learn(LearnRequest::Undo(GameId::new(game), number)),
        })
    }
}

pub(super) fn query(Listing { search, offset, limit }: Listing) -> Query {
    Query {
        search: search.unwrap_or_default(),
        offset: offset.unwrap_or(0),
        limit: limit.unwrap_or(DEFAULT_PAGE_SIZE),
    }
}

pub(in crate::web) fn rules(Board { rows, columns, win }: Board) -> Result<Rules, RequestError> {
    let rows = rows.map_or(Rules::CLASSIC.rows(), to_u8);
    Ok(Rules::new(Size::new(rows, columns.map_or(rows, to_u8))?, win.map(to_u8))?)
}

/// A number that does not fit becomes one that no board has, which the rules then refuse.
fn to_u8(number: i64) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}
