//! Copies of the state in memory, and its hash.

use super::bytes::load_stored;
use super::bytes::{fit_stored, take_on};
use crate::base::{Result, with_stack};
use crate::content::Definitions;
use crate::flow::host::{JournalMark, report_changes};
use crate::flow::{Content, Scratch};
use crate::flow::{World, check_idle};
use crate::state::{State, StoredState};
use std::fmt;
use std::sync::Arc;

/// The whole state of a world at one moment, scripts' included.
#[derive(Clone)]
pub struct Snapshot {
    pub(super) content: Arc<Definitions>,
    pub(super) state: State,
    pub(super) branch: u64,
    /// Its place in the journal, if there was one.
    pub(super) mark: Option<Arc<JournalMark>>,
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
        let mark = self.host.journal.as_ref().map(|journal| journal.mark(self.state.tick()));
        Ok(Snapshot { content: self.content.clone(), state: self.state.clone(), branch: self.output.branch, mark })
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
        if let Some(journal) = self.host.journal.as_mut().filter(|journal| journal.ending.is_none())
            && !snapshot.mark.as_ref().is_some_and(|mark| journal.rewind(mark, snapshot.state.events_made))
        {
            journal
                .end(&self.state, "the world was restored to a moment before it began, more than 10 s back, or after a rollback undid that");
        }
        self.state.clone_from(&snapshot.state);
        self.indexes.invalidate();
        self.calls.stopped = None;
        self.output.rewind(snapshot.branch, self.state.events_made);
        if !self.host.watched.is_empty() {
            report_changes(self);
        }
        Ok(())
    }

    /// Goes on under other content, as a hot reload does. The state is matched up by name, as a save is. The host's
    /// answers stay.
    ///
    /// # Errors
    /// If called from a hook, or if the state uses content that is missing. The world is then untouched.
    pub fn reload(&mut self, content: &Content) -> Result<()> {
        check_idle(self, "reload")?;
        let state = with_stack(|| fit_stored(content, StoredState::of(&self.state, &self.content)))?;
        if let Some(journal) = &mut self.host.journal {
            journal.end(&self.state, "its pack was reloaded");
        }
        self.source = content.clone();
        self.content = content.definitions.clone();
        self.scratch = Scratch::default();
        take_on(self, state);
        report_changes(self);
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
