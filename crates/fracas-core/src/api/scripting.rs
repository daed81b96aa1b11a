//! What it takes to run hooks in a scripting language. A host that only loads packs needs none of it.

use crate::base::{Id, Result};
use crate::flow::{World, may_edit, spend_steps, try_spend_steps};

/// Counts work against the running hook's and the tick's budgets. Scripts call it as they run.
///
/// # Errors
/// If either budget is spent.
#[inline]
pub fn spend(world: &mut World, steps: u64) -> Result<()> {
    spend_steps(world, steps)
}

/// As [`spend`], if both budgets have that many left. Otherwise it does nothing, and gives false.
#[inline(always)]
pub fn try_spend(world: &mut World, steps: u64) -> bool {
    try_spend_steps(world, steps)
}

/// Whether the running code may change this thing. A query may change only the cast that it is asked about.
#[inline]
pub fn is_editable(world: &World, id: Id) -> bool {
    may_edit(world, id)
}
