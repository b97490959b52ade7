/// `1 point`, `2 points`.
pub(crate) fn points(points: u32) -> String {
    format!("{points} point{}", if points == 1 { "" } else { "s" })
}
