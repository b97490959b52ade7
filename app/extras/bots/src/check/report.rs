//! A check's result, for people: a verdict on each bot, its simplest mistakes, and a table.

use frontend::console::printable;
use frontend::words;
use logic::{Game, Mark};

use super::exam::Exam;
use super::marks::{Marks, Stop};
use super::terms::Terms;
use super::{Row, mistake};
use crate::program::{Diagnosis, Exchange, Miss, MissKind, explain};
use crate::table::table;

/// `perfect in all 4,520 positions`, or what went wrong.
pub(super) fn verdict(exam: &Exam, marks: &Marks) -> String {
    if let Some(why) = why_not_checked(marks) {
        return format!("not checked: {why}");
    }
    let [positions, asked, wrong] =
        [exam.positions(), marks.asked, marks.mistakes.len()].map(count);
    let sample = if exam.is_sample() { " of a sample" } else { "" };
    let verdict = match &marks.stopped {
        Some(stop) => format!(
            "stopped after {asked} of {positions} positions{sample}, wrong in {wrong}: {}",
            why_stopped(stop)
        ),
        None if marks.mistakes.is_empty() => {
            format!("perfect in all {positions} positions{sample}")
        }
        None => format!("wrong in {wrong} of {positions} positions{sample}"),
    };
    match explain::cause(hidden_cause(marks)) {
        Some(cause) => format!("{verdict}; {cause}"),
        None => verdict,
    }
}

pub(super) fn why_not_checked(marks: &Marks) -> Option<String> {
    if let Some(miss) = marks.failure_to_start() {
        return Some(explain::message(&miss.fault, exchange(miss)));
    }
    let example = marks.misses().next().filter(|_| !marks.is_checked())?;
    let (misses, asked) = (count(marks.misses().count()), count(marks.asked));
    let advice = explain::cause(hidden_cause(marks)).unwrap_or(match example.kind {
        MissKind::Silence => "if it needs longer, raise --think",
        _ => "for a function of another shape, give --adapter",
    });
    Some(format!(
        "{misses} of {asked} calls gave no legal move (in one, it {}); {advice}",
        example.fault
    ))
}

/// A failure whose cause is not in the bot's search, and so belongs in the verdict.
fn hidden_cause(marks: &Marks) -> Option<&Exchange> {
    let is_hidden =
        |it: &&Exchange| matches!(it.diagnosis, Some(Diagnosis::Confined | Diagnosis::FailsOnInfo));
    marks.misses().filter_map(exchange).find(is_hidden)
}

fn exchange(miss: &Miss) -> Option<&Exchange> {
    miss.report.exchange.as_ref()
}

pub(super) fn why_stopped(stop: &Stop) -> String {
    match stop {
        Stop::NoStart(fault) => format!("it {fault}"),
        Stop::Silences(times) => format!("it gave no answer in time, {times} times"),
        Stop::Crashes(times) => format!("it crashed {times} times"),
        Stop::Interrupted => "the check was interrupted".to_owned(),
    }
}

/// One bot's verdict, the pattern in its mistakes, the simplest of them, and the game that beats it.
pub(super) fn of_one(exam: &Exam, name: &str, marks: &Marks) -> String {
    let more = format!("  --json lists all {} mistakes.\n", count(marks.mistakes.len()));
    printable(&format!("{name}: {}\n{}", verdict(exam, marks), explanation(exam, marks, &more)))
}

/// The same for the student, with the mark.
pub(super) fn feedback(exam: &Exam, name: &str, marks: &Marks) -> String {
    let mut text = format!("{name}: {}\n{}", verdict(exam, marks), explanation(exam, marks, ""));
    if let Some(percent) = marks.percent(exam) {
        let [right, decisive] = [marks.right, marks.decisive].map(count);
        text += &format!(
            "\nMark: {percent}%. It was right in {right} of the {decisive} positions in which some move is wrong.\n"
        );
    }
    printable(&text)
}

/// `more` is what to say if there are more mistakes than are shown.
fn explanation(exam: &Exam, marks: &Marks, more: &str) -> String {
    let mut text: String = notes(marks).iter().map(|note| format!("  {note}\n")).collect();
    if let Some(miss) = marks.failure_to_start() {
        return text + &mistake::details(miss);
    }
    let terms = marks.function.as_ref().map_or(&Terms::Words, |function| &function.terms);
    let shown = mistake::simplest(&marks.mistakes);
    let picture = |mistake: &&_| format!("\n{}", mistake::picture(mistake, terms));
    if !marks.is_checked() {
        // Its legal moves may be so only by accident.
        return text + &picture(&shown[0]);
    }
    text.extend(shown.iter().map(picture));
    let mut closing =
        if shown.len() < marks.mistakes.len() { more.to_owned() } else { String::new() };
    let is_known_everywhere =
        !exam.is_sample() && marks.stopped.is_none() && marks.misses().next().is_none();
    match &marks.beaten_by {
        Some(game) => closing += &beaten(game, terms),
        None if !marks.mistakes.is_empty() && is_known_everywhere => {
            closing += "  With these answers it still loses no game from the empty board.\n";
        }
        None => {}
    }
    if closing.is_empty() { text } else { format!("{text}\n{closing}") }
}

/// What holds for the whole check, a sentence each.
fn notes(marks: &Marks) -> Vec<String> {
    let mut notes: Vec<String> = marks.patterns.iter().map(ToString::to_string).collect();
    if let Some(calls) = marks.function.as_ref().map(|function| &function.changed_boards)
        && let Some(call) = calls.last()
    {
        let [changed, asked] = [calls.len(), marks.asked].map(count);
        notes.push(format!(
            "It changed the board that it was given, in {changed} of {asked} calls. One is {call}"
        ));
    }
    notes.extend(marks.run.form.as_ref().map(|form| format!("It {}", explain::needed(form))));
    notes.extend(marks.run.reset.map(|reset| {
        format!("It failed on a second BOARD, as if it kept its old marks, so it was {reset} for each position.")
    }));
    notes
}

fn beaten(game: &Game, terms: &Terms) -> String {
    let loser = Mark::after(game.moves().len());
    if *terms == Terms::Words {
        let moves = words::line(0, game.moves());
        return format!(
            "  As {loser} it loses this game, in which a move is row,column:\n    {moves}\n"
        );
    }
    let moves = game
        .moves()
        .iter()
        .enumerate()
        .map(|(at, &cell)| format!("{} {}", Mark::after(at), terms.name(cell)));
    format!("  As {loser} it loses this game:\n    {}\n", moves.collect::<Vec<_>>().join("  "))
}

/// A row for each bot that is done, in the order given. `Right`, `Wrong` and `Not asked` add up to
/// the decisive positions, and `Wrong` and `Elsewhere` to the verdict's number.
pub(super) fn of_class(exam: &Exam, rows: &[Row]) -> String {
    let right = format!("Right of {}", count(exam.decisive()));
    let head =
        ["Bot", "Id", "Percent", &right, "Wrong", "Not asked", "Elsewhere", "Beaten in", "Verdict"];
    let mut lines = vec![head.map(String::from).to_vec()];
    for Row { entrant, marks } in rows {
        let Some(marks) = marks else { continue };
        let wrong = marks.decisive - marks.right;
        let numbers = [
            marks.percent(exam).map(|percent| format!("{percent:.2}")),
            Some(count(marks.right)),
            Some(count(wrong)),
            Some(exam.decisive() - marks.decisive).filter(|&left| left > 0).map(count),
            Some(marks.mistakes.len() - wrong).filter(|&others| others > 0).map(count),
            marks.beaten_by.as_ref().map(|game| format!("{} moves", game.moves().len())),
        ];
        let mut line = vec![entrant.name.clone(), entrant.id().unwrap_or("-").to_owned()];
        line.extend(
            numbers.map(|number| number.filter(|_| marks.is_checked()).unwrap_or("-".to_owned())),
        );
        line.push(printable(&verdict(exam, marks)));
        lines.push(line);
    }
    for heading in ["Id", "Not asked", "Elsewhere"] {
        let column = lines[0].iter().position(|cell| cell == heading).unwrap_or_default();
        if lines[1..].iter().all(|line| line[column] == "-") {
            lines.iter_mut().for_each(|line| drop(line.remove(column)));
        }
    }
    let mut text = table(&lines, &[0, lines[0].len() - 1]);
    text += &format!(
        "Right and Wrong count only the positions in which some move is wrong. A random mover gets {:.0}% of those right.\n",
        exam.percent_by_chance()
    );
    if lines[0].iter().any(|cell| cell == "Elsewhere") {
        text += "Elsewhere counts the other positions in which it gave no legal move.\n";
    }
    text
}

pub(super) fn count(number: usize) -> String {
    words::thousands(number as u64)
}
