use backend::{Account, Error, Fact, GameId, Players, Record, Store};

use crate::Change;

/// What must be on disk before any effect is carried out.
#[derive(Debug, Default)]
pub(super) struct Unsaved {
    pub(super) accounts: Vec<Account>,
    pub(super) facts: Vec<Fact>,
    pub(super) new_games: Vec<(GameId, Record)>,
    pub(super) changes: Vec<(GameId, Change)>,
}

impl Unsaved {
    /// Players go first, so that the log never names one whom the database lacks. Returns
    /// warnings about the log.
    pub(super) fn save(
        self,
        players: &mut Players,
        store: &mut Store,
    ) -> Result<Vec<String>, Error> {
        if !self.accounts.is_empty() || !self.facts.is_empty() {
            players.store(&self.accounts, &self.facts)?;
        }
        if self.new_games.is_empty() && self.changes.is_empty() {
            return Ok(Vec::new());
        }
        let mut writer = store.lock()?;
        for (id, record) in self.new_games {
            // Only someone else's edit can make the log give a game another id.
            if writer.find_or_add(&record)? != id {
                return Err(Error::Changed(id));
            }
        }
        self.changes.iter().try_for_each(|(id, change)| change.store(*id, &mut writer))?;
        writer.commit()?;
        Ok(writer.notices().to_vec())
    }
}
