//! Whose move is taken, and what undo takes back.

use std::sync::{Arc, Mutex};

use chrono::{DateTime, TimeDelta, Utc};
use logic::{Cell, Mark, MoveError};
use middleware::{Clock, Command, Controller, Error, Refusal, Seat, Settings, Source};

use crate::{Folder, cells, noon, play};

fn against_computer(folder: &Folder, computer: Mark) -> Controller {
    let (mut controller, mut settings) = (folder.controller(), Settings::default());
    settings.sides[computer.index()].seat = Some(Seat::Computer);
    controller.start(&settings).unwrap();
    controller
}

fn think(controller: &mut Controller) -> Command {
    controller.computer_turn().unwrap().answer(&controller.budget())
}

fn reply(controller: &mut Controller) {
    let answer = think(controller);
    controller.run(answer).unwrap();
}

fn refusal(controller: &mut Controller, command: Command) -> Refusal {
    match controller.run(command) {
        Err(Error::Refused(refusal)) => refusal,
        other => panic!("{command:?} gave {other:?}"),
    }
}

#[test]
fn a_person_cannot_move_out_of_turn_or_for_the_computer() {
    let folder = Folder::new();
    let mut controller = against_computer(&folder, Mark::X);
    let play_as = |mark| Command::Play(mark, Cell::new(0, 0));
    assert_eq!(refusal(&mut controller, play_as(Mark::O)), MoveError::OutOfTurn(Mark::X).into());
    assert_eq!(refusal(&mut controller, play_as(Mark::X)), Refusal::ComputersSeat(Mark::X));
    assert!(!folder.path("game.txt").exists());
}

#[test]
fn a_move_worked_out_before_an_undo_a_restart_or_a_load_never_lands() {
    let interruptions: [fn(&mut Controller); 3] = [
        |controller| {
            [Command::Undo, Command::Redo].into_iter().for_each(|c| controller.run(c).unwrap())
        },
        |controller| controller.play_again(1),
        |controller| controller.resume(&Source::default()).unwrap(),
    ];
    for interrupt in interruptions {
        let folder = Folder::new();
        let mut controller = against_computer(&folder, Mark::O);
        play(&mut controller, "00");
        let answer = think(&mut controller);
        interrupt(&mut controller);
        assert_eq!(controller.session().game().moves(), cells("00"));
        assert_eq!(refusal(&mut controller, answer), Refusal::Stale);
    }
}

#[test]
fn undo_takes_back_both_moves_and_the_computers_opening_stays() {
    let folder = Folder::new();
    let mut controller = against_computer(&folder, Mark::X);
    reply(&mut controller);
    let opening = folder.logged();
    let free = controller.session().game().empty_cells().next().unwrap();
    controller.run(Command::Play(Mark::O, free)).unwrap();
    reply(&mut controller);
    let three_moves = folder.logged();

    controller.run(Command::Undo).unwrap();
    assert_eq!(folder.logged(), opening);
    assert_eq!(folder.games("game.xml")[0].game().moves(), opening[0]);
    assert_eq!(refusal(&mut controller, Command::Undo), Refusal::NothingToUndo);
    controller.run(Command::Redo).unwrap();
    assert_eq!(folder.logged(), three_moves);
}

#[test]
fn a_win_is_counted_once_however_often_it_is_undone() {
    let folder = Folder::new();
    let mut controller = folder.controller();
    play(&mut controller, "00 10 01 11 02");
    controller.run(Command::Undo).unwrap();
    assert_eq!(controller.score().wins(Mark::X), 0);
    controller.run(Command::Redo).unwrap();
    assert_eq!(
        refusal(&mut controller, Command::Play(Mark::O, Cell::new(1, 2))),
        MoveError::GameOver.into()
    );
    controller.play_again(0);
    assert_eq!(controller.score().wins(Mark::X), 1);
}

#[derive(Clone, Debug)]
struct TestClock(Arc<Mutex<DateTime<Utc>>>);

impl Clock for TestClock {
    fn now(&self) -> DateTime<Utc> {
        *self.0.lock().unwrap()
    }
}

#[test]
fn a_moves_time_counts_only_seconds_of_play_and_never_runs_back() {
    let (folder, clock) = (Folder::new(), TestClock(Arc::new(Mutex::new(noon()))));
    let pass = |seconds| *clock.0.lock().unwrap() += TimeDelta::seconds(seconds);
    let mut controller = Controller::new(folder.path(""), clock.clone(), 1);
    pass(20);
    play(&mut controller, "00");
    pass(86_400);
    controller.resume(&Source::default()).unwrap();
    pass(5);
    play(&mut controller, "01");
    pass(-3_600);
    play(&mut controller, "02");
    let times: Vec<_> =
        folder.games("game.txt")[0].record().steps.iter().map(|step| step.time).collect();
    assert_eq!(times, [Some(20), Some(25), Some(25)]);
}

#[test]
fn a_person_who_practises_the_computers_side_keeps_their_name() {
    for (given, kept) in [(Some("Ann"), "Ann"), (None, "Player O")] {
        let folder = Folder::new();
        let (mut controller, mut settings) = (folder.controller(), Settings::default());
        settings.sides[0].name = given.map(|name| name.parse().unwrap());
        settings.sides[1].seat = Some(Seat::Computer);
        controller.start(&settings).unwrap();
        play(&mut controller, "00");

        controller.practise_from(1);
        let names =
            Mark::BOTH.map(|mark| controller.session().record().player(mark).shown_name(mark));
        assert_eq!(names, ["Computer", kept]);
    }
}
