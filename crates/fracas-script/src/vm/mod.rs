//! The Luau state, and the only `unsafe` code in the crate.
//!
//! It talks to Luau directly, because hooks cross into the engine several times each and every wrapper between them is
//! paid for on each crossing. No use of its safe functions can corrupt the state:
//!
//! - Luau raises errors as C++ exceptions, which run Rust's destructors as they pass. A [`Lua`] exists only inside
//!   [`Locked::protect`], under a protected call, so none escapes.
//! - The state is touched only while its lock is held, and its stack only while a native function is running.
//! - Every place, count and type is checked against the stack as it is then.
//! - Nothing is changed or collected while a [`View`] lives.
//! - The world is lent to one caller at a time: [`Context::world`] takes the pointer away until it is done.
#![allow(unsafe_code)]

mod callers;
mod calls;
mod layout;
mod locale;
mod memory;
mod pool;
mod registry;
mod stack;
mod tables;
#[cfg(test)]
mod tests;
mod texts;
mod view;
mod weigh;

pub(crate) use calls::{Bytecode, Direct, Native};
pub(crate) use locale::PlainLocale;
pub(crate) use memory::Memory;
pub(crate) use registry::Stored;
pub(crate) use stack::{Slot, Type};
pub(crate) use texts::as_text;
pub(crate) use view::{FunctionView, TableView, View};
pub(crate) use weigh::{ENTRY_BYTES, Scales};

use crate::bridge::runtime::Runtime;
use fracas_core::scripting::with_stack;
use fracas_core::{Error, Result, World};
use fracas_luau::ffi;
use parking_lot::ReentrantMutex;
use registry::{HANDLER, RUNNER, Registry};
use rustc_hash::FxHashSet;
use std::any::Any;
use std::cell::Cell;
use std::ffi::{c_char, c_int, c_void};
use std::ops::Deref;
use std::ptr::{self, NonNull};

/// The percentage of the live memory at which the collector starts. Nearly all that lives is the pack itself, which each
/// collection marks again, so Luau's own 200 costs a fight 4% more.
const COLLECTOR_GOAL: c_int = 400;

struct Shared {
    runtime: Runtime,
    memory: Memory,
    world: Cell<*mut World>,
    depth: Cell<u32>,
    /// A panic that was caught short of Luau's frames. It goes on once they have all returned.
    panic: Cell<Option<Box<dyn Any + Send>>>,
    /// A panic went through Luau's frames, which leaves them half undone.
    is_broken: Cell<bool>,
    is_inspecting: Cell<bool>,
    registry: Registry,
    pool: pool::Pool,
    texts: texts::Texts,
    plain_functions: FxHashSet<usize>,
    /// The closure that `run_entry` is about to call.
    entry: Cell<*mut c_void>,
}

struct State {
    raw: NonNull<ffi::lua_State>,
    shared: NonNull<Shared>,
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

/// What a VM keeps beside its stack, while its lock is held.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    shared: &'a Shared,
}

/// The stack of the running protected call or native function.
#[derive(Clone, Copy)]
pub(crate) struct Lua<'a> {
    raw: *mut ffi::lua_State,
    context: Context<'a>,
}

impl<'a> Deref for Lua<'a> {
    type Target = Context<'a>;
    #[inline(always)]
    fn deref(&self) -> &Context<'a> {
        &self.context
    }
}

/// # Safety
/// `raw` is a state made by [`Vm::new`], inside a call from it.
#[inline(always)]
unsafe fn current<'a>(raw: *mut ffi::lua_State) -> Lua<'a> {
    // SAFETY: `Vm::new` stored it there.
    Lua { raw, context: Context { shared: unsafe { &*(*raw.cast::<layout::Thread>()).user_data.cast::<Shared>() } } }
}

unsafe extern "C-unwind" fn run_entry(raw: *mut ffi::lua_State) -> c_int {
    // SAFETY: `protect` has just left a pointer to its closure, which outlives the call.
    unsafe { (*current(raw).shared.entry.get().cast::<&mut dyn FnMut()>())() };
    0
}

unsafe extern "C-unwind" fn note_error(raw: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls it as an error handler.
    let lua = unsafe { current(raw) };
    if lua.memory().has_failed() {
        lua.memory().note_place(lua.callers().next().map(|(_, place)| place));
    }
    crate::bridge::runtime::note_error(lua);
    lua.set_top(1);
    1
}

unsafe extern "C-unwind" fn interrupt(raw: *mut ffi::lua_State, collecting: c_int) {
    // The collector's calls depend on history, so they are not steps.
    if collecting < 0 {
        // SAFETY: Luau calls it from running code, where an error may be raised.
        let lua = unsafe { current(raw) };
        lua.runtime().count_turn();
        if lua.memory().needs_attention() || !crate::bridge::runtime::try_spend(*lua, 1) {
            take_slow_step(lua);
        }
    }
}

#[cold]
#[inline(never)]
fn take_slow_step(lua: Lua<'_>) {
    if lua.memory().needs_collection() {
        lua.collect_garbage();
    }
    // The stack is a script's here, so it is not handed out.
    crate::bridge::runtime::spend_in(*lua, 1).unwrap_or_else(|error| lua.raise(error));
    if lua.memory().is_heavy() && lua.runtime().is_time_to_weigh(lua.memory().limit()) {
        // SAFETY: a script's function is running. The call may make it room, which is taken back.
        let checked = unsafe {
            let room = (*(*lua.thread()).call).limit.offset_from((*lua.thread()).base);
            let checked = Locked { raw: lua.raw, context: lua.context }.protect(crate::bridge::held::check_held);
            (*(*lua.thread()).call).limit = (*lua.thread()).base.offset(room);
            checked
        };
        // Where calls are nested too deep for one more, they are on any machine.
        if let Ok(Err(error)) = checked {
            lua.raise(error);
        }
    }
}

unsafe extern "C-unwind" fn atom(_: *mut ffi::lua_State, text: *const c_char, length: usize) -> i16 {
    // SAFETY: Luau passes a string and its length.
    crate::bridge::handle::atom(unsafe { std::slice::from_raw_parts(text.cast(), length) })
}

impl Vm {
    pub(crate) fn new(memory_limit: usize) -> Vm {
        let shared = NonNull::from(Box::leak(Box::new(Shared {
            runtime: Runtime::default(),
            memory: Memory::new(memory_limit),
            world: Cell::new(ptr::null_mut()),
            depth: Cell::new(0),
            panic: Cell::new(None),
            is_broken: Cell::new(false),
            is_inspecting: Cell::new(false),
            registry: Registry::default(),
            pool: pool::Pool::default(),
            texts: texts::Texts::default(),
            plain_functions: FxHashSet::default(),
            entry: Cell::new(ptr::null_mut()),
        })));
        // SAFETY: the state is new, and these calls can fail only by running out of memory, which the limit is far above.
        let vm = unsafe {
            let state = NonNull::new(ffi::lua_newstate(memory::allocate, (&raw mut (*shared.as_ptr()).memory).cast()))
                .expect("the allocator has room for an empty state");
            let raw = state.as_ptr();
            ffi::lua_setthreaddata(raw, shared.as_ptr().cast());
            let callbacks = ffi::lua_callbacks(raw);
            (*callbacks).useratom = Some(atom as _);
            (*callbacks).interrupt = Some(interrupt as _);
            ffi::lua_gc(raw, ffi::LUA_GCSETGOAL, COLLECTOR_GOAL);
            ffi::luaL_openlibs(raw);
            ffi::lua_settop(raw, 0);
            assert!(layout::is_as_declared(raw), "this build of Luau is not the one that Fracas was written for");
            let plain_functions = calls::plain_functions(raw);
            (*shared.as_ptr()).plain_functions = plain_functions;
            (*shared.as_ptr()).registry.table = ffi::lua_topointer(raw, ffi::LUA_REGISTRYINDEX).cast();
            for (stored, function) in [(HANDLER, note_error as ffi::lua_CFunction), (RUNNER, run_entry)] {
                ffi::lua_pushcfunction(raw, function);
                ffi::lua_rawseti_(raw, ffi::LUA_REGISTRYINDEX, stored.place());
            }
            Vm(ReentrantMutex::new(State { raw: state, shared }))
        };
        vm.enter(None, |lua| {
            lua.make_pool();
            Ok(())
        })
        .expect("the allocator has room for the pool");
        vm
    }

    /// Runs `work` on an empty stack, with `world` to borrow. It may be called again from inside.
    pub(crate) fn enter<T>(&self, world: Option<&mut World>, work: impl FnOnce(Lua<'_>) -> Result<T>) -> Result<T> {
        with_stack(|| self.lock(world, |vm| vm.protect(work)?))
    }

    /// Takes the lock and lends the world, for one protected call or more.
    #[inline]
    pub(crate) fn lock<T>(&self, world: Option<&mut World>, work: impl FnOnce(Locked<'_>) -> Result<T>) -> Result<T> {
        let state = self.0.lock();
        // SAFETY: it lives as long as the state.
        let shared = unsafe { state.shared.as_ref() };
        if shared.is_broken.get() {
            return Err(Error::new("a panic has left this pack's VM unusable").with_help("load the pack again"));
        }
        Context { shared }.refuse_while_inspecting();
        let _lent = Lent { shared, before: shared.world.replace(world.map_or(ptr::null_mut(), ptr::from_mut)) };
        let depth = shared.depth.replace(shared.depth.get() + 1);
        let _locale = (depth == 0).then(PlainLocale::enter);
        if depth == 0 {
            shared.memory.forgive_waste();
        }
        let unwinding = BreaksOnDrop(&shared.is_broken);
        let mut result = work(Locked { raw: state.raw.as_ptr(), context: Context { shared } });
        std::mem::forget(unwinding);
        shared.depth.set(depth);
        if depth == 0 {
            shared.pool.close();
        }
        if let Some(error) = shared.memory.failure() {
            if depth == 0 {
                // SAFETY: no script is running, and a full collection raises nothing.
                unsafe { ffi::lua_gc(state.raw.as_ptr(), ffi::LUA_GCCOLLECT, 0) };
                shared.memory.recover();
            }
            result = Err(error);
        }
        if let Some(panic) = (depth == 0).then(|| shared.panic.take()).flatten() {
            std::panic::resume_unwind(panic);
        }
        result
    }

    /// Makes the collector start at `goal` percent of the live memory, or never.
    #[cfg(test)]
    pub(crate) fn set_collector(&self, goal: Option<c_int>) {
        let raw = self.0.lock().raw.as_ptr();
        // SAFETY: no script is running.
        unsafe {
            match goal {
                Some(goal) => {
                    ffi::lua_gc(raw, ffi::LUA_GCSETGOAL, goal);
                    ffi::lua_gc(raw, ffi::LUA_GCSETSTEPMUL, 100_000 / goal);
                    ffi::lua_gc(raw, ffi::LUA_GCCOLLECT, 0)
                }
                None => ffi::lua_gc(raw, ffi::LUA_GCSTOP, 0),
            };
        }
    }
}

struct BreaksOnDrop<'a>(&'a Cell<bool>);

impl Drop for BreaksOnDrop<'_> {
    fn drop(&mut self) {
        self.0.set(true);
    }
}

/// The state, while its lock is held.
#[derive(Clone, Copy)]
pub(crate) struct Locked<'a> {
    raw: *mut ffi::lua_State,
    context: Context<'a>,
}

impl<'a> Deref for Locked<'a> {
    type Target = Context<'a>;
    #[inline(always)]
    fn deref(&self) -> &Context<'a> {
        &self.context
    }
}

impl Locked<'_> {
    /// Lets a hook have [pooled tables](Lua::push_pooled_table). Nothing but the outermost can know that they are free.
    #[inline]
    pub(crate) fn open_pool(self) {
        if self.shared.depth.get() == 1 {
            self.shared.pool.open();
        }
    }

    /// Runs `work` on an empty stack. An error that Luau raises ends it.
    #[inline]
    pub(crate) fn protect<T>(self, work: impl FnOnce(Lua<'_>) -> T) -> Result<T> {
        self.refuse_while_inspecting();
        let Locked { raw, context } = self;
        let mut work = Some(work);
        let mut result = None;
        let mut once = || {
            let lua = Lua { raw, context };
            result = work.take().map(|work| work(lua));
        };
        let mut entry: &mut dyn FnMut() = &mut once;
        self.shared.entry.set(ptr::from_mut(&mut entry).cast());
        let lua = Lua { raw, context };
        let top = lua.top();
        // SAFETY: room is checked before the two pushes, which then raise nothing, and the call is protected.
        unsafe {
            if lua.has_room(2) || ffi::lua_checkstack(raw, 2) != 0 {
                lua.push_stored(HANDLER);
                lua.push_stored(RUNNER);
                ffi::lua_pcall(raw, 0, 0, top + 1);
                lua.pop(lua.top() - top);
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
    #[inline(always)]
    fn drop(&mut self) {
        self.shared.world.set(self.before);
    }
}

#[cold]
fn no_world() -> Error {
    Error::new("there is no world while the pack loads").with_help("do this in a hook or a test")
}

impl<'a> Context<'a> {
    #[inline(always)]
    pub(crate) fn runtime(self) -> &'a Runtime {
        &self.shared.runtime
    }

    #[inline(always)]
    pub(crate) fn memory(self) -> &'a Memory {
        &self.shared.memory
    }

    /// Runs a host's code, which must not let an error of Luau's out. Gives false if it panicked.
    pub(crate) fn holding_panics(self, work: impl FnOnce()) -> bool {
        let Err(panic) = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)) else { return true };
        self.shared.panic.set(self.shared.panic.take().or(Some(panic)));
        false
    }

    #[inline(always)]
    pub(crate) fn world<T>(self, work: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
        let lent = Lent { shared: self.shared, before: self.shared.world.replace(ptr::null_mut()) };
        // SAFETY: the pointer came from a `&mut World` that is still lent, and nobody else can take it until `lent` drops.
        match unsafe { lent.before.as_mut() } {
            Some(world) => work(world),
            None => Err(no_world()),
        }
    }

    /// False if there is no world.
    #[inline(always)]
    pub(crate) fn ask_world(self, work: impl FnOnce(&mut World) -> bool) -> bool {
        let lent = Lent { shared: self.shared, before: self.shared.world.replace(ptr::null_mut()) };
        // SAFETY: as for `world`.
        unsafe { lent.before.as_mut() }.is_some_and(work)
    }

    /// Lets scripts reach a world that has been borrowed.
    pub(crate) fn lending<T>(self, world: &mut World, work: impl FnOnce() -> T) -> T {
        let _lent = Lent { shared: self.shared, before: self.shared.world.replace(world) };
        work()
    }
}
