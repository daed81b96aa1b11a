//! One order for every table, whatever its history: its list, then its other keys sorted.

use crate::convert::{push, read};
use crate::opened::partial;
use crate::runtime::spend;
use crate::vm::{Lua, Slot, Type};
use fracas_core::{Error, Result, Value};

/// For reading a key, and sorting it into its place.
const STEPS_PER_KEY: usize = 2;

pub(super) fn install(lua: Lua<'_>, globals: Slot) {
    super::replace(lua, globals, &[(c"__fracas_in_order", in_order), (c"pairs", pairs)]);
}

/// How many items the table at 1 has, if its keys are 1, 2, 3 and so on.
fn list_length(lua: Lua<'_>) -> Option<usize> {
    let (mut cursor, mut count, mut highest) = (0, 0, 0);
    while let Some(next) = lua.next_entry(1, cursor) {
        let key = if lua.type_of(-2) == Type::Number { lua.number(-2) } else { 0.0 };
        lua.pop(2);
        if key < 1.0 || key != key as usize as f64 {
            return None;
        }
        (cursor, count, highest) = (next, count + 1, highest.max(key as usize));
    }
    (highest == count).then_some(count)
}

/// Reads the key below the top. Which of several bad keys comes first is not fixed, so they share one error.
pub(super) fn read_key(lua: Lua<'_>) -> Result<Value> {
    let key = (!matches!(lua.type_of(-2), Type::Table | Type::Function)).then(|| read(lua, -2).ok()).flatten();
    key.map(crate::convert::plain_key).ok_or_else(|| {
        let message = "a table with a table or a function as a key, or text that is not UTF-8, cannot be walked, since its order would differ from run to run";
        Error::new(message).with_help("use a list, or key it by numbers, strings or handles")
    })
}

/// The keys of the table at 1, in order.
pub(super) fn sorted_keys(lua: Lua<'_>) -> Result<Vec<Value>> {
    spend(lua, super::list::count_entries(lua, 1) * STEPS_PER_KEY)?;
    let (mut keys, mut cursor) = (Vec::new(), 0);
    while let Some(next) = lua.next_entry(1, cursor) {
        keys.push(read_key(lua)?);
        lua.pop(2);
        cursor = next;
    }
    spend(lua, keys.iter().map(Value::weight).sum::<usize>() / 64)?;
    keys.sort_unstable_by(order);
    Ok(keys)
}

pub(super) fn order(a: &Value, b: &Value) -> std::cmp::Ordering {
    let is_other = |key: &Value| !key.as_number().is_some_and(|number| number >= 1.0 && number.fract() == 0.0);
    is_other(a).cmp(&is_other(b)).then_with(|| a.key_order(b))
}

/// Every `for ... in` passes its values through this.
fn in_order(lua: Lua<'_>) -> Result<i32> {
    let given = lua.top();
    if lua.type_of(1) != Type::Table || lua.push_metafield(1, c"__iter") || lua.push_metafield(1, c"__call") {
        lua.set_top(given);
        return Ok(given);
    }
    partial::complete(lua, 1)?;
    let Some(length) = list_length(lua) else { return pairs(lua) };
    spend(lua, length / 8)?;
    lua.set_top(1);
    // Luau's own walk would go on into any other keys that the loop adds, in an order of its own.
    if !lua.is_frozen(1) {
        lua.push_number(length as f64);
        lua.push_native(c"pairs", next_item, 1);
        lua.insert(1);
        lua.push_number(0.0);
    }
    Ok(lua.top())
}

/// Captures how long the list was. It skips what the loop has cleared, and goes on into what it has appended.
fn next_item(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    let mut index = (lua.number(2) as usize).saturating_add(1);
    while !lua.find_item(1, index) {
        if index >= lua.number(lua.capture(1)) as usize {
            return Ok(0);
        }
        lua.pop(1);
        index += 1;
    }
    lua.push_number(index as f64);
    lua.insert(-2);
    Ok(2)
}

fn pairs(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    lua.set_top(1);
    partial::complete(lua, 1)?;
    let keys = sorted_keys(lua)?;
    lua.push_table(keys.len(), 0);
    for (index, key) in keys.iter().enumerate() {
        push(lua, key)?;
        lua.set_item(2, index + 1);
    }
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
