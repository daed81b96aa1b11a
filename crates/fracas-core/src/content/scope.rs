//! Lends the content to serde, which has no way to pass it down, so that saves can name models and functions.

use super::Content;
use crate::{Error, Result};
use std::cell::RefCell;

thread_local! {
    static CURRENT: RefCell<Option<Content>> = const { RefCell::new(None) };
}

pub(crate) fn lend<T>(content: &Content, work: impl FnOnce() -> T) -> T {
    let before = CURRENT.replace(Some(content.clone()));
    let result = work();
    CURRENT.set(before);
    result
}

pub(super) fn with<T>(work: impl FnOnce(&Content) -> Result<T>) -> Result<T> {
    CURRENT.with_borrow(|content| {
        work(content.as_ref().ok_or_else(|| Error::new("a function can be saved only as part of a world"))?)
    })
}
