//! Recording a world as a replay.

use std::ffi::c_char;
use std::fs::File;

use fracas_core::Error;
use fracas_sim::Recording;

use crate::boundary::{FracasStatus, text};
use crate::world::{FracasWorld, Hosted, with_world};

impl Hosted {
    /// After a step. A recording that fails is closed and becomes a fault, since the game must go on.
    pub(crate) fn write_recording(&mut self) {
        if let Some(Err(error)) = self.recording.as_mut().map(|recording| recording.write(&mut self.world)) {
            self.troubles.push(error.message());
            _ = self.finish_recording();
        }
    }

    fn finish_recording(&mut self) -> fracas_core::Result<()> {
        self.recording.take().map_or(Ok(()), |recording| recording.finish(&mut self.world).map(drop))
    }
}

impl Drop for Hosted {
    fn drop(&mut self) {
        _ = self.finish_recording();
    }
}

/// From now on, writes every request, move and answer to a replay at this path, a second at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_record(world: *mut FracasWorld, path: *const c_char) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let path = text(path, "path")?;
            own.finish_recording()?;
            let file =
                File::create(path).map_err(|error| Error::new(format!("cannot write {path}: {}", error.kind())))?;
            own.recording = Some(Recording::start(file, own.pack.source(), &mut own.world)?);
            Ok(())
        })
    }
}

/// Closes the replay, if one is being written. Freeing the world does so too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_finish_recording(world: *mut FracasWorld) -> FracasStatus {
    unsafe { with_world(world, |own| Ok(own.finish_recording()?)) }
}
