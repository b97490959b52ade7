//! Processes that leave their bot's group, as a daemon does, and so survive when it is killed.
//!
//! Linux can hand them to this program once their parents have ended. A Windows job lets nothing
//! leave it. On other systems they are out of reach.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// The groups whose orphans are left alone. `None` until orphans are adopted.
static SPARED: Mutex<Option<Vec<u32>>> = Mutex::new(None);

/// From now on, what a bot leaves behind is killed when its game ends, even outside its group.
///
/// This holds for the whole program, so it suits one that starts nothing but bots.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    if rustix::process::set_child_subreaper(Some(rustix::process::getpid())).is_ok() {
        // A shell can leave children of its own to the program that replaces it.
        *spared() = Some(children().into_iter().map(|(_, group)| group).collect());
    }
}

/// Leaves the orphans in a running bot's group alone.
pub(super) fn spare(group: u32) {
    if let Some(groups) = spared().as_mut() {
        groups.push(group);
    }
}

/// Kills all orphans that are not spared, now that this group has been killed.
pub(super) fn kill_after(group: u32) {
    if let Some(groups) = spared().as_mut() {
        groups.retain(|&spared| spared != group);
        // Each death can make more orphans.
        #[cfg(target_os = "linux")]
        while children().iter().any(|(child, group)| !groups.contains(group) && kill(*child)) {}
    }
}

fn spared() -> MutexGuard<'static, Option<Vec<u32>>> {
    SPARED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The main thread's children, each with its group. Orphans go to that thread.
#[cfg(target_os = "linux")]
#[expect(clippy::disallowed_methods, reason = "/proc is the kernel's list of processes")]
fn children() -> Vec<(rustix::process::Pid, u32)> {
    let list = std::fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
    let with_group = |word: &str| {
        let child = rustix::process::Pid::from_raw(word.parse().ok()?)?;
        Some((child, rustix::process::getpgid(Some(child)).ok()?.as_raw_pid().unsigned_abs()))
    };
    list.unwrap_or_default().split_whitespace().filter_map(with_group).collect()
}

/// Whether the child is gone.
#[cfg(target_os = "linux")]
fn kill(child: rustix::process::Pid) -> bool {
    use rustix::process::{Signal, WaitOptions, kill_process, waitpid};
    let wait = || waitpid(Some(child), WaitOptions::empty());
    kill_process(child, Signal::KILL).and_then(|()| rustix::io::retry_on_intr(wait)).is_ok()
}
