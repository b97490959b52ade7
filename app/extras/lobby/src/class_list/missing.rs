//! What the host is told when game.txt and the database disagree, so that no mark shrinks in silence.

use crate::state::State;

const RESTORE: &str = "stop the server, and put back the newest copy of that file";

impl State {
    /// A sentence for each thing that one file knows of, and the other lacks.
    pub(crate) fn missing(&self) -> Vec<String> {
        let mut missing = Vec::new();
        let mut lacks_games = |count: u32, of: String, scores: &str| {
            if count > 0 {
                missing.push(format!(
                    "game.txt lacks at least {} {of}, so {scores} may be too low. To mend that, {RESTORE}.",
                    counted(count as usize, "game")
                ));
            }
        };
        for tournament in self.tournaments.all() {
            lacks_games(
                tournament.games.missing,
                format!("of tournament #{}", tournament.terms.id),
                "its marks",
            );
        }
        lacks_games(
            self.history.friendly.missing,
            "outside the tournaments".into(),
            "the season's scores",
        );
        for tournament in self.tournaments.all().iter().filter(|tournament| tournament.from_log) {
            missing.push(format!(
                "players.sqlite lacks tournament #{}, so it is counted from game.txt alone.",
                tournament.terms.id
            ));
        }
        if self.roster.lost > 0 {
            missing.push(format!(
                "players.sqlite has lost {} of game.txt. Their marks are counted, but they cannot sign in. \
                 To mend that, {RESTORE}; or add their names to the class list again.",
                counted(self.roster.lost, "player")
            ));
        }
        missing
    }
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
