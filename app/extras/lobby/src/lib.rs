#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), deny(clippy::wildcard_enum_match_arm))]

mod accounts;
mod challenges;
mod class_list;
mod folder;
mod games;
mod host;
mod ids;
mod lesson;
mod lobby;
mod news;
mod play;
pub mod protocol;
mod request;
mod request_error;
mod reviews;
mod roster;
mod searches;
#[cfg(test)]
mod simulation;
mod state;
#[cfg(test)]
mod tests;
mod time;
mod tournaments;
mod view;

pub use accounts::{Code, Token};
pub use challenges::{Challenge, Closing};
pub use class_list::{CodeSlip, MAX_PUPILS, Marks, MarksColumn, MarksRow, Pupil};
pub use folder::{Class, ClassName, FOLDER, HostFiles};
pub use games::{GameList, GameView, MoveTime};
pub use host::{HostAnswer, HostRequest, Room};
pub use ids::{ChallengeId, ConnectionId};
pub use lobby::Lobby;
pub use news::{News, Output};
pub use play::{Chances, Need, Play};
pub use request::{Input, Request};
pub use request_error::RequestError;
pub use reviews::ReviewView;
pub use roster::{Page, Profile, Query, Tally};
pub use searches::{Search, Searched};
pub use tournaments::{Phase, Standing, TournamentPlan, TournamentView};
pub use view::{Unavailable, View};
