//! Wraps the fuzzer's bytes as a file, since it would never get past the checksum by itself.

use flate2::{Compression, write::GzEncoder};
use std::io::Write;

/// A file of this kind that holds `body`.
pub fn file(kind: &str, body: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::none());
    packer.write_all(body).unwrap();
    let packed = packer.finish().unwrap();
    [format!("fracas {kind} 1 {:016x}\n", xxhash_rust::xxh3::xxh3_64(&packed)).into_bytes(), packed].concat()
}
