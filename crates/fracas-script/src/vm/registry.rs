//! Values that the state keeps alive for Rust.

use super::layout::{Payload, Table, Tagged, Thread};
use super::{FunctionView, Lua, Slot};
use fracas_luau::ffi;
use std::cell::{Cell, RefCell};
use std::ffi::c_int;

/// The error handler.
pub(super) const HANDLER: Stored = Stored(1);
/// The native function which runs a protected closure.
pub(super) const RUNNER: Stored = Stored(2);
/// The table of pooled tables.
pub(super) const POOL: Stored = Stored(3);

/// A value that is kept until it is released. One that is used after that gives some other value, and no worse.
#[derive(Clone, Copy)]
pub(crate) struct Stored(c_int);

impl Stored {
    /// In Luau's registry.
    pub(super) fn place(self) -> c_int {
        self.0
    }
}

/// Luau's own list of free places is kept in those places, where releasing one twice would corrupt it.
#[derive(Default)]
pub(super) struct Registry {
    /// Set as the state is made.
    pub(super) table: *const Table,
    made: Cell<c_int>,
    free: RefCell<Vec<c_int>>,
}

impl Lua<'_> {
    #[inline]
    pub(crate) fn store(self, slot: Slot) -> Stored {
        self.push_copy(slot);
        // SAFETY: there is a value on top.
        unsafe { self.store_top() }
    }

    pub(super) fn store_top_as(self, stored: Stored) {
        self.refuse_while_inspecting();
        self.need(1);
        // SAFETY: there is a value on top.
        unsafe { self.put_top(stored) };
    }

    /// Keeps a function that is being looked at.
    pub(crate) fn store_function(self, function: FunctionView<'_>) -> Stored {
        assert!(function.state == self.raw, "the function is another VM's");
        // SAFETY: it is live. Growing the stack or the registry runs no collector, and no view is of either.
        unsafe {
            ffi::lua_pushnil(self.raw);
            let pushed = (*self.raw.cast::<Thread>()).top.sub(1);
            pushed.write(Tagged::new(ffi::LUA_TFUNCTION, Payload { pointer: function.closure }, 0));
            self.store_top()
        }
    }

    /// # Safety
    /// There is a value on top.
    #[inline]
    unsafe fn store_top(self) -> Stored {
        let Registry { made, free, .. } = &self.shared.registry;
        let place = free.borrow_mut().pop().unwrap_or_else(|| POOL.0 + 1 + made.replace(made.get() + 1));
        // SAFETY: there is a value on top.
        unsafe { self.put_top(Stored(place)) };
        Stored(place)
    }

    /// # Safety
    /// There is a value on top.
    #[inline]
    unsafe fn put_top(self, stored: Stored) {
        // SAFETY: the registry is a table, which lives as long as the state.
        unsafe {
            if !self.try_set_item(self.shared.registry.table, stored.0 as usize) {
                ffi::lua_rawseti_(self.raw, ffi::LUA_REGISTRYINDEX, stored.0);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn push_stored(self, stored: Stored) {
        // SAFETY: the registry lives as long as the state, and keeps its items alive. Any place in it can be read.
        unsafe {
            match (*self.shared.registry.table).item(stored.0 as usize) {
                Some(item) => self.push_live(item.read()),
                None => _ = ffi::lua_rawgeti_(self.state(), ffi::LUA_REGISTRYINDEX, stored.0),
            }
        }
    }

    #[inline]
    pub(crate) fn release(self, stored: Stored) {
        self.refuse_while_inspecting();
        // Nil would let Luau shrink the list, only to grow it again.
        self.push_bool(false);
        // SAFETY: there is a value on top.
        unsafe { self.put_top(stored) };
        self.shared.registry.free.borrow_mut().push(stored.0);
    }
}
