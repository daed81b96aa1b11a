//! One order for every table, whatever its history: its list, then its other keys sorted.

use crate::bridge::convert::{plain, plain_key, push};
use crate::bridge::runtime::spend;
use crate::bridge::table_cache::partial;
use crate::vm::{Lua, Slot, Stored, TableView, Type, View};
use fracas_core::{Error, Result, Value};
use std::cell::Cell;

/// For reading a key, and sorting it into its place.
const STEPS_PER_KEY: usize = 2;

pub(super) fn install(lua: Lua<'_>, globals: Slot) {
    super::replace(lua, globals, &[(c"__fracas_in_order", in_order), (c"pairs", pairs)]);
}

/// How many items the table at 1 has, if its keys are 1, 2, 3 and so on.
fn list_length(lua: Lua<'_>) -> Option<usize> {
    lua.inspect_table(1, |table| {
        let count = table.count(lua.memory());
        let is_listed =
            |key| matches!(key, View::Number(key) if key >= 1.0 && key <= count as f64 && key == key as u32 as f64);
        (table.is_filled_to(count) || table.entries().all(|(key, _)| is_listed(key))).then_some(count)
    })?
}

/// Which of several bad keys comes first is not fixed, so they share one error.
pub(super) fn walkable(key: View<'_>) -> Result<Value> {
    plain(key).map(plain_key).ok_or_else(|| {
        let message = "a table with a table or a function as a key, or text that is not UTF-8, cannot be walked, since its order would differ from run to run";
        Error::new(message).with_help("use a list, or key it by numbers, strings or handles")
    })
}

/// The keys of the table at 1, in order.
pub(super) fn sorted_keys(lua: Lua<'_>) -> Result<Vec<Value>> {
    let count = super::list::count_entries(lua, 1);
    spend(lua, count * STEPS_PER_KEY)?;
    let mut keys = Vec::with_capacity(count);
    let add_keys =
        |table: TableView<'_>| table.entries().try_for_each(|(key, _)| walkable(key).map(|key| keys.push(key)));
    lua.inspect_table(1, add_keys).transpose()?;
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
    match lua.inspect_table(1, |table| table.metatable().is_some()) {
        Some(false) => {}
        Some(true) if !lua.push_metafield(1, c"__iter") && !lua.push_metafield(1, c"__call") => {
            partial::complete(lua, 1)?
        }
        _ => {
            lua.set_top(given);
            return Ok(given);
        }
    }
    let Some(length) = list_length(lua) else { return pairs(lua) };
    spend(lua, length / 8)?;
    lua.set_top(1);
    // Luau's own walk would go on into any other keys that the loop adds, in an order of its own.
    if lua.is_frozen(1) {
        return Ok(1);
    }
    push_list_walker(lua, length);
    lua.push_copy(1);
    lua.push_number(0.0);
    Ok(3)
}

/// The functions that walk short lists, by their length. No script can hold one, so loops share them.
#[derive(Default)]
pub(crate) struct ListWalkers([Cell<Option<Stored>>; 32]);

fn push_list_walker(lua: Lua<'_>, length: usize) {
    let kept = lua.runtime().list_walkers.0.get(length);
    if let Some(walker) = kept.and_then(Cell::get) {
        return lua.push_stored(walker);
    }
    lua.push_number(length as f64);
    lua.push_native(c"pairs", next_item, 1);
    if let Some(kept) = kept {
        kept.set(Some(lua.store(-1)));
    }
}

/// Captures how long the list was. It skips what the loop has cleared, and goes on into what it has appended.
fn next_item(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    let mut index = (lua.number(2) as usize).saturating_add(1);
    loop {
        lua.push_number(index as f64);
        if lua.get_item(1, index) {
            return Ok(2);
        }
        lua.push_capture(1);
        if index >= lua.number(-1) as usize {
            return Ok(0);
        }
        lua.pop(3);
        index += 1;
    }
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
    let table = 1;
    let keys = 2;
    lua.set_top(0);
    for capture in 1..=3 {
        lua.push_capture(capture);
    }
    let mut index = lua.number(3) as usize + 1;
    while lua.get_item(keys, index) {
        lua.push_copy(-1);
        lua.get(table);
        // The loop may have cleared it.
        if lua.type_of(-1) != Type::Nil {
            lua.push_number(index as f64);
            lua.set_capture(3);
            return Ok(2);
        }
        lua.pop(2);
        index += 1;
    }
    Ok(0)
}
