//! A class list as the host's page sends it, and the slips that it gets back.

use std::fmt::Write;

use lobby::{HostRequest, Lobby, MAX_PUPILS, Pupil, RequestError};
use middleware::{Name, NameError};
use qrcode::{Color, EcLevel, QrCode};

use super::state::member;
use crate::live::secret;
use frontend::words::sentence;
use lobby::protocol::{CodeSlip, NameCheck, QrPicture};

/// What adding each name would do. It changes nothing.
pub(super) fn check(lobby: &Lobby, texts: &[String]) -> Option<Vec<NameCheck>> {
    let parsed: Vec<Result<Name, NameError>> = texts.iter().map(|text| text.parse()).collect();
    let names: Vec<Name> = parsed.iter().flatten().cloned().collect();
    let mut checks = lobby.check_names(&names)?.into_iter();
    let refused = |why: RequestError| NameCheck::Refused { message: sentence(why) };
    let mut answers = Vec::new();
    for name in parsed {
        answers.push(match name {
            Err(why) => refused(why.into()),
            Ok(name) => match checks.next()? {
                lobby::NameCheck::Free => NameCheck::New,
                lobby::NameCheck::Listed(_) => NameCheck::Listed,
                lobby::NameCheck::Held(holder) => NameCheck::Held { holder: member(&holder) },
                lobby::NameCheck::Twice => refused(RequestError::NameTwice(name)),
                lobby::NameCheck::Reserved => refused(RequestError::NameTaken(name)),
            },
        });
    }
    Some(answers)
}

pub(super) fn check_length(list: &[String]) -> Result<(), RequestError> {
    if list.len() > MAX_PUPILS { Err(RequestError::TooManyPupils) } else { Ok(()) }
}

/// The request that lists these names, each with a fresh code.
pub(super) fn add(names: &[String], adopt: &[String]) -> Result<HostRequest, RequestError> {
    let mut pupils = Vec::new();
    for text in names {
        let name: Name = text.parse().map_err(|why| RequestError::NotAName(text.clone(), why))?;
        let adopts = adopt.iter().any(|adopted| adopted.trim() == name.as_str());
        pupils.push(Pupil::new(name, secret::new_code(), adopts));
    }
    Ok(HostRequest::AddPupils(pupils))
}

pub(super) fn slip(slip: lobby::CodeSlip) -> CodeSlip {
    let code = slip.code.map(|code| code.reveal().to_owned());
    CodeSlip { id: slip.id.number(), name: slip.name.to_string(), code }
}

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
