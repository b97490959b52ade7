//! What the pupils and the model make of the lobby's outputs.

use rand::RngExt;

use super::model::Asked;
use super::recount::{COMPUTER, Game};
use super::world::World;
use super::{Verdict, ensure};
use crate::{CodeSlip, ConnectionId, GameView, News, Output, RequestError};

/// News, and whom it is for.
type Told = (Vec<ConnectionId>, News);

impl World<'_> {
    /// Keeps the searches for later, and returns the rest.
    pub(super) fn keep_jobs(&mut self, outputs: Vec<Output>) -> Vec<Told> {
        let mut told = Vec::new();
        for output in outputs {
            match output {
                Output::Tell(to, news) => told.push((to, news)),
                Output::Search(search) => self.searches.push(search),
            }
        }
        told
    }

    pub(super) fn hear_all(&mut self, told: &[Told], mut asked: Asked) -> Verdict {
        for (_, news) in told {
            if let News::Game(view) = news
                && view.session.record().tournament.is_some()
            {
                asked.paired.extend(game(view).players);
            }
        }
        told.iter().try_for_each(|(to, news)| self.hear(to, news, &asked))
    }

    fn hear(&mut self, to: &[ConnectionId], news: &News, asked: &Asked) -> Verdict {
        self.model.check_allowed(news, asked)?;
        let hearers: Vec<usize> = to.iter().filter_map(|&link| self.pupil(link)).collect();
        match news {
            News::SignedIn { player, token, .. } => {
                let id = player.id.number();
                let owner = *self.owners.entry(token.reveal().to_owned()).or_insert(id);
                ensure!(owner == id, "a token has changed hands: {owner} to {id}");
                ensure!(!self.ended_tokens.contains(token.reveal()), "an ended token works: {id}");
                if self.model.player(id).name.is_empty() {
                    self.model.player(id).name = player.name.to_string();
                    self.model.player(id).listed = player.listed;
                }
                ensure!(!self.model.keeps_out(id), "a player whom the host keeps out is in: {id}");
                let known = self.model.player(id);
                known.away = None;
                known.is_back = true;
                for pupil in hearers {
                    self.pupils[pupil].player = Some(id);
                    self.pupils[pupil].token = Some(token.clone());
                }
            }
            News::SignedOut | News::Replaced | News::Refused(RequestError::Removed) => {
                to.iter().for_each(|&link| self.hang_up(link));
            }
            News::Refused(RequestError::NotListed | RequestError::SignedOutEverywhere) => {
                for &link in to {
                    self.hang_up(link);
                }
            }
            News::Refused(RequestError::UnknownToken) => {
                for pupil in hearers {
                    self.pupils[pupil].token = None;
                }
            }
            News::Refused(RequestError::WrongCode) => {
                for pupil in hearers {
                    self.pupils[pupil].code = None;
                }
            }
            News::Code(code) => {
                hearers.into_iter().for_each(|pupil| self.pupils[pupil].code = Some(code.clone()));
            }
            News::Challenged(challenge) => {
                hearers.into_iter().for_each(|one| self.pupils[one].challenge = Some(challenge.id));
            }
            News::Game(view) => {
                hearers.into_iter().for_each(|pupil| self.pupils[pupil].game = view.id.number());
                self.model.games.insert(view.id.number(), game(view));
            }
            News::Moved(id, number, cell) => {
                let game = self.model.games.get_mut(&id.number()).unwrap();
                if *number == game.moves.len() {
                    let is_old =
                        game.player_to_move() == COMPUTER && !asked.answered.contains(&id.number());
                    ensure!(!is_old, "an old search has moved: {id}");
                    game.moves.push(3 * cell.row() + cell.column());
                    ensure!(!self.model.is_out_of_time(id.number()), "a move is late: {id}");
                    self.model.thought.remove(&id.number());
                }
            }
            News::GameOver(view) => {
                let (id, told) = (view.id.number(), game(view));
                let before = self.model.games.insert(id, told.clone()).unwrap();
                let is_whole = before.ending.is_none() && before.moves == told.moves;
                ensure!(is_whole && told.is_over(), "a game ends wrongly: {before:?}, {told:?}");
                let on_board = if told.winner().is_some() { "line" } else { "draw" };
                let ending = view.session.record().ending;
                self.coverage.seen.insert(ending.map_or(on_board, |ending| ending.in_file()));
                self.model.judge(id, asked)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Each slip with a code goes to some device, and its player's tokens have ended.
    pub(super) fn hand_out(&mut self, slips: Vec<CodeSlip>) {
        for CodeSlip { id, name, code } in slips {
            let player = self.model.player(id.number());
            if player.name.is_empty() {
                player.name = name.to_string();
                player.away = Some(0);
            }
            player.listed = true;
            if code.is_some() {
                self.end_tokens(id.number());
                let device = self.dice.random_range(0..self.pupils.len());
                self.pupils[device].code = code;
            }
        }
    }

    pub(super) fn end_tokens(&mut self, player: u64) {
        let own = self.owners.iter().filter(|(_, owner)| **owner == player);
        self.ended_tokens.extend(own.map(|(token, _)| token.clone()));
    }

    pub(super) fn hang_up(&mut self, link: ConnectionId) {
        let Some(pupil) = self.pupil(link) else { return };
        self.pupils[pupil].connection = None;
        if let Some(id) = self.pupils[pupil].player.take() {
            self.model.player(id).away = Some(0);
        }
    }

    pub(super) fn pupil(&self, link: ConnectionId) -> Option<usize> {
        self.pupils.iter().position(|pupil| pupil.connection == Some(link))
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
