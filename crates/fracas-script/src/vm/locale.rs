//! Luau reads and prints numbers, and tells letters and their case, through the C library, which follows the locale.

/// While it lives, this thread alone is in the "C" locale.
pub(crate) struct PlainLocale {
    #[cfg(all(unix, not(target_family = "wasm")))]
    before: libc::locale_t,
    /// The host's locale, unless that is the plain one, and whether this thread had one of its own.
    #[cfg(windows)]
    before: Option<(std::ffi::CString, libc::c_int)>,
}

#[cfg(all(unix, not(target_family = "wasm")))]
impl PlainLocale {
    #[inline]
    pub(crate) fn enter() -> PlainLocale {
        use std::sync::{LazyLock, atomic::AtomicPtr, atomic::Ordering};
        // SAFETY: the name is valid text, and the locale is never freed.
        static PLAIN: LazyLock<AtomicPtr<libc::c_void>> = LazyLock::new(|| {
            AtomicPtr::new(unsafe { libc::newlocale(libc::LC_ALL_MASK, c"C".as_ptr(), std::ptr::null_mut()) }.cast())
        });
        // SAFETY: that is a locale, or null, which changes nothing.
        PlainLocale { before: unsafe { libc::uselocale(PLAIN.load(Ordering::Relaxed).cast()) } }
    }
}

#[cfg(all(unix, not(target_family = "wasm")))]
impl Drop for PlainLocale {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: it is what this thread had, and a pointer keeps this from moving to another.
        unsafe { libc::uselocale(self.before) };
    }
}

#[cfg(windows)]
unsafe extern "C" {
    fn _configthreadlocale(mode: libc::c_int) -> libc::c_int;
}

#[cfg(windows)]
impl PlainLocale {
    #[inline]
    pub(crate) fn enter() -> PlainLocale {
        const PER_THREAD: libc::c_int = 1;
        // SAFETY: with no name it only gives the present one, which is copied before anything changes it.
        unsafe {
            let name = std::ffi::CStr::from_ptr(libc::setlocale(libc::LC_ALL, std::ptr::null()));
            let before = (name != c"C").then(|| (name.to_owned(), _configthreadlocale(PER_THREAD)));
            if before.is_some() {
                libc::setlocale(libc::LC_ALL, c"C".as_ptr());
            }
            PlainLocale { before }
        }
    }
}

#[cfg(windows)]
impl Drop for PlainLocale {
    fn drop(&mut self) {
        if let Some((name, mode)) = &self.before {
            // SAFETY: both are what this thread had.
            unsafe {
                libc::setlocale(libc::LC_ALL, name.as_ptr());
                _configthreadlocale(*mode);
            }
        }
    }
}

/// A WebAssembly module has a C library of its own, which no host can change.
#[cfg(target_family = "wasm")]
impl PlainLocale {
    pub(crate) fn enter() -> PlainLocale {
        PlainLocale {}
    }
}
