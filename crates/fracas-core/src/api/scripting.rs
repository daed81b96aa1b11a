//! What it takes to run hooks in a scripting language. A host that only loads packs needs none of it.

use super::Member;
use crate::base::{Id, Result, Value};
use crate::flow::{World, charge_apart, may_edit, spend_steps, try_spend_steps};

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

/// Counts work against the tick's budget alone. If that is spent, the running hook fails at its next step.
#[inline]
pub fn charge_tick(world: &mut World, steps: usize) {
    charge_apart(world, 0, steps);
}

/// Whether the running code may change this thing. A query may change only the cast that it is asked about.
#[inline]
pub fn is_editable(world: &World, id: Id) -> bool {
    may_edit(world, id)
}

/// Whether a method gives true, or else false and the reason.
#[inline]
pub fn gives_verdict(method: &Member) -> bool {
    method.gives_verdict()
}

/// As [`Member::call`] but quicker, with one result. A verdict is nil, or else the reason.
///
/// # Errors
/// If it is a field, or the request is refused.
#[inline(always)]
pub fn call_method(world: &mut World, id: Id, method: &Member, args: &[Value]) -> Result<Value> {
    method.call_plainly(world, id, args)
}
