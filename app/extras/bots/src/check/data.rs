//! A check's result, for programs and spreadsheets.

use logic::Cell;
use serde::Serialize;
use sheets::{Table, Value};

use super::exam::Exam;
use super::marks::{Answer, Marks, Mistake};
use super::report::{verdict, why_stopped};
use crate::json::{Cause, RulesJson};

#[derive(Serialize)]
struct Check<'a> {
    bots: Vec<Bot<'a>>,
    #[serde(flatten)]
    board: RulesJson,
    sample: bool,
    seed: u64,
    /// False if the user stopped it early.
    complete: bool,
}

#[derive(Serialize)]
struct Bot<'a> {
    name: &'a str,
    positions: usize,
    decisive: usize,
    right: usize,
    mistakes: Vec<MistakeJson<'a>>,
    beaten_by: Option<Vec<[u8; 2]>>,
    asked: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    form: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    between_positions: Option<&'a str>,
}

#[derive(Serialize)]
struct MistakeJson<'a> {
    moves: Vec<[u8; 2]>,
    played: Option<[u8; 2]>,
    best: Vec<[u8; 2]>,
    #[serde(flatten)]
    why: Option<Cause<'a>>,
}

/// One object on one line, with each bot's name and marks in the order given.
pub(crate) fn as_json(exam: &Exam, bots: &[(&str, &Marks)], complete: bool) -> String {
    let bots = bots.iter().map(|&(name, marks)| Bot {
        name,
        positions: exam.positions(),
        decisive: exam.decisive(),
        right: marks.right,
        mistakes: marks.mistakes.iter().map(mistake).collect(),
        beaten_by: marks.beaten_by.as_ref().map(|game| cells(game.moves())),
        asked: marks.asked,
        stopped: marks.stopped.as_ref().map(why_stopped),
        form: marks.run.form.as_deref(),
        between_positions: marks.run.reset,
    });
    let (board, sample, seed) = (exam.rules().into(), exam.is_sample(), exam.seed());
    let check = Check { bots: bots.collect(), board, sample, seed, complete };
    serde_json::to_string(&check).expect("plain structs always serialize") + "\n"
}

/// A sheet of marks, with a row for each bot in the order given.
pub(crate) fn as_csv(exam: &Exam, bots: &[(&str, &Marks)]) -> Vec<u8> {
    let head = "name,positions,decisive,right,mistakes,asked,beaten_in,verdict";
    let rows = bots.iter().map(|&(name, marks)| {
        // One that never ran must not look better than one with two mistakes.
        let mistakes = marks.failure_to_start().is_none().then_some(marks.mistakes.len());
        let numbers = [
            Some(exam.positions()),
            Some(exam.decisive()),
            Some(marks.right),
            mistakes,
            Some(marks.asked),
            marks.beaten_by.as_ref().map(|game| game.moves().len()),
        ];
        let mut row = vec![name.into()];
        row.extend(numbers.map(Value::from));
        row.push(verdict(exam, marks).into());
        row
    });
    sheets::csv(&Table { rows: rows.collect(), ..Table::new("Marks", head.split(',')) })
}

fn mistake(mistake: &Mistake) -> MistakeJson<'_> {
    let (played, why) = match &mistake.answer {
        Answer::Played { cell, .. } => (Some([cell.row(), cell.column()]), None),
        Answer::Missed(miss) => {
            (None, Some(Cause::new(&miss.fault, miss.report.exchange.as_ref())))
        }
    };
    MistakeJson { moves: cells(mistake.game.moves()), played, best: cells(&mistake.best), why }
}

fn cells(cells: &[Cell]) -> Vec<[u8; 2]> {
    cells.iter().map(|cell| [cell.row(), cell.column()]).collect()
}
