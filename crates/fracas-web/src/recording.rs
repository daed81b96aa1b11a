//! A world that JavaScript runs itself, and its recording.

use fracas_core::{Error, Result, Value, World};
use fracas_script::Pack;
use fracas_sim::Recording;

use crate::objects::find_pack;
use crate::wire::{Arguments, Writer};

pub(crate) struct Hosted {
    pub(crate) world: World,
    pack: Pack,
    recording: Option<Recording<Vec<u8>>>,
}

impl Hosted {
    pub(crate) fn new(pack: Pack, seed: u64) -> Hosted {
        Hosted { world: World::new(pack.content(), seed), pack, recording: None }
    }

    pub(crate) fn call(&mut self, name: &str, arguments: &mut Arguments<'_>, reply: &mut Writer) -> Result<()> {
        let missing = || Error::new("this world is not being recorded").with_help("call `record` first");
        match name {
            "record" => {
                self.recording = Some(Recording::start(Vec::new(), self.pack.source(), &mut self.world)?);
                reply.put(Value::Nil);
            }
            "take_recording" => {
                let recording = self.recording.as_mut().ok_or_else(missing)?;
                recording.write(&mut self.world)?;
                reply.bytes(&std::mem::take(recording.out()));
            }
            "finish_recording" => reply.bytes(&self.recording.take().ok_or_else(missing)?.finish(&mut self.world)?),
            "reload" => {
                let pack = find_pack(arguments)?;
                self.world.reload(pack.content())?;
                self.pack = pack;
                reply.put(Value::Nil);
            }
            _ => crate::world::call(&mut self.world, name, arguments, reply)?,
        }
        // The journal holds whole states, so it is not left to grow. A failure comes again when the recording is taken.
        if let Some(recording) = self.recording.as_mut().filter(|_| name == "step") {
            _ = recording.write(&mut self.world);
        }
        Ok(())
    }
}
