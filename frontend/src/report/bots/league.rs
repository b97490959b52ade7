//! A league's result, for people: the ranking, each pair's points, and why games were forfeited.

use std::mem::discriminant;

use middleware::matches::{Fault, Forfeit, Results};
use unicode_width::UnicodeWidthStr;

use crate::console::printable;

/// The whole result.
pub fn league_table(names: &[String], results: &Results) -> String {
    let names: Vec<String> = names.iter().map(|name| printable(name)).collect();
    let mut text = format!(
        "{}\nPoints against each other\n{}",
        ranking(&names, results),
        pairs(&names, results)
    );
    let forfeits = league_forfeits(&names, results);
    if !forfeits.is_empty() {
        text += &format!("\n{forfeits}");
    }
    text
}

/// Each kind of fault of each player once: how often, the first time, and what to do about it.
pub fn league_forfeits(names: &[String], results: &Results) -> String {
    let mut kinds: Vec<(&Forfeit, usize)> = Vec::new();
    for lost in results.forfeits() {
        let kind = |lost: &Forfeit| (lost.contestant, discriminant(&lost.fault));
        match kinds.iter_mut().find(|(first, _)| kind(first) == kind(lost)) {
            Some((_, count)) => *count += 1,
            None => kinds.push((lost, 1)),
        }
    }
    kinds.sort_by_key(|(first, _)| first.contestant);
    let mut text = String::new();
    for (Forfeit { game, contestant, fault, error_output, .. }, count) in kinds {
        let games = if count == 1 {
            format!("game {game}")
        } else {
            format!("{count} games, first game {game}")
        };
        text += &format!("{} forfeited {games}: it {fault}\n", names[*contestant]);
        text.extend(advice(fault).map(|advice| format!("  {advice}\n")));
        text.extend(
            error_output.iter().map(|line| format!("  | {:.200}\n", line.replace('\t', "    "))),
        );
    }
    printable(&text)
}

fn advice(fault: &Fault) -> Option<&'static str> {
    Some(match fault {
        Fault::Stalled(_) => {
            "Flush each answer. If it needs longer, raise --think, --grace or --start-time."
        }
        Fault::Answered(_) => {
            "Answer START with OK, and a request for a move with x,y. Print all else to stderr."
        }
        Fault::Illegal(..) => "A move is x,y: the column first, both from 0, on an empty cell.",
        Fault::Flooded(_) => "Look for a loop that prints and never answers.",
        _ => return None,
    })
}

fn ranking(names: &[String], results: &Results) -> String {
    let head = [
        "#",
        "Player",
        "Points",
        "Won",
        "Drawn",
        "Lost",
        "Forfeited",
        "Mean ms",
        "Longest",
        "Overruns",
    ];
    let rows = results.ranking().into_iter().map(|(place, player)| {
        let (standing, pace) = (results.standing(player), results.pace(player));
        let mut row =
            vec![place.to_string(), names[player].clone(), format!("{:.1}", standing.points())];
        row.extend(
            [standing.won, standing.drawn, standing.lost, results.forfeited(player)]
                .map(|n| n.to_string()),
        );
        row.extend(
            [pace.mean(), pace.longest()].map(|time| format!("{:.1}", time.as_secs_f64() * 1e3)),
        );
        row.push(pace.overruns().to_string());
        row
    });
    columns(std::iter::once(head.map(String::from).into()).chain(rows).collect())
}

/// A row's points against the player in each column. Both go in the order of the ranking.
fn pairs(names: &[String], results: &Results) -> String {
    let order: Vec<usize> = results.ranking().into_iter().map(|(_, player)| player).collect();
    let numbers = (1..=order.len()).map(|number| number.to_string());
    let head = [String::new(), String::new()].into_iter().chain(numbers).collect();
    let rows = order.iter().zip(1_usize..).map(|(&player, number)| {
        let points = order.iter().map(|&opponent| match results.against(player, opponent) {
            standing if standing.games() == 0 => "-".to_owned(),
            standing => standing.points().to_string(),
        });
        [number.to_string(), names[player].clone()].into_iter().chain(points).collect()
    });
    columns(std::iter::once(head).chain(rows).collect())
}

/// Names, in the second column, stand to the left, and numbers to the right.
fn columns(rows: Vec<Vec<String>>) -> String {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(widest).collect();
    let pad = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column] - cell.width());
        if column == 1 { format!("{cell}{gap}") } else { format!("{gap}{cell}") }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(pad).collect::<Vec<_>>().join("  ") + "\n")
        .collect()
}
