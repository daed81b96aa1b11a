//! Tables that are filled for one hook, and then emptied and filled again for the next.
//!
//! Most garbage is lists and copies of `data` that the engine has made. Making and freeing it costs misses of the cache,
//! while these few tables stay in it. A script can keep nothing outside `data`, so it holds none of them once the
//! outermost hook has returned. They are held weakly, so that what a hook leaves in one is garbage like any other.

use super::registry::POOL;
use super::{Lua, Slot};
use std::cell::Cell;

/// Tables of 1, 2, 4 and so on entries, as lists and then as records.
const SIZES: usize = 5;
const SHAPES: usize = 2 * SIZES;
const OF_EACH_SHAPE: usize = 32;

#[derive(Default)]
pub(super) struct Pool {
    is_open: Cell<bool>,
    /// How many of each shape the outermost hook has been given.
    taken: [Cell<u8>; SHAPES],
}

impl Pool {
    /// Every table is free again.
    #[inline]
    pub(super) fn open(&self) {
        self.is_open.set(true);
        for taken in &self.taken {
            taken.set(0);
        }
    }

    #[inline]
    pub(super) fn close(&self) {
        self.is_open.set(false);
    }

    /// The index of a table that is free, for a list or a record with room for `size` entries.
    #[inline]
    fn take(&self, is_record: bool, size: usize) -> Option<usize> {
        let rank = size.ilog2() as usize;
        if !self.is_open.get() || rank >= SIZES {
            return None;
        }
        let shape = usize::from(is_record) * SIZES + rank;
        let taken = &self.taken[shape];
        let is_left = usize::from(taken.get()) < OF_EACH_SHAPE;
        is_left.then(|| 1 + shape * OF_EACH_SHAPE + usize::from(taken.replace(taken.get() + 1)))
    }
}

impl Lua<'_> {
    pub(super) fn make_pool(self) {
        self.push_table(SHAPES * OF_EACH_SHAPE, 0);
        self.push_table(0, 1);
        self.push_text("v");
        self.set_field(-2, c"__mode");
        self.set_metatable(-2);
        self.store_top_as(POOL);
    }

    /// As [`push_table`](Self::push_table), for a table that nothing will hold after the outermost hook.
    #[inline]
    pub(crate) fn push_pooled_table(self, listed: usize, keyed: usize) {
        let size = (listed + keyed).next_power_of_two();
        let is_mixed = listed > 0 && keyed > 0;
        let index = if is_mixed { None } else { self.shared.pool.take(keyed > 0, size) };
        let Some(index) = index else { return self.push_table(listed, keyed) };
        self.push_stored(POOL);
        self.get_item(-1, index);
        // One that a script has grown would be slow to empty and to walk.
        if self.inspect_table(-1, |table| table.room() <= 2 * size + 1) == Some(true) {
            self.make_as_new(-1);
        } else {
            self.pop(1);
            if keyed > 0 {
                self.push_table(0, size)
            } else {
                self.push_table(size, 0)
            };
            self.push_copy(-1);
            self.set_item(-3, index);
        }
        self.replace(-2);
    }

    /// The tables that `work` pushes are new ones, which may be kept.
    #[inline]
    pub(crate) fn without_pool<T>(self, work: impl FnOnce() -> T) -> T {
        let is_open = &self.shared.pool.is_open;
        let was_open = is_open.replace(false);
        let result = work();
        is_open.set(was_open);
        result
    }

    #[inline]
    fn make_as_new(self, table: Slot) {
        if self.is_frozen(table) {
            self.set_frozen(table, false);
        }
        if self.inspect_table(table, |table| table.metatable().is_some()) == Some(true) {
            let table = self.absolute(table);
            self.push_nil();
            self.set_metatable(table);
        }
        self.clear(table);
    }
}
