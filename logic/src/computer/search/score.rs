//! How good a position is for the side to move.

/// A guess, or a forced win or loss. [`SCORE_SCALE`] points multiply the odds of winning by e.
pub(super) type Score = i32;

/// The scale of guesses.
pub(super) const SCORE_SCALE: f32 = 200.0;

/// A win scores this, less the moves it takes from the root.
pub(super) const WIN: Score = 30_000;

/// No guess is beyond this, and every forced result is.
pub(super) const MAX_EVALUATION: Score = 6_000;

pub(super) fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

pub(super) fn loss_at(ply: usize) -> Score {
    -win_at(ply)
}

pub(super) fn is_win(score: Score) -> bool {
    score > MAX_EVALUATION
}

pub(super) fn is_loss(score: Score) -> bool {
    score < -MAX_EVALUATION
}

pub(super) fn is_decided(score: Score) -> bool {
    is_win(score) || is_loss(score)
}

/// The expected result, from -1 to 1.
pub(super) fn expected_result(score: Score) -> f32 {
    (score as f32 / (2.0 * SCORE_SCALE)).tanh()
}
