//! Fields that are tables, such as `data` and `hit.damage`. A hook gets a plain table, which is stored when it returns.

mod lend;
pub(crate) mod partial;
mod reuse;
mod tables;

pub(crate) use lend::{has_nothing_to_lend, lend, lend_to_imagine, request};
pub(crate) use reuse::ReusableTables;
pub(crate) use tables::Tables;

use crate::bridge::convert::{BYTES_PER_STEP, edits_since, push, push_result};
use crate::bridge::runtime::{Mode, Runtime, spend};
use crate::vm::{Lua, Slot};
use fracas_core::scripting::is_editable;
use fracas_core::{Edit, Id, Member, Result, Table, Value};
use smallvec::SmallVec;
use tables::{Opened, Standing};

/// Editing a table that something else holds too means copying it within the engine, which is this much quicker than
/// copying it to the VM.
const BYTES_SHARED_PER_STEP: usize = 4 * BYTES_PER_STEP;

/// The engine never looks at `data` while a hook runs, so nested hooks share one table.
fn is_data(member: &Member) -> bool {
    member.name() == "data"
}

/// Pushes the field's value.
#[inline(always)]
pub(crate) fn open(lua: Lua<'_>, id: Id, member: &'static Member) -> Result<()> {
    let may_be_open = is_data(member) || !has_nothing_to_lend(lua);
    if may_be_open && push_if_open(lua, id, member)? {
        return Ok(());
    }
    push_result(lua, lua.world(|world| member.get(world, id)), |value| match value {
        Value::Table(known) => open_table(lua, id, member, known),
        value => push(lua, &value),
    })
}

/// Gives whether the table is open for editing already. Otherwise the field is ready to be read.
fn push_if_open(lua: Lua<'_>, id: Id, member: &'static Member) -> Result<bool> {
    let tables = &lua.runtime().open_tables;
    if let Some(index) = tables.find(id, member, Standing::Editable)
        && lua.world(|world| Ok(is_editable(world, id)))?
    {
        tables.note_given(index);
        lua.push_stored(tables.get(index).table);
        return Ok(true);
    }
    if lua.runtime().mode.get() == Mode::Test && matches!(member.name(), "hp" | "alive") {
        // A maximum may follow what the test has just written to some `data`.
        lend(lua, true, |_| Ok(()))?;
    }
    Ok(false)
}

/// Whether the value at `slot` is the very table that is open for editing as this `data`.
pub(crate) fn is_open_data(lua: Lua<'_>, id: Id, member: &Member, slot: Slot) -> Result<bool> {
    let tables = &lua.runtime().open_tables;
    let Some(index) = tables.find(id, member, Standing::Editable).filter(|_| is_data(member)) else { return Ok(false) };
    lua.push_stored(tables.get(index).table);
    let is_same = lua.are_same(-1, slot) && !lua.is_frozen(-1);
    lua.pop(1);
    Ok(is_same && lua.world(|world| Ok(is_editable(world, id)))?)
}

fn open_table(lua: Lua<'_>, id: Id, member: &'static Member, mut known: Table) -> Result<()> {
    let Runtime { open_tables: tables, reusable, .. } = lua.runtime();
    let (may_edit, takes_shortcuts) = lua.world(|world| Ok((is_editable(world, id), world.takes_shortcuts())))?;
    let is_frozen = !(may_edit && member.is_writable());
    let is_data = is_data(member);
    if is_frozen {
        // A query that runs inside a hook sees what that hook has written so far.
        let editable = tables.find(id, member, Standing::Editable);
        let copy = tables.find(id, member, Standing::Frozen).filter(|&copy| editable.is_none_or(|other| copy > other));
        if let Some(index) = copy {
            lua.push_stored(tables.get(index).table);
            return Ok(());
        }
        if let Some(index) = editable {
            known = as_written(lua, index)?;
        }
    }
    let steps = partial::steps_for(&known, is_data);
    let is_reusable = is_data && takes_shortcuts && reuse::suits(id, &known, is_frozen);
    let spare = if is_reusable { reusable.take(lua, id, &known, is_frozen) } else { None };
    let push_copy = || partial::push_table(lua, &known, is_frozen, is_data.then(|| tables.count()));
    match spare {
        Some(_) => {}
        None if is_reusable => lua.without_pool(push_copy)?,
        None => push_copy()?,
    }
    if is_data || !is_frozen {
        let table = spare.unwrap_or_else(|| lua.store(-1));
        let state = if is_frozen { Standing::Frozen } else { Standing::Editable };
        tables.push(Opened { id, member, table, known, state, is_reusable });
    }
    spend(lua, steps)
}

/// An opened table as its script has left it so far.
fn as_written(lua: Lua<'_>, index: usize) -> Result<Table> {
    let Opened { table, mut known, .. } = lua.runtime().open_tables.at(index);
    lua.push_stored(table);
    let mut edits = edits_since(lua, lua.top(), &known, false)?;
    lua.pop(1);
    if !edits.is_empty() {
        spend(lua, known.weight() / BYTES_SHARED_PER_STEP)?;
        known.edit(&mut edits);
    }
    Ok(known)
}

/// What a script has done to a table.
struct Changes {
    edits: Vec<Edit>,
    /// It has not been frozen, and has no metatable.
    is_plain: bool,
}

#[inline(always)]
fn changes_in(lua: Lua<'_>, index: usize) -> Result<Changes> {
    let tables = &lua.runtime().open_tables;
    let Opened { id, member, table, .. } = *tables.get(index);
    // It is taken out, since comparing may open other tables.
    let known = std::mem::take(&mut tables.get_mut(index).known);
    lua.push_stored(table);
    let edits = edits_since(lua, -1, &known, true);
    let is_plain = !lua.is_frozen(-1) && lua.inspect_table(-1, |table| table.metatable().is_none()) == Some(true);
    lua.pop(1);
    tables.get_mut(index).known = known;
    let edits = edits.map_err(|error| error.about(format_args!("`{}.{}`", id.kind().name(), member.name())))?;
    Ok(Changes { edits, is_plain })
}

/// Gives the engine a table's edits. It can make them in place only if nothing else holds the table meanwhile.
#[inline(always)]
fn apply(lua: Lua<'_>, index: usize, edits: &mut [Edit]) -> Result<()> {
    if edits.is_empty() {
        return Ok(());
    }
    let tables = &lua.runtime().open_tables;
    let Opened { id, member, .. } = *tables.get(index);
    let known = if is_data(member) {
        tables.get_mut(index).known = Table::new();
        lua.world(|world| world.edit_data(id, edits).and_then(|()| world.data(id)))?
    } else {
        let mut known = tables.get(index).known.clone();
        known.edit(edits);
        lua.world(|world| member.set(world, id, &known.clone().into()))?;
        known
    };
    tables.get_mut(index).known = known;
    Ok(())
}

/// Gives whether there was anything to store.
fn store(lua: Lua<'_>, index: usize) -> Result<bool> {
    let Changes { mut edits, .. } = changes_in(lua, index)?;
    apply(lua, index, &mut edits).map(|()| !edits.is_empty())
}

/// For the `data` of a hook that has returned.
#[inline(always)]
fn store_for_good(lua: Lua<'_>, index: usize, changes: Result<Changes>) -> Result<()> {
    let Changes { mut edits, is_plain } = changes?;
    apply(lua, index, &mut edits)?;
    if is_plain {
        lua.runtime().open_tables.get_mut(index).state = Standing::Stored;
    }
    Ok(())
}

/// The tables that are opened while one hook, test or closure runs.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    first: usize,
    first_partial: usize,
    /// What [`Tables::least_given`] was in the frame round it.
    least_given: usize,
}

impl Frame {
    #[inline]
    pub(crate) fn begin(runtime: &Runtime) -> Frame {
        Frame {
            first: runtime.open_tables.count(),
            first_partial: runtime.partials.count_made(),
            least_given: runtime.open_tables.least_given.replace(usize::MAX),
        }
    }

    /// Whether no script can hold its tables once it has ended. A closure may leave one in a variable of its caller's. A
    /// hook can leave one only in a table that it shares with a hook round it.
    #[inline]
    fn is_private(self, runtime: &Runtime, is_closure: bool) -> bool {
        !is_closure && runtime.open_tables.least_given.get() >= self.first
    }

    /// Stores each of its tables. One that is wrong does not stop the others.
    #[inline]
    pub(crate) fn store(self, lua: Lua<'_>, is_closure: bool) -> Result<()> {
        let runtime = lua.runtime();
        let has_partials = runtime.partials.count_made() > self.first_partial;
        let is_private = self.is_private(runtime, is_closure);
        if has_partials && !is_private {
            partial::complete_from(lua, self.first_partial, self.first)?;
        }
        let mut result = Ok(());
        // Writing a field may run hooks, so those come first, while `data` is still open to them.
        if !is_private || !runtime.open_tables.are_all_data() {
            for index in
                self.editable(lua).filter(|&index| !is_private || !is_data(runtime.open_tables.get(index).member))
            {
                result = result.and(store(lua, index).map(drop));
            }
        }
        if !is_private {
            return result;
        }
        let data = self.editable(lua).filter(|&index| is_data(runtime.open_tables.get(index).member));
        if has_partials {
            // Partial copies hold their sources, so they are let go before any is edited, and after all are compared.
            let all: SmallVec<[_; 2]> = data.map(|index| (index, changes_in(lua, index))).collect();
            partial::release_from(lua, self.first_partial, self.first);
            return all
                .into_iter()
                .map(|(index, changes)| store_for_good(lua, index, changes))
                .fold(result, Result::and);
        }
        for index in data {
            result = result.and(store_for_good(lua, index, changes_in(lua, index)));
        }
        result
    }

    #[inline]
    fn editable(self, lua: Lua<'_>) -> impl Iterator<Item = usize> {
        let tables = &lua.runtime().open_tables;
        (self.first..tables.count()).filter(|&index| tables.get(index).state == Standing::Editable)
    }

    #[inline]
    pub(crate) fn end(self, lua: Lua<'_>, is_closure: bool) {
        let runtime = lua.runtime();
        if runtime.partials.count_made() > self.first_partial {
            partial::release_from(lua, self.first_partial, self.first);
        }
        let is_private = self.is_private(runtime, is_closure);
        while runtime.open_tables.count() > self.first
            && let Some(opened) = runtime.open_tables.pop()
        {
            if is_private {
                runtime.reusable.offer(lua, opened);
            } else {
                lua.release(opened.table);
            }
        }
        runtime.open_tables.note_given(self.least_given);
    }

    /// For a VM that has failed, and cannot be asked to release them.
    pub(crate) fn abandon(self, runtime: &Runtime) {
        runtime.partials.forget_from(self.first_partial, self.first);
        while runtime.open_tables.count() > self.first {
            runtime.open_tables.pop();
        }
        runtime.open_tables.note_given(self.least_given);
    }
}
