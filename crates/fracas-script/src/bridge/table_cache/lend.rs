//! Requests that a script makes while it has tables open. The engine must see its edits, and it must see the engine's.

use super::tables::{Opened, Standing};
use super::{BYTES_SHARED_PER_STEP, is_data, partial, store};
use crate::bridge::convert::{edits_since, find, key_at, places_in, push_with};
use crate::bridge::runtime::{Mode, spend};
use crate::vm::{Lua, Slot, Type};
use fracas_core::{Kind, Result, Table, Value, World};

/// So it is in most hooks, which have only `data` open.
#[inline(always)]
pub(crate) fn has_nothing_to_lend(lua: Lua<'_>) -> bool {
    lua.runtime().mode.get() == Mode::Hook && lua.runtime().open_tables.are_all_data()
}

#[inline]
pub(crate) fn request<T>(lua: Lua<'_>, work: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    // Hooks that a test sets off must find what they would in a game, where no script is running round them.
    let mode = lua.runtime().mode.get();
    if mode == Mode::Test {
        lua.memory().forgive_waste();
        crate::testing::pass_through_bytes(lua)?;
    }
    lend(lua, mode.is_host(), work)
}

#[inline]
pub(crate) fn lend<T>(lua: Lua<'_>, with_data: bool, work: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    let tables = &lua.runtime().open_tables;
    if !with_data && tables.are_all_data() {
        return lua.world(work);
    }
    let lent = tables.to_lend(with_data);
    if lent.is_empty() {
        return lua.world(work);
    }
    // Each is compared with what the engine has, since the script may still hold it.
    spend(lua, 2 * lent.len())?;
    for &index in &lent {
        // Said once: a table that cannot be stored would otherwise fail every later call too.
        store_and_go_on(lua, index).inspect_err(|_| tables.edit(index, |opened| opened.state = Standing::Detached))?;
    }
    for &index in lent.iter() {
        tables.edit(index, |opened| opened.state = Standing::Lent);
    }
    let result = lua.world(work);
    lent.into_iter().try_for_each(|index| take_back(lua, index)).and(result)
}

/// As [`lend`], and then undoes what the closure has written to the world's tables through its caller's variables.
pub(crate) fn lend_to_imagine<T>(lua: Lua<'_>, work: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    let result = lend(lua, true, work);
    let tables = &lua.runtime().open_tables;
    for index in tables.to_lend(true) {
        let Opened { id, member, table, known, .. } = tables.at(index);
        // A bot's memory is no part of the world.
        if id.kind() != Kind::Record {
            lua.push_stored(table);
            if !edits_since(lua, -1, &known, false).is_ok_and(|edits| edits.is_empty()) {
                refill(lua, lua.top(), &known, is_data(member).then_some(index))?;
            }
            lua.pop(1);
        }
    }
    result
}

fn store_and_go_on(lua: Lua<'_>, index: usize) -> Result<()> {
    if store(lua, index)? && lua.runtime().partials.count_made() > 0 {
        let Opened { table, known, .. } = lua.runtime().open_tables.at(index);
        lua.push_stored(table);
        rebase(lua, lua.top(), &known);
        lua.pop(1);
        // A limit that this passes is raised at the next step.
        _ = spend(lua, known.weight() / BYTES_SHARED_PER_STEP);
    }
    Ok(())
}

/// Has the partial copies in a table that has just been stored go on from what the engine has now.
fn rebase(lua: Lua<'_>, table: Slot, now: &Table) {
    if partial::is_partial(lua, table) {
        partial::rebase(lua, table, now);
    }
    let mut cursor = 0;
    while let Some(next) = lua.next_entry(table, cursor) {
        if lua.type_of(-1) == Type::Table
            && let Some((_, Value::Table(nested))) = lua.inspect(-2, |key| find(key, now))
        {
            rebase(lua, lua.top(), nested);
        }
        lua.pop(2);
        cursor = next;
    }
}

fn take_back(lua: Lua<'_>, index: usize) -> Result<()> {
    let tables = &lua.runtime().open_tables;
    let Opened { id, member, table, known, .. } = tables.at(index);
    tables.edit(index, |opened| opened.state = Standing::Detached);
    let Ok(Value::Table(now)) = lua.world(|world| member.get(world, id)) else { return Ok(()) };
    if known != now {
        lua.push_stored(table);
        refill(lua, lua.top(), &now, is_data(member).then_some(index))?;
        lua.pop(1);
        // A limit that this passes is raised at the next step.
        _ = spend(lua, now.weight() / BYTES_SHARED_PER_STEP);
    }
    let mut opened = tables.get_mut(index);
    opened.known = now;
    opened.state = Standing::Editable;
    Ok(())
}

/// Gives a table the entries of `now`. It keeps the nested tables, since the script may hold them.
fn refill(lua: Lua<'_>, table: Slot, now: &Table, owner: Option<usize>) -> Result<()> {
    if lua.is_frozen(table) {
        return Ok(());
    }
    lua.push_table(0, 0);
    let kept = lua.top();
    let mut cursor = 0;
    while let Some(next) = lua.next_entry(table, cursor) {
        if lua.type_of(-1) == Type::Table
            && !lua.is_frozen(-1)
            && lua.inspect(-2, |key| find(key, now)).is_some_and(holds_table)
        {
            lua.set(kept);
        } else {
            lua.pop(2);
        }
        cursor = next;
    }
    let is_partial = partial::is_partial(lua, table);
    let mut places: Vec<usize> =
        match lua.inspect_table(kept, |kept| is_partial.then(|| places_in(now, kept))).flatten() {
            Some(places) => places.into_iter().collect(),
            None => (0..now.len()).collect(),
        };
    places.sort_unstable();

    // One table may stand under several keys, so they are taken in a fixed order.
    lua.clear(table);
    for place in places {
        let key = key_at(now, place);
        let Some((_, value)) = now.find(&key) else { continue };
        push_with(lua, &key, false)?;
        lua.push_copy(-1);
        lua.get(kept);
        match value.as_table().filter(|_| lua.type_of(-1) == Type::Table) {
            Some(nested) => refill(lua, lua.top(), nested, owner)?,
            None => {
                lua.pop(1);
                partial::push(lua, value, false, owner)?;
            }
        }
        lua.set(table);
    }
    lua.pop(1);
    if is_partial {
        partial::rebase(lua, table, now);
    }
    Ok(())
}

fn holds_table((_, value): (usize, &Value)) -> bool {
    value.as_table().is_some()
}
