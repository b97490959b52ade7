//! A forced win, written out.

use std::sync::Arc;

use super::point::{Point, Points};

/// The attacker's move, and how it goes on to win whatever the defender does.
#[derive(Debug)]
pub(super) struct Strategy {
    pub(super) play: Point,
    /// Empty if `play` makes the line. A defence that is not here loses at once, or lies outside
    /// the zone of one that is, and loses in the same way.
    pub(super) answers: Answers,
    /// The cells on which one more mark of the defender's could spoil this strategy.
    pub(super) zone: Points,
    /// The length of its longest line.
    pub(super) plies: u16,
}

/// Moves of the defender, each with the strategy that beats it.
pub(super) type Answers = Vec<(Point, Arc<Strategy>)>;

impl Strategy {
    /// The play if the defender holds out as long as it can, up to the winning move.
    pub(super) fn line(&self) -> Vec<Point> {
        let mut line = vec![self.play];
        line.extend(line_of_defence(&self.answers));
        line
    }

    /// A copy that keeps only the longest line. The win and its zone are as certain as before.
    pub(super) fn outline(&self) -> Arc<Strategy> {
        let longest = longest(&self.answers).map(|(defence, answer)| (*defence, answer.outline()));
        Arc::new(Strategy { answers: Vec::from_iter(longest), ..*self })
    }
}

/// The defence that holds out longest, and the play after it.
pub(super) fn line_of_defence(answers: &Answers) -> Vec<Point> {
    longest(answers)
        .map_or(Vec::new(), |(defence, answer)| [vec![*defence], answer.line()].concat())
}

fn longest(answers: &Answers) -> Option<&(Point, Arc<Strategy>)> {
    answers.iter().max_by_key(|(_, answer)| answer.plies)
}
