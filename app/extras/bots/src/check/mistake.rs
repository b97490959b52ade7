//! A bot's mistakes as small boards, each with its reason in plain words.

use logic::{Cell, Game, Mark, Rules};

use super::flaw::Flaw;
use super::marks::{Answer, Mistake};
use super::terms::Terms;
use crate::program::{Fault, Miss, explain};

/// How many of a bot's mistakes are shown.
const SHOWN: usize = 3;

/// Up to this many right moves are named. More are only marked on the board.
const NAMED: usize = 2;

/// `analyze --tree` draws a position with up to this many empty cells.
const TREE_CELLS: usize = 10;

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
    // Two errors of one type are alike, and so are any two wrong values.
    let gist = |fault: &Fault| match fault {
        Fault::BadCall(what) if what.starts_with("returned") => "returned".to_owned(),
        Fault::BadCall(what) => what.split(':').next().unwrap_or(what).to_owned(),
        _ if fault.cell().is_some() => fault.code().to_owned(),
        _ => fault.to_string(),
    };
    gist(one) == gist(other)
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

/// A function's call, the board with the sentences beside it, and how to see why.
pub(super) fn picture(mistake: &Mistake, terms: &Terms) -> String {
    let (board, sentences) = (board(mistake, terms), sentences(mistake, terms));
    let width = board[0].len();
    let call = mistake.call.as_ref().filter(|call| !call.text.is_empty());
    let mut text = call.map(|call| format!("  {}\n", call.text)).unwrap_or_default();
    for line in 0..board.len().max(sentences.len()) {
        let [left, right] = [&board, &sentences].map(|lines| lines.get(line).map_or("", |l| l));
        text += format!("  {left:width$}    {right}").trim_end();
        text.push('\n');
    }
    if let Answer::Missed(miss) = &mistake.answer {
        text += &details(miss);
    }
    let note = if *terms == Terms::Words { "" } else { ", with cells from 1" };
    text + &format!("  To see why{note}: {}\n", analyze_command(&mistake.game))
}

fn analyze_command(game: &Game) -> String {
    let (rules, mut command) = (game.rules(), "tictactoe analyze".to_owned());
    if game.empty_cells().count() <= TREE_CELLS {
        command += " --tree";
    }
    if rules != Rules::CLASSIC {
        command += &format!(" --board {} --win {}", rules.size(), rules.win());
    }
    let moves = game.moves().iter().map(|cell| format!("{} {}", cell.row() + 1, cell.column() + 1));
    match moves.collect::<Vec<_>>().join("  ") {
        moves if moves.is_empty() => command,
        moves => format!("{command} --moves \"{moves}\""),
    }
}

/// What was sent, what came back, and what the bot wrote to its error output.
pub(super) fn details(miss: &Miss) -> String {
    let (exchange, errors) = (miss.report.exchange.as_ref(), &miss.report.error_output);
    explain::details(&miss.fault, exchange, errors, "raise --think")
}

/// `?` is the bot's move, and `*` each right one.
fn board(mistake: &Mistake, terms: &Terms) -> Vec<String> {
    let rules = mistake.game.rules();
    let sign = |cell: Cell| match (mistake.game.mark_at(cell), &mistake.answer) {
        (Some(mark), _) => mark.as_str(),
        (None, Answer::Played { cell: played, .. }) if *played == cell => "?",
        (None, _) if mistake.best.contains(&cell) => "*",
        (None, _) => ".",
    };
    let signs = |row| {
        (0..rules.columns())
            .map(move |column| sign(Cell::new(row, column)))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let Some(first) = terms.first_number() else { return (0..rules.rows()).map(signs).collect() };
    let numbers: String =
        (0..rules.columns()).map(|column| format!(" {}", first + column)).collect();
    let rows = (0..rules.rows()).map(|row| format!("{} {}", first + row, signs(row)));
    std::iter::once(format!(" {numbers}")).chain(rows).collect()
}

fn sentences(mistake: &Mistake, terms: &Terms) -> Vec<String> {
    let side = Mark::after(mistake.game.moves().len());
    let best: Vec<String> = mistake.best.iter().map(|&cell| terms.name(cell)).collect();
    let right = match terms {
        Terms::Words if best.len() > NAMED => "Right was any cell marked *.".to_owned(),
        Terms::Words => format!("Right was {} (*).", best.join(" or ")),
        Terms::Pairs | Terms::Own(_) => format!("Right was {}, marked *.", best.join(" or ")),
    };
    match &mistake.answer {
        // The details quote the answer.
        Answer::Missed(Miss { fault: Fault::Answered(_), .. }) => {
            vec![format!("As {side}, it answered with no move."), right]
        }
        Answer::Missed(miss) => vec![format!("As {side}, it {}.", miss.fault), right],
        Answer::Played { cell, left, flaw } => vec![
            match &mistake.call {
                Some(call) => format!("As {side}, it returned {}, marked ?.", call.returned),
                None => format!("As {side}, it played {cell} (?)."),
            },
            reason(*flaw, side.opponent(), terms),
            format!("That turned a {} into a {left}.", mistake.value),
            right,
        ],
    }
}

fn reason(flaw: Flaw, opponent: Mark, terms: &Terms) -> String {
    let name = |cell| terms.name(cell);
    match flaw {
        Flaw::MissedWin(cell) => format!("It missed a win: {} makes a line.", name(cell)),
        Flaw::LeftLineOpen(cell) => {
            format!("It left a line open: {opponent} wins at {}.", name(cell))
        }
        Flaw::AllowedFork(cell) => {
            format!("It allowed a fork: {opponent} makes two threats at {}.", name(cell))
        }
        Flaw::MissedFork(cell) => format!("It missed a fork: {} makes two threats.", name(cell)),
        Flaw::AllowedForcedWin => {
            format!("It allowed a forced win: {opponent} cannot be stopped now.")
        }
        Flaw::MissedForcedWin => "It missed a forced win, which takes several moves.".to_owned(),
    }
}
