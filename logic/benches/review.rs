//! Measures reviews against a longer search.
//!
//! ```text
//! cargo bench -p logic --bench review -- REFEREE [GAMES [CACHE]]
//! ```
//!
//! `REFEREE` is a number of nodes for this build's `analyze`, which gives the same answers under
//! any load. Or it is the path of another build's `tictactoe`, which gets five seconds a position.
//! Each line of `GAMES` is a game on 15x15, as in `tests/data/lost-games.jsonl`, the default.
//! The longer search's answers are kept in `CACHE`, if one is named. A review's digest covers every
//! verdict in it, so two runs of one build must print the same digests, whatever the load.

#![expect(clippy::print_stdout, clippy::disallowed_methods, reason = "a command-line tool")]

use std::collections::BTreeMap;
use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::Command;
use std::time::{Duration, Instant};

use logic::{Budget, Cell, Game, Judge, Judgement, Rules, Summary, Value, analyze};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const THINK_MS: &str = "5000";

/// Most moves that lose are proved to within this many nodes, so it is tried first.
const QUICK_NODES: u64 = 300_000;

/// The longer search.
struct Referee {
    /// A number of nodes, or a program's path.
    search: String,
    cache_file: Option<String>,
    /// Whether the last of these moves is proved to lose.
    answers: BTreeMap<String, bool>,
}

impl Referee {
    fn new(search: String, cache_file: Option<String>) -> Result<Referee> {
        let answers = match cache_file.as_ref().and_then(|file| std::fs::read(file).ok()) {
            Some(json) => serde_json::from_slice(&json)?,
            None => BTreeMap::new(),
        };
        Ok(Referee { search, cache_file, answers })
    }

    /// Whether `cell` is proved to lose, when it is played as move `number` of `game`.
    fn proves_lost(&mut self, game: &Game, number: usize, cell: Cell) -> Result<bool> {
        let mut after = game.rewound(number - 1);
        after.play(cell)?;
        let moves = after.moves().iter();
        let typed: Vec<String> =
            moves.map(|cell| format!("{} {}", cell.row() + 1, cell.column() + 1)).collect();
        let moves = typed.join(" ");
        if let Some(&answer) = self.answers.get(&moves) {
            return Ok(answer);
        }
        let answer = match self.search.parse() {
            Ok(nodes) => is_won_within(&after, QUICK_NODES) || is_won_within(&after, nodes),
            Err(_) => is_won_for(&self.search, &moves)?,
        };
        self.answers.insert(moves, answer);
        if let Some(file) = &self.cache_file {
            std::fs::write(file, serde_json::to_vec(&self.answers)?)?;
        }
        Ok(answer)
    }
}

fn is_won_within(game: &Game, nodes: u64) -> bool {
    let analysis = analyze(game, &Budget::nodes(nodes), 0);
    analysis.is_some_and(|analysis| analysis.verdict.value() == Some(Value::Win))
}

fn is_won_for(program: &str, moves: &str) -> Result<bool> {
    let output = Command::new(program)
        .args(["analyze", "--board", "15", "--json", "--seed", "0", "--think", THINK_MS])
        .args(["--moves", moves])
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let analysis: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    Ok(analysis["value"] == "win")
}

/// A review, and what it took.
struct Timed {
    judgement: Judgement,
    first_verdict: Duration,
    longest_step: Duration,
    whole: Duration,
}

fn review(game: &Game) -> Timed {
    let mut judge = Judge::new(game);
    let mut steps = Vec::new();
    while !judge.is_done() {
        let start = Instant::now();
        judge.step();
        steps.push(start.elapsed());
    }
    Timed {
        judgement: judge.judgement(),
        first_verdict: steps[0],
        longest_step: steps.iter().copied().max().unwrap_or_default(),
        whole: steps.iter().sum(),
    }
}

fn digest(judgement: &Judgement) -> u32 {
    let mut hasher = DefaultHasher::new();
    format!("{judgement:?}").hash(&mut hasher);
    hasher.finish() as u32
}

fn read_game(line: &str) -> Result<Game> {
    let moves = serde_json::from_str::<serde_json::Value>(line)?["moves"].take();
    let moves = serde_json::from_value::<Vec<[u8; 2]>>(moves)?;
    let cells = moves.into_iter().map(|[row, column]| Cell::new(row, column));
    Ok(Game::from_moves(Rules::new("15".parse()?, None)?, cells)?)
}

/// The numbers of the mistakes whose better move is proved to lose.
fn bad_advice(referee: &mut Referee, game: &Game, judgement: &Judgement) -> Result<Vec<usize>> {
    let mut numbers = Vec::new();
    for mistake in judgement.mistakes() {
        if referee.proves_lost(game, mistake.number, mistake.better.cell)? {
            numbers.push(mistake.number);
        }
    }
    Ok(numbers)
}

/// Whether the review opens with a slip that is proved to lose, while its better move is not.
fn turns_truly(referee: &mut Referee, game: &Game, judgement: &Judgement) -> Result<bool> {
    let Some(Summary::Mistake(mistake)) = judgement.summary else { return Ok(false) };
    Ok(mistake.left == Some(Value::Loss)
        && referee.proves_lost(game, mistake.number, mistake.played)?
        && !referee.proves_lost(game, mistake.number, mistake.better.cell)?)
}

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1).filter(|arg| !arg.starts_with("--"));
    let search =
        args.next().ok_or("name the referee: a number of nodes, or a tictactoe program")?;
    let default_games = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/lost-games.jsonl");
    let games = std::fs::read_to_string(args.next().unwrap_or(default_games.into()))?;
    let mut referee = Referee::new(search, args.next())?;

    let (mut all, mut misleading, mut true_turns, mut lessons) = (0, 0, 0, 0);
    let mut total = Duration::ZERO;
    println!(
        "game    digest  moves  seconds  first verdict  longest step  opens at  true  bad advice"
    );
    for line in games.lines() {
        let game = read_game(line)?;
        let Timed { judgement, first_verdict, longest_step, whole } = review(&game);
        let bad_advice = bad_advice(&mut referee, &game, &judgement)?;
        let is_true = turns_truly(&mut referee, &game, &judgement)?;
        all += 1;
        total += whole;
        lessons += usize::from(judgement.summary.and_then(Summary::mistake).is_some());
        misleading += usize::from(!bad_advice.is_empty());
        true_turns += usize::from(is_true);
        println!(
            "{all:4}  {:08x}  {:5}  {:7.1}  {first_verdict:13.0?}  {longest_step:12.0?}  {:8}  {:4}  {bad_advice:?}",
            digest(&judgement),
            game.moves().len(),
            whole.as_secs_f64(),
            judgement.summary.and_then(Summary::at).unwrap_or_default(),
            if is_true { "yes" } else { "no" },
        );
    }
    println!("A recommended move is proved lost in {misleading} of {all} games.");
    println!("The review opens with a true turning point in {true_turns}.");
    println!("It names a move to learn from in {lessons}.");
    println!("The reviews took {total:.1?} in all.");
    Ok(())
}
