//! A seccomp filter that refuses a bot every network socket.
//!
//! Landlock's rules are for plain TCP and UDP. A Multipath TCP socket passes them, and then speaks
//! plain TCP to any server.

use std::io;

use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, TargetArch,
};

/// Binds the calling thread and what that starts. The library knows x86-64, ARM64 and RISC-V; on
/// other processors Landlock stands alone.
pub(super) fn refuse() -> io::Result<()> {
    let Ok(processor) = TargetArch::try_from(std::env::consts::ARCH) else { return Ok(()) };
    let filter = filter(processor).map_err(io::Error::other)?;
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}

fn filter(processor: TargetArch) -> Result<BpfProgram, BackendError> {
    let is_not = |family: libc::c_int| {
        SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, family as u64)
    };
    let is_network = SeccompRule::new(vec![is_not(libc::AF_UNIX)?, is_not(libc::AF_NETLINK)?])?;
    // io_uring can make a socket too.
    let calls = [(libc::SYS_socket, vec![is_network]), (libc::SYS_io_uring_setup, Vec::new())];
    let calls = calls.map(|(number, rules)| (number as _, rules)).into();
    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    SeccompFilter::new(calls, SeccompAction::Allow, refusal, processor)?.try_into()
}
