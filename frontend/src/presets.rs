//! The boards and the levels on offer. Any other board or level can still be typed.

use logic::{Level, Rules, Size};

/// The side and the line to make. After 3x3 come boards on which good play has winners.
const BOARDS: [(u8, u8); 3] = [(3, 3), (6, 4), (15, 5)];

/// Levels 7 to 10 all play 3x3 perfectly, so only the last of them is offered there.
const LEVELS_ON_3X3: &[Level] =
    &[Level::Easy, Level::Two, Level::Three, Level::Medium, Level::Five, Level::Six, Level::Best];

/// The boards that one key picks, smallest first.
pub fn boards() -> [Rules; 3] {
    BOARDS.map(|(side, win)| {
        let rules = Size::new(side, side).and_then(|size| Rules::new(size, Some(win)));
        rules.expect("each preset is playable")
    })
}

/// The levels that play differently on this board, weakest first.
pub fn levels_on(rules: Rules) -> &'static [Level] {
    if rules.size() == Rules::CLASSIC.size() { LEVELS_ON_3X3 } else { Level::ALL }
}

/// Which of [`levels_on`] plays as `level` does.
pub fn level_index(rules: Rules, level: Level) -> usize {
    levels_on(rules).iter().take_while(|&&offered| offered < level).count()
}

/// The next level up on this board, if there is one.
pub fn harder(rules: Rules, level: Level) -> Option<Level> {
    levels_on(rules).get(level_index(rules, level) + 1).copied()
}

/// The next level down on this board, if there is one.
pub fn easier(rules: Rules, level: Level) -> Option<Level> {
    levels_on(rules).iter().copied().rfind(|&offered| offered < level)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_3x3_a_step_skips_the_levels_that_play_alike() {
        let [small, large, _] = boards();
        assert_eq!(harder(small, Level::Six), Some(Level::Best));
        assert_eq!(easier(small, Level::Best), Some(Level::Six));
        assert_eq!(
            (easier(small, Level::Eight), harder(small, Level::Eight)),
            (Some(Level::Six), None)
        );
        assert_eq!(harder(large, Level::Six), Some(Level::Seven));
        assert_eq!((easier(large, Level::Easy), harder(large, Level::Best)), (None, None));
    }
}
