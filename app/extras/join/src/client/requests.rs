//! Requests to play: how they open, and how each kind of end is told.

use std::time::Instant;

use super::Client;
use crate::game_screen::after;
use crate::popup::Popup;
use lobby::protocol::{Challenge, Reason};

impl Client {
    /// A request goes under any earlier one, so that an answer never lands on the wrong request.
    pub(super) fn challenged(&mut self, challenge: Challenge, now: Instant) {
        let deadline = after(now, challenge.seconds);
        if self.is_me(challenge.from.id) {
            return self.sent.push((challenge, deadline));
        }
        let earlier = self.popups.iter().position(|popup| matches!(popup, Popup::Request(..)));
        self.popups
            .insert(earlier.unwrap_or(self.popups.len()), Popup::Request(challenge, deadline));
    }

    /// A request that was not answered gets a quiet line, and no pop-up over the next one.
    pub(super) fn challenge_closed(&mut self, id: u64, reason: Reason, by: u64, message: String) {
        self.sent.retain(|(offer, _)| offer.id != id);
        let is_it = |popup: &mut Popup| matches!(popup, Popup::Request(offer, _) if offer.id == id);
        let received = self.popups.extract_if(.., is_it).next();
        match received {
            Some(Popup::Request(offer, _)) if reason != Reason::Rejected => self.missed(&offer),
            _ if !self.is_me(by) => self.note(message),
            _ => {}
        }
    }

    fn missed(&mut self, offer: &Challenge) {
        self.news = Some(format!("{} asked you to play.", offer.from.name));
    }

    /// Requests end with the link.
    pub(super) fn forget_challenges(&mut self) {
        for popup in std::mem::take(&mut self.popups) {
            match popup {
                Popup::Request(offer, _) => self.missed(&offer),
                other => self.popups.push(other),
            }
        }
        if !std::mem::take(&mut self.sent).is_empty() {
            self.note("Your request is over, as your connection was lost. Ask again.".into());
        }
    }

    fn is_me(&self, id: u64) -> bool {
        self.me.as_ref().is_some_and(|me| me.id == id)
    }
}
