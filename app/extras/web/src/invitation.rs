//! What the host is told at the start: where the pages are, and what to pass on to the players.

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use super::addresses::Addresses;
use frontend::console;

/// The invitation. Its first line holds the lobby's address.
pub(super) fn write(addresses: &Addresses, is_lesson: bool) -> String {
    compose(addresses, is_lesson, console::has_screen() && console::wants_colour())
}

fn compose(
    Addresses { bound, own: lobby, shared }: &Addresses,
    is_lesson: bool,
    colour: bool,
) -> String {
    let mut lines = vec![format!("Lobby:        {lobby}"), format!("Classic game: {lobby}classic")];
    lines.extend(shared.iter().map(|url| format!("Share:        {url}")));
    lines.push(format!("Projector:    {lobby}screen"));
    if !is_lesson {
        // This text goes on projectors, so it never holds the key.
        lines.push("Host's page:  run `tictactoe host` in this folder".to_owned());
    }
    lines.push(match shared.first() {
        Some(url) => qr_code(url, colour),
        None if bound.ip().is_loopback() => format!(
            "Only this computer can connect. To let others in, use --listen 0.0.0.0:{}",
            bound.port()
        ),
        None => "This computer has no network address to share.".to_owned(),
    });
    lines.join("\n")
}

/// The blocks are the code's light parts, so that it reads on a dark screen. With `colour`, the
/// screen is made dark behind them.
fn qr_code(url: &str, colour: bool) -> String {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else {
        return String::new();
    };
    let blocks = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (on, off) = if colour { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    blocks.lines().map(|line| format!("\n{on}{line}{off}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_open_to_the_network_shows_a_code_to_scan() {
        let own = Addresses::of("0.0.0.0:8080".parse().unwrap(), None);
        let shared = vec!["http://192.168.1.7:8080/".into(), "http://172.17.0.1:8080/".into()];
        let text = compose(&Addresses { shared, ..own }, false, false);
        insta::assert_snapshot!(text);
    }
}
