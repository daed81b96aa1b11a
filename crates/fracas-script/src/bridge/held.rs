//! The limit on what a running hook holds in its variables.
//!
//! Real sizes follow from the size of a pointer and from when the collector ran. So sizes are nominal, and are added up
//! only at fixed counts of the hook's calls and turns of loops. Every machine then passes the limit at one instruction.

use crate::vm::{Lua, View};
use fracas_core::{Error, Result};
use rustc_hash::FxHashSet;

/// Real tables may take twice their nominal size, and more while they grow, so a hook gets this part of the VM's memory.
pub(crate) const PARTS: usize = 4;

/// No size is more than the real one on any machine. A VM that uses less than the limit therefore needs no weighing.
const TABLE: usize = 32;
const ENTRY: usize = 16;
const TEXT: usize = 16;
const FUNCTION: usize = 16;

const FIRST_TURN: u32 = 32;

/// Four times for each doubling, so that all the weighing costs a few times as much as the last.
pub(crate) fn is_time_to_weigh(turns: u32) -> bool {
    turns >= FIRST_TURN && turns.trailing_zeros() + 2 >= turns.ilog2()
}

struct Scales<'a> {
    lua: Lua<'a>,
    seen: FxHashSet<usize>,
    total: usize,
    most: usize,
}

impl Scales<'_> {
    /// Takes the top value off the stack, and adds all that it reaches.
    fn add_top(&mut self) {
        self.lua.inspect(-1, |root| {
            let mut waiting = vec![root];
            while let Some(view) = waiting.pop().filter(|_| self.total <= self.most) {
                self.add(view, &mut waiting);
            }
        });
        self.lua.pop(1);
    }

    fn add<'v>(&mut self, view: View<'v>, waiting: &mut Vec<View<'v>>) {
        let holds_more = |view: &View<'_>| matches!(view, View::Text(_) | View::Table(_) | View::Function(_));
        match view {
            View::Text(bytes) if self.seen.insert(bytes.as_ptr().addr()) => self.total += TEXT + bytes.len(),
            // The pack's own tables are frozen, and are none of the hook's doing.
            View::Table(table) if !table.is_frozen() && self.seen.insert(table.identity()) => {
                self.total += TABLE;
                for (key, value) in table.entries() {
                    self.total += ENTRY;
                    waiting.extend([key, value].into_iter().filter(holds_more));
                }
            }
            View::Function(function) if self.seen.insert(function.identity()) => {
                self.total += FUNCTION;
                waiting.extend(self.lua.captures_of(function).filter(holds_more));
            }
            _ => {}
        }
    }
}

/// Weighs what the variables of the running functions reach, with the `data` that they have open.
pub(crate) fn check_held(lua: Lua<'_>) -> Result<()> {
    let most = lua.memory().limit() / PARTS;
    let mut scales = Scales { lua, seen: FxHashSet::default(), total: 0, most };
    for level in 0..lua.depth() {
        let mut index = 1;
        while lua.push_local(level, index) {
            scales.add_top();
            index += 1;
        }
    }
    for table in lua.runtime().open_tables.copies() {
        lua.push_stored(table);
        scales.add_top();
    }
    if scales.total <= most {
        return Ok(());
    }
    let mebibytes = most as f64 / f64::from(1 << 20);
    Err(Error::limit(
        format!("its variables hold more than {mebibytes} MiB of memory: is there an endless loop?"),
        "memory",
    ))
}
