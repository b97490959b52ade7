use std::io::Write;
use std::path::{Path, PathBuf};

use clap::CommandFactory;
use frontend::console::{self, Screen};
use frontend::line::{TicTacToeConsoleController, TicTacToeController};
use frontend::windows::{self, Start};
use frontend::{Exit, words};
use middleware::{
    Controller, Error, LOG_FILE, SavedFile, Seat, Settings, Source, Status, SystemClock, XML_FILE,
};

use crate::cli::{Cli, Command, PlayArgs, ResumeArgs};
use crate::failure::Failure;
use crate::seed::fresh_seed;
use crate::{bots, learning, lobby, saves};

const SAMPLE_OFFER: &str = "`tictactoe resume --sample` plays a built-in sample game";
const REVIEW_OFFER: &str = "Type `review` in place of `resume` to see where it was decided";

/// Runs one command, by joining the controller to the view that suits the terminal.
#[derive(Debug)]
pub(crate) struct GameDriver {
    /// The folder that the user has named, if any.
    dir: Option<PathBuf>,
    /// Whether to use full-screen windows rather than lines.
    windows: bool,
}

impl GameDriver {
    pub(crate) fn new(dir: Option<PathBuf>, plain: bool) -> GameDriver {
        GameDriver { dir, windows: !plain && console::has_screen() }
    }

    pub(crate) fn run(&self, command: Option<Command>) -> Result<(), Failure> {
        match command {
            None if bots::engine::is_named_as_engine() => bots::engine::run(),
            None => self.choose(),
            Some(Command::Play(args)) => self.play(&args),
            Some(Command::Resume(args)) => self.resume(args),
            Some(Command::Show(args)) => saves::show(&args, self.folder()),
            Some(Command::Convert(args)) => saves::convert(&args),
            Some(Command::Learning(command)) => learning::run(command, self.folder()),
            Some(Command::Bots(command)) => bots::run(command),
            Some(Command::Lobby(command)) => lobby::run(command, self.dir.as_deref()),
            Some(Command::Completions { shell }) => completions(shell),
        }
    }

    fn choose(&self) -> Result<(), Failure> {
        let mut controller = self.controller()?;
        if self.windows {
            return self.show_game(controller, Start::Choose);
        }
        let mut lines = TicTacToeConsoleController::new(console::input(), console::output());
        loop {
            match lines.run_menu(&mut controller)? {
                Exit::Quit => return Ok(()),
                Exit::Host => break,
                Exit::Join => {}
            }
            let Some(url) = lines.ask_for("The lobby's address", join::DEFAULT_URL, str::parse)?
            else {
                return Ok(());
            };
            match join::run(&url, None) {
                // A window keeps the keyboard once it has opened, so the menu ends with it.
                Ok(()) => return Ok(()),
                Err(error) => lines.say(words::sentence(error))?,
            }
        }
        // The menu holds standard input, which the lesson needs.
        drop(lines);
        lobby::host_a_lesson(self.dir.as_deref())
    }

    fn play(&self, args: &PlayArgs) -> Result<(), Failure> {
        let mut settings = args.settings();
        if let Some(path) = &args.setup {
            let (from_file, warnings) = Settings::from_file(path)?;
            for warning in warnings {
                console::tell(format_args!("warning: {warning}"));
            }
            settings = settings.or(from_file);
        }
        let has_level =
            settings.level.is_some() || settings.sides.iter().any(|s| s.level.is_some());
        if has_level && settings.players().iter().all(|player| player.seat == Seat::Human) {
            console::tell("warning: a level is set, but no computer plays; add --o computer");
        }
        let mut controller = self.controller()?;
        controller.start(&settings).map_err(|error| match error {
            Error::Rules(why) => Failure::usage(why),
            other => other.into(),
        })?;
        self.show_game(controller, Start::Play)
    }

    fn resume(&self, args: ResumeArgs) -> Result<(), Failure> {
        let mut controller = self.controller()?;
        if args.sample {
            controller.start_sample();
            return self.show_game(controller, Start::Resumed);
        }
        let reading = args.reading.reading()?;
        let source = Source { file: args.file, game: args.reading.game, reading };
        if let Err(error) = controller.resume(&source) {
            tell_notices(&mut controller);
            if self.windows && source.file.is_none() && matches!(error, Error::NothingToResume(_)) {
                return self.show_game(controller, Start::NothingToResume);
            }
            return Err(Failure::Failed(with_advice(&error, &source)));
        }
        if !self.windows && controller.session().status() != Status::Unfinished {
            console::tell(format_args!(
                "This game is over, so it cannot be resumed; {SAMPLE_OFFER}.\n{REVIEW_OFFER}."
            ));
        }
        self.show_game(controller, Start::Resumed)
    }

    fn show_game(&self, mut controller: Controller, start: Start) -> Result<(), Failure> {
        if self.windows {
            return match show_windows(&mut controller, start)? {
                Exit::Host => lobby::host_a_lesson(self.dir.as_deref()),
                Exit::Join | Exit::Quit => Ok(()),
            };
        }
        let lines = TicTacToeConsoleController::new(console::input(), console::output());
        let mut lines = if console::is_terminal() { lines.guided() } else { lines };
        tell_notices(&mut controller);
        let played = lines.play_game(&mut controller);
        tell_notices(&mut controller);
        Ok(played?)
    }

    fn folder(&self) -> &Path {
        self.dir.as_deref().unwrap_or(Path::new("."))
    }

    fn controller(&self) -> Result<Controller, Failure> {
        Ok(Controller::new(self.folder(), SystemClock, fresh_seed()?))
    }
}

/// Why a game was not resumed, and what to try instead.
fn with_advice(error: &Error, source: &Source) -> String {
    match error {
        Error::NothingToResume(_) => format!("{error}; {SAMPLE_OFFER}"),
        Error::Invalid { path, .. } if source.file.is_none() && path.ends_with(XML_FILE) => {
            let log = path.with_file_name(LOG_FILE);
            if SavedFile::open(&log, source.reading).is_err() {
                return error.to_string();
            }
            format!("{error}\nTo go by the log instead, name {} after `resume`", log.display())
        }
        _ => error.to_string(),
    }
}

/// Returns the choice that closed the windows. Back from a lobby, they open again.
fn show_windows(controller: &mut Controller, mut start: Start) -> Result<Exit, Failure> {
    let mut screen = Screen::open()?;
    loop {
        let exit = windows::run(&mut screen, controller, start)?;
        if exit != Exit::Join || join::ask_and_run(&mut screen)? != join::Exit::Back {
            return Ok(exit);
        }
        start = Start::Choose;
    }
}

fn tell_notices(controller: &mut Controller) {
    for notice in controller.take_notices() {
        console::tell(notice);
    }
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The generator panics when its writer fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tictactoe", &mut script);
    console::output().write_all(&script).map_err(Failure::of_output)
}
