use backend::{Account, Error, GameId, Players, Record, Store, Writer};

/// What must be on disk before any effect is carried out.
#[derive(Debug, Default)]
pub(super) struct Unsaved {
    pub(super) accounts: Vec<Account>,
    /// A game's record after each change to it: its start, a move, or its being left.
    pub(super) games: Vec<(GameId, Record)>,
}

impl Unsaved {
    /// Players go first, so that the log never names one whom the database lacks.
    pub(super) fn save(self, players: &mut Players, store: &mut Store) -> Result<(), Error> {
        if !self.accounts.is_empty() {
            players.add(&self.accounts)?;
        }
        if self.games.is_empty() {
            return Ok(());
        }
        let mut writer = store.lock()?;
        self.games.into_iter().try_for_each(|(id, record)| stage(&mut writer, id, &record))?;
        writer.commit()
    }
}

fn stage(writer: &mut Writer, id: GameId, record: &Record) -> Result<(), Error> {
    let stored = if record.abandoned_by.is_some() {
        let mut before = record.clone();
        before.abandoned_by = None;
        writer.update(&before, record)?
    } else if record.steps.is_empty() {
        writer.add(record)?
    } else {
        return writer.add_last_move(id, record);
    };
    // Only someone else's edit can make the log give a game another id.
    if stored.id == Some(id) { Ok(()) } else { Err(Error::Changed(id)) }
}
