//! The tournament, as a line in the lobby and as a podium.

use std::time::{Duration, Instant};

use super::game_screen::seconds_until;
use lobby::protocol::{ClientMessage, Phase, Tournament};

/// The tournament as last told, and when its time is up.
pub(super) struct ShownTournament {
    pub(super) told: Tournament,
    ends: Instant,
}

impl ShownTournament {
    pub(super) fn new(told: Tournament, now: Instant) -> ShownTournament {
        ShownTournament { ends: now + Duration::from_millis(told.ms_left), told }
    }

    pub(super) fn is_running(&self) -> bool {
        self.told.phase == Phase::Running
    }

    pub(super) fn is_over(&self) -> bool {
        self.told.phase == Phase::Over
    }

    fn is_playing(&self) -> bool {
        self.told.you.as_ref().is_some_and(|you| !you.paused)
    }

    /// What its key asks of the server.
    pub(super) fn toggle(&self) -> ClientMessage {
        if self.is_playing() {
            ClientMessage::PauseTournament
        } else {
            ClientMessage::JoinTournament
        }
    }

    /// Its line, and what its key does.
    pub(super) fn summary(&self, now: Instant) -> (String, &'static str) {
        let you = self.told.you.as_ref().map(|you| {
            format!(" Rank {}, {}.", you.score.rank, crate::points::points(you.score.points))
        });
        let (you, left) = (you.unwrap_or_default(), seconds_until(self.ends, now));
        let clock = format!("Tournament, {}:{:02} left.{you}", left / 60, left % 60);
        match self.told.phase {
            Phase::Running if self.is_playing() => {
                (format!("{clock} Waiting for a game."), "pause")
            }
            Phase::Running if self.told.you.is_some() => (format!("{clock} Paused."), "play on"),
            Phase::Running => (clock, "join"),
            Phase::Finishing => {
                (format!("The tournament's last games are being played.{you}"), "standings")
            }
            _ => (format!("The tournament is over.{you}"), "podium"),
        }
    }

    pub(super) fn podium(&self) -> String {
        let top = self.told.standings.iter().filter(|standing| standing.score.rank <= 3);
        let lines = top.map(|standing| {
            format!(
                "{}. {} ({})\n",
                standing.score.rank,
                standing.score.name,
                crate::points::points(standing.score.points)
            )
        });
        lines.collect::<String>() + "Ties go by the points of beaten opponents, then by draws."
    }
}
