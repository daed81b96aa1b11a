//! Copies of small `data` tables that are kept when a hook ends, for the next hook that opens the same table.
//!
//! No script can tell a spare from a new copy, by its contents or by its cost. It is kept only if nothing can still
//! reach it, and it is given out once.

use super::partial::LEAST_WEIGHT;
use super::tables::{Opened, Standing};
use crate::vm::{Lua, Stored};
use fracas_core::{Id, Kind, Table};
use std::cell::RefCell;

/// Each owner has one place, which it shares with others.
const PLACES: usize = 1024;

struct Reusable {
    /// A table that is held here cannot be edited in place, so sharing it means having its contents.
    known: Table,
    copy: Stored,
    /// Whether the tables inside it are read-only. One that may be edited has none.
    has_frozen_parts: bool,
}

pub(crate) struct ReusableTables(RefCell<Vec<Option<Reusable>>>);

impl Default for ReusableTables {
    fn default() -> ReusableTables {
        ReusableTables(RefCell::new(std::iter::repeat_with(|| None).take(PLACES).collect()))
    }
}

#[inline]
fn place_of(id: Id) -> usize {
    (u64::from(id).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % PLACES
}

/// Whether a copy of this `data` can be kept.
#[inline]
pub(super) fn suits(id: Id, data: &Table, is_frozen: bool) -> bool {
    // A script may have put one table in two places inside it, which a new copy would make two.
    let is_exact = is_frozen || data.depth() == 1;
    // These two share one `data`, so either may have edited the other's.
    is_exact && !matches!(id.kind(), Kind::Cast | Kind::Plan) && data.weight() < LEAST_WEIGHT
}

impl ReusableTables {
    /// Pushes the spare copy of `known`, if there is one.
    #[inline]
    pub(super) fn take(&self, lua: Lua<'_>, id: Id, known: &Table, is_frozen: bool) -> Option<Stored> {
        let fits = |spare: &mut Reusable| spare.known.is_shared_with(known) && (is_frozen || !spare.has_frozen_parts);
        let spare = self.0.borrow_mut()[place_of(id)].take_if(fits)?;
        lua.push_stored(spare.copy);
        if lua.is_frozen(-1) != is_frozen {
            lua.set_frozen(-1, is_frozen);
        }
        Some(spare.copy)
    }

    /// Keeps a table that no script can reach any more, or else releases it.
    #[inline]
    pub(super) fn offer(&self, lua: Lua<'_>, Opened { id, table: copy, known, state, is_reusable, .. }: Opened) {
        let is_current = matches!(state, Standing::Frozen | Standing::Stored);
        if !(is_reusable && is_current && suits(id, &known, state == Standing::Frozen)) {
            return lua.release(copy);
        }
        let is_flat = known.depth() == 1;
        let older = self.0.borrow_mut()[place_of(id)].replace(Reusable { known, copy, has_frozen_parts: !is_flat });
        if let Some(older) = older {
            lua.release(older.copy);
        }
    }
}
