//! Players, games and standings as others see them. Each name is looked up as it is shown.

use std::time::Duration;

use backend::{GameId, Log, Name, PlayerId, Record};
use logic::Mark;

use super::State;
use crate::games::{id_of, is_scored, person};
use crate::roster::{Found, offset_within};
use crate::tournament::{Place, Tournament};
use crate::{
    GameList, GameView, News, Overview, Page, Profile, Query, Standing, Tally, TournamentView,
};
use middleware::Session;

const GAMES_ON_A_PAGE: usize = 10;

impl State {
    pub(super) fn list_players(&mut self, me: PlayerId, query: Query) {
        self.subscribers.add(me);
        self.tell([me], News::Players(self.page(self.roster.others_online(me, &query), query)));
    }

    pub(super) fn list_scores(&mut self, me: PlayerId, query: Query) {
        self.subscribers.add(me);
        let page = self.page(self.roster.scores(&query), query);
        self.tell([me], News::Scores(Page { you: Some(self.profile(me)), ..page }));
    }

    pub(crate) fn everyone(&self, query: Query) -> Page {
        self.page(self.roster.everyone(&query), query)
    }

    pub(crate) fn overview(&self, players: usize, games: usize, log_nearly_full: bool) -> Overview {
        Overview {
            online: self.roster.online_count(),
            closed: self.access.is_closed,
            paused: self.is_paused(),
            log_nearly_full,
            listed: self.roster.pupil_count(),
            scores: self.roster.ranked().take(players).map(|id| self.profile(id)).collect(),
            tournament: self.tournament_view(None, players),
            tournaments: self.tournaments.ids(),
            live: self.games.len(),
            practice: self.games.practice_games(),
            games: self.live_games(0, games).games,
        }
    }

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
        GameList { offset, total: ids.len(), games: games.map(|game| *self.view(&game)).collect() }
    }

    pub(crate) fn standings(&self, tournament: Option<u32>) -> Option<Vec<Standing>> {
        let Some(id) = tournament else {
            let standing = |id| Standing { player: self.profile(id), tie_break: 0, paused: false };
            return Some(self.roster.ranked().map(standing).collect());
        };
        let tournament = self.tournaments.get(id)?;
        let places = tournament.places(|id| self.roster.is_shown(id));
        Some(places.into_iter().map(|place| self.standing(tournament, place)).collect())
    }

    pub(super) fn profile(&self, id: PlayerId) -> Profile {
        let member = &self.roster[id];
        Profile {
            id,
            name: member.name.clone(),
            tally: member.tally,
            rank: self.roster.rank(id),
            online: member.connection.is_some(),
            game: self.games.game_of(id),
            has_code: self.access.has_code(id),
            removed: member.removed,
            listed: member.listed,
            same_name: false,
        }
    }

    pub(super) fn live_view(&self, game: GameId) -> Box<GameView> {
        let live = &self.games[game];
        let mut view = self.view(live.session());
        view.time_left = self.time_left(game);
        view.away = Mark::BOTH.map(|mark| live.seconds_to_return(mark, self.now.play));
        view
    }

    /// A game with no clock running and nobody away, as when it is over.
    pub(super) fn view(&self, game: &Session) -> Box<GameView> {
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
    pub(super) fn names(&self, record: &Record) -> [Name; 2] {
        Mark::BOTH.map(|mark| match person(record, mark).and_then(|id| self.roster.get(id)) {
            Some(member) => member.shown_name(),
            None => record.player(mark).shown_name(mark).parse().expect("a shown name is a name"),
        })
    }

    /// The time that clients should count down. While play waits there is none.
    pub(super) fn time_left(&self, game: GameId) -> Option<Duration> {
        self.games[game].time_left(self.now.play).filter(|_| self.may_play())
    }

    pub(super) fn tournament_view(
        &self,
        me: Option<PlayerId>,
        top: usize,
    ) -> Option<Box<TournamentView>> {
        let tournament = self.tournaments.shown()?;
        let places = self.tournaments.places();
        let you = me.and_then(|me| self.tournaments.place_of(me));
        // The places are sorted only at a tick, so one may be that of a player who was just removed.
        let shown = places.iter().filter(|place| self.roster.is_shown(place.id));
        Some(Box::new(TournamentView {
            id: tournament.terms.id,
            rules: tournament.terms.rules,
            move_seconds: tournament.terms.move_seconds,
            phase: tournament.phase(self.now.play),
            without_help: self.tournaments.is_without_help(self.now.play),
            time_left: tournament.ends.saturating_sub(self.now.play),
            entrants: places.len().max(you.map_or(0, |you| you.rank)),
            standings: shown.take(top).map(|&place| self.standing(tournament, place)).collect(),
            you: you.map(|place| self.standing(tournament, place)),
        }))
    }

    fn standing(&self, tournament: &Tournament, place: Place) -> Standing {
        let entrant = &tournament.entrants[&place.id];
        let player = Profile { rank: place.rank, tally: entrant.tally, ..self.profile(place.id) };
        Standing { player, tie_break: place.tie_break, paused: entrant.paused }
    }

    fn page(&self, Found { offset, total, ids }: Found, query: Query) -> Page {
        let players = ids.into_iter().map(|id| self.profile(id)).collect();
        Page { search: query.search, offset, total, players, you: None }
    }
}
