//! The lobby's surroundings, and what may happen in them next.

use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::model::Model;
use super::network::{Device, Link};
use super::server::Fault;
use super::{Coverage, Dice, Verdict, rules};
use crate::folder::fault::FAIL_AFTER;
use crate::searches::Task;
use crate::state::State;
use crate::tests::TestClock;
use crate::{ConnectionId, HostRequest, Input, Lobby, Pupil, Request, Search};

pub(super) struct World<'a> {
    /// `None` only while the server is down.
    pub(super) lobby: Option<Lobby>,
    pub(super) folder: TempDir,
    pub(super) clock: TestClock,
    pub(super) fault: Fault,
    /// Those with an even number are the school's, and the others are pupils' own.
    pub(super) devices: Vec<Device>,
    pub(super) links: BTreeMap<ConnectionId, Link>,
    pub(super) last_connection: u64,
    /// The links whose request the lobby has kept while it wakes. They send no other.
    pub(super) unanswered: BTreeSet<ConnectionId>,
    pub(super) searches: Vec<Search>,
    /// How many of those, the first ones, were started before the last failed write.
    pub(super) old_searches: usize,
    /// The games that any of the others answer in the batch that is being made.
    pub(super) answered: Vec<u64>,
    pub(super) model: Model,
    /// The player of each token that has been confirmed, and whether it was given to their own device.
    pub(super) owners: BTreeMap<String, (u64, bool)>,
    /// The tokens that must work no more.
    pub(super) ended_tokens: BTreeSet<String>,
    /// Whether a kill has cut lines off the log, which the database may have counted.
    pub(super) has_torn_log: bool,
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
            devices: vec![Device::default(); dice.random_range(2..7)],
            links: BTreeMap::new(),
            last_connection: 0,
            unanswered: BTreeSet::new(),
            searches: Vec::new(),
            old_searches: 0,
            answered: Vec::new(),
            model: Model::default(),
            owners: BTreeMap::new(),
            ended_tokens: BTreeSet::new(),
            has_torn_log: false,
            dice,
            kinds: Vec::new(),
            coverage,
            trace: Vec::new(),
        };
        world.clock.set_wall(TimeDelta::days(20_000));
        world.start_server();
        world
    }

    /// Half of all runs are a class with a list. The pupils sign in, and mostly a tournament starts.
    pub(super) fn begin(&mut self) -> Verdict {
        self.send(Vec::new())?;
        if self.dice.random() {
            let pupil =
                |number| Pupil { name: format!("Pupil {number}").parse().unwrap(), adopts: false };
            self.host(HostRequest::AddPupils((0..self.devices.len()).map(pupil).collect()))?;
        }
        self.act_sensibly(false)?;
        if self.dice.random_bool(0.7) { self.hold_tournament() } else { Ok(()) }
    }

    pub(super) fn step(&mut self, seed: u64) -> Verdict {
        self.dice = Dice::seed_from_u64(seed);
        self.kinds.clear();
        match self.dice.random_range(0..100) {
            // A few quiet moments, in which games get to their end.
            0..3 => (0..8).try_for_each(|_| self.act_sensibly(true)),
            3..44 => self.pupils_act(1),
            44..62 => self.pupils_act(self.devices.len()),
            62..76 => {
                let seconds = [1, 1, 2, 5, 9, 20, 45][self.dice.random_range(0..7)];
                self.wait(seconds)
            }
            76..78 => {
                // A request may come before the tick does.
                self.pass_a_second()?;
                self.pupils_act(2)
            }
            78..85 => self.host_acts(),
            85..86 => self.hold_tournament(),
            86..88 => {
                self.break_disk();
                Ok(())
            }
            88..92 => self.mend_disk(),
            92..93 => self.answer_searches(),
            93..96 => self.fail_network(),
            96..98 if self.dice.random_bool(0.9) => self.sleep(),
            96..98 => self.set_clock_back(),
            _ => self.kill(),
        }
    }

    /// The faults stop, and everyone comes back. Each tick then checks that nothing is overdue.
    pub(super) fn settle(&mut self) -> Verdict {
        self.mend_disk()?;
        self.wait(5)?;
        self.host(HostRequest::Pause(false))?;
        self.devices.iter_mut().for_each(|device| device.outage = 0);
        self.act_sensibly(false)?;
        self.answer_searches()?;
        self.wait(75)
    }

    /// The dice alone seldom bring a fault to a New season that has a tournament to lose.
    pub(super) fn end_season(&mut self) -> Verdict {
        self.kinds.clear();
        self.host(HostRequest::EndLesson)?;
        self.act_sensibly(false)?;
        self.pupils_act(self.devices.len())?;
        self.pupils_act(self.devices.len())?;
        self.kinds.clear();
        self.break_disk();
        self.host(HostRequest::NewSeason(Vec::new()))?;
        self.mend_disk()?;
        if self.dice.random() {
            self.kill()?;
        }
        self.hold_tournament()
    }

    pub(super) fn lobby(&mut self) -> &mut Lobby {
        self.lobby.as_mut().unwrap()
    }

    pub(super) fn state(&self) -> &State {
        self.lobby.as_ref().unwrap().view().unwrap().state
    }

    pub(super) fn log_path(&self) -> std::path::PathBuf {
        self.folder.path().join("lobby/game.txt")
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

    /// The server ticks each second, as the real one does more often. A ping's answer takes that long.
    pub(super) fn wait(&mut self, seconds: u64) -> Verdict {
        for _ in 0..seconds {
            let mut inputs = self.pass_a_second()?;
            inputs.push(Input::Tick);
            self.send(inputs)?;
        }
        Ok(())
    }

    pub(super) fn may_play(&self) -> bool {
        !self.state().disk_failing() && !self.state().is_waking() && !self.model.host_paused
    }

    fn pass_a_second(&mut self) -> Result<Vec<Input>, String> {
        self.answer_pings()?;
        self.trace.push("a second passes".to_owned());
        self.clock.pass(1);
        if self.may_play() {
            self.model.pass_a_second();
        }
        Ok(self.age_links())
    }

    /// One batch, with an input from each of so many devices.
    fn pupils_act(&mut self, count: usize) -> Verdict {
        let (first, all) = (self.dice.random_range(0..self.devices.len()), self.devices.len());
        let inputs = (first..first + count).filter_map(|device| self.input(device % all)).collect();
        self.send(inputs)
    }

    fn host_acts(&mut self) -> Verdict {
        // A teacher soon lets the class go on, and lets everyone in again.
        let request = match self.dice.random_range(0..4) {
            0 | 1 if self.model.host_paused => HostRequest::Pause(false),
            0 if self.model.listed_only => {
                HostRequest::Close { closed: Some(false), listed_only: Some(false) }
            }
            _ => self.host_request(),
        };
        if self.dice.random_bool(0.25) {
            self.break_disk();
        }
        self.host(request)
    }

    /// The host starts one, if that can be done, and everyone who is there joins.
    fn hold_tournament(&mut self) -> Verdict {
        let request = self.start_tournament();
        self.host(request)?;
        let links = self.devices.iter().filter_map(|device| device.connection);
        let players = links.filter(|&link| self.player_on(link).is_some());
        self.send(players.map(|from| Input::Request(from, Request::JoinTournament)).collect())
    }

    /// One batch, in which every device signs in or, if it `may_play`, goes on playing.
    fn act_sensibly(&mut self, may_play: bool) -> Verdict {
        let mut inputs = Vec::new();
        for device in 0..self.devices.len() {
            if let Some(from) = self.connection(device)
                && !self.unanswered.contains(&from)
                && (may_play || self.player_on(from).is_none())
            {
                inputs.extend(self.next_thing_to_do(device, from));
            }
        }
        self.send(inputs)
    }

    fn answer_searches(&mut self) -> Verdict {
        while let Some(input) = self.late_search() {
            self.send(vec![input])?;
        }
        if self.may_play() { rules::computer(&self.model) } else { Ok(()) }
    }
}
