//! One game between two contestants, from its opening to its end.

use backend::Ending;
use chrono::{DateTime, Utc};
use logic::{Cancel, Game, Mark, Outcome};
use middleware::{Change, Clock, Command, Player, Session};
use rand::Rng;

use super::contestant::{Contestant, Timing};
use super::schedule::Pairing;
use super::standing::MoveTimes;
use crate::program::{BotReport, Fault};

/// How one game of a match ended. Contestants count from 0, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameResult {
    /// This contestant made a line.
    Won(usize),
    /// The board filled.
    Draw,
    /// This contestant lost by a fault.
    Forfeit(usize, Fault),
    /// Neither contestant got ready to play, so both lost: X's fault, then O's.
    BothForfeit([Fault; 2]),
}

/// One game of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    /// The contestant that had X.
    pub(crate) x: usize,
    /// The contestant that had O.
    pub(crate) o: usize,
    /// The moves, the opening's included.
    pub(crate) game: Game,
    /// The result.
    pub(crate) ending: GameResult,
}

impl Played {
    /// The contestant that had a mark.
    pub(crate) fn contestant(&self, mark: Mark) -> usize {
        [self.x, self.o][mark.index()]
    }

    /// The fault by which a side lost.
    pub(crate) fn fault(&self, mark: Mark) -> Option<&Fault> {
        match &self.ending {
            GameResult::Won(_) | GameResult::Draw => None,
            GameResult::Forfeit(loser, fault) => (*loser == self.contestant(mark)).then_some(fault),
            GameResult::BothForfeit(faults) => Some(&faults[mark.index()]),
        }
    }
}

/// A game, and all else that its referee noted.
#[derive(Clone, Debug)]
pub(crate) struct GameReport {
    /// Who played, the moves and the result.
    pub(crate) played: Played,
    /// The contestants at whose request it was played again.
    pub(crate) replayed_for: Vec<usize>,
    pub(super) started: DateTime<Utc>,
    /// How many of the moves were the opening.
    pub(super) opening: u16,
    pub(super) changes: Vec<Change>,
    /// X's, then O's; and so are the reports.
    pub(super) times: [MoveTimes; 2],
    pub(super) bot_reports: [BotReport; 2],
}

/// Plays a game, unless `stop` comes first. It is played again at most once for each side.
pub(super) fn play(
    pairing: &Pairing,
    contestants: &mut [Box<dyn Contestant>],
    clock: &dyn Clock,
    stop: &Cancel,
) -> Option<GameReport> {
    let mut report = Referee::new(pairing.clone(), contestants, clock).play(stop)?;
    while let GameResult::Forfeit(loser, _) = report.played.ending
        && report.bot_reports.iter().any(|report| report.replay)
        && !report.replayed_for.contains(&loser)
    {
        let earlier = report;
        report = Referee::new(pairing.clone(), contestants, clock).play(stop)?;
        report.replayed_for = earlier.replayed_for;
        report.replayed_for.push(loser);
        for (report, earlier) in report.bot_reports.iter_mut().zip(earlier.bot_reports) {
            report.transcript.follow(earlier.transcript);
        }
    }
    Some(report)
}

struct Referee<'a> {
    pairing: Pairing,
    contestants: &'a mut [Box<dyn Contestant>],
    clock: &'a dyn Clock,
    started: DateTime<Utc>,
    session: Session,
    changes: Vec<Change>,
    times: [MoveTimes; 2],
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
        let (started, times) = (clock.now(), Default::default());
        Referee { pairing, contestants, clock, started, session, changes, times }
    }

    fn play(mut self, stop: &Cancel) -> Option<GameReport> {
        let faults = self.play_out(stop);
        // Stopping cuts answers short, so a game that was still going on then counts for nobody.
        let stopped = stop.is_cancelled();
        let bot_reports =
            Mark::BOTH.map(|mark| self.contestant(mark).finish(faults[mark.index()].as_ref()));
        let [x, o] = self.pairing.sides;
        let (ending, off_the_board) = match faults {
            [Some(of_x), Some(of_o)] => {
                (GameResult::BothForfeit([of_x, of_o]), self.session.to_move().map(Ending::Stopped))
            }
            [Some(fault), None] => (GameResult::Forfeit(x, fault), Some(Ending::Forfeit(Mark::X))),
            [None, Some(fault)] => (GameResult::Forfeit(o, fault), Some(Ending::Forfeit(Mark::O))),
            [None, None] => match self.session.game().outcome() {
                Some(Outcome::Won { winner, .. }) => {
                    (GameResult::Won([x, o][winner.index()]), None)
                }
                _ => (GameResult::Draw, None),
            },
        };
        if let Some(ending) = off_the_board {
            self.changes.extend(self.session.run(Command::End(ending), 0));
        }
        let Referee { pairing, started, session, changes, times, .. } = self;
        let opening = pairing.opening.moves().len() as u16;
        let played = Played { x, o, game: session.game().clone(), ending };
        let report = GameReport {
            played,
            replayed_for: Vec::new(),
            started,
            opening,
            changes,
            times,
            bot_reports,
        };
        (!stopped).then_some(report)
    }

    /// Returns X's fault and O's. Both are asked to begin, since one that cannot must not win by
    /// the other's fault.
    fn play_out(&mut self, stop: &Cancel) -> [Option<Fault>; 2] {
        let rules = self.session.game().rules();
        for mark in Mark::BOTH {
            self.contestant(mark).launch();
        }
        let mut faults = Mark::BOTH.map(|mark| self.contestant(mark).begin(rules).err());
        while let Some(mark) = self.session.to_move()
            && faults == [None, None]
            && !stop.is_cancelled()
        {
            faults[mark.index()] = self.play_move(mark).err();
        }
        faults
    }

    fn play_move(&mut self, mark: Mark) -> Result<(), Fault> {
        let contestant = &mut self.contestants[self.pairing.sides[mark.index()]];
        let asked = self.clock.now();
        let answer = contestant.answer(self.session.game(), self.pairing.rng.next_u64());
        let now = self.clock.now();
        let whole_call = Timing::new((now - asked).to_std().unwrap_or_default(), None);
        self.times[mark.index()] +=
            MoveTimes::of_one_move(contestant.timing().unwrap_or(whole_call));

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
