//! Any order of playing, undoing, copying, merging and crashing loses no move.

use logic::Cell;
use middleware::{Command, Controller, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Folder;

#[derive(Clone, Copy, Debug)]
enum Action {
    NewGame(usize),
    /// Resume, and play the n-th empty cell.
    Play(usize),
    Undo,
    /// The program dies after game.txt is written, and before game.xml is.
    CrashInPlay(usize),
    CrashInUndo,
    /// The next folder is handed in, and then overwritten with this one.
    CopyFolder,
    /// The next folder's game.xml is overwritten with this one's.
    CopyXml,
    Merge,
    /// This folder's log is appended to the next one's.
    Join,
}

fn actions() -> impl Strategy<Value = Vec<(usize, Action)>> {
    let action = prop_oneof![
        2 => (0..2usize).prop_map(Action::NewGame),
        6 => (0..2usize).prop_map(Action::Play),
        1 => (0..2usize).prop_map(Action::CrashInPlay),
        6 => prop::sample::select(vec![
            Action::Undo, Action::CrashInUndo, Action::CopyFolder, Action::CopyXml, Action::Merge,
            Action::Join,
        ]),
    ];
    prop::collection::vec((0..3usize, action), 1..40)
}

fn play_nth(controller: &mut Controller, nth: usize) {
    let cell = controller.session().game().empty_cells().nth(nth);
    let (Some(mark), Some(cell)) = (controller.session().to_move(), cell) else { return };
    controller.run(Command::Play(mark, cell)).unwrap();
}

fn holds(folder: &Folder, moves: &[Cell]) -> bool {
    folder.logged().iter().any(|game| game.starts_with(moves))
}

/// Does one action, and returns the position that an undo gave up.
fn act(
    action: Action,
    here: &Folder,
    next: &Folder,
    class: &Folder,
    time: i64,
) -> Option<Vec<Cell>> {
    match action {
        Action::NewGame(nth) => play_nth(&mut here.later_controller(time), nth),
        Action::Play(nth) => play_nth(&mut here.resume(), nth),
        Action::Undo | Action::CrashInUndo => {
            let mut controller = here.resume();
            let (xml, moves) =
                (here.read("game.xml"), controller.session().game().moves().to_vec());
            if controller.session().status() == Status::Unfinished && !moves.is_empty() {
                controller.run(Command::Undo).unwrap();
            }
            if matches!(action, Action::CrashInUndo) {
                here.write("game.xml", xml);
            }
            return Some(moves);
        }
        Action::CrashInPlay(nth) => {
            let mut controller = here.resume();
            let xml = here.read("game.xml");
            play_nth(&mut controller, nth);
            here.write("game.xml", xml);
        }
        Action::CopyFolder => {
            next.merge_into(class);
            here.copy_to(next);
        }
        Action::CopyXml => drop(next.write("game.xml", here.read("game.xml"))),
        Action::Merge => drop(here.merge_into(next)),
        Action::Join => {
            drop(next.write("game.txt", next.read("game.txt") + &here.read("game.txt")))
        }
    }
    None
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_confirmed_move_is_lost_and_a_second_merge_changes_nothing(actions in actions()) {
        let (folders, class) = ([Folder::new(), Folder::new(), Folder::new()], Folder::new());
        // The whole class begins its Game1 in one second.
        folders.iter().zip(0..).for_each(|(folder, nth)| play_nth(&mut folder.controller(), nth));
        for ((at, action), time) in actions.into_iter().zip(1..) {
            let (here, next) = (&folders[at], &folders[(at + 1) % 3]);
            let before = [here.logged(), next.logged()];
            let undone = act(action, here, next, &class, time);
            for moves in &before[0] {
                let is_undone = undone.as_ref().is_some_and(|undone| undone.starts_with(moves));
                let kept = &moves[..moves.len().saturating_sub(is_undone.into())];
                prop_assert!(holds(here, kept), "{action:?} lost {moves:?}");
            }
            let keeper = if matches!(action, Action::CopyFolder) { &class } else { next };
            prop_assert!(before[1].iter().all(|moves| holds(keeper, moves)), "{action:?}");
        }

        folders.iter().for_each(|folder| _ = folder.merge_into(&class));
        let merged = class.read("game.txt");
        for folder in folders.iter().rev() {
            prop_assert!(folder.logged().iter().all(|moves| holds(&class, moves)));
            prop_assert_eq!(folder.merge_into(&class), 0);
        }
        prop_assert_eq!(class.read("game.txt"), merged);
    }
}
