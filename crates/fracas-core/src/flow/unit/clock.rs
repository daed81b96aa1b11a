//! Each unit's own clock, which slows and hit stops hold back.

use super::lock::expire_locks;
use crate::base::Time;
use crate::flow::world::World;

pub(crate) fn advance_unit_clocks(world: &mut World) {
    let step = world.content.game.step;
    let mut walk = world.state.restless_units();
    while let Some(index) = walk.next(&world.state) {
        let Some(unit) = world.state.units.at(index) else { continue };
        let by_areas =
            if world.state.areas.len() > 0 { world.state.imposed_time_scale(unit.id, &unit.attached) } else { 1.0 };
        let imposed = if unit.traits.scales_time {
            by_areas * world.state.buffs_time_scale(&world.content, unit)
        } else {
            by_areas
        };
        if [imposed, unit.time_scale, unit.imposed_scale, unit.clock_rate] == [1.0; 4]
            && unit.locks.is_empty()
            && !unit.traits.scales_time
        {
            continue;
        }
        let Some(unit) = world.state.units.at_mut(index) else { continue };
        unit.imposed_scale = imposed;
        unit.clock_rate = unit.rate();
        let lost = step - step.scaled(unit.clock_rate);
        unit.lag += lost;
        world.state.alarms.delay(unit.id.slot(), lost);
        let id = unit.id;
        let scales_time = unit.traits.scales_time;
        if !unit.locks.is_empty() {
            expire_locks(world, id);
        }
        if scales_time {
            world.state.exempt_time_buffs(&world.content, id, Time::ZERO - lost);
        }
    }
}
