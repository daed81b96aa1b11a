//! Asking the indexes what is near a point. Each is rebuilt when it is next needed.

use super::world::World;
use crate::base::{Id, Kind};
use crate::space::{Grid, IdList};
use crate::state::{Area, Unit};
use glam::Vec2;

/// A search that is wider than this, among more units than these, is worth a grid of larger cells.
const FAR: f32 = 12.0;

const FEW: usize = 32;

/// Called when a unit appears, grows or jumps to another place.
pub(super) fn index_unit(world: &mut World, id: Id) {
    if let Some(unit) = world.state.units.get(id) {
        let (id, center, radius) = unit.bounds();
        world.indexes.units.add(id, center, radius);
        world.indexes.distant_units.add(id, center, radius);
    }
}

#[inline]
pub(super) fn unit_grid(world: &mut World) -> &Grid {
    let units = &world.state.units;
    world.indexes.units.or_build(units.len(), || units.iter().filter(|unit| unit.is_alive()).map(Unit::bounds))
}

#[inline]
fn area_grid(world: &mut World) -> &Grid {
    let areas = &world.state.areas;
    world.indexes.areas.or_build(areas.len(), || areas.iter().filter(|area| area.takes_bullets()).map(Area::bounds))
}

pub(super) fn zone_grid(world: &mut World) -> &Grid {
    let areas = &world.state.areas;
    world.indexes.zones.or_build(areas.len(), || areas.iter().filter(|area| area.takes_units()).map(Area::bounds))
}

pub(super) fn bullet_grid(world: &mut World) -> &Grid {
    let bullets = &world.state.bullets;
    world.indexes.bullets.or_build(bullets.len(), || {
        bullets.iter().map(|bullet| (bullet.id, bullets.position(bullet), bullet.flight.radius))
    })
}

/// The units, or the areas that take bullets, which may come within `radius` of `center`. They are in no order, and
/// may repeat.
#[inline]
pub(super) fn in_way(world: &mut World, kind: Kind, center: Vec2, radius: f32, found: &mut Vec<Id>) {
    match world.indexes.point_grid_for(radius) {
        Some(point_grid) => {
            _ = point_grid.find(center, |id| {
                found.extend((id.kind() == kind).then_some(id));
                false
            })
        }
        None if kind == Kind::Unit => unit_grid(world).for_each(center, radius, |id| found.push(id)),
        None => area_grid(world).for_each(center, radius, |id| found.push(id)),
    }
}

/// Whether no unit and no area comes within `radius` of `center`.
#[inline]
pub(super) fn is_clear(world: &mut World, center: Vec2, radius: f32) -> bool {
    if let Some(point_grid) = world.indexes.point_grid_for(radius) {
        return point_grid.find(center, |_| true).is_none();
    }
    !unit_grid(world).any(center, radius, |_| true)
        && (world.state.areas.len() == 0 || !area_grid(world).any(center, radius, |_| true))
}

/// The living units whose circles may come within `radius` of `center`, oldest first.
pub(super) fn units_near(world: &mut World, center: Vec2, radius: f32) -> IdList {
    let units = &world.state.units;
    let mut near = if radius > FAR && units.len() > FEW {
        let circles = || units.iter().filter(|unit| unit.is_alive()).map(Unit::bounds);
        world.indexes.distant_units.or_build(units.len(), circles).near(center, radius)
    } else {
        unit_grid(world).near(center, radius)
    };
    near.retain(|id| world.state.is_alive(*id));
    near
}
