//! What befalls the server: a failing disk, a sleep, a clock that is set, and a kill.

use chrono::TimeDelta;
use rand::RngExt;

use super::world::World;
use super::{Verdict, ensure};
use crate::folder::fault::FAIL_AFTER;
use crate::{Input, Lobby};

const WEEK: u64 = 7 * 24 * 60 * 60;

/// What comes of the next write that fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    FailsOnce,
    FailsUntilMended,
    KillsTheServer,
}

impl World<'_> {
    pub(super) fn start_server(&mut self) {
        self.lobby = Some(Lobby::open(self.folder.path(), self.clock.clone(), 2, 7).unwrap().0);
    }

    pub(super) fn break_disk(&mut self) {
        let faults = [Fault::FailsOnce, Fault::FailsUntilMended, Fault::KillsTheServer];
        self.fault = faults[self.dice.random_range(0..3)];
        let after = self.dice.random_range(0..6);
        self.trace.push(format!("after {after} more steps of writing, the disk {:?}", self.fault));
        FAIL_AFTER.set(Some(after));
    }

    pub(super) fn mend_disk(&mut self) -> Verdict {
        if FAIL_AFTER.take().is_some() {
            self.trace.push("the disk works".to_owned());
        }
        self.wait(2)?;
        ensure!(!self.state().disk_failing(), "the lobby stays paused");
        Ok(())
    }

    /// The lid is closed, or the process is stopped. The links may all outlive that, or die meanwhile.
    pub(super) fn sleep(&mut self) -> Verdict {
        let seconds = [2, 12, 100, WEEK][self.dice.random_range(0..4)];
        let links_die = self.dice.random_bool(0.7);
        if seconds == WEEK && !links_die {
            // This is how setting the clock forward looks. A kill before that is stored ends the lesson.
            self.mend_disk()?;
        }
        self.trace.push(format!("the server sleeps for {seconds} s"));
        // On Windows, and in a process that is stopped, the clock for deadlines runs on too.
        if self.dice.random() {
            self.clock.sleep(seconds)
        } else {
            self.clock.pass(seconds)
        }
        let mut closed = Vec::new();
        for device in 0..self.devices.len() {
            if links_die && (seconds == WEEK || self.dice.random_bool(0.8)) {
                self.devices[device].outage = self.dice.random_range(0..35);
                let link = self.silence(device);
                closed.extend(link.filter(|_| self.dice.random()).map(Input::Disconnected));
            }
        }
        self.model.calm.clear();
        let silent = self.model.players.iter().filter(|(_, player)| player.is_silent);
        for player in Vec::from_iter(silent.map(|(&id, _)| id)) {
            self.model.cut_off(player);
        }
        if seconds == WEEK && !self.model.players.values().any(|player| player.is_connected()) {
            self.end_lesson();
        }
        self.send(closed)?;
        self.answer_pings()?;
        // A clock may run out before its pupil is back.
        let seconds = [0, 0, 10, 30][self.dice.random_range(0..4)];
        self.wait(seconds)
    }

    pub(super) fn set_clock_back(&mut self) -> Verdict {
        self.mend_disk()?;
        self.trace.push("the clock is set back by half an hour".to_owned());
        self.clock.set_wall(TimeDelta::minutes(-30));
        self.wait(1)
    }

    /// A crash in mid-lesson, or Ctrl-C and a week until the next.
    pub(super) fn kill(&mut self) -> Verdict {
        let seconds = [0, 10, 100, WEEK][self.dice.random_range(0..4)];
        self.restart_server(seconds);
        if seconds == WEEK {
            self.end_lesson();
        }
        if self.dice.random_bool(0.2) {
            self.break_disk();
        }
        self.recover(None, &[])
    }

    pub(super) fn restart_server(&mut self, seconds: u64) {
        self.trace.push(format!("the server is killed, and is down for {seconds} s"));
        self.lobby = None;
        self.searches.clear();
        FAIL_AFTER.set(None);
        self.clock.pass(seconds);
        self.start_server();
    }

    fn end_lesson(&mut self) {
        self.model.end_lesson();
        self.end_shared_tokens();
    }
}
