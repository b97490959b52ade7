//! What must hold after every step.

use std::collections::{BTreeMap, BTreeSet};

use super::model::Model;
use super::recount::{self, Game, Score};
use super::{Verdict, ensure, rules};
use crate::{Lobby, Marks, Standing, Tally, View};

/// The log holds just what was confirmed, and nobody is in two games.
pub(super) fn log(model: &Model, log: &BTreeMap<u64, Game>) -> Verdict {
    ensure!(*log == model.games, "the log is not what was told: {log:?}, {:?}", model.games);
    let mut playing = BTreeSet::new();
    for player in model.live_games().flat_map(|(_, game)| game.people()) {
        ensure!(playing.insert(player), "a player is in two games: {player}");
    }
    Ok(())
}

/// What the host sees, and would export, is what the model has.
pub(super) fn lobby(model: &Model, lobby: &Lobby) -> Verdict {
    let View { state, .. } = lobby.view().unwrap();
    rules::final_marks(model, &state.marks())?;
    let (room, live, listed) = (state.room(), state.games.len(), state.roster.pupil_count());
    let told = (model.closed, model.listed_only, model.host_paused);
    ensure!(
        (room.closed, room.listed_only, room.host_paused) == told,
        "the room has changed: {room:?}"
    );
    ensure!(live == model.live_games().count(), "other games are live: {}", live);
    let pupils = model.players.values().filter(|player| player.listed && !player.removed).count();
    ensure!(listed == pupils, "the class list has {}, not {pupils}", listed);
    let ids = state.tournaments.ids();
    ensure!(ids.len() == model.tournaments, "tournaments have come or gone: {ids:?}");
    if let Some(tournament) = state.tournament_view(None, 0) {
        let (left, expected) = (tournament.time_left.as_secs(), model.tournament_left);
        ensure!(left == expected, "the tournament's time is wrong: {left} s, not {expected}");
    }

    ensure!(room.without_help == model.is_without_help(), "help has come or gone: {room:?}");
    marks(model, &state.marks())?;
    let is_barred = |&game: &u64| game <= state.last_game_of_lesson;
    ensure!(model.cut_short.iter().all(is_barred), "a lesson has not ended: {:?}", model.cut_short);

    let season = lobby.view().unwrap().standings(None).unwrap();
    for (&id, player) in &model.players {
        let row = season.iter().find(|row| row.player.id.number() == id);
        let name = row.map(|row| row.player.name.as_str());
        ensure!(name == (!player.removed).then_some(&player.name), "a player is wrong: {player:?}");
    }
    standings(model, &season, None)?;
    ids.into_iter().try_for_each(|id| {
        standings(model, &lobby.view().unwrap().standings(Some(id)).unwrap(), Some(id))
    })
}

/// A pupil's mark is their wins in a tournament, or blank if they have no game in it that counts.
fn marks(model: &Model, marks: &Marks) -> Verdict {
    let columns = Vec::from_iter(
        marks.columns.iter().map(|column| recount::marks(&model.games, column.tournament)),
    );
    for (&id, player) in &model.players {
        let counted =
            (player.listed, Vec::from_iter(columns.iter().map(|column| column.get(&id).copied())));
        let row = marks.rows.iter().find(|row| row.player.id.number() == id);
        let shown = row.map(|row| (row.player.listed, row.points.clone()));
        ensure!(shown == Some(counted), "false marks: {player:?} has {shown:?}");
    }
    for id in model.season().filter(|&id| !recount::marks(&model.games, id).is_empty()) {
        ensure!(
            marks.columns.iter().any(|column| column.tournament == id),
            "a column is gone: {id}"
        );
    }
    Ok(())
}

fn standings(model: &Model, rows: &[Standing], tournament: Option<u32>) -> Verdict {
    let games = || {
        model.games.values().filter(|game| tournament.is_none() || game.tournament == tournament)
    };
    let scores = recount::scores(games());
    let score = |player: u64| scores.get(&player).copied().unwrap_or_default();
    let merit = |player: u64| {
        let beaten = games().filter_map(|game| {
            let winner = game.winner().filter(|&side| game.players[side] == player)?;
            Some(score(game.players[1 - winner]).won)
        });
        match tournament {
            Some(_) => (score(player).won, beaten.sum(), score(player).drawn),
            None => (score(player).won, 0, 0),
        }
    };
    let merits: Vec<_> = rows.iter().map(|row| merit(row.player.id.number())).collect();
    for (row, own) in rows.iter().zip(&merits) {
        let Tally { won, drawn, lost, left } = row.player.tally;
        let rank = 1 + merits.iter().filter(|other| *other > own).count();
        let shown = (Score { won, drawn, lost, left }, row.player.rank, row.tie_break);
        let counted = (score(row.player.id.number()), rank, own.1);
        ensure!(shown == counted, "false standings: {tournament:?} has {row:?}, not {counted:?}");
    }
    ensure!(merits.iter().rev().is_sorted(), "standings are out of order: {rows:?}");
    let has_row = |id: u64| rows.iter().any(|row| row.player.id.number() == id);
    let is_shown = |id: &u64| model.players[id].removed != has_row(*id);
    ensure!(scores.keys().all(is_shown), "standings list the wrong players: {rows:?}");
    Ok(())
}

/// Whether an entrant is paused is taken from the lobby, since a failed save can leave it either way.
pub(super) fn note_who_waits(model: &mut Model, lobby: &Lobby) {
    let running = model.tournament_ids.last().filter(|_| model.tournament_left > 0);
    let entrants =
        running.and_then(|&id| lobby.view().unwrap().standings(Some(id))).unwrap_or_default();
    let scored = model.live_games().filter(|(_, game)| !game.is_practice());
    let busy: Vec<u64> = scored.flat_map(|(_, game)| game.players).collect();
    for (id, player) in &mut model.players {
        let is_active = entrants.iter().any(|row| row.player.id.number() == *id && !row.paused);
        let is_waiting = is_active && player.away.is_none() && !busy.contains(id);
        player.waited = is_waiting.then_some(player.waited.unwrap_or(0));
    }
}
