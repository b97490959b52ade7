//! The lobby's surroundings: the pupils' links, its searches, its clock, its disk and its process.

use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::inputs::Pupil;
use super::model::Model;
use super::{Coverage, Dice, Verdict, check};
use crate::folder::fault::FAIL_AFTER;
use crate::searches::Task;
use crate::state::State;
use crate::tests::TestClock;
use crate::{ConnectionId, HostRequest, Input, Lobby, Request, Search};

/// What comes of the next write that fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    FailsOnce,
    FailsUntilMended,
    KillsTheServer,
}

pub(super) struct World<'a> {
    /// `None` only while the server is down.
    pub(super) lobby: Option<Lobby>,
    folder: TempDir,
    pub(super) clock: TestClock,
    pub(super) fault: Fault,
    pub(super) pupils: Vec<Pupil>,
    connections: u64,
    pub(super) searches: Vec<Search>,
    /// How many of those, the first ones, were started before the last failed write.
    pub(super) old_searches: usize,
    /// The games that any of the others answer in the batch that is being made.
    pub(super) answered: Vec<u64>,
    pub(super) model: Model,
    /// The player of each token that has been confirmed.
    pub(super) owners: BTreeMap<String, u64>,
    /// The tokens that the host has ended.
    pub(super) ended_tokens: BTreeSet<String>,
    /// How many tournaments the earlier seasons had.
    pub(super) tournaments_before: usize,
    /// Whether the stored end of the tournament may be behind, because a write has failed.
    pub(super) end_is_stale: bool,
    /// Whether the server was killed while that was so.
    pub(super) has_lost_end: bool,
    /// How long the server was down, until the model has been told.
    pub(super) downtime: u64,
    pub(super) dice: Dice,
    /// The kinds of input in the batch that is being made.
    pub(super) kinds: Vec<&'static str>,
    pub(super) coverage: &'a mut Coverage,
    pub(super) trace: Vec<String>,
}

impl World<'_> {
    pub(super) fn new(seed: u64, coverage: &mut Coverage) -> World<'_> {
        FAIL_AFTER.set(None);
        let mut dice = Dice::seed_from_u64(seed);
        let mut world = World {
            lobby: None,
            // Linux has a drive in memory, where the many syncs take no time.
            folder: tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap(),
            clock: TestClock::default(),
            fault: Fault::FailsOnce,
            pupils: vec![Pupil::default(); dice.random_range(2..7)],
            connections: 0,
            searches: Vec::new(),
            old_searches: 0,
            answered: Vec::new(),
            model: Model::default(),
            owners: BTreeMap::new(),
            ended_tokens: BTreeSet::new(),
            tournaments_before: 0,
            end_is_stale: false,
            has_lost_end: false,
            downtime: 0,
            dice,
            kinds: Vec::new(),
            coverage,
            trace: Vec::new(),
        };
        world.clock.set_wall(TimeDelta::days(20_000));
        world.start_server();
        world
    }

    /// The pupils sign in, and in half of all runs a tournament starts.
    pub(super) fn begin(&mut self) -> Verdict {
        self.connect_everyone()?;
        if self.dice.random() {
            let request = self.start_tournament();
            self.host(request)?;
            let links = self.pupils.iter().filter_map(|pupil| pupil.connection);
            self.send(links.map(|from| Input::Request(from, Request::JoinTournament)).collect())?;
        }
        Ok(())
    }

    pub(super) fn step(&mut self, seed: u64) -> Verdict {
        self.dice = Dice::seed_from_u64(seed);
        self.kinds.clear();
        match self.dice.random_range(0..100) {
            0..52 => self.pupils_act(1),
            52..70 => self.pupils_act(self.pupils.len()),
            70..82 => {
                let seconds = [0, 1, 2, 5, 9, 20, 40][self.dice.random_range(0..7)];
                self.wait(seconds);
                // A request may come before the tick does.
                if self.dice.random_bool(0.8) { self.tick() } else { self.pupils_act(2) }
            }
            82..89 => {
                // A teacher soon lets the class go on, and lets everyone in again.
                let request = match self.dice.random() {
                    true if self.model.held => HostRequest::Pause(false),
                    true if self.model.listed_only => {
                        HostRequest::Close { closed: false, listed_only: false }
                    }
                    _ => self.host_request(),
                };
                if self.dice.random_bool(0.25) {
                    self.break_disk();
                }
                self.host(request)
            }
            89..91 => {
                self.break_disk();
                Ok(())
            }
            91..95 => self.mend_disk(),
            95..97 => self.answer_searches(),
            97..99 => {
                self.wait(2);
                let minutes = if self.dice.random() { 30 } else { -30 };
                self.trace.push(format!("the wall clock jumps by {minutes} minutes"));
                self.clock.set_wall(TimeDelta::minutes(minutes));
                self.tick()
            }
            _ => self.kill(),
        }
    }

    /// The faults stop, and everyone comes back. Each tick then checks that nothing is overdue.
    pub(super) fn settle(&mut self) -> Verdict {
        self.mend_disk()?;
        self.host(HostRequest::Pause(false))?;
        self.connect_everyone()?;
        self.answer_searches()?;
        for _ in 0..3 {
            self.wait(20);
            self.tick()?;
        }
        Ok(())
    }

    /// The dice alone seldom bring a fault to a New season that has a tournament to lose.
    pub(super) fn end_season(&mut self) -> Verdict {
        self.kinds.clear();
        self.host(HostRequest::EndTournament)?;
        self.wait(60);
        self.tick()?;
        self.pupils_act(self.pupils.len())?;
        self.pupils_act(self.pupils.len())?;
        self.kinds.clear();
        self.break_disk();
        self.host(HostRequest::NewSeason)?;
        self.mend_disk()?;
        if self.dice.random() {
            self.kill()?;
        }
        let request = self.start_tournament();
        self.host(request)
    }

    pub(super) fn lobby(&mut self) -> &mut Lobby {
        self.lobby.as_mut().unwrap()
    }

    pub(super) fn start_server(&mut self) {
        self.lobby = Some(Lobby::open(self.folder.path(), self.clock.clone(), 2, 7).unwrap().0);
    }

    pub(super) fn log_path(&self) -> std::path::PathBuf {
        self.folder.path().join("lobby/game.txt")
    }

    /// The pupil's link, which is opened if they have none.
    pub(super) fn connection(&mut self, pupil: usize) -> ConnectionId {
        self.connections += 1;
        *self.pupils[pupil].connection.get_or_insert(ConnectionId(self.connections))
    }

    /// The answer to any search that was started, however long ago.
    pub(super) fn late_search(&mut self) -> Option<Input> {
        let at = self.dice.random_range(0..self.searches.len().max(1));
        let search = (at < self.searches.len()).then(|| self.searches.remove(at))?;
        if at < self.old_searches {
            self.old_searches -= 1;
        } else if let Task::Move(game, _) = search.task {
            self.answered.push(game.number());
        }
        Some(Input::Searched(search.run()))
    }

    /// One batch, with an input from each of so many pupils.
    fn pupils_act(&mut self, count: usize) -> Verdict {
        let (first, all) = (self.dice.random_range(0..self.pupils.len()), self.pupils.len());
        let inputs = (first..first + count).filter_map(|pupil| self.input(pupil % all)).collect();
        self.send(inputs)
    }

    fn connect_everyone(&mut self) -> Verdict {
        let mut inputs = Vec::new();
        for pupil in 0..self.pupils.len() {
            if self.pupils[pupil].player.is_none() {
                let from = self.connection(pupil);
                inputs.extend(self.next_thing_to_do(pupil, from));
            }
        }
        self.send(inputs)
    }

    fn wait(&mut self, seconds: u64) {
        self.trace.push(format!("{seconds} s pass"));
        self.clock.pass(seconds);
        if self.may_play() {
            self.model.pass(seconds);
        }
    }

    fn tick(&mut self) -> Verdict {
        self.send(vec![Input::Tick])
    }

    pub(super) fn state(&self) -> &State {
        self.lobby.as_ref().unwrap().view().unwrap().state
    }

    pub(super) fn may_play(&mut self) -> bool {
        !self.state().disk_failing() && !self.model.held
    }

    fn break_disk(&mut self) {
        let faults = [Fault::FailsOnce, Fault::FailsUntilMended, Fault::KillsTheServer];
        self.fault = faults[self.dice.random_range(0..3)];
        let after = self.dice.random_range(0..6);
        self.trace.push(format!("after {after} more steps of writing, the disk {:?}", self.fault));
        FAIL_AFTER.set(Some(after));
    }

    fn mend_disk(&mut self) -> Verdict {
        if FAIL_AFTER.take().is_some() {
            self.trace.push("the disk works".to_owned());
        }
        self.wait(2);
        self.tick()?;
        super::ensure!(!self.state().disk_failing(), "the lobby stays paused");
        Ok(())
    }

    fn answer_searches(&mut self) -> Verdict {
        while let Some(input) = self.late_search() {
            self.send(vec![input])?;
        }
        if self.may_play() { check::computer(&self.model) } else { Ok(()) }
    }

    fn kill(&mut self) -> Verdict {
        self.restart_server();
        self.recover(None, &[])
    }

    /// A tournament's time runs on while the server is down, unless the room is held.
    pub(super) fn restart_server(&mut self) {
        let seconds = [0, 10, 100][self.dice.random_range(0..3)];
        self.trace.push(format!("the server is killed, and is down for {seconds} s"));
        self.has_lost_end = self.end_is_stale;
        self.lobby = None;
        self.searches.clear();
        FAIL_AFTER.set(None);
        self.clock.pass(seconds);
        self.downtime = seconds;
        self.start_server();
    }
}
