//! The first window's choices as a numbered menu.

use std::fmt::Display;
use std::io::{BufRead, Write};

use logic::{Level, Mark, Rules, Size};
use middleware::{Controller, Name, Seat, Settings, Source};

use super::{Error, TicTacToeConsoleController, TicTacToeController};
use crate::mode::{self, Mode};
use crate::{Exit, words};

/// Why the menu stops asking.
enum Stop {
    /// A choice that leads out of the menu. The end of input is one too.
    Exit(Exit),
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

impl<R: BufRead, W: Write> TicTacToeConsoleController<R, W> {
    /// Offers new and saved games until the user leaves the menu or the input ends.
    pub fn run_menu(&mut self, model: &mut Controller) -> Result<Exit, Error> {
        self.guided = true;
        loop {
            match self.offer_games(model) {
                Ok(()) => {}
                Err(Stop::Exit(exit)) => return Ok(exit),
                Err(Stop::Failed(error)) => return Err(error),
            }
        }
    }

    /// Asks until `parse` accepts the answer, which is `usual` if nothing is typed. `None` if the
    /// user quits.
    pub fn ask_for<T, E: Display>(
        &mut self,
        question: &str,
        usual: impl Display,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Error> {
        match self.ask(question, usual, parse) {
            Ok(answer) => Ok(Some(answer)),
            Err(Stop::Exit(_)) => Ok(None),
            Err(Stop::Failed(error)) => Err(error),
        }
    }

    fn offer_games(&mut self, model: &mut Controller) -> Result<(), Stop> {
        let mut labels = Mode::ALL.map(Mode::label).to_vec();
        labels.push(mode::RESUME);
        labels.push(mode::JOIN);
        let chosen = self.choose("Tic-tac-toe", &labels)?;
        match Mode::ALL.get(chosen) {
            Some(&mode) => self.set_up(mode, model)?,
            None if labels[chosen] == mode::JOIN => return Err(Stop::Exit(Exit::Join)),
            None if self.offer_saved_game(model)? => {}
            None => return Ok(()),
        }
        let players = &model.session().record().players;
        let paces = ["they play by themselves", "step with playX and playO"];
        self.stepping = players.iter().all(|player| player.seat == Seat::Computer)
            && model.session().to_move().is_some()
            && self.choose("Two computers", &paces)? == 1;
        self.play_game(model)?;
        while model.session().to_move().is_none() && self.offer_another(model)? {
            self.play_game(model)?;
        }
        Ok(())
    }

    /// Says whether the model now holds a new game.
    fn offer_another(&mut self, model: &mut Controller) -> Result<bool, Stop> {
        let level = model.session().opposing_level();
        let mut steps = Vec::new();
        if let Some(harder) = level.and_then(Level::harder) {
            steps.push((format!("harder: level {}", harder.number()), harder));
        }
        if let Some(easier) = level.and_then(Level::easier) {
            steps.push((format!("easier: level {}", easier.number()), easier));
        }
        let mut labels = vec!["back to the menu", "play again"];
        labels.extend(steps.iter().map(|(label, _)| label.as_str()));
        match self.choose("What next?", &labels)? {
            0 => return Ok(false),
            1 => model.play_again(0),
            step => model.rematch(Some(steps[step - 2].1)),
        }
        Ok(true)
    }

    /// Says whether the model now holds a game to show.
    fn offer_saved_game(&mut self, model: &mut Controller) -> Result<bool, Stop> {
        let mut resumed = self.load(&Source::default(), model)?;
        if resumed.is_ok() && model.session().to_move().is_none() {
            // This only shows the result.
            self.play_game(model)?;
            self.say("`tictactoe review` shows where this game was decided.")?;
            resumed = Err(middleware::Error::NothingToResume(model.folder().to_owned()));
        }
        while let Err(error) = resumed {
            self.pass_on_notices(model)?;
            let choices = ["play the sample game", "load game", "back to the menu"];
            resumed = match self.choose(&words::sentence(error), &choices)? {
                0 => {
                    model.start_sample();
                    Ok(())
                }
                1 => {
                    let answer = self.answer("A game's id, or a file's path:")?;
                    self.load(&mode::typed_source(&answer), model)?
                }
                _ => return Ok(false),
            };
        }
        Ok(true)
    }

    fn set_up(&mut self, mode: Mode, model: &mut Controller) -> Result<(), Stop> {
        loop {
            let started = match self.choose("New game", &mode::WAYS)? {
                2 => mode.start_from_file(&self.answer("The setup file's path:")?, model),
                way => {
                    let rules = if way == 0 { Rules::CLASSIC } else { self.ask_rules()? };
                    let mut settings = self.ask_players(mode)?;
                    settings.board = Some(rules.size());
                    settings.win = Some(rules.win());
                    model.start(&settings).map(|()| Vec::new())
                }
            };
            match started {
                Ok(warnings) => {
                    for warning in warnings {
                        self.say(words::sentence(warning))?;
                    }
                    return Ok(());
                }
                Err(error) => self.say(words::sentence(error))?,
            }
        }
    }

    fn ask_rules(&mut self) -> Result<Rules, Stop> {
        let size: Size = self.ask("Board, as 4 or as rows x columns", "4x4", str::parse)?;
        let usual = Rules::new(size, None).map_or(0, Rules::win);
        self.ask("How many in a row win", usual, |text| {
            Rules::new(size, Some(text.parse().unwrap_or(0)))
        })
    }

    fn ask_players(&mut self, mode: Mode) -> Result<Settings, Stop> {
        let choose_x = mode == Mode::UserComputer;
        let user = if choose_x {
            self.choose("Who is X, and moves first?", &["you", "the computer"])?
        } else {
            0
        };
        let mut settings = mode.settings(Mark::BOTH[user]);
        for (mark, usual) in Mark::BOTH.into_iter().zip(settings.players()) {
            let side = &mut settings.sides[mark.index()];
            if usual.seat == Seat::Human {
                let question = format!("{mark}'s name");
                side.name =
                    Some(self.ask(&question, usual.shown_name(mark), str::parse::<Name>)?);
            } else {
                let question = format!("{mark}'s level: easy, medium, best, or from 1 to 10");
                side.level = Some(self.ask(&question, Level::default(), str::parse)?);
            }
        }
        Ok(settings)
    }

    /// The index of the choice that is typed, by number or by label. Enter takes the first.
    fn choose(&mut self, title: &str, labels: &[&str]) -> Result<usize, Stop> {
        self.say(format!("\n{title}"))?;
        for (number, label) in (1..).zip(labels) {
            self.say(format!("  {number}) {label}"))?;
        }
        self.say("  q) quit")?;
        self.ask("Choose", 1, |text| {
            let is_typed =
                |&at: &usize| text.parse() == Ok(at + 1) || text.eq_ignore_ascii_case(labels[at]);
            (0..labels.len())
                .find(is_typed)
                .ok_or(format!("type a number from 1 to {}", labels.len()))
        })
    }

    /// Asks until `parse` accepts the answer. Enter takes `usual`.
    fn ask<T, E: Display>(
        &mut self,
        question: &str,
        usual: impl Display,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, Stop> {
        loop {
            let answer = self.answer(&format!("{question} [{usual}]:"))?;
            match parse(&if answer.is_empty() { usual.to_string() } else { answer }) {
                Ok(value) => return Ok(value),
                Err(why) => self.say(words::sentence(why))?,
            }
        }
    }

    fn answer(&mut self, prompt: &str) -> Result<String, Stop> {
        self.say(prompt)?;
        let line = self.reader.line().map_err(Error::from)?;
        line.filter(|line| !line.eq_ignore_ascii_case("q")).ok_or(Stop::Exit(Exit::Quit))
    }
}
