//! What follows a failed write or a kill.

use rand::RngExt;

use super::rules::Asked;
use super::server::Fault;
use super::world::World;
use super::{Verdict, check, ensure};
use crate::folder::fault::FAIL_AFTER;
use crate::{HostRequest, Output};

/// How much time a tournament may gain, since how long it has left is stored only so often.
const CHECKPOINT_SECONDS: u64 = 5;

impl World<'_> {
    /// A write has failed, when the log was this long.
    pub(super) fn failed(
        &mut self,
        host: Option<&HostRequest>,
        undoing: &[u64],
        length: usize,
    ) -> Verdict {
        ensure!(FAIL_AFTER.get() == Some(0), "the lobby has failed on a good disk");
        self.trace.push("a write fails".to_owned());
        match self.fault {
            Fault::FailsOnce => FAIL_AFTER.set(None),
            Fault::FailsUntilMended => {}
            Fault::KillsTheServer => {
                self.tear_log(length);
                let seconds = [0, 10, 100][self.dice.random_range(0..3)];
                self.restart_server(seconds);
            }
        }
        self.recover(host, undoing)
    }

    /// A kill may come in the middle of a write. What is left of the last line cannot be read.
    fn tear_log(&mut self, confirmed: usize) {
        let log = self.log();
        let lines = log.match_indices('\n').map(|(at, _)| at + 1);
        let starts: Vec<usize> = lines.filter(|at| (confirmed..log.len()).contains(at)).collect();
        if let Some(start) = starts.get(self.dice.random_range(0..3)) {
            self.has_torn_log = true;
            backend::replace_file(&self.log_path(), &log.as_bytes()[..start + 9]).unwrap();
        }
    }

    /// Everyone has been dropped. The host's request that failed is done wholly or not at all, so
    /// the lobby must agree with one of two models.
    pub(super) fn recover(&mut self, host: Option<&HostRequest>, undoing: &[u64]) -> Verdict {
        self.links.clear();
        self.unanswered.clear();
        self.devices.iter_mut().for_each(|device| device.connection = None);
        self.old_searches = self.searches.len();
        self.model.restart();
        let log = self.recount();
        let Ok(outputs) = self.lobby().run([]) else {
            return self.failed(host, undoing, usize::MAX);
        };
        let mut told = Vec::new();
        for output in outputs {
            match output {
                Output::Tell(_, news) => told.push(news),
                Output::Search(search) => self.searches.push(search),
                Output::Ping(..) | Output::Close(_) => {}
            }
        }
        let before = self.model.clone();
        let mut agrees_with = |done: Option<&HostRequest>| {
            self.model = before.clone();
            if let Some(request) = done {
                self.model.host(request);
            }
            match host {
                Some(HostRequest::NewSeason(_)) => check::log(&self.model, &log)?,
                _ => self.model.recover(log.clone(), undoing)?,
            }
            self.learn_what_was_saved();
            told.iter().try_for_each(|news| self.hear(&[], news, &Asked::default()))?;
            check::lobby(&self.model, self.lobby.as_ref().unwrap())
        };
        if let Err(fault) = agrees_with(host) {
            let Some(request) = host else { return Err(fault) };
            agrees_with(None)
                .map_err(|other| format!("half of {request:?} is done: {fault}; {other}"))?;
        }
        self.check()
    }

    /// A new player may have been stored with nobody told, and a tournament's last seconds not at all.
    fn learn_what_was_saved(&mut self) {
        for row in self.state().marks().rows {
            self.meet(&row.player);
        }
        let left = self.state().tournaments.time_left(self.state().now.play).as_secs();
        let model = &mut self.model;
        let is_final = model.season().last().is_some_and(|id| model.final_marks.contains_key(&id));
        let allowed = model.tournament_left..=model.tournament_left + CHECKPOINT_SECONDS;
        if allowed.contains(&left) && !is_final {
            model.tournament_left = left;
        }
    }
}
