//! Games as others see them. Each name is looked up as it is shown.

use std::time::Duration;

use backend::{GameId, Log, Name, PlayerId, Record};
use logic::Mark;
use middleware::Session;

use super::{id_of, is_scored, person};
use crate::Tally;
use crate::roster::offset_within;
use crate::state::State;

const GAMES_ON_A_PAGE: usize = 10;

/// A game, and what the lobby knows of its sides, X first.
#[derive(Clone, Debug)]
pub struct GameView {
    /// The game's id in the lobby's log.
    pub id: GameId,
    /// The players, the position and the result.
    pub session: Session,
    /// What each side is called now, which the host may have changed since the game began.
    pub names: [Name; 2],
    /// Whether the host has removed each side.
    pub removed: [bool; 2],
    /// How long the side to move has, while its clock runs.
    pub time_left: Option<Duration>,
    /// Each side's points.
    pub points: [u32; 2],
    /// The points that this game has given each side. `None` against the computer, where there
    /// are none to win.
    pub earned: Option<[u32; 2]>,
    /// The seconds left to a side that has lost its link.
    pub away: [Option<u32>; 2],
}

/// Part of a list of games. Finished ones come the latest first.
#[derive(Clone, Debug)]
pub struct GameList {
    /// How many come before it.
    pub offset: usize,
    /// How many there are in all.
    pub total: usize,
    /// The games.
    pub games: Vec<GameView>,
}

impl State {
    pub(crate) fn live_games(&self, offset: usize, limit: usize) -> GameList {
        let total = self.games.len();
        let offset = offset_within(total, offset, limit);
        let page = self.games.in_order().skip(offset).take(limit);
        GameList { offset, total, games: page.map(|game| *self.live_view(game)).collect() }
    }

    /// One page of a player's finished games, or else of everyone's.
    pub(crate) fn finished_games(
        &self,
        player: Option<PlayerId>,
        offset: usize,
        log: &Log,
    ) -> GameList {
        let ids = self.history.ids(player);
        let page = ids.iter().rev().skip(offset).take(GAMES_ON_A_PAGE);
        let games = page.filter_map(|&id| self.history.game(id, log));
        GameList {
            offset,
            total: ids.len(),
            games: games.map(|game| *self.game_view(&game)).collect(),
        }
    }

    pub(crate) fn live_view(&self, game: GameId) -> Box<GameView> {
        let live = &self.games[game];
        let mut view = self.game_view(live.session());
        view.time_left = self.time_left(game);
        view.away = Mark::BOTH.map(|mark| live.seconds_to_return(mark, self.now.play));
        view
    }

    /// A game with no clock running and nobody away, as when it is over.
    pub(crate) fn game_view(&self, game: &Session) -> Box<GameView> {
        let record = game.record();
        let members = Mark::BOTH.map(|mark| self.roster.get(person(record, mark)?));
        let earned = |mark| {
            let mut tally = Tally::default();
            tally.count(game, mark);
            tally.points()
        };
        Box::new(GameView {
            id: id_of(game),
            session: game.clone(),
            names: self.names(record),
            removed: members.map(|member| member.is_some_and(|member| member.removed)),
            time_left: None,
            points: members.map(|member| member.map_or(0, |member| member.tally.points())),
            earned: is_scored(record).then(|| Mark::BOTH.map(earned)),
            away: [None; 2],
        })
    }

    /// What X and O are called now.
    pub(crate) fn names(&self, record: &Record) -> [Name; 2] {
        Mark::BOTH.map(|mark| match person(record, mark).and_then(|id| self.roster.get(id)) {
            Some(member) => member.shown_name(),
            None => record.player(mark).shown_name(mark).parse().expect("a shown name is a name"),
        })
    }

    /// The time that clients should count down. While play waits there is none.
    pub(crate) fn time_left(&self, game: GameId) -> Option<Duration> {
        self.games[game].time_left(self.now.play).filter(|_| self.may_play())
    }
}
