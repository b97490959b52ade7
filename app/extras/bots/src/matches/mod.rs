//! `match`: a league of levels and bots.

use std::io::Write;

use bots::engine::Bot;
use bots::matches::{
    Archive, BuiltIn, Contestant, Fault, League, LogFolder, Openings, Report, Results,
};
use bots::report;
use frontend::console;
use logic::{Budget, Mark, Rules};
use middleware::SystemClock;

use super::args::MatchArgs;
use super::entrant::{self, EntrantKind};
use crate::failure::Failure;
use crate::seed::fresh_seed;

pub(super) fn play(mut args: MatchArgs) -> Result<(), Failure> {
    let opponent = args.enter_opponent();
    let (rules, limits) = (args.rules()?, args.limits()?);
    for level in args.players.iter().filter(|player| player.hides_a_path()) {
        let typed = &level.typed;
        console::tell(format_args!(
            "warning: {typed} is taken for a level; for the folder or file, write ./{typed}"
        ));
    }
    let seed = args.seed.map_or_else(fresh_seed, Ok)?;
    let mut league =
        League::new(args.players.len(), args.games, openings(&args, rules, seed)?, seed);
    if let Some(opponent) = opponent {
        league = league.against(opponent);
    }
    let mut progress = Progress::new(&args, &league)?;

    let stop = super::prepare_for_bots()?;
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
        None if args.no_openings => Openings::none(rules),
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
    log: Option<LogFolder>,
}

impl<'a> Progress<'a> {
    fn new(args: &'a MatchArgs, league: &League) -> Result<Progress<'a>, Failure> {
        let names = entrant::names(&args.players);
        let contestants =
            names.iter().zip(&args.players).map(|(name, player)| (name.as_str(), player.level()));
        let archive =
            args.save.as_ref().map(|path| Archive::open(path, contestants)).transpose()?;
        let log = args.log.as_deref().map(LogFolder::create).transpose()?;
        Ok(Progress { args, names, games: league.games(), results: league.results(), archive, log })
    }

    /// The names, if the result is one score and not a table.
    fn pair(&self) -> Option<&[String; 2]> {
        self.names[..].try_into().ok().filter(|_| !self.args.json && !self.args.csv)
    }

    fn is_complete(&self) -> bool {
        self.results.games() as usize == self.games
    }

    fn add(&mut self, game: &Report) -> Result<(), Failure> {
        let played = &game.played;
        // With one opponent, there is no match to go on with.
        for fault in Mark::BOTH.map(|mark| played.fault(mark)) {
            if let (Some(_), Some(Fault::NotStarted(why))) = (self.pair(), fault) {
                return Err(Failure::Failed(format!("cannot run {why}")));
            }
        }
        self.results.add(game);
        if let Some(archive) = &mut self.archive {
            archive.save(game)?.iter().for_each(console::tell);
        }
        let Progress { names, results, games, .. } = &*self;
        if let Some(log) = &self.log {
            let outcome = report::league_game(names, played, results.games(), *games);
            log.add_game(results.games(), names, game, &outcome)?;
        }
        let line = report::match_progress(names, played, results, *games, self.pair().is_some());
        console::tell_progress(line).map_err(Failure::of_output)
    }

    fn print_result(&self, seed: u64) -> Result<(), Failure> {
        let Progress { args, names, results, .. } = self;
        let in_data = entrant::names_in_data(&args.players);
        if !self.is_complete() {
            console::tell(format_args!(
                "Stopped after {} of {} games.",
                results.games(),
                self.games
            ));
        }
        let has_bot = args.players.iter().any(|player| player.level().is_none());
        let chose_openings = args.vary || args.no_openings || args.openings.is_some();
        if has_bot && results.repeats() > 0 && !chose_openings {
            let repeats = results.repeats();
            console::tell(format_args!(
                "{repeats} of the games repeated an earlier one; --vary avoids that."
            ));
        }
        let result = match self.pair() {
            Some(pair) => report::pair_result(pair, results).into_bytes(),
            None if args.json => {
                report::league_as_json(&in_data, results, self.is_complete(), seed).into_bytes()
            }
            None if args.csv => {
                // The sheet has no room for these.
                report::league_forfeits(names, results).lines().for_each(console::tell);
                report::league_as_csv(&in_data, results)
            }
            None => report::league_table(names, results).into_bytes(),
        };
        console::output().write_all(&result).map_err(Failure::of_output)
    }
}
