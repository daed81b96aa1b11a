//! The Luau state, and the only `unsafe` code in the crate.
//!
//! It talks to Luau's C interface directly, because hooks cross into the engine several times each and every wrapper
//! between them is paid for on each crossing. What keeps it sound:
//!
//! - Luau raises errors as C++ exceptions, which run Rust's destructors as they pass. A [`Lua`] exists only inside
//!   [`Locked::protect`], under a protected call, so none escapes.
//! - The state is touched only while its lock is held.
//! - The world is lent to one caller at a time: [`Lua::world`] takes the pointer away until it is done.
//! - The rest of the crate passes only stack places that it has pushed or checked.
#![allow(unsafe_code)]

mod stack;

pub(crate) use stack::{Slot, Stored, Type};

use crate::runtime::Runtime;
use fracas_core::{Error, Result, World};
use mlua::ffi;
use parking_lot::ReentrantMutex;
use std::alloc::{self, Layout};
use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::{self, NonNull};

/// Blocks of this size come from one huge string or table, and not from the pages that small objects share.
const LARGE: usize = 64 << 10;

pub(crate) type Native = fn(Lua<'_>) -> Result<c_int>;

/// A native function that is known when compiling.
pub(crate) trait Direct {
    fn call(lua: Lua<'_>) -> Result<c_int>;
}

#[derive(Default)]
pub(crate) struct Memory {
    used: Cell<usize>,
    pub(crate) limit: Cell<usize>,
    /// Bytes in large blocks since the outermost entry. Copying them takes time that no step counts.
    churned: Cell<usize>,
    pub(crate) is_exhausted: Cell<bool>,
}

struct Shared {
    runtime: Runtime,
    memory: Memory,
    world: Cell<*mut World>,
    depth: Cell<u32>,
    /// The error handler's place in the registry.
    handler: Cell<c_int>,
    /// The closure that `run_entry` is about to call.
    entry: Cell<*mut c_void>,
}

struct State {
    raw: NonNull<ffi::lua_State>,
    shared: NonNull<Shared>,
    runner: c_int,
}

// SAFETY: a Luau state is tied to no thread, and the world's pointer is null outside `enter`.
unsafe impl Send for State {}

impl Drop for State {
    fn drop(&mut self) {
        // SAFETY: both were made in `Vm::new`, and the state, which frees through `shared`, goes first.
        unsafe {
            ffi::lua_close(self.raw.as_ptr());
            drop(Box::from_raw(self.shared.as_ptr()));
        }
    }
}

pub(crate) struct Vm(ReentrantMutex<State>);

/// The stack of the running protected call or native function.
#[derive(Clone, Copy)]
pub(crate) struct Lua<'a> {
    raw: *mut ffi::lua_State,
    shared: &'a Shared,
}

unsafe extern "C" fn allocate(shared: *mut c_void, block: *mut c_void, old: usize, new: usize) -> *mut c_void {
    // SAFETY: Luau passes back the pointer it was given, and blocks with the sizes it asked for.
    unsafe {
        let memory = &(*shared.cast::<Shared>()).memory;
        let layout = |size| Layout::from_size_align_unchecked(size, 16);
        let used = (memory.used.get() - old).saturating_add(new);
        if new > old {
            memory.churned.set(memory.churned.get().saturating_add(if new >= LARGE { new } else { 0 }));
            if used > memory.limit.get() || memory.churned.get() / 8 > memory.limit.get() {
                memory.is_exhausted.set(true);
                return ptr::null_mut();
            }
        }
        let moved = match (block.is_null(), new) {
            (true, 0) => ptr::null_mut(),
            (true, _) => alloc::alloc(layout(new)),
            (false, 0) => {
                alloc::dealloc(block.cast(), layout(old));
                ptr::null_mut()
            }
            (false, _) => alloc::realloc(block.cast(), layout(old), new),
        };
        if !moved.is_null() || new == 0 {
            memory.used.set(used);
        }
        moved.cast()
    }
}

/// # Safety
/// `raw` is a state made by [`Vm::new`], inside a call from it.
unsafe fn current<'a>(raw: *mut ffi::lua_State) -> Lua<'a> {
    // SAFETY: `Vm::new` stored it there.
    Lua { raw, shared: unsafe { &*ffi::lua_getthreaddata(raw).cast::<Shared>() } }
}

unsafe extern "C-unwind" fn call_native(raw: *mut ffi::lua_State) -> c_int {
    // SAFETY: `push_native` made this closure, with a `Native` as its first upvalue.
    let (lua, native) = unsafe {
        (
            current(raw),
            std::mem::transmute::<*mut c_void, Native>(ffi::lua_tolightuserdata(raw, ffi::lua_upvalueindex(1))),
        )
    };
    native(lua).unwrap_or_else(|error| lua.raise(error))
}

/// For the few that every hook calls, which are worth an entry point of their own.
unsafe extern "C-unwind" fn call_direct<D: Direct>(raw: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls it as a native function.
    let lua = unsafe { current(raw) };
    D::call(lua).unwrap_or_else(|error| lua.raise(error))
}

unsafe extern "C-unwind" fn run_entry(raw: *mut ffi::lua_State) -> c_int {
    // SAFETY: `protect` has just left a pointer to its closure, which outlives the call.
    unsafe { (*current(raw).shared.entry.get().cast::<&mut dyn FnMut()>())() };
    0
}

unsafe extern "C-unwind" fn note_error(raw: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls it as an error handler.
    crate::runtime::note_error(unsafe { current(raw) });
    1
}

unsafe extern "C-unwind" fn interrupt(raw: *mut ffi::lua_State, collecting: c_int) {
    // The collector's calls depend on history, so they are not steps.
    if collecting < 0 {
        // SAFETY: Luau calls it from running code, where an error may be raised.
        let lua = unsafe { current(raw) };
        crate::runtime::spend(lua, 1).unwrap_or_else(|error| lua.raise(error));
    }
}

unsafe extern "C-unwind" fn atom(_: *mut ffi::lua_State, text: *const c_char, length: usize) -> i16 {
    // SAFETY: Luau passes a string and its length.
    crate::handle::atom(unsafe { std::slice::from_raw_parts(text.cast(), length) })
}

impl Vm {
    pub(crate) fn new(memory_limit: usize) -> Vm {
        let memory = Memory { limit: Cell::new(memory_limit), ..Memory::default() };
        let shared = NonNull::from(Box::leak(Box::new(Shared {
            runtime: Runtime::default(),
            memory,
            world: Cell::new(ptr::null_mut()),
            depth: Cell::new(0),
            handler: Cell::new(0),
            entry: Cell::new(ptr::null_mut()),
        })));
        // SAFETY: the state is new, and these calls can fail only by running out of memory, which the limit is far above.
        unsafe {
            let state = NonNull::new(ffi::lua_newstate(allocate, shared.as_ptr().cast()))
                .expect("the allocator has room for an empty state");
            let raw = state.as_ptr();
            ffi::lua_setthreaddata(raw, shared.as_ptr().cast());
            let callbacks = ffi::lua_callbacks(raw);
            ((*callbacks).useratom, (*callbacks).interrupt) = (Some(atom as _), Some(interrupt as _));
            ffi::luaL_openlibs(raw);
            let [runner, handler] = [run_entry as ffi::lua_CFunction, note_error].map(|function| {
                ffi::lua_pushcfunction(raw, function);
                ffi::lua_ref(raw, -1)
            });
            shared.as_ref().handler.set(handler);
            ffi::lua_settop(raw, 0);
            Vm(ReentrantMutex::new(State { raw: state, shared, runner }))
        }
    }

    /// Runs `work` on an empty stack, with `world` to borrow. It may be called again from inside.
    pub(crate) fn enter<T>(&self, world: Option<&mut World>, work: impl FnOnce(Lua<'_>) -> Result<T>) -> Result<T> {
        self.lock(world, |vm| vm.protect(work)?)
    }

    /// Takes the lock and lends the world, for one protected call or more.
    #[inline]
    pub(crate) fn lock<T>(&self, world: Option<&mut World>, work: impl FnOnce(Locked<'_>) -> Result<T>) -> Result<T> {
        let state = self.0.lock();
        // SAFETY: it lives as long as the state.
        let shared = unsafe { state.shared.as_ref() };
        let _lent = Lent { shared, before: shared.world.replace(world.map_or(ptr::null_mut(), ptr::from_mut)) };
        let depth = shared.depth.get();
        if depth == 0 {
            shared.memory.churned.set(0);
        }
        shared.depth.set(depth + 1);
        let result = work(Locked { state: &state, shared });
        shared.depth.set(depth);
        if shared.memory.is_exhausted.get() {
            if depth == 0 {
                // SAFETY: no script is running, and a full collection raises nothing.
                unsafe { ffi::lua_gc(state.raw.as_ptr(), ffi::LUA_GCCOLLECT, 0) };
                shared.memory.is_exhausted.set(false);
            }
            return Err(crate::runtime::out_of_memory(&shared.memory));
        }
        result
    }
}

/// The state, while its lock is held.
#[derive(Clone, Copy)]
pub(crate) struct Locked<'a> {
    state: &'a State,
    shared: &'a Shared,
}

impl<'a> Locked<'a> {
    pub(crate) fn runtime(self) -> &'a Runtime {
        &self.shared.runtime
    }

    pub(crate) fn memory(self) -> &'a Memory {
        &self.shared.memory
    }

    /// Runs `work` on an empty stack. An error that Luau raises ends it.
    #[inline]
    pub(crate) fn protect<T>(self, work: impl FnOnce(Lua<'_>) -> T) -> Result<T> {
        let (raw, mut work, mut result) = (self.state.raw.as_ptr(), Some(work), None);
        let mut once = || {
            let lua = Lua { raw, shared: self.shared };
            result = work.take().map(|work| work(lua));
        };
        let mut entry: &mut dyn FnMut() = &mut once;
        self.shared.entry.set(ptr::from_mut(&mut entry).cast());
        // SAFETY: room is checked before the two pushes, neither of which allocates, and the call is protected.
        unsafe {
            let top = ffi::lua_gettop(raw);
            if ffi::lua_checkstack(raw, 2) != 0 {
                ffi::lua_rawgeti_(raw, ffi::LUA_REGISTRYINDEX, self.shared.handler.get());
                ffi::lua_rawgeti_(raw, ffi::LUA_REGISTRYINDEX, self.state.runner);
                ffi::lua_pcall(raw, 0, 0, top + 1);
                ffi::lua_settop(raw, top);
            }
        }
        result.ok_or_else(|| self.shared.runtime.take_error())
    }
}

/// Puts the world's pointer back as it was, even when an error unwinds.
struct Lent<'a> {
    shared: &'a Shared,
    before: *mut World,
}

impl Drop for Lent<'_> {
    fn drop(&mut self) {
        self.shared.world.set(self.before);
    }
}

impl<'a> Lua<'a> {
    pub(crate) fn runtime(self) -> &'a Runtime {
        &self.shared.runtime
    }

    pub(crate) fn memory(self) -> &'a Memory {
        &self.shared.memory
    }

    /// Starts the count of large blocks afresh, for a test that has gone on to its next call.
    pub(crate) fn forgive_churn(self) {
        self.shared.memory.churned.set(0);
    }

    #[inline]
    pub(crate) fn world<T>(self, work: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
        let lent = Lent { shared: self.shared, before: self.shared.world.replace(ptr::null_mut()) };
        // SAFETY: the pointer came from a `&mut World` that is still lent, and nobody else can take it until `lent` drops.
        match unsafe { lent.before.as_mut() } {
            Some(world) => work(world),
            None => Err(Error::new("there is no world while the pack loads").with_help("do this in a hook or a test")),
        }
    }

    /// Lets scripts reach a world that has been borrowed.
    pub(crate) fn lending<T>(self, world: &mut World, work: impl FnOnce() -> T) -> T {
        let _lent = Lent { shared: self.shared, before: self.shared.world.replace(world) };
        work()
    }

    #[cold]
    fn raise(self, error: Error) -> ! {
        self.reserve(2);
        self.push_text(&self.runtime().throw(self, error));
        // SAFETY: this is a native function or the interrupt, under a protected call.
        unsafe { ffi::lua_error(self.raw) }
    }

    /// Takes `captures` values off the stack, which the function reads through [`Lua::capture`].
    pub(crate) fn push_native(self, name: &'static CStr, native: Native, captures: c_int) {
        // SAFETY: the name outlives the state.
        unsafe {
            ffi::lua_pushlightuserdata(self.raw, native as *mut c_void);
            ffi::lua_insert(self.raw, -1 - captures);
            ffi::lua_pushcclosured(self.raw, call_native, name.as_ptr(), captures + 1);
        }
    }

    pub(crate) fn push_direct<D: Direct>(self, name: &'static CStr) {
        // SAFETY: the name outlives the state.
        unsafe { ffi::lua_pushcclosured(self.raw, call_direct::<D>, name.as_ptr(), 0) };
    }

    pub(crate) fn capture(self, index: c_int) -> Slot {
        ffi::lua_upvalueindex(index + 1)
    }

    /// Calls the function under its `args` arguments. An error passes on to the nearest protected call.
    pub(crate) fn call(self, args: c_int, results: c_int) {
        // SAFETY: see the module's rules.
        unsafe { ffi::lua_call(self.raw, args, results) }
    }

    /// As [`call`](Self::call), but an error is returned and leaves no results.
    pub(crate) fn try_call(self, args: c_int, results: c_int) -> Result<()> {
        let base = self.top() - args;
        self.reserve(1);
        // SAFETY: see the module's rules.
        let status = unsafe {
            ffi::lua_rawgeti_(self.raw, ffi::LUA_REGISTRYINDEX, self.shared.handler.get());
            ffi::lua_insert(self.raw, base);
            let status = ffi::lua_pcall(self.raw, args, results, base);
            ffi::lua_remove(self.raw, base);
            status
        };
        if status == ffi::LUA_OK {
            return Ok(());
        }
        self.pop(1);
        Err(self.runtime().take_error())
    }

    /// Pushes a compiled file as a function whose globals are the table at `globals`.
    pub(crate) fn load(self, file: &str, bytecode: &[u8], globals: Slot) -> Result<()> {
        let name =
            std::ffi::CString::new(format!("={file}")).map_err(|_| Error::new("a file's name holds a zero byte"))?;
        // SAFETY: the bytecode is from this build's own compiler, never from a file.
        let status = unsafe {
            ffi::lua_setsafeenv(self.raw, globals, 1);
            ffi::luau_load(self.raw, name.as_ptr(), bytecode.as_ptr().cast(), bytecode.len(), globals)
        };
        if status == 0 { Ok(()) } else { Err(Error::new(self.display(-1))) }
    }
}
