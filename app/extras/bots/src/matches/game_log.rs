//! Keeps a match's games in a log.

use std::path::Path;

use backend::{Name, Player, PlayerId, Record, Seat, Store};
use logic::{Level, Mark};
use middleware::Error;

use super::referee::{GameReport, Played};

/// A log that gains each game as it ends.
#[derive(Debug)]
pub(crate) struct GameLog {
    store: Store,
    players: Vec<Player>,
}

impl GameLog {
    /// Fails at once if the log cannot be used. Each contestant has a name, and a level if it is
    /// one of ours.
    pub(crate) fn open<'a>(
        path: &Path,
        contestants: impl IntoIterator<Item = (&'a str, Option<Level>)>,
    ) -> Result<GameLog, Error> {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml")) {
            return Err(Error::about(
                path,
                "unknown_extension",
                "an XML file holds one game; name a .txt file",
            ));
        }
        let mut store = Store::new(path);
        store.check_is_log()?;
        store.lock()?;
        let players = contestants.into_iter().zip(1..).map(|((name, level), id)| Player {
            id: Some(PlayerId::new(id)),
            name: stored_name(name),
            seat: Seat::Computer,
            level,
        });
        Ok(GameLog { store, players: players.collect() })
    }

    /// Adds a game and syncs it. Returns what the user should be told about the log.
    pub(crate) fn save(&mut self, report: &GameReport) -> Result<Vec<String>, Error> {
        let played = &report.played;
        let players = [played.x, played.o].map(|contestant| self.players[contestant].clone());
        let mut record = Record::new(played.game.rules(), players);
        record.started = Some(report.started);
        record.opening = (report.opening > 0).then_some(report.opening);
        record.cause = cause(played);
        let mut writer = self.store.lock()?;
        let id = writer.find_or_add(&record)?;
        report.changes.iter().try_for_each(|change| change.store(id, &mut writer))?;
        writer.commit()?;
        Ok(writer.notices().to_vec())
    }
}

fn cause(played: &Played) -> Option<String> {
    let of = |mark| played.fault(mark).map(|fault| format!("{mark} {fault}"));
    match Mark::BOTH.map(of) {
        [Some(of_x), Some(of_o)] => Some(format!("neither side began ({of_x}; {of_o})")),
        [of_x, of_o] => of_x.or(of_o),
    }
}

/// A long command line keeps its end, where bots differ.
fn stored_name(name: &str) -> Option<Name> {
    let chars: Vec<char> = name.chars().filter(|c| !c.is_control()).collect();
    match chars.len().checked_sub(Name::LONGEST) {
        None | Some(0) => String::from_iter(chars).parse().ok(),
        Some(excess) => format!("…{}", String::from_iter(&chars[excess + 1..])).parse().ok(),
    }
}
