//! A program with every process that it starts, to be killed as one.

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::orphans::Running;
use super::{Pipes, Sandbox};

/// How long a killed process may take to go. One that is stuck in a driver, or that runs as
/// another user, may never do so, and is then left behind.
pub(super) const KILL_TIMEOUT: Duration = Duration::from_secs(1);

/// Most processes are gone sooner than this, so a wait stays awake that long and then sleeps in
/// steps of it.
const STEP: Duration = Duration::from_millis(1);

/// Dropping this kills the group. The terminal's Ctrl-C does not reach it.
#[derive(Debug)]
pub(super) struct Group {
    child: Box<dyn ChildWrapper>,
    _running: Running,
}

impl Group {
    pub(super) fn start(
        mut command: Command,
        sandbox: Option<&Sandbox>,
    ) -> io::Result<(Group, Pipes)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        {
            use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(JobObject).wrap(KillOnDrop);
        }
        let mut spawn = || {
            let mut running = Running::new();
            let child = command.spawn()?;
            running.set_id(child.id());
            Ok((child, running))
        };
        let (mut child, running) = match sandbox {
            Some(sandbox) => sandbox.within(spawn)?,
            None => spawn()?,
        };
        let ends = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let (Some(input), Some(output), Some(errors)) = ends else {
            unreachable!("all three streams are piped");
        };
        Ok((Group { child, _running: running }, Pipes::new(input, output, errors)))
    }

    /// How the program itself ended, if it has.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok().flatten()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        kill(self.child.as_mut(), KILL_TIMEOUT);
    }
}

/// Whether the program is gone in time.
fn kill(child: &mut dyn ChildWrapper, within: Duration) -> bool {
    // Some systems refuse to signal a group that has ended, which must still be collected.
    child.start_kill().ok();
    wait_until(within, || !matches!(child.inner_mut().try_wait(), Ok(None)))
}

/// Whether `is_done` comes true in time.
pub(super) fn wait_until(within: Duration, mut is_done: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !is_done() {
        match start.elapsed() {
            waited if waited >= within => return false,
            waited if waited < STEP => std::thread::yield_now(),
            _ => std::thread::sleep(STEP),
        }
    }
    true
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// A process that no signal of ours reaches.
    #[derive(Debug)]
    struct Unkillable(Box<dyn ChildWrapper>);

    impl ChildWrapper for Unkillable {
        fn inner(&self) -> &dyn ChildWrapper {
            self.0.as_ref()
        }

        fn inner_mut(&mut self) -> &mut dyn ChildWrapper {
            self.0.as_mut()
        }

        fn into_inner(self: Box<Self>) -> Box<dyn ChildWrapper> {
            self.0
        }

        fn start_kill(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn a_process_that_cannot_be_killed_is_left_behind() {
        let mut sleep = Command::new("sleep");
        sleep.arg("600");
        let mut stuck = Unkillable(CommandWrap::from(sleep).spawn().unwrap());
        assert!(!kill(&mut stuck, Duration::ZERO));
        assert!(kill(stuck.0.as_mut(), Duration::from_secs(60)));
    }
}
