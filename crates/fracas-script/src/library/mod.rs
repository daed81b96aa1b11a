//! Luau's standard library, without what would let two runs differ.

mod iterate;
mod math;

use crate::runtime::{Mode, spend};
use crate::vm::{Lua, Native, Slot, Type};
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

/// One call of these works through a whole table or string, so it is charged by the length.
const HEAVY: &[(&CStr, &[&CStr])] = &[
    (c"table", &[c"clear", c"clone", c"concat", c"find", c"maxn", c"sort", c"unpack"]),
    (c"string", &[c"byte", c"find", c"gsub", c"lower", c"match", c"reverse", c"split", c"upper"]),
    (c"utf8", &[c"len", c"offset", c"codepoint"]),
];
const ITEMS_PER_STEP: usize = 8;

/// The compiler would call its own versions of these directly, and pass ours by.
pub(crate) fn replaced_builtins() -> impl Iterator<Item = &'static str> {
    math::REPLACED.iter().copied().chain(["setmetatable"])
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
            (c"tostring", to_text),
            (c"print", print),
            (c"setmetatable", set_metatable),
            (c"__fracas_loading", is_loading),
            (c"__fracas_guard", guard),
        ],
    );
    for (library, names) in HEAVY {
        within(lua, globals, library, |table| names.iter().for_each(|name| replace(lua, table, &[(name, heavy)])));
    }
    within(lua, globals, c"string", |table| replace(lua, table, &[(c"format", format), (c"rep", repeat)]));
    within(lua, globals, c"table", |table| {
        replace(
            lua,
            table,
            &[(c"insert", shift::<3>), (c"remove", shift::<2>), (c"move", move_items), (c"create", create)],
        );
        // They would walk a table in Luau's own order.
        for name in [c"foreach", c"foreachi"] {
            lua.push_nil();
            lua.set_field(table, name);
        }
    });
    iterate::install(lua, globals);
    math::install(lua, globals);
}

/// Freezes the globals and the libraries in them, and notes their functions.
pub(crate) fn seal(lua: Lua<'_>, table: Slot) {
    lua.freeze(table);
    lua.reserve(4);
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
    lua.push_copy(lua.capture(1));
    lua.insert(1);
    lua.call(lua.top() - 1, -1);
    Ok(lua.top())
}

fn first_length(lua: Lua<'_>) -> f64 {
    if matches!(lua.type_of(1), Type::Table | Type::Text) { lua.length(1) as f64 } else { 0.0 }
}

fn heavy(lua: Lua<'_>) -> Result<i32> {
    pass_on(lua, first_length(lua))
}

/// With `ARGS` arguments it has a position, and moves every item after that.
fn shift<const ARGS: i32>(lua: Lua<'_>) -> Result<i32> {
    pass_on(
        lua,
        if lua.top() >= ARGS && lua.type_of(2) == Type::Number {
            first_length(lua) - lua.number_argument(2).max(0.0)
        } else {
            0.0
        },
    )
}

fn move_items(lua: Lua<'_>) -> Result<i32> {
    pass_on(lua, lua.number_argument(3) - lua.number_argument(2))
}

fn create(lua: Lua<'_>) -> Result<i32> {
    pass_on(lua, lua.number_argument(1))
}

fn repeat(lua: Lua<'_>) -> Result<i32> {
    pass_on(lua, first_length(lua).max(1.0) * lua.number_argument(2) / 16.0)
}

/// Luau would print its address.
fn hide_address(lua: Lua<'_>, slot: Slot) {
    if !matches!(lua.type_of(slot), Type::Table | Type::Function | Type::Other) {
        return;
    }
    if lua.push_metafield(slot, c"__tostring") {
        return lua.pop(1);
    }
    lua.push_text(&lua.display(slot));
    lua.replace(slot);
}

fn to_text(lua: Lua<'_>) -> Result<i32> {
    lua.set_top(1);
    hide_address(lua, 1);
    lua.push_as_text(1);
    Ok(1)
}

/// Interpolated strings come here too.
fn format(lua: Lua<'_>) -> Result<i32> {
    (2..=lua.top()).for_each(|slot| hide_address(lua, slot));
    heavy(lua)
}

fn print(lua: Lua<'_>) -> Result<i32> {
    let show = |slot| match crate::convert::read(lua, slot) {
        Ok(value) if lua.type_of(slot) != Type::Text => value.to_string(),
        _ => lua.display(slot),
    };
    let line = (1..=lua.top()).map(show).collect::<Vec<_>>().join("\t");
    // Dear, so that an endless loop does not flood the terminal first.
    spend(lua, 1000 + line.len())?;
    eprintln!("{line}");
    Ok(0)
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
