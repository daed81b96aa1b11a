//! Between Luau's values and the engine's.

mod edits;
mod read;

pub(crate) use edits::{edits_since, find, key_at, places_in};
pub(crate) use read::{plain, plain_key, read, read_into, read_whole};

use crate::bridge::runtime::spend;
use crate::vm::Lua;
use fracas_core::{Error, Function, Id, Kind, Result, Table, Value};

/// Copying a value between the VM and the engine costs a step for this many bytes of its weight.
pub(crate) const BYTES_PER_STEP: usize = 48;

#[inline(always)]
pub(crate) fn push(lua: Lua<'_>, value: &Value) -> Result<()> {
    if push_if_plain(lua, value) { Ok(()) } else { push_charged(lua, value) }
}

/// Pushes a plain result, and leaves any other value to `otherwise`. It is looked at where it is, since moving what was
/// only just written would cost as much as all the rest of reading a field.
#[inline(always)]
pub(crate) fn push_result(
    lua: Lua<'_>,
    result: Result<Value>,
    otherwise: impl FnOnce(Value) -> Result<()>,
) -> Result<()> {
    if result.as_ref().is_ok_and(|value| push_if_plain(lua, value)) {
        // Dropping it would take a call to find that there is nothing to free.
        std::mem::forget(result);
        return Ok(());
    }
    otherwise(result?)
}

/// Pushes a value that holds nothing, and gives whether it is one.
#[inline(always)]
fn push_if_plain(lua: Lua<'_>, value: &Value) -> bool {
    match value {
        Value::Nil => lua.push_nil(),
        Value::Bool(value) => lua.push_bool(*value),
        Value::Number(number) => lua.push_number(*number),
        Value::Vector(parts) => lua.push_vector(*parts),
        Value::Id(id) if id.kind() != Kind::Record => lua.push_handle(*id),
        _ => return false,
    }
    true
}

#[inline(never)]
fn push_charged(lua: Lua<'_>, value: &Value) -> Result<()> {
    if value.weight() >= BYTES_PER_STEP {
        spend(lua, value.weight() / BYTES_PER_STEP)?;
    }
    push_other(lua, value, false)
}

#[inline]
pub(crate) fn push_function(lua: Lua<'_>, function: Function) -> Result<()> {
    let stored = lua.runtime().functions.borrow().stored.get(function.index()).copied().flatten();
    lua.push_stored(stored.ok_or_else(|| Error::new("a function written in Rust cannot be read by a script"))?);
    Ok(())
}

/// It is for the caller to charge.
#[inline(always)]
pub(crate) fn push_with(lua: Lua<'_>, value: &Value, is_frozen: bool) -> Result<()> {
    if push_if_plain(lua, value) { Ok(()) } else { push_other(lua, value, is_frozen) }
}

#[inline(always)]
fn push_other(lua: Lua<'_>, value: &Value, is_frozen: bool) -> Result<()> {
    match value {
        Value::Text(text) => lua.push_text(text),
        // An event or a bot's memory is a plain table to a script.
        Value::Id(id) => push_record(lua, *id)?,
        Value::Function(function) => push_function(lua, *function)?,
        Value::Table(table) => push_whole(lua, table, is_frozen)?,
        _ => lua.push_nil(),
    }
    Ok(())
}

#[inline(never)]
fn push_record(lua: Lua<'_>, id: Id) -> Result<()> {
    crate::bridge::table_cache::open(lua, id, Kind::Record.member("data")?)
}

#[inline(never)]
pub(crate) fn push_whole(lua: Lua<'_>, table: &Table, is_frozen: bool) -> Result<()> {
    lua.push_pooled_table(table.list().len(), table.keyed().len());
    for (index, item) in table.list().iter().enumerate() {
        push_with(lua, item, is_frozen)?;
        lua.set_item(-2, index + 1);
    }
    for (key, value) in table.keyed().iter().filter(|(key, _)| !key.as_number().is_some_and(f64::is_nan)) {
        push_with(lua, key, is_frozen)?;
        push_with(lua, value, is_frozen)?;
        lua.set(-3);
    }
    if is_frozen {
        lua.freeze(-1);
    }
    Ok(())
}
