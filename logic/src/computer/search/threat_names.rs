//! What a move makes and stops, in the terms that a hint uses.

use super::board::Board;
use super::pattern::{Pattern, Threat};
use super::shape::Shape;
use super::tactics;
use crate::{Cell, Formation, Game};

/// What a move that does not win at once makes for its side, and what it stops: a formation that
/// the opponent has, or else one that it could make on that cell.
pub(crate) fn threats_of_move(game: &Game, cell: Cell) -> (Option<Formation>, Option<Formation>) {
    let (mut board, point) = (Board::new(game), game.rules().index(cell));
    let (me, you) = (board.to_move(), board.to_move().opponent());
    let win = game.rules().win();
    let makes = formation(board.pattern(point, me), win);
    let opposing = board.pattern(point, you);
    let was_threatened = tactics::is_under_threat(&board);
    board.play(point);
    let stops = match (opposing.shapes[0], formation(opposing, win)) {
        (Shape::Five, _) => Some(Formation::Four),
        (_, two @ Some(Formation::TwoThreats)) => two,
        (Shape::OpenFour, _) => Some(Formation::OpenThree),
        _ if was_threatened && !board.can_make(you, Threat::OpenFour) => Some(Formation::OpenThree),
        (Shape::Four, _) => Some(Formation::Three),
        (Shape::OpenThree | Shape::SplitThree, _) => Some(Formation::OpenTwo),
        _ => None,
    };
    // A single mark is no formation, however short the line.
    let is_several =
        |formation: &Formation| formation.missing().is_none_or(|missing| missing + 1 < win);
    (makes.filter(is_several), stops.filter(is_several))
}

fn formation(pattern: &Pattern, win: u8) -> Option<Formation> {
    // Where three in a row wins, an open three is a single mark, which threatens nothing yet.
    let threes_are_threats = win > 3;
    Some(match (pattern.threat, pattern.shapes[0]) {
        (_, Shape::OpenFour) => Formation::OpenFour,
        (Threat::OpenFour, _) => Formation::TwoThreats,
        (Threat::FourThree | Threat::DoubleThree, _) if threes_are_threats => Formation::TwoThreats,
        (Threat::Four | Threat::FourThree, _) => Formation::Four,
        (Threat::Three | Threat::DoubleThree, _) => Formation::OpenThree,
        (_, Shape::Three) => Formation::Three,
        (_, Shape::SplitTwo | Shape::OpenTwo | Shape::WideTwo) => Formation::OpenTwo,
        _ => return None,
    })
}

/// Whether the side to move can still make a line through an empty cell.
pub(crate) fn has_room(game: &Game, cell: Cell) -> bool {
    let board = Board::new(game);
    board.lines().progress(game.rules().index(cell), board.to_move()).next().is_some()
}
