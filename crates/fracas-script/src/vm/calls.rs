//! Calls in both directions, and the errors that pass through them.

use super::layout::{NativeClosure, Tagged};
use super::registry::HANDLER;
use super::stack::misused;
use super::{Lua, Slot, current};
use fracas_core::{Error, Result};
use fracas_luau::ffi;
use rustc_hash::FxHashSet;
use std::ffi::{CStr, CString, c_int, c_void};

/// It gives how many of the values on top are its results.
pub(crate) type Native = fn(Lua<'_>) -> Result<c_int>;

/// A native function that is known when compiling.
pub(crate) trait Direct {
    fn call(lua: Lua<'_>) -> Result<c_int>;
}

/// Luau trusts bytecode, so it comes only from this build's own compiler.
pub(crate) struct Bytecode(Vec<u8>);

impl Bytecode {
    /// Reads of the `mutable` globals are not cached, and the `replaced` functions are called as any other. The error is
    /// Luau's own message.
    pub(crate) fn compile(text: &str, mutable: &[&str], replaced: &[&str]) -> Result<Bytecode, String> {
        let owned = |names: &[&str]| names.iter().filter_map(|name| CString::new(*name).ok()).collect::<Vec<_>>();
        let listed =
            |names: &[CString]| names.iter().map(|name| name.as_ptr()).chain([std::ptr::null()]).collect::<Vec<_>>();
        let names = [mutable, replaced].map(owned);
        let [mutable, replaced] = names.each_ref().map(|names| listed(names));
        let mut options = ffi::lua_CompileOptions::default();
        // Level 2 would inline functions and lose their lines.
        options.optimizationLevel = 1;
        options.debugLevel = 2;
        options.mutableGlobals = mutable.as_ptr();
        options.disabledBuiltins = replaced.as_ptr();
        // SAFETY: both lists end with a null, and outlive the call.
        let bytes = unsafe { ffi::luau_compile(text.as_bytes(), options) };
        match bytes.strip_prefix(&[0]) {
            Some(message) => Err(String::from_utf8_lossy(message).into_owned()),
            None => Ok(Bytecode(bytes)),
        }
    }
}

/// Luau counts a closure's captures in a byte.
const MOST_CAPTURES: c_int = 200;

unsafe extern "C-unwind" fn call_native(raw: *mut ffi::lua_State) -> c_int {
    // SAFETY: `push_native` made this closure, with a `Native` as its first upvalue, which nothing can replace.
    let (lua, native) = unsafe {
        let lua = current(raw);
        (lua, std::mem::transmute::<*mut c_void, Native>(lua.upvalue(0).payload.pointer))
    };
    lua.finish(native(lua))
}

/// For the few that every hook calls, which are worth an entry point of their own.
unsafe extern "C-unwind" fn call_direct<D: Direct>(raw: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls it as a native function.
    let lua = unsafe { current(raw) };
    lua.finish(D::call(lua))
}

/// The addresses of Luau's own functions that capture nothing and never yield, and so need no call of their own.
///
/// # Safety
/// `raw` is a new state, with its libraries open.
pub(super) unsafe fn plain_functions(raw: *mut ffi::lua_State) -> FxHashSet<usize> {
    let mut found = FxHashSet::default();
    for library in [c"_G", c"bit32", c"math", c"string", c"table", c"utf8"] {
        // SAFETY: each is a table, and the walk leaves the stack as it found it.
        unsafe {
            ffi::lua_getglobal(raw, library.as_ptr());
            ffi::lua_pushnil(raw);
            while ffi::lua_next(raw, 1) != 0 {
                let may_yield = CStr::from_ptr(ffi::lua_tostring(raw, 2)).to_bytes().ends_with(b"pcall");
                if !may_yield && ffi::lua_getupvalue(raw, 3, 1).is_null() {
                    found.extend(ffi::lua_tocfunction(raw, 3).map(|function| function as usize));
                }
                ffi::lua_settop(raw, 2);
            }
            ffi::lua_settop(raw, 0);
        }
    }
    found
}

impl Lua<'_> {
    #[inline(always)]
    fn finish(self, results: Result<c_int>) -> c_int {
        let count = results.unwrap_or_else(|error| self.raise(error));
        self.need(count);
        count
    }

    #[cold]
    pub(super) fn raise(self, error: Error) -> ! {
        let caller = self.callers().next().map(|(_, location)| location);
        self.raise_text(&self.runtime().throw(*self, error, caller))
    }

    /// Raises an error as one of Luau's own operations would, after the place in the script.
    #[cold]
    pub(crate) fn raise_as_luau(self, message: &str) -> ! {
        let place = self.callers().next().map(|(_, location)| format!("{location}: ")).unwrap_or_default();
        self.raise_text(&(place + message))
    }

    fn raise_text(self, text: &str) -> ! {
        self.push_text(text);
        // SAFETY: a `Lua` exists only under a protected call.
        unsafe { ffi::lua_error(self.state()) }
    }

    /// Takes `captures` values off the stack, which the function reads through [`Lua::push_capture`].
    pub(crate) fn push_native(self, name: &'static CStr, native: Native, captures: c_int) {
        self.need(captures);
        if captures > MOST_CAPTURES {
            misused("there are too many captures");
        }
        // SAFETY: the count is checked, and the name outlives the state.
        unsafe {
            ffi::lua_pushlightuserdata(self.state(), native as *mut c_void);
            ffi::lua_insert(self.raw, -1 - captures);
            ffi::lua_pushcclosured(self.raw, call_native, name.as_ptr(), captures + 1);
        }
    }

    pub(crate) fn push_direct<D: Direct>(self, name: &'static CStr) {
        // SAFETY: the name outlives the state.
        unsafe { ffi::lua_pushcclosured(self.state(), call_direct::<D>, name.as_ptr(), 0) };
    }

    #[inline(always)]
    fn capture(index: u8) -> c_int {
        if index == 0 {
            misused("captures count from 1");
        }
        ffi::lua_upvalueindex(c_int::from(index) + 1)
    }

    /// Pushes one of the running function's captures, or nil if it has fewer.
    #[inline]
    pub(crate) fn push_capture(self, index: u8) {
        if index == 0 {
            misused("captures count from 1");
        }
        // SAFETY: the running function keeps it alive.
        unsafe { self.push_live(self.upvalue(index)) };
    }

    /// One of the running function's, from 0, or nil if it has fewer.
    #[inline(always)]
    fn upvalue(self, index: u8) -> Tagged {
        // SAFETY: a native function is running, and the index is checked against its count.
        unsafe {
            let closure = (*(*(*self.thread()).call).function).payload.pointer.cast::<NativeClosure>();
            let captures = (&raw const (*closure).captures).cast::<Tagged>();
            if index < (*closure).capture_count { captures.add(index.into()).read() } else { Tagged::NIL }
        }
    }

    /// Takes the top value off, in place of one of the running function's captures.
    #[inline]
    pub(crate) fn set_capture(self, index: u8) {
        self.need(1);
        // SAFETY: a native function is running, and it is checked that it has this capture.
        unsafe {
            if ffi::lua_type(self.state(), Lua::capture(index)) == ffi::LUA_TNONE {
                misused("there is no such capture");
            }
            ffi::lua_replace(self.raw, Lua::capture(index));
        }
    }

    #[inline(always)]
    fn check_call(self, args: c_int, results: c_int) {
        self.need(args);
        self.need(args + 1);
        if !(ffi::LUA_MULTRET..=MOST_CAPTURES).contains(&results) {
            misused("that is no count of results");
        }
    }

    /// Calls the function under its `args` arguments. An error passes on to the nearest protected call.
    #[inline]
    pub(crate) fn call(self, args: c_int, results: c_int) {
        self.check_call(args, results);
        // SAFETY: the counts are checked.
        unsafe { ffi::lua_call(self.state(), args, results) }
    }

    /// Runs the library function that is the running one's first capture, on the same stack, and gives how many results
    /// it pushed. Its errors then name the script's line, as they would if the script had called it.
    #[inline]
    pub(crate) fn hand_over(self) -> c_int {
        // SAFETY: as for `push_capture`.
        let function = unsafe { ffi::lua_tocfunction(self.state(), Lua::capture(1)) };
        match function.filter(|function| self.shared.plain_functions.contains(&(*function as usize))) {
            // SAFETY: such a function needs only the stack that any native function has.
            Some(function) => unsafe { function(self.raw) },
            None => misused("that function needs a call of its own"),
        }
    }

    /// As [`call`](Self::call), but an error is returned and leaves no results.
    pub(crate) fn try_call(self, args: c_int, results: c_int) -> Result<()> {
        self.check_call(args, results);
        let base = self.top() - args;
        // SAFETY: the counts are checked, and the handler stays under the function until the call is over.
        let status = unsafe {
            self.push_stored(HANDLER);
            ffi::lua_insert(self.state(), base);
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
    pub(crate) fn load(self, file: &str, Bytecode(bytes): &Bytecode, globals: Slot) -> Result<()> {
        let name = CString::new(format!("={file}")).map_err(|_| Error::new("a file's name holds a zero byte"))?;
        self.fix_globals(globals);
        // SAFETY: that has checked the table.
        let status = unsafe {
            ffi::luau_load(self.state(), name.as_ptr(), bytes.as_ptr().cast(), bytes.len(), self.absolute(globals))
        };
        if status == 0 { Ok(()) } else { Err(Error::new(self.display(-1))) }
    }
}
