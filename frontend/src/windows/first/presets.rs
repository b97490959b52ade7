use logic::{Rules, Size};

/// The boards on offer: a label, the side, and the line to make.
const PRESETS: [(&str, u8, u8); 4] =
    [("3x3", 3, 3), ("4x4", 4, 4), ("5x5 with four", 5, 4), ("15x15 with five", 15, 5)];

pub(super) fn labels() -> Vec<&'static str> {
    PRESETS.iter().map(|&(label, ..)| label).collect()
}

pub(super) fn rules(preset: usize) -> Rules {
    let (_, side, win) = PRESETS[preset];
    Size::new(side, side)
        .and_then(|size| Rules::new(size, Some(win)))
        .expect("each preset is playable")
}
