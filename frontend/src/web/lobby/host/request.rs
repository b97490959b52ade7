//! The requests of the host's page, as docs/protocol.md describes them.

use middleware::lobby::{Code, HostRequest, MoveTime, Refusal, RequestError};
use middleware::{GameId, PlayerId};
use serde::Deserialize;

use crate::protocol::{Board, Listing};
use crate::web::lobby::decode;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Request {
    State {
        #[serde(flatten)]
        players: Listing,
        #[serde(default)]
        games_offset: usize,
    },
    Export {
        tournament: Option<u32>,
    },
    NewKey,
    #[serde(untagged)]
    Change(Change),
}

/// A request that changes the lobby.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Change {
    Rename {
        player: u64,
        name: String,
    },
    Remove {
        player: u64,
    },
    Restore {
        player: u64,
    },
    NewCode {
        player: u64,
    },
    StopGame {
        game: u64,
    },
    Close {
        closed: bool,
    },
    StartTournament {
        #[serde(flatten)]
        board: Board,
        move_seconds: i64,
        minutes: i64,
    },
    EndTournament,
    PutTournamentAway,
    NewSeason,
}

impl Change {
    pub(super) fn needs_code(&self) -> bool {
        matches!(self, Change::NewCode { .. })
    }

    pub(super) fn into_request(self, code: Code) -> Result<HostRequest, RequestError> {
        Ok(match self {
            Change::Rename { player, name } => {
                HostRequest::Rename(PlayerId::new(player), name.parse().map_err(Refusal::from)?)
            }
            Change::Remove { player } => HostRequest::Remove(PlayerId::new(player)),
            Change::Restore { player } => HostRequest::Restore(PlayerId::new(player)),
            Change::NewCode { player } => HostRequest::NewCode(PlayerId::new(player), code),
            Change::StopGame { game } => HostRequest::StopGame(GameId::new(game)),
            Change::Close { closed } => HostRequest::Close(closed),
            Change::StartTournament { board, move_seconds, minutes } => {
                // A length that does not fit becomes one that the lobby refuses.
                let minutes = minutes.try_into().unwrap_or(0);
                HostRequest::StartTournament(
                    decode::rules(board)?,
                    MoveTime::from_seconds(move_seconds)?,
                    minutes,
                )
            }
            Change::EndTournament => HostRequest::EndTournament,
            Change::PutTournamentAway => HostRequest::PutTournamentAway,
            Change::NewSeason => HostRequest::NewSeason,
        })
    }
}
