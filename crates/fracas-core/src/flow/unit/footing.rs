//! Keeping units on the ground and out of walls.

use super::movement::note_jump;
use super::scenery::{ground_found, plumb_line};
use crate::base::Id;
use crate::flow::host::{Need, Needs, ask_for_footing, ask_for_sweeps};
use crate::flow::map::{charge_sweep, charge_tests};
use crate::flow::world::World;
use crate::space::Level;
use glam::Vec2;
use glam::Vec3;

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
pub(crate) fn find_footing(world: &mut World, id: Id, is_summoned: bool) -> Option<()> {
    let unit = world.state.units.get(id).filter(|unit| is_summoned || !world.state.is_fixture(&world.content, unit))?;
    let level = unit.model.layer.at_any_height();
    if let Some(Some(place)) = ask_for_footing(world, world.state.place_of_unit(unit), unit.body_radius(), level.layer)
    {
        let is_3d = world.state.is_3d;
        let unit = world.state.units.get_mut(id)?;
        unit.put_at(place.truncate());
        if is_3d {
            unit.set_height(place.z);
        }
    }
    make_fit(world, id, level)
}

/// For a unit that has been put somewhere: finds the ground under it, where that is not the map's.
#[inline]
pub(crate) fn find_ground(world: &mut World, id: Id) -> Option<()> {
    let has_ground = world.host.needs.any_of(Needs::GROUND);
    let unit =
        world.state.units.get(id).filter(|unit| world.state.is_3d || has_ground || unit.motion().has_own_ground())?;
    let ground = if unit.motion().wish().is_some() && world.state.is_3d {
        // Until the host says otherwise.
        Some(unit.height())
    } else if has_ground {
        let mut lines = [plumb_line(world, unit, unit.tallness() / 2.0)];
        ask_for_sweeps(world, Need::Ground, &mut lines);
        Some(ground_found(world, &lines[0]))
    } else {
        // With no map, whatever is put below level 0 stands there.
        Some(unit.height()).filter(|height| *height < 0.0 && world.state.map.is_none())
    };
    world.state.units.get_mut(id)?.set_ground(ground);
    Some(())
}

/// Where a body stands if it is put at `place`, unless it cannot.
pub(crate) fn footing_at(world: &World, place: Vec3, radius: f32, level: Level) -> Option<Vec3> {
    /// A host's nearest place counts as the same if it is within this, along the ground.
    const NEAR: f32 = 0.05;
    let found = ask_for_footing(world, place, radius, level.layer).unwrap_or(Some(place))?;
    let is_there = found.truncate().distance(place.truncate()) <= NEAR;
    (is_there && world.state.can_stand(place.truncate(), radius, level)).then_some(found)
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
