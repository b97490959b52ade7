//! What the pupils and the model make of the lobby's outputs.

use rand::RngExt;

use super::network::Link;
use super::recount::Game;
use super::rules::{self, Asked};
use super::world::World;
use super::{Verdict, ensure};
use crate::{CodeSlip, ConnectionId, GameView, News, Output, Profile, RequestError, Token};

impl World<'_> {
    pub(super) fn hear_all(&mut self, outputs: Vec<Output>, mut asked: Asked) -> Verdict {
        for output in &outputs {
            if let Output::Tell(_, News::Game(view)) = output
                && view.session.record().tournament.is_some()
            {
                asked.paired.extend(game(view).players);
            }
        }
        for output in outputs {
            match output {
                Output::Tell(to, news) => self.hear(&to, &news, &asked)?,
                Output::Search(search) => self.searches.push(search),
                Output::Ping(links, number) => {
                    for id in links {
                        self.links.entry(id).and_modify(|link| link.ping = Some(number));
                    }
                }
                Output::Close(link) => {
                    let is_dead =
                        self.links.get(&link).is_none_or(|link| link.silent_for.is_some());
                    ensure!(is_dead, "a link that answers is closed: {link:?}");
                    self.hang_up(link);
                }
            }
        }
        Ok(())
    }

    pub(super) fn hear(&mut self, to: &[ConnectionId], news: &News, asked: &Asked) -> Verdict {
        for device in Vec::from_iter(to.iter().filter_map(|&link| self.device_on(link))) {
            let device = &mut self.devices[device];
            match news {
                News::SignedIn { token, .. } => device.token = Some(token.clone()),
                News::Refused(RequestError::UnknownToken) => device.token = None,
                News::Refused(RequestError::WrongCode) => device.code = None,
                News::Code(code) => device.code = Some(code.clone()),
                News::Challenged(challenge) => device.challenge = Some(challenge.id),
                News::Game(view) => device.game = view.id.number(),
                _ => {}
            }
        }
        match news {
            News::SignedIn { player, token, .. } => self.signed_in(to[0], player, token)?,
            News::SignedOut => {
                let (player, token) = self.links[&to[0]].player.clone().unwrap();
                // A kill would lose what could not be saved.
                if self.model.players[&player].listed && !self.state().disk_failing() {
                    self.ended_tokens.insert(token);
                }
                self.hang_up(to[0]);
            }
            News::Replaced
            | News::Refused(
                RequestError::Removed
                | RequestError::NotListed
                | RequestError::SignedOutEverywhere
                | RequestError::SignedOutWithNoCode
                | RequestError::LessonEnded,
            ) => self.hang_up(to[0]),
            News::Game(view) => {
                rules::a_whole_game(&self.model, view.id.number(), &game(view), asked)?;
                self.model.games.insert(view.id.number(), game(view));
            }
            // A move that is sent twice is confirmed twice.
            News::Moved(id, number, cell)
                if *number == self.model.games[&id.number()].moves.len() =>
            {
                let (id, cell) = (id.number(), 3 * cell.row() + cell.column());
                rules::a_move(&self.model, id, cell, asked)?;
                self.model.games.entry(id).and_modify(|game| game.moves.push(cell));
                self.model.thought.remove(&id);
                self.model.calm.remove(&id);
            }
            News::GameOver(view) => {
                let (id, told) = (view.id.number(), game(view));
                let before = self.model.games.insert(id, told.clone()).unwrap();
                let is_whole = before.ending.is_none() && before.moves == told.moves;
                ensure!(is_whole && told.is_over(), "a game ends wrongly: {before:?}, {told:?}");
                let on_board = if told.winner().is_some() { "line" } else { "draw" };
                let ending = view.session.record().ending;
                self.coverage.seen.insert(ending.map_or(on_board, |ending| ending.in_file()));
                self.coverage.seen.extend(rules::an_ending(&self.model, id, asked)?);
            }
            News::Hint(..) | News::Review(_) => {
                ensure!(
                    !self.model.is_without_help(),
                    "a tournament with no help has some: {news:?}"
                );
            }
            _ => {}
        }
        Ok(())
    }

    fn signed_in(&mut self, link: ConnectionId, player: &Profile, token: &Token) -> Verdict {
        let (id, token) = (player.id.number(), token.reveal().to_owned());
        let is_own = self.device_on(link).is_none_or(|device| device % 2 == 1);
        let (owner, _) = *self.owners.entry(token.clone()).or_insert((id, is_own));
        ensure!(owner == id, "a token has changed hands: {owner} to {id}");
        ensure!(!self.ended_tokens.contains(&token), "an ended token works: {id}");
        self.meet(player);
        ensure!(!self.model.keeps_out(id), "a player whom the host keeps out is in: {id}");
        // The server may have closed the link earlier in this batch, which the lobby has yet to hear.
        let link =
            self.links.entry(link).or_insert(Link { silent_for: Some(0), ..Link::default() });
        link.player = Some((id, token));
        let known = self.model.disturb(id);
        (known.away, known.is_silent, known.is_cut_off) = (None, link.silent_for.is_some(), false);
        Ok(())
    }

    /// Tells the model of a player, if it has not heard of them.
    pub(super) fn meet(&mut self, player: &Profile) {
        let known = self.model.player(player.id.number());
        if known.name.is_empty() {
            (known.name, known.listed, known.away) =
                (player.name.to_string(), player.listed, Some(0));
        }
    }

    /// Each slip with a code goes to the next device, and its player's tokens have ended.
    pub(super) fn hand_out(&mut self, slips: Vec<CodeSlip>) {
        let first = self.dice.random_range(0..self.devices.len());
        for (CodeSlip { id, code, .. }, device) in slips.into_iter().zip(first..) {
            self.meet(&self.state().profile(id));
            if code.is_some() {
                self.end_tokens(id.number());
                let device = device % self.devices.len();
                self.devices[device].code = code;
            }
        }
    }

    pub(super) fn end_tokens(&mut self, player: u64) {
        let own = self.owners.iter().filter(|(_, (owner, _))| *owner == player);
        self.ended_tokens.extend(own.map(|(token, _)| token.clone()));
    }

    /// No listed pupil stays signed in on a device of the school's.
    pub(super) fn end_shared_tokens(&mut self) {
        let shared =
            self.owners.iter().filter(|(_, (id, is_own))| !is_own && self.model.players[id].listed);
        self.ended_tokens.extend(shared.map(|(token, _)| token.clone()));
    }
}

fn game(view: &GameView) -> Game {
    let record = view.session.record();
    Game {
        players: record.players.each_ref().map(|player| player.id.unwrap().number()),
        move_seconds: record.move_seconds.map(u64::from),
        tournament: record.tournament,
        moves: record.steps.iter().map(|step| 3 * step.cell.row() + step.cell.column()).collect(),
        ending: record.ending.map(|ending| (ending.in_file().to_owned(), ending.by().index())),
    }
}
