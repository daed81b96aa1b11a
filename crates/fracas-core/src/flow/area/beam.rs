//! Beams that end at a unit.

use super::membership::eligible_body;
use crate::base::Id;
use crate::flow::host::first_wall;
use crate::flow::world::World;
use crate::space::Capsule;
use crate::space::Shape;
use crate::state::{Area, Unit};

/// How far along a beam a point is, with the id that breaks a tie.
fn rank_along(area: &Area, id: Id, body: Capsule) -> (f32, Id) {
    ((body.middle() - area.range().place()).dot(area.flight.heading()), id)
}

/// The last unit that a beam with `hits` reaches, if it meets so many.
fn last_hit(world: &World, area: &Area) -> Option<(f32, Id)> {
    let hits = area.model.hits.filter(|_| area.model.shape == Shape::Beam)?.0 as usize;
    let range = area.range();
    let is_met = |unit: &&Unit| {
        range.overlaps(unit.capsule(range.is_solid())) && eligible_body(world, area, unit.id, 1.0).is_some()
    };
    let mut met: Vec<(f32, Id)> = world
        .state
        .units
        .iter()
        .filter(is_met)
        .map(|unit| rank_along(area, unit.id, unit.capsule(range.is_solid())))
        .collect();
    met.sort_by(|a, b| a.0.total_cmp(&b.0));
    met.get(hits - 1).copied()
}

#[inline]
pub(super) fn is_past_last_hit(world: &World, area: &Area, thing: Id, body: Capsule) -> bool {
    area.model.hits.is_some()
        && last_hit(world, area).is_some_and(|last| last.1 != thing && rank_along(area, thing, body) > last)
}

/// How much of its `length` lies before a wall that blocks it, or the unit that it ends at.
pub(crate) fn clear_length(world: &World, area: &Area) -> f32 {
    let length = area.range().length;
    let level = area.model.blocked_by.map(|layer| layer.at(area.flight.height));
    let wall = level
        .and_then(|level| first_wall(world, area.id, area.flight.center(), area.flight.heading() * length, 0.0, level));
    let to_unit =
        last_hit(world, area).and_then(|(along, id)| Some((along - world.state.units.get(id)?.radius()).max(0.0)));
    (length * wall.map_or(1.0, |wall| wall.time)).min(to_unit.unwrap_or(length))
}
