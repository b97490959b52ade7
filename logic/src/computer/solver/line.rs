//! Plays a proved result out, by asking the prover again at each move. Its table makes that quick.

use super::prover::Prover;
use super::question::{EVER, Opening, Question, Scope};
use crate::computer::budget::Meter;
use crate::{Cell, Game, Mark};

const FIRST_ALLOWANCE: u64 = 16;
const ALLOWANCE_GROWTH: u64 = 8;

/// A drawn line only shows how play may go, so it ends where the next move would take longer.
const ALLOWANCE_IN_A_DRAW: u64 = 1024;

/// On a board of more cells than this it is also kept short, since filling the board is slow.
const SMALL_BOARD: usize = 64;
const SHORT_LINE: usize = 8;

/// What is proved about a position.
#[derive(Clone, Copy, Debug)]
pub(super) enum Claim {
    /// This side wins in at most so many more moves of its own.
    Win(Mark, u16),
    Draw,
}

/// `first`, and the play after it that keeps the claim true, for as long as the meter lasts.
pub(super) fn play_out(
    prover: &mut dyn Prover,
    game: &Game,
    first: Cell,
    mut claim: Claim,
    meter: &mut Meter,
) -> Vec<Cell> {
    let is_kept_short = matches!(claim, Claim::Draw) && game.rules().area() > SMALL_BOARD;
    let (mut game, start, mut next) = (game.clone(), game.moves().len(), Some(first));
    while let (Some(cell), Some(mover)) = (next, game.to_move()) {
        game.play(cell).expect("the cell is empty");
        if is_kept_short && game.moves().len() - start == SHORT_LINE {
            break;
        }
        if let Claim::Win(winner, moves) = &mut claim
            && *moves != EVER
            && *winner == mover
        {
            *moves -= 1;
        }
        next = game.to_move().and_then(|mover| {
            let urgent =
                game.winning_cells(mover).chain(game.winning_cells(mover.opponent())).next();
            urgent.or_else(|| {
                prover.move_to(&game);
                choose(prover, &game, mover, claim, meter)
            })
        });
    }
    game.moves()[start..].to_vec()
}

fn choose(
    prover: &mut dyn Prover,
    game: &Game,
    mover: Mark,
    claim: Claim,
    meter: &mut Meter,
) -> Option<Cell> {
    let cells = nearest_first(game);
    let mut find = |question, wanted, allowance, meter: &mut Meter| {
        cells.iter().copied().find(|&cell| {
            let ask =
                |meter: &mut Meter| prover.ask(Opening::At(cell), question, meter, &mut |_| {});
            meter.cap(allowance, ask).is_ok_and(|wins| wins == wanted)
        })
    };
    let question = |attacker, moves, scope| Question { attacker, moves, scope };
    let allowances =
        std::iter::successors(Some(FIRST_ALLOWANCE), |nodes| nodes.checked_mul(ALLOWANCE_GROWTH));
    match claim {
        Claim::Draw => find(
            question(mover.opponent(), EVER, Scope::AllMoves),
            false,
            ALLOWANCE_IN_A_DRAW,
            meter,
        ),
        Claim::Win(winner, moves) if winner == mover => allowances
            .flat_map(|allowance| [(allowance, Scope::Threats), (allowance, Scope::AllMoves)])
            .find_map(|(allowance, scope)| {
                find(question(winner, moves, scope), true, allowance, meter)
            }),
        // The loser holds out: it looks for a move after which one move fewer would not do.
        Claim::Win(winner, moves) => [Scope::AllMoves, Scope::Threats]
            .into_iter()
            .filter(|_| moves != EVER)
            .find_map(|scope| {
                find(question(winner, moves - 1, scope), false, ALLOWANCE_IN_A_DRAW, meter)
            })
            .or(cells.first().copied()),
    }
}

/// The empty cells, those nearest the last move first. That is where most answers are.
fn nearest_first(game: &Game) -> Vec<Cell> {
    let mut cells: Vec<Cell> = game.empty_cells().collect();
    if let Some(last) = game.moves().last() {
        cells.sort_by_key(|cell| {
            cell.row().abs_diff(last.row()).max(cell.column().abs_diff(last.column()))
        });
    }
    cells
}
