//! The stored form of the state. It has structs of its own, so that renaming a field cannot break a file.

mod format;
mod read;
mod write;

pub(crate) use format::StoredState;
pub(crate) use read::Loader;
