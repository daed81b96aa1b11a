//! Format 2 on disk: one line of text, and then frames, each of which can be checked and read by itself.

use crate::Save;
use crate::{Report, file};
use fracas_core::Deeds;
use fracas_core::Value;
use fracas_core::{Error, Input, Result};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;
use std::ops::Range;
use xxhash_rust::xxh3::xxh3_64;

pub(super) const FIRST_LINE: &[u8] = b"fracas replay 2 frames\n";
/// The most ticks from one [`Stretch`] to the next.
pub(super) const LONGEST_STRETCH: u64 = 50;

/// A [`Head`]. It comes first.
pub(super) const HEAD: u8 = b'H';
/// A list of [`LogEntry`](crate::LogEntry), up to the frame's tick.
pub(super) const LOG: u8 = b'L';
/// A [`Save`](crate::Save), to seek from.
pub(super) const STATE: u8 = b'S';
/// A [`Stretch`]. It comes after the log and the state of its ticks, and only with it do they count.
pub(super) const STRETCH: u8 = b'T';
/// The recording was closed. It holds nothing.
pub(super) const END: u8 = b'E';

/// A tag, a tick, the body's length and checksum, and a checksum of those four.
const PREFIX: usize = 1 + 4 * 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Head {
    pub(super) engine: String,
    pub(super) rules: u32,
    /// `None` for a replay that has no log and no reports.
    pub(super) tick_rate: Option<u32>,
    pub(super) scenario: String,
    pub(super) seed: u64,
    pub(super) pack: String,
    pub(super) scripts: Vec<String>,
    pub(super) files: BTreeMap<String, ByteBuf>,
    /// What was put over the files, as by `--set`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) changes: Vec<(String, Value)>,
    /// In a recording of a host: the state that it began with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) start: Option<Save>,
}

/// The ticks since the stretch before, up to the frame's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Stretch {
    /// By the tick that they were given for.
    pub(super) inputs: BTreeMap<u64, Vec<Input>>,
    /// In a recording of a host, these stand in their place.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) deeds: BTreeMap<u64, Deeds>,
    pub(super) digest: u64,
    pub(super) report: Option<Report>,
    /// The faults that were new in it.
    pub(super) faults: Vec<String>,
}

pub(super) fn append(bytes: &mut Vec<u8>, tag: u8, tick: u64, body: &impl Serialize) -> Result<()> {
    let start = bytes.len();
    let body = file::pack("replay", body)?;
    bytes.push(tag);
    bytes.extend([tick, body.len() as u64, xxh3_64(&body)].into_iter().flat_map(u64::to_le_bytes));
    bytes.extend(xxh3_64(&bytes[start..]).to_le_bytes());
    bytes.extend(body);
    Ok(())
}

#[derive(Clone, Debug)]
pub(super) struct Frame {
    pub(super) tag: u8,
    pub(super) tick: u64,
    /// Its place in the file.
    pub(super) body: Range<usize>,
}

/// The whole frames. The last may be cut short, or left as zeros by a crash, and is then left out.
pub(super) fn scan(bytes: &[u8]) -> Result<Vec<Frame>> {
    let written = bytes.iter().rposition(|byte| *byte != 0).map_or(0, |last| last + 1);
    let mut frames: Vec<Frame> = Vec::new();
    let mut start = FIRST_LINE.len();
    while let Some((&tag, numbers)) = bytes.get(start..start + PREFIX).and_then(<[u8]>::split_first) {
        let [tick, length, of_body, of_prefix] =
            std::array::from_fn(|index| u64::from_le_bytes(numbers.as_chunks().0[index]));
        let has_prefix = of_prefix == xxh3_64(&bytes[start..start + PREFIX - 8]);
        let length = if has_prefix { usize::try_from(length).unwrap_or(usize::MAX) } else { 0 };
        let body = start + PREFIX..(start + PREFIX).saturating_add(length);
        if has_prefix && bytes.get(body.clone()).is_some_and(|body| xxh3_64(body) == of_body) {
            start = body.end;
            frames.push(Frame { tag, tick, body });
        } else if written < body.end {
            break;
        } else {
            let sound = frames.iter().rfind(|frame| frame.tag == STRETCH).map_or(0, |frame| frame.tick);
            return Err(Error::new(format!("the replay is damaged after tick {sound}"))
                .with_help(format!("its first {start} bytes are sound, and play as a file of their own")));
        }
    }
    Ok(frames)
}
