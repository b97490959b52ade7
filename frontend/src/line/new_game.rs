//! The numbered menu's questions for a new game. Enter answers each as the last game had it.

use std::io::{BufRead, Write};

use logic::{Level, Mark, Rules, Size};
use middleware::{Controller, Name, Seat, Settings};

use super::TicTacToeConsoleController;
use super::questions::Stop;
use crate::last_game::LastGame;
use crate::menu::{Mode, Setup};
use crate::{presets, words};

impl<R: BufRead, W: Write> TicTacToeConsoleController<R, W> {
    /// Asks until the model holds a new game.
    pub(super) fn set_up(&mut self, mode: Mode, model: &mut Controller) -> Result<(), Stop> {
        let last = LastGame::in_log(model.folder());
        let usual = if last.rules == Rules::CLASSIC { Setup::Classic } else { Setup::Custom };
        loop {
            let chosen =
                self.choose_or("New game", &Setup::ALL.map(Setup::label), usual as usize)?;
            let started = match Setup::ALL[chosen] {
                Setup::File => mode.start_from_file(&self.answer("The setup file's path:")?, model),
                setup => {
                    let rules = if setup == Setup::Classic {
                        Rules::CLASSIC
                    } else {
                        self.ask_rules(&last)?
                    };
                    let settings = self.ask_players(mode, rules, &last)?;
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

    fn ask_rules(&mut self, last: &LastGame) -> Result<Rules, Stop> {
        let [_, medium, large] = presets::boards();
        let offered = if last.rules == Rules::CLASSIC { medium } else { last.rules };
        let question =
            format!("Board: {}, {}, or any other rows x columns", medium.size(), large.size());
        let size: Size = self.ask(&question, offered.size(), str::parse)?;
        let usual_win = match [offered, medium, large].iter().find(|rules| rules.size() == size) {
            Some(rules) => rules.win(),
            None => Rules::new(size, None).map_or(0, Rules::win),
        };
        // No board allows a line of 0, so that is refused with the range that it does allow.
        self.ask("How many in a row win", usual_win, |text| {
            Rules::new(size, Some(text.parse().unwrap_or(0)))
        })
    }

    fn ask_players(&mut self, mode: Mode, rules: Rules, last: &LastGame) -> Result<Settings, Stop> {
        let mut user = Mark::X;
        if mode == Mode::UserComputer {
            user =
                Mark::BOTH[self.choose("Who is X, and moves first?", &["you", "the computer"])?];
        }
        let mut settings =
            Settings { board: Some(rules.size()), win: Some(rules.win()), ..mode.settings(user) };
        for (mark, side) in Mark::BOTH.into_iter().zip(&mut settings.sides) {
            if side.seat == Some(Seat::Human) {
                let person = if mark == user { 0 } else { 1 };
                let usual = last.name(person, mark);
                side.name = Some(self.ask(&format!("{mark}'s name"), usual, str::parse::<Name>)?);
            } else if mode == Mode::UserComputer {
                side.level = Some(self.ask_level(mark, rules, last.opponent)?);
            } else {
                side.level = Some(self.ask_level(mark, rules, last.computers[mark.index()])?);
            }
        }
        Ok(settings)
    }

    fn ask_level(&mut self, mark: Mark, rules: Rules, usual: Level) -> Result<Level, Stop> {
        let levels = presets::levels_on(rules);
        let names: Vec<&str> = levels.iter().map(|level| level.as_str()).collect();
        let usual = levels[presets::level_index(rules, usual)];
        self.ask(&format!("{mark}'s level: {}", names.join(", ")), usual, str::parse)
    }
}
