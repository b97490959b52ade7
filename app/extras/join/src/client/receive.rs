//! What the window does with each thing that the link tells it.

use std::time::{Duration, Instant};

use super::{Client, Me};
use crate::game_screen::{GameScreen, after};
use crate::link::LinkEvent;
use crate::lobby_screen::LobbyScreen;
use crate::popup::Popup;
use crate::sign_in::Door;
use crate::tournament::ShownTournament;
use lobby::protocol::{
    Challenge, ClientMessage, ErrorCode, Game, Phase, Reason, ServerMessage, Tournament,
};

impl Client {
    pub(crate) fn on_link_event(&mut self, event: LinkEvent, now: Instant) {
        match event {
            LinkEvent::Up => self.identify(),
            LinkEvent::Down => {
                self.is_ready = false;
                self.forget_challenges();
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
                self.signed_in(
                    Me { id, name, points, token, has_code, listed, limits },
                    asked,
                    game,
                    now,
                );
                if let Some(missed) = missed.filter(|_| self.game_screen.is_none()) {
                    self.show(*missed, now);
                }
            }
            ServerMessage::Recognized { players, class_list, listed_only, looks_like_code } => {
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
                self.note(format!(
                    "Your code is {code}\nWrite it down, and keep it secret. It is shown only now."
                ));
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
                self.note("The server cannot save, so games are paused.".into())
            }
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
            ServerMessage::Paused { paused: false }
            | ServerMessage::PlayerChanged { .. }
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
            None => self.game_screen = None,
        }
    }

    /// Opens a game's board or, if it has ended, closes that and gives the result.
    fn show(&mut self, game: Game, now: Instant) {
        let Some(me) = &mut self.me else { return };
        let Some(mut game_screen) = GameScreen::new(game, me.id, now) else { return };
        let old = self.game_screen.take().filter(|old| old.id == game_screen.id);
        me.points =
            game_screen.mine.map_or(me.points, |mark| game_screen.sides[mark.index()].points);
        self.lobby.refresh();
        if let Some(result) = game_screen.result.take() {
            self.popups.retain(|popup| !matches!(popup, Popup::Leaving(..)));
            return self.popups.push(Popup::Ending(Box::new(game_screen), result));
        }
        match old {
            Some(old) => self.outgoing.extend(game_screen.restore_from(&old)),
            None if game_screen.mine.is_some() => (self.popups, self.sent) = Default::default(),
            None => {}
        }
        self.game_screen = Some(game_screen);
    }

    /// A request goes under any earlier one, so that an answer never lands on the wrong request.
    fn challenged(&mut self, challenge: Challenge, now: Instant) {
        let deadline = after(now, challenge.seconds);
        if self.is_me(challenge.from.id) {
            return self.sent.push((challenge, deadline));
        }
        let earlier = self.popups.iter().position(|popup| matches!(popup, Popup::Request(..)));
        self.popups
            .insert(earlier.unwrap_or(self.popups.len()), Popup::Request(challenge, deadline));
    }

    /// A request that was not answered gets a quiet line, and no pop-up over the next one.
    fn challenge_closed(&mut self, id: u64, reason: Reason, by: u64, message: String) {
        self.sent.retain(|(offer, _)| offer.id != id);
        let is_it = |popup: &mut Popup| matches!(popup, Popup::Request(offer, _) if offer.id == id);
        let received = self.popups.extract_if(.., is_it).next();
        match received {
            Some(Popup::Request(offer, _)) if reason != Reason::Rejected => {
                self.missed = Some(offer.from.name)
            }
            _ if !self.is_me(by) => self.note(message),
            _ => {}
        }
    }

    fn tournament_changed(&mut self, told: Option<Tournament>, now: Instant) {
        let was_on = self.tournament.as_ref().is_some_and(|shown| shown.told.phase != Phase::Over);
        self.tournament = told.map(|told| ShownTournament::new(told, now));
        let has_ended = |shown: &&ShownTournament| {
            was_on && shown.told.phase == Phase::Over && shown.told.you.is_some()
        };
        if let Some(over) = self.tournament.as_ref().filter(has_ended) {
            // Under the result of the last game, which may not have been read yet.
            self.popups
                .insert(0, Popup::Note(format!("The tournament is over.\n{}", over.podium())));
        }
    }

    fn refused(&mut self, code: ErrorCode, message: String) {
        match (code, &mut self.game_screen) {
            // These only say that two messages crossed, and the other one explains.
            (ErrorCode::NoChallenge | ErrorCode::NotSignedIn | ErrorCode::AlreadySignedIn, _) => {}
            (ErrorCode::Replaced | ErrorCode::UnknownToken, _) => {
                self.back_to_sign_in(Some(message))
            }
            (ErrorCode::IllegalMove | ErrorCode::NotSaved | ErrorCode::Held, Some(game_screen)) => {
                game_screen.refused(message)
            }
            (ErrorCode::UseSlip | ErrorCode::NameIsCode, _) => self.sign_in.ask_for_code(message),
            _ if self.me.is_none() => self.sign_in.error = Some(message),
            _ => self.note(message),
        }
    }

    /// However often something is said, it takes one key to dismiss.
    fn note(&mut self, text: String) {
        self.popups.retain(|popup| !matches!(popup, Popup::Note(said) if *said == text));
        self.popups.push(Popup::Note(text));
    }

    fn back_to_sign_in(&mut self, why: Option<String>) {
        (self.me, self.game_screen, self.popups, self.sent, self.missed) = Default::default();
        (self.lobby, self.sign_in.error) = (LobbyScreen::new(), why);
        self.identify();
    }

    fn forget_challenges(&mut self) {
        self.sent.clear();
        self.popups.retain(|popup| !matches!(popup, Popup::Request(..)));
    }

    fn is_me(&self, id: u64) -> bool {
        self.me.as_ref().is_some_and(|me| me.id == id)
    }
}
