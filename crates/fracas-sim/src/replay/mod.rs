//! A fight as its pack, its seed and its inputs, and as what came of them.

mod digest;
mod format_1;
mod frame;
mod playback;
mod record;
mod recording;
mod what_if;

pub use playback::{Departure, Playback};
pub use record::{Recorder, ReplayWriter};
pub use recording::Recording;
pub use what_if::{Divergence, WhatIf};

use crate::Turn;
use crate::{LogEntry, Report, Save, file};
use fracas_core::Deeds;
use fracas_core::{Error, Input, RULES, Result};
use fracas_script::Source;
use frame::{Frame, Head, Stretch};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

/// A recorded fight, with the pack that it was played on.
#[derive(Clone)]
pub struct Replay {
    /// Each part is unpacked only when it is wanted, so a long fight takes about the memory of its file.
    bytes: Vec<u8>,
    head: Head,
    /// By their last tick.
    stretches: BTreeMap<u64, (Frame, OnceLock<Result<Stretch>>)>,
    states: BTreeMap<u64, Frame>,
    logs: Vec<Frame>,
    is_closed: bool,
}

impl Replay {
    /// The pack that it was recorded on. Loading it never reads the disk.
    pub fn source(&self) -> Source {
        let files = self.head.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()));
        Source::from_files(&self.head.pack, files)
            .recorded(self.head.scripts.clone())
            .with_changes(self.head.changes.clone())
    }

    /// The version of Fracas that recorded it.
    pub fn engine(&self) -> &str {
        &self.head.engine
    }

    /// The version of the rules that it was recorded under. Today's is [`RULES`].
    pub fn rules(&self) -> u32 {
        self.head.rules
    }

    fn has_todays_rules(&self) -> bool {
        self.rules() == RULES
    }

    /// The tick at which it begins. Only a host's recording may begin after 0.
    pub fn first_tick(&self) -> u64 {
        self.stretches.first_key_value().map_or(0, |(tick, _)| *tick)
    }

    /// Whether a host recorded it, with its own requests and answers.
    pub fn is_hosted(&self) -> bool {
        self.head.start.is_some()
    }

    /// Whether it is this replay, or this one after its file has grown.
    pub fn is_start_of(&self, other: &Replay) -> bool {
        other.bytes.starts_with(&self.bytes)
    }

    /// What it takes to run a tick as it was recorded.
    ///
    /// # Errors
    /// If the replay is damaged there.
    pub fn turn(&self, tick: u64) -> Result<Turn> {
        if !self.is_hosted() {
            return Ok(Turn::Inputs(self.inputs(tick).to_vec()));
        }
        self.deeds(tick).cloned().map(Turn::Host)
    }

    fn deeds(&self, tick: u64) -> Result<&Deeds> {
        self.stretch_with(tick)?.and_then(|stretch| stretch.deeds.get(&tick)).ok_or_else(|| file::damaged("replay"))
    }

    /// The tick at which it ends.
    pub fn ticks(&self) -> u64 {
        self.stretches.last_key_value().map_or(0, |(tick, _)| *tick)
    }

    /// False if its file is still being written, or the recording was cut off. It then ends at its last whole second.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Ticks in a second, if it keeps a log and reports. One of format 1 does not.
    pub fn logged_tick_rate(&self) -> Option<u32> {
        self.head.tick_rate
    }

    /// The inputs that were given for a tick.
    pub fn inputs(&self, tick: u64) -> &[Input] {
        let stretch = self.stretch_with(tick).ok().flatten();
        stretch.and_then(|stretch| stretch.inputs.get(&tick)).map_or(&[], Vec::as_slice)
    }

    /// The events from a tick on, as they were recorded, a part at a time.
    pub fn log(&self, from: u64) -> impl Iterator<Item = Result<Vec<LogEntry>>> {
        self.logs.iter().filter(move |frame| frame.tick >= from).map(move |frame| {
            let mut entries: Vec<LogEntry> = self.unpack(frame)?;
            entries.retain(|entry| entry.tick >= from);
            Ok(entries)
        })
    }

    /// The last report that was recorded up to a tick, and the faults until then. There is one for each second.
    ///
    /// # Errors
    /// If it keeps no reports, or is damaged.
    pub fn report(&self, tick: u64) -> Result<(Report, Vec<String>)> {
        let mut report = None;
        let mut faults = Vec::new();
        for (_, (frame, _)) in self.stretches.range(..=tick) {
            let stretch: Stretch = self.unpack(frame)?;
            report = stretch.report;
            faults.extend(stretch.faults);
        }
        report.map(|report| (report, faults)).ok_or_else(|| Error::new("a replay of format 1 keeps no report"))
    }

    fn unpack<T: DeserializeOwned>(&self, frame: &Frame) -> Result<T> {
        file::unpack("replay", &self.bytes[frame.body.clone()])
    }

    fn stretch_with(&self, tick: u64) -> Result<Option<&Stretch>> {
        let Some((_, (frame, unpacked))) = self.stretches.range(tick..).next() else { return Ok(None) };
        let playable = || self.unpack(frame).map(|stretch| Stretch { report: None, ..stretch });
        unpacked.get_or_init(playable).as_ref().map(Some).map_err(Error::clone)
    }

    /// The digest of what happened since the one before, if there is one at this tick.
    fn checkpoint(&self, tick: u64) -> Result<Option<u64>> {
        let stretch = self.stretch_with(tick)?.filter(|_| self.stretches.contains_key(&tick));
        Ok(stretch.map(|stretch| stretch.digest))
    }

    fn state(&self, tick: u64) -> Result<Option<Save>> {
        self.states.get(&tick).map(|frame| self.unpack(frame)).transpose()
    }

    /// As a file holds it.
    ///
    /// # Errors
    /// None today.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(self.bytes.clone())
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave, or what a [`ReplayWriter`] has written so far.
    ///
    /// # Errors
    /// If it is not a replay, is damaged, or is in a later format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Replay> {
        Replay::read(bytes.to_vec())
    }

    /// Reads a file.
    ///
    /// # Errors
    /// If it cannot be read, or as for [`from_bytes`](Self::from_bytes).
    pub fn open(path: impl AsRef<Path>) -> Result<Replay> {
        let path = path.as_ref();
        Replay::read(file::read(path, Some(frame::FIRST_LINE))?).map_err(|error| error.about(path.display()))
    }

    fn read(bytes: Vec<u8>) -> Result<Replay> {
        let bytes = if bytes.starts_with(frame::FIRST_LINE) { bytes } else { format_1::migrate(&bytes)? };
        let frames = frame::scan(&bytes)?;
        let tagged = |tag: u8| frames.iter().filter(move |frame| frame.tag == tag);
        let ticks: Vec<u64> = tagged(frame::STRETCH).map(|frame| frame.tick).collect();
        let (Some(head), Some(&last)) = (tagged(frame::HEAD).next(), ticks.last()) else {
            return Err(file::damaged("replay"));
        };
        // Otherwise a few bytes could claim a fight that never ends.
        let head: Head = file::unpack("replay", &bytes[head.body.clone()])?;
        let is_dense = (ticks[0] == 0 || head.start.is_some())
            && ticks.windows(2).all(|pair| (1..=frame::LONGEST_STRETCH).contains(&pair[1].wrapping_sub(pair[0])));
        if !is_dense {
            return Err(Error::new("the replay is damaged: its checkpoints have gaps"));
        }
        let counted = |tag: u8| tagged(tag).filter(|frame| frame.tick <= last).cloned();
        Ok(Replay {
            head,
            stretches: counted(frame::STRETCH).map(|frame| (frame.tick, (frame, OnceLock::new()))).collect(),
            states: counted(frame::STATE).map(|frame| (frame.tick, frame)).collect(),
            logs: counted(frame::LOG).collect(),
            is_closed: tagged(frame::END).next().is_some(),
            bytes,
        })
    }
}

impl std::fmt::Debug for Replay {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Replay").field("ticks", &self.ticks()).finish_non_exhaustive()
    }
}
