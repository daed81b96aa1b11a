//! One order for every table, whatever its history: its list, then its other keys sorted.

use crate::convert::read;
use crate::runtime::spend;
use crate::vm::{Lua, Slot, Type};
use fracas_core::{Error, Result, Value};

pub(super) fn install(lua: Lua<'_>, globals: Slot) {
    super::replace(lua, globals, &[(c"__fracas_in_order", in_order), (c"pairs", pairs), (c"next", next)]);
}

/// Whether Luau's own order is 1, 2, 3 and so on.
fn is_list(lua: Lua<'_>) -> Result<bool> {
    let (mut cursor, mut count) = (0, 0);
    while let Some(next) = lua.next_entry(1, cursor) {
        (cursor, count) = (next, count + 1);
        let fits = lua.type_of(-2) == Type::Number && lua.number_argument(-2) == f64::from(count);
        lua.pop(2);
        if !fits {
            return Ok(false);
        }
    }
    spend(lua, count as usize / 16).map(|()| true)
}

/// Pushes a list of the keys of the table at 1.
fn push_keys(lua: Lua<'_>) -> Result<Vec<Value>> {
    let (mut keys, mut cursor) = (Vec::new(), 0);
    lua.push_table(0, 0);
    let unsorted = lua.top();
    while let Some(next) = lua.next_entry(1, cursor) {
        if matches!(lua.type_of(-2), Type::Table | Type::Function) {
            let message = format!(
                "a table with a {} as a key cannot be walked, since its order would differ from run to run",
                lua.display(-2)
            );
            return Err(Error::new(message).with_help("use a list, or key it by numbers, strings or handles"));
        }
        keys.push((read(lua, -2)?, keys.len() + 1));
        lua.pop(1);
        lua.set_item(unsorted, keys.len());
        cursor = next;
    }
    spend(lua, keys.len())?;
    keys.sort_by(|a, b| order(&a.0, &b.0));
    lua.push_table(keys.len(), 0);
    for (index, (_, was)) in keys.iter().enumerate() {
        lua.get_item(unsorted, *was);
        lua.set_item(-2, index + 1);
    }
    lua.replace(unsorted);
    Ok(keys.into_iter().map(|(key, _)| key).collect())
}

fn order(a: &Value, b: &Value) -> std::cmp::Ordering {
    let is_other = |key: &Value| !key.as_number().is_some_and(|number| number >= 1.0 && number.fract() == 0.0);
    is_other(a).cmp(&is_other(b)).then_with(|| a.key_order(b))
}

/// Every `for ... in` passes its values through this.
fn in_order(lua: Lua<'_>) -> Result<i32> {
    let given = lua.top();
    if lua.type_of(1) != Type::Table
        || lua.push_metafield(1, c"__iter")
        || lua.push_metafield(1, c"__call")
        || is_list(lua)?
    {
        lua.set_top(given);
        return Ok(given);
    }
    pairs(lua)
}

fn pairs(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    lua.set_top(1);
    push_keys(lua)?;
    lua.push_number(0.0);
    lua.push_native(c"pairs", advance, 3);
    Ok(1)
}

/// Captures the table, its keys, and how many of them are done.
fn advance(lua: Lua<'_>) -> Result<i32> {
    let (table, keys, done) = (lua.capture(1), lua.capture(2), lua.capture(3));
    for index in lua.number_argument(done) as usize + 1..=lua.length(keys) {
        lua.set_top(0);
        lua.get_item(keys, index);
        lua.push_copy(1);
        lua.get(table);
        // The loop may have cleared it.
        if lua.type_of(2) != Type::Nil {
            lua.push_number(index as f64);
            lua.replace(done);
            return Ok(2);
        }
    }
    Ok(0)
}

fn next(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    lua.set_top(2);
    let (after, keys) = (read(lua, 2)?, push_keys(lua)?);
    let index = if after.is_nil() { 0 } else { keys.partition_point(|key| order(key, &after).is_le()) };
    lua.get_item(3, index + 1);
    if index == keys.len() {
        return Ok(1);
    }
    lua.push_copy(-1);
    lua.get(1);
    Ok(2)
}
