//! The state as bytes to keep: its stored form in CBOR, under a seal.

use super::seal::{seal, unreadable, unseal};
use crate::base::{Error, Result, with_stack};
use crate::flow::Content;
use crate::flow::host::report_changes;
use crate::flow::unit::refresh_loaded_units;
use crate::flow::{World, check_idle};
use crate::state::State;
use crate::state::{Loader, StoredState};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Room for `data` at its deepest: each table takes three levels of CBOR.
const DEEPEST: usize = 256;

impl World {
    /// The state as bytes to keep, which every later version loads. Content and functions are named by string.
    ///
    /// # Errors
    /// If called from a hook.
    pub fn save_state(&self) -> Result<Vec<u8>> {
        check_idle(self, "save")?;
        encode("state", &StoredState::of(&self.state, &self.content))
    }

    /// Takes on a state from [`save_state`](Self::save_state). The content may have grown or been rebalanced since.
    ///
    /// # Errors
    /// If the bytes are damaged, are in a later format or name content that is missing. The world is then untouched.
    pub fn load_state(&mut self, bytes: &[u8]) -> Result<()> {
        let cbor = unseal("state", bytes)?;
        check_idle(self, "load")?;
        with_stack(|| load_stored(self, decode("state", cbor)?))
    }
}

pub(super) fn encode(kind: &str, stored: &impl Serialize) -> Result<Vec<u8>> {
    let mut cbor = Vec::new();
    with_stack(|| ciborium::into_writer(stored, &mut cbor))
        .map_err(|error| Error::new(format!("the {kind} cannot be written: {error}")))?;
    Ok(seal(kind, &cbor))
}

pub(super) fn decode<T: DeserializeOwned>(kind: &str, cbor: &[u8]) -> Result<T> {
    ciborium::de::from_reader_with_recursion_limit(cbor, DEEPEST).map_err(|error| match error {
        ciborium::de::Error::Semantic(_, cause) => unreadable(format!("the saved {kind} does not fit: {cause}")),
        _ => unreadable(format!("the saved {kind} is cut short or damaged")),
    })
}

/// Makes a state of it that can run under this content.
pub(super) fn fit_stored(content: &Content, stored: StoredState) -> Result<State> {
    let has_gifts = stored.has_gifts;
    let find_renamed = |name: &str| content.functions.scripts.as_ref()?.find(name);
    let loaded = Loader { content: &content.definitions, find_renamed: &find_renamed }.state(stored);
    let mut state = loaded.map_err(|error| {
        Error::new(format!("the saved state does not fit: {}", error.message())).with_kind(error.kind())
    })?;
    state.validate(&content.definitions).map_err(|error| error.about("the saved state does not fit"))?;
    state.relink(&content.definitions, has_gifts);
    Ok(state)
}

pub(super) fn take_on(world: &mut World, state: State) {
    world.state = state;
    world.indexes.invalidate();
    world.calls.stopped = None;
    refresh_loaded_units(world);
}

pub(super) fn load_stored(world: &mut World, stored: StoredState) -> Result<()> {
    let state = fit_stored(&world.source, stored)?;
    if let Some(journal) = &mut world.host.journal {
        journal.end(&world.state, "another state was loaded");
    }
    // Bytes do not say which branch they are from, but one of another seed or of a later moment is not this one's past.
    let is_own_past = state.random.seed() == world.state.random.seed() && state.events_made <= world.state.events_made;
    world.output.rewind(world.output.branch, if is_own_past { state.events_made } else { 0 });
    take_on(world, state);
    report_changes(world);
    Ok(())
}
