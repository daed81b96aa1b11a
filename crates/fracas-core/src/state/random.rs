//! Random numbers in named streams, so that a new draw in one place leaves the others as they were.

use super::dice::Counters;
use super::weight::STREAM_WEIGHT;
use crate::base::Name;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use std::collections::BTreeMap;
use xxhash_rust::xxh3::xxh3_128_with_seed;

/// A number from 0 up to 1.
pub(super) fn share_from(bits: u64) -> f64 {
    (bits >> 11) as f64 / (1u64 << 53) as f64
}

#[derive(Clone, Default)]
pub(crate) struct Streams {
    pub(super) seed: u64,
    pub(super) streams: BTreeMap<Name, Pcg32>,
    /// Of hits whose source is nobody, or is gone.
    pub(super) unowned: Counters,
    /// Of units, by model and team.
    pub(super) spawned: Counters,
}

impl Streams {
    pub(super) fn new(seed: u64) -> Streams {
        Streams { seed, ..Streams::default() }
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.streams.clear();
    }

    pub(super) fn weight(&self) -> usize {
        self.streams.keys().map(|name| STREAM_WEIGHT + name.len()).sum()
    }

    pub(crate) fn draw(&mut self, name: &str) -> f64 {
        let bits = match self.streams.get_mut(name) {
            Some(stream) => stream.next_u64(),
            None => {
                let key = xxh3_128_with_seed(name.as_bytes(), self.seed);
                self.streams.entry(name.into()).or_insert(Pcg32::new(key as u64, (key >> 64) as u64)).next_u64()
            }
        };
        share_from(bits)
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn has(&self, stream: &str) -> bool {
        self.streams.contains_key(stream)
    }
}
