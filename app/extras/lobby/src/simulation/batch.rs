//! Sends a batch to the lobby, and checks all that comes of it.

use std::collections::BTreeMap;

use rand::RngExt;

use super::model::Asked;
use super::recount::{self, Game};
use super::world::World;
use super::{Verdict, check, ensure};
use crate::{ConnectionId, HostAnswer, HostRequest, Input, News, Output, Request};

impl World<'_> {
    pub(super) fn send(&mut self, mut inputs: Vec<Input>) -> Verdict {
        // The model looks at a tick after all else.
        inputs.sort_by_key(is_tick);
        let has_tick = inputs.iter().any(is_tick);
        let mut asked = Asked { answered: std::mem::take(&mut self.answered), ..Asked::default() };
        let mut undoing = Vec::new();
        for input in &inputs {
            self.trace.push(describe(input));
            let player = asker(input).and_then(|from| self.pupils[self.pupil(from)?].player);
            match input {
                Input::Disconnected(from) => self.hang_up(*from),
                Input::Request(_, Request::Leave(_) | Request::SignOut) => {
                    asked.leavers.extend(player);
                }
                Input::Request(_, Request::Undo(game, _)) => undoing.push(game.number()),
                _ => {}
            }
        }
        let is_alone = inputs.len() == 1;
        let only_asker = inputs.first().and_then(asker).filter(|_| is_alone);
        let before = if only_asker.is_some() { self.snapshot()? } else { None };
        let log_length = self.log().len();
        let Ok(outputs) = self.lobby().run(inputs) else {
            return self.failed(None, &undoing, log_length);
        };
        if only_asker.is_some_and(|asker| outputs.iter().any(|output| refuses(output, asker))) {
            self.check_unchanged(before, outputs.len() - 1)?;
        } else if is_alone {
            self.coverage.seen.extend(&self.kinds);
        }
        let told = self.keep_jobs(outputs);
        self.hear_all(&told, asked)?;
        self.check()?;
        if has_tick && self.may_play() { check::progress(&self.model) } else { Ok(()) }
    }

    pub(super) fn host(&mut self, request: HostRequest) -> Verdict {
        let before = self.snapshot()?;
        self.trace.push(format!("the host: {request:?}"));
        let log_length = self.log().len();
        let Ok((done, outputs)) = self.lobby().run_host(request.clone()) else {
            return self.failed(Some(&request), &[], log_length);
        };
        if done.is_err() {
            self.check_unchanged(before, outputs.len())?;
        }
        let told = self.keep_jobs(outputs);
        self.hear_all(&told, Asked { by_host: true, ..Asked::default() })?;
        if done.is_ok() {
            if let HostRequest::SignOut(id) = request {
                self.end_tokens(id.number());
            }
            self.coverage.seen.extend(&self.kinds);
            self.model.host(&request);
            if let Ok(HostAnswer::Slips(slips)) = done {
                self.hand_out(slips);
            } else if let (HostRequest::NewCode { player, everywhere: true }, Ok(_)) =
                (request, done)
            {
                self.end_tokens(player.number());
            }
        }
        self.check()
    }

    /// The lobby's whole state and its log, now and then: it is slow to write out.
    fn snapshot(&mut self) -> Result<Option<String>, String> {
        if !self.dice.random_bool(0.1) {
            return Ok(None);
        }
        // This lets the lobby catch up with the time, so that the next batch changes nothing else.
        self.send(Vec::new())?;
        Ok(Some(self.state_and_log()))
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
        self.end_is_stale &= self.state().disk_failing();
        let lobby = self.lobby.as_ref().unwrap();
        self.state().check_invariants();
        let ids = self.state().tournaments.ids();
        let known = &mut self.model.tournament_ids;
        if self.model.tournaments == 0 {
            self.tournaments_before = known.len();
        } else if known.len() < self.tournaments_before + ids.len() {
            ensure!(known.last() < ids.last(), "a tournament's id is given twice: {ids:?}");
            known.extend(ids.last());
        }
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

fn describe(input: &Input) -> String {
    match input {
        Input::Searched(_) => "a search is done".to_owned(),
        other => format!("{other:?}"),
    }
}
