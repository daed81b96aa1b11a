//! Whether a cast's target will do, and is near enough.

use super::cast::{Cast, cast_of};
use crate::base::{Id, Name, Result, slack};
use crate::content::{Targeting, Touches};
use crate::flow::hook::{Site, query_agrees};
use crate::flow::host::is_walled;
use crate::flow::unit::charge_for_sight;
use crate::flow::world::World;
use crate::space::Capsule;
use crate::space::Layer;
use crate::state::Aiming;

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

/// What range is measured to: the unit, or else the point.
pub(super) fn aimed_body(world: &World, aim: &Aiming, targeting: &Targeting) -> Option<Capsule> {
    let is_for_point = targeting.touches == Touches::Nobody;
    match aim.target.and_then(|target| world.state.units.get(target)) {
        Some(target) if !is_for_point => Some(target.capsule(world.state.is_3d)),
        _ => world.state.aimed_point(aim).map(|point| Capsule::ball(point, 0.0)),
    }
}

pub(super) fn is_in_range(world: &World, cast: &Cast, targeting: Option<&Targeting>) -> bool {
    let Some((targeting, caster)) = targeting.zip(world.state.units.get(cast.caster)) else { return true };
    let Some(body) = aimed_body(world, &cast.aim, targeting) else { return true };
    let Capsule { position: place, radius, .. } = body;
    let above = if world.state.is_3d { caster.gap_above(body.low, body.high).max(0.0) } else { 0.0 };
    let gap = (place - caster.position()).extend(above);
    // Two solid bodies can come no nearer than touching.
    let target = cast.aim.target.and_then(|target| world.state.units.get(target));
    let solid = target.filter(|target| target.model.solid && caster.model.solid);
    let touching = solid.map_or(0.0, |target| caster.body_radius() + target.body_radius() + 0.01);
    let is_behind_wall = |layer: Layer| {
        let middle = caster.capsule(world.state.is_3d).middle();
        let from = if world.state.is_3d { middle } else { caster.feet() };
        // A line to a point on the ground ends just short of it.
        let margin = radius.max(world.state.z(0.05));
        is_walled(world, caster.id, from, body.middle() - middle, margin, layer.at(caster.height()))
    };
    targeting.range.is_none_or(|range| gap.length() <= (range.0 + radius).max(touching) + slack(place))
        && !targeting.blocked_by.is_some_and(is_behind_wall)
}
