//! From a client's message, or the host's, to the lobby's request.

use backend::{GameId, Name, PlayerId};
use logic::{Cell, Mark, Rules, Size};

use super::{Board, ClientMessage, Listing, Order};
use crate::{
    ChallengeId, HostRequest, MoveTime, Pupil, Query, Request, RequestError, Token, TournamentPlan,
};

const DEFAULT_PAGE_SIZE: usize = 20;

impl TryFrom<ClientMessage> for Request {
    type Error = RequestError;

    fn try_from(message: ClientMessage) -> Result<Request, RequestError> {
        use ClientMessage as M;
        Ok(match message {
            M::SignIn { name, attempt } => {
                Request::SignIn { name: name.parse()?, attempt: attempt.map(Token::from) }
            }
            M::Resume { token, game, reconnect } => Request::Resume {
                token: token.into(),
                game: game.map(GameId::new),
                is_automatic: reconnect,
            },
            M::UseCode { code, own_device } => Request::UseCode { code: code.into(), own_device },
            M::NewCode { token, everywhere } => {
                Request::NewCode { token: token.into(), everywhere }
            }
            M::Recognize { tokens, name } => {
                Request::Recognize { tokens: tokens.into_iter().map(Token::from).collect(), name }
            }
            M::SignOut => Request::SignOut,
            M::Ping => Request::Ping,
            M::ListPlayers(listing) => Request::ListPlayers(listing.into()),
            M::ListScores(listing) => Request::ListScores(listing.into()),
            M::Challenge { player, board, move_seconds } => Request::Challenge(
                PlayerId::new(player),
                board.try_into()?,
                move_seconds.map(MoveTime::from_seconds).transpose()?,
            ),
            M::Rematch { game } => Request::Rematch(GameId::new(game)),
            M::Accept { challenge } => Request::Accept(ChallengeId(challenge)),
            M::Reject { challenge } => Request::Reject(ChallengeId(challenge)),
            M::Withdraw { challenge } => Request::Withdraw(ChallengeId(challenge)),
            M::Move { game, number, cell: [row, column] } => {
                Request::Move(GameId::new(game), number, Cell::new(to_u8(row), to_u8(column)))
            }
            M::Leave { game } => Request::Leave(GameId::new(game)),
            M::PlayComputer { level, mark, from: Some(position), .. } => Request::TryAgain {
                game: GameId::new(position.game),
                at: position.at,
                mark: mark.map_or(Mark::after(position.at), Mark::from),
                level: level.unwrap_or_default().0,
            },
            M::PlayComputer { level, mark, board, from: None } => Request::PlayComputer(
                mark.unwrap_or_default().into(),
                level.unwrap_or_default().0,
                board.try_into()?,
            ),
            M::Watch { game } => Request::Watch(GameId::new(game)),
            M::Unwatch => Request::Unwatch,
            M::ShowTournament => Request::ShowTournament,
            M::JoinTournament => Request::JoinTournament,
            M::PauseTournament => Request::PauseTournament,
            M::ListGames { offset } => Request::ListGames(offset.unwrap_or(0)),
            M::Review { game, at } => Request::Review(GameId::new(game), at),
            M::EndReview => Request::EndReview,
            M::Hint { game } => Request::Hint(GameId::new(game)),
            M::Undo { game, number } => Request::Undo(GameId::new(game), number),
        })
    }
}

impl TryFrom<Order> for HostRequest {
    type Error = RequestError;

    fn try_from(order: Order) -> Result<HostRequest, RequestError> {
        Ok(match order {
            Order::AddPlayers { names, adopt } => {
                let adopt = adopt.unwrap_or_default();
                let pupils = names.into_iter().map(|text| pupil(text, &adopt));
                HostRequest::AddPupils(pupils.collect::<Result<_, _>>()?)
            }
            Order::NewCodes { players } => HostRequest::NewSlips(
                players.map(|ids| ids.into_iter().map(PlayerId::new).collect()),
            ),
            Order::NewCode { player, everywhere } => HostRequest::NewCode {
                player: PlayerId::new(player),
                everywhere: everywhere == Some(true),
            },
            Order::SignOut { player } => HostRequest::SignOut(PlayerId::new(player)),
            Order::Rename { player, name } => {
                HostRequest::Rename(PlayerId::new(player), name.parse()?)
            }
            Order::Remove { player } => HostRequest::SetRemoved(PlayerId::new(player), true),
            Order::Restore { player } => HostRequest::SetRemoved(PlayerId::new(player), false),
            // To open the room, and say no more, is to let everyone in.
            Order::Close { closed: Some(false), listed_only: None } => {
                HostRequest::Close { closed: Some(false), listed_only: Some(false) }
            }
            Order::Close { closed, listed_only } => HostRequest::Close { closed, listed_only },
            Order::Hold { held } => HostRequest::Pause(held),
            Order::StopGame { game } => HostRequest::StopGame(GameId::new(game)),
            Order::ShowGame { game, at } => {
                HostRequest::ShowGame(game.map(|game| (GameId::new(game), at)))
            }
            Order::AskClass { game, at } => HostRequest::AskClass(GameId::new(game), at),
            Order::StartTournament { board, move_seconds, minutes, help } => {
                HostRequest::StartTournament(TournamentPlan {
                    rules: board.try_into()?,
                    move_time: MoveTime::from_seconds(move_seconds)?,
                    // A length that does not fit becomes one that the lobby refuses.
                    minutes: minutes.try_into().unwrap_or(0),
                    has_help: help != Some(false),
                })
            }
            Order::EndTournament => HostRequest::EndTournament,
            Order::PutTournamentAway => HostRequest::PutTournamentAway,
            Order::EndLesson => HostRequest::EndLesson,
        })
    }
}

impl From<Listing> for Query {
    fn from(Listing { search, offset, limit }: Listing) -> Query {
        Query {
            search: search.unwrap_or_default(),
            offset: offset.unwrap_or(0),
            limit: limit.unwrap_or(DEFAULT_PAGE_SIZE),
        }
    }
}

impl TryFrom<Board> for Rules {
    type Error = RequestError;

    fn try_from(Board { rows, columns, win }: Board) -> Result<Rules, RequestError> {
        let rows = rows.map_or(Rules::CLASSIC.rows(), to_u8);
        Ok(Rules::new(Size::new(rows, columns.map_or(rows, to_u8))?, win.map(to_u8))?)
    }
}

fn pupil(text: String, adopt: &[String]) -> Result<Pupil, RequestError> {
    let name = text.parse::<Name>().map_err(|why| RequestError::NotAName(text, why))?;
    Ok(Pupil { adopts: adopt.iter().any(|adopted| adopted.trim() == name.as_str()), name })
}

/// A number that does not fit becomes one that no board has, which the rules then refuse.
fn to_u8(number: i64) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}
