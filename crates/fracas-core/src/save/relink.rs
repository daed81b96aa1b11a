//! Rebuilds what a stored state leaves out: who carries and holds what.

use super::gifts::relink_gifts;
use crate::base::Id;
use crate::flow::World;
use crate::flow::unit::refresh_unit;
use crate::state::State;

pub(super) fn relink_loaded(world: &mut World, has_gifts: bool) {
    for buff in world.state.buffs.ids() {
        world.state.match_up_buff(&world.content, buff, has_gifts);
        world.state.relink_buff(&world.content, buff);
    }
    let State { units, skills, items, timelines, areas, bullets, .. } = &mut world.state;
    let mut attach = |unit: Option<Id>, id: Id| {
        if let Some(unit) = unit.and_then(|unit| units.get_mut(unit)) {
            unit.attached.push(id);
        }
    };
    for skill in skills.iter() {
        attach(Some(skill.unit), skill.id);
    }
    for item in items.iter() {
        attach(Some(item.unit), item.id);
    }
    for timeline in timelines.iter() {
        attach(timeline.aim.caster, timeline.id);
    }
    for area in areas.iter() {
        attach(area.follow, area.id);
        for member in area.members.keys() {
            attach(Some(*member), area.id);
        }
        for member in area.members.keys() {
            if let Some(bullet) = bullets.get_mut(*member) {
                bullet.extra().areas.push(area.id);
            }
        }
    }
    relink_gifts(world, has_gifts);
    for unit in world.state.units.ids() {
        world.state.list_if_timed(unit);
        // The content may have been rebalanced.
        refresh_unit(world, unit);
    }
    world.state.weigh();
    world.scratch.shifts.clear();
    world.queue.follow_ups = Default::default();
}
