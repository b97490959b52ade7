//! What the pupils and the host ask for, sensible or not. To add a kind of request, add its row to
//! a table here: until then, this file does not compile.

use backend::{GameId, Name, PlayerId};
use logic::{Cell, Level, Mark, Rules};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::network::Device;
use super::world::World;
use crate::{
    ConnectionId, HostRequest, Input, MoveTime, Query, Request, RequestError, Token, TournamentPlan,
};

/// Picks a row by its weight. The rows' patterns must cover their type, and each row must make
/// what its pattern says.
macro_rules! one_of {
    ($world:ident, $($weight:literal, $pattern:pat => $make:expr;)+) => {{
        let mut roll: i32 = $world.dice.random_range(0..0 $(+ $weight)+);
        let (name, made) = $(if { roll -= $weight; roll < 0 } {
            (stringify!($pattern), $make)
        } else)+ {
            unreachable!()
        };
        assert_eq!(name, match &made { $($pattern => stringify!($pattern),)+ });
        if !$world.coverage.wanted.contains(name) {
            $world.coverage.wanted.extend([$(stringify!($pattern)),+]);
        }
        $world.kinds.push(name);
        made
    }};
}

impl World<'_> {
    /// An input from this pupil, or from the server itself. `None` if the dice chose one that
    /// cannot be made now.
    pub(super) fn input(&mut self, device: usize) -> Option<Input> {
        let from = self.connection(device).filter(|from| !self.unanswered.contains(from))?;
        if self.dice.random_bool(0.6)
            && let Some(input) = self.next_thing_to_do(device, from)
        {
            return Some(input);
        }
        Some(one_of! { self,
            70, Input::Request(..) => Input::Request(from, self.request(device)?);
            1, Input::Refused(..) => Input::Refused(from, RequestError::BadClock);
            4, Input::Disconnected(_) => Input::Disconnected(from);
            13, Input::Searched(_) => self.late_search()?;
            1, Input::Pong(..) => Input::Pong(from, 0);
            2, Input::Tick => Input::Tick;
        })
    }

    /// What a pupil who wants to play does next. Without this, few games would get far.
    pub(super) fn next_thing_to_do(&mut self, device: usize, from: ConnectionId) -> Option<Input> {
        let Device { token, code, challenge, game, .. } = self.devices[device].clone();
        let (player, own_device) = (self.player_on(from), device % 2 == 1);
        if let (None, None, Some(code)) = (player, &token, code) {
            return Some(Input::Request(from, Request::UseCode { code, own_device }));
        }
        let request = match (player, token) {
            (None, None) => Request::SignIn { name: self.name(), attempt: None },
            (None, Some(token)) => {
                Request::Resume { token, game: Some(GameId::new(game)), is_automatic: false }
            }
            (Some(player), _) => {
                let mine = self.model.game_of(player);
                match (mine.map(|(id, game)| (id, game.player_to_move())), challenge) {
                    (Some((id, to_move)), _) if to_move == player => self.good_move(id)?,
                    // A pupil who is impatient.
                    (Some((id, _)), _) if self.dice.random_bool(0.1) => self.good_move(id)?,
                    (None, Some(challenge)) if self.dice.random() => {
                        self.devices[device].challenge = None;
                        Request::Accept(challenge)
                    }
                    (None, None) if self.dice.random() => {
                        let other = self.anyone().connection?;
                        Request::Challenge(
                            PlayerId::new(self.player_on(other)?),
                            Rules::CLASSIC,
                            None,
                        )
                    }
                    _ => return None,
                }
            }
        };
        Some(Input::Request(from, request))
    }

    fn request(&mut self, device: usize) -> Option<Request> {
        let (game, challenge) = (self.some_game(device), self.devices[device].challenge);
        Some(one_of! { self,
            3, Request::SignIn { .. } => {
                let attempt = self.dice.random_bool(0.7).then(|| format!("attempt {device}").into());
                Request::SignIn { name: self.name(), attempt }
            };
            4, Request::Resume { .. } => {
                let token = self.anyone().token?;
                Request::Resume { token, game: Some(game), is_automatic: self.dice.random() }
            };
            3, Request::UseCode { .. } => {
                Request::UseCode { code: self.devices.iter().find_map(|device| device.code.clone())?, own_device: device % 2 == 1 }
            };
            3, Request::NewCode { .. } => {
                let token = self.devices[device].token.clone()?;
                Request::NewCode { token, everywhere: self.dice.random_bool(0.25) }
            };
            1, Request::Recognize { .. } => {
                let tokens = vec![self.anyone().token?, Token::random()];
                Request::Recognize { tokens, name: Some(self.name().to_string()) }
            };
            2, Request::SignOut => Request::SignOut;
            1, Request::Ping => Request::Ping;
            1, Request::ListPlayers(_) => Request::ListPlayers(self.query());
            1, Request::ListScores(_) => Request::ListScores(self.query());
            11, Request::Challenge(..) => {
                let time = self.dice.random::<bool>().then(|| self.move_time());
                Request::Challenge(self.any_player(), Rules::CLASSIC, time)
            };
            3, Request::Rematch(_) => Request::Rematch(game);
            5, Request::Accept(_) => Request::Accept(challenge?);
            3, Request::Reject(_) => Request::Reject(challenge?);
            5, Request::Withdraw(_) => Request::Withdraw(challenge?);
            6, Request::PlayComputer(..) => {
                let mark = Mark::after(self.dice.random_range(0..2));
                Request::PlayComputer(mark, Level::Easy, Rules::CLASSIC)
            };
            4, Request::Move(..) => {
                let cell = Cell::new(self.dice.random_range(0..4), self.dice.random_range(0..3));
                Request::Move(game, self.move_number(game), cell)
            };
            2, Request::Leave(_) => Request::Leave(game);
            3, Request::Watch(_) => Request::Watch(GameId::new(self.anyone().game));
            1, Request::Unwatch => Request::Unwatch;
            1, Request::ShowTournament => Request::ShowTournament;
            6, Request::JoinTournament => Request::JoinTournament;
            1, Request::PauseTournament => Request::PauseTournament;
            1, Request::ListGames(_) => Request::ListGames(self.dice.random_range(0..2));
            4, Request::Review(..) => {
                Request::Review(game, self.dice.random_range(0..12_usize).checked_sub(2))
            };
            1, Request::EndReview => Request::EndReview;
            3, Request::TryAgain { .. } => {
                let mark = Mark::after(self.dice.random_range(0..2));
                Request::TryAgain { game, at: self.dice.random_range(0..7), mark, level: Level::Easy }
            };
            3, Request::Hint(_) => Request::Hint(game);
            4, Request::Undo(..) => Request::Undo(game, self.move_number(game));
        })
    }

    pub(super) fn host_request(&mut self) -> HostRequest {
        one_of! { self,
            2, HostRequest::Rename(..) => HostRequest::Rename(self.any_player(), self.name());
            6, HostRequest::SetRemoved(..) => {
                HostRequest::SetRemoved(self.any_player(), self.dice.random_bool(0.3))
            };
            2, HostRequest::NewCode { .. } => {
                HostRequest::NewCode { player: self.any_player(), everywhere: self.dice.random() }
            };
            2, HostRequest::StopGame(_) => HostRequest::StopGame(GameId::new(self.anyone().game));
            2, HostRequest::Close { .. } => {
                HostRequest::Close { closed: Some(self.dice.random_bool(0.3)), listed_only: self.dice.random::<bool>().then(|| self.dice.random()) }
            };
            5, HostRequest::StartTournament(_) => self.start_tournament();
            4, HostRequest::AddPupils(_) => {
                let pupil = |_| crate::Pupil { name: self.name(), adopts: self.dice.random_bool(0.8) };
                HostRequest::AddPupils((0..2).map(pupil).collect())
            };
            2, HostRequest::NewSlips(_) => {
                let one = vec![self.any_player()];
                HostRequest::NewSlips(self.dice.random::<bool>().then_some(one))
            };
            2, HostRequest::SignOut(_) => HostRequest::SignOut(self.any_player());
            4, HostRequest::Pause(_) => HostRequest::Pause(self.dice.random_bool(0.8));
            2, HostRequest::ShowGame(_) => {
                let shown = (GameId::new(self.anyone().game), Some(3));
                HostRequest::ShowGame(self.dice.random::<bool>().then_some(shown))
            };
            1, HostRequest::AskClass(..) => HostRequest::AskClass(GameId::new(self.anyone().game), 3);
            2, HostRequest::EndTournament => HostRequest::EndTournament;
            1, HostRequest::PutTournamentAway => HostRequest::PutTournamentAway;
            3, HostRequest::EndLesson => HostRequest::EndLesson;
            4, HostRequest::NewSeason(_) => HostRequest::NewSeason(Vec::new());
        }
    }

    pub(super) fn start_tournament(&mut self) -> HostRequest {
        HostRequest::StartTournament(TournamentPlan {
            rules: Rules::CLASSIC,
            move_time: self.move_time(),
            minutes: self.dice.random_range(1..5),
            has_help: self.dice.random_bool(0.7),
        })
    }

    fn good_move(&mut self, game: u64) -> Option<Request> {
        let moves = &self.model.games[&game].moves;
        let cell = (0..9).filter(|cell| !moves.contains(cell)).choose(&mut self.dice)?;
        Some(Request::Move(GameId::new(game), moves.len(), Cell::new(cell / 3, cell % 3)))
    }

    /// Nearly always the right one.
    fn move_number(&mut self, game: GameId) -> usize {
        let played = self.model.games.get(&game.number()).map_or(0, |game| game.moves.len());
        played.saturating_sub(self.dice.random_bool(0.2).into())
    }

    /// Mostly the pupil's own.
    fn some_game(&mut self, device: usize) -> GameId {
        let is_own = self.dice.random_bool(0.8);
        GameId::new(if is_own { self.devices[device].game } else { self.anyone().game })
    }

    fn anyone(&mut self) -> Device {
        self.devices[self.dice.random_range(0..self.devices.len())].clone()
    }

    fn any_player(&mut self) -> PlayerId {
        let ids = self.model.players.keys().copied();
        PlayerId::new(ids.chain([999]).choose(&mut self.dice).unwrap())
    }

    fn name(&mut self) -> Name {
        ["Ann", "Bo", "Cy", "Dee", "Zoë"][self.dice.random_range(0..5)].parse().unwrap()
    }

    fn move_time(&mut self) -> MoveTime {
        MoveTime::from_seconds([10, 30, 60][self.dice.random_range(0..3)]).unwrap()
    }

    fn query(&mut self) -> Query {
        let search = ["", "n"][self.dice.random_range(0..2)].to_owned();
        Query { search, offset: self.dice.random_range(0..8), limit: self.dice.random_range(0..4) }
    }
}
