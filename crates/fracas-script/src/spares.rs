//! Read-only copies of large `data` tables, kept from one query to the next, since a bot or a HUD reads the same ones on
//! every tick.
//!
//! No script can tell a spare from a new copy: it cannot be changed, it is kept only once no script is running, and it is
//! given out once.

use crate::vm::{Lua, Stored};
use fracas_core::Table;
use std::{cell::RefCell, ptr};

const MOST_KEPT: usize = 4;
/// A lighter table is copied as quickly as it is found.
pub(crate) const LEAST_WEIGHT: usize = 640;

#[derive(Default)]
pub(crate) struct Spares(RefCell<Vec<(Table, Stored)>>);

impl Spares {
    pub(crate) fn keep(&self, lua: Lua<'_>, known: Table, copy: Stored) {
        let mut spares = self.0.borrow_mut();
        if spares.len() == MOST_KEPT {
            lua.release(spares.remove(0).1);
        }
        spares.push((known, copy));
    }

    pub(crate) fn take(&self, table: &Table) -> Option<Stored> {
        // A table that is held here cannot be changed in place, so its address stands for its contents.
        let is_same = |known: &Table| ptr::eq(known.list(), table.list()) && ptr::eq(known.keyed(), table.keyed());
        let mut spares = self.0.borrow_mut();
        spares.iter().position(|(known, _)| is_same(known)).map(|index| spares.remove(index).1)
    }
}
