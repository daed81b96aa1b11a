//! Copies of large tables that are filled in as a script reaches for their entries, so that it pays for those alone.
//!
//! A partial copy is a real table with a hidden metatable. An entry is copied from the source the first time that it is
//! read or written, and from then on the table alone says what that entry is. Any function of the library that would see
//! the difference first calls [`bring`] for one key, or [`complete`] for all of them.

use crate::bridge::convert::{BYTES_PER_STEP, find, key_at, places_in, push_whole, push_with};
use crate::bridge::runtime::spend;
use crate::vm::{Direct, Lua, Slot, Stored, TableView, Type};
use fracas_core::{Error, Result, Table, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::{Cell, RefCell};

/// A lighter table, of about ten entries or fewer, is copied whole more quickly.
pub(super) const LEAST_WEIGHT: usize = 640;

struct Partial {
    /// Held, so that no other table can come to have its identity.
    table: Stored,
    source: Table,
    /// The places among the source's entries of those that have been copied.
    copied: FxHashSet<usize>,
    /// The place among the opened tables of the one that it is part of.
    owner: usize,
}

#[derive(Default)]
pub(crate) struct Partials {
    by_identity: RefCell<FxHashMap<usize, Partial>>,
    /// Their identities, oldest first. Some may have been completed since.
    made: RefCell<Vec<usize>>,
    metatable: Cell<Option<Stored>>,
}

impl Partials {
    #[inline]
    pub(super) fn count_made(&self) -> usize {
        self.made.borrow().len()
    }

    /// Takes those off the list that were made after `first_made` others, for tables opened after `first_owner` others.
    fn take_from(&self, first_made: usize, first_owner: usize) -> Vec<usize> {
        let by_identity = self.by_identity.borrow();
        let is_own =
            |identity: &mut usize| by_identity.get(identity).is_none_or(|partial| partial.owner >= first_owner);
        self.made.borrow_mut().extract_if(first_made.., is_own).collect()
    }

    /// For a VM that has failed, and cannot be asked to release them.
    pub(super) fn forget_from(&self, first_made: usize, first_owner: usize) {
        for identity in self.take_from(first_made, first_owner) {
            self.by_identity.borrow_mut().remove(&identity);
        }
    }
}

pub(crate) fn install(lua: Lua<'_>) {
    lua.push_table(0, 2);
    lua.push_direct::<ReadEntry>(c"__index");
    lua.set_field(-2, c"__index");
    lua.push_direct::<WriteEntry>(c"__newindex");
    lua.set_field(-2, c"__newindex");
    lua.freeze(-1);
    lua.runtime().partials.metatable.set(Some(lua.store(-1)));
    lua.pop(1);
}

/// `None` if the table is no partial copy.
#[inline]
fn with_viewed<T>(lua: Lua<'_>, table: TableView<'_>, work: impl FnOnce(&mut Partial) -> T) -> Option<T> {
    table.metatable()?;
    lua.runtime().partials.by_identity.borrow_mut().get_mut(&table.identity()).map(work)
}

/// `None` if the value at `table` is no partial copy.
#[inline]
fn with_partial<T>(lua: Lua<'_>, table: Slot, work: impl FnOnce(&mut Partial) -> T) -> Option<T> {
    lua.inspect_table(table, |table| with_viewed(lua, table, work))?
}

#[inline]
pub(crate) fn is_partial(lua: Lua<'_>, table: Slot) -> bool {
    with_partial(lua, table, |_| ()).is_some()
}

/// Whether it is a partial copy of some other table than `known`.
#[inline]
pub(crate) fn is_of_other(lua: Lua<'_>, table: TableView<'_>, known: &Table) -> bool {
    with_viewed(lua, table, |partial| partial.source != *known) == Some(true)
}

#[inline]
pub(crate) fn source_of(lua: Lua<'_>, table: TableView<'_>) -> Option<Table> {
    with_viewed(lua, table, |partial| partial.source.clone())
}

#[inline]
pub(crate) fn count_copied(lua: Lua<'_>, table: TableView<'_>) -> Option<usize> {
    with_viewed(lua, table, |partial| partial.copied.len())
}

pub(crate) fn places_copied(lua: Lua<'_>, table: TableView<'_>) -> Option<Vec<usize>> {
    with_viewed(lua, table, |partial| partial.copied.iter().copied().collect())
}

/// Whether it has any entry that is yet to be copied.
pub(crate) fn has_more(lua: Lua<'_>, table: Slot) -> bool {
    with_partial(lua, table, |partial| partial.copied.len() < partial.source.len()) == Some(true)
}

/// Whether it has an item at this index that is yet to be copied.
pub(crate) fn has_item_to_come(lua: Lua<'_>, table: Slot, index: usize) -> bool {
    let is_to_come = |partial: &mut Partial| {
        partial.source.find(&index.into()).is_some_and(|(place, _)| !partial.copied.contains(&place))
    };
    with_partial(lua, table, is_to_come) == Some(true)
}

/// What opening a table costs, whether or not a spare copy is found.
#[inline]
pub(super) fn steps_for(table: &Table, may_be_partial: bool) -> usize {
    if may_be_partial && table.weight() >= LEAST_WEIGHT { 4 } else { 1 + table.weight() / BYTES_PER_STEP }
}

/// With no owner it is copied whole.
#[inline]
pub(super) fn push_table(lua: Lua<'_>, table: &Table, is_frozen: bool, owner: Option<usize>) -> Result<()> {
    match owner.filter(|_| table.weight() >= LEAST_WEIGHT) {
        Some(owner) => push_empty(lua, table, is_frozen, owner),
        None => push_whole(lua, table, is_frozen)?,
    }
    Ok(())
}

/// Pushes a value that is part of an opened table, and gives the steps that it cost.
#[inline]
pub(super) fn push(lua: Lua<'_>, value: &Value, is_frozen: bool, owner: Option<usize>) -> Result<usize> {
    match value {
        Value::Table(table) => push_table(lua, table, is_frozen, owner).map(|()| steps_for(table, owner.is_some())),
        _ => push_with(lua, value, is_frozen).map(|()| 1 + value.weight() / BYTES_PER_STEP),
    }
}

fn push_empty(lua: Lua<'_>, source: &Table, is_frozen: bool, owner: usize) {
    let partials = &lua.runtime().partials;
    lua.push_pooled_table(0, 4);
    if let Some(metatable) = partials.metatable.get() {
        lua.push_stored(metatable);
        lua.set_metatable(-2);
    }
    if is_frozen {
        lua.freeze(-1);
    }
    let partial = Partial { table: lua.store(-1), source: source.clone(), copied: FxHashSet::default(), owner };
    partials.by_identity.borrow_mut().insert(lua.identity(-1), partial);
    partials.made.borrow_mut().push(lua.identity(-1));
}

/// Copies the entry with the key at `key`, if that is yet to be done. Neither place may count from the top.
#[inline]
pub(crate) fn bring(lua: Lua<'_>, table: Slot, key: Slot) -> Result<()> {
    let wanted = with_partial(lua, table, |partial| {
        let (place, value) = lua.inspect(key, |key| find(key, &partial.source))?;
        // A script that has wanted this many will want the rest, which are copied more quickly together.
        let is_many = partial.copied.len() > 16 + partial.source.len() / 4;
        partial.copied.insert(place).then(|| (value.clone(), partial.owner, is_many))
    });
    let Some((value, owner, is_many)) = wanted.flatten() else { return Ok(()) };
    let is_frozen = lua.is_frozen(table);
    lua.push_copy(key);
    let steps = push(lua, &value, is_frozen, Some(owner))?;
    lua.set_frozen(table, false);
    lua.set(table);
    lua.set_frozen(table, is_frozen);
    spend(lua, steps)?;
    if is_many { complete(lua, table) } else { Ok(()) }
}

/// Makes the value at `table` a plain table, if it is a partial copy. Large tables inside it stay partial.
#[inline]
pub(crate) fn complete(lua: Lua<'_>, table: Slot) -> Result<()> {
    match with_partial(lua, table, |partial| partial.owner) {
        Some(owner) => spend(lua, fill(lua, lua.absolute(table), Some(owner))?),
        None => Ok(()),
    }
}

/// Gives the steps that it cost.
fn fill(lua: Lua<'_>, table: Slot, owner: Option<usize>) -> Result<usize> {
    let partial = lua.runtime().partials.by_identity.borrow_mut().remove(&lua.identity(table));
    let Some(Partial { table: stored, source, copied, .. }) = partial else { return Ok(0) };
    let is_frozen = lua.is_frozen(table);
    lua.release(stored);
    lua.set_frozen(table, false);
    lua.push_nil();
    lua.set_metatable(table);
    let mut steps = 0;
    let values = source.list().iter().chain(source.keyed().iter().map(|(_, value)| value));
    for (place, value) in values.enumerate().filter(|(place, _)| !copied.contains(place)) {
        let key = key_at(&source, place);
        if !key.as_number().is_some_and(f64::is_nan) {
            push_with(lua, &key, is_frozen)?;
            steps += key.weight() / BYTES_PER_STEP + push(lua, value, is_frozen, owner)?;
            lua.set(table);
        }
    }
    lua.set_frozen(table, is_frozen);
    Ok(steps)
}

/// Makes it a copy of `source`, of which the entries that it holds now have been copied.
pub(super) fn rebase(lua: Lua<'_>, table: Slot, source: &Table) {
    let copied = lua.inspect_table(table, |table| places_in(source, table)).unwrap_or_default();
    with_partial(lua, table, |partial| {
        partial.source = source.clone();
        partial.copied = copied;
    });
}

/// Completes all of a frame's, to any depth, since a script may hold them after it has ended.
pub(super) fn complete_from(lua: Lua<'_>, first_made: usize, first_owner: usize) -> Result<()> {
    let partials = &lua.runtime().partials;
    let mut steps = 0;
    for identity in partials.take_from(first_made, first_owner) {
        let stored = partials.by_identity.borrow().get(&identity).map(|partial| partial.table);
        if let Some(stored) = stored {
            lua.push_stored(stored);
            steps += fill(lua, lua.top(), None)?;
            lua.pop(1);
        }
    }
    // A limit that this passes is raised at the next step.
    _ = spend(lua, steps);
    Ok(())
}

/// Lets go of a frame's, which no script can reach any more.
pub(super) fn release_from(lua: Lua<'_>, first_made: usize, first_owner: usize) {
    let partials = &lua.runtime().partials;
    for identity in partials.take_from(first_made, first_owner) {
        let partial = partials.by_identity.borrow_mut().remove(&identity);
        if let Some(partial) = partial {
            lua.release(partial.table);
        }
    }
}

/// Only a failure of the VM can leave a script with one that has been let go.
fn check_held(lua: Lua<'_>) -> Result<()> {
    if is_partial(lua, 1) { Ok(()) } else { Err(Error::new("this table was lost with the hook that read it")) }
}

struct ReadEntry;

impl Direct for ReadEntry {
    fn call(lua: Lua<'_>) -> Result<i32> {
        check_held(lua)?;
        bring(lua, 1, 2)?;
        lua.get(1);
        Ok(1)
    }
}

struct WriteEntry;

impl Direct for WriteEntry {
    fn call(lua: Lua<'_>) -> Result<i32> {
        check_held(lua)?;
        // Luau would raise these too, but from here without the script's line.
        match lua.type_of(2) {
            _ if lua.is_frozen(1) => lua.raise_as_luau("attempt to modify a readonly table"),
            Type::Nil => lua.raise_as_luau("table index is nil"),
            Type::Number if lua.number(2).is_nan() => lua.raise_as_luau("table index is NaN"),
            _ => {}
        }
        with_partial(lua, 1, |partial| {
            let found = lua.inspect(2, |key| find(key, &partial.source));
            partial.copied.extend(found.map(|(place, _)| place));
        });
        lua.set(1);
        Ok(0)
    }
}
