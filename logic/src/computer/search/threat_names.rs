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
    let (own, opposing) = (board.pattern(point, me), board.pattern(point, you));
    let was_threatened = tactics::is_under_threat(&board);
    board.play(point);
    let stops = match (opposing.shapes[0], formation(opposing)) {
        (Shape::Five, _) => Some(Formation::Four),
        (_, two @ Some(Formation::TwoThreats)) => two,
        (Shape::OpenFour, _) => Some(Formation::OpenThree),
        _ if was_threatened && !board.can_make(you, Threat::OpenFour) => Some(Formation::OpenThree),
        (Shape::Four, _) => Some(Formation::Three),
        (Shape::OpenThree | Shape::SplitThree, _) => Some(Formation::OpenTwo),
        _ => None,
    };
    (formation(own), stops)
}

fn formation(pattern: &Pattern) -> Option<Formation> {
    Some(match (pattern.threat, pattern.shapes[0]) {
        (_, Shape::OpenFour) => Formation::OpenFour,
        (Threat::OpenFour | Threat::FourThree | Threat::DoubleThree, _) => Formation::TwoThreats,
        (Threat::Four, _) => Formation::Four,
        (Threat::Three, _) => Formation::OpenThree,
        (_, Shape::Three) => Formation::Three,
        (_, Shape::SplitTwo | Shape::OpenTwo | Shape::WideTwo) => Formation::OpenTwo,
        _ => return None,
    })
}

/// How many lines through an empty cell the side to move can still make.
pub(crate) fn open_lines(game: &Game, cell: Cell) -> usize {
    let board = Board::new(game);
    board.lines().progress(game.rules().index(cell), board.to_move()).count()
}
