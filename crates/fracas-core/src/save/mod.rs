//! Snapshots, and the state as bytes.

mod bytes;
mod seal;
mod snapshot;

pub use seal::{seal, unseal};
pub use snapshot::Snapshot;
