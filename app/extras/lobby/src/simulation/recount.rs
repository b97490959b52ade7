//! A plain reading of game.txt, with its own idea of a win. It shares no code with the lobby.

use std::collections::{BTreeMap, HashMap};

/// The id of the computer's side.
pub(super) const COMPUTER: u64 = 0;

/// A game on 3x3. Side 0 is X, and side 1 is O.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Game {
    pub(super) players: [u64; 2],
    pub(super) move_seconds: Option<u64>,
    pub(super) tournament: Option<u32>,
    /// The cells, numbered from 0 to 8.
    pub(super) moves: Vec<u8>,
    /// The word after `ended=`, and the side after `by=`.
    pub(super) ending: Option<(String, usize)>,
}

impl Game {
    pub(super) fn people(&self) -> impl Iterator<Item = u64> {
        self.players.into_iter().filter(|&player| player != COMPUTER)
    }

    pub(super) fn is_practice(&self) -> bool {
        self.players.contains(&COMPUTER)
    }

    pub(super) fn player_to_move(&self) -> u64 {
        self.players[self.moves.len() % 2]
    }

    pub(super) fn is_over(&self) -> bool {
        self.ending.is_some() || self.moves.len() == 9 || self.winner().is_some()
    }

    pub(super) fn winner(&self) -> Option<usize> {
        if let Some((ended, by)) = &self.ending {
            return (ended == "time" || ended == "forfeit").then_some(1 - by);
        }
        let lines: [u16; 8] = [0o700, 0o070, 0o007, 0o444, 0o222, 0o111, 0o421, 0o124];
        (0..2).find(|&side| {
            let cells: u16 = self.moves.iter().skip(side).step_by(2).map(|cell| 1 << cell).sum();
            lines.iter().any(|&line| line & !cells == 0)
        })
    }
}

/// The games of a log, by id. A last line with no end was torn, and is left out.
pub(super) fn games(log: &str) -> BTreeMap<u64, Game> {
    let mut games = BTreeMap::<u64, Game>::new();
    for line in log.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')) {
        let fields: Vec<&str> = line.trim_start_matches("# ").split(", ").collect();
        let Some(id) = fields[0].strip_prefix("Game") else { continue };
        let game = games.entry(id.parse().unwrap()).or_default();
        if let [_, _, _, _, "X" | "O", row, column] = fields[..] {
            let digit = |text: &str| text.trim_matches(['[', ']']).parse::<u8>().unwrap();
            game.moves.push(3 * digit(row) + digit(column));
            continue;
        }
        let keys: HashMap<&str, &str> =
            fields.iter().filter_map(|field| field.split_once('=')).collect();
        let number = |key| keys.get(key).map(|value| value.parse::<u64>().unwrap());
        if let Some(ended) = keys.get("ended") {
            game.ending = Some((ended.to_string(), usize::from(keys["by"] == "O")));
        } else if let Some(undone) = number("undone") {
            game.moves.truncate(game.moves.len() - undone as usize);
        } else {
            game.players = [number("x-id").unwrap(), number("o-id").unwrap()];
            game.move_seconds = number("move-seconds");
            game.tournament = number("tournament-id").map(|id| id as u32);
        }
    }
    games
}

/// How one player's games against people have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Score {
    pub(super) won: u32,
    pub(super) drawn: u32,
    pub(super) lost: u32,
    pub(super) left: u32,
}

pub(super) fn scores<'a>(games: impl Iterator<Item = &'a Game>) -> BTreeMap<u64, Score> {
    let mut scores = BTreeMap::<u64, Score>::new();
    for game in games.filter(|game| game.is_over() && !game.is_practice()) {
        for side in 0..2 {
            let score = scores.entry(game.players[side]).or_default();
            match (game.winner(), &game.ending) {
                (Some(winner), _) if winner == side => score.won += 1,
                (Some(_), _) => score.lost += 1,
                (None, None) => score.drawn += 1,
                (None, Some((ended, by))) if ended == "abandoned" && *by == side => score.left += 1,
                (None, Some(_)) => {}
            }
        }
    }
    scores
}

/// The wins of each player who has a game in the tournament that counts.
pub(super) fn marks(games: &BTreeMap<u64, Game>, tournament: u32) -> BTreeMap<u64, u32> {
    let own = games.values().filter(|game| game.tournament == Some(tournament));
    let played = scores(own).into_iter().filter(|(_, score)| *score != Score::default());
    played.map(|(player, score)| (player, score.won)).collect()
}
