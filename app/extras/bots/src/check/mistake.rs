//! A bot's mistakes as small boards, each with its reason in plain words.

use logic::{Cell, Mark};

use super::flaw::Flaw;
use super::marks::{Answer, Mistake};
use crate::program::{Fault, Miss, explain};

/// How many of a bot's mistakes are shown.
const SHOWN: usize = 3;

/// Up to this many right moves are named. More are only marked on the board.
const NAMED: usize = 2;

/// A few mistakes that differ: first those with no legal move, then the plainest wrong moves. Of
/// two that are alike, the one with fewer marks on the board is the simpler.
pub(super) fn simplest(mistakes: &[Mistake]) -> Vec<&Mistake> {
    let mut misses: Vec<(&Mistake, &Fault)> = Vec::new();
    let mut moves: Vec<(&Mistake, u8)> = Vec::new();
    for mistake in mistakes {
        match &mistake.answer {
            Answer::Played { flaw, .. } => moves.push((mistake, rank(*flaw))),
            Answer::Missed(Miss { fault, .. }) => {
                // One place is left for a wrong move.
                let is_new = !misses.iter().any(|(_, shown)| are_alike(shown, fault));
                if is_new && misses.len() < SHOWN - 1 {
                    misses.push((mistake, fault));
                }
            }
        }
    }
    moves.sort_by_key(|&(_, rank)| rank);
    let kinds = || moves.chunk_by(|one, other| one.1 == other.1);
    let (firsts, others) = (kinds().map(|kind| &kind[0]), kinds().flat_map(|kind| &kind[1..]));
    let moves = firsts.chain(others).map(|&(mistake, _)| mistake);
    misses.iter().map(|&(mistake, _)| mistake).chain(moves).take(SHOWN).collect()
}

fn are_alike(one: &Fault, other: &Fault) -> bool {
    one == other || matches!((one, other), (Fault::Illegal(..), Fault::Illegal(..)))
}

/// The plainest flaw has the lowest rank.
fn rank(flaw: Flaw) -> u8 {
    match flaw {
        Flaw::MissedWin(_) => 0,
        Flaw::LeftLineOpen(_) => 1,
        Flaw::AllowedFork(_) => 2,
        Flaw::MissedFork(_) => 3,
        Flaw::AllowedForcedWin => 4,
        Flaw::MissedForcedWin => 5,
    }
}

/// The board, with the sentences beside it.
pub(super) fn picture(mistake: &Mistake) -> String {
    let (board, sentences) = (board(mistake), sentences(mistake));
    let width = board[0].len();
    let mut text = String::new();
    for line in 0..board.len().max(sentences.len()) {
        let [left, right] = [&board, &sentences].map(|lines| lines.get(line).map_or("", |l| l));
        text += format!("  {left:width$}    {right}").trim_end();
        text.push('\n');
    }
    if let Answer::Missed(miss) = &mistake.answer {
        text += &details(miss);
    }
    text
}

/// What was sent, what came back, and what the bot wrote to its error output.
pub(super) fn details(miss: &Miss) -> String {
    let (exchange, errors) = (miss.report.exchange.as_ref(), &miss.report.error_output);
    explain::details(&miss.fault, exchange, errors, "raise --think")
}

/// Rows and columns are numbered from 1. `?` is the bot's move, and `*` each right one.
fn board(mistake: &Mistake) -> Vec<String> {
    let rules = mistake.game.rules();
    let sign = |cell: Cell| match (mistake.game.mark_at(cell), &mistake.answer) {
        (Some(mark), _) => mark.as_str(),
        (None, Answer::Played { cell: played, .. }) if *played == cell => "?",
        (None, _) if mistake.best.contains(&cell) => "*",
        (None, _) => ".",
    };
    let numbers: String = (1..=rules.columns()).map(|column| format!(" {column}")).collect();
    let rows = (0..rules.rows()).map(|row| {
        let signs = (0..rules.columns()).map(|column| format!(" {}", sign(Cell::new(row, column))));
        format!("{}{}", row + 1, signs.collect::<String>())
    });
    std::iter::once(format!(" {numbers}")).chain(rows).collect()
}

fn sentences(mistake: &Mistake) -> Vec<String> {
    let side = Mark::after(mistake.game.moves().len());
    let right = match &mistake.best[..] {
        few if few.len() <= NAMED => {
            let cells: Vec<String> = few.iter().map(Cell::to_string).collect();
            format!("Right was {} (*).", cells.join(" or "))
        }
        _ => "Right was any cell marked *.".to_owned(),
    };
    match &mistake.answer {
        // The details quote the answer.
        Answer::Missed(Miss { fault: Fault::Answered(_), .. }) => {
            vec![format!("As {side}, it answered with no move."), right]
        }
        Answer::Missed(miss) => vec![format!("As {side}, it {}.", miss.fault), right],
        Answer::Played { cell, left, flaw } => vec![
            format!("As {side}, it played {cell} (?)."),
            reason(*flaw, side.opponent()),
            format!("That turned a {} into a {left}.", mistake.value),
            right,
        ],
    }
}

fn reason(flaw: Flaw, opponent: Mark) -> String {
    match flaw {
        Flaw::MissedWin(cell) => format!("It missed a win: {cell} makes a line."),
        Flaw::LeftLineOpen(cell) => format!("It left a line open: {opponent} wins at {cell}."),
        Flaw::AllowedFork(cell) => {
            format!("It allowed a fork: {opponent} makes two threats at {cell}.")
        }
        Flaw::MissedFork(cell) => format!("It missed a fork: {cell} makes two threats."),
        Flaw::AllowedForcedWin => {
            format!("It allowed a forced win: {opponent} cannot be stopped now.")
        }
        Flaw::MissedForcedWin => "It missed a forced win, which takes several moves.".to_owned(),
    }
}
