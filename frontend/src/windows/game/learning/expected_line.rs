//! Steps through the play that an analysis expects. Nothing is played or saved.

use logic::{Analysis, Game, Value};

pub(super) struct ExpectedLine {
    /// The game with the whole line played.
    end: Game,
    /// How many of its moves are real.
    start: usize,
    /// How many of the line's moves are shown.
    pub(super) shown: usize,
    is_proved: bool,
}

impl ExpectedLine {
    /// With the line's first move shown.
    pub(super) fn new(mut game: Game, analysis: &Analysis) -> ExpectedLine {
        let start = game.moves().len();
        for &cell in &analysis.line {
            game.play(cell).expect("an analysis's line is legal");
        }
        let is_proved = matches!(analysis.verdict.value(), Some(Value::Win | Value::Loss));
        ExpectedLine { end: game, start, shown: 1, is_proved }
    }

    pub(super) fn len(&self) -> usize {
        self.end.moves().len() - self.start
    }

    pub(super) fn position(&self) -> Game {
        self.end.rewound(self.start + self.shown)
    }

    pub(super) fn headline(&self) -> String {
        format!(
            "{} line: move {} of {}",
            if self.is_proved { "Proved" } else { "Expected" },
            self.shown,
            self.len()
        )
    }
}
