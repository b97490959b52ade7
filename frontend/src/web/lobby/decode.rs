//! From a client's message to the lobby's request.

use logic::{Cell, Rules, RulesError, Size};
use middleware::lobby::{ChallengeId, Query, Refusal, Request, Token};
use middleware::{GameId, PlayerId};

use crate::protocol::{Board, ClientMessage, Listing};

const DEFAULT_PAGE_SIZE: usize = 20;

impl ClientMessage {
    /// `new_token` is called for a sign-in with a good name, and may refuse it.
    pub(super) fn into_request(
        self,
        new_token: impl FnOnce() -> Result<Token, Refusal>,
    ) -> Result<Request, Refusal> {
        Ok(match self {
            Self::SignIn { name } => Request::SignIn(name.parse()?, new_token()?),
            Self::Resume { token, game } => Request::Resume(token.into(), game.map(GameId::new)),
            Self::Recognize { tokens } => {
                Request::Recognize(tokens.into_iter().map(Token::from).collect())
            }
            Self::SignOut => Request::SignOut,
            Self::Ping => Request::Ping,
            Self::ListPlayers(listing) => Request::ListPlayers(query(listing)),
            Self::ListScores(listing) => Request::ListScores(query(listing)),
            Self::Challenge { player, board } => {
                Request::Challenge(PlayerId::new(player), rules(board)?)
            }
            Self::Rematch { game } => Request::Rematch(GameId::new(game)),
            Self::Accept { challenge } => Request::Accept(ChallengeId(challenge)),
            Self::Reject { challenge } => Request::Reject(ChallengeId(challenge)),
            Self::Withdraw { challenge } => Request::Withdraw(ChallengeId(challenge)),
            Self::Move { game, number, cell: [row, column] } => {
                Request::Move(GameId::new(game), number, Cell::new(to_u8(row), to_u8(column)))
            }
            Self::Leave { game } => Request::Leave(GameId::new(game)),
            Self::PlayComputer { level, mark, board } => {
                let (mark, level) = (mark.unwrap_or_default(), level.unwrap_or_default());
                Request::PlayComputer(mark.into(), level.into(), rules(board)?)
            }
            Self::Watch { game } => Request::Watch(GameId::new(game)),
            Self::Unwatch => Request::Unwatch,
        })
    }
}

fn query(Listing { search, offset, limit }: Listing) -> Query {
    Query {
        search: search.unwrap_or_default(),
        offset: offset.unwrap_or(0),
        limit: limit.unwrap_or(DEFAULT_PAGE_SIZE),
    }
}

fn rules(Board { rows, columns, win }: Board) -> Result<Rules, RulesError> {
    let rows = rows.map_or(Rules::CLASSIC.rows(), to_u8);
    Rules::new(Size::new(rows, columns.map_or(rows, to_u8))?, win.map(to_u8))
}

/// A number that does not fit becomes one that no board has, which the rules then refuse.
fn to_u8(number: i64) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}
