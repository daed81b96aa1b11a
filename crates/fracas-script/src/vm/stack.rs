//! Luau's stack, and the plain values on it.
//!
//! Every place is checked against the running function's part of the stack, and a wrong one is a panic. Each push makes
//! its own room.

use super::Lua;
use super::layout::{NO_ATOM_YET, Payload, Tagged, Text, Thread};
use fracas_core::Id;
use fracas_luau::ffi;
use std::ffi::c_int;

/// A place on the stack: from the bottom if positive, from the top if negative. One above the top holds nil.
pub(crate) type Slot = c_int;

/// Luau's own bound on one function's stack.
const HIGHEST: Slot = 1_000_000;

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

/// A handle is light userdata with half of its id in the pointer and half in the tag, so that it fits any pointer.
///
/// # Safety
/// `value` is light userdata.
#[inline(always)]
pub(super) unsafe fn id_of(value: Tagged) -> Option<Id> {
    // SAFETY: Luau sets both parts of one.
    let (low, high) = unsafe { (value.payload.pointer.addr() as u32, value.extra.bits) };
    let bits = u64::from(high) << 32 | u64::from(low);
    Id::try_from(bits).ok()
}

#[cold]
pub(super) fn misused(what: &str) -> ! {
    panic!("Luau's stack was misused: {what}")
}

impl Lua<'_> {
    #[inline(always)]
    pub(super) fn thread(self) -> *mut Thread {
        self.raw.cast()
    }

    /// The state, for a call that may change or collect something.
    #[inline(always)]
    pub(super) fn state(self) -> *mut ffi::lua_State {
        self.refuse_while_inspecting();
        self.raw
    }

    #[inline(always)]
    pub(crate) fn top(self) -> Slot {
        // SAFETY: both point into the stack.
        unsafe { (*self.thread()).top.offset_from((*self.thread()).base) as Slot }
    }

    /// The place as counted from the bottom.
    #[inline(always)]
    pub(crate) fn absolute(self, slot: Slot) -> Slot {
        let place = if slot < 0 { self.top() + 1 + slot } else { slot };
        if !(1..=HIGHEST).contains(&place) {
            misused("there is no such place");
        }
        place
    }

    /// As [`absolute`](Self::absolute), for a place that must not be above the top.
    #[inline(always)]
    pub(super) fn filled(self, slot: Slot) -> Slot {
        let place = self.absolute(slot);
        if place > self.top() {
            misused("the place is above the top");
        }
        place
    }

    #[inline(always)]
    pub(super) fn need(self, count: c_int) {
        if !(0..=self.top()).contains(&count) {
            misused("there are too few values");
        }
    }

    #[inline(always)]
    pub(super) fn peek(self, slot: Slot) -> Tagged {
        let place = self.absolute(slot);
        // SAFETY: it is below the top.
        if place > self.top() { Tagged::NIL } else { unsafe { (*self.thread()).base.add(place as usize - 1).read() } }
    }

    #[inline(always)]
    pub(crate) fn pop(self, count: c_int) {
        self.need(count);
        // SAFETY: there are that many.
        unsafe { (*self.thread()).top = (*self.thread()).top.sub(count as usize) };
    }

    #[inline]
    pub(crate) fn set_top(self, top: Slot) {
        while self.top() < top {
            self.push_nil();
        }
        self.pop(self.top().saturating_sub(top));
    }

    #[inline(always)]
    pub(super) fn has_room(self, count: isize) -> bool {
        // SAFETY: both point into the stack.
        unsafe { (*(*self.thread()).call).limit.offset_from((*self.thread()).top) >= count }
    }

    /// For a value that the collector has nothing to do with.
    #[inline(always)]
    fn push_plain(self, value: Tagged) {
        let thread = self.thread();
        // SAFETY: the top moves up only into the running function's room. Luau makes more, or raises an error.
        unsafe {
            if (*thread).top < (*(*thread).call).limit {
                (*thread).top = (*thread).top.add(1);
            } else {
                ffi::lua_pushnil(self.state());
            }
            (*thread).top.sub(1).write(value);
        }
    }

    /// # Safety
    /// `value` is live in this state.
    #[inline(always)]
    pub(super) unsafe fn push_live(self, value: Tagged) {
        let thread = self.thread();
        // SAFETY: as for `push_plain`. A push of Luau's own also has the collector look at the stack again, and frees nothing.
        unsafe {
            if (*thread).top < (*(*thread).call).limit && !(*thread).header.is_scanned() {
                (*thread).top = (*thread).top.add(1);
            } else {
                ffi::lua_pushvalue(self.state(), ffi::LUA_GLOBALSINDEX);
            }
            (*thread).top.sub(1).write(value);
        }
    }

    #[inline]
    pub(crate) fn push_nil(self) {
        self.push_plain(Tagged::NIL);
    }

    #[inline]
    pub(crate) fn push_bool(self, value: bool) {
        self.push_plain(Tagged::new(ffi::LUA_TBOOLEAN, Payload { flag: value.into() }, 0));
    }

    #[inline]
    pub(crate) fn push_number(self, number: f64) {
        self.push_plain(Tagged::new(ffi::LUA_TNUMBER, Payload { number }, 0));
    }

    #[inline]
    pub(crate) fn push_vector(self, [x, y, z]: [f32; 3]) {
        self.push_plain(Tagged::new(ffi::LUA_TVECTOR, Payload { parts: [x, y] }, z.to_bits()));
    }

    #[inline]
    pub(crate) fn push_handle(self, id: Id) {
        let bits = u64::from(id);
        let pointer = std::ptr::without_provenance_mut(bits as u32 as usize);
        self.push_plain(Tagged::new(ffi::LUA_TLIGHTUSERDATA, Payload { pointer }, (bits >> 32) as u32));
    }

    #[inline]
    pub(crate) fn push_copy(self, slot: Slot) {
        // SAFETY: it is on the stack.
        unsafe { self.push_live(self.peek(slot)) };
    }

    /// Pushes what Luau's `tostring` would give.
    pub(crate) fn push_as_text(self, slot: Slot) {
        // SAFETY: the place is checked.
        unsafe { ffi::luaL_tolstring_(self.state(), self.filled(slot), std::ptr::null_mut()) };
    }

    /// Moves the top value down to `slot`.
    #[inline]
    pub(crate) fn insert(self, slot: Slot) {
        // SAFETY: the place is checked.
        unsafe { ffi::lua_insert(self.state(), self.filled(slot)) };
    }

    /// Takes the top value off, and puts it in place of the one at `slot`.
    #[inline]
    pub(crate) fn replace(self, slot: Slot) {
        // SAFETY: the place is checked, so there is a value on top.
        unsafe { ffi::lua_replace(self.state(), self.filled(slot)) };
    }

    #[inline(always)]
    pub(crate) fn type_of(self, slot: Slot) -> Type {
        match self.peek(slot).tag {
            ffi::LUA_TNIL => Type::Nil,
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
    pub(crate) fn is_truthy(self, slot: Slot) -> bool {
        let value = self.peek(slot);
        // SAFETY: the tag says that it is a flag.
        value.tag != ffi::LUA_TNIL && (value.tag != ffi::LUA_TBOOLEAN || unsafe { value.payload.flag } != 0)
    }

    /// 0 for a value that is no number.
    #[inline]
    pub(crate) fn number(self, slot: Slot) -> f64 {
        let value = self.peek(slot);
        // SAFETY: the tag says that it is one.
        if value.tag == ffi::LUA_TNUMBER { unsafe { value.payload.number } } else { 0.0 }
    }

    /// The number, or that of a string which Luau's library would take for one.
    #[inline]
    pub(crate) fn to_number(self, slot: Slot) -> Option<f64> {
        match self.type_of(slot) {
            Type::Number => Some(self.number(slot)),
            Type::Text => {
                let mut is_number = 0;
                // SAFETY: the place is checked.
                let number = unsafe { ffi::lua_tonumberx(self.state(), self.filled(slot), &mut is_number) };
                (is_number != 0).then_some(number)
            }
            _ => None,
        }
    }

    /// Raises Luau's usual error if the argument is not a number.
    #[inline]
    pub(crate) fn number_argument(self, slot: Slot) -> f64 {
        // SAFETY: the place is checked.
        self.to_number(slot).unwrap_or_else(|| unsafe { ffi::luaL_checknumber(self.state(), self.absolute(slot)) })
    }

    /// Raises Luau's usual error if the argument is not a vector.
    pub(crate) fn vector_argument(self, slot: Slot) -> [f32; 3] {
        // SAFETY: the place is checked, and Luau gives a pointer to three parts or does not return.
        unsafe { *ffi::luaL_checkvector(self.state(), self.absolute(slot)).cast::<[f32; 3]>() }
    }

    #[inline]
    pub(crate) fn require_table(self, slot: Slot) {
        self.require(slot, ffi::LUA_TTABLE);
    }

    pub(crate) fn require_function(self, slot: Slot) {
        self.require(slot, ffi::LUA_TFUNCTION);
    }

    #[inline]
    fn require(self, slot: Slot, tag: c_int) {
        if self.peek(slot).tag != tag {
            // SAFETY: the place is checked.
            unsafe { ffi::luaL_checktype(self.state(), self.absolute(slot), tag) };
        }
    }

    #[inline(always)]
    pub(crate) fn handle(self, slot: Slot) -> Option<Id> {
        let value = self.peek(slot);
        // SAFETY: the tag says that it is light userdata.
        if value.tag == ffi::LUA_TLIGHTUSERDATA { unsafe { id_of(value) } } else { None }
    }

    /// Tells one table or function from another, and is 0 for anything else. It must never decide an order.
    #[inline]
    pub(crate) fn identity(self, slot: Slot) -> usize {
        let value = self.peek(slot);
        let is_object = matches!(value.tag, ffi::LUA_TTABLE | ffi::LUA_TFUNCTION);
        // SAFETY: the tag says that it is a pointer.
        if is_object { unsafe { value.payload.pointer.addr() } } else { 0 }
    }

    pub(crate) fn are_same(self, a: Slot, b: Slot) -> bool {
        // SAFETY: the places are checked.
        unsafe { ffi::lua_rawequal(self.state(), self.absolute(a), self.absolute(b)) != 0 }
    }

    /// In bytes, and 0 for a value that is no string.
    #[inline]
    pub(crate) fn text_length(self, slot: Slot) -> usize {
        self.with_bytes(slot, <[u8]>::len).unwrap_or(0)
    }

    /// A string's text, or else the value's type.
    pub(crate) fn display(self, slot: Slot) -> String {
        let text = self.with_bytes(slot, |bytes| String::from_utf8_lossy(bytes).into_owned());
        text.unwrap_or_else(|| self.inspect(slot, |view| self.type_name(view).into()))
    }

    /// The number that `handle::atom` gave a string, or -1.
    #[inline(always)]
    pub(crate) fn atom(self, slot: Slot) -> c_int {
        let value = self.peek(slot);
        if value.tag != ffi::LUA_TSTRING {
            return -1;
        }
        // SAFETY: the tag says that it is a string, and the place is checked.
        unsafe {
            let mut atom: c_int = (*value.payload.pointer.cast::<Text>()).atom.into();
            if atom == c_int::from(NO_ATOM_YET) {
                ffi::lua_tostringatom(self.state(), self.absolute(slot), &mut atom);
            }
            atom
        }
    }
}
