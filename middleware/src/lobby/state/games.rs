//! Games in progress. Whose turn it is, and what is legal, is for each game's `Session` to say.

use std::collections::BTreeSet;
use std::sync::Arc;

use backend::{GameId, Player, PlayerId, Record, Seat};
use chrono::{DateTime, SubsecRound, TimeDelta, Utc};
use logic::{Cell, Mark, Rules};

use super::State;
use crate::lobby::{Closing, Effect, GameView, Notice, Output, Refusal};
use crate::{ChangeKind, Command, Ending, Session};

#[derive(Debug)]
pub(super) struct LiveGame {
    pub(super) session: Session,
    pub(super) watchers: BTreeSet<PlayerId>,
    /// What its moves' times count from. The time that a server was down is left out.
    origin: DateTime<Utc>,
    /// When the side to move runs out of time.
    pub(super) deadline: Option<DateTime<Utc>>,
}

impl LiveGame {
    pub(super) fn is_overdue(&self, now: DateTime<Utc>) -> bool {
        self.deadline.is_some_and(|at| at <= now)
    }

    pub(super) fn audience(&self) -> impl Iterator<Item = PlayerId> {
        people(self.session.record()).chain(self.watchers.iter().copied())
    }
}

impl State {
    pub(super) fn check_free(&self, me: PlayerId) -> Result<(), Refusal> {
        self.roster[me].playing.map_or(Ok(()), |_| Err(Refusal::Playing))
    }

    /// The game that a player is in, and on which side.
    pub(super) fn seat_of(&self, player: PlayerId) -> Option<(GameId, Mark)> {
        let game = self.roster[player].playing?;
        Some((game, mark_of(self.games[&game].session.record(), player)?))
    }

    /// A game between two players, X first, that has yet to start.
    pub(super) fn game_between(
        &self,
        sides: [PlayerId; 2],
        rules: Rules,
        move_seconds: Option<u16>,
    ) -> Record {
        let mut record =
            Record::new(rules, sides.map(|id| Player::human(id, self.roster[id].name.clone())));
        record.move_seconds = move_seconds;
        record
    }

    /// Starts a game between players who are free.
    pub(super) fn start_game(&mut self, mut record: Record) {
        let (game, position) = (GameId::new(self.game_ids.take()), logic::Game::new(record.rules));
        // The log keeps whole seconds, and knows a game by its id and its start.
        (record.id, record.started) = (Some(game), Some(self.now.trunc_subsecs(0)));
        self.unsaved.new_games.push((game, record.clone()));

        let people: Vec<PlayerId> = people(&record).collect();
        self.add_game(game, Session::from_parts(record, position));
        self.start_clock(game);
        for &player in &people {
            self.close_challenges_of(player, Closing::Busy);
            self.unwatch(player);
            self.reviews.end(player);
        }
        self.show_game(game);
    }

    /// Tells its players and watchers the whole of a game in progress.
    pub(super) fn show_game(&mut self, game: GameId) {
        self.tell_audience(game, Notice::Game(self.view(&self.games[&game].session)));
    }

    /// Makes a new or restored game live.
    pub(super) fn add_game(&mut self, game: GameId, session: Session) {
        for player in people(session.record()) {
            self.roster[player].playing = Some(game);
        }
        self.searches.add_game(game, &session);
        self.tournaments.note_start(session.record());
        let played = session.record().steps.last().and_then(|step| step.time).unwrap_or(0);
        let origin = self.now - TimeDelta::seconds(played.into());
        self.games
            .insert(game, LiveGame { session, watchers: BTreeSet::new(), origin, deadline: None });
        self.subscribers.note_change();
    }

    pub(super) fn play(
        &mut self,
        me: PlayerId,
        game: GameId,
        number: usize,
        cell: Cell,
    ) -> Result<(), Refusal> {
        let mark = self.mark_in(me, game)?;
        let moves = self.games[&game].session.game().moves();
        if moves.get(number) == Some(&cell) && Mark::after(number) == mark {
            // The sender never heard that this was played.
            self.tell([me], Notice::Moved(game, number, cell));
        } else if number == moves.len() {
            if !self.expire_clock(game) {
                self.run_command(game, Command::Play(mark, cell))?;
            }
        } else {
            return Err(Refusal::WrongNumber);
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, me: PlayerId, game: GameId) -> Result<(), Refusal> {
        let mark = self.mark_in(me, game)?;
        let is_tournament = self.games[&game].session.record().tournament.is_some();
        let ending = if is_tournament { Ending::Forfeit(mark) } else { Ending::Left(mark) };
        Ok(self.run_command(game, Command::End(ending))?)
    }

    /// Leaves whatever game the player is in.
    pub(super) fn abandon(&mut self, me: PlayerId) {
        if let Some(game) = self.roster[me].playing {
            self.leave(me, game).expect("a live game is not over");
        }
    }

    pub(super) fn watch(&mut self, me: PlayerId, game: GameId) -> Result<(), Refusal> {
        let view = self.start_watching(me, game)?;
        self.tell([me], Notice::Game(view));
        Ok(())
    }

    pub(super) fn start_watching(
        &mut self,
        me: PlayerId,
        game: GameId,
    ) -> Result<Box<GameView>, Refusal> {
        self.check_free(me)?;
        let view = self.view(&self.games.get(&game).ok_or(Refusal::NoGame)?.session);
        self.unwatch(me);
        self.live_game(game).watchers.insert(me);
        self.roster[me].watching = Some(game);
        Ok(view)
    }

    pub(super) fn unwatch(&mut self, me: PlayerId) {
        if let Some(game) = self.roster[me].watching.take() {
            self.live_game(game).watchers.remove(&me);
        }
    }

    /// The one way in which a game changes.
    pub(super) fn run_command(
        &mut self,
        game: GameId,
        command: Command,
    ) -> Result<(), crate::Refusal> {
        let live = self.games.get_mut(&game).expect("the caller has found the game");
        let seconds = (self.now - live.origin).num_seconds().try_into().unwrap_or(0);
        let change = live.session.run(command, seconds)?;
        self.searches.queue_if_due(game, &live.session);

        let is_over = live.session.to_move().is_none();
        if let ChangeKind::Play(steps) = &change.kind {
            for (step, number) in steps.iter().zip(change.moves_before..) {
                self.tell_audience(game, Notice::Moved(game, number, step.cell));
            }
        }
        self.unsaved.changes.push((game, change));
        if is_over {
            self.finish_game(game);
        } else {
            self.start_clock(game);
        }
        Ok(())
    }

    pub(super) fn tell_audience(&mut self, game: GameId, notice: Notice) {
        let connections = self.connections(self.games[&game].audience());
        self.outputs.push(Output::Effect(Effect::Tell(connections, notice)));
    }

    fn finish_game(&mut self, game: GameId) {
        let Some(LiveGame { session, watchers, .. }) = self.games.remove(&game) else { return };
        let session = Arc::new(session);
        for (player, mark) in scorers(session.record()) {
            self.roster.count(player, &session, mark);
        }
        for player in people(session.record()) {
            self.roster[player].playing = None;
            self.roster[player].last_game = Some(session.clone());
            self.roster[player].games.push(game);
            self.away.remove(&player);
        }
        for &watcher in &watchers {
            self.roster[watcher].watching = None;
        }
        self.searches.remove_game(game);
        self.subscribers.note_change();
        self.tell(people(session.record()).chain(watchers), Notice::GameOver(self.view(&session)));
        self.count_for_tournament(&session);
        self.finished.push(game);
        self.just_finished.push(session);
    }

    pub(super) fn mark_in(&self, me: PlayerId, game: GameId) -> Result<Mark, Refusal> {
        let seat = self.seat_of(me).filter(|&(playing, _)| playing == game);
        seat.map(|(_, mark)| mark).ok_or(Refusal::NoGame)
    }

    pub(super) fn live_game(&mut self, game: GameId) -> &mut LiveGame {
        self.games.get_mut(&game).expect("the caller has found the game")
    }
}

/// The player of a side, unless it is the computer.
pub(super) fn person(record: &Record, mark: Mark) -> Option<PlayerId> {
    record.player(mark).id.filter(|_| record.player(mark).seat == Seat::Human)
}

pub(super) fn people(record: &Record) -> impl Iterator<Item = PlayerId> {
    Mark::BOTH.into_iter().filter_map(|mark| person(record, mark))
}

pub(super) fn mark_of(record: &Record, player: PlayerId) -> Option<Mark> {
    Mark::BOTH.into_iter().find(|&mark| person(record, mark) == Some(player))
}

/// Whether a game is between two people, and so counts for the scoreboard.
pub(super) fn is_scored(record: &Record) -> bool {
    scorers(record).next().is_some()
}

/// Those for whom a game counts: both sides, unless one is the computer.
pub(super) fn scorers(record: &Record) -> impl Iterator<Item = (PlayerId, Mark)> {
    let both = person(record, Mark::X).zip(person(record, Mark::O));
    both.into_iter().flat_map(|(x, o)| [(x, Mark::X), (o, Mark::O)])
}
