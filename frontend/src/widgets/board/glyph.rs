//! Large marks. A character holds two square pixels, one above the other.

use logic::Mark;

/// The mark as `height` lines of `width` characters, in the middle of them.
pub(super) fn lines(mark: Mark, width: u16, height: u16) -> impl Iterator<Item = String> {
    // The side has the parity of the width, so that the mark sits exactly in the middle.
    let radius = f32::from(2 * height - 2 + width % 2) / 2.0;
    let middle = (f32::from(width) / 2.0, f32::from(2 * height + width % 2) / 2.0);
    let is_inked = move |x: u16, y: u16| {
        let (across, down) = (f32::from(x) + 0.5 - middle.0, f32::from(y) + 0.5 - middle.1);
        covers(mark, radius, across.abs(), down.abs())
    };
    (0..height).map(move |row| {
        let half_block = |x| match (is_inked(x, 2 * row), is_inked(x, 2 * row + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        (0..width).map(half_block).collect()
    })
}

/// Whether the mark covers the pixel that lies this far from its middle.
fn covers(mark: Mark, radius: f32, across: f32, down: f32) -> bool {
    let (slant, ring) = match radius {
        ..3.0 => (0.0..=0.0, 1.0),
        ..5.0 => (0.0..=1.0, 1.6),
        _ => (-1.0..=1.0, 2.1),
    };
    match mark {
        Mark::X => across.max(down) < radius && slant.contains(&(across - down)),
        Mark::O => (radius - ring..radius + 0.05).contains(&across.hypot(down)),
    }
}
