//! Sends a batch to the lobby, and checks all that comes of it.

use std::collections::BTreeMap;

use middleware::Clock;
use rand::RngExt;

use super::recount::{self, Game};
use super::rules::{self, Asked};
use super::world::World;
use super::{Verdict, check, ensure};
use crate::{ConnectionId, HostAnswer, HostRequest, Input, News, Output, Request};

impl World<'_> {
    pub(super) fn send(&mut self, mut inputs: Vec<Input>) -> Verdict {
        // The model looks at a tick after all else.
        inputs.sort_by_key(is_tick);
        let has_tick = inputs.iter().any(is_tick);
        let asked = self.note_inputs(&inputs);
        let is_alone = inputs.len() == 1;
        let only_asker = inputs.first().and_then(asker).filter(|_| is_alone);
        let before = if only_asker.is_some() { self.snapshot() } else { None };
        self.unanswered.extend(inputs.iter().filter_map(asker));
        let log_length = self.log().len();
        let Ok(outputs) = self.lobby().run(inputs) else {
            return self.failed(None, &asked.undoing, log_length);
        };
        if !self.state().is_waking() {
            self.unanswered.clear();
        }
        if only_asker.is_some_and(|asker| outputs.iter().any(|output| refuses(output, asker))) {
            self.check_unchanged(before, outputs.len() - 1)?;
        } else if is_alone {
            self.coverage.seen.extend(&self.kinds);
        }
        // Most ticks do nothing, and the whole check is slow.
        let is_idle = has_tick && is_alone && outputs.is_empty() && self.log().len() == log_length;
        self.hear_all(outputs, asked)?;
        if !is_idle {
            self.check()?;
        }
        if has_tick && self.may_play() { rules::progress(&self.model) } else { Ok(()) }
    }

    fn note_inputs(&mut self, inputs: &[Input]) -> Asked {
        let linked = self.links.keys().filter_map(|&link| self.player_on(link)).collect();
        let mut asked =
            Asked { answered: std::mem::take(&mut self.answered), linked, ..Asked::default() };
        for input in inputs {
            self.trace.extend(describe(input));
            match (input, asker(input).and_then(|from| self.player_on(from))) {
                (Input::Disconnected(from), _) => self.hang_up(*from),
                (Input::Request(_, Request::Leave(_) | Request::SignOut), player) => {
                    asked.leavers.extend(player)
                }
                (Input::Request(_, Request::Undo(game, _)), _) => asked.undoing.push(game.number()),
                (Input::Request(_, Request::Move(game, _, cell)), Some(player)) => {
                    asked.moves.push((player, game.number(), 3 * cell.row() + cell.column()));
                }
                _ => {}
            }
        }
        asked
    }

    pub(super) fn host(&mut self, request: HostRequest) -> Verdict {
        let before = self.snapshot();
        self.trace.push(format!("the host: {request:?}"));
        let log_length = self.log().len();
        let Ok((answer, outputs)) = self.lobby().run_host(request.clone()) else {
            return self.failed(Some(&request), &[], log_length);
        };
        if answer.is_err() {
            self.check_unchanged(before, outputs.len())?;
        }
        self.hear_all(outputs, Asked { by_host: true, ..Asked::default() })?;
        let Ok(answer) = answer else { return self.check() };
        self.coverage.seen.extend(&self.kinds);
        self.model.host(&request);
        match (request, answer) {
            (_, HostAnswer::Slips(slips)) => self.hand_out(slips),
            (
                HostRequest::SignOut(player) | HostRequest::NewCode { player, everywhere: true },
                _,
            ) => {
                self.end_tokens(player.number());
            }
            (HostRequest::EndLesson, _) => self.end_shared_tokens(),
            // The database is told in the next batch, which must not be one that should change nothing.
            (HostRequest::NewSeason(_), _) => {
                return self.check().and_then(|()| self.send(Vec::new()));
            }
            _ => {}
        }
        self.check()
    }

    /// The lobby's whole state and its log, now and then: it is slow to write out.
    fn snapshot(&mut self) -> Option<String> {
        // A lobby that has yet to catch up with the time would change for that reason.
        let is_up_to_date = self.state().now.wall == self.clock.now();
        (is_up_to_date && self.dice.random_bool(0.1)).then(|| self.state_and_log())
    }

    fn state_and_log(&mut self) -> String {
        format!("{:?}", self.state()) + &self.log()
    }

    fn check_unchanged(&mut self, before: Option<String>, other_outputs: usize) -> Verdict {
        if let Some(before) = before {
            let is_same = other_outputs == 0 && before == self.state_and_log();
            ensure!(is_same, "a refused request has changed something");
        }
        Ok(())
    }

    pub(super) fn check(&mut self) -> Verdict {
        check::log(&self.model, &self.recount())?;
        self.state().check_invariants();
        self.model.note_empty_games();
        // Nothing is shown, and no request is handled, until the lobby knows which lesson this is.
        if self.state().is_waking() {
            return Ok(());
        }
        let ids = self.state().tournaments.ids();
        let known = &mut self.model.tournament_ids;
        if !ids.is_empty() && !known.ends_with(&ids) {
            ensure!(known.last() < ids.last(), "a tournament's id is given twice: {ids:?}");
            known.extend(ids.last());
        }
        let mut tokens = self.links.values().filter_map(|link| link.player.as_ref());
        let ended = tokens.find(|(_, token)| self.ended_tokens.contains(token));
        ensure!(ended.is_none(), "a player who was signed out is still in: {ended:?}");
        let missing = self.state().missing();
        ensure!(missing.is_empty() || self.has_torn_log, "a false alarm: {missing:?}");
        let lobby = self.lobby.as_ref().unwrap();
        check::lobby(&self.model, lobby)?;
        check::note_who_waits(&mut self.model, lobby);
        Ok(())
    }

    pub(super) fn log(&self) -> String {
        let bytes = backend::read_file(&self.log_path(), 1 << 24).unwrap();
        String::from_utf8(bytes.unwrap_or_default()).unwrap()
    }

    pub(super) fn recount(&self) -> BTreeMap<u64, Game> {
        recount::games(&self.log())
    }
}

fn asker(input: &Input) -> Option<ConnectionId> {
    if let Input::Request(from, _) = input { Some(*from) } else { None }
}

fn is_tick(input: &Input) -> bool {
    matches!(input, Input::Tick)
}

/// Another client may be sent an error by a request that succeeds, and signs it out.
fn refuses(output: &Output, asker: ConnectionId) -> bool {
    matches!(output, Output::Tell(to, News::Refused(_)) if to.contains(&asker))
}

fn describe(input: &Input) -> Option<String> {
    match input {
        Input::Tick => None,
        Input::Searched(searched) => Some(format!("{:?} is done", searched.task)),
        other => Some(format!("{other:?}")),
    }
}
