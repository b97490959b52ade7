//! A check's result, for programs and spreadsheets.

use logic::Cell;
use serde::Serialize;
use sheets::{Table, Value};

use super::Row;
use super::exam::Exam;
use super::marks::{Answer, Marks, Mistake};
use super::report::{count, verdict, why_not_checked, why_stopped};
use crate::entrant::Entrant;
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
    id: Option<&'a str>,
    positions: usize,
    decisive: usize,
    right: Option<usize>,
    percent: Option<f64>,
    mistakes: Vec<MistakeJson<'a>>,
    beaten_by: Option<Vec<[u8; 2]>>,
    asked: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    not_checked: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    patterns: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changed_board: Option<bool>,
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
    /// For a function's legal move; `why` has the call of any other.
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returned: Option<&'a str>,
    #[serde(flatten)]
    why: Option<Cause<'a>>,
}

/// One object on one line, with each bot's name and marks in the order given.
pub(crate) fn as_json(exam: &Exam, rows: &[Row], complete: bool) -> String {
    let bots = done(rows).map(|(entrant, marks)| Bot {
        name: name(entrant),
        id: entrant.id(),
        positions: exam.positions(),
        decisive: exam.decisive(),
        right: marks.is_checked().then_some(marks.right),
        percent: marks.percent(exam),
        mistakes: marks.mistakes.iter().map(mistake).collect(),
        beaten_by: marks.beaten_by.as_ref().map(|game| cells(game.moves())),
        asked: marks.asked,
        not_checked: why_not_checked(marks),
        patterns: marks.patterns.iter().map(ToString::to_string).collect(),
        changed_board: marks.function.as_ref().map(|function| !function.changed_boards.is_empty()),
        stopped: marks.stopped.as_ref().map(why_stopped),
        form: marks.run.form.as_deref(),
        between_positions: marks.run.reset,
    });
    let (board, sample, seed) = (exam.rules().into(), exam.is_sample(), exam.seed());
    let check = Check { bots: bots.collect(), board, sample, seed, complete };
    serde_json::to_string(&check).expect("plain structs always serialize") + "\n"
}

/// A sheet of marks, with a row for each bot in the order given.
pub(crate) fn as_csv(exam: &Exam, rows: &[Row]) -> Vec<u8> {
    let head = "name,positions,decisive,right,mistakes,asked,beaten_in,verdict,id,percent";
    let rows = done(rows).map(|(entrant, marks)| {
        let if_checked = |number| marks.is_checked().then_some(number);
        let numbers = [
            Some(exam.positions()),
            Some(exam.decisive()),
            if_checked(marks.right),
            if_checked(marks.mistakes.len()),
            Some(marks.asked),
            marks.beaten_by.as_ref().map(|game| game.moves().len()),
        ];
        let mut row = vec![name(entrant).into()];
        row.extend(numbers.map(Value::from));
        row.extend([verdict(exam, marks).into(), entrant.id().into(), marks.percent(exam).into()]);
        row
    });
    sheets::csv(&Table { rows: rows.collect(), ..Table::new("Marks", head.split(',')) })
}

/// The marks to hand in. A student whom an interrupted check did not reach still has a row.
pub(super) fn sheet_of_marks(exam: &Exam, rows: &[Row]) -> Table {
    let row = |Row { entrant, marks }: &Row| {
        let percent = marks.as_ref().and_then(|marks| marks.percent(exam));
        let unreached = || "not checked: the check was interrupted".to_owned();
        let verdict = marks.as_ref().map_or_else(unreached, |marks| verdict(exam, marks));
        vec![name(entrant).into(), entrant.id().into(), percent.into(), verdict.into()]
    };
    Table {
        rows: rows.iter().map(row).collect(),
        ..Table::new("Marks", ["name", "id", "percent", "verdict"])
    }
}

/// How to read the marks. It is a sheet of its own, so that the first can be imported as it is.
pub(super) fn sheet_of_notes(exam: &Exam) -> Table {
    let (rules, [positions, decisive]) =
        (exam.rules(), [exam.positions(), exam.decisive()].map(count));
    let which = if exam.is_sample() {
        format!("a sample with seed {}", exam.seed())
    } else {
        "all there are".to_owned()
    };
    let notes = [
        format!("A random mover would score {:.1} percent.", exam.percent_by_chance()),
        format!("The board is {}, and {rules}.", rules.size()),
        format!("Each student was asked {positions} positions: {which}."),
        format!("The percent is of the {decisive} of them in which some move is wrong."),
        "A blank is no zero: that work was not checked in full. Its verdict says why.".to_owned(),
    ];
    Table {
        rows: notes.map(|note| vec![note.into()]).into(),
        ..Table::new("Notes", ["How to read the marks"])
    }
}

fn done<'a>(rows: &'a [Row]) -> impl Iterator<Item = (&'a Entrant, &'a Marks)> {
    rows.iter().filter_map(|row| Some((row.entrant, row.marks.as_ref()?)))
}

/// Two students of one name are told apart by their ids.
fn name(entrant: &Entrant) -> &str {
    entrant.student.as_ref().map_or(&entrant.name_in_data, |student| &student.name)
}

fn mistake(mistake: &Mistake) -> MistakeJson<'_> {
    let (played, why) = match &mistake.answer {
        Answer::Played { cell, .. } => (Some([cell.row(), cell.column()]), None),
        Answer::Missed(miss) => {
            (None, Some(Cause::new(&miss.fault, miss.report.exchange.as_ref())))
        }
    };
    let call = mistake.call.as_ref();
    let returned = call.map(|call| call.returned.as_str()).filter(|text| !text.is_empty());
    let call = call.filter(|_| why.is_none()).map(|call| call.text.as_str());
    MistakeJson {
        moves: cells(mistake.game.moves()),
        played,
        best: cells(&mistake.best),
        call,
        returned,
        why,
    }
}

fn cells(cells: &[Cell]) -> Vec<[u8; 2]> {
    cells.iter().map(|cell| [cell.row(), cell.column()]).collect()
}
