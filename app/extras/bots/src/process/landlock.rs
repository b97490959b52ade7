//! A sandbox's rules, as Landlock takes them.

use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{DumpableBehavior, set_dumpable_behavior};

/// The first version that covers files, truncation and TCP. It came with Linux 6.7.
const NEEDED: ABI = ABI::V4;

/// What a newer kernel offers beyond that is used too.
const NEWEST: ABI = ABI::V10;

/// Of `/proc`, only what tells of the machine: the rest holds other programs' environments.
const SYSTEM: [&str; 22] = [
    "/bin",
    "/etc",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/opt",
    "/sbin",
    "/snap",
    "/usr",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/loadavg",
    "/proc/meminfo",
    "/proc/stat",
    "/proc/version",
    "/sys/devices/system",
    "/sys/fs/cgroup",
];

pub(super) fn gap() -> Option<&'static str> {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_err() {
        Some(
            "this system has no Landlock to confine students' work, which could read and change all your files",
        )
    } else if strict().handle_access(AccessNet::from_all(NEEDED)).is_err() {
        Some(
            "Linux before 6.7 confines students' work only in part: on some processors it could use the network, and before 6.2 it could empty your files",
        )
    } else {
        None
    }
}

#[derive(Debug)]
pub(super) struct Rules(RulesetCreated);

impl Rules {
    pub(super) fn new(
        writable: &[&Path],
        readable: &[PathBuf],
        private: &[PathBuf],
    ) -> io::Result<Rules> {
        // The thread that starts a bot is within the bot's reach for a moment. This keeps the bot
        // from reading our memory through it.
        set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        let libraries = std::env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let libraries = std::env::split_paths(&libraries).filter(|path| path.is_absolute());
        let wanted =
            SYSTEM.iter().map(PathBuf::from).chain(libraries).chain(readable.iter().cloned());
        let mut allowed = Vec::new();
        for path in wanted.filter_map(|path| path.canonicalize().ok()) {
            allow(path, private, &mut allowed);
        }
        ruleset(writable, &allowed).map(Rules).map_err(io::Error::other)
    }

    /// A restriction binds the calling thread and what that starts, so it gets a thread of its own.
    pub(super) fn within<T: Send>(
        &self,
        start: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let rules = self.0.try_clone()?;
        let confined = || {
            rules.restrict_self().map_err(io::Error::other)?;
            super::sockets::refuse()?;
            start()
        };
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().spawn_scoped(scope, confined)?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

fn ruleset(writable: &[&Path], readable: &[PathBuf]) -> Result<RulesetCreated, RulesetError> {
    let all = AccessFs::from_all(NEWEST);
    Ruleset::default()
        .handle_access(all)?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(["/dev/null"], all))?
        // A device of its own making would be a way to the whole disk, for a bot that root runs.
        .add_rules(path_beneath_rules(writable, all & !(AccessFs::MakeBlock | AccessFs::MakeChar)))
}

/// Rules can only allow. So a folder that holds something private is allowed child by child.
fn allow(path: PathBuf, private: &[PathBuf], allowed: &mut Vec<PathBuf>) {
    if !private.iter().any(|private| private.starts_with(&path)) {
        allowed.push(path);
    } else if !private.contains(&path) {
        let children = path.read_dir().into_iter().flatten().flatten().map(|child| child.path());
        children
            .filter(|child| !child.is_symlink())
            .for_each(|child| allow(child, private, allowed));
    }
}
