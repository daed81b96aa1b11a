//! Fields that are tables, such as `data` and `hit.damage`. A hook gets a plain table, which is stored when it returns.

mod tables;

pub(crate) use tables::Tables;

use crate::compare::{Numbers, differs_by_numbers};
use crate::convert::{BYTES_PER_STEP, push, push_table, read, read_whole};
use crate::runtime::{Mode, spend};
use crate::spares::LEAST_WEIGHT;
use crate::vm::{Lua, Slot, Type};
use fracas_core::{Id, Member, Result, Table, Value, World};
use tables::{Opened, Standing};

/// The engine never looks at `data` while a hook runs, so nested hooks share one table.
fn is_data(member: &Member) -> bool {
    member.name() == "data"
}

/// Pushes the field's value.
#[inline]
pub(crate) fn open(lua: Lua<'_>, id: Id, member: &'static Member) -> Result<()> {
    let tables = &lua.runtime().opened;
    if let Some(index) = tables.find(id, member, Standing::Editable)
        && lua.world(|world| Ok(world.may_edit(id)))?
    {
        lua.push_stored(tables.get(index).table);
        return Ok(());
    }
    if lua.runtime().mode.get() == Mode::Test && matches!(member.name(), "hp" | "alive") {
        // A maximum may follow what the test has just written to some `data`.
        lend(lua, true, |_| Ok(()))?;
    }
    match lua.world(|world| member.get(world, id))? {
        Value::Table(known) => open_table(lua, id, member, known),
        value => push(lua, &value),
    }
}

fn open_table(lua: Lua<'_>, id: Id, member: &'static Member, mut known: Table) -> Result<()> {
    let tables = &lua.runtime().opened;
    let is_editable = member.is_writable() && lua.world(|world| Ok(world.may_edit(id)))?;
    let state = if is_editable { Standing::Editable } else { Standing::Frozen };
    let editable = tables.find(id, member, Standing::Editable);
    // A query that runs inside a hook sees what that hook has written so far.
    let cached = tables
        .find(id, member, Standing::Frozen)
        .filter(|&copy| !is_editable && is_data(member) && editable.is_none_or(|editable| copy > editable));
    if let Some(index) = cached {
        lua.push_stored(tables.at(index).table);
        return Ok(());
    }
    if let Some(index) = editable {
        lua.push_stored(tables.at(index).table);
        known = read(lua, -1)?.as_table().cloned().unwrap_or_default();
        lua.pop(1);
    }
    spend(lua, 1 + known.weight() / BYTES_PER_STEP)?;
    let spare = (!is_editable && is_data(member)).then(|| lua.runtime().spares.take(&known)).flatten();
    match spare {
        Some(table) => lua.push_stored(table),
        None => push_table(lua, &known, !is_editable)?,
    }
    if is_editable || is_data(member) {
        let table = spare.unwrap_or_else(|| lua.store(-1));
        tables.push(Opened { id, member, table, known, state });
    }
    Ok(())
}

fn store(lua: Lua<'_>, index: usize) -> Result<()> {
    let tables = &lua.runtime().opened;
    let Opened { id, member, table, .. } = *tables.get(index);
    lua.push_stored(table);
    let (top, mut numbers) = (lua.top(), Numbers::new());
    // Outside a hook a write is a request of its own, which maxima must follow.
    let may_patch = is_data(member) && !lua.runtime().mode.get().is_host();
    if differs_by_numbers(lua, top, &tables.get(index).known, &mut numbers) && (numbers.is_empty() || may_patch) {
        lua.pop(1);
        if numbers.is_empty() {
            return Ok(());
        }
        return lua.world(|world| world.set_numbers_in_data(id, &mut tables.get_mut(index).known, &numbers));
    }
    let value =
        read_whole(lua, top).map_err(|error| error.about(format_args!("`{}.{}`", id.kind().name(), member.name())));
    lua.set_top(top - 1);
    let value = value?;
    if let Some(table) = value.as_table().filter(|&table| *table != tables.get(index).known) {
        lua.world(
            |world| if is_data(member) { world.set_data(id, table.clone()) } else { member.set(world, id, &value) },
        )?;
        tables.edit(index, |opened| opened.known = table.clone());
    }
    Ok(())
}

/// Stores each table opened since there were `first`. One that is wrong does not stop the others.
#[inline]
pub(crate) fn store_from(lua: Lua<'_>, first: usize) -> Result<()> {
    let tables = &lua.runtime().opened;
    (first..tables.count())
        .filter(|&index| tables.get(index).state == Standing::Editable)
        .map(|index| store(lua, index))
        .fold(Ok(()), Result::and)
}

#[inline]
pub(crate) fn discard_from(lua: Lua<'_>, first: usize, is_outermost: bool) {
    let tables = &lua.runtime().opened;
    while tables.count() > first
        && let Some(Opened { table, known, state, .. }) = tables.pop()
    {
        if state == Standing::Frozen && is_outermost && known.weight() >= LEAST_WEIGHT {
            lua.runtime().spares.keep(lua, known, table);
        } else {
            lua.release(table);
        }
    }
}

/// Makes a request of the engine, which must see the script's edits and may make its own.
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
    let tables = &lua.runtime().opened;
    if !with_data && tables.are_all_data() {
        return lua.world(work);
    }
    let lent = tables.to_lend(with_data);
    if lent.is_empty() {
        return lua.world(work);
    }
    // Each is compared with what the engine has, since the script may still hold it.
    spend(lua, lent.iter().map(|&index| 2 + tables.get(index).known.weight() / BYTES_PER_STEP).sum())?;
    for &index in &lent {
        // Said once: a table that cannot be stored would otherwise fail every later call too.
        store(lua, index).inspect_err(|_| tables.edit(index, |opened| opened.state = Standing::Detached))?;
    }
    lent.iter().for_each(|&index| tables.edit(index, |opened| opened.state = Standing::Lent));
    let result = lua.world(work);
    lent.into_iter().try_for_each(|index| take_back(lua, index)).and(result)
}

fn take_back(lua: Lua<'_>, index: usize) -> Result<()> {
    let tables = &lua.runtime().opened;
    let Opened { id, member, table, known, .. } = tables.at(index);
    tables.edit(index, |opened| opened.state = Standing::Detached);
    let Ok(Value::Table(now)) = lua.world(|world| member.get(world, id)) else { return Ok(()) };
    if known != now {
        lua.push_stored(table);
        refill(lua, lua.top(), &now)?;
        lua.pop(1);
    }
    tables.edit(index, |opened| (opened.known, opened.state) = (now, Standing::Editable));
    Ok(())
}

/// Keeps the nested tables too, since the script may hold them.
fn refill(lua: Lua<'_>, table: Slot, now: &Table) -> Result<()> {
    if lua.is_frozen(table) {
        return Ok(());
    }
    lua.reserve(8);
    lua.push_table(now.list().len(), now.keyed().len());
    let (fresh, mut cursor) = (lua.top(), 0);
    for (key, value) in now.entries() {
        push(lua, &key)?;
        lua.push_copy(-1);
        lua.get(table);
        match value.as_table().filter(|_| lua.type_of(-1) == Type::Table && !lua.is_frozen(-1)) {
            Some(nested) => refill(lua, lua.top(), nested)?,
            None => {
                lua.pop(1);
                push(lua, value)?;
            }
        }
        lua.set(fresh);
    }
    lua.clear(table);
    while let Some(next) = lua.next_entry(fresh, cursor) {
        lua.set(table);
        cursor = next;
    }
    lua.pop(1);
    Ok(())
}
