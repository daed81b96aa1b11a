//! Copies of the state: in memory, as bytes, and as a hash.

use super::State;
use crate::content::scope;
use crate::{Content, Error, Result, World, seal, unseal, with_stack};
use xxhash_rust::xxh3::xxh3_64;

/// Room for `data` at its deepest: each table takes three levels of CBOR.
const DEEPEST: usize = 256;

/// The whole state of a world at one moment, scripts' included.
#[derive(Clone)]
pub struct Snapshot {
    content: Content,
    state: State,
    branch: u64,
}

impl Snapshot {
    /// The tick it was taken after.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }
}

impl std::fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Snapshot").field("tick", &self.state.tick).finish_non_exhaustive()
    }
}

fn encode(content: &Content, state: &State) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    with_stack(|| scope::lend(content, || ciborium::into_writer(state, &mut bytes)))
        .map_err(|error| Error::new(format!("the state cannot be written: {error}")))?;
    Ok(bytes)
}

impl World {
    /// Copies the state.
    ///
    /// # Errors
    /// If called from a hook.
    pub fn snapshot(&self) -> Result<Snapshot> {
        self.check_idle("take a snapshot")?;
        Ok(Snapshot { content: self.content.clone(), state: self.state.clone(), branch: self.output.branch })
    }

    /// Goes back, or forward, to a snapshot. One taken under other content is matched up by name, as a save is.
    /// Unread events from after it are dropped.
    ///
    /// # Errors
    /// If called from a hook, or if the snapshot uses content that this world lacks. The world is then untouched.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.check_idle("restore")?;
        if !std::ptr::eq(&*snapshot.content, &*self.content) {
            return self.load_cbor(&encode(&snapshot.content, &snapshot.state)?);
        }
        self.state.clone_from(&snapshot.state);
        self.indexes.invalidate();
        self.calls.stopped = None;
        self.output.rewind(snapshot.branch, self.state.events_made);
        Ok(())
    }

    /// The state as bytes to keep, which every later version loads. Content and functions are named by string.
    ///
    /// # Errors
    /// If called from a hook.
    pub fn save_state(&self) -> Result<Vec<u8>> {
        self.to_cbor().map(|cbor| seal("state", &cbor))
    }

    /// The state with no seal, for a file that has its own.
    #[doc(hidden)]
    pub fn to_cbor(&self) -> Result<Vec<u8>> {
        self.check_idle("save")?;
        encode(&self.content, &self.state)
    }

    /// Takes on a state from [`save_state`](Self::save_state). The content may have grown or been rebalanced since.
    ///
    /// # Errors
    /// If the bytes are damaged, are in a later format or name content that is missing. The world is then untouched.
    pub fn load_state(&mut self, bytes: &[u8]) -> Result<()> {
        self.load_cbor(unseal("state", bytes)?)
    }

    /// Takes on a state from [`to_cbor`](Self::to_cbor).
    #[doc(hidden)]
    pub fn load_cbor(&mut self, bytes: &[u8]) -> Result<()> {
        self.check_idle("load")?;
        let decode = || scope::lend(&self.content, || ciborium::de::from_reader_with_recursion_limit(bytes, DEEPEST));
        let decoded = with_stack(decode);
        let mut state: State = decoded.map_err(|error| match error {
            ciborium::de::Error::Semantic(_, cause) => Error::new(format!("the saved state does not fit: {cause}")),
            _ => Error::new("the saved state is cut short or damaged"),
        })?;
        state.validate(&self.content).map_err(|error| error.about("the saved state does not fit"))?;
        // Bytes do not say which branch they are from, but one of another seed or of a later moment is not this one's past.
        let is_own_past = state.random.seed == self.seed() && state.events_made <= self.state.events_made;
        self.state = state;
        self.indexes.invalidate();
        self.calls.stopped = None;
        self.output.rewind(self.output.branch, if is_own_past { self.state.events_made } else { 0 });
        self.relink();
        Ok(())
    }

    /// A fingerprint of the whole state. Two worlds on the same content and engine with the same hash have the same future.
    ///
    /// # Errors
    /// If called from a hook.
    pub fn hash(&self) -> Result<u64> {
        self.check_idle("take a hash")?;
        // The bare values, without the names and tags that a save needs.
        let bytes = with_stack(|| scope::lend(&self.content, || postcard::to_allocvec(&self.state)));
        bytes.map(|bytes| xxh3_64(&bytes)).map_err(|error| Error::new(format!("the state cannot be hashed: {error}")))
    }
}
