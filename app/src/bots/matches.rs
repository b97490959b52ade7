//! `match`: a league of levels and bots.

use std::io::Write;

use frontend::console;
use frontend::engine::{self, Bot};
use frontend::report;
use logic::{Budget, Cancel, Rules};
use middleware::SystemClock;
use middleware::matches::{
    Archive, BuiltIn, Contestant, Fault, GameResult, League, Openings, Report, Results,
};

use super::args::{EntrantKind, MatchArgs};
use crate::failure::Failure;
use crate::seed::fresh_seed;

pub(crate) fn play(args: &MatchArgs) -> Result<(), Failure> {
    let (rules, limits) = (args.rules()?, args.limits()?);
    let seed = args.seed.map_or_else(fresh_seed, Ok)?;
    let league = League::new(args.players.len(), args.games, openings(args, rules, seed)?, seed);
    let mut progress = Progress::new(args, league.games())?;

    let stop = Cancel::default();
    let on_ctrl_c = stop.clone();
    console::on_interrupt(move || on_ctrl_c.cancel())?;
    engine::adopt_orphans();
    let enter = |number: usize| -> Box<dyn Contestant> {
        match &args.players[number].kind {
            EntrantKind::Bot(program) => Box::new(Bot::new(program.clone(), limits[number], &stop)),
            EntrantKind::Level(level) => Box::new(BuiltIn::new(
                *level,
                Budget::time(limits[number].think).cancelled_by(&stop),
            )),
        }
    };
    console::tell(format_args!("{}, {rules}, seed {seed}", rules.size()));
    let played =
        league.play(args.jobs.into(), enter, &SystemClock, &stop, |game| progress.add(&game));
    if played.is_ok() || progress.results.games() > 0 {
        progress.print_result(seed)?;
    }
    played?;
    if progress.is_complete() { Ok(()) } else { Err(Failure::Reported) }
}

fn openings(args: &MatchArgs, rules: Rules, seed: u64) -> Result<Openings, Failure> {
    Ok(match &args.openings {
        Some(path) => Openings::from_file(path, rules)?,
        None if args.vary => Openings::varied(rules, args.games.div_ceil(2) as usize, seed),
        None => Openings::made_up(rules),
    })
}

/// The games so far.
struct Progress<'a> {
    args: &'a MatchArgs,
    names: Vec<String>,
    games: usize,
    results: Results,
    archive: Option<Archive>,
}

impl Progress<'_> {
    fn new(args: &MatchArgs, games: usize) -> Result<Progress<'_>, Failure> {
        let names = args.names();
        let contestants =
            names.iter().zip(&args.players).map(|(name, player)| (name.as_str(), player.level()));
        let archive =
            args.save.as_ref().map(|path| Archive::open(path, contestants)).transpose()?;
        Ok(Progress { args, results: Results::new(names.len()), names, games, archive })
    }

    /// The names, if the result is one score and not a table.
    fn pair(&self) -> Option<&[String; 2]> {
        self.names[..].try_into().ok().filter(|_| !self.args.json && !self.args.csv)
    }

    fn is_complete(&self) -> bool {
        self.results.games() as usize == self.games
    }

    fn add(&mut self, game: &Report) -> Result<(), Failure> {
        // With one opponent, there is no match to go on with.
        if let (Some(_), GameResult::Forfeit(_, Fault::NotStarted(why))) =
            (self.pair(), &game.played.ending)
        {
            return Err(Failure::Failed(format!("cannot run {why}")));
        }
        self.results.add(game);
        if let Some(archive) = &mut self.archive {
            archive.save(game)?.iter().for_each(console::tell);
        }
        let line = match self.pair() {
            Some(names) => {
                report::match_game(names, &game.played, self.results.standing(0), self.args.games)
            }
            None => {
                report::league_game(&self.names, &game.played, self.results.games(), self.games)
            }
        };
        console::tell_progress(line).map_err(Failure::of_output)
    }

    fn print_result(&self, seed: u64) -> Result<(), Failure> {
        let Progress { args, names, results, .. } = self;
        let typed: Vec<String> = args.players.iter().map(|player| player.typed.clone()).collect();
        if !self.is_complete() {
            console::tell(format_args!(
                "Stopped after {} of {} games.",
                results.games(),
                self.games
            ));
        }
        let has_bot = args.players.iter().any(|player| player.level().is_none());
        if has_bot && results.repeats() > 0 && !args.vary && args.openings.is_none() {
            let repeats = results.repeats();
            console::tell(format_args!(
                "{repeats} of the games repeated an earlier one; --vary avoids that."
            ));
        }
        let result = match self.pair() {
            Some(pair) => {
                report::league_forfeits(names, results).lines().for_each(console::tell);
                report::pair_result(pair, results).into_bytes()
            }
            None if args.json => {
                report::league_as_json(&typed, results, self.is_complete(), seed).into_bytes()
            }
            None if args.csv => report::league_as_csv(&typed, results),
            None => report::league_table(names, results).into_bytes(),
        };
        console::output().write_all(&result).map_err(Failure::of_output)
    }
}
