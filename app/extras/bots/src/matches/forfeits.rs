//! The games that were lost by a fault, with their causes.

use frontend::console::printable;

use super::results::{Forfeit, Results};
use crate::program::explain::{details, needed};

/// Each kind of fault of each player once: how often, the first time, and what to do about it.
/// Then the players that had to be spoken to in another form.
pub(crate) fn league_forfeits(names: &[String], results: &Results) -> String {
    let mut text = String::new();
    for (first, count) in kinds(results) {
        let games = match (first.game, count) {
            (game, 1) => format!("game {game}"),
            (game, _) => format!("{count} games, first game {game}"),
        };
        text += &format!("{} forfeited {games}: it {}\n", names[first.contestant], first.fault);
        text += &forfeit_details(first);
    }
    printable(&(text + &forms(names, results)))
}

/// The first forfeit of each kind of each player, with the number of that kind.
pub(super) fn kinds(results: &Results) -> Vec<(&Forfeit, usize)> {
    let kind = |lost: &Forfeit| (lost.contestant, lost.fault.code());
    let mut kinds: Vec<(&Forfeit, usize)> = Vec::new();
    for lost in results.forfeits() {
        match kinds.iter_mut().find(|(first, _)| kind(first) == kind(lost)) {
            Some((_, count)) => *count += 1,
            None => kinds.push((lost, 1)),
        }
    }
    kinds.sort_by_key(|(first, _)| first.contestant);
    kinds
}

pub(super) fn forms(names: &[String], results: &Results) -> String {
    let note = |(player, name)| Some(format!("{name} {}\n", needed(results.form(player)?)));
    names.iter().enumerate().filter_map(note).collect()
}

pub(super) fn forfeit_details(lost: &Forfeit) -> String {
    let if_slow = "raise --think, --grace or --start-time";
    let call = lost.exchange.as_ref().and_then(|exchange| exchange.call.as_ref());
    let call = call
        .filter(|call| !call.text.is_empty())
        .map(|call| format!("  The call was {}\n", call.text));
    call.unwrap_or_default()
        + &details(&lost.fault, lost.exchange.as_ref(), &lost.error_output, if_slow)
}
