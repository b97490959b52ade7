//! The controller. `saves` keeps its two files, `resume` finds a game to go on
//! with, and `import` takes one in from another file.

mod import;
mod resume;
mod sample;
mod saves;
mod score;

use std::path::{Path, PathBuf};
use std::time::Duration;

use backend::{Reading, Record, Seat};
use chrono::{DateTime, SubsecRound, Utc};
use logic::{Budget, Game, Level, Mark, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub use self::resume::Source;
use self::sample::sample;
use self::saves::Saves;
pub use self::score::Score;
use crate::{Clock, Command, ComputerTurn, Error, Session, Settings};

/// A [`Session`] whose every change is on disk before it is made.
#[derive(Debug)]
pub struct Controller {
    session: Session,
    saves: Saves,
    clock: Box<dyn Clock>,
    rng: Xoshiro256PlusPlus,
    think: Duration,
    /// A move's time counts from here. Resuming moves it on, so that the break does not count.
    origin: DateTime<Utc>,
    /// The games before this one, since the players last changed.
    earlier: Score,
}

impl Controller {
    /// Two people on 3x3, with saves in `folder`. No file is written before the first move.
    pub fn new(folder: impl Into<PathBuf>, clock: impl Clock + 'static, seed: u64) -> Controller {
        let players = Settings::default().players();
        let mut controller = Controller {
            session: Session::new(Rules::CLASSIC, players.clone()),
            saves: Saves::new(folder.into()),
            origin: clock.now(),
            clock: Box::new(clock),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            think: Settings::DEFAULT_THINK,
            earlier: Score::default(),
        };
        controller.begin(&Record::new(Rules::CLASSIC, players), 0);
        controller
    }

    /// Checks a command, saves the change, and only then makes it.
    pub fn run(&mut self, command: Command) -> Result<(), Error> {
        let seconds = (self.clock.now() - self.origin).num_seconds().try_into().unwrap_or(0);
        let pending = self.session.check(command, seconds)?;
        let saved = self.saves.write(self.now(), |writer| {
            let id = writer.find_or_add(self.session.record())?;
            pending.change().store(id, writer)?;
            writer.record(id)
        });
        match saved {
            Ok(stored) => {
                self.session.commit(pending)?;
                self.session.set_stored(stored);
                Ok(())
            }
            // Another program has played in this game, so it is loaded as that one left it.
            Err(backend::Error::Changed(id)) => {
                let reading = Reading::new(self.session.record().rules, false);
                let source = Source { file: None, game: Some(id), reading };
                let session = self.saves.open(&source, self.now())?;
                self.set_session(session);
                Err(Error::Changed(id))
            }
            Err(error) => Err(Error::NotSaved(error)),
        }
    }

    /// The game being played.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The results since these two players began, this game's included.
    pub fn score(&self) -> Score {
        self.earlier.with(self.session.status())
    }

    /// The folder of saves.
    pub fn folder(&self) -> &Path {
        &self.saves.folder
    }

    /// What the computer may spend on a move.
    pub fn budget(&self) -> Budget {
        Budget::time(self.think)
    }

    /// What the user should be told about the saves since this was last called.
    pub fn take_notices(&mut self) -> Vec<String> {
        let mut notices = std::mem::take(&mut self.saves.warnings);
        notices.append(&mut self.saves.news);
        notices
    }

    /// Of those notices, only the ones that tell of success: how a loaded game was stored.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.saves.news)
    }

    /// Starts a new game. It is refused if game.txt is no log, such as an essay.
    pub fn start(&mut self, settings: &Settings) -> Result<(), Error> {
        let record = Record::new(settings.rules()?, settings.players());
        // Any other trouble with the disk may pass, and is told at the first move.
        if let Err(error @ backend::Error::NotALog { .. }) = self.saves.store.check_is_log() {
            return Err(Error::NotSaved(error));
        }
        self.begin(&record, 0);
        self.earlier = Score::default();
        self.think = settings.think.unwrap_or(Settings::DEFAULT_THINK);
        if let Some(seed) = settings.seed {
            self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        }
        Ok(())
    }

    /// Starts the built-in sample game, which is two moves in.
    pub fn start_sample(&mut self) {
        self.begin(&sample(), usize::MAX);
        self.earlier = Score::default();
    }

    /// Starts a new game between the same players, from this game's first `moves` moves: with 0,
    /// from the empty board. This game stays as it is saved.
    pub fn play_again(&mut self, moves: usize) {
        self.earlier = self.score();
        self.begin(&self.session.record().clone(), moves);
    }

    /// Starts a game against the computer from this game's first `moves` moves. A person takes
    /// the side that is to move. This game stays as it is saved.
    pub fn practise_from(&mut self, moves: usize) {
        let mut model = self.session.record().clone();
        let learner = Mark::after(moves);
        let level =
            model.player(learner.opponent()).plays_at().or(model.player(learner).plays_at());
        let mut settings = Settings { level, ..Settings::default() };
        settings.sides[learner.opponent().index()].seat = Some(Seat::Computer);
        let [own, other] = [learner, learner.opponent()].map(|mark| model.player(mark).clone());
        settings.sides[learner.index()].name = match (own.seat, other.seat) {
            (Seat::Human, _) => own.name,
            (Seat::Computer, Seat::Human) => other.giving_up(learner.opponent()).name,
            (Seat::Computer, Seat::Computer) => None,
        };
        let players = settings.players();
        self.earlier = if players == model.players { self.score() } else { Score::default() };
        model.players = players;
        self.begin(&model, moves);
    }

    /// Starts a new game in which the other player begins. The score follows the players, unless
    /// the computer is given another `level`: that is a new opponent.
    pub fn rematch(&mut self, level: Option<Level>) {
        self.earlier = if level.is_some() { Score::default() } else { self.score().swapped() };
        let mut model = self.session.record().clone();
        let [x, o] = model.players;
        model.players = [o.giving_up(Mark::O), x.giving_up(Mark::X)];
        for player in model.players.iter_mut().filter(|player| player.seat == Seat::Computer) {
            player.level = level.or(player.level);
        }
        self.begin(&model, 0);
    }

    /// Loads a saved game. An unfinished game from elsewhere is taken into the log.
    pub fn resume(&mut self, source: &Source) -> Result<(), Error> {
        let session = self.saves.open(source, self.now())?;
        self.set_session(session);
        self.earlier = Score::default();
        Ok(())
    }

    /// The computer's turn, if one is due. Pass its answer to [`Controller::run`].
    pub fn computer_turn(&mut self) -> Option<ComputerTurn> {
        if !self.session.computer_is_to_move() {
            return None;
        }
        ComputerTurn::due(&self.session, self.rng.random())
    }

    /// A new game with the players and the first `moves` moves of `model`, a legal game.
    fn begin(&mut self, model: &Record, moves: usize) {
        let mut record = Record::new(model.rules, model.players.clone());
        let mut game = Game::new(model.rules);
        record.started = Some(self.now());
        for &step in model.steps.iter().take(moves) {
            if game.play(step.cell).is_ok() {
                record.steps.push(step);
            }
        }
        self.set_session(Session::from_parts(record, game));
    }

    fn set_session(&mut self, session: Session) {
        let played = session.record().steps.iter().filter_map(|step| step.time).max().unwrap_or(0);
        self.origin = self.clock.now() - Duration::from_secs(played.into());
        self.session = session.after(&self.session);
    }

    /// Files hold whole seconds, and a game is known by its start, so ours are whole too.
    fn now(&self) -> DateTime<Utc> {
        self.clock.now().trunc_subsecs(0)
    }
}
