//! A world that JavaScript runs itself, and its recording.

use fracas_core::{Error, Result, Value, World};
use fracas_script::Pack;
use fracas_sim::Recording;

use crate::objects::find_pack;
use crate::wire::{Arguments, Writer};
use crate::world::Access;

pub(crate) struct Hosted {
    pub(crate) world: World,
    pack: Pack,
    recording: Option<Recording<Vec<u8>>>,
    /// Whether the recording has ended early, and that has been told.
    has_failed: bool,
}

impl Hosted {
    pub(crate) fn new(pack: Pack, seed: u64) -> Hosted {
        Hosted { world: World::new(pack.content(), seed), pack, recording: None, has_failed: false }
    }

    pub(crate) fn call(&mut self, name: &str, arguments: &mut Arguments<'_>, reply: &mut Writer) -> Result<()> {
        let missing = || Error::new("this world is not being recorded").with_help("call `record` first");
        match name {
            "record" => {
                self.recording = Some(Recording::start(Vec::new(), self.pack.source(), &mut self.world)?);
                self.has_failed = false;
                reply.put(Value::Nil);
            }
            "take_recording" => {
                let recording = self.recording.as_mut().ok_or_else(missing)?;
                reply.bytes(&std::mem::take(recording.out()));
            }
            "finish_recording" => reply.bytes(&self.recording.take().ok_or_else(missing)?.finish(&mut self.world)?),
            "reload" => {
                let pack = find_pack(arguments)?;
                self.world.reload(pack.content())?;
                self.pack = pack;
                reply.put(Value::Nil);
            }
            _ => crate::world::call(&mut self.world, Access::Full, name, arguments, reply)?,
        }
        // The journal holds whole states, so it is not left to grow. What was written stays to be taken.
        if let Some(recording) = self
            .recording
            .as_mut()
            .filter(|_| !self.has_failed && (name == "step" || self.world.journal_ending().is_some()))
            && let Err(error) = recording.write(&mut self.world)
        {
            self.has_failed = true;
            self.world.add_fault("recording", &error);
        }
        Ok(())
    }
}
