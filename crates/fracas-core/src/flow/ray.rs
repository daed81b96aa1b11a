//! Rays: where a moving circle first meets a wall or a unit.

use super::budget::charge;
use super::host::first_wall;
use super::map::charge_sweep;
use super::nearby::units_near;
use super::world::World;
use crate::base::{Id, slack};
use crate::content::{Immunity, RayFields, Touches};
use crate::space::circle_contact;
use crate::state::{Realm, Unit};
use glam::Vec3;

pub(crate) struct RayHit {
    pub(crate) point: Vec3,
    pub(crate) normal: Vec3,
    pub(crate) unit: Option<Id>,
}

/// The realm of the running hook, for a question that names no unit.
pub(crate) fn realm_in_question(world: &World, unit: Option<Id>) -> Realm {
    unit.or(world.calls.stack.last().copied()).and_then(|id| world.state.realm_of(id)).unwrap_or(Realm::USUAL)
}

pub(crate) fn cast_ray(world: &mut World, from: Vec3, to: Vec3, ray: &RayFields) -> Option<RayHit> {
    let offset = to - from;
    let height = if world.state.is_3d { Some(from.z) } else { ray.height.map(|height| height.0) };
    let level = ray.layer.at(height.unwrap_or(f32::INFINITY));
    let wall = first_wall(world, Id::WORLD, from.with_z(height.unwrap_or(0.0)), offset, ray.radius.0, level);
    let reach = offset * wall.map_or(1.0, |wall| wall.time);
    charge_sweep(world, reach.length(), ray.radius.0);
    let at_wall = wall.map(|wall| RayHit { point: wall.rest(from, offset), normal: wall.normal, unit: None });
    first_unit(world, from, reach, ray).or(at_wall)
}

fn first_unit(world: &mut World, from: Vec3, offset: Vec3, ray: &RayFields) -> Option<RayHit> {
    let caster = ray.caster.map(Id::from);
    let team = ray.team.or_else(|| world.state.team(caster?));
    let touches = ray.touches.or(team.map(|_| Touches::Foes)).filter(|touches| *touches != Touches::Nobody)?;
    let realm = realm_in_question(world, caster);
    let near = units_near(world, (from + offset / 2.0).truncate(), offset.length() / 2.0 + ray.radius.0);
    charge(world, 4 + world.state.units.len() / 32);
    let stops = |unit: &&Unit| {
        Some(unit.id) != caster
            && touches.includes(team, unit.team)
            && unit.realm() == realm
            && !unit.is_immune(Immunity::Bullets)
            && ray.tag.as_ref().is_none_or(|tag| world.state.has_tag(&world.content, unit.id, tag))
    };
    let contact = |unit: &Unit| {
        let slack = slack(from.truncate());
        if world.state.is_3d {
            unit.capsule(true).contact(from, offset, ray.radius.0, slack)
        } else {
            circle_contact(from.truncate() - unit.position(), offset.truncate(), ray.radius.0 + unit.radius(), slack)
        }
    };
    let met = near
        .iter()
        .filter_map(|&id| world.state.units.get(id))
        .filter(stops)
        .filter_map(|unit| Some((contact(unit)?, unit)));
    let (time, unit) = met.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let point = from + offset * time;
    Some(RayHit {
        point,
        normal: (point - unit.capsule(world.state.is_3d).nearest(point.z)).normalize_or(-offset.normalize_or(Vec3::X)),
        unit: Some(unit.id),
    })
}
