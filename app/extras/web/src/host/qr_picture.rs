//! A QR code that a page can draw by itself.

use std::fmt::Write;

use lobby::protocol::QrPicture;
use qrcode::{Color, EcLevel, QrCode};

/// `None` if the text is too long for a QR code.
pub(super) fn qr_picture(text: &str) -> Option<QrPicture> {
    let code = QrCode::with_error_correction_level(text, EcLevel::M).ok()?;
    let size = code.width();
    let mut path = String::new();
    for (at, colour) in code.into_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            write!(path, "M{} {}h1v1h-1z", at % size, at / size).ok()?;
        }
    }
    Some(QrPicture { size, path })
}
