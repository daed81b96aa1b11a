//! Who has come into an area within a move, however briefly.

use super::membership::{area_accepts, enter_area, greet_member, leave_area};
use crate::base::Id;
use crate::content::Crossing;
use crate::flow::nearby::units_near;
use crate::flow::world::World;
use crate::space::{Region, Shape};
use crate::state::AreaEntry;

/// Lets in and out those that an area has passed over in changing from `before`. A right angle or more at once is an
/// about-turn, which passes over nobody.
pub(super) fn pass_over(world: &mut World, id: Id, before: Region) -> Option<()> {
    let now = world.state.areas.live(id).filter(|area| area.notices_passing() && area.takes_units())?.range();
    let is_swept = match now.shape {
        Shape::Ring => (now.radius, now.inner_radius) != (before.radius, before.inner_radius),
        Shape::Circle | Shape::Everywhere => false,
        _ => now.direction != before.direction && now.direction.dot(before.direction) > 1e-3,
    };
    if is_swept && before.shape == now.shape {
        let before = Region { center: now.center, ..before };
        for unit in units_near(world, now.center, now.reach()?.max(before.reach()?)) {
            let Some(body) = world.state.units.get(unit) else { continue };
            let position = body.position();
            if now.has_passed_over(before, body.capsule(now.is_solid())) && !world.state.area_holds(id, unit) {
                pass_through(world, AreaEntry { share: 1.0, area: id, unit, center: now.center, position }, false);
            }
        }
    }
    Some(())
}

/// For a turn that it has made with its bearer.
pub(super) fn pass_over_turn(world: &mut World, id: Id) -> Option<()> {
    let area = world.state.areas.live_mut(id)?;
    let before = Region { direction: area.take_turning()?, ..area.range() };
    pass_over(world, id, before)
}

/// Lets a unit in, and out again unless it `stays`.
pub(super) fn pass_through(world: &mut World, entry: AreaEntry, stays: bool) {
    let AreaEntry { area, unit, .. } = entry;
    if !stays && !area_accepts(world, area, unit, entry.center, entry.position, entry.share) {
        return;
    }
    if world.state.areas.live(area).is_some_and(|area| area.members().get(&unit) == Some(&true)) {
        leave_area(world, area, unit, Crossing::Moved);
    }
    enter_area(world, area, unit, Crossing::Moved);
    greet_member(world, area, unit, Crossing::Moved);
    if !stays {
        leave_area(world, area, unit, Crossing::Moved);
    }
}
