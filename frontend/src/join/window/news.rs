//! What the window does with each thing that the link tells it.

use std::time::Instant;

use super::{Me, Window};
use crate::join::hall::Hall;
use crate::join::link::News;
use crate::join::popup::Popup;
use crate::join::table::{Table, after};
use crate::web::lobby::wire::{Challenge, ClientMessage, ErrorCode, Game, Reason, ServerMessage};

impl Window {
    pub(in crate::join) fn hear(&mut self, news: News, now: Instant) {
        match news {
            News::Up => self.introduce(),
            News::Down => {
                self.is_ready = false;
                self.forget_challenges();
            }
            News::Message(message) => self.receive(*message, now),
        }
    }

    /// Tells a fresh socket who the user is.
    fn introduce(&mut self) {
        self.is_ready = self.me.is_none();
        let game = self.table.as_ref().filter(|table| table.mine.is_some()).map(|table| table.id);
        self.outgoing = vec![match &self.me {
            Some(me) => ClientMessage::Resume { token: me.token.clone(), game },
            None => self.door.knock(),
        }];
    }

    fn receive(&mut self, message: ServerMessage, now: Instant) {
        use ServerMessage as Told;
        let on_screen = self.table.as_mut();
        let table = |game: u64| on_screen.filter(|table| table.id == game);
        match message {
            Told::SignedIn { id, name, asked, token, points, game } => {
                self.signed_in(Me { id, name, points, token }, asked, game, now);
            }
            Told::Recognized { players } => self.outgoing.extend(self.door.recognized(players)),
            Told::SignedOut => self.back_to_door(None),
            Told::Players { offset, total, players, .. } => {
                self.hall.show_players(offset, total, players)
            }
            Told::Scores { offset, total, scores, .. } => {
                self.hall.show_scores(offset, total, scores)
            }
            Told::ListsChanged => self.hall.refresh(),
            Told::Challenge { challenge } => self.challenged(challenge, now),
            Told::ChallengeClosed { id, reason, by, message } => {
                self.challenge_closed(id, reason, by, message)
            }
            Told::Game { game } | Told::GameOver { game } => self.show(game, now),
            Told::Moved { game, number, cell, .. } => {
                table(game).into_iter().for_each(|table| table.moved(number, cell));
            }
            Told::Away { game, mark, seconds } => {
                table(game)
                    .into_iter()
                    .for_each(|table| table.set_away(mark.into(), Some(seconds), now));
            }
            Told::Back { game, mark } => {
                table(game).into_iter().for_each(|table| table.set_away(mark.into(), None, now));
            }
            Told::Error { code, message } => self.refused(code, message),
            Told::Pong | Told::Other => {}
        }
    }

    fn signed_in(&mut self, me: Me, asked: Option<String>, game: Option<Game>, now: Instant) {
        if self.me.is_none() {
            if let Err(why) = self.door.keep(&me.name, asked.as_deref(), &me.token) {
                let text = format!("You will not be able to continue as {} later: {why}.", me.name);
                self.popups.push(Popup::Note(text));
            }
            let taken =
                asked.map(|asked| format!("The name {asked} is taken, so you are {}.", me.name));
            self.popups.extend(taken.map(Popup::Note));
        }
        (self.me, self.is_ready) = (Some(me), true);
        self.hall.refresh();
        match game {
            Some(game) => self.show(game, now),
            None => {
                let watched = self.table.take().filter(|table| table.mine.is_none());
                self.outgoing.extend(watched.map(|table| ClientMessage::Watch { game: table.id }));
            }
        }
    }

    /// Opens a game's board or, if it has ended, closes that and gives the result.
    fn show(&mut self, game: Game, now: Instant) {
        let Some(me) = &mut self.me else { return };
        let Some(mut table) = Table::new(game, me.id, now) else { return };
        let old = self.table.take().filter(|old| old.id == table.id);
        me.points = table.mine.map_or(me.points, |mark| table.sides[mark.index()].points);
        self.hall.refresh();
        if table.is_over() {
            self.popups.retain(|popup| !matches!(popup, Popup::Leaving(_)));
            return self.popups.push(Popup::Ending(Box::new(table)));
        }
        match old {
            Some(old) => self.outgoing.extend(table.carry_on_from(&old)),
            None if table.mine.is_some() => (self.popups, self.sent) = Default::default(),
            None => {}
        }
        self.table = Some(table);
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

    fn challenge_closed(&mut self, id: u64, reason: Reason, by: u64, message: String) {
        self.sent.retain(|(offer, _)| offer.id != id);
        self.popups.retain(|popup| !matches!(popup, Popup::Request(offer, _) if offer.id == id));
        if !self.is_me(by) || reason == Reason::Expired {
            self.note(message);
        }
    }

    fn refused(&mut self, code: ErrorCode, message: String) {
        match (code, &mut self.table) {
            // These only say that two messages crossed, and the other one explains.
            (ErrorCode::NoChallenge | ErrorCode::NotSignedIn | ErrorCode::AlreadySignedIn, _) => {}
            (ErrorCode::Replaced | ErrorCode::UnknownToken, _) => self.back_to_door(Some(message)),
            (ErrorCode::IllegalMove, Some(table)) => table.refused(message),
            _ if self.me.is_none() => self.door.error = Some(message),
            _ => self.note(message),
        }
    }

    /// However often something is said, it takes one key to dismiss.
    fn note(&mut self, text: String) {
        self.popups.retain(|popup| !matches!(popup, Popup::Note(said) if *said == text));
        self.popups.push(Popup::Note(text));
    }

    fn back_to_door(&mut self, why: Option<String>) {
        (self.me, self.table, self.popups, self.sent) = Default::default();
        (self.hall, self.door.error) = (Hall::new(), why);
        self.introduce();
    }

    fn forget_challenges(&mut self) {
        self.sent.clear();
        self.popups.retain(|popup| !matches!(popup, Popup::Request(..)));
    }

    fn is_me(&self, id: u64) -> bool {
        self.me.as_ref().is_some_and(|me| me.id == id)
    }
}
