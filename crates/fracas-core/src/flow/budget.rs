//! Steps: what hooks and the work that they ask for may cost.

use super::world::World;
use crate::base::{Error, Result};

pub(super) fn reset_steps(world: &mut World) {
    world.calls.tick_steps = world.state.limits.tick_steps.into();
    world.calls.hook_steps = i64::MAX;
    world.calls.exhausted = false;
    world.calls.is_full = false;
    world.calls.has_searched_far = false;
}

/// Counts work against the running hook's and the tick's budgets. Scripts call it as they run.
#[inline]
pub(crate) fn spend_steps(world: &mut World, steps: u64) -> Result<()> {
    let steps = steps.min(1 << 40) as i64;
    world.calls.work = world.calls.work.wrapping_add(steps as u64);
    world.calls.hook_steps = world.calls.hook_steps.saturating_sub(steps);
    world.calls.tick_steps = world.calls.tick_steps.saturating_sub(steps);
    if (world.calls.hook_steps | world.calls.tick_steps) < 0 { Err(out_of_steps(world)) } else { Ok(()) }
}

#[inline(always)]
pub(crate) fn try_spend_steps(world: &mut World, steps: u64) -> bool {
    let calls = &mut world.calls;
    let is_left = u64::try_from(calls.hook_steps.min(calls.tick_steps)).is_ok_and(|left| left >= steps);
    if is_left {
        calls.work = calls.work.wrapping_add(steps);
        calls.hook_steps -= steps as i64;
        calls.tick_steps -= steps as i64;
    }
    is_left
}

/// Counts the engine's own work against the hook that asked for it, which fails at its next step.
#[inline]
pub(crate) fn charge(world: &mut World, steps: usize) {
    charge_apart(world, steps, steps);
}

/// For work of which a hook may do more than its budget would allow, though a tick may not.
#[inline]
pub(crate) fn charge_apart(world: &mut World, to_hook: usize, to_tick: usize) {
    world.calls.work = world.calls.work.wrapping_add(to_tick as u64);
    if !world.calls.stack.is_empty() {
        world.calls.hook_steps = world.calls.hook_steps.saturating_sub(to_hook as i64);
        world.calls.tick_steps = world.calls.tick_steps.saturating_sub(to_tick as i64);
    }
}

#[cold]
fn out_of_steps(world: &World) -> Error {
    let limits = &world.state.limits;
    if world.calls.tick_steps < 0 {
        Error::limit(
            format!("hooks ran for more than {} steps in one tick or call; the rest were skipped", limits.tick_steps),
            "tick_steps",
        )
    } else {
        Error::limit(format!("ran for more than {} steps: is there an endless loop?", limits.hook_steps), "hook_steps")
    }
}
