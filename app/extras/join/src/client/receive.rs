//! What the window does with each thing that the link tells it.

use std::time::{Duration, Instant};

use super::{Client, Me};
use crate::game_screen::GameScreen;
use crate::link::LinkEvent;
use crate::lobby_screen::LobbyScreen;
use crate::popup::{self, Popup};
use crate::sign_in::Door;
use crate::tournament::ShownTournament;
use lobby::protocol::{ClientMessage, ErrorCode, Game, ServerMessage, Tournament};

impl Client {
    pub(crate) fn on_link_event(&mut self, event: LinkEvent, now: Instant) {
        match event {
            LinkEvent::Up => self.identify(),
            LinkEvent::Down => {
                self.is_ready = false;
                self.forget_challenges();
                for popup in self.popups.iter_mut().filter(|it| matches!(it, Popup::Leaving(..))) {
                    *popup = Popup::Quitting;
                }
            }
            LinkEvent::Message(message) => self.receive(*message, now),
        }
    }

    /// Tells a fresh socket who the user is.
    fn identify(&mut self) {
        self.is_ready = self.me.is_none();
        let game = self.game_screen.as_ref().map(|game_screen| game_screen.id);
        self.tournament = None;
        self.host_paused = false;
        self.outage_ended();
        self.outgoing = vec![match &self.me {
            Some(me) => ClientMessage::Resume { token: me.token.clone(), game, reconnect: true },
            None => self.sign_in.recognize(),
        }];
    }

    fn receive(&mut self, message: ServerMessage, now: Instant) {
        let on_screen = self.game_screen.as_mut();
        let game_screen = |game: u64| on_screen.filter(|game_screen| game_screen.id == game);
        match message {
            ServerMessage::SignedIn {
                id,
                name,
                asked,
                token,
                points,
                game,
                limits,
                has_code,
                listed,
                missed,
            } => {
                let had_game = self.game_screen.is_some() && game.is_none();
                self.signed_in(
                    Me { id, name, points, token, has_code, listed, limits },
                    asked,
                    game,
                    now,
                );
                if let Some(missed) = missed.filter(|_| self.game_screen.is_none()) {
                    self.show(*missed, now);
                } else if had_game {
                    self.note("The game ended while you were away.".into());
                }
            }
            ServerMessage::Recognized {
                players, class_list, listed_only, looks_like_code, ..
            } => {
                let door = Door { class_list, listed_only };
                self.outgoing.extend(self.sign_in.recognized(players, door, looks_like_code))
            }
            ServerMessage::SignedOut => self.back_to_sign_in(None),
            ServerMessage::Players { offset, total, players, .. } => {
                self.lobby.show_players(offset, total, players)
            }
            ServerMessage::Scores { offset, total, scores, .. } => {
                self.lobby.show_scores(offset, total, scores)
            }
            ServerMessage::ListsChanged => {
                self.lobby.refresh();
                self.outgoing
                    .extend(self.tournament.as_ref().map(|_| ClientMessage::ShowTournament));
            }
            ServerMessage::Tournament { tournament } => self.tournament_changed(tournament, now),
            ServerMessage::Clock { game, ms, waiting } => {
                if let Some(screen) = game_screen(game) {
                    screen.deadline = (!waiting).then(|| now + Duration::from_millis(ms));
                }
            }
            ServerMessage::Code { code } => {
                if let Some(me) = &mut self.me {
                    me.has_code = true;
                }
                self.awaits_code = false;
                self.popups.push(Popup::Code(code));
            }
            ServerMessage::Renamed { name } => {
                self.note(format!("The host has changed your name to {name}."));
                if let Some(me) = &mut self.me {
                    me.name = name;
                }
            }
            ServerMessage::NewSeason => {
                self.note("A new season has begun, and every score is back at 0.".into());
                if let Some(me) = &mut self.me {
                    me.points = 0;
                }
            }
            ServerMessage::Paused { paused: true } => {
                self.outage("The server cannot save, so games are paused.".into())
            }
            ServerMessage::Paused { paused: false } => self.outage_ended(),
            ServerMessage::Held { held } => {
                self.host_paused = held;
                if let Some(screen) = self.game_screen.as_mut().filter(|_| held) {
                    screen.deadline = None;
                }
            }
            ServerMessage::Challenge { challenge } => self.challenged(challenge, now),
            ServerMessage::ChallengeClosed { id, reason, by, message } => {
                self.challenge_closed(id, reason, by, message)
            }
            ServerMessage::Game { game } | ServerMessage::GameOver { game } => self.show(game, now),
            ServerMessage::Moved { game, number, cell, .. } => {
                if let Some(screen) = game_screen(game) {
                    screen.moved(number, cell, now);
                }
            }
            ServerMessage::Away { game, mark, seconds } => {
                if let Some(screen) = game_screen(game) {
                    screen.set_away(mark.into(), Some(seconds), now);
                }
            }
            ServerMessage::Back { game, mark } => {
                if let Some(screen) = game_screen(game) {
                    screen.set_away(mark.into(), None, now);
                }
            }
            ServerMessage::Error { code, message } => self.refused(code, message),
            ServerMessage::PlayerChanged { .. }
            | ServerMessage::Games { .. }
            | ServerMessage::Review(_)
            | ServerMessage::Hint { .. }
            | ServerMessage::Pong
            | ServerMessage::Other => {}
        }
    }

    fn signed_in(&mut self, me: Me, asked: Option<String>, game: Option<Game>, now: Instant) {
        if self.me.is_none() {
            self.sign_in.clear();
            // A school's computers are shared, so a listed pupil signs in with their code each time.
            if !me.listed
                && let Err(why) = self.sign_in.save_token(&me.name, asked.as_deref(), &me.token)
            {
                let text = format!("You will not be able to continue as {} later: {why}.", me.name);
                self.popups.push(Popup::Note(text));
            }
            let taken =
                asked.map(|asked| format!("The name {asked} is taken, so you are {}.", me.name));
            self.popups.extend(taken.map(Popup::Note));
        }
        (self.me, self.is_ready) = (Some(me), true);
        self.lobby.refresh();
        match game {
            Some(game) => self.show(game, now),
            None => self.close_game(),
        }
        // The answer that was lost may have ended the old code.
        if self.awaits_code {
            self.ask_for_code();
        }
    }

    fn close_game(&mut self) {
        self.game_screen = None;
        self.popups.retain(|popup| !matches!(popup, Popup::Leaving(..) | Popup::Quitting));
    }

    /// Opens a game's board or, if it has ended, closes that and gives the result.
    fn show(&mut self, game: Game, now: Instant) {
        let Some(me) = &mut self.me else { return };
        let Some(mut game_screen) = GameScreen::new(game, me.id, now) else { return };
        let old = self.game_screen.take().filter(|old| old.id == game_screen.id);
        me.points =
            game_screen.mine.map_or(me.points, |mark| game_screen.sides[mark.index()].points);
        self.lobby.refresh();
        if let Some(level) = game_screen.opposing_level() {
            self.practice = Some((game_screen.game.rules(), level));
        }
        if let Some(result) = game_screen.result.take() {
            self.close_game();
            self.double_press.screen_changed();
            if game_screen.mine.is_some() {
                let (_, text) = popup::describe_ending(&game_screen, &result);
                self.news = Some(format!("Last game: {text}"));
            }
            return self.popups.push(Popup::Ending(Box::new(game_screen), result));
        }
        match old {
            Some(old) => self.outgoing.extend(game_screen.restore_from(&old)),
            None if game_screen.mine.is_some() => self.make_way_for_game(now),
            None => {}
        }
        self.lobby.end_search();
        self.game_screen = Some(game_screen);
    }

    /// Only a code stays over a new game, since it cannot be shown again.
    fn make_way_for_game(&mut self, now: Instant) {
        self.double_press.screen_changed();
        if !self.popups.is_empty() {
            self.double_press.popup_vanished(now);
        }
        self.popups.retain(|popup| matches!(popup, Popup::Code(_)));
        (self.sent, self.news) = Default::default();
    }

    fn tournament_changed(&mut self, told: Option<Tournament>, now: Instant) {
        let was_on = self.tournament.as_ref().is_some_and(|shown| !shown.is_over());
        self.tournament = told.map(|told| ShownTournament::new(told, now));
        let has_ended =
            |shown: &&ShownTournament| was_on && shown.is_over() && shown.told.you.is_some();
        if let Some(over) = self.tournament.as_ref().filter(has_ended) {
            self.news = None;
            // Under the result of the last game, which may not have been read yet.
            self.popups
                .insert(0, Popup::Note(format!("The tournament is over.\n{}", over.podium())));
        }
    }

    fn refused(&mut self, code: ErrorCode, message: String) {
        self.awaits_code = false;
        match (code, &mut self.game_screen) {
            // These only say that two messages crossed, and the other one explains.
            (ErrorCode::NoChallenge | ErrorCode::NotSignedIn | ErrorCode::AlreadySignedIn, _) => {}
            (ErrorCode::Replaced | ErrorCode::UnknownToken, _) => {
                self.back_to_sign_in(Some(message))
            }
            // The screen of the pause says why, for as long as that is so.
            (ErrorCode::Held, Some(game_screen)) => game_screen.refused(None),
            (ErrorCode::Held, None) if self.host_paused => {}
            (ErrorCode::IllegalMove | ErrorCode::NotSaved, Some(game_screen)) => {
                game_screen.refused(Some(message))
            }
            (ErrorCode::UseSlip | ErrorCode::NameIsCode, _) => self.sign_in.ask_for_code(message),
            _ if self.me.is_none() => self.sign_in.error = Some(message),
            (ErrorCode::NotSaved, None) => self.outage(message),
            _ => self.note(message),
        }
    }

    fn outage(&mut self, text: String) {
        self.popups.retain(|popup| !matches!(popup, Popup::Outage(_)));
        self.popups.push(Popup::Outage(text));
    }

    fn outage_ended(&mut self) {
        self.popups.retain(|popup| !matches!(popup, Popup::Outage(_)));
        if let Some(game_screen) = &mut self.game_screen {
            game_screen.warning = None;
        }
    }

    /// However often something is said, it takes one key to dismiss.
    pub(super) fn note(&mut self, text: String) {
        self.popups.retain(|popup| !matches!(popup, Popup::Note(said) if *said == text));
        self.popups.push(Popup::Note(text));
    }

    fn back_to_sign_in(&mut self, why: Option<String>) {
        (self.me, self.game_screen, self.popups, self.sent, self.news) = Default::default();
        (self.practice, self.awaits_code) = (None, false);
        (self.lobby, self.sign_in.error) = (LobbyScreen::new(), why);
        self.identify();
    }
}
