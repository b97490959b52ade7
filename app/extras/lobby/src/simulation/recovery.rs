//! What follows a failed write or a kill.

use rand::RngExt;

use super::model::Asked;
use super::world::{Fault, World};
use super::{Verdict, check, ensure};
use crate::HostRequest;
use crate::folder::fault::FAIL_AFTER;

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
        self.end_is_stale = true;
        match self.fault {
            Fault::FailsOnce => FAIL_AFTER.set(None),
            Fault::FailsUntilMended => {}
            Fault::KillsTheServer => {
                self.tear_log(length);
                self.restart_server();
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
            backend::replace_file(&self.log_path(), &log.as_bytes()[..start + 9]).unwrap();
        }
    }

    /// Everyone has been dropped. The host's request that failed is done wholly or not at all, so
    /// the lobby must agree with one of two models.
    pub(super) fn recover(&mut self, host: Option<&HostRequest>, undoing: &[u64]) -> Verdict {
        for pupil in &mut self.pupils {
            pupil.connection = None;
            pupil.player = None;
        }
        self.old_searches = self.searches.len();
        self.model.restart();
        let log = self.recount();
        let Ok(outputs) = self.lobby().run([]) else {
            return self.failed(host, undoing, usize::MAX);
        };
        let told = self.keep_jobs(outputs);
        let (mut done, not_done) = (self.model.clone(), self.model.clone());
        if let Some(request) = host {
            done.host(request);
        }
        let downtime = std::mem::take(&mut self.downtime);
        // A server that died before it could store how a tournament's end had moved cannot know it.
        let lost_end = std::mem::take(&mut self.has_lost_end);
        let tournament = self.state().tournament_view(None, 0).filter(|_| lost_end);
        let mut agrees_with = |model| {
            self.model = model;
            if !self.model.held {
                self.model.tournament_left = self.model.tournament_left.saturating_sub(downtime);
            }
            if let Some(tournament) = &tournament {
                self.model.tournament_left = tournament.time_left.as_secs();
            }
            match host {
                Some(HostRequest::NewSeason) => check::log(&self.model, &log)?,
                _ => self.model.recover(log.clone(), undoing)?,
            }
            self.hear_all(&told, Asked::default())?;
            check::lobby(&self.model, self.lobby.as_ref().unwrap())
        };
        if let Err(fault) = agrees_with(done) {
            let Some(request) = host else { return Err(fault) };
            agrees_with(not_done)
                .map_err(|other| format!("half of {request:?} is done: {fault}; {other}"))?;
        }
        self.check()
    }
}
