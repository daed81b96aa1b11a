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
    header: [u8; 4],
    pub(super) read_only: u8,
    is_safe: u8,
    pub(super) log_of_nodes: u8,
    mask: u8,
    pub(super) array_size: c_int,
    last_free: c_int,
    pub(super) metatable: *const Table,
    pub(super) array: *const Tagged,
    pub(super) nodes: *const Node,
}

/// `TString`. Its bytes follow it.
#[repr(C)]
pub(super) struct Text {
    header: [u8; 3],
    atom: i16,
    next: *const Text,
    hash: c_uint,
    pub(super) length: c_uint,
}

/// `CallInfo`.
#[repr(C)]
pub(super) struct Call {
    base: *mut Tagged,
    function: *mut Tagged,
    /// The end of the room that the running function may use.
    pub(super) limit: *mut Tagged,
}

/// `lua_State`.
#[repr(C)]
pub(super) struct Thread {
    header: [u8; 7],
    pub(super) top: *mut Tagged,
    pub(super) base: *mut Tagged,
    global: *mut c_void,
    pub(super) call: *const Call,
}

/// Makes a string and a table through Luau's interface, and looks for them where these structs say that they are.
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
        let is_stack_right = (*thread).top.addr().wrapping_sub((*thread).base.addr()) == 2 * size_of::<Tagged>();
        let is_right = is_stack_right && {
            let [text, table] = (*thread).base.cast::<[Tagged; 2]>().read();
            let text = text.payload.pointer.cast::<Text>();
            table.tag == ffi::LUA_TTABLE
                && table.payload.pointer.cast_const() == ffi::lua_topointer(raw, 2)
                && text.wrapping_add(1).addr() == bytes.addr()
                && (*text).length == 5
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
