//! Wraps the fuzzer's bytes as a file, since it would never get past the checksum by itself.

use flate2::{Compression, write::GzEncoder};
use std::io::Write;
use xxhash_rust::xxh3::xxh3_64;

/// A replay of format 2, and a host's recording.
pub const STORED: [&[u8]; 2] = [
    include_bytes!("../../crates/fracas-cli/tests/format-2/fight.replay"),
    include_bytes!("../../crates/fracas/tests/guest/stored/scene.replay"),
];
const PREFIX: usize = 33;

fn gzip(body: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::none());
    packer.write_all(body).unwrap();
    packer.finish().unwrap()
}

/// A file of format 1 and of this kind that holds `body`.
pub fn file(kind: &str, body: &[u8]) -> Vec<u8> {
    let packed = gzip(body);
    [format!("fracas {kind} 1 {:016x}\n", xxh3_64(&packed)).into_bytes(), packed].concat()
}

/// A stored replay, with one frame edited. The first byte says which, and each three after it give a place
/// in its CBOR and the byte to put there.
pub fn frames(stored: &[u8], edits: &[u8]) -> Vec<u8> {
    let (first_line, mut rest) = stored.split_at(stored.iter().position(|byte| *byte == b'\n').unwrap() + 1);
    let (mut file, mut index) = (first_line.to_vec(), 0);
    while !rest.is_empty() {
        let length = u64::from_le_bytes(rest[9..17].try_into().unwrap()) as usize;
        let frame;
        (frame, rest) = rest.split_at(PREFIX + length);
        match edits.split_first().filter(|(chosen, _)| **chosen % 64 == index) {
            Some((_, edits)) => file.extend(edited(frame, edits)),
            None => file.extend(frame),
        }
        index = index.saturating_add(1);
    }
    file
}

fn edited(frame: &[u8], edits: &[u8]) -> Vec<u8> {
    let mut body = Vec::new();
    std::io::copy(&mut flate2::read::GzDecoder::new(&frame[PREFIX..]), &mut body).unwrap();
    for [low, high, byte] in edits.as_chunks().0.iter().take(8) {
        let place = usize::from(u16::from_le_bytes([*low, *high])) % body.len();
        body[place] = *byte;
    }
    let body = gzip(&body);
    let mut prefix = frame[..9].to_vec();
    prefix.extend([body.len() as u64, xxh3_64(&body)].into_iter().flat_map(u64::to_le_bytes));
    prefix.extend(xxh3_64(&prefix).to_le_bytes());
    [prefix, body].concat()
}
