//! What a manager's `INFO` lines allow, and the budget that keeps within it.

use std::time::Duration;

use logic::Budget;
use middleware::Settings;

/// Kept off a turn's limit, for the search to stop and the answer to arrive.
const MARGIN: Duration = Duration::from_millis(20);

/// A move may take this part of what is left for the game.
const MOVES_TO_COME: u32 = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Limits {
    turn: Option<Duration>,
    game: GameTime,
    left: Option<Duration>,
    memory: Option<usize>,
    /// The manager has asked for a rule that is not played here.
    pub(super) foreign_rule: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum GameTime {
    #[default]
    Untold,
    Unlimited,
    Limited(Duration),
}

impl Limits {
    /// Takes in one `INFO` line. The protocol wants whatever is not understood to be ignored.
    pub(super) fn set(&mut self, key: &str, value: &str) {
        if key == "RULE" {
            self.foreign_rule = value.parse() != Ok(0);
        }
        let Ok(number) = value.parse::<i64>() else { return };
        // The time left goes below 0 once it has run out.
        let number = u64::try_from(number).unwrap_or(0);
        let time = Duration::from_millis(number);
        match key {
            "TIMEOUT_TURN" => self.turn = Some(time),
            "TIMEOUT_MATCH" if number == 0 => self.game = GameTime::Unlimited,
            "TIMEOUT_MATCH" => self.game = GameTime::Limited(time),
            "TIME_LEFT" => self.left = Some(time),
            "MAX_MEMORY" => self.memory = usize::try_from(number).ok().filter(|&bytes| bytes > 0),
            _ => {}
        }
    }

    pub(super) fn start_game(&mut self) {
        self.left = None;
    }

    /// Keeps count for a manager that does not send the time left before each move.
    pub(super) fn spend(&mut self, time: Duration) {
        self.left = self.left().map(|left| left.saturating_sub(time));
    }

    /// How long to think about the next move.
    pub(super) fn think(&self) -> Duration {
        let within = |turn: Duration| turn.saturating_sub(MARGIN).max(turn / 2);
        let turn = self.turn.map_or(Settings::DEFAULT_THINK, within);
        self.left().map_or(turn, |left| turn.min(left.saturating_sub(MARGIN) / MOVES_TO_COME))
    }

    /// The budget for the next move, of which `used` has gone already.
    pub(super) fn budget(&self, used: Duration) -> Budget {
        let budget = Budget::time(self.think().saturating_sub(used));
        budget.within_memory(self.memory.unwrap_or(usize::MAX))
    }

    fn left(&self) -> Option<Duration> {
        match self.game {
            GameTime::Untold => self.left,
            GameTime::Unlimited => None,
            GameTime::Limited(whole) => self.left.or(Some(whole)),
        }
    }
}
