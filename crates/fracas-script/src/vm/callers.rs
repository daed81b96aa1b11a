//! What Luau can tell of functions, and of the calls that are running.

use super::layout::NO_ATOM_YET;
use super::{Lua, Slot};
use fracas_core::Location;
use fracas_luau::ffi;
use std::ffi::{CStr, c_char, c_int};

/// # Safety
/// `text` is null, or a string that ends with a zero byte.
unsafe fn owned(text: *const c_char) -> Option<String> {
    // SAFETY: it is not null.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}

impl Lua<'_> {
    pub(crate) fn is_native(self, slot: Slot) -> bool {
        // SAFETY: the place is checked.
        unsafe { ffi::lua_iscfunction(self.state(), self.absolute(slot)) != 0 }
    }

    /// The atom of the method that is being called.
    #[inline]
    pub(crate) fn method_atom(self) -> c_int {
        // SAFETY: the state keeps the last name alive, if there was one.
        unsafe {
            let mut atom: c_int = (*self.thread()).method.as_ref().map_or(-1, |name| name.atom).into();
            if atom == c_int::from(NO_ATOM_YET) {
                ffi::lua_namecallatom(self.state(), &mut atom);
            }
            atom
        }
    }

    pub(crate) fn method_name(self) -> String {
        // SAFETY: as for `method_atom`.
        unsafe { owned(ffi::lua_namecallatom(self.state(), std::ptr::null_mut())) }.unwrap_or_default()
    }

    /// Pushes a function's captured variable, from 1, and gives its name.
    pub(crate) fn push_upvalue(self, function: Slot, index: c_int) -> Option<String> {
        // SAFETY: the place is checked, and Luau checks the type and the index.
        unsafe { owned(ffi::lua_getupvalue(self.state(), self.filled(function), index)) }
    }

    /// Pushes a local of a caller, from 1, if it has one there.
    pub(crate) fn push_local(self, level: c_int, index: c_int) -> bool {
        // SAFETY: Luau checks both.
        !unsafe { ffi::lua_getlocal(self.state(), level, index) }.is_null()
    }

    /// Pushes an argument of a caller, from 1, if it has one there. Those in its `...` count too.
    pub(crate) fn push_argument(self, level: c_int, index: c_int) -> bool {
        // Luau makes no room for this push.
        self.push_nil();
        self.pop(1);
        // SAFETY: Luau checks both.
        unsafe { ffi::lua_getargument(self.state(), level, index) != 0 }
    }

    /// Where a script's function starts.
    pub(crate) fn origin(self, function: Slot) -> Option<Location> {
        // A level below 0 is a place on the stack.
        self.location(self.filled(function) - self.top() - 1, c"s", |info| info.linedefined)
    }

    /// How many functions are running.
    pub(crate) fn depth(self) -> c_int {
        // SAFETY: it only reads the state.
        unsafe { ffi::lua_stackdepth(self.state()) }
    }

    /// The level and line of each script function that is running, innermost first.
    pub(crate) fn callers(self) -> impl Iterator<Item = (c_int, Location)> {
        (0..self.depth()).filter_map(move |level| Some((level, self.location(level, c"sl", |info| info.currentline)?)))
    }

    fn location(self, level: c_int, wanted: &CStr, line: fn(&ffi::lua_Debug) -> c_int) -> Option<Location> {
        // SAFETY: zeros are valid for it, and Luau checks the level.
        unsafe {
            let mut info: ffi::lua_Debug = std::mem::zeroed();
            let is_known = ffi::lua_getinfo(self.state(), level, wanted.as_ptr(), &mut info) != 0;
            let line = u32::try_from(line(&info)).ok().filter(|_| is_known)?;
            Some(Location::new(owned(info.source)?.strip_prefix('=')?, line))
        }
    }
}
