//! Luau's stack, one call for one call. Each `unsafe` block here rests on the rules in the parent module.

use super::Lua;
use fracas_core::{Id, Location};
use mlua::ffi;
use std::ffi::{CStr, c_char, c_int};

/// A place on the stack: from the bottom if positive, from the top if negative.
pub(crate) type Slot = c_int;

/// A value that the state keeps alive until it is released.
#[derive(Clone, Copy)]
pub(crate) struct Stored(c_int);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Type {
    Nil,
    Bool,
    Number,
    Text,
    Vector,
    Handle,
    Table,
    Function,
    Other,
}

/// Declares methods that are one call each.
macro_rules! plain {
    ($($(#[$doc:meta])* fn $name:ident($raw:ident $(, $arg:ident: $type:ty)*) $(-> $result:ty)? = $body:expr;)*) => {
        impl Lua<'_> {$(
            $(#[$doc])*
            #[inline]
            pub(crate) fn $name(self $(, $arg: $type)*) $(-> $result)? {
                let $raw = self.raw;
                unsafe { $body }
            }
        )*}
    };
}

plain! {
    fn top(l) -> Slot = ffi::lua_gettop(l);
    fn set_top(l, top: Slot) = ffi::lua_settop(l, top);
    fn pop(l, count: c_int) = ffi::lua_pop(l, count);
    fn absolute(l, slot: Slot) -> Slot = ffi::lua_absindex(l, slot);
    /// A native function starts with room for 20 values.
    fn reserve(l, count: c_int) = ffi::lua_rawcheckstack(l, count);
    /// Moves the top value down to `slot`.
    fn insert(l, slot: Slot) = ffi::lua_insert(l, slot);
    fn replace(l, slot: Slot) = ffi::lua_replace(l, slot);
    fn push_copy(l, slot: Slot) = ffi::lua_pushvalue(l, slot);
    fn push_nil(l) = ffi::lua_pushnil(l);
    fn push_bool(l, value: bool) = ffi::lua_pushboolean(l, value.into());
    fn push_number(l, value: f64) = ffi::lua_pushnumber(l, value);
    fn push_text(l, text: &str) = ffi::lua_pushlstring_(l, text.as_ptr().cast(), text.len());
    fn push_vector(l, parts: [f32; 3]) = ffi::lua_pushvector(l, parts[0], parts[1], parts[2]);
    fn push_handle(l, id: Id) = ffi::lua_pushlightuserdata(l, std::ptr::without_provenance_mut(u64::from(id) as usize));
    fn push_table(l, listed: usize, keyed: usize) = ffi::lua_createtable(l, listed as c_int, keyed as c_int);
    fn push_globals(l) = ffi::lua_pushvalue(l, ffi::LUA_GLOBALSINDEX);
    fn push_stored(l, stored: Stored) = { ffi::lua_rawgeti_(l, ffi::LUA_REGISTRYINDEX, stored.0); };
    fn store(l, slot: Slot) -> Stored = Stored(ffi::lua_ref(l, slot));
    fn release(l, stored: Stored) = { ffi::lua_unref(l, stored.0); };
    fn is_truthy(l, slot: Slot) -> bool = ffi::lua_toboolean(l, slot) != 0;
    fn is_native(l, slot: Slot) -> bool = ffi::lua_iscfunction(l, slot) != 0;
    fn are_same(l, a: Slot, b: Slot) -> bool = ffi::lua_rawequal(l, a, b) != 0;
    /// Tells one table or function from another. It must never decide an order.
    fn identity(l, slot: Slot) -> usize = ffi::lua_topointer(l, slot).addr();
    /// For a string. A table's depends on its history where it has gaps.
    fn length(l, slot: Slot) -> usize = ffi::lua_objlen(l, slot);
    /// For a value that is known to be a number.
    fn number(l, slot: Slot) -> f64 = ffi::lua_tonumberx(l, slot, std::ptr::null_mut());
    /// Raises Luau's usual error if the argument is not a number.
    fn number_argument(l, slot: Slot) -> f64 = ffi::luaL_checknumber(l, slot);
    fn vector_argument(l, slot: Slot) -> [f32; 3] = *ffi::luaL_checkvector(l, slot).cast::<[f32; 3]>();
    fn require_table(l, slot: Slot) = ffi::luaL_checktype(l, slot, ffi::LUA_TTABLE);
    fn require_function(l, slot: Slot) = ffi::luaL_checktype(l, slot, ffi::LUA_TFUNCTION);
    /// Replaces the key on top with its value in the table.
    fn get(l, table: Slot) = { ffi::lua_rawget(l, table); };
    fn get_field(l, table: Slot, key: &CStr) = { ffi::lua_rawgetfield(l, table, key.as_ptr()); };
    fn get_item(l, table: Slot, index: usize) = { ffi::lua_rawgeti_(l, table, index as c_int); };
    /// Takes a key and a value off the top.
    fn set(l, table: Slot) = ffi::lua_rawset(l, table);
    fn set_field(l, table: Slot, key: &CStr) = ffi::lua_rawsetfield(l, table, key.as_ptr());
    fn set_item(l, table: Slot, index: usize) = ffi::lua_rawseti_(l, table, index as c_int);
    /// Pushes the item, and gives whether there is one.
    fn find_item(l, table: Slot, index: usize) -> bool = ffi::lua_rawgeti_(l, table, index as c_int) != ffi::LUA_TNIL;
    fn clear(l, table: Slot) = ffi::lua_cleartable(l, table);
    fn freeze(l, table: Slot) = ffi::lua_setreadonly(l, table, 1);
    fn set_frozen(l, table: Slot, is_frozen: bool) = ffi::lua_setreadonly(l, table, is_frozen.into());
    fn is_frozen(l, table: Slot) -> bool = ffi::lua_getreadonly(l, table) != 0;
    /// Pushes nothing if there is none.
    fn push_metatable(l, slot: Slot) -> bool = ffi::lua_getmetatable(l, slot) != 0;
    fn push_metafield(l, slot: Slot, key: &CStr) -> bool = ffi::luaL_getmetafield_(l, slot, key.as_ptr()) != 0;
    fn set_metatable(l, slot: Slot) = { ffi::lua_setmetatable(l, slot); };
}

/// A table with less room than this is scanned too quickly to matter.
const ROOMY: usize = 256;
const BYTES_PER_SLOT: usize = 16;

impl Lua<'_> {
    /// Pushes the next key and value, in Luau's own order, and gives the cursor after them. Start at 0.
    #[inline]
    pub(crate) fn next_entry(self, table: Slot, cursor: c_int) -> Option<c_int> {
        let next = unsafe { ffi::lua_rawiter(self.raw, table, cursor) };
        let reached = if next < 0 { self.room_in(table) } else { next as usize };
        let skipped = reached.saturating_sub(cursor as usize);
        if skipped >= ROOMY {
            self.memory().waste(skipped * BYTES_PER_SLOT);
        }
        (next >= 0).then_some(next)
    }

    /// How many entries a table has room for, which Luau's interface does not tell. It must never decide a result.
    #[inline]
    fn room_in(self, table: Slot) -> usize {
        /// The start of `LuaTable`.
        #[repr(C)]
        struct Head {
            flags: [u8; 6],
            log_of_nodes: u8,
            mask: u8,
            array: c_int,
        }
        // SAFETY: any table is larger than this, and any bits are valid for it.
        let head = unsafe { &*ffi::lua_topointer(self.raw, table).cast::<Head>() };
        head.array as usize + (1 << head.log_of_nodes.min(30))
    }

    /// The number, or that of a string which Luau's library would take for one.
    #[inline]
    pub(crate) fn to_number(self, slot: Slot) -> Option<f64> {
        let mut is_number = 0;
        let number = unsafe { ffi::lua_tonumberx(self.raw, slot, &mut is_number) };
        (is_number != 0).then_some(number)
    }

    #[inline]
    pub(crate) fn type_of(self, slot: Slot) -> Type {
        match unsafe { ffi::lua_type(self.raw, slot) } {
            ffi::LUA_TNONE | ffi::LUA_TNIL => Type::Nil,
            ffi::LUA_TBOOLEAN => Type::Bool,
            ffi::LUA_TNUMBER => Type::Number,
            ffi::LUA_TSTRING => Type::Text,
            ffi::LUA_TVECTOR => Type::Vector,
            ffi::LUA_TLIGHTUSERDATA => Type::Handle,
            ffi::LUA_TTABLE => Type::Table,
            ffi::LUA_TFUNCTION => Type::Function,
            _ => Type::Other,
        }
    }

    #[inline]
    pub(crate) fn handle(self, slot: Slot) -> Option<Id> {
        let bits = unsafe { ffi::lua_tolightuserdata(self.raw, slot) }.addr() as u64;
        (bits != 0).then(|| Id::try_from(bits).ok()).flatten()
    }

    /// Reads a string where it is. `read` must not touch the stack.
    #[inline]
    pub(crate) fn with_bytes<T>(self, slot: Slot, read: impl FnOnce(&[u8]) -> T) -> Option<T> {
        let mut length = 0;
        // Unlike `lua_tolstring`, it gives null for a number.
        let start = unsafe { ffi::lua_tolstringatom(self.raw, slot, &mut length, std::ptr::null_mut()) };
        (!start.is_null()).then(|| read(unsafe { std::slice::from_raw_parts(start.cast(), length) }))
    }

    /// A string's text, or else the value's type.
    pub(crate) fn display(self, slot: Slot) -> String {
        let type_name = || unsafe { CStr::from_ptr(ffi::luaL_typename(self.raw, slot)) }.to_string_lossy().into_owned();
        self.with_bytes(slot, |bytes| String::from_utf8_lossy(bytes).into_owned()).unwrap_or_else(type_name)
    }

    /// Pushes what Luau's `tostring` would give.
    pub(crate) fn push_as_text(self, slot: Slot) {
        unsafe { ffi::luaL_tolstring_(self.raw, slot, std::ptr::null_mut()) };
    }

    /// The number that `handle::atom` gave a string, or -1.
    #[inline]
    pub(crate) fn atom(self, slot: Slot) -> c_int {
        let mut atom = -1;
        unsafe { ffi::lua_tostringatom(self.raw, slot, &mut atom) };
        atom
    }

    /// The atom of the method that is being called.
    #[inline]
    pub(crate) fn method_atom(self) -> c_int {
        let mut atom = -1;
        unsafe { ffi::lua_namecallatom(self.raw, &mut atom) };
        atom
    }

    pub(crate) fn method_name(self) -> String {
        unsafe { owned(ffi::lua_namecallatom(self.raw, std::ptr::null_mut())) }.unwrap_or_default()
    }

    /// Pushes a function's captured variable, from 1, and gives its name.
    pub(crate) fn push_upvalue(self, function: Slot, index: c_int) -> Option<String> {
        unsafe { owned(ffi::lua_getupvalue(self.raw, function, index)) }
    }

    /// Pushes a local of a caller, from 1, if it has one there.
    pub(crate) fn push_local(self, level: c_int, index: c_int) -> bool {
        !unsafe { ffi::lua_getlocal(self.raw, level, index) }.is_null()
    }

    /// Where a script's function starts. `function` must not count from the top.
    pub(crate) fn origin(self, function: Slot) -> Option<Location> {
        let mut info: ffi::lua_Debug = unsafe { std::mem::zeroed() };
        // A level below 0 is a place on the stack.
        let is_known = unsafe { ffi::lua_getinfo(self.raw, function - self.top() - 1, c"s".as_ptr(), &mut info) } != 0;
        let line = u32::try_from(info.linedefined).ok().filter(|_| is_known)?;
        Some(Location::new(unsafe { owned(info.source) }?.strip_prefix('=')?, line))
    }

    /// The level and line of each script function that is running, innermost first.
    pub(crate) fn callers(self) -> impl Iterator<Item = (c_int, Location)> {
        (0..unsafe { ffi::lua_stackdepth(self.raw) }).filter_map(move |level| {
            let mut info: ffi::lua_Debug = unsafe { std::mem::zeroed() };
            let line = (unsafe { ffi::lua_getinfo(self.raw, level, c"sl".as_ptr(), &mut info) } != 0)
                .then_some(info.currentline)?;
            let line = u32::try_from(line).ok()?;
            Some((level, Location::new(unsafe { owned(info.source) }?.strip_prefix('=')?, line)))
        })
    }
}

/// # Safety
/// `text` is null, or a string that ends with a zero byte.
unsafe fn owned(text: *const c_char) -> Option<String> {
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}
