//! Scores as a file for a spreadsheet.

use middleware::lobby::Standing;

use crate::report::spreadsheet;

pub(super) fn csv(standings: &[Standing], with_tie_break: bool) -> Vec<u8> {
    let head = ["Rank", "Player", "Points", "Played", "Won", "Drawn", "Lost", "Left"].into_iter();
    let head = head.chain(with_tie_break.then_some("Tie-break")).map(String::from).collect();
    let rows = standings.iter().map(|Standing { player, tie_break, .. }| {
        let tally = player.tally;
        let counts =
            [tally.points(), tally.played(), tally.won, tally.drawn, tally.lost, tally.left]
                .into_iter();
        let counts =
            counts.chain(with_tie_break.then_some(*tie_break)).map(|count| count.to_string());
        [player.rank.to_string(), player.name.to_string()].into_iter().chain(counts).collect()
    });
    spreadsheet::csv_for_excel(std::iter::once(head).chain(rows))
}
