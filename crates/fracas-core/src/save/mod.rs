//! Snapshots, the state and single units as bytes, and the journal of a host's doings.

mod bytes;
mod journal;
mod seal;
mod snapshot;
mod transfer;

pub use journal::{Chapter, Deeds};
pub use seal::{seal, unseal};
pub use snapshot::Snapshot;
