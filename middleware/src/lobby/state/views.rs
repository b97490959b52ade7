//! Games as others see them, whether they are in progress or in the log.

use std::sync::{Arc, LazyLock};

use backend::{GameId, Log, Name, Reading};
use logic::Mark;

use super::State;
use super::games::{is_scored, person};
use crate::lobby::{GameList, GameView, Tally};
use crate::{SavedGame, Session};

const GAMES_ON_A_PAGE: usize = 10;

/// A name may be why its player was removed, so it is shown nowhere.
static REMOVED: LazyLock<Name> = LazyLock::new(|| "(removed)".parse().expect("it is a name"));

impl State {
    pub(super) fn view(&self, session: &Session) -> Box<GameView> {
        let (record, id) =
            (session.record(), session.record().id.expect("every game in a lobby has an id"));
        let member = |mark| self.roster.get(person(record, mark)?);
        let name = |mark| match member(mark) {
            Some(member) if member.is_removed() => REMOVED.clone(),
            Some(member) => member.name.clone(),
            None => record.player(mark).shown_name(mark).parse().expect("a shown name is a name"),
        };
        let seconds_away = |mark| {
            let deadline =
                self.away.get(&person(record, mark)?).filter(|_| session.to_move().is_some())?;
            Some(
                u32::try_from((*deadline - self.now).num_milliseconds())
                    .unwrap_or(0)
                    .div_ceil(1000),
            )
        };
        let earned = |mark| {
            let mut tally = Tally::default();
            tally.count(session, mark);
            tally.points()
        };
        Box::new(GameView {
            id,
            session: session.clone(),
            names: Mark::BOTH.map(name),
            time_left: self.time_left(id),
            points: Mark::BOTH.map(|mark| member(mark).map_or(0, |member| member.points())),
            earned: is_scored(record).then(|| Mark::BOTH.map(earned)),
            away: Mark::BOTH.map(seconds_away),
        })
    }

    pub(super) fn finished_game(&self, game: GameId, log: &Log) -> Option<Arc<Session>> {
        let just_finished =
            self.just_finished.iter().find(|session| session.record().id == Some(game));
        just_finished.cloned().or_else(|| {
            let session = SavedGame::replay(log.game(game, Reading::USUAL)?).into_session().ok()?;
            session.to_move().is_none().then(|| session.into())
        })
    }

    /// One page of `games`, which are finished and come oldest first.
    pub(super) fn game_list(&self, games: &[GameId], offset: usize, log: &Log) -> GameList {
        let page = games.iter().rev().skip(offset).take(GAMES_ON_A_PAGE);
        let views = page.filter_map(|&game| Some(*self.view(&*self.finished_game(game, log)?)));
        GameList { offset, total: games.len(), games: views.collect() }
    }
}
