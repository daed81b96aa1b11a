//! Fracas for JavaScript. A module has one entry point, which takes a named call and its arguments as bytes and answers
//! in the same way. `hosts/js` has the other end.

mod answer;
mod engine;
mod error;
mod events;
mod objects;
mod paint;
mod player;
mod recording;
mod wire;
mod world;

use fracas_core::{Error, Result};
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use wire::{Arguments, Writer};

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static REPLY: RefCell<Writer> = RefCell::default();
}

/// Room for the next request, which lasts until it is answered.
pub fn reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// Answers a request of the npm package. The reply starts with its length, and lasts until the next.
pub fn answer_as_engine() -> *const u8 {
    answer(engine::call)
}

/// The same, with the calls that play a pack in a page.
pub fn answer_as_player() -> *const u8 {
    answer(|name, arguments, reply| match name.strip_prefix("player.") {
        Some(name) => player::call(name, arguments, reply),
        None => engine::call(name, arguments, reply),
    })
}

/// A reply holds whether the call worked, its result or its errors, and then the faults that it brought on.
fn answer(call: fn(&str, &mut Arguments<'_>, &mut Writer) -> Result<()>) -> *const u8 {
    let request = REQUEST.take();
    let mut reply = REPLY.take();
    reply.begin(true);
    let attempt = || {
        let mut arguments = Arguments::new(&request);
        call(&arguments.text()?, &mut arguments, &mut reply)
    };
    let result = catch_unwind(AssertUnwindSafe(attempt))
        .unwrap_or_else(|_| Err(Error::new("the engine panicked, which is a bug in Fracas")));
    if let Err(error) = result {
        reply.begin(false);
        reply.value(&error::describe_all(error));
    }
    reply.value(&error::take_faults());
    let start = reply.finish();
    REQUEST.set(request);
    REPLY.set(reply);
    start
}
