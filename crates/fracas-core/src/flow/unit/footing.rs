//! Keeping units on the ground and out of walls.

use super::movement::note_jump;
use crate::base::Id;
use crate::flow::map::{charge_sweep, charge_tests};
use crate::flow::world::World;
use crate::space::Level;
use glam::Vec2;

/// Puts a unit at the nearest place where it fits, if it does not fit where it is and there is one.
fn make_fit(world: &mut World, id: Id, level: Level) -> Option<()> {
    let unit = world.state.units.live(id)?;
    let mut tests = 0;
    let from = unit.position();
    let radius = unit.body_radius();
    let place = world.state.map.as_ref()?.nearest_fit(from, radius, level, &mut tests);
    charge_sweep(world, 0.0, radius);
    charge_tests(world, tests);
    let place = place.filter(|place| *place != from && world.state.limits.holds(*place))?;
    world.state.units.live_mut(id)?.put_at(place);
    note_jump(world, id);
    Some(())
}

/// For a unit that is being spawned.
pub(super) fn find_footing(world: &mut World, id: Id, is_summoned: bool) -> Option<()> {
    let unit = world.state.units.get(id).filter(|unit| is_summoned || !world.state.is_fixture(&world.content, unit))?;
    make_fit(world, id, unit.model.layer.at_any_height())
}

/// The map, or what stops the unit, has changed.
pub(crate) fn regain_footing(world: &mut World, id: Id) -> Option<()> {
    world.state.put_on_floor(id);
    let unit = world.state.units.get(id).filter(|unit| !world.state.is_fixture(&world.content, unit))?;
    make_fit(world, id, world.state.level_of(unit))
}

/// In the air it passed over what blocks only the ground.
pub(crate) fn land_on_feet(world: &mut World, id: Id) -> Option<()> {
    let unit = world.state.units.get(id).filter(|unit| world.state.is_grounded(unit))?;
    make_fit(world, id, world.state.level_of(unit))
}

/// Before it moves. One that was put inside a wall does not go on through it.
#[inline]
pub(super) fn leave_wall(world: &mut World, id: Id) -> Option<()> {
    let unit = world.state.units.get(id)?;
    let level = world.state.level_of(unit);
    if world.state.map.as_ref()?.is_wall(unit.position(), level) {
        make_fit(world, id, level);
    }
    Some(())
}

/// Walls have changed within `reach` of `center`. Any route may now be cut, or no longer the shortest.
pub(crate) fn adapt_to_walls(world: &mut World, center: Vec2, reach: f32) {
    for index in world.state.units.indices() {
        let Some(unit) = world.state.units.at_mut(index) else { continue };
        unit.doubt_route();
        let id = unit.id;
        if unit.position().distance(center) <= reach + unit.body_radius() {
            regain_footing(world, id);
        }
    }
}
