//! The first window's choices as a numbered menu.

use std::io::{BufRead, Write};

use middleware::{Controller, Seat, Source};

use super::questions::Stop;
use super::{Error, TicTacToeConsoleController, TicTacToeController};
use crate::menu::MenuItem;
use crate::{Exit, loading, presets, words};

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

    fn offer_games(&mut self, model: &mut Controller) -> Result<(), Stop> {
        let labels: Vec<&str> = MenuItem::ALL.iter().map(|item| item.label()).collect();
        match MenuItem::ALL[self.choose("Tic-tac-toe", &labels)?] {
            MenuItem::New(mode) => self.set_up(mode, model)?,
            MenuItem::Resume => {
                if !self.offer_saved_game(model)? {
                    return Ok(());
                }
            }
            MenuItem::Join => return Err(Stop::Exit(Exit::Join)),
            MenuItem::Host => return Err(Stop::Exit(Exit::Host)),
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
        let (rules, level) = (model.session().game().rules(), model.session().opposing_level());
        let mut steps = Vec::new();
        if let Some(harder) = level.and_then(|level| presets::harder(rules, level)) {
            steps.push((format!("harder: level {}", harder.number()), harder));
        }
        if let Some(easier) = level.and_then(|level| presets::easier(rules, level)) {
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
            if !model.session().game().moves().is_empty() {
                self.say("`tictactoe review` shows where this game was decided.")?;
            }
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
                    self.load(&loading::typed_source(&answer), model)?
                }
                _ => return Ok(false),
            };
        }
        Ok(true)
    }
}
