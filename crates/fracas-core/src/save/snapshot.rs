//! Copies of the state in memory, and its hash.

use super::bytes::load_stored;
use crate::base::{Result, with_stack};
use crate::content::Definitions;
use crate::flow::{World, check_idle};
use crate::state::{State, StoredState};
use std::fmt;
use std::sync::Arc;

/// The whole state of a world at one moment, scripts' included.
#[derive(Clone)]
pub struct Snapshot {
    content: Arc<Definitions>,
    state: State,
    branch: u64,
}

impl Snapshot {
    /// The tick it was taken after.
    pub fn tick(&self) -> u64 {
        self.state.tick()
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").field("tick", &self.tick()).finish_non_exhaustive()
    }
}

impl World {
    /// Copies the state.
    ///
    /// # Errors
    /// If called from a hook.
    pub fn snapshot(&self) -> Result<Snapshot> {
        check_idle(self, "take a snapshot")?;
        Ok(Snapshot { content: self.content.clone(), state: self.state.clone(), branch: self.output.branch })
    }

    /// Goes back, or forward, to a snapshot. One taken under other content is matched up by name, as a save is.
    /// Unread events from after it are dropped.
    ///
    /// # Errors
    /// If called from a hook, or if the snapshot uses content that this world lacks. The world is then untouched.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        check_idle(self, "restore")?;
        if !Arc::ptr_eq(&snapshot.content, &self.content) {
            return with_stack(|| load_stored(self, StoredState::of(&snapshot.state, &snapshot.content)));
        }
        self.state.clone_from(&snapshot.state);
        self.indexes.invalidate();
        self.calls.stopped = None;
        self.output.rewind(snapshot.branch, self.state.events_made);
        Ok(())
    }

    /// A fingerprint of the whole state. Two worlds on the same content and engine with the same hash have the same future.
    ///
    /// # Errors
    /// If called from a hook.
    pub fn hash(&self) -> Result<u64> {
        check_idle(self, "take a hash")?;
        Ok(with_stack(|| self.state.hash(&self.content)))
    }
}
