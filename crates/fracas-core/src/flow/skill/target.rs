//! Whether a cast's target will do, and is near enough.

use super::cast::{Cast, cast_of};
use crate::base::{Id, Name, Result, slack};
use crate::content::{Targeting, Touches};
use crate::flow::hook::{Site, query_agrees};
use crate::flow::unit::charge_for_sight;
use crate::flow::world::World;
use crate::space::Layer;
use crate::state::Aiming;
use glam::Vec2;

/// A skill that declares nothing still cannot be aimed at what its caster could not pick.
pub(super) fn takes_target(world: &mut World, id: Id, targeting: Option<&Targeting>) -> Result<bool> {
    let &Cast { skill, caster, aim, .. } = cast_of(world, id)?;
    if aim.target.is_some() {
        charge_for_sight(world, 1);
    }
    let state = &world.state;
    let caster = state.units.read(caster)?;
    let target = aim.target.and_then(|target| state.units.get(target));
    let can_pick = target.is_none_or(|target| state.can_target(caster, target));
    let Some(targeting) = targeting else { return Ok(can_pick) };
    if targeting.touches == Touches::Nobody || (targeting.or_point && aim.target.is_none()) {
        return Ok(can_pick && state.aimed_point(&aim).is_some());
    }
    let Some(target) = target.filter(|_| can_pick) else { return Ok(false) };
    let has_tag = |tag: &Name| state.has_tag(&world.content, target.id, tag);
    let fits = target.is_alive() != targeting.dead
        && targeting.touches.includes(Some(caster.team), target.team)
        && !(targeting.not_self && target.id == caster.id)
        && targeting.tag.as_ref().is_none_or(has_tag)
        && !targeting.not_tag.as_ref().is_some_and(has_tag);
    let args = [id.into(), target.id.into()];
    Ok(fits && targeting.filter.is_none_or(|filter| query_agrees(world, filter, Site::new(skill, "filter"), &args)))
}

/// The place that range is measured to, and the radius of the unit that stands there.
pub(super) fn aimed_circle(world: &World, aim: &Aiming, targeting: &Targeting) -> Option<(Vec2, f32)> {
    let is_for_point = targeting.touches == Touches::Nobody;
    match aim.target.and_then(|target| world.state.units.get(target)) {
        Some(target) if !is_for_point => Some((target.position(), target.radius())),
        _ => world.state.aimed_point(aim).map(|point| (point, 0.0)),
    }
}

pub(super) fn is_in_range(world: &World, cast: &Cast, targeting: Option<&Targeting>) -> bool {
    let Some((targeting, caster)) = targeting.zip(world.state.units.get(cast.caster)) else { return true };
    let Some((place, radius)) = aimed_circle(world, &cast.aim, targeting) else { return true };
    let gap = place - caster.position();
    // Two solid bodies can come no nearer than touching.
    let target = cast.aim.target.and_then(|target| world.state.units.get(target));
    let solid = target.filter(|target| target.model.solid && caster.model.solid);
    let touching = solid.map_or(0.0, |target| caster.body_radius() + target.body_radius() + 0.01);
    let is_behind_wall = |layer: Layer| {
        let to_edge = gap.clamp_length_max((gap.length() - radius).max(0.0));
        world.state.first_wall(caster.position(), to_edge, 0.0, layer.at(caster.height())).is_some()
    };
    targeting.range.is_none_or(|range| gap.length() <= (range.0 + radius).max(touching) + slack(place))
        && !targeting.blocked_by.is_some_and(is_behind_wall)
}
