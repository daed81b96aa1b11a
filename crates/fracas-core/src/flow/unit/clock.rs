//! Each unit's own clock, which slows and hit stops hold back.

use super::lock::expire_locks;
use crate::base::{AHEAD, Time};
use crate::flow::world::World;

pub(crate) fn advance_unit_clocks(world: &mut World) {
    let mut walk = world.state.restless_units();
    while let Some(index) = walk.next(&world.state) {
        world.state.prefetch_mover(index + AHEAD);
        if world.takes_shortcuts && world.state.let_rest(index) {
            continue;
        }
        if let Some((id, lost)) = world.state.hold_clock_back(&world.content, index) {
            expire_locks(world, id);
            world.state.exempt_time_buffs(&world.content, id, Time::ZERO - lost);
        }
    }
}
