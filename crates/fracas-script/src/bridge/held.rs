//! The limit on what a running hook holds in its variables.
//!
//! Real sizes follow from the size of a pointer and from when the collector ran. So sizes are nominal, and are added up
//! only at fixed counts of the hook's calls and turns of loops, and of the bytes that it makes in long texts and lists.
//! Every machine then passes the limit at one instruction.

use super::runtime::{Mode, spend};
use crate::vm::{Lua, Scales};
use fracas_core::scripting::charge_tick;
use fracas_core::{Error, Result};

/// Real tables may take twice their nominal size, and more while they grow, so a hook gets this part of the VM's memory.
pub(crate) const PARTS: usize = 4;

const FIRST_TURN: u32 = 32;
/// More than most turns make.
const BYTES_PER_TURN: usize = 1024;
const BYTES_PER_STEP: usize = 64;

/// Four times for each doubling, so that all the weighing costs a few times as much as the last. In a long hook it is
/// also often enough that the VM does not fill in between.
pub(crate) fn is_time_to_weigh(turns: u32, limit: usize) -> bool {
    let longest_gap = (limit / BYTES_PER_TURN).max(1).ilog2();
    turns >= FIRST_TURN && turns.trailing_zeros() >= (turns.ilog2() - 2).min(longest_gap)
}

/// For a text or a list that one call has made, which may be far more than a turn's worth.
#[inline]
pub(crate) fn note_made(lua: Lua<'_>, bytes: usize) -> Result<()> {
    if bytes < BYTES_PER_TURN {
        return Ok(());
    }
    let memory = lua.memory();
    let before = memory.count_made(bytes)?;
    // One hook may copy far more than its steps would pay for, but a whole crowd of them may not.
    let steps = bytes / BYTES_PER_STEP;
    match lua.runtime().mode.get() {
        Mode::Hook => lua.world(|world| {
            charge_tick(world, steps);
            Ok(())
        })?,
        _ => spend(lua, steps)?,
    }
    let gap = memory.limit() / (2 * PARTS);
    let is_time = before % gap + bytes >= gap && lua.runtime().is_weighed();
    if is_time && memory.is_heavy() { check_held(lua) } else { Ok(()) }
}

/// Weighs what the variables of the running functions reach, with the `data` that they have open.
pub(crate) fn check_held(lua: Lua<'_>) -> Result<()> {
    let most = lua.memory().limit() / PARTS;
    let mut scales = Scales::new(lua, most);
    let mut add_top = || {
        scales.add(-1);
        lua.pop(1);
    };
    for level in 0..lua.depth() {
        for push in [Lua::push_local, Lua::push_argument] {
            (1..).take_while(|index| push(lua, level, *index)).for_each(|_| add_top());
        }
    }
    for table in lua.runtime().open_tables.copies() {
        lua.push_stored(table);
        add_top();
    }
    if !scales.is_over() {
        // A large table doubles in one step, and must then find the room that earlier hooks have left as garbage.
        if scales.total() > most / 8 {
            lua.collect_garbage();
        }
        return Ok(());
    }
    let mebibytes = most as f64 / f64::from(1 << 20);
    Err(Error::limit(
        format!("its variables hold more than {mebibytes} MiB of memory: is there an endless loop?"),
        "memory",
    ))
}
