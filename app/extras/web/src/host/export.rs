//! Scores as a table for a spreadsheet.

use lobby::Standing;
use sheets::{Table, Value};

pub(super) fn table(standings: &[Standing], with_tie_break: bool) -> Table {
    let head = ["Rank", "Player", "Points", "Played", "Won", "Drawn", "Lost", "Left"].into_iter();
    let mut table = Table::new("Scores", head.chain(with_tie_break.then_some("Tie-break")));
    for Standing { player, tie_break, .. } in standings {
        let tally = player.tally;
        let mut row = vec![player.rank.into(), player.name.as_str().into()];
        let counts =
            [tally.points(), tally.played(), tally.won, tally.drawn, tally.lost, tally.left];
        row.extend(counts.into_iter().chain(with_tie_break.then_some(*tie_break)).map(Value::from));
        table.rows.push(row);
    }
    table
}
