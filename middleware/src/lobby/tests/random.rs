//! Seeded sequences of events, sensible and not. `TestLobby::handle` checks the invariants after each
//! batch; the log must then agree with what the players were told.

use std::collections::BTreeMap;

use backend::{Log, Reading};
use logic::{Level, Mark};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::{Session, Status};

/// A client that remembers just enough to be right some of the time.
struct Bot {
    client: Client,
    challenge: ChallengeId,
    game: GameId,
    moves: usize,
}

impl Bot {
    fn hear(&mut self, notice: Notice, results: &mut BTreeMap<GameId, Status>) {
        match notice {
            Notice::Challenged(challenge) => self.challenge = challenge.id,
            Notice::Game(view) | Notice::SignedIn { game: Some(view), .. } => {
                (self.game, self.moves) = (view.id, view.session.game().moves().len());
            }
            Notice::Moved(_, number, _) => self.moves = self.moves.max(number + 1),
            Notice::GameOver(view) => {
                let earlier = results.insert(view.id, view.session.status());
                assert!(earlier.is_none_or(|status| status == view.session.status()));
            }
            _ => {}
        }
    }

    fn act(&mut self, lobby: &mut TestLobby, rng: &mut Xoshiro256PlusPlus) -> Event {
        let request = match rng.random_range(0..200) {
            0 => return Event::Disconnected(self.client.connection),
            1 => Request::SignOut,
            2 => Request::Leave(self.game),
            3 => {
                Request::PlayComputer(*Mark::BOTH.choose(rng).unwrap(), Level::Easy, Rules::CLASSIC)
            }
            4..6 => Request::Reject(self.challenge),
            6..8 => Request::Withdraw(self.challenge),
            8..10 => Request::Unwatch,
            10..14 => Request::Watch(GameId::new(self.game.number() + rng.random_range(0..3))),
            14..18 => Request::ListPlayers(query("", 0, 3)),
            18..24 => Request::Rematch(self.game),
            24..32 => {
                self.client.connection = lobby.connect();
                Request::Resume(token(self.client.secret), Some(self.game))
            }
            32..50 => Request::Challenge(PlayerId::new(rng.random_range(0..8)), Rules::CLASSIC),
            50..75 => Request::Accept(self.challenge),
            _ => {
                let cell = Cell::new(rng.random_range(0..3), rng.random_range(0..3));
                Request::Move(self.game, self.moves, cell)
            }
        };
        Event::Request(self.client.connection, request)
    }
}

/// Returns the empty lobby, its players, and every result that one of them was told.
fn run(seed: u64) -> (TestLobby, Vec<Client>, BTreeMap<GameId, Status>) {
    let (mut lobby, mut rng) = (TestLobby::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let new_bot =
        |client| Bot { client, challenge: ChallengeId(0), game: GameId::new(0), moves: 0 };
    let mut bots = [(); 6].map(|()| new_bot(lobby.sign_in("Bot")));
    let mut results = BTreeMap::new();
    for _ in 0..400 {
        let events: Vec<Event> =
            (0..8).map(|_| bots[rng.random_range(0..6)].act(&mut lobby, &mut rng)).collect();
        lobby.handle(events);
        match rng.random_range(0..200) {
            0 => lobby = lobby.restart(),
            1..20 => lobby.wait(rng.random_range(0..30)),
            20..100 => answer_a_search(&mut lobby),
            _ => {}
        }
        for bot in &mut bots {
            lobby.heard(bot.client).into_iter().for_each(|notice| bot.hear(notice, &mut results));
        }
    }
    lobby.handle((0..=lobby.connections).map(|number| Event::Disconnected(ConnectionId(number))));
    lobby.wait(60);
    while !lobby.searches.is_empty() {
        answer_a_search(&mut lobby);
    }
    (lobby, bots.map(|bot| bot.client).into(), results)
}

fn answer_a_search(lobby: &mut TestLobby) {
    let budget = logic::Budget::nodes(100);
    let search = lobby.searches.pop();
    lobby.handle(search.map(|search| Event::Answered(search.game, search.turn.answer(&budget))));
}

#[test]
fn nobody_is_in_two_games_points_equal_wins_and_every_game_ends() {
    let mut all_wins = 0;
    for seed in 0..8 {
        let (mut lobby, mut clients, results) = run(seed);
        assert!(lobby.inner.state.as_ref().unwrap().is_empty(), "seed {seed}");

        let mut wins: HashMap<PlayerId, u32> = HashMap::new();
        for entry in Log::parse(lobby.log().as_bytes()).games(Reading::USUAL) {
            let session = Session::replay(entry.record).unwrap();
            let (record, status) = (session.record(), session.status());
            assert!(entry.problem.is_none() && status != Status::Unfinished, "seed {seed}");
            assert!(results.get(&record.id.unwrap()).is_none_or(|&told| told == status));
            if let (Status::Won(mark), [None, None]) =
                (status, record.players.clone().map(|p| p.level))
            {
                *wins.entry(record.player(mark).id.unwrap()).or_default() += 1;
                all_wins += 1;
            }
        }
        for client in &mut clients {
            let points = lobby.resume(client, None).0.tally.points();
            assert_eq!(points, wins.get(&client.id).copied().unwrap_or(0), "seed {seed}");
        }
        let (live, mut lobby) = (lobby.scores(clients[0]), lobby.restart());
        lobby.resume(&mut clients[0], None);
        assert_eq!(lobby.scores(clients[0]), live, "seed {seed}");
    }
    assert!(all_wins > 40, "only {all_wins} games were won, so little was tested");
}
