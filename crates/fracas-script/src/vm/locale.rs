//! Luau reads and prints numbers, and tells letters and their case, through the C library, which follows the locale.

/// While it lives, this thread alone is in the "C" locale.
pub(crate) struct PlainLocale {
    #[cfg(unix)]
    before: libc::locale_t,
}

#[cfg(unix)]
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

#[cfg(unix)]
impl Drop for PlainLocale {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: it is what this thread had, and a pointer keeps this from moving to another.
        unsafe { libc::uselocale(self.before) };
    }
}

#[cfg(not(unix))]
impl PlainLocale {
    pub(crate) fn enter() -> PlainLocale {
        PlainLocale {}
    }
}
