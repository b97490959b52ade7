//! Processes that leave their bot's group, as a daemon does, and so survive when it is killed.
//!
//! Linux can hand them to this program once their parents have ended. A Windows job lets nothing
//! leave it. On other systems they are out of reach.
//!
//! Any bot may be using such a process, as all of Wine's programs use one server. So orphans are
//! killed only at a moment when no bot is running.

use std::sync::{Mutex, MutexGuard, PoisonError};

struct Orphans {
    /// How many bots are running.
    running: usize,
    /// Their processes. One whose starting thread has ended is listed among the orphans.
    bots: Vec<u32>,
    /// The groups whose orphans are left alone. `None` until orphans are adopted.
    #[cfg(target_os = "linux")]
    spared: Option<Vec<rustix::process::Pid>>,
}

static ORPHANS: Mutex<Orphans> = Mutex::new(Orphans {
    running: 0,
    bots: Vec::new(),
    #[cfg(target_os = "linux")]
    spared: None,
});

/// From now on, what a bot leaves behind is killed, even outside its group.
///
/// This holds for the whole program, so it suits one that starts nothing but bots.
pub(super) fn adopt() {
    #[cfg(target_os = "linux")]
    linux::adopt(&mut orphans());
}

/// Counts one bot as running, until this is dropped.
#[derive(Debug)]
pub(super) struct Running(Option<u32>);

impl Running {
    pub(super) fn new() -> Running {
        orphans().running += 1;
        Running(None)
    }

    pub(super) fn set_id(&mut self, id: u32) {
        orphans().bots.push(id);
        self.0 = Some(id);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let mut orphans = orphans();
        orphans.running -= 1;
        orphans.bots.retain(|&id| Some(id) != self.0);
        #[cfg(target_os = "linux")]
        linux::clear_up(&mut orphans);
    }
}

fn orphans() -> MutexGuard<'static, Orphans> {
    ORPHANS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(target_os = "linux")]
mod linux {
    use rustix::process::{
        Pid, Signal, WaitOptions, getpgid, getpid, kill_process, set_child_subreaper, waitpid,
    };

    use super::Orphans;
    use crate::process::group::{KILL_TIMEOUT, wait_until};

    pub(super) fn adopt(orphans: &mut Orphans) {
        if set_child_subreaper(Some(getpid())).is_ok() {
            // A shell can leave children of its own to the program that replaces it.
            orphans.spared = Some(groups_of(children_outside(&[])));
        }
    }

    /// Collects the orphans that have ended. If no bot is running, it kills the others first.
    pub(super) fn clear_up(orphans: &mut Orphans) {
        let Some(spared) = &mut orphans.spared else { return };
        let is_last = orphans.running == 0;
        // Each death can make more orphans.
        let is_clear = wait_until(KILL_TIMEOUT, || {
            let mut children = children_outside(spared);
            children.retain(|child| !orphans.bots.contains(&child.as_raw_pid().unsigned_abs()));
            for &child in &children {
                if is_last {
                    kill_process(child, Signal::KILL).ok();
                }
                waitpid(Some(child), WaitOptions::NOHANG).ok();
            }
            children.is_empty() || !is_last
        });
        if !is_clear {
            // What cannot be killed is waited for once only.
            spared.extend(groups_of(children_outside(spared)));
        }
    }

    fn groups_of(children: Vec<Pid>) -> Vec<Pid> {
        children.into_iter().filter_map(|child| getpgid(Some(child)).ok()).collect()
    }

    /// The main thread's children that are in none of these groups. Orphans go to that thread.
    #[expect(clippy::disallowed_methods, reason = "/proc is the kernel's list of processes")]
    fn children_outside(groups: &[Pid]) -> Vec<Pid> {
        let path = format!("/proc/self/task/{}/children", std::process::id());
        let list = std::fs::read_to_string(path).unwrap_or_default();
        let children = list.split_whitespace().filter_map(|word| Pid::from_raw(word.parse().ok()?));
        let is_outside = |&child: &Pid| getpgid(Some(child)).is_ok_and(|of| !groups.contains(&of));
        children.filter(is_outside).collect()
    }
}
