//! Looking at a value where it is, with nothing pushed and nothing copied.
//!
//! A view lives only inside [`Lua::inspect`]. Meanwhile whatever could change a table or run the collector is refused.

use super::layout::{self, Node, Payload, Tagged};
use super::{Context, Lua, Memory, Slot};
use fracas_core::Id;
use fracas_luau::ffi;
use std::cell::Cell;
use std::ffi::{CStr, c_int, c_void};
use std::iter::Enumerate;
use std::marker::PhantomData;
use std::slice::Iter;

#[derive(Clone, Copy)]
// A wide tag keeps each part in a word of its own, as in `Value`.
#[repr(u64)]
pub(crate) enum View<'v> {
    Nil,
    Bool(bool),
    Number(f64),
    Text(&'v [u8]),
    Vector([f32; 3]),
    Handle(Id),
    Table(TableView<'v>),
    Function(FunctionView<'v>),
    /// With Luau's number for its type.
    Other(c_int),
}

#[derive(Clone, Copy)]
pub(crate) struct TableView<'v> {
    table: &'v layout::Table,
    state: *mut ffi::lua_State,
}

#[derive(Clone, Copy)]
pub(crate) struct FunctionView<'v> {
    pub(super) closure: *mut c_void,
    pub(super) state: *mut ffi::lua_State,
    inspection: PhantomData<&'v ()>,
}

impl<'v> View<'v> {
    /// # Safety
    /// `value` is live in `state`, and neither it nor what it holds is changed or collected during `'v`.
    #[inline(always)]
    unsafe fn of(value: Tagged, state: *mut ffi::lua_State) -> View<'v> {
        // SAFETY: the tag says which parts are set, and what a pointer points to.
        unsafe {
            match value.tag {
                ffi::LUA_TNIL => View::Nil,
                ffi::LUA_TNUMBER => View::Number(value.payload.number),
                ffi::LUA_TBOOLEAN => View::Bool(value.payload.flag != 0),
                ffi::LUA_TSTRING => {
                    let text = value.payload.pointer.cast::<layout::Text>();
                    View::Text(std::slice::from_raw_parts(text.add(1).cast(), (*text).length as usize))
                }
                ffi::LUA_TVECTOR => {
                    View::Vector([value.payload.parts[0], value.payload.parts[1], f32::from_bits(value.extra.bits)])
                }
                ffi::LUA_TLIGHTUSERDATA => super::stack::id_of(value).map_or(View::Other(value.tag), View::Handle),
                ffi::LUA_TTABLE => View::Table(TableView { table: &*value.payload.pointer.cast(), state }),
                ffi::LUA_TFUNCTION => {
                    View::Function(FunctionView { closure: value.payload.pointer, state, inspection: PhantomData })
                }
                other => View::Other(other),
            }
        }
    }

    pub(crate) fn as_table(self) -> Option<TableView<'v>> {
        if let View::Table(table) = self { Some(table) } else { None }
    }

    pub(crate) fn as_function(self) -> Option<FunctionView<'v>> {
        if let View::Function(function) = self { Some(function) } else { None }
    }
}

impl FunctionView<'_> {
    /// Tells one function from another. It must never decide an order.
    pub(crate) fn identity(self) -> usize {
        self.closure.addr()
    }
}

impl<'v> TableView<'v> {
    /// Tells one table from another. It must never decide an order.
    #[inline]
    pub(crate) fn identity(self) -> usize {
        std::ptr::from_ref(self.table).addr()
    }

    #[inline]
    pub(crate) fn metatable(self) -> Option<TableView<'v>> {
        // SAFETY: a table keeps its metatable alive.
        unsafe { self.table.metatable.as_ref().map(|table| TableView { table, ..self }) }
    }

    #[inline]
    fn array(self) -> &'v [Tagged] {
        match self.table.array_size {
            0 => &[],
            // SAFETY: it has that many, which are nil if they hold nothing.
            size => unsafe { std::slice::from_raw_parts(self.table.array, size as usize) },
        }
    }

    #[inline]
    fn nodes(self) -> &'v [Node] {
        // SAFETY: a table with no nodes of its own has a shared one that is empty.
        unsafe { std::slice::from_raw_parts(self.table.nodes, 1 << self.table.log_of_nodes) }
    }

    /// Its keys and values, in Luau's own order. Call [`count`](Self::count) too, so that the scan is paid for.
    #[inline]
    pub(crate) fn entries(self) -> impl Iterator<Item = (View<'v>, View<'v>)> {
        Entries { items: self.array().iter().enumerate(), nodes: self.nodes().iter(), state: self.state }
    }

    /// Whether its array has an item at each index up to `count`.
    #[inline]
    pub(crate) fn is_filled_to(self, count: usize) -> bool {
        self.array().get(..count).is_some_and(|items| items.iter().all(|item| item.tag != ffi::LUA_TNIL))
    }

    /// Tells whether it has an item at an index, if it has no entries outside its array.
    #[inline]
    pub(crate) fn item_test(self) -> Option<impl Fn(usize) -> bool> {
        let items = self.array();
        let is_bare = matches!(self.nodes(), [only] if only.value.tag == ffi::LUA_TNIL);
        is_bare.then_some(move |index: usize| {
            items.get(index.wrapping_sub(1)).is_some_and(|item| item.tag != ffi::LUA_TNIL)
        })
    }

    /// How many entries it has. Its empty room, which must never decide a result, is counted as waste.
    #[inline]
    pub(crate) fn count(self, memory: &Memory) -> usize {
        let items = self.array().iter().filter(|item| item.tag != ffi::LUA_TNIL).count();
        let count = items + self.nodes().iter().filter(|node| node.value.tag != ffi::LUA_TNIL).count();
        let empty = self.room() - count;
        if empty > 3 * count {
            memory.scan_room(empty);
        }
        count
    }

    pub(super) fn room(self) -> usize {
        self.array().len() + self.nodes().len()
    }

    /// Whether it has an item at this index, where that can be told without hashing.
    #[inline]
    pub(super) fn surely_has(self, index: usize) -> Option<bool> {
        match (self.array().get(index.wrapping_sub(1)), self.nodes()) {
            (Some(item), _) => Some(item.tag != ffi::LUA_TNIL),
            (None, [only]) if only.value.tag == ffi::LUA_TNIL => Some(false),
            _ => None,
        }
    }
}

struct Entries<'v> {
    items: Enumerate<Iter<'v, Tagged>>,
    nodes: Iter<'v, Node>,
    state: *mut ffi::lua_State,
}

impl<'v> Iterator for Entries<'v> {
    type Item = (View<'v>, View<'v>);

    /// Inlined, so that what the caller does with each type follows straight on from the test for it.
    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (key, value) = match self.items.find(|(_, item)| item.tag != ffi::LUA_TNIL) {
            Some((index, item)) => (Tagged::new(ffi::LUA_TNUMBER, Payload { number: (index + 1) as f64 }, 0), *item),
            None => self.nodes.find(|node| node.value.tag != ffi::LUA_TNIL).map(|node| (node.key(), node.value))?,
        };
        // SAFETY: the table keeps alive its values, and the keys that have one.
        Some(unsafe { (View::of(key, self.state), View::of(value, self.state)) })
    }
}

/// Puts the flag back as it was, even in a panic.
struct Inspecting<'a>(&'a Cell<bool>, bool);

impl Drop for Inspecting<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.set(self.1);
    }
}

impl Context<'_> {
    #[inline]
    pub(super) fn refuse_while_inspecting(self) {
        assert!(!self.shared.is_inspecting.get(), "the VM was used while a value was being looked at");
    }
}

impl Lua<'_> {
    /// Looks at a value. `look` may look at others, but may push nothing that Luau has to make or find.
    #[inline(always)]
    pub(crate) fn inspect<T>(self, slot: Slot, look: impl for<'v> FnOnce(View<'v>) -> T) -> T {
        let flag = &self.shared.is_inspecting;
        let _inspecting = Inspecting(flag, flag.replace(true));
        // SAFETY: it is on the stack, and while the flag is set nothing is changed or collected.
        look(unsafe { View::of(self.peek(slot), self.raw) })
    }

    /// `None` if the value is no table.
    #[inline(always)]
    pub(crate) fn inspect_table<T>(self, slot: Slot, look: impl for<'v> FnOnce(TableView<'v>) -> T) -> Option<T> {
        self.inspect(slot, |view| view.as_table().map(look))
    }

    /// `None` if the value is no string.
    #[inline(always)]
    pub(crate) fn with_bytes<T>(self, slot: Slot, read: impl FnOnce(&[u8]) -> T) -> Option<T> {
        self.inspect(slot, |view| if let View::Text(bytes) = view { Some(read(bytes)) } else { None })
    }

    /// Luau's name for a value's type.
    pub(crate) fn type_name(self, view: View<'_>) -> &'static str {
        let tag = match view {
            View::Nil => ffi::LUA_TNIL,
            View::Bool(_) => ffi::LUA_TBOOLEAN,
            View::Number(_) => ffi::LUA_TNUMBER,
            View::Text(_) => ffi::LUA_TSTRING,
            View::Vector(_) => ffi::LUA_TVECTOR,
            View::Handle(_) => ffi::LUA_TLIGHTUSERDATA,
            View::Table(_) => ffi::LUA_TTABLE,
            View::Function(_) => ffi::LUA_TFUNCTION,
            View::Other(tag) => tag.clamp(ffi::LUA_TNIL, ffi::LUA_TBUFFER),
        };
        // SAFETY: it only reads a static list of names, which has one for each of these.
        unsafe { CStr::from_ptr(ffi::lua_typename(self.raw, tag)) }.to_str().unwrap_or_default()
    }
}
