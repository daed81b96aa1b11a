//! Room to recurse, whatever thread the host calls from.

/// More than anything takes between two of these checks.
const LEAST: usize = 256 << 10;

const BORROWED: usize = 4 << 20;

/// Runs `work` on a larger stack if little is left of this thread's.
#[inline]
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(LEAST, BORROWED, work)
}
