//! Copies of the state: in memory, as bytes, and as a hash.

use crate::boundary::{FracasStatus, Out, Outcome, free, given, items};
use crate::value::{FracasValue, NIL};
use crate::world::{FracasWorld, Hosted, with_world};
use fracas_core::Arrival;
use fracas_core::Snapshot;

/// The whole state of a world at one moment.
pub struct FracasSnapshot(Snapshot);

/// Copies the state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_snapshot(world: *mut FracasWorld, snapshot: *mut *mut FracasSnapshot) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            Out::new(snapshot, "snapshot")?.put(Box::into_raw(Box::new(FracasSnapshot(own.world.snapshot()?))));
            Ok(())
        })
    }
}

/// Goes to a snapshot, and drops the unread events from after it. One from another pack is matched up by name, which makes a hot reload.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_restore(world: *mut FracasWorld, snapshot: *const FracasSnapshot) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            own.world.restore(&given(snapshot.as_ref(), "snapshot")?.0)?;
            own.waiting.clear();
            Ok(())
        })
    }
}

/// Frees a snapshot. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_snapshot_free(snapshot: *mut FracasSnapshot) {
    unsafe { free(snapshot) }
}

/// The state as bytes to keep. They last until this is next called on the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_save_state(
    world: *mut FracasWorld,
    bytes: *mut *const u8,
    length: *mut usize,
) -> FracasStatus {
    unsafe { lend_bytes(world, bytes, length, |own| Ok(own.world.save_state()?)) }
}

/// Takes on a saved state. If it is damaged or names content that is missing, the world stays as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_load_state(world: *mut FracasWorld, bytes: *const u8, length: usize) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            own.world.load_state(items(bytes, length, "bytes")?)?;
            own.waiting.clear();
            Ok(())
        })
    }
}

/// A fingerprint of the whole state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_hash(world: *mut FracasWorld, hash: *mut u64) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            Out::new(hash, "hash")?.put(own.world.hash()?);
            Ok(())
        })
    }
}

/// A living unit as bytes to keep, with its items, skills, cooldowns and buffs. They last as those of `fracas_save_state` do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_export_unit(
    world: *mut FracasWorld,
    unit: u64,
    bytes: *mut *const u8,
    length: *mut usize,
) -> FracasStatus {
    unsafe { lend_bytes(world, bytes, length, |own| Ok(own.world.export_unit(own.unit(unit)?)?)) }
}

/// Brings in an exported unit. `arrival` is null, or a table with any of "position", "facing", "team" and "player".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_import_unit(
    world: *mut FracasWorld,
    bytes: *const u8,
    length: usize,
    arrival: *const FracasValue,
    unit: *mut u64,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let out = Out::new(unit, "unit")?;
            let arrival = Arrival::try_from(&arrival.as_ref().unwrap_or(&NIL).read()?)?;
            out.put(own.world.import_unit(items(bytes, length, "bytes")?, arrival)?.into());
            Ok(())
        })
    }
}

/// The world keeps what `make` gives, so that the pointer stays good after the call.
unsafe fn lend_bytes(
    world: *mut FracasWorld,
    bytes: *mut *const u8,
    length: *mut usize,
    make: impl FnOnce(&Hosted) -> Outcome<Vec<u8>>,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let bytes = Out::new(bytes, "bytes")?;
            let length = Out::new(length, "length")?;
            own.lent.bytes = make(own)?;
            bytes.put(own.lent.bytes.as_ptr());
            length.put(own.lent.bytes.len());
            Ok(())
        })
    }
}
