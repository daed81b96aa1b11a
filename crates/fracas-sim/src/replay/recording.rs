//! A replay of a fight that a game runs, with its own requests, moves and answers.

use std::io::Write;

use fracas_core::{Error, Result, World};
use fracas_script::Source;

use super::ReplayWriter;
use super::record::{TICKS_PER_STATE, ticks_per_stretch};
use crate::{Fight, Save};

/// Records all that a host does to a world. The replay plays without the host, and can be read while it grows.
///
/// A rollback takes back what it undoes. So that it can, the ticks after a snapshot are not written until that is dropped or
/// is 10 s old.
#[derive(Debug)]
pub struct Recording<W> {
    writer: ReplayWriter<W>,
    /// It has the world's events, and at each checkpoint its state.
    mirror: Fight,
    /// The tick of the last state that was stored.
    stored: u64,
}

impl<W: Write> Recording<W> {
    /// Starts at any moment between ticks. `source` is that of the world's pack.
    ///
    /// # Errors
    /// If a hook is running, or the world is being recorded already.
    pub fn start(out: W, source: &Source, world: &mut World) -> Result<Recording<W>> {
        let mut mirror = Fight::resume(World::new(world.content(), world.seed()));
        mirror.world.restore(&world.snapshot()?)?;
        let writer = ReplayWriter::begin(out, source, &mirror, Some(Save::of(&mirror)?))?;
        world.start_journal(ticks_per_stretch(world))?;
        Ok(Recording { writer, mirror, stored: world.tick() })
    }

    /// Writes what has happened so far, a second at a time. Call it after each step.
    ///
    /// # Errors
    /// If the writer fails; or if a load, a reload or a restore that goes too far back has ended the recording. It is then
    /// whole up to that moment.
    pub fn write(&mut self, world: &mut World) -> Result<()> {
        self.catch_up(world)?;
        let ended = |why| Error::new(format!("the recording ended at tick {}, since {why}", self.mirror.world.tick()));
        world.journal_ending().map_or(Ok(()), |why| Err(ended(why).with_help("finish it, and start another")))
    }

    fn catch_up(&mut self, world: &mut World) -> Result<()> {
        let mut is_due = false;
        while let Some(chapter) = world.take_chapter() {
            self.mirror.take_events(chapter.events);
            if !chapter.faults.is_empty() {
                let count = self.mirror.world.fault_count() + chapter.faults.len() as u64;
                let mut kept = [self.mirror.world.take_faults(), chapter.faults].concat();
                kept.truncate(world.limits().faults as usize);
                self.mirror.world.set_faults(kept, count);
            }
            self.writer.note_deeds(chapter.tick, chapter.deeds, &self.mirror)?;
            if let Some(snapshot) = chapter.snapshot {
                self.mirror.world.restore(&snapshot)?;
                let has_state = chapter.tick >= self.stored + TICKS_PER_STATE;
                if has_state {
                    self.stored = chapter.tick;
                }
                self.writer.checkpoint(&self.mirror, has_state)?;
                is_due = true;
            }
        }
        if is_due { self.writer.write() } else { Ok(()) }
    }

    /// The writer, such as a buffer to empty.
    pub fn out(&mut self) -> &mut W {
        &mut self.writer.out
    }

    /// Closes the replay with the world as it is, and gives the writer back.
    ///
    /// # Errors
    /// If the writer fails, or a request held a function, which no file can.
    pub fn finish(mut self, world: &mut World) -> Result<W> {
        world.end_journal();
        self.catch_up(world)?;
        self.writer.finish(&self.mirror)
    }
}
