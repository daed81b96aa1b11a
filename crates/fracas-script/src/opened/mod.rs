//! Fields that are tables, such as `data` and `hit.damage`. A hook gets a plain table, which is stored when it returns.

mod lend;
pub(crate) mod partial;
mod tables;

pub(crate) use lend::{lend, request};
pub(crate) use tables::Tables;

use crate::convert::{BYTES_PER_STEP, edits_since, push};
use crate::runtime::{Mode, Runtime, spend};
use crate::vm::Lua;
use fracas_core::{Edit, Id, Member, Result, Table, Value};
use tables::{Opened, Standing};

/// Editing a table that something else holds too means copying it within the engine, which is this much quicker than
/// copying it to the VM.
const BYTES_SHARED_PER_STEP: usize = 4 * BYTES_PER_STEP;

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
        tables.note_given(index);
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
        known = as_written(lua, index)?;
    }
    let owner = is_data(member).then(|| tables.count());
    let steps = partial::push(lua, &Value::Table(known.clone()), !is_editable, owner)?;
    if is_editable || is_data(member) {
        tables.push(Opened { id, member, table: lua.store(-1), known, state });
    }
    spend(lua, steps)
}

/// An opened table as its script has left it so far.
fn as_written(lua: Lua<'_>, index: usize) -> Result<Table> {
    let Opened { table, mut known, .. } = lua.runtime().opened.at(index);
    lua.push_stored(table);
    let mut edits = edits_since(lua, lua.top(), &known, false)?;
    lua.pop(1);
    if !edits.is_empty() {
        spend(lua, known.weight() / BYTES_SHARED_PER_STEP)?;
        known.edit(&mut edits);
    }
    Ok(known)
}

#[inline]
fn edits_of(lua: Lua<'_>, index: usize) -> Result<Vec<Edit>> {
    let Opened { id, member, table, known, .. } = lua.runtime().opened.at(index);
    let top = lua.top();
    lua.push_stored(table);
    let edits = edits_since(lua, top + 1, &known, true);
    lua.set_top(top);
    edits.map_err(|error| error.about(format_args!("`{}.{}`", id.kind().name(), member.name())))
}

/// Gives the engine a table's edits. It can make them in place only if nothing else holds the table meanwhile.
#[inline]
fn apply(lua: Lua<'_>, index: usize, edits: &mut [Edit]) -> Result<()> {
    if edits.is_empty() {
        return Ok(());
    }
    let tables = &lua.runtime().opened;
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
#[inline]
fn store(lua: Lua<'_>, index: usize) -> Result<bool> {
    let mut edits = edits_of(lua, index)?;
    apply(lua, index, &mut edits).map(|()| !edits.is_empty())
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
            first: runtime.opened.count(),
            first_partial: runtime.partials.count_made(),
            least_given: runtime.opened.least_given.replace(usize::MAX),
        }
    }

    /// Stores each of its tables. One that is wrong does not stop the others.
    ///
    /// A closure may leave a table in a variable of its caller's. A hook can leave one only in a table that it shares
    /// with a hook round it.
    #[inline]
    pub(crate) fn store(self, lua: Lua<'_>, is_closure: bool) -> Result<()> {
        let runtime = lua.runtime();
        if runtime.partials.count_made() > self.first_partial {
            if !is_closure && runtime.opened.least_given.get() >= self.first {
                return self.store_partials(lua);
            }
            partial::complete_from(lua, self.first_partial, self.first)?;
        }
        self.editable(lua).map(|index| store(lua, index).map(drop)).fold(Ok(()), Result::and)
    }

    #[inline]
    fn editable(self, lua: Lua<'_>) -> impl Iterator<Item = usize> {
        let tables = &lua.runtime().opened;
        (self.first..tables.count()).filter(|&index| tables.get(index).state == Standing::Editable)
    }

    /// Partial copies hold their sources, so they are let go before any `data` is edited, and after all are compared.
    fn store_partials(self, lua: Lua<'_>) -> Result<()> {
        let holds_data = |index: &usize| is_data(lua.runtime().opened.get(*index).member);
        let fields = self.editable(lua).filter(|index| !holds_data(index));
        let mut result = fields.map(|index| store(lua, index).map(drop)).fold(Ok(()), Result::and);
        let all: Vec<_> = self.editable(lua).filter(holds_data).map(|index| (index, edits_of(lua, index))).collect();
        partial::release_from(lua, self.first_partial, self.first);
        for (index, edits) in all {
            result = result.and(edits.and_then(|mut edits| apply(lua, index, &mut edits)));
        }
        result
    }

    #[inline]
    pub(crate) fn end(self, lua: Lua<'_>) {
        let runtime = lua.runtime();
        if runtime.partials.count_made() > self.first_partial {
            partial::release_from(lua, self.first_partial, self.first);
        }
        while runtime.opened.count() > self.first
            && let Some(opened) = runtime.opened.pop()
        {
            lua.release(opened.table);
        }
        runtime.opened.note_given(self.least_given);
    }

    /// For a VM that has failed, and cannot be asked to release them.
    pub(crate) fn abandon(self, runtime: &Runtime) {
        runtime.partials.forget_from(self.first_partial, self.first);
        while runtime.opened.count() > self.first {
            runtime.opened.pop();
        }
        runtime.opened.note_given(self.least_given);
    }
}
