//! The sentences of a review. Each claims no more than the judge has proved.
//!
//! None speaks of "the computer", since that may be the name of one of the players.

use logic::{Judgement, Mark, Mistake, Summary, Value, Verdict};
use middleware::Record;

use super::analysis::{LARGE_LEAD, LEAD};
use super::hint::effect;
use super::with_mark;

/// What a review calls the two players.
pub struct Names {
    x: String,
    o: String,
}

impl Names {
    /// Two players with one name are told apart by their marks. A number, as a level has for a
    /// name in a league, would read as part of the move or the cell beside it.
    pub fn new(x: &str, o: &str) -> Names {
        let called = |name: &str, mark| match name {
            _ if name.chars().all(|c| c.is_ascii_digit()) => format!("Player {mark}"),
            _ if x == o => with_mark(name, mark),
            _ => name.into(),
        };
        Names { x: called(x, Mark::X), o: called(o, Mark::O) }
    }

    /// The names of a saved game's players.
    pub(crate) fn in_record(record: &Record) -> Names {
        let name = |mark| record.player(mark).shown_name(mark);
        Names::new(name(Mark::X), name(Mark::O))
    }

    fn of(&self, mark: Mark) -> &str {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}

/// What a review opens with.
pub fn summary(summary: Summary, names: &Names) -> String {
    match summary {
        Summary::Mistake(found) => mistake(found, names),
        // It must also be true of a game that is unfinished, or that the first player gave up.
        Summary::WonFromTheStart(winner) => format!(
            "{} could force a win from the start: on this board, whoever goes first can. \
             No move by {} was to blame.",
            names.of(winner),
            names.of(winner.opponent()),
        ),
        // That slip's sentence opens with the same words, about an earlier move.
        Summary::LostBy { look_at, .. }
            if !look_at.is_doubt() && look_at.left == Some(Value::Loss) =>
        {
            mistake(look_at, names)
        }
        Summary::LostBy { number, look_at } => {
            let winner = names.of(Mark::after(number));
            format!("After move {number}, {winner} could force a win. {}", mistake(look_at, names))
        }
        Summary::LostInTheOpening(number) => format!(
            "After move {number}, {} could force a win. That move was part of the match's opening, \
             so no player was to blame.",
            names.of(Mark::after(number)),
        ),
        Summary::Perfect => "Nobody made a mistake: no move gave away a win or a draw.".into(),
        Summary::NothingFound => "The review found no mistake in this game.".into(),
    }
}

/// What a slip or a doubt did, and what was better.
pub fn mistake(mistake: Mistake, names: &Names) -> String {
    let (number, better) = (mistake.number, mistake.better.cell);
    let (mover, other) = (names.of(mistake.mover()), names.of(mistake.mover().opponent()));
    if mistake.is_doubt() {
        let instead = try_instead(mistake, mover);
        return format!(
            "Move {number} may have been a mistake, but that is only a guess. {instead}"
        );
    }
    if mistake.had == Some(Value::Win) {
        let after = match mistake.left {
            Some(Value::Loss) => format!("After it, {other} could force one instead."),
            Some(Value::Draw) => format!("After it, {other} could hold a draw."),
            Some(Value::Win) | None => "After it, the review found no sure win.".into(),
        };
        return format!("Before move {number}, {mover} could force a win with {better}. {after}");
    }
    let instead = match mistake.better.value {
        Some(Value::Draw) => format!("{mover} could have held a draw with {better}."),
        _ => try_instead(mistake, mover),
    };
    format!("After move {number}, {other} could force a win. {instead}")
}

/// Names the better move and what it does on the board. It promises no result, as none is proved.
fn try_instead(mistake: Mistake, mover: &str) -> String {
    let tried = format!("{mover} could have tried {} instead", mistake.better.cell);
    match effect(mistake.better) {
        Some(effect) => format!("{tried}: it {effect}."),
        None => format!("{tried}."),
    }
}

/// Whose favour a position is in. `verdict` is for `mover`, the side to move.
pub fn outlook(verdict: Verdict, mover: Mark, names: &Names) -> String {
    let leader = |is_mover| names.of(if is_mover { mover } else { mover.opponent() });
    match verdict {
        Verdict::Proved { value: Value::Draw, .. } => "With best play, it is a draw.".into(),
        Verdict::Proved { value, .. } => {
            format!("{} can force a win.", leader(value == Value::Win))
        }
        Verdict::Estimated(guess) => match guess.abs() {
            LARGE_LEAD.. => format!("It looks much better for {}.", leader(guess > 0.0)),
            LEAD.. => format!("It looks better for {}.", leader(guess > 0.0)),
            _ => "It looks about even.".into(),
        },
    }
}

/// `40% done`
pub(crate) fn progress(judgement: &Judgement) -> String {
    format!("{}% done", 100 * judgement.done / judgement.total)
}

#[cfg(test)]
mod tests {
    use logic::{Cell, Formation, Game, Judge, Rules};

    use super::*;

    /// O's answer at the edge, which loses on 3x3.
    fn slip() -> Mistake {
        let game = Game::from_moves(Rules::CLASSIC, [Cell::new(0, 0), Cell::new(1, 0)]).unwrap();
        let mut judge = Judge::new(&game);
        while !judge.is_done() {
            judge.step();
        }
        judge.judgement().mistakes()[0]
    }

    #[test]
    fn a_name_that_is_a_number_is_not_set_beside_a_move_number() {
        let said = mistake(slip(), &Names::new("5", "Bo"));
        assert!(said.starts_with("After move 2, Player X could force a win. Bo could"), "{said}");
    }

    #[test]
    fn a_better_move_that_is_not_proved_is_only_one_to_try() {
        let mut unproved = slip();
        unproved.had = None;
        unproved.better.value = None;
        unproved.better.win = 5;
        unproved.better.makes = None;
        unproved.better.stops = Some(Formation::OpenThree);
        assert_eq!(
            mistake(unproved, &Names::new("Computer", "Bo")),
            "After move 2, Computer could force a win. \
             Bo could have tried row 2, column 2 instead: it stops an open line of three."
        );
    }

    #[test]
    fn a_win_that_was_proved_twice_is_told_once() {
        let names = Names::new("Ann", "Bo");
        let lost = Summary::LostBy { number: 6, look_at: slip() };
        assert_eq!(summary(lost, &names), mistake(slip(), &names));
    }
}
