//! A check's result, for people: a verdict on each bot, its simplest mistakes, and a table.

use frontend::console::printable;
use frontend::words;
use logic::{Game, Mark};

use super::exam::Exam;
use super::marks::{Answer, Marks, Stop};
use super::mistake;
use crate::program::explain;
use crate::table::table;

/// `perfect in all 4,520 positions`, or what went wrong.
pub(crate) fn verdict(exam: &Exam, marks: &Marks) -> String {
    let [positions, asked, wrong] =
        [exam.positions(), marks.asked, marks.mistakes.len()].map(count);
    let sample = if exam.is_sample() { " of a sample" } else { "" };
    match &marks.stopped {
        Some(stop) if marks.failure_to_start().is_some() => {
            format!("not checked: {}", why_stopped(stop))
        }
        Some(stop) => format!(
            "stopped after {asked} of {positions} positions{sample}, wrong in {wrong}: {}",
            why_stopped(stop)
        ),
        None if marks.mistakes.is_empty() => {
            format!("perfect in all {positions} positions{sample}")
        }
        None => format!("wrong in {wrong} of {positions} positions{sample}"),
    }
}

pub(super) fn why_stopped(stop: &Stop) -> String {
    match stop {
        Stop::NoStart(fault) => format!("it {fault}"),
        Stop::Silences(times) => format!("it gave no answer in time, {times} times"),
        Stop::Crashes(times) => format!("it crashed {times} times"),
        Stop::Interrupted => "the check was interrupted".to_owned(),
    }
}

/// One bot's verdict, its simplest mistakes, and the game that beats it.
pub(crate) fn of_one(exam: &Exam, name: &str, marks: &Marks) -> String {
    let mut text = format!("{name}: {}\n", verdict(exam, marks));
    if let Some(form) = &marks.run.form {
        text += &format!("  It {}\n", explain::needed(form));
    }
    if let Some(reset) = marks.run.reset {
        text += &format!(
            "  It failed on a second BOARD, as if it kept its old marks, so it was {reset} \
             for each position.\n"
        );
    }
    if let Some(miss) = marks.failure_to_start() {
        return printable(&(text + &mistake::details(miss)));
    }
    let shown = mistake::simplest(&marks.mistakes);
    for mistake in &shown {
        text += &format!("\n{}", mistake::picture(mistake));
    }
    let mut closing = String::new();
    if shown.len() < marks.mistakes.len() {
        let all = count(marks.mistakes.len());
        closing += &format!("  --json lists all {all} mistakes.\n");
    }
    match &marks.beaten_by {
        Some(game) => closing += &beaten(game),
        None if !marks.mistakes.is_empty() && is_known_everywhere(exam, marks) => {
            closing += "  With these answers it still loses no game from the empty board.\n";
        }
        None => {}
    }
    if !closing.is_empty() {
        text += &format!("\n{closing}");
    }
    printable(&text)
}

/// Whether its move is known in every position of the board.
fn is_known_everywhere(exam: &Exam, marks: &Marks) -> bool {
    let all_played = marks.mistakes.iter().all(|m| matches!(m.answer, Answer::Played { .. }));
    !exam.is_sample() && marks.stopped.is_none() && all_played
}

fn beaten(game: &Game) -> String {
    let (loser, moves) = (Mark::after(game.moves().len()), words::line(0, game.moves()));
    format!("  As {loser} it loses this game, in which a move is row,column:\n    {moves}\n")
}

/// A row for each bot, in the order given.
pub(crate) fn of_class(exam: &Exam, bots: &[(&str, &Marks)]) -> String {
    let right = format!("Right of {}", count(exam.decisive()));
    let head = ["Bot", &right, "Mistakes", "Beaten in", "Verdict"].map(String::from);
    let rows = bots.iter().map(|&(name, marks)| {
        let beaten_in =
            marks.beaten_by.as_ref().map(|game| format!("{} moves", game.moves().len()));
        vec![
            printable(name),
            count(marks.right),
            marks.failure_to_start().map_or(count(marks.mistakes.len()), |_| "-".to_owned()),
            beaten_in.unwrap_or("-".to_owned()),
            printable(&verdict(exam, marks)),
        ]
    });
    let rows: Vec<_> = std::iter::once(head.into()).chain(rows).collect();
    table(&rows, &[0, 4]) + "Right counts only the positions in which some move is wrong.\n"
}

/// The words as they must be typed into this system's shell.
pub(crate) fn command_line(words: &[String]) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:".contains(c) || cfg!(windows) && c == '\\';
    let quoted = |word: &String| {
        if word.chars().all(is_plain) {
            word.clone()
        } else if cfg!(windows) {
            // A backslash before the closing quote would escape it.
            format!("\"{}\"", word.trim_end_matches('\\').replace('"', "\\\""))
        } else {
            shell_words::quote(word).into_owned()
        }
    };
    printable(&words.iter().map(quoted).collect::<Vec<_>>().join(" "))
}

fn count(number: usize) -> String {
    words::thousands(number as u64)
}
