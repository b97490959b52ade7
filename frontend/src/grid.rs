//! A board as lines of plain text, for a person.

use logic::Game;

/// The board as it displays, under its column numbers and with each row's number in front.
pub(crate) fn numbered(game: &Game) -> String {
    let columns: String =
        (1..=game.rules().columns()).map(|column| format!("{column:>2}  ")).collect();
    let mut text = format!("   {}", columns.trim_end());
    for (at, line) in game.to_string().lines().enumerate() {
        // Every second line is a divider, which has no number.
        let number = if at % 2 == 0 { (at / 2 + 1).to_string() } else { String::new() };
        text += &format!("\n{number:>2} {line}");
    }
    text
}
