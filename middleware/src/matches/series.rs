use std::fmt;

use logic::{Game, Mark, Outcome};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Contestant, Fault, Openings, Pace, Standing};
use crate::{Clock, Command, Player, Session};

/// How one game of a match ended. Contestants are 0 and 1, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This contestant made a line.
    Won(usize),
    /// The board filled.
    Draw,
    /// This contestant lost by a fault.
    Forfeit(usize, Fault),
}

/// One game of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The contestant that had X.
    pub x: usize,
    /// The moves, the opening's included.
    pub game: Game,
    /// The result.
    pub ending: Ending,
}

/// A series of games. The first contestant has X in the first game, and in every other one after.
pub struct Match {
    contestants: [Box<dyn Contestant>; 2],
    openings: Openings,
    /// The opening of the game last played, which the return game shares.
    opening: Option<Game>,
    seed: u64,
    standing: Standing,
    paces: [Pace; 2],
    forfeits: Vec<(u32, usize, Fault)>,
}

impl Match {
    /// A match with no game played yet. The same seed gives the same openings.
    pub fn new(contestants: [Box<dyn Contestant>; 2], openings: Openings, seed: u64) -> Match {
        let (standing, paces, forfeits) = Default::default();
        Match { contestants, openings, opening: None, seed, standing, paces, forfeits }
    }

    /// The first contestant's results so far.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// How long each contestant has taken over its moves.
    pub fn paces(&self) -> [Pace; 2] {
        self.paces
    }

    /// Each game lost by a fault: its number from 1, the contestant at fault, and the fault.
    pub fn forfeits(&self) -> impl Iterator<Item = (u32, usize, &Fault)> {
        self.forfeits.iter().map(|(game, contestant, fault)| (*game, *contestant, fault))
    }

    /// Plays the next game to its end.
    pub fn play_game(&mut self, clock: &dyn Clock) -> Played {
        let number = self.standing.games() as usize;
        // Each game has dice of its own, so that its opening does not hang on earlier games.
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(self.seed ^ (number as u64) << 32);
        let x = number % 2;
        let opening = self.opening.take().filter(|_| x == 1);
        let opening = opening.unwrap_or_else(|| self.openings.get(number / 2, &mut dice));
        let mut session = seated(self.opening.insert(opening));
        let ending = match self.play_out(&mut session, x, clock, &mut dice) {
            Err((contestant, fault)) => Ending::Forfeit(contestant, fault),
            Ok(Some(winner)) => Ending::Won(x ^ winner.index()),
            Ok(None) => Ending::Draw,
        };
        self.count(&ending);
        Played { x, game: session.game().clone(), ending }
    }

    fn count(&mut self, ending: &Ending) {
        match ending {
            Ending::Won(0) | Ending::Forfeit(1, _) => self.standing.won += 1,
            Ending::Draw => self.standing.drawn += 1,
            Ending::Won(_) | Ending::Forfeit(..) => self.standing.lost += 1,
        }
        if let Ending::Forfeit(contestant, fault) = ending {
            self.forfeits.push((self.standing.games(), *contestant, fault.clone()));
        }
    }

    /// The winning mark if any, or else who is at fault.
    fn play_out(
        &mut self,
        session: &mut Session,
        x: usize,
        clock: &dyn Clock,
        dice: &mut impl Rng,
    ) -> Result<Option<Mark>, (usize, Fault)> {
        for who in [x, 1 - x] {
            self.contestants[who].begin(session.game().rules()).map_err(|fault| (who, fault))?;
        }
        while let Some(mark) = session.to_move() {
            let (who, asked) = (x ^ mark.index(), clock.now());
            let answer = self.contestants[who].answer(session.game(), dice.next_u64());
            self.paces[who].add((clock.now() - asked).to_std().unwrap_or_default());
            let cell = answer.map_err(|fault| (who, fault))?;
            let played = session.apply(Command::Play(mark, cell));
            played.map_err(|refusal| (who, Fault::Illegal(cell, refusal)))?;
        }
        Ok(match session.game().outcome() {
            Some(Outcome::Won { winner, .. }) => Some(*winner),
            _ => None,
        })
    }
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match").field("standing", &self.standing).finish_non_exhaustive()
    }
}

/// A session in which the opening has been played.
fn seated(opening: &Game) -> Session {
    let mut session = Session::new(opening.rules(), [Player::default(), Player::default()]);
    for (number, &cell) in opening.moves().iter().enumerate() {
        session.apply(Command::Play(Mark::after(number), cell)).expect("a game's moves are legal");
    }
    session
}
