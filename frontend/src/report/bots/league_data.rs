//! A league's result, for programs and spreadsheets. `names` are the players as they were typed.

use std::time::Duration;

use middleware::matches::Results;
use serde::Serialize;

use crate::report::spreadsheet;

#[derive(Serialize)]
struct League<'a> {
    players: Vec<Player<'a>>,
    games: u32,
    /// False if it was stopped early.
    complete: bool,
    seed: u64,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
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
    cause: &'static str,
    message: String,
}

/// One object on one line, the best player first.
pub fn league_as_json(names: &[String], results: &Results, complete: bool, seed: u64) -> String {
    let league =
        League { players: players(names, results), games: results.games(), complete, seed };
    serde_json::to_string(&league).expect("plain structs always serialize") + "\n"
}

/// A row for each player, the best first, with a column of points against each.
pub fn league_as_csv(names: &[String], results: &Results) -> Vec<u8> {
    let (players, ranking) = (players(names, results), results.ranking());
    let head = "rank,name,won,drawn,lost,forfeited,points,mean_ms,longest_ms,overruns,causes";
    let opponents = players.iter().map(|player| format!("against {}", player.name));
    let head = head.split(',').map(String::from).chain(opponents).collect();
    let rows = players.iter().zip(&ranking).map(|(player, &(_, own))| {
        let mut causes: Vec<&str> = player.forfeits.iter().map(|lost| lost.cause).collect();
        causes.sort_unstable();
        causes.dedup();
        let mut row = vec![player.rank.to_string(), player.name.to_owned()];
        row.extend(
            [player.won, player.drawn, player.lost, player.forfeited].map(|n| n.to_string()),
        );
        row.extend([player.points, player.mean_ms, player.longest_ms].map(|n| n.to_string()));
        row.extend([player.overruns.to_string(), causes.join(" ")]);
        row.extend(ranking.iter().map(|&(_, other)| match other == own {
            true => String::new(),
            false => results.against(own, other).points().to_string(),
        }));
        row
    });
    spreadsheet::csv(std::iter::once(head).chain(rows))
}

fn players<'a>(names: &'a [String], results: &Results) -> Vec<Player<'a>> {
    let ranking = results.ranking();
    let milliseconds = |time: Duration| time.as_micros() as f64 / 1e3;
    let player = |&(rank, own): &(usize, usize)| {
        let (standing, pace) = (results.standing(own), results.pace(own));
        let against = ranking.iter().filter(|(_, other)| *other != own).map(|&(_, other)| {
            let pair = results.against(own, other);
            Pair {
                name: &names[other],
                won: pair.won,
                drawn: pair.drawn,
                lost: pair.lost,
                points: pair.points(),
            }
        });
        let forfeits =
            results.forfeits().iter().filter(|lost| lost.contestant == own).map(|lost| Forfeit {
                game: lost.game,
                against: &names[lost.opponent],
                cause: lost.fault.code(),
                message: format!("it {}", lost.fault),
            });
        Player {
            name: &names[own],
            won: standing.won,
            drawn: standing.drawn,
            lost: standing.lost,
            forfeited: results.forfeited(own),
            points: standing.points(),
            mean_ms: milliseconds(pace.mean()),
            longest_ms: milliseconds(pace.longest()),
            overruns: pace.overruns(),
            rank,
            against: against.collect(),
            forfeits: forfeits.collect(),
        }
    };
    ranking.iter().map(player).collect()
}
