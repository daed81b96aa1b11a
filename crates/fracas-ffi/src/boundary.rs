//! What every call does at the edge: checking pointers, catching panics, and keeping the message.

use fracas_core::Error;
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// How a call went. Later versions may add more.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FracasStatus {
    /// It worked.
    Ok = 0,
    /// The engine refused: a pack has errors, a name is unknown, or a value is wrong.
    Refused = 1,
    /// A pointer is null, text is not UTF-8, or a size is not one that this version knows.
    BadArgument = 2,
    /// An id names nothing in this world, or nothing any more.
    StaleId = 3,
    /// A bug in the engine. The world that it happened in can only be freed.
    Panic = 4,
}

pub(crate) struct Failure(pub(crate) FracasStatus, pub(crate) String);

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure(FracasStatus::Refused, error.to_string())
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

pub(crate) fn c_text(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

pub(crate) fn bad(message: String) -> Failure {
    Failure(FracasStatus::BadArgument, message)
}

pub(crate) fn guard(work: impl FnOnce() -> Outcome) -> FracasStatus {
    let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Failure(FracasStatus::Panic, format!("the engine panicked: {}", cause.unwrap_or_default())))
    });
    let Err(Failure(status, message)) = outcome else { return FracasStatus::Ok };
    LAST_ERROR.set(c_text(&message));
    status
}

pub(crate) fn given<T>(argument: Option<T>, name: &str) -> Outcome<T> {
    argument.ok_or_else(|| bad(format!("`{name}` is null")))
}

pub(crate) unsafe fn optional_text<'a>(text: *const c_char, name: &str) -> Outcome<Option<&'a str>> {
    // SAFETY: by the header's rules, text that is not null ends with a zero byte.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str());
    text.transpose().map_err(|_| bad(format!("`{name}` is not UTF-8")))
}

pub(crate) unsafe fn text<'a>(text: *const c_char, name: &str) -> Outcome<&'a str> {
    given(unsafe { optional_text(text, name) }?, name)
}

/// Null is allowed only with no items.
pub(crate) unsafe fn items<'a, T>(first: *const T, count: usize, name: &str) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    given(unsafe { first.as_ref() }, name).map(|_| unsafe { std::slice::from_raw_parts(first, count) })
}

/// A struct has had only one size so far. When one grows, the earlier sizes must be taken here too.
pub(crate) fn check_size<T>(size: usize, name: &str) -> Outcome {
    if size == size_of::<T>() {
        Ok(())
    } else {
        Err(bad(format!("`{name}` is {size}, but the struct has {} bytes in this version", size_of::<T>())))
    }
}

/// A request whose first field is its size. Only that is read until it has been checked.
pub(crate) unsafe fn sized<'a, T>(request: *const T) -> Outcome<&'a T> {
    check_size::<T>(*given(unsafe { request.cast::<u32>().as_ref() }, "request")? as usize, "size")?;
    Ok(unsafe { &*request })
}

/// Where a result goes. It may hold anything, so it is never read.
pub(crate) struct Out<T>(*mut T);

impl<T> Out<T> {
    pub(crate) unsafe fn new(place: *mut T, name: &str) -> Outcome<Out<T>> {
        given((!place.is_null()).then_some(Out(place)), name)
    }

    pub(crate) fn put(self, value: T) {
        // SAFETY: it is not null, so by the header's rules it is valid.
        unsafe { self.0.write(value) }
    }
}

pub(crate) unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        guard(|| {
            drop(unsafe { Box::from_raw(handle) });
            Ok(())
        });
    }
}

/// Why this thread's last failed call failed. It is never null, and lasts until another fails.
#[unsafe(no_mangle)]
pub extern "C" fn fracas_last_error() -> *const c_char {
    LAST_ERROR.with_borrow(|message| message.as_ptr())
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn fracas_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_with_its_message() {
        assert_eq!(guard(|| panic!("boom")), FracasStatus::Panic);
        assert_eq!(unsafe { CStr::from_ptr(fracas_last_error()) }, c"the engine panicked: boom");
    }

    #[test]
    fn the_header_is_current() {
        let mut header = Vec::new();
        let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
        cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate().unwrap().write(&mut header);
        if std::env::var_os("FRACAS_BLESS").is_some() {
            std::fs::write("include/fracas.h", &header).unwrap();
        }
        let is_current = std::fs::read("include/fracas.h").is_ok_and(|kept| kept == header);
        assert!(is_current, "include/fracas.h is stale: run the tests with FRACAS_BLESS=1");
    }
}
