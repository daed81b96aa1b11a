//! Adding up what scripts have made since the pack loaded, in nominal bytes that are the same on every machine.

use super::layout::{self, Header, Tagged};
use super::{Lua, Slot};
use fracas_luau::ffi;
use rustc_hash::FxHashSet;

/// No size is more than the real one on any machine. A VM that has grown by less than a limit is therefore within it.
const TABLE: usize = 32;
pub(crate) const ENTRY_BYTES: usize = 16;
const TEXT: usize = 16;
const FUNCTION: usize = 16;

pub(crate) struct Scales<'a> {
    lua: Lua<'a>,
    seen: FxHashSet<usize>,
    total: usize,
    most: usize,
}

impl<'a> Scales<'a> {
    /// It stops adding once it is past `most`.
    pub(crate) fn new(lua: Lua<'a>, most: usize) -> Scales<'a> {
        Scales { lua, seen: FxHashSet::default(), total: 0, most }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.total > self.most
    }

    pub(crate) fn total(&self) -> usize {
        self.total
    }

    /// Adds all that a value reaches, and that has not been added yet.
    pub(crate) fn add(&mut self, slot: Slot) {
        let mut waiting = vec![self.lua.peek(slot)];
        while let Some(value) = waiting.pop().filter(|_| !self.is_over()) {
            // SAFETY: it is reached from the stack, and nothing here runs the collector or changes a table.
            unsafe {
                if value.is_collected()
                    && (*value.payload.pointer.cast::<Header>()).is_made_later()
                    && self.seen.insert(value.payload.pointer.addr())
                {
                    self.total += self.open(value, &mut waiting);
                }
            }
        }
    }

    /// Gives an object's own size, and lists what it holds.
    ///
    /// # Safety
    /// `object` is live.
    unsafe fn open(&self, object: Tagged, held: &mut Vec<Tagged>) -> usize {
        let lua = self.lua;
        // SAFETY: the tag says what it is. Each push and each step of a walk makes its own room.
        unsafe {
            if object.tag == ffi::LUA_TSTRING {
                return TEXT + (*object.payload.pointer.cast::<layout::Text>()).length as usize;
            }
            let mut take_top = || {
                held.extend(Some(lua.peek(-1)).filter(|value| value.is_collected()));
                lua.pop(1);
            };
            lua.push_live(object);
            let slot = lua.top();
            let mut size = FUNCTION;
            if object.tag == ffi::LUA_TTABLE {
                size = TABLE;
                if lua.push_metatable(slot) {
                    take_top();
                }
                let mut cursor = ffi::lua_rawiter(lua.state(), slot, 0);
                while cursor >= 0 {
                    size += ENTRY_BYTES;
                    take_top();
                    take_top();
                    cursor = ffi::lua_rawiter(lua.state(), slot, cursor);
                }
            } else {
                for _ in (1..).take_while(|index| !ffi::lua_getupvalue(lua.state(), slot, *index).is_null()) {
                    size += ENTRY_BYTES;
                    take_top();
                }
            }
            lua.pop(1);
            size
        }
    }
}

impl Lua<'_> {
    pub(crate) fn collect_garbage(self) {
        // SAFETY: a full collection raises nothing.
        unsafe { ffi::lua_gc(self.state(), ffi::LUA_GCCOLLECT, 0) };
        self.memory().note_collection();
    }

    /// What lives now is the pack's own. It counts against no hook, and leaves them all of `limit`.
    pub(crate) fn end_loading(self, limit: usize) {
        // Or a string that the loading left behind would be the pack's for as long as it happened to last.
        self.forget_texts();
        self.collect_garbage();
        // SAFETY: neither allocates.
        let live = unsafe {
            ffi::lua_setmemcat(self.raw, 1);
            ffi::lua_gc(self.raw, ffi::LUA_GCCOUNT, 0)
        };
        self.memory().set_pack((live as usize) << 10);
        self.memory().set_limit(limit);
    }
}
