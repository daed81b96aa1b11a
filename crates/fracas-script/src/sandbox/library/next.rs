//! `next`, in the order of `pairs`. A walk sorts its table's keys once, and is remembered until its hook returns.

use super::iterate::{order, sorted_keys, walkable};
use crate::bridge::convert::{push, read};
use crate::bridge::runtime::spend;
use crate::bridge::table_cache::partial;
use crate::vm::{Lua, Slot, Stored, TableView, Type, View};
use fracas_core::{Result, Value};
use std::cell::{Cell, RefCell};

/// A walk through nested tables needs one for each level.
const MOST_WALKS: usize = 64;
const KEYS_SCANNED_PER_STEP: usize = 16;

struct Walk {
    /// Held, so that no other table can come to have its identity.
    table: Stored,
    identity: usize,
    keys: Vec<Value>,
}

#[derive(Default)]
pub(crate) struct Walks {
    /// The one last used is last.
    all: RefCell<Vec<Walk>>,
    /// Those before this place belong to the hooks round the running one, whose steps must not depend on it.
    first: Cell<usize>,
}

impl Walks {
    #[inline]
    pub(crate) fn begin_frame(&self) -> usize {
        self.first.replace(self.all.borrow().len())
    }

    #[inline]
    pub(crate) fn end_frame(&self, lua: Lua<'_>, outer: usize) {
        let first = self.first.replace(outer);
        let mut all = self.all.borrow_mut();
        while all.len() > first
            && let Some(walk) = all.pop()
        {
            lua.release(walk.table);
        }
    }

    /// For a VM that has failed, and cannot be asked to release them.
    pub(crate) fn abandon_frame(&self, outer: usize) {
        self.all.borrow_mut().truncate(self.first.replace(outer));
    }

    fn take(&self, identity: usize) -> Option<Walk> {
        let mut all = self.all.borrow_mut();
        let place = (self.first.get()..all.len()).rfind(|&place| all[place].identity == identity)?;
        Some(all.remove(place))
    }

    fn keep(&self, lua: Lua<'_>, walk: Walk) {
        let mut all = self.all.borrow_mut();
        if all.len() - self.first.get() == MOST_WALKS {
            lua.release(all.remove(self.first.get()).table);
        }
        all.push(walk);
    }
}

pub(super) fn install(lua: Lua<'_>, globals: Slot) {
    super::replace(lua, globals, &[(c"next", next), (c"__fracas_any", any)]);
}

fn next(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    lua.set_top(2);
    partial::complete(lua, 1)?;
    let key = if lua.type_of(2) == Type::Nil { first_key(lua)? } else { key_after(lua, &read(lua, 2)?)? };
    push(lua, &key)?;
    if key.is_nil() {
        return Ok(1);
    }
    lua.push_copy(-1);
    lua.get(1);
    Ok(2)
}

/// A new walk starts here, and must see the keys that were added since the last.
fn first_key(lua: Lua<'_>) -> Result<Value> {
    if let Some(walk) = lua.runtime().walks.take(lua.identity(1)) {
        lua.release(walk.table);
    }
    if lua.get_item(1, 1) {
        return Ok(1.into());
    }
    let least_key = |table: TableView<'_>| {
        let mut first = Value::Nil;
        for (key, _) in table.entries() {
            // Most keys are text, which can be compared where it is.
            if matches!((key, &first), (View::Text(key), Value::Text(first)) if key > first.as_bytes() && key.is_ascii())
            {
                continue;
            }
            let key = walkable(key)?;
            if first.is_nil() || order(&key, &first).is_lt() {
                first = key;
            }
        }
        spend(lua, table.count(lua.memory()) / KEYS_SCANNED_PER_STEP).map(|()| first)
    };
    lua.inspect_table(1, least_key).unwrap_or(Ok(Value::Nil))
}

fn key_after(lua: Lua<'_>, after: &Value) -> Result<Value> {
    let walks = &lua.runtime().walks;
    let identity = lua.identity(1);
    let walk = match walks.take(identity) {
        Some(walk) => walk,
        None => Walk { keys: sorted_keys(lua)?, table: lua.store(1), identity },
    };
    let start = walk.keys.partition_point(|key| order(key, after).is_le());
    // The loop may have cleared some.
    let is_there = |key: &Value| {
        push(lua, key).is_ok_and(|()| {
            lua.get(1);
            let is_there = lua.type_of(-1) != Type::Nil;
            lua.pop(1);
            is_there
        })
    };
    let skipped = walk.keys[start..].iter().take_while(|key| !is_there(key)).count();
    let key = walk.keys.get(start + skipped).cloned();
    if key.is_some() {
        walks.keep(lua, walk);
    } else {
        lua.release(walk.table);
    }
    spend(lua, 2 + skipped).map(|()| key.unwrap_or_default())
}

/// Stands for `next(t)` where all that is asked is whether there is a key, so that the first need not be found.
fn any(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    lua.set_top(1);
    lua.push_bool(false);
    partial::bring(lua, 1, 2)?;
    lua.get(1);
    // As the first key, `false` would be taken for none.
    if lua.type_of(2) != Type::Nil {
        lua.set_top(1);
        return next(lua);
    }
    if partial::has_more(lua, 1) || lua.next_entry(1, 0).is_some() {
        lua.push_bool(true);
    }
    Ok(1)
}
