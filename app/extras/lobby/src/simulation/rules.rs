//! The rules as a teacher would state them. They go by what has really happened to each pupil, and
//! know nothing of how the lobby finds that out.

use super::model::Model;
use super::recount::{COMPUTER, Game};
use super::{Verdict, ensure};
use crate::Marks;

/// How long a game waits for a pupil.
const AWAY_LIMIT: u64 = 40;

/// How long the lobby may take to find out who is there.
const PATIENCE: u64 = 10;

/// The rest after a game, and the longest wait for another opponent.
const PAIRING_LIMIT: u64 = 5 + 30;

/// Rare ways for a game to end, which the runs must bring about.
pub(super) const WON_BY_ABSENCE: &str = "won by absence";
pub(super) const NOBODY_RETURNED: &str = "stopped since nobody returned";
pub(super) const LESSON_CUT_SHORT: &str = "stopped by the end of a lesson";

/// What the inputs of one batch have asked for.
#[derive(Default)]
pub(super) struct Asked {
    /// Who has sent which move: the player, the game and the cell.
    pub(super) moves: Vec<(u64, u64, u8)>,
    pub(super) undoing: Vec<u64>,
    pub(super) leavers: Vec<u64>,
    pub(super) by_host: bool,
    /// The games in which a search has answered that was started since the last failed write.
    pub(super) answered: Vec<u64>,
    /// The players who were given a game of the tournament.
    pub(super) paired: Vec<u64>,
    /// The players to whom the server had a link when the batch began.
    pub(super) linked: Vec<u64>,
}

/// A move is by the player whose turn it is, and none is played in a pause or after the lesson.
pub(super) fn a_move(model: &Model, id: u64, cell: u8, asked: &Asked) -> Verdict {
    let is_theirs = match model.games[&id].player_to_move() {
        COMPUTER => asked.answered.contains(&id),
        player => asked.moves.contains(&(player, id, cell)),
    };
    ensure!(is_theirs, "a move is not by the player whose turn it is: game {id}");
    ensure!(!model.host_paused, "a move is played in a pause: game {id}");
    ensure!(!model.cut_short.contains(&id), "a move is played after its lesson: game {id}");
    Ok(())
}

/// A game between pupils starts empty, and changes only by moves.
pub(super) fn a_whole_game(model: &Model, id: u64, told: &Game, asked: &Asked) -> Verdict {
    if let Some(known) = model.games.get(&id) {
        let is_undo = told.is_practice() && asked.undoing.contains(&id);
        ensure!(told == known || is_undo, "a game has changed with no move: {known:?}, {told:?}");
        return Ok(());
    }
    ensure!(told.is_practice() || told.moves.is_empty(), "a game starts with moves: {told:?}");
    ensure!(!model.host_paused, "a game starts in a pause: {told:?}");
    ensure!(
        !told.is_practice() || !model.is_without_help(),
        "a tournament with no help has some: {told:?}"
    );
    Ok(())
}

/// Whether a game that has just ended off the board has done so fairly. Returns any rare way.
pub(super) fn an_ending(
    model: &Model,
    id: u64,
    asked: &Asked,
) -> Result<Option<&'static str>, String> {
    let game = &model.games[&id];
    let Some((ended, side)) = &game.ending else { return Ok(None) };
    let (by, other) = (game.players[*side], game.players[1 - side]);
    let facts = || format!("game {id}, {game:?}, {:?}", model.players);
    let is_gone = |player| model.players[&player].away >= Some(AWAY_LIMIT);
    let has_link = |player| asked.linked.contains(&player) && model.players[&player].away.is_none();
    let chose_to_leave = asked.leavers.contains(&by);

    if ended == "stopped" {
        let is_left_alone = game.tournament.is_some()
            && game.people().any(|player| asked.leavers.contains(&player))
            && !game.people().all(has_link);
        let has_reason = asked.by_host
            || is_left_alone
            || game.people().any(|player| model.keeps_out(player))
            || (game.is_practice() && model.is_without_help())
            || (game.is_practice() && game.people().all(|one| asked.paired.contains(&one)));
        let rare = (model.cut_short.contains(&id).then_some(LESSON_CUT_SHORT))
            .or(game.people().all(is_gone).then_some(NOBODY_RETURNED));
        ensure!(has_reason || rare.is_some(), "a game is stopped for no reason: {}", facts());
        return Ok(rare.filter(|_| !game.is_practice()));
    }

    ensure!(!model.cut_short.contains(&id), "a game counts after its lesson: {}", facts());
    ensure!(!model.host_paused && !asked.by_host, "the host has cost a pupil a game: {}", facts());
    if game.winner().is_some() {
        // One whose opponent gives up is not asked, so it is enough that they seem to be there.
        let seems_there = asked.linked.contains(&other) || model.players[&other].away.is_none();
        let is_there = model.players[&other].is_connected() || (chose_to_leave && seems_there);
        ensure!(is_there, "a point goes to somebody who is not connected: {}", facts());
    }
    if ended == "time" {
        let had_the_time = model.thought.get(&id).copied() >= game.move_seconds;
        ensure!(
            by == game.player_to_move() && had_the_time,
            "a pupil loses on time that they never had: {}",
            facts()
        );
        return Ok(None);
    }
    ensure!(chose_to_leave || is_gone(by), "a pupil who has not left is said to have: {}", facts());
    ensure!(
        (ended == "forfeit") == game.tournament.is_some(),
        "leaving has the wrong cost: {}",
        facts()
    );
    Ok((game.winner().is_some() && !chose_to_leave).then_some(WON_BY_ABSENCE))
}

/// The marks of an ended lesson never change.
pub(super) fn final_marks(model: &Model, marks: &Marks) -> Verdict {
    for (&tournament, given) in &model.final_marks {
        let column = marks.columns.iter().position(|column| column.tournament == tournament);
        for row in &marks.rows {
            let (then, now) =
                (given.get(&row.player.id.number()).copied(), column.and_then(|at| row.points[at]));
            ensure!(then == now, "the marks of an ended lesson have changed: {then:?} is {row:?}");
        }
    }
    Ok(())
}

/// Nobody is kept waiting: a clock ends its game, so does an absence, and free entrants are paired.
pub(super) fn progress(model: &Model) -> Verdict {
    for (&id, game) in model.live_games() {
        let someone_is_away = game.people().any(|player| model.players[&player].away.is_some());
        let limit = if someone_is_away { Some(AWAY_LIMIT) } else { game.move_seconds };
        let calm = model.calm.get(&id).copied().unwrap_or(0);
        ensure!(limit.is_none_or(|limit| calm <= limit + PATIENCE), "a game waits too long: {id}");
        ensure!(!model.cut_short.contains(&id), "a game outlasts its lesson: {id}");
    }
    let waiting = model.players.values().filter(|player| player.waited >= Some(PAIRING_LIMIT));
    ensure!(waiting.count() < 2, "free entrants are not paired: {:?}", model.players);
    Ok(())
}

/// Once every search has answered, the computer has moved.
pub(super) fn computer(model: &Model) -> Verdict {
    let silent = model.live_games().find(|(_, game)| game.player_to_move() == COMPUTER);
    ensure!(silent.is_none(), "the computer never moves: {silent:?}");
    Ok(())
}
