//! A league's result, for people: the ranking, each pair's points, and why games were forfeited.

use frontend::console::printable;

use super::forfeits::league_forfeits;
use super::report::board;
use super::results::Results;
use crate::table::table;

/// The column of names, which stand to the left.
const NAMES: usize = 1;

/// The whole result.
pub(crate) fn league_table(names: &[String], results: &Results) -> String {
    let names: Vec<String> = names.iter().map(|name| printable(name)).collect();
    let mut text = ranking(&names, results);
    let all_meet = (0..names.len()).all(|one| (0..one).all(|other| results.meets(one, other)));
    if all_meet {
        text += &format!("\nPoints against each other\n{}", pairs(&names, results));
    }
    let notes = league_forfeits(&names, results) + &board(results);
    if !notes.is_empty() {
        text += &format!("\n{notes}");
    }
    text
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
        let (standing, times) = (results.standing(player), results.times(player));
        let mut row =
            vec![place.to_string(), names[player].clone(), format!("{:.1}", standing.points())];
        row.extend(
            [standing.won, standing.drawn, standing.lost, results.forfeited(player)]
                .map(|n| n.to_string()),
        );
        row.extend(
            [times.mean(), times.longest()].map(|time| format!("{:.1}", time.as_secs_f64() * 1e3)),
        );
        row.push(times.overruns().to_string());
        row
    });
    let rows: Vec<_> = std::iter::once(head.map(String::from).into()).chain(rows).collect();
    table(&rows, &[NAMES])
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
    table(&std::iter::once(head).chain(rows).collect::<Vec<_>>(), &[NAMES])
}
