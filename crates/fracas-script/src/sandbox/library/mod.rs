//! Luau's standard library, without what would let two runs differ.

mod bounded;
mod iterate;
mod list;
mod math;
mod next;
mod raw;
mod text;

pub(crate) use bounded::plain_nan;
pub(crate) use iterate::ListWalkers;
pub(crate) use next::Walks;

use crate::bridge::held;
use crate::bridge::runtime::{Mode, spend};
use crate::bridge::table_cache::partial;
use crate::vm::{ENTRY_BYTES, Lua, Native, Slot, Type};
use fracas_core::{Error, Result};
use std::ffi::CStr;

const KEPT: &[&str] = &[
    "_G",
    "_VERSION",
    "assert",
    "bit32",
    "error",
    "getmetatable",
    "ipairs",
    "math",
    "next",
    "pairs",
    "pcall",
    "print",
    "rawequal",
    "rawget",
    "rawlen",
    "rawset",
    "select",
    "setmetatable",
    "string",
    "table",
    "tonumber",
    "tostring",
    "type",
    "typeof",
    "unpack",
    "utf8",
    "vector",
    "xpcall",
];
const OWN: &[&str] = &["define", "expect", "require", "sheet", "test", "world"];

const ITEMS_PER_STEP: usize = 8;
/// An error unwinds through C++, which takes as long as this many steps.
const STEPS_PER_ERROR: usize = 100;

/// The compiler would call its own versions of these directly, and pass ours by. Some of those give way to ours when the
/// collector is due or the stack is short, which would change the count of steps.
pub(crate) fn replaced_builtins() -> impl Iterator<Item = &'static str> {
    let others = ["setmetatable", "tostring", "rawlen", "unpack", "table.unpack", "table.insert"];
    math::REPLACED.iter().chain(bounded::REPLACED).chain(raw::REPLACED).copied().chain(others)
}

/// The globals that a script may name.
pub(crate) fn globals() -> impl Iterator<Item = &'static str> + Clone {
    KEPT.iter().chain(OWN).copied()
}

/// Puts native functions in the table at `table`. Each can reach what it replaces as its first capture.
pub(crate) fn replace(lua: Lua<'_>, table: Slot, natives: &[(&'static CStr, Native)]) {
    for &(name, native) in natives {
        lua.get_field(table, name);
        lua.push_native(name, native, 1);
        lua.set_field(table, name);
    }
}

fn within(lua: Lua<'_>, globals: Slot, library: &CStr, edit: impl FnOnce(Slot)) {
    lua.get_field(globals, library);
    edit(lua.top());
    lua.pop(1);
}

pub(crate) fn install(lua: Lua<'_>, globals: Slot) {
    let mut cursor = 0;
    while let Some(next) = lua.next_entry(globals, cursor) {
        cursor = next;
        lua.pop(1);
        if KEPT.contains(&lua.display(-1).as_str()) {
            lua.pop(1);
        } else {
            lua.push_nil();
            lua.set(globals);
        }
    }
    replace(
        lua,
        globals,
        &[
            (c"pcall", protected),
            (c"xpcall", protected),
            (c"setmetatable", set_metatable),
            (c"__fracas_loading", is_loading),
            (c"__fracas_guard", guard),
        ],
    );
    within(lua, globals, c"table", |table| {
        // They would walk a table in Luau's own order.
        for name in [c"foreach", c"foreachi"] {
            lua.push_nil();
            lua.set_field(table, name);
        }
    });
    bounded::install(lua, globals);
    iterate::install(lua, globals);
    list::install(lua, globals);
    next::install(lua, globals);
    raw::install(lua, globals);
    text::install(lua, globals);
    math::install(lua, globals);
}

/// Freezes the globals and the libraries in them, and notes their functions.
pub(crate) fn seal(lua: Lua<'_>, table: Slot) {
    lua.freeze(table);
    if lua.push_metatable(table) {
        seal(lua, lua.top());
        lua.pop(1);
    }
    let mut cursor = 0;
    while let Some(next) = lua.next_entry(table, cursor) {
        match lua.type_of(-1) {
            Type::Table if !lua.is_frozen(-1) => seal(lua, lua.top()),
            Type::Function => drop(lua.runtime().loading.borrow_mut().library.insert(lua.identity(-1))),
            _ => {}
        }
        cursor = next;
        lua.pop(2);
    }
}

/// Calls the function that this one replaced, with the same arguments.
fn pass_on(lua: Lua<'_>, items: f64) -> Result<i32> {
    spend(lua, items as usize / ITEMS_PER_STEP)?;
    Ok(lua.hand_over())
}

/// Counts the text among a function's `results`, which is the first of them.
fn made_text(lua: Lua<'_>, results: i32) -> Result<i32> {
    held::note_made(lua, lua.text_length(-results)).map(|()| results)
}

/// Counts the items that a function has put in a list.
fn made_list(lua: Lua<'_>, items: f64, results: i32) -> Result<i32> {
    held::note_made(lua, (items as usize).saturating_mul(ENTRY_BYTES)).map(|()| results)
}

fn protected(lua: Lua<'_>) -> Result<i32> {
    lua.push_capture(1);
    lua.insert(1);
    lua.call(lua.top() - 1, -1);
    if !lua.is_truthy(1) {
        spend(lua, STEPS_PER_ERROR)?;
    }
    Ok(lua.top())
}

pub(crate) fn check_metatable(lua: Lua<'_>, metatable: Slot) -> Result<()> {
    lua.get_field(metatable, c"__mode");
    let is_weak = lua.is_truthy(-1);
    lua.pop(1);
    if is_weak {
        Err(Error::new("weak tables are not allowed, since what they keep depends on the collector"))
    } else {
        Ok(())
    }
}

fn set_metatable(lua: Lua<'_>) -> Result<i32> {
    partial::complete(lua, 1)?;
    partial::complete(lua, 2)?;
    if lua.type_of(2) == Type::Table {
        check_metatable(lua, 2)?;
        // It must not become weak later. Those made while loading are checked again when that ends.
        if lua.runtime().mode.get() != Mode::Loading {
            lua.freeze(2);
        }
    }
    pass_on(lua, 0.0)
}

fn is_loading(lua: Lua<'_>) -> Result<i32> {
    lua.push_bool(lua.runtime().mode.get() == Mode::Loading);
    Ok(1)
}

/// Called before an assignment to a captured variable, with whether that was made while loading, and its name.
fn guard(lua: Lua<'_>) -> Result<i32> {
    if lua.is_truthy(1) && matches!(lua.runtime().mode.get(), Mode::Hook | Mode::Imagining) {
        let message = format!(
            "a hook cannot assign to `{}`, which outlives loading and so would escape snapshots",
            lua.display(2)
        );
        return Err(Error::new(message).with_help("keep it in `data`"));
    }
    Ok(0)
}
