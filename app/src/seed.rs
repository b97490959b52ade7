use rand::TryRng;

use crate::failure::Failure;

/// The seed for a run that was given none.
pub(crate) fn fresh_seed() -> Result<u64, Failure> {
    let failed = |error| Failure::Failed(format!("the system gives no random numbers: {error}"));
    rand::rngs::SysRng.try_next_u64().map_err(failed)
}
