//! Starting and changing a bullet's or an area's flight.

use super::steer::begin_path;
use crate::base::{Error, Id, Kind, Result, Time, UnitId};
use crate::content::Path;
use crate::flow::area::edit_area_flight;
use crate::flow::cause::current_origin;
use crate::flow::fault::report_fault;
use crate::flow::hook::Site;
use crate::flow::host::reach_out;
use crate::flow::unit::keep_stats;
use crate::flow::world::World;
use crate::schema::Height;
use crate::schema::{Length, Position};
use crate::space::Layer;
use crate::space::split_direction;
use crate::state::Flight;
use glam::{Vec2, Vec3};

/// The part of a request that starts a flight, with the model's defaults filled in.
pub(crate) struct Takeoff {
    pub(crate) caster: Option<UnitId>,
    pub(crate) target: Option<UnitId>,
    pub(crate) point: Option<Position>,
    pub(crate) team: Option<i32>,
    pub(crate) position: Option<Position>,
    pub(crate) direction: Option<Vec3>,
    pub(crate) ahead: f32,
    /// The layer of the walls that it cannot start beyond, and the radius that they stop.
    pub(crate) walls: Option<(Layer, f32)>,
    pub(crate) turn: f32,
    pub(crate) height: Option<Height>,
    pub(crate) speed: Length,
    pub(crate) radius: Length,
    pub(crate) duration: Option<Time>,
    /// Whether it leaves from the middle of its caster, and not from the feet.
    pub(crate) is_aimed: bool,
    /// If it falls: how fast it gains speed, and how far above its point it comes down.
    pub(crate) fall: Option<(f32, f32)>,
}

/// It has turned too often in one tick. That is no fault if it is wedged in a gap that is too narrow for it.
pub(crate) fn fault_for_turns(world: &mut World, id: Id, radius: f32, layer: Layer) {
    let fits = world
        .state
        .flight_of(id)
        .is_some_and(|flight| world.state.can_stand(flight.position, radius, layer.at(flight.height)));
    if fits {
        let message = format!("turned more than {} times in one tick", world.state.limits.bounces);
        report_fault(world, Site::new(id, "wall"), &Error::limit(message, "bounces"));
    }
}

#[inline(always)]
pub(crate) fn lift_off(world: &mut World, from: Takeoff, path: &Path) -> Result<Flight> {
    let caster = from.caster.map(|caster| caster.0);
    let target = from.target.map(|target| target.0);
    let body = caster.and_then(|caster| world.state.units.get(caster));
    let state = &world.state;
    let spot = |unit: Id| if from.is_aimed { state.middle_of(unit) } else { state.place_of(unit) };
    let start = from.position.map(|position| position.0).or_else(|| spot(caster?)).unwrap_or_default();
    let usual_height = if state.is_3d { start.z } else { body.map_or(0.0, |body| body.height()) };
    let height = from.height.map_or(usual_height, |height| height.0);
    let start = start.with_z(state.z(height));
    let toward = || (from.point.map(|point| point.0).or_else(|| spot(target?))? - start).try_normalize();
    let facing = body.map_or(Vec2::X, |body| body.facing);
    let heading = from.direction.and_then(Vec3::try_normalize).or_else(toward).unwrap_or(facing.extend(0.0));
    let (direction, slope) = split_direction(heading, facing);
    // What a bullet or an area makes for its caster stays on the side that it is on.
    let parent = current_origin(world)
        .and_then(|origin| world.state.flight_of(origin))
        .filter(|parent| parent.caster == caster)
        .and_then(|parent| parent.team);
    let mut flight = Flight {
        position: start.truncate(),
        direction,
        slope,
        speed: from.speed.0,
        radius: from.radius.0,
        height,
        time_scale: 1.0,
        residue: Vec2::ZERO,
        travelled: 0.0,
        elapsed: Time::ZERO,
        duration: from.duration.unwrap_or(Time::NEVER),
        team: from.team.or(parent).or_else(|| world.state.team(caster?)),
        stats: keep_stats(world, caster),
        caster,
        target,
    };
    if from.ahead != 0.0 {
        let offset = heading * from.ahead;
        let muzzle = match from.walls {
            Some((layer, radius)) => reach_out(world, flight.center(), offset, radius, layer.at(flight.height)),
            None => flight.center() + offset,
        };
        flight.put_at(muzzle, world.state.is_3d);
    }
    if from.turn != 0.0 {
        flight.direction = Vec2::from_angle(from.turn.to_radians()).rotate(flight.direction);
    }
    if let Some(point) = from.point {
        let gap = point.0 - world.state.place_of_flight(&flight);
        pace_to(&mut flight, gap.length(), path)?;
        if let Some((gravity, clearance)) = from.fall {
            throw_over(&mut flight, gap + Vec3::Z * clearance, gravity);
        }
    }
    begin_path(world, &mut flight, path)?;
    world.state.limits.check_position(world.state.place_of_flight(&flight)).map(|_| flight)
}

/// Gives it the velocity with which it falls onto a point, in the time that flying straight there would take.
fn throw_over(flight: &mut Flight, gap: Vec3, gravity: f32) {
    let seconds = (gap.length() / flight.speed).max(1e-3);
    flight.set_velocity(gap / seconds + Vec3::Z * (gravity * seconds / 2.0));
}

/// Changes a bullet's or an area's flight, and lets the indexes and the area's members follow.
pub(crate) fn change_flight(world: &mut World, id: Id, change: impl FnOnce(&mut Flight)) -> Result<()> {
    if id.kind() == Kind::Area {
        return edit_area_flight(world, id, change);
    }
    let flight = world.state.edit_flight(id)?;
    change(flight);
    world.indexes.bullets.add(id, flight.position, flight.radius);
    Ok(())
}

/// Works its speed out from its duration. A lob's is the other way round if it has no duration, since it lands there.
fn pace_to(flight: &mut Flight, distance: f32, path: &Path) -> Result<()> {
    let is_lob = path.lob().is_some();
    match flight.duration.finite_seconds() {
        Some(seconds) if is_lob || flight.speed == 0.0 => flight.speed = (distance / seconds.max(1e-6) as f32).min(1e6),
        None if flight.speed == 0.0 => {
            return Err(Error::predicate("needs a `speed` or a `duration` to reach its `point`"));
        }
        None if is_lob => flight.duration = Time::from_seconds(f64::from(distance / flight.speed).min(1e9)),
        _ => {}
    }
    Ok(())
}
