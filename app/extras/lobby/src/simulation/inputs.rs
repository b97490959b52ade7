//! What the pupils and the host ask for, sensible or not. To add a kind of request, add its row to
//! a table here: until then, this file does not compile.

use std::time::Duration;

use backend::{GameId, Name, PlayerId};
use logic::{Cell, Level, Mark, Rules};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::world::World;
use crate::{
    AccountRequest, ChallengeId, Code, ConnectionId, Event, HostRequest, Input, LearnRequest,
    MoveTime, Query, Refusal, Request, RequestError, Token, TournamentRequest, class_list,
};

/// What one device remembers.
#[derive(Clone, Default)]
pub(super) struct Pupil {
    pub(super) connection: Option<ConnectionId>,
    /// Whom the connection is signed in as.
    pub(super) player: Option<u64>,
    pub(super) token: Option<Token>,
    pub(super) code: Option<Code>,
    pub(super) challenge: Option<ChallengeId>,
    /// The last game that it heard of.
    pub(super) game: u64,
}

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
    pub(super) fn input(&mut self, pupil: usize) -> Option<Input> {
        let from = self.connection(pupil);
        if self.dice.random_bool(0.6)
            && let Some(input) = self.next_thing_to_do(pupil, from)
        {
            return Some(input);
        }
        Some(one_of! { self,
            50, Input::Event(_) => Input::Event(self.event(pupil, from)?);
            8, Input::Account(..) => Input::Account(from, self.account_request(pupil)?);
            6, Input::TimedChallenge(..) => {
                Input::TimedChallenge(from, self.any_player(), Rules::CLASSIC, self.move_time())
            };
            8, Input::Tournament(..) => Input::Tournament(from, self.tournament_request());
            14, Input::Learn(..) => Input::Learn(from, self.learn_request(pupil));
            1, Input::Refused(..) => Input::Refused(from, RequestError::BadClock);
            4, Input::Analyzed(_) => self.late_analysis()?;
            1, Input::Stalled(_) => Input::Stalled(Duration::from_secs(100));
        })
    }

    /// What a pupil who wants to play does next. Without this, few games would get far.
    pub(super) fn next_thing_to_do(&mut self, pupil: usize, from: ConnectionId) -> Option<Input> {
        let Pupil { player, token, code, challenge, game, .. } = self.pupils[pupil].clone();
        if let (None, None, Some(code)) = (player, &token, code) {
            return Some(Input::Account(from, AccountRequest::UseCode(code, self.token())));
        }
        let request = match (player, token) {
            (None, None) => Request::SignIn(self.name(), self.token()),
            (None, Some(token)) => Request::Resume(token, Some(GameId::new(game))),
            (Some(player), _) => {
                let mine = self.model.live_games().find(|(_, game)| game.players.contains(&player));
                match (mine.map(|(&id, game)| (id, game.player_to_move())), challenge) {
                    (Some((id, to_move)), _) if to_move == player => self.good_move(id)?,
                    (None, Some(challenge)) if self.dice.random() => {
                        self.pupils[pupil].challenge = None;
                        Request::Accept(challenge)
                    }
                    (None, None) if self.dice.random() => {
                        Request::Challenge(PlayerId::new(self.anyone().player?), Rules::CLASSIC)
                    }
                    _ => return None,
                }
            }
        };
        Some(Event::Request(from, request).into())
    }

    fn event(&mut self, pupil: usize, from: ConnectionId) -> Option<Event> {
        Some(one_of! { self,
            40, Event::Request(..) => Event::Request(from, self.request(pupil)?);
            1, Event::Refused(..) => Event::Refused(from, Refusal::TooManySignIns);
            4, Event::Disconnected(_) => Event::Disconnected(from);
            10, Event::Answered(..) => self.late_move()?;
            2, Event::Tick => Event::Tick;
        })
    }

    fn request(&mut self, pupil: usize) -> Option<Request> {
        let (game, challenge) = (self.some_game(pupil), self.pupils[pupil].challenge);
        Some(one_of! { self,
            1, Request::SignIn(..) => Request::SignIn(self.name(), self.token());
            2, Request::Resume(..) => Request::Resume(self.anyone().token?, Some(game));
            1, Request::Recognize(_) => Request::Recognize(vec![self.anyone().token?, self.token()]);
            2, Request::SignOut => Request::SignOut;
            1, Request::Ping => Request::Ping;
            1, Request::ListPlayers(_) => Request::ListPlayers(self.query());
            1, Request::ListScores(_) => Request::ListScores(self.query());
            5, Request::Challenge(..) => Request::Challenge(self.any_player(), Rules::CLASSIC);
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
        })
    }

    fn account_request(&mut self, pupil: usize) -> Option<AccountRequest> {
        Some(one_of! { self,
            3, AccountRequest::Reconnect(..) => {
                AccountRequest::Reconnect(self.anyone().token?, Some(self.some_game(pupil)))
            };
            1, AccountRequest::Recognize(..) => {
                AccountRequest::Recognize(vec![self.anyone().token?], self.name().to_string())
            };
            4, AccountRequest::UseCode(..) => {
                let code = self.pupils.iter().find_map(|pupil| pupil.code.clone())?;
                AccountRequest::UseCode(code, self.token())
            };
            2, AccountRequest::SignIn { .. } => {
                let attempt = Token::from_random([pupil as u8; 16]);
                AccountRequest::SignIn { name: self.name(), token: self.token(), attempt }
            };
            1, AccountRequest::NewCodeEverywhere(..) => {
                AccountRequest::NewCodeEverywhere(self.pupils[pupil].token.clone()?, self.code())
            };
            3, AccountRequest::NewCode(..) => {
                AccountRequest::NewCode(self.pupils[pupil].token.clone()?, self.code())
            };
        })
    }

    fn tournament_request(&mut self) -> TournamentRequest {
        one_of! { self,
            1, TournamentRequest::Show => TournamentRequest::Show;
            6, TournamentRequest::Join => TournamentRequest::Join;
            1, TournamentRequest::Pause => TournamentRequest::Pause;
        }
    }

    fn learn_request(&mut self, pupil: usize) -> LearnRequest {
        let game = self.some_game(pupil);
        one_of! { self,
            1, LearnRequest::ListGames(_) => LearnRequest::ListGames(self.dice.random_range(0..2));
            4, LearnRequest::Review(..) => {
                LearnRequest::Review(game, self.dice.random_range(0..12_usize).checked_sub(2))
            };
            1, LearnRequest::EndReview => LearnRequest::EndReview;
            3, LearnRequest::TryAgain { .. } => {
                let at = self.dice.random_range(0..7);
                LearnRequest::TryAgain { game, at, mark: Mark::after(self.dice.random_range(0..2)), level: Level::Easy }
            };
            3, LearnRequest::Hint(_) => LearnRequest::Hint(game);
            4, LearnRequest::Undo(..) => LearnRequest::Undo(game, self.move_number(game));
        }
    }

    pub(super) fn host_request(&mut self) -> HostRequest {
        one_of! { self,
            2, HostRequest::Rename(..) => HostRequest::Rename(self.any_player(), self.name());
            2, HostRequest::Remove(_) => HostRequest::Remove(self.any_player());
            4, HostRequest::Restore(_) => HostRequest::Restore(self.any_player());
            1, HostRequest::NewCode(..) => HostRequest::NewCode(self.any_player(), self.code());
            2, HostRequest::StopGame(_) => HostRequest::StopGame(GameId::new(self.anyone().game));
            1, HostRequest::Close(_) => HostRequest::Close(self.dice.random_bool(0.3));
            3, HostRequest::StartTournament(..) => self.start_tournament();
            2, HostRequest::StartTournamentWithoutHelp(..) => {
                HostRequest::StartTournamentWithoutHelp(Rules::CLASSIC, self.move_time(), 1)
            };
            4, HostRequest::AddPupils(_) => {
                let pupil = |_| class_list::Pupil::new(self.name(), self.code(), self.dice.random_bool(0.8));
                HostRequest::AddPupils((0..2).map(pupil).collect())
            };
            1, HostRequest::ReplaceCodes(_) => HostRequest::ReplaceCodes(vec![(self.any_player(), self.code())]);
            1, HostRequest::SignOut(_) => HostRequest::SignOut(self.any_player());
            1, HostRequest::CloseToUnlisted => HostRequest::CloseToUnlisted;
            4, HostRequest::Hold(_) => HostRequest::Hold(self.dice.random_bool(0.8));
            1, HostRequest::ShowGame(..) => HostRequest::ShowGame(GameId::new(self.anyone().game), Some(3));
            1, HostRequest::HideGame => HostRequest::HideGame;
            2, HostRequest::EndTournament => HostRequest::EndTournament;
            1, HostRequest::PutTournamentAway => HostRequest::PutTournamentAway;
            4, HostRequest::NewSeason => HostRequest::NewSeason;
        }
    }

    pub(super) fn start_tournament(&mut self) -> HostRequest {
        HostRequest::StartTournament(Rules::CLASSIC, self.move_time(), self.dice.random_range(1..5))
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
    fn some_game(&mut self, pupil: usize) -> GameId {
        let is_own = self.dice.random_bool(0.8);
        GameId::new(if is_own { self.pupils[pupil].game } else { self.anyone().game })
    }

    fn anyone(&mut self) -> Pupil {
        self.pupils[self.dice.random_range(0..self.pupils.len())].clone()
    }

    fn any_player(&mut self) -> PlayerId {
        let ids = self.model.players.keys().copied();
        PlayerId::new(ids.chain([999]).choose(&mut self.dice).unwrap())
    }

    fn name(&mut self) -> Name {
        ["Ann", "Bo", "Cy", "Dee", "Zoë"][self.dice.random_range(0..5)].parse().unwrap()
    }

    fn token(&mut self) -> Token {
        Token::from_random(self.dice.random())
    }

    fn code(&mut self) -> Code {
        Code::from_random(self.dice.random())
    }

    fn move_time(&mut self) -> MoveTime {
        MoveTime::from_seconds([10, 30, 60][self.dice.random_range(0..3)]).unwrap()
    }

    fn query(&mut self) -> Query {
        let search = ["", "n"][self.dice.random_range(0..2)].to_owned();
        Query { search, offset: self.dice.random_range(0..8), limit: self.dice.random_range(0..4) }
    }
}
