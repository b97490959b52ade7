//! What the class understood, and the game that is put to it on the projector.

use logic::{Game, Mark};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::*;
use crate::play::chances;

/// The cells that would give `mark` a line, by trying each against every line of the board.
fn naive_winning_cells(game: &Game, mark: Mark) -> Vec<Cell> {
    let completes = |cell: Cell| {
        let is_own = |row: i32, column: i32| {
            let other = Cell::new(row as u8, column as u8);
            row >= 0 && column >= 0 && (other == cell || game.mark_at(other) == Some(mark))
        };
        let (row, column) = (i32::from(cell.row()), i32::from(cell.column()));
        let win = i32::from(game.rules().win());
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(|(down, right)| {
            (1 - win..=0).any(|start| {
                (start..start + win).all(|step| is_own(row + step * down, column + step * right))
            })
        })
    };
    game.empty_cells().filter(|&cell| completes(cell)).collect()
}

#[test]
fn the_chances_are_those_of_a_naive_count() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(31);
    let mut kinds = HashSet::new();
    for (size, win, games) in [("3", 3, 300), ("4x7", 3, 100), ("7x5", 5, 60), ("15", 5, 6)] {
        for _ in 0..games {
            let mut game = Game::new(Rules::new(size.parse().unwrap(), Some(win)).unwrap());
            let mut expected = Vec::new();
            while let Some(mover) = game.to_move() {
                let (at, cell) =
                    (game.moves().len(), game.empty_cells().choose(&mut dice).unwrap());
                let [own, others] =
                    [mover, mover.opponent()].map(|m| naive_winning_cells(&game, m));
                if !own.is_empty() {
                    expected.push((at, Need::Win, own.contains(&cell)));
                } else if others.len() == 1 {
                    expected.push((at, Need::Block, others[0] == cell));
                }
                game.play(cell).unwrap();
            }
            let found = chances(&game).into_iter().map(|one| (one.at, one.need, one.was_met));
            assert_eq!(Vec::from_iter(found), expected, "\n{game}");
            kinds.extend(expected.iter().map(|&(_, need, met)| (need == Need::Win, met)));
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn only_the_games_of_the_marks_count_and_a_restart_counts_them_again() {
    let mut lobby = TestLobby::new();
    let (two, friendly) = lobby.pair("Ann", "Bo");
    lobby.play(two, friendly, &X_WINS);
    let (sides, stopped) = lobby.first_round(true, two);
    lobby.host(HostRequest::EndTournament).unwrap();
    lobby.play(sides, stopped, &X_WINS[..4]);
    lobby.host(HostRequest::StopGame(stopped)).unwrap();
    let (sides, game) = lobby.first_round(true, two);
    // O does not block, X does not win, O does not win, and X does.
    lobby.play(sides, game, &[(0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (2, 0), (0, 2)]);

    let missed = |had, at| Chances { had, met: had - 1, last_miss: Some((game, at)) };
    let x = Play { games: 1, won: 1, wins: missed(2, 4), ..Play::default() };
    let o = Play { games: 1, lost: 1, wins: missed(1, 5), blocks: missed(1, 3), ..Play::default() };
    let play = |lobby: &TestLobby| sides.map(|side| lobby.state().play_of(side.id));
    assert_eq!(play(&lobby), [x, o]);
    assert_eq!(play(&lobby.restart()), [x, o]);
}

#[test]
fn a_question_has_no_names_until_it_is_taken_off() {
    let mut lobby = TestLobby::new();
    let (sides, game) = lobby.pair("Ann", "Bo");
    lobby.play(sides, game, &X_WINS);
    assert_eq!(lobby.host(HostRequest::AskClass(game, 1)), Err(RequestError::NothingToAsk));
    for (request, names) in [
        (HostRequest::AskClass(game, 3), Some("X O")),
        (HostRequest::ShowGame(Some((game, None))), Some("X O")),
        (HostRequest::ShowGame(None), None),
        (HostRequest::ShowGame(Some((game, None))), Some("Ann Bo")),
    ] {
        lobby.host(request).unwrap();
        let shown = lobby.state().shown_game(lobby.view().folder.log());
        let shown = shown.map(|(game, _)| format!("{} {}", game.names[0], game.names[1]));
        assert_eq!(shown.as_deref(), names);
    }
}
