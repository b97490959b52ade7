//! From a look at the lobby to what the host's page and the projector are told.

use backend::{Name, NameError};

use super::from_news::{LIMITS, score, tournament};
use super::{Game, HostState, List, ListPreview, Listing, Member, NameCheck, ScreenState, Words};
use crate::{GameList, MAX_PUPILS, Profile, RequestError, View, class_list};

/// How many standings and games in progress each page is sent.
const HOST_STANDINGS: usize = 100;
const SCREEN_STANDINGS: usize = 36;
const LIVE_GAMES: usize = 100;

impl View<'_> {
    /// All that the host's page shows.
    pub fn host_state(
        self,
        class: Option<String>,
        players: Listing,
        live_offset: usize,
        games_offset: usize,
        words: &impl Words,
    ) -> HostState {
        let View { state, folder } = self;
        let (room, players) = (state.room(), state.everyone(players.into()));
        HostState {
            class,
            online: state.roster.online_count(),
            closed: room.closed,
            paused: state.disk_failing(),
            held: room.host_paused,
            listed_only: room.listed_only,
            listed: state.roster.pupil_count(),
            shown: self.shown(words),
            log_nearly_full: folder.is_nearly_full(),
            missing: state.missing(),
            limits: LIMITS,
            players: List {
                offset: players.offset,
                total: players.total,
                rows: players.players.iter().map(member).collect(),
            },
            live: games(state.live_games(live_offset, LIVE_GAMES)),
            finished: games(state.finished_games(None, games_offset, folder.log())),
            tournament: state.tournament_view(None, HOST_STANDINGS).as_deref().map(tournament),
            tournaments: state.tournaments.ids(),
        }
    }

    /// All that the projector shows. Practice is a pupil's own affair, so the class is not shown it.
    pub fn screen_state(
        self,
        class: Option<String>,
        address: String,
        words: &impl Words,
    ) -> ScreenState {
        let (state, room) = (self.state, self.room());
        let live = state.games.len() - state.games.practice_games();
        let best = state.roster.ranked().take(SCREEN_STANDINGS);
        let mut shown = self.shown(words);
        if room.without_help {
            shown.shown_review = None;
        }
        ScreenState {
            class,
            class_list: room.has_list,
            locked: false,
            address,
            online: state.roster.online_count(),
            closed: room.closed,
            paused: state.disk_failing(),
            scores: best.map(|id| score(&state.profile(id))).collect(),
            tournament: state.tournament_view(None, SCREEN_STANDINGS).as_deref().map(tournament),
            live,
            games: games(state.live_games(0, live.min(LIVE_GAMES))).rows,
            held: room.host_paused,
            listed_only: room.listed_only,
            shown,
        }
    }

    /// What adding each of these to the class list would do.
    pub fn check_players(self, texts: &[String], words: &impl Words) -> ListPreview {
        let parsed: Vec<Result<Name, NameError>> = texts.iter().map(|text| text.parse()).collect();
        let names: Vec<Name> = parsed.iter().flatten().cloned().collect();
        let mut checks = self.state.check_names(&names).into_iter();
        let refused = |why| NameCheck::Refused { message: words.sentence(&why) };
        let mut answers = Vec::new();
        for name in parsed {
            answers.push(match name {
                Err(why) => refused(why.into()),
                Ok(name) => match checks.next().expect("each name has a check") {
                    class_list::NameCheck::Free(like) => {
                        NameCheck::New { like: like.as_ref().map(member) }
                    }
                    class_list::NameCheck::Listed(_) => NameCheck::Listed,
                    class_list::NameCheck::Taken(by) => NameCheck::Held { holder: member(&by) },
                    class_list::NameCheck::Code => refused(RequestError::NameIsCode),
                    class_list::NameCheck::Twice => refused(RequestError::NameTwice(name)),
                    class_list::NameCheck::Reserved => refused(RequestError::NameTaken(name)),
                },
            });
        }
        let closes_door = !self.room().has_list && !self.room().listed_only;
        let visitors = self.state.visitors().into_iter().take(MAX_PUPILS);
        let visitors = visitors.map(|id| member(&self.state.profile(id))).collect();
        ListPreview { players: answers, closes_door, visitors }
    }
}

fn member(profile: &Profile) -> Member {
    Member {
        score: score(profile),
        online: profile.online,
        removed: profile.removed,
        listed: profile.listed,
        has_code: profile.has_code,
        game: profile.game.map(|game| game.number()),
    }
}

fn games(list: GameList) -> List<Game> {
    List {
        offset: list.offset,
        total: list.total,
        rows: list.games.iter().map(Game::from).collect(),
    }
}
