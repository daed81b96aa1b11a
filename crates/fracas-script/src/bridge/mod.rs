//! Between a running script and the world: hooks, handles, values and `data`.

pub(crate) mod convert;
pub(crate) mod handle;
pub(crate) mod held;
pub(crate) mod runtime;
pub(crate) mod table_cache;
