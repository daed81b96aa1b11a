//! Trying a move and taking it back, for bots that look ahead.

use super::budget::charge;
use super::world::World;
use crate::base::{Error, Result};

/// What a copy of the state costs the query that asks for it, beside a step for each instance.
const STEPS_PER_COPY: usize = 100;

const STEPS_PER_UNIT: usize = 4;

/// Each level holds a copy of the state.
const DEEPEST: u32 = 16;

/// Lets `attempt` change the world, then puts everything back: state, events and random numbers. Only faults stay.
///
/// Inside, random numbers come from `seed` and not from the fight's, so a bot cannot learn its real rolls. A query
/// such as a bot may do this, but not a hook that runs within a tick or a request.
pub(crate) fn imagine<T>(world: &mut World, seed: u64, attempt: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    if world.nesting > 0 || !world.scratch.casts.is_empty() || !world.scratch.stats.is_empty() {
        return Err(Error::not_now(
            "only a bot, a HUD or a test can imagine, since a hook runs while requests are waiting",
        ));
    }
    if world.scratch.imaginings >= DEEPEST {
        return Err(Error::new(format!("imagining is nested more than {DEEPEST} deep")));
    }
    charge(world, STEPS_PER_COPY + world.state.instance_count() + world.state.units.len() * STEPS_PER_UNIT);
    let state = world.state.clone();
    let output = std::mem::take(&mut world.output);
    let running = world.calls.set_aside();
    world.state.random.reseed(!seed);
    world.scratch.imaginings += 1;
    let result = attempt(world);
    world.scratch.imaginings -= 1;
    world.calls.take_up(running);
    world.state = state;
    world.output = output;
    world.indexes.invalidate();
    result
}
