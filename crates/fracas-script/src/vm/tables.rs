//! Reading and writing tables on the stack, past their metatables. A place that holds no table is a panic.

use super::stack::misused;
use super::{Lua, Slot, Type, layout};
use fracas_luau::ffi;
use std::ffi::{CStr, c_int};

fn to_int(number: usize) -> c_int {
    number.min(c_int::MAX as usize) as c_int
}

impl Lua<'_> {
    #[inline(always)]
    fn table(self, slot: Slot) -> Slot {
        if self.peek(slot).tag != ffi::LUA_TTABLE {
            misused("the value is no table");
        }
        slot
    }

    #[inline(always)]
    fn layout_of(self, table: Slot) -> *const layout::Table {
        // SAFETY: the tag says that it is a pointer.
        unsafe { self.peek(self.table(table)).payload.pointer.cast() }
    }

    #[inline]
    pub(crate) fn push_table(self, listed: usize, keyed: usize) {
        // SAFETY: neither size is negative.
        unsafe { ffi::lua_createtable(self.state(), to_int(listed), to_int(keyed)) };
    }

    pub(crate) fn push_globals(self) {
        // SAFETY: every state has them.
        unsafe { ffi::lua_pushvalue(self.state(), ffi::LUA_GLOBALSINDEX) };
    }

    /// Replaces the key on top with its value in the table.
    #[inline]
    pub(crate) fn get(self, table: Slot) {
        // SAFETY: the table is checked, so there is a value on top.
        unsafe { ffi::lua_rawget(self.state(), self.table(table)) };
    }

    pub(crate) fn get_field(self, table: Slot, key: &CStr) {
        // SAFETY: the table is checked.
        unsafe { ffi::lua_rawgetfield(self.state(), self.table(table), key.as_ptr()) };
    }

    /// Pushes the item, and gives whether there is one.
    #[inline]
    pub(crate) fn get_item(self, table: Slot, index: usize) -> bool {
        // SAFETY: the table is checked, and keeps its items alive.
        unsafe {
            match (*self.layout_of(table)).item(index) {
                Some(item) => self.push_live(item.read()),
                None => _ = ffi::lua_rawgeti_(self.state(), table, to_int(index)),
            }
        }
        self.peek(-1).tag != ffi::LUA_TNIL
    }

    #[inline]
    pub(crate) fn has_item(self, table: Slot, index: usize) -> bool {
        self.inspect_table(table, |table| table.surely_has(index)).flatten().unwrap_or_else(|| {
            let is_there = self.get_item(table, index);
            self.pop(1);
            is_there
        })
    }

    /// Takes a key and a value off the top.
    #[inline]
    pub(crate) fn set(self, table: Slot) {
        self.need(2);
        // SAFETY: the table and the count are checked.
        unsafe { ffi::lua_rawset(self.state(), self.table(table)) };
    }

    pub(crate) fn set_field(self, table: Slot, key: &CStr) {
        // SAFETY: the table is checked, so there is a value on top.
        unsafe { ffi::lua_rawsetfield(self.state(), self.table(table), key.as_ptr()) };
    }

    #[inline]
    pub(crate) fn set_item(self, table: Slot, index: usize) {
        let state = self.state();
        // SAFETY: the table is checked, so there is a value on top.
        unsafe {
            if !self.try_set_item(self.layout_of(table), index) {
                ffi::lua_rawseti_(state, table, to_int(index));
            }
        }
    }

    /// Does what `set_item` does, unless that takes more than a write.
    ///
    /// # Safety
    /// `table` is live, no view is of it, and there is a value on top.
    #[inline(always)]
    pub(super) unsafe fn try_set_item(self, table: *const layout::Table, index: usize) -> bool {
        // SAFETY: as the caller says.
        unsafe {
            let top = (*self.thread()).top.sub(1);
            let Some(item) = (*table).item(index).filter(|_| (*table).takes_quietly(*top)) else { return false };
            item.write(*top);
            (*self.thread()).top = top;
        }
        true
    }

    pub(crate) fn clear(self, table: Slot) {
        // SAFETY: the table is checked.
        unsafe { ffi::lua_cleartable(self.state(), self.table(table)) };
    }

    pub(crate) fn freeze(self, table: Slot) {
        self.set_frozen(table, true);
    }

    #[inline]
    pub(crate) fn set_frozen(self, table: Slot, is_frozen: bool) {
        // SAFETY: the table is checked.
        unsafe { ffi::lua_setreadonly(self.state(), self.table(table), is_frozen.into()) };
    }

    #[inline]
    pub(crate) fn is_frozen(self, table: Slot) -> bool {
        // SAFETY: the table is checked.
        unsafe { (*self.layout_of(table)).read_only & 1 != 0 }
    }

    /// Tells Luau that the globals will not change, so that it looks each up once, as a file is loaded.
    pub(crate) fn fix_globals(self, table: Slot) {
        // SAFETY: the table is checked.
        unsafe { ffi::lua_setsafeenv(self.state(), self.table(table), 1) };
    }

    /// For a value of any type. It pushes nothing if there is none.
    pub(crate) fn push_metatable(self, slot: Slot) -> bool {
        // SAFETY: the place is checked.
        unsafe { ffi::lua_getmetatable(self.state(), self.filled(slot)) != 0 }
    }

    #[inline]
    pub(crate) fn push_metafield(self, slot: Slot, key: &CStr) -> bool {
        let has_none = self.inspect_table(slot, |table| table.metatable().is_none()) == Some(true);
        // SAFETY: the place is checked.
        !has_none && unsafe { ffi::luaL_getmetafield_(self.state(), self.filled(slot), key.as_ptr()) != 0 }
    }

    /// Takes a table or nil off the top. For a value that is no table, it is set for all of that type.
    pub(crate) fn set_metatable(self, slot: Slot) {
        if !matches!(self.type_of(-1), Type::Table | Type::Nil) {
            misused("a metatable is a table or nil");
        }
        // SAFETY: both are checked.
        unsafe { ffi::lua_setmetatable(self.state(), self.filled(slot)) };
    }

    /// Pushes the next key and value, in Luau's own order, and gives the cursor after them. Start at 0.
    #[inline]
    pub(crate) fn next_entry(self, table: Slot, cursor: c_int) -> Option<c_int> {
        let room = self.inspect_table(table, |table| table.room()).unwrap_or(0);
        // SAFETY: the table is checked, and Luau checks the cursor against its size.
        let next = unsafe { ffi::lua_rawiter(self.state(), self.table(table), cursor.max(0)) };
        let reached = if next < 0 { room } else { next as usize };
        self.memory().scan_room(reached.saturating_sub(cursor as usize));
        (next >= 0).then_some(next)
    }
}
