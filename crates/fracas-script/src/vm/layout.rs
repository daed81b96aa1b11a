//! The starts of Luau's own structs, as `lstate.h` and `lobject.h` declare them.
//!
//! Its C interface checks no place and no type, and a call of it for each check would double the cost of a hook. The
//! manifest pins Luau's version, and [`is_as_declared`] tries these against the build.

use fracas_luau::ffi;
use std::ffi::{c_int, c_uint, c_void};

#[repr(C)]
#[derive(Clone, Copy)]
pub(super) union Payload {
    pub(super) pointer: *mut c_void,
    pub(super) number: f64,
    pub(super) flag: c_int,
    pub(super) parts: [f32; 2],
}

/// `TValue`. Luau leaves unset the parts that a type does not use.
#[repr(C)]
#[derive(Clone, Copy)]
pub(super) struct Tagged {
    pub(super) payload: Payload,
    pub(super) extra: Extra,
    pub(super) tag: c_int,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub(super) union Extra {
    pub(super) unset: (),
    pub(super) bits: u32,
}

impl Tagged {
    pub(super) const NIL: Tagged = Tagged::new(ffi::LUA_TNIL, Payload { flag: 0 }, 0);

    pub(super) const fn new(tag: c_int, payload: Payload, extra: u32) -> Tagged {
        Tagged { payload, extra: Extra { bits: extra }, tag }
    }

    #[inline(always)]
    pub(super) fn is_collected(self) -> bool {
        self.tag >= ffi::LUA_TSTRING
    }
}

/// `CommonHeader`, with which everything that the collector follows starts.
#[repr(C)]
pub(super) struct Header {
    tag: u8,
    marks: u8,
    category: u8,
}

impl Header {
    /// Whether it was made after [`Lua::end_loading`](super::Lua::end_loading).
    pub(super) fn is_made_later(&self) -> bool {
        self.category != 0
    }

    /// Whether the collector is done with it in this round, and so must be told of anything that it is given.
    #[inline(always)]
    pub(super) fn is_scanned(&self) -> bool {
        self.marks & 4 != 0
    }
}

/// `LuaNode`.
#[repr(C)]
pub(super) struct Node {
    pub(super) value: Tagged,
    /// Its `tag` has the type in the lowest four bits, and a link in the rest.
    key: Tagged,
}

impl Node {
    #[inline]
    pub(super) fn key(&self) -> Tagged {
        Tagged { tag: self.key.tag & 15, ..self.key }
    }
}

/// `LuaTable`.
#[repr(C)]
pub(super) struct Table {
    pub(super) header: Header,
    missing_metamethods: u8,
    pub(super) read_only: u8,
    is_safe: u8,
    pub(super) log_of_nodes: u8,
    mask: u8,
    pub(super) array_size: c_int,
    last_free: c_int,
    pub(super) metatable: *const Table,
    pub(super) array: *mut Tagged,
    pub(super) nodes: *const Node,
}

impl Table {
    /// Where its item at `index` is, if that is in its array.
    #[inline(always)]
    pub(super) fn item(&self, index: usize) -> Option<*mut Tagged> {
        let place = index.wrapping_sub(1);
        (place < self.array_size as usize).then(|| self.array.wrapping_add(place))
    }

    /// Whether an item of its array can become `value` with nobody told.
    #[inline(always)]
    pub(super) fn takes_quietly(&self, value: Tagged) -> bool {
        self.read_only == 0 && !(value.is_collected() && self.header.is_scanned())
    }
}

/// `Closure`, for a native function.
#[repr(C)]
pub(super) struct NativeClosure {
    header: Header,
    is_native: u8,
    pub(super) capture_count: u8,
    room: [u8; 2],
    links: [*const c_void; 5],
    pub(super) captures: [Tagged; 0],
}

/// A string's atom, until Luau has asked for it.
pub(super) const NO_ATOM_YET: i16 = i16::MIN;

/// `TString`. Its bytes follow it.
#[repr(C)]
pub(super) struct Text {
    header: Header,
    pub(super) atom: i16,
    next: *const Text,
    hash: c_uint,
    pub(super) length: c_uint,
}

/// `CallInfo`.
#[repr(C)]
pub(super) struct Call {
    base: *mut Tagged,
    pub(super) function: *mut Tagged,
    /// The end of the room that the running function may use.
    pub(super) limit: *mut Tagged,
}

/// `lua_State`.
#[repr(C)]
pub(super) struct Thread {
    pub(super) header: Header,
    status: [u8; 4],
    pub(super) top: *mut Tagged,
    pub(super) base: *mut Tagged,
    global: *mut c_void,
    pub(super) call: *mut Call,
    bounds: [*const c_void; 4],
    sizes: [c_int; 2],
    native_calls: [u16; 2],
    cached_slot: c_int,
    links: [*const c_void; 3],
    /// The name of the method that was last called, or null.
    pub(super) method: *const Text,
    finalizers: *const c_void,
    pub(super) user_data: *const c_void,
}

/// Makes a string, a table and a function through Luau's interface, and looks for them where these structs say that they are.
///
/// # Safety
/// `raw` is a state with an empty stack.
pub(super) unsafe fn is_as_declared(raw: *mut ffi::lua_State) -> bool {
    // SAFETY: each pointer is followed only once it has been compared with the one that Luau gives, or its table has.
    unsafe {
        let thread = raw.cast::<Thread>();
        let bytes = ffi::lua_pushlstring(raw, c"probe".as_ptr(), 5);
        ffi::lua_createtable(raw, 3, 2);
        ffi::lua_pushnumber(raw, 0.5);
        ffi::lua_rawseti_(raw, 2, 2);
        ffi::lua_setreadonly(raw, 2, 1);
        ffi::lua_pushnumber(raw, 0.25);
        ffi::lua_pushcclosure(raw, super::run_entry, 1);
        let is_thread_right = (*thread).top.addr().wrapping_sub((*thread).base.addr()) == 3 * size_of::<Tagged>()
            && (*thread).user_data == ffi::lua_getthreaddata(raw).cast_const();
        let is_right = is_thread_right && {
            let [text, table, function] = (*thread).base.cast::<[Tagged; 3]>().read();
            let function = function.payload.pointer.cast::<NativeClosure>();
            let text = text.payload.pointer.cast::<Text>();
            table.tag == ffi::LUA_TTABLE
                && table.payload.pointer.cast_const() == ffi::lua_topointer(raw, 2)
                && text.wrapping_add(1).addr() == bytes.addr()
                && ((*text).length, (*text).atom) == (5, NO_ATOM_YET)
                && (*function).capture_count == 1
                && (*(&raw const (*function).captures).cast::<Tagged>()).payload.number == 0.25
                && {
                    let table = &*table.payload.pointer.cast::<Table>();
                    (table.read_only, table.log_of_nodes, table.array_size) == (1, 1, 3)
                        && table.metatable.is_null()
                        && (*table.array.add(1)).payload.number == 0.5
                }
        };
        ffi::lua_settop(raw, 0);
        is_right && cfg!(target_endian = "little")
    }
}
