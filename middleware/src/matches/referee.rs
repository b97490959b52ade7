//! One game between two contestants, from its opening to its end.

use backend::Ending;
use chrono::{DateTime, Utc};
use logic::{Cancel, Game, Mark, Outcome};
use rand::Rng;

use super::schedule::Pairing;
use super::{Contestant, Debrief, Fault, Pace, Timing};
use crate::{Change, Clock, Command, Player, Session};

/// How one game of a match ended. Contestants count from 0, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameResult {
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
    /// The contestant that had O.
    pub o: usize,
    /// The moves, the opening's included.
    pub game: Game,
    /// The result.
    pub ending: GameResult,
}

/// A game, and all else that its referee noted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Who played, the moves and the result.
    pub played: Played,
    /// The contestants at whose request it was played again.
    pub replayed_for: Vec<usize>,
    pub(super) started: DateTime<Utc>,
    pub(super) changes: Vec<Change>,
    /// X's, then O's.
    pub(super) paces: [Pace; 2],
    pub(super) debrief: Debrief,
}

/// Plays a game, unless `stop` comes first. It is played again at most once for each side.
pub(super) fn play(
    pairing: &Pairing,
    contestants: &mut [Box<dyn Contestant>],
    clock: &dyn Clock,
    stop: &Cancel,
) -> Option<Report> {
    let mut replayed_for = Vec::new();
    loop {
        let report = Referee::new(pairing.clone(), contestants, clock).play(stop)?;
        match report.played.ending {
            GameResult::Forfeit(who, _)
                if report.debrief.replay && !replayed_for.contains(&who) =>
            {
                replayed_for.push(who);
            }
            _ => return Some(Report { replayed_for, ..report }),
        }
    }
}

struct Referee<'a> {
    pairing: Pairing,
    contestants: &'a mut [Box<dyn Contestant>],
    clock: &'a dyn Clock,
    started: DateTime<Utc>,
    session: Session,
    changes: Vec<Change>,
    paces: [Pace; 2],
}

impl<'a> Referee<'a> {
    fn new(
        pairing: Pairing,
        contestants: &'a mut [Box<dyn Contestant>],
        clock: &'a dyn Clock,
    ) -> Referee<'a> {
        let mut session = Session::new(pairing.opening.rules(), <[Player; 2]>::default());
        let opening = pairing.opening.moves().iter().enumerate();
        let played =
            opening.map(|(number, &cell)| session.run(Command::Play(Mark::after(number), cell), 0));
        let changes = played.collect::<Result<_, _>>().expect("a game's moves are legal");
        let (started, paces) = (clock.now(), Default::default());
        Referee { pairing, contestants, clock, started, session, changes, paces }
    }

    fn play(mut self, stop: &Cancel) -> Option<Report> {
        let forfeit = self.play_out(stop).err();
        if let Some((loser, _)) = forfeit {
            self.changes.extend(self.session.run(Command::End(Ending::Forfeit(loser)), 0));
        }
        // Stopping cuts answers short, so a game that was still going on then counts for nobody.
        let stopped = stop.is_cancelled();
        let mut debrief = Debrief::default();
        for mark in Mark::BOTH {
            match forfeit.as_ref().filter(|(loser, _)| *loser == mark) {
                Some((_, fault)) => debrief = self.contestant(mark).finish(Some(fault)),
                None => drop(self.contestant(mark).finish(None)),
            }
        }
        let Referee { pairing: Pairing { sides, .. }, started, session, changes, paces, .. } = self;
        let ending = match (forfeit, session.game().outcome()) {
            (Some((loser, fault)), _) => GameResult::Forfeit(sides[loser.index()], fault),
            (None, Some(Outcome::Won { winner, .. })) => GameResult::Won(sides[winner.index()]),
            (None, _) => GameResult::Draw,
        };
        let played = Played { x: sides[0], o: sides[1], game: session.game().clone(), ending };
        let report = Report { played, replayed_for: Vec::new(), started, changes, paces, debrief };
        (!stopped).then_some(report)
    }

    /// Fails with the side that is at fault.
    fn play_out(&mut self, stop: &Cancel) -> Result<(), (Mark, Fault)> {
        let rules = self.session.game().rules();
        for mark in Mark::BOTH {
            self.contestant(mark).launch();
        }
        for mark in Mark::BOTH {
            self.contestant(mark).begin(rules).map_err(|fault| (mark, fault))?;
        }
        while let Some(mark) = self.session.to_move().filter(|_| !stop.is_cancelled()) {
            self.play_move(mark).map_err(|fault| (mark, fault))?;
        }
        Ok(())
    }

    fn play_move(&mut self, mark: Mark) -> Result<(), Fault> {
        let contestant = &mut self.contestants[self.pairing.sides[mark.index()]];
        let asked = self.clock.now();
        let answer = contestant.answer(self.session.game(), self.pairing.rng.next_u64());
        let now = self.clock.now();
        let whole_call = Timing::new((now - asked).to_std().unwrap_or_default(), None);
        self.paces[mark.index()] += Pace::of_one_move(contestant.timing().unwrap_or(whole_call));

        let cell = answer?;
        let seconds = u32::try_from((now - self.started).num_seconds()).unwrap_or(0);
        let played = self.session.run(Command::Play(mark, cell), seconds);
        self.changes.push(played.map_err(|refusal| Fault::Illegal(cell, refusal))?);
        Ok(())
    }

    fn contestant(&mut self, mark: Mark) -> &mut dyn Contestant {
        self.contestants[self.pairing.sides[mark.index()]].as_mut()
    }
}
