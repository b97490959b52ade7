//! Proves the value of empty boards, beside the `minimax` crate on those that it can finish.
//!
//! ```text
//! cargo bench -p logic --bench solver
//! ```

mod peer;

use std::fmt;

use logic::{Budget, Game, Rules, Value};

/// A board, the line to make on it, and its published value.
#[derive(Clone, Copy)]
struct Case(&'static str, u8, Value);

const SMALL: [Case; 2] = [Case("5x5", 4, Value::Draw), Case("6x5", 4, Value::Win)];
const LARGE: [Case; 3] =
    [Case("7x7", 5, Value::Draw), Case("8x4", 4, Value::Draw), Case("8x7", 5, Value::Draw)];

impl Case {
    fn rules(self) -> Rules {
        Rules::new(self.0.parse().expect("a legal size"), Some(self.1)).expect("a legal line")
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with {}", self.0, self.1)
    }
}

#[divan::bench(args = SMALL.into_iter().chain(LARGE), sample_count = 5, sample_size = 1)]
fn solver(case: Case) {
    let solved = logic::solve(&Game::new(case.rules()), &Budget::unlimited(), |_| {});
    assert_eq!(solved.and_then(|analysis| analysis.verdict.value()), Some(case.2));
}

#[divan::bench(args = SMALL, sample_count = 3, sample_size = 1)]
fn minimax_crate(case: Case) {
    assert_eq!(peer::solve(case.rules()), case.2);
}

fn main() {
    divan::main();
}
