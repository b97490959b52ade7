//! What the host is told when game.txt and the database disagree, so that no mark shrinks in silence.

use crate::state::State;

const RESTORE: &str = "To mend that, stop the server and put back the newest copy of that file";

impl State {
    /// A sentence for each kind of thing that one file knows of, and the other lacks.
    pub(crate) fn missing(&self) -> Vec<String> {
        let (mut games, mut tournaments) = (Vec::new(), Vec::new());
        for tournament in self.tournaments.all() {
            let (id, count) = (tournament.terms.id, tournament.games.missing as usize);
            if count > 0 {
                games.push(format!("{} of tournament #{id}", counted(count, "game")));
            }
            if tournament.from_log {
                tournaments.push(format!("tournament #{id}"));
            }
        }
        let friendly = self.history.friendly.missing as usize;
        if friendly > 0 {
            games.push(format!("{} outside the tournaments", counted(friendly, "game")));
        }

        let mut missing = Vec::new();
        if !games.is_empty() {
            missing.push(format!(
                "game.txt lacks at least {}, so points may be missing. {RESTORE}.",
                games.join(", ")
            ));
        }
        if !tournaments.is_empty() {
            missing.push(format!(
                "players.sqlite lacks {}. Those marks are counted from game.txt alone.",
                tournaments.join(", ")
            ));
        }
        if self.roster.lost > 0 {
            missing.push(format!(
                "players.sqlite has lost {} of game.txt. Their marks are counted, but they cannot \
                 sign in. {RESTORE}, or add their names to the class list again.",
                counted(self.roster.lost, "player")
            ));
        }
        missing
    }
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
