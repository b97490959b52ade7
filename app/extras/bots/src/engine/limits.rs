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
    /// The time left as last told, and what moves have taken since.
    told_left: Option<Duration>,
    spent: Option<Duration>,
    memory: Option<usize>,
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
        let Ok(number) = value.parse::<i64>() else { return };
        // The time left goes below 0 once it has run out.
        let number = u64::try_from(number).unwrap_or(0);
        let time = Duration::from_millis(number);
        match key {
            "TIMEOUT_TURN" => self.turn = Some(time),
            "TIMEOUT_MATCH" if number == 0 => self.game = GameTime::Unlimited,
            "TIMEOUT_MATCH" => self.game = GameTime::Limited(time),
            "TIME_LEFT" => (self.told_left, self.spent) = (Some(time), None),
            "MAX_MEMORY" => self.memory = usize::try_from(number).ok().filter(|&bytes| bytes > 0),
            _ => {}
        }
    }

    /// Forgets the last game's time. What was told since its last move is for the new game.
    pub(super) fn start_game(&mut self) {
        if self.spent.take().is_some() {
            self.told_left = None;
        }
    }

    /// Keeps count for a manager that does not send the time left before each move.
    pub(super) fn spend(&mut self, time: Duration) {
        *self.spent.get_or_insert_default() += time;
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
        let left = match self.game {
            GameTime::Untold => self.told_left,
            // With no limit, some managers give the time left as 0 too.
            GameTime::Unlimited => self.told_left.filter(|left| !left.is_zero()),
            GameTime::Limited(whole) => self.told_left.or(Some(whole)),
        };
        Some(left?.saturating_sub(self.spent.unwrap_or_default()))
    }
}
