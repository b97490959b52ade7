//! `match`: every pair of levels and bots plays a series of games, and changes marks after each.

mod bot;
mod contestant;
mod data;
mod forfeits;
mod game_log;
mod league;
mod league_table;
mod openings;
mod options;
mod referee;
mod report;
mod results;
mod schedule;
mod standing;
#[cfg(test)]
mod tests;
mod waits;

use frontend::console;
use logic::{Budget, Mark};
use middleware::SystemClock;

use self::bot::BotContestant;
pub(crate) use self::contestant::{BuiltIn, Contestant};
use self::game_log::GameLog;
use self::league::League;
pub use self::options::{OpeningChoice, Options};
use self::referee::GameReport;
use self::results::Results;
use crate::entrant::{Entrant, EntrantKind, Entrants};
use crate::output::print;
use crate::program::{Fault, LogFolder, explain};
use crate::{Error, Format};

/// Plays the match and prints the result. Returns whether every game was played.
pub fn run(mut args: Options) -> Result<bool, Error> {
    let opponent = args.enter_opponent();
    for level in args.players.iter().filter(|player| player.hides_a_path()) {
        let typed = &level.typed;
        console::tell(format_args!(
            "warning: {typed} is taken for a level; for the folder or file, write ./{typed}"
        ));
    }
    let entrants = Entrants::enter(&args.players, &args.work, &[&args.log, &args.save])?;
    let (players, stop) = (&entrants.all, &entrants.stop);
    let (rules, seed) = (args.rules(players)?, args.seed);
    let limits = args.limits(players.len(), rules)?;
    let mut league = League::new(players.len(), args.games, args.openings(rules)?, seed);
    if let Some(argument) = opponent {
        let mut found = (0..players.len()).filter(|&it| players[it].arguments.contains(&argument));
        let (Some(opponent), None) = (found.next(), found.next()) else {
            return Err(Error::Usage("--against takes one player, and no class".to_owned()));
        };
        league = league.against(opponent);
    }
    let mut progress = Progress::new(&args, players, &league)?;

    let enter = |number: usize| -> Box<dyn Contestant> {
        let (options, waits) = &limits[number];
        match &players[number].kind {
            EntrantKind::Bot(program) => {
                Box::new(BotContestant::new(program.clone(), *options, waits.clone(), stop))
            }
            EntrantKind::Level(level) => {
                Box::new(BuiltIn::new(*level, Budget::time(options.think).cancelled_by(stop)))
            }
        }
    };
    console::tell(format_args!("{}, {rules}, seed {seed}", rules.size()));
    let played =
        league.play(args.jobs.into(), enter, &SystemClock, stop, |game| progress.add(&game));
    if played.is_ok() || progress.results.games() > 0 {
        progress.print_result(seed)?;
    }
    played?;
    Ok(progress.is_complete())
}

/// The games so far.
struct Progress<'a> {
    args: &'a Options,
    players: &'a [Entrant],
    names: Vec<String>,
    games: usize,
    results: Results,
    saved: Option<GameLog>,
    log: Option<LogFolder>,
}

impl<'a> Progress<'a> {
    fn new(
        args: &'a Options,
        players: &'a [Entrant],
        league: &League,
    ) -> Result<Progress<'a>, Error> {
        let names = players.iter().map(|player| player.name.clone()).collect();
        let contestants = players.iter().map(|player| (player.name.as_str(), player.level()));
        let saved = args.save.as_ref().map(|path| GameLog::open(path, contestants)).transpose()?;
        let log = args.log.as_deref().map(LogFolder::create).transpose()?;
        Ok(Progress {
            args,
            players,
            names,
            games: league.games(),
            results: league.results(),
            saved,
            log,
        })
    }

    /// The names, if the result is one score and not a table.
    fn pair(&self) -> Option<&[String; 2]> {
        self.names[..].try_into().ok().filter(|_| self.args.format == Format::Text)
    }

    fn is_complete(&self) -> bool {
        self.results.games() as usize == self.games
    }

    fn add(&mut self, game: &GameReport) -> Result<(), Error> {
        let played = &game.played;
        // With one opponent, there is no match to go on with.
        for mark in Mark::BOTH {
            if let (Some(names), Some(Fault::NotStarted(why))) = (self.pair(), played.fault(mark)) {
                let name = &names[played.contestant(mark)];
                // A command's own error begins with its path.
                let what = if why.split(':').next().is_some_and(|path| path.ends_with(name)) {
                    why.clone()
                } else {
                    format!("{name}: {why}")
                };
                let cause = explain::cause(game.bot_reports[mark.index()].exchange.as_ref());
                let cause = cause.map(|cause| format!("; {cause}")).unwrap_or_default();
                return Err(Error::Failed(format!("cannot run {what}{cause}")));
            }
        }
        self.results.add(game);
        if let Some(saved) = &mut self.saved {
            saved.save(game)?.iter().for_each(console::tell);
        }
        let Progress { names, results, games, .. } = &*self;
        if let Some(log) = &self.log {
            let outcome = report::league_game(names, played, results.games(), *games);
            let (x, o, number) = (&names[played.x], &names[played.o], results.games());
            let rules = played.game.rules();
            let title =
                format!("Game {number} on {}, {rules}. X is {x}, and O is {o}.", rules.size());
            let [of_x, of_o] = &game.bot_reports;
            let transcripts = [("X ", &of_x.transcript), ("O ", &of_o.transcript)];
            log.add(&["game", &format!("{number:03}"), x, o], &title, &transcripts, &outcome)?;
        }
        let line = report::match_progress(names, played, results, *games, self.pair().is_some());
        console::tell_progress(line).map_err(Error::Output)
    }

    fn print_result(&self, seed: u64) -> Result<(), Error> {
        let Progress { args, players, names, results, .. } = self;
        if !self.is_complete() {
            console::tell(format_args!(
                "Stopped after {} of {} games.",
                results.games(),
                self.games
            ));
        }
        let has_bot = players.iter().any(|player| player.level().is_none());
        let chose_openings = args.openings != OpeningChoice::Usual;
        if has_bot && results.repeats() > 0 && !chose_openings {
            let repeats = results.repeats();
            console::tell(format_args!(
                "{repeats} of the games repeated an earlier one; --vary avoids that."
            ));
        }
        let result = match self.pair() {
            Some(pair) => report::pair_result(pair, results).into_bytes(),
            None if args.format == Format::Json => {
                data::as_json(players, results, self.is_complete(), seed).into_bytes()
            }
            None if args.format == Format::Csv => {
                // The sheet has no room for these.
                forfeits::league_forfeits(names, results).lines().for_each(console::tell);
                data::as_csv(players, results)
            }
            None => league_table::league_table(names, results).into_bytes(),
        };
        print(result)
    }
}
