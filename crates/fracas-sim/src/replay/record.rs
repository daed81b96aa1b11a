//! Writing a replay as its fight goes on.

use super::digest::Digest;
use super::frame::{self, Head, Stretch};
use crate::{Fight, LogEntry, Replay, Roster, Save};
use fracas_core::{Deeds, World};
use fracas_core::{Error, Input, RULES, Result};
use fracas_script::Source;
use serde_bytes::ByteBuf;
use std::io::Write;

pub(super) const TICKS_PER_STATE: u64 = 1000;
/// A log frame is closed once it holds about this many bytes, so that no tick is too busy for one.
const FULL_LOG: usize = 4 << 20;

pub(super) fn ticks_per_stretch(world: &World) -> u64 {
    frame::LONGEST_STRETCH.min(world.content().tick_rate().into())
}

/// Appends a fight to a file, or to any writer, once for each second of it. What it has written is always a replay.
///
/// Hits are explained in its log if the world [explains them](fracas_core::World::set_explaining).
#[derive(Clone)]
pub struct ReplayWriter<W> {
    pub(super) out: W,
    /// Whole frames that are not written yet.
    ready: Vec<u8>,
    stretch: Stretch,
    digest: Digest,
    roster: Roster,
    log: Vec<LogEntry>,
    log_size: usize,
    faults_seen: usize,
    /// The last tick that was noted, and the last that ended a stretch.
    noted: u64,
    closed: Option<u64>,
}

impl<W: Write> ReplayWriter<W> {
    /// Starts with a fight that has not been stepped. `source` is the loaded pack's.
    ///
    /// # Errors
    /// If the fight has been stepped, or `out` fails.
    pub fn new(out: W, source: &Source, fight: &Fight) -> Result<ReplayWriter<W>> {
        if fight.world.tick() > 0 {
            return Err(Error::new("a replay must be recorded from the start of its fight"));
        }
        let mut writer = ReplayWriter::begin(out, source, fight, None)?;
        writer.note(&[], fight).map(|()| writer)
    }

    /// With nothing noted yet.
    pub(super) fn begin(out: W, source: &Source, fight: &Fight, start: Option<Save>) -> Result<ReplayWriter<W>> {
        let head = Head {
            engine: env!("CARGO_PKG_VERSION").into(),
            rules: RULES,
            tick_rate: Some(fight.world.content().tick_rate()),
            scenario: fight.world.scenario().unwrap_or_default().into(),
            seed: fight.world.seed(),
            pack: source.name().into(),
            scripts: source.scripts().to_vec(),
            files: source.files().map(|(path, bytes)| (path.into(), ByteBuf::from(bytes))).collect(),
            changes: source.changes().to_vec(),
            start,
        };
        let mut ready = frame::FIRST_LINE.to_vec();
        frame::append(&mut ready, frame::HEAD, 0, &head)?;
        Ok(ReplayWriter {
            out,
            ready,
            stretch: Stretch::default(),
            digest: Digest::default(),
            roster: Roster::of(&fight.world),
            log: Vec::new(),
            log_size: 0,
            faults_seen: 0,
            noted: 0,
            closed: None,
        })
    }

    /// Notes the tick that has just run, and the inputs that it was given.
    ///
    /// # Errors
    /// If that is not the tick after the last, the fight's state cannot be written, or the writer fails.
    pub fn record(&mut self, inputs: &[Input], fight: &Fight) -> Result<()> {
        self.check_tick(fight, self.noted + 1)?;
        self.noted += 1;
        self.note(inputs, fight)
    }

    fn check_tick(&self, fight: &Fight, wanted: u64) -> Result<()> {
        let tick = fight.world.tick();
        if tick != wanted {
            return Err(Error::new(format!("the fight is at tick {tick}, but its recording at tick {}", self.noted))
                .with_help("record every tick once, in order"));
        }
        Ok(())
    }

    fn note(&mut self, inputs: &[Input], fight: &Fight) -> Result<()> {
        let tick = self.noted;
        if !inputs.is_empty() {
            self.stretch.inputs.insert(tick, inputs.to_vec());
        }
        self.note_events(fight)?;
        let has_state = tick > 0 && tick.is_multiple_of(TICKS_PER_STATE);
        if has_state || tick.is_multiple_of(ticks_per_stretch(&fight.world)) {
            self.checkpoint(fight, has_state)?;
            self.write()?;
        }
        Ok(())
    }

    /// For a host's tick, whose events the fight has.
    pub(super) fn note_deeds(&mut self, tick: u64, deeds: Deeds, fight: &Fight) -> Result<()> {
        self.noted = tick;
        self.stretch.deeds.insert(tick, deeds);
        self.note_events(fight)
    }

    fn note_events(&mut self, fight: &Fight) -> Result<()> {
        self.digest.add_events(fight);
        self.roster.see(&fight.world, fight.events());
        for event in fight.events() {
            let entry = LogEntry::new(event, &self.roster);
            self.log_size += entry.text.len() + entry.json.len();
            self.log.push(entry);
            if self.log_size >= FULL_LOG {
                self.close_log()?;
            }
        }
        Ok(())
    }

    pub(super) fn checkpoint(&mut self, fight: &Fight, has_state: bool) -> Result<()> {
        if has_state {
            frame::append(&mut self.ready, frame::STATE, self.noted, &Save::of(fight)?)?;
        }
        self.close_stretch(fight)
    }

    fn close_log(&mut self) -> Result<()> {
        if !self.log.is_empty() {
            frame::append(&mut self.ready, frame::LOG, self.noted, &self.log)?;
        }
        self.log.clear();
        self.log_size = 0;
        Ok(())
    }

    fn close_stretch(&mut self, fight: &Fight) -> Result<()> {
        self.close_log()?;
        let faults = fight.world.faults();
        let stretch = Stretch {
            digest: self.digest.close(fight)?,
            report: Some(fight.report()?),
            faults: faults.iter().skip(self.faults_seen).map(ToString::to_string).collect(),
            ..std::mem::take(&mut self.stretch)
        };
        self.faults_seen = faults.len();
        self.closed = Some(self.noted);
        frame::append(&mut self.ready, frame::STRETCH, self.noted, &stretch)
    }

    /// What a failed write leaves over is kept for the next, so the replay stays sound if the disk has room again.
    pub(super) fn write(&mut self) -> Result<()> {
        let failed = |error: std::io::Error| Error::new(format!("the replay cannot be written: {}", error.kind()));
        while !self.ready.is_empty() {
            match self.out.write(&self.ready) {
                Ok(0) => return Err(failed(std::io::ErrorKind::WriteZero.into())),
                Ok(written) => drop(self.ready.drain(..written)),
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                Err(error) => return Err(failed(error)),
            }
        }
        self.out.flush().map_err(failed)
    }

    /// Closes the replay at the last tick that was recorded, and gives the writer back.
    ///
    /// # Errors
    /// If the fight has gone on since, or as for [`record`](Self::record).
    pub fn finish(mut self, fight: &Fight) -> Result<W> {
        self.check_tick(fight, self.noted)?;
        if self.closed != Some(self.noted) {
            self.close_stretch(fight)?;
        }
        frame::append(&mut self.ready, frame::END, self.noted, &())?;
        self.write().map(|()| self.out)
    }
}

impl<W> std::fmt::Debug for ReplayWriter<W> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("ReplayWriter").field("ticks", &self.noted).finish_non_exhaustive()
    }
}

/// Makes a [`Replay`] in memory as a fight goes on. For a file, use a [`ReplayWriter`].
#[derive(Clone, Debug)]
pub struct Recorder(ReplayWriter<Vec<u8>>);

impl Recorder {
    /// Starts with a fight that has not been stepped. `source` is the loaded pack's.
    ///
    /// # Errors
    /// If the fight has been stepped.
    pub fn new(source: &Source, fight: &Fight) -> Result<Recorder> {
        ReplayWriter::new(Vec::new(), source, fight).map(Recorder)
    }

    /// Notes the tick that has just run, and the inputs that it was given.
    ///
    /// # Errors
    /// If that is not the tick after the last, or the fight's state cannot be written.
    pub fn record(&mut self, inputs: &[Input], fight: &Fight) -> Result<()> {
        self.0.record(inputs, fight)
    }

    /// The replay, up to the last tick that was recorded.
    ///
    /// # Errors
    /// If the fight has gone on since, or its state cannot be read.
    pub fn finish(self, fight: &Fight) -> Result<Replay> {
        Replay::read(self.0.finish(fight)?)
    }
}
