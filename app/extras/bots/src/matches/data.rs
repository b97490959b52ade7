//! A league's result, for programs and spreadsheets.

use std::time::Duration;

use serde::Serialize;
use sheets::{Table, Value};

use super::results::Results;
use crate::entrant::Entrant;
use crate::json::{Cause, RulesJson};

#[derive(Serialize)]
struct League<'a> {
    players: Vec<Player<'a>>,
    games: u32,
    /// False if it was stopped early.
    complete: bool,
    seed: u64,
    #[serde(flatten)]
    board: Option<RulesJson>,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    id: Option<&'a str>,
    won: u32,
    drawn: u32,
    lost: u32,
    forfeited: u32,
    points: f64,
    mean_ms: f64,
    longest_ms: f64,
    overruns: u32,
    rank: usize,
    against: Vec<Pair<'a>>,
    forfeits: Vec<Forfeit<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    form: Option<&'a str>,
}

#[derive(Serialize)]
struct Pair<'a> {
    name: &'a str,
    won: u32,
    drawn: u32,
    lost: u32,
    points: f64,
}

#[derive(Serialize)]
struct Forfeit<'a> {
    game: u32,
    against: &'a str,
    #[serde(flatten)]
    why: Cause<'a>,
}

/// One object on one line, the best player first.
pub(crate) fn as_json(
    entrants: &[Entrant],
    results: &Results,
    complete: bool,
    seed: u64,
) -> String {
    let (players, board) = (players(entrants, results), results.rules().map(RulesJson::from));
    let league = League { players, games: results.games(), complete, seed, board };
    serde_json::to_string(&league).expect("plain structs always serialize") + "\n"
}

/// A row for each player, the best first, with a column of points against each.
pub(crate) fn as_csv(entrants: &[Entrant], results: &Results) -> Vec<u8> {
    let (players, ranking) = (players(entrants, results), results.ranking());
    let head = "rank,name,won,drawn,lost,forfeited,points,mean_ms,longest_ms,overruns,causes";
    let opponents = players.iter().map(|player| format!("against {}", player.name));
    let head = head.split(',').map(String::from).chain(opponents).chain(["id".to_owned()]);
    let rows = players.iter().zip(&ranking).map(|(player, &(_, own))| {
        let mut causes: Vec<&str> = player.forfeits.iter().map(|lost| lost.why.cause).collect();
        causes.sort_unstable();
        causes.dedup();
        let mut row = vec![player.rank.into(), player.name.into()];
        row.extend([player.won, player.drawn, player.lost, player.forfeited].map(Value::from));
        row.extend([player.points, player.mean_ms, player.longest_ms].map(Value::from));
        row.extend([player.overruns.into(), causes.join(" ").into()]);
        row.extend(ranking.iter().map(|&(_, other)| match results.meets(own, other) {
            true => results.against(own, other).points().into(),
            false => Value::Blank,
        }));
        row.push(player.id.into());
        row
    });
    sheets::csv(&Table { rows: rows.collect(), ..Table::new("League", head) })
}

fn players<'a>(entrants: &'a [Entrant], results: &'a Results) -> Vec<Player<'a>> {
    let ranking = results.ranking();
    let milliseconds = |time: Duration| time.as_micros() as f64 / 1e3;
    let player = |&(rank, own): &(usize, usize)| {
        let (standing, times) = (results.standing(own), results.times(own));
        let opponents = ranking.iter().filter(|&&(_, other)| results.meets(own, other));
        let against = opponents.map(|&(_, other)| {
            let pair = results.against(own, other);
            Pair {
                name: &entrants[other].name_in_data,
                won: pair.won,
                drawn: pair.drawn,
                lost: pair.lost,
                points: pair.points(),
            }
        });
        let forfeits =
            results.forfeits().iter().filter(|lost| lost.contestant == own).map(|lost| Forfeit {
                game: lost.game,
                against: &entrants[lost.opponent].name_in_data,
                why: Cause::new(&lost.fault, lost.exchange.as_ref()),
            });
        Player {
            name: &entrants[own].name_in_data,
            id: entrants[own].id(),
            won: standing.won,
            drawn: standing.drawn,
            lost: standing.lost,
            forfeited: results.forfeited(own),
            points: standing.points(),
            mean_ms: milliseconds(times.mean()),
            longest_ms: milliseconds(times.longest()),
            overruns: times.overruns(),
            rank,
            against: against.collect(),
            forfeits: forfeits.collect(),
            form: results.form(own),
        }
    };
    ranking.iter().map(player).collect()
}
