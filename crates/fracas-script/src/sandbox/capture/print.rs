//! Fingerprints of code and of values. Saves hold them, so they must never change.

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

#[derive(Clone, Copy, Default)]
pub(crate) struct Print {
    pub(super) whole: u64,
    /// Without the numbers, which a designer tunes all the time.
    pub(super) shape: u64,
}

impl Print {
    pub(crate) fn of(bytes: &[u8]) -> Print {
        let hash = xxh3_64(bytes);
        Print { whole: hash, shape: hash }
    }

    pub(crate) fn of_number(bytes: &[u8]) -> Print {
        Print { whole: xxh3_64(bytes), shape: 1 }
    }

    /// For parts that have an order.
    pub(crate) fn then(self, next: Print) -> Print {
        let mix = |first: u64, next: u64| xxh3_64_with_seed(&next.to_le_bytes(), first);
        Print { whole: mix(self.whole, next.whole), shape: mix(self.shape, next.shape) }
    }

    /// For parts that have none.
    pub(super) fn with(self, other: Print) -> Print {
        Print { whole: self.whole.wrapping_add(other.whole), shape: self.shape.wrapping_add(other.shape) }
    }
}
