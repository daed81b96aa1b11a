//! The stored form of the state. It has structs of its own, so that renaming a field cannot break a file.

mod format;
mod read;
mod traveller;
mod write;

pub(crate) use format::{StoredState, StoredTraveller};
pub(crate) use read::Loader;
