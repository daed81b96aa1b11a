//! Random numbers in named streams, so that a new draw in one place leaves the others as they were.

use super::memory::STREAM_WEIGHT;
use crate::{Name, Result, World};
use rand_pcg::{Pcg32, rand_core::Rng};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use xxhash_rust::xxh3::xxh3_128_with_seed;

/// A number from 0 up to 1.
pub(crate) fn share_from(bits: u64) -> f64 {
    (bits >> 11) as f64 / (1u64 << 53) as f64
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Streams {
    pub(super) seed: u64,
    streams: BTreeMap<Name, Pcg32>,
    /// Of hits whose source is nobody, or is gone.
    #[serde(default)]
    pub(crate) unowned: crate::hit::Series,
    /// Of units, by model and team.
    #[serde(default)]
    pub(crate) spawned: crate::hit::Series,
}

impl Streams {
    pub(super) fn new(seed: u64) -> Streams {
        Streams { seed, ..Streams::default() }
    }

    pub(super) fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.streams.clear();
    }

    pub(super) fn weight(&self) -> usize {
        self.streams.keys().map(|name| STREAM_WEIGHT + name.len()).sum()
    }

    fn draw(&mut self, name: &str) -> f64 {
        let bits = match self.streams.get_mut(name) {
            Some(stream) => stream.next_u64(),
            None => {
                let key = xxh3_128_with_seed(name.as_bytes(), self.seed);
                self.streams.entry(name.into()).or_insert(Pcg32::new(key as u64, (key >> 64) as u64)).next_u64()
            }
        };
        share_from(bits)
    }
}

impl World {
    /// A number from 0 up to 1, from the named stream. Scripts use `"default"` unless they name another.
    ///
    /// # Errors
    /// If a query is running, or a new stream would pass the limit on memory.
    pub fn random(&mut self, stream: &str) -> Result<f64> {
        self.check_writable()?;
        if !self.state.random.streams.contains_key(stream) {
            self.charge(8);
            self.grow(STREAM_WEIGHT + stream.len())?;
        }
        Ok(self.state.random.draw(stream))
    }

    /// The seed it began with.
    pub fn seed(&self) -> u64 {
        self.state.random.seed
    }
}
