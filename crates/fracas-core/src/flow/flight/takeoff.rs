//! Starting and changing a bullet's or an area's flight.

use super::steer::begin_path;
use crate::base::{Error, Id, Kind, Result, Time, UnitId};
use crate::content::Path;
use crate::flow::area::edit_area_flight;
use crate::flow::cause::current_origin;
use crate::flow::fault::report_fault;
use crate::flow::hook::Site;
use crate::flow::unit::keep_stats;
use crate::flow::world::World;
use crate::schema::{Length, Position};
use crate::space::Layer;
use crate::state::Flight;
use glam::Vec2;

/// The part of a request that starts a flight, with the model's defaults filled in.
pub(crate) struct Takeoff {
    pub(crate) caster: Option<UnitId>,
    pub(crate) target: Option<UnitId>,
    pub(crate) point: Option<Position>,
    pub(crate) team: Option<i32>,
    pub(crate) position: Option<Position>,
    pub(crate) direction: Option<Vec2>,
    pub(crate) ahead: f32,
    /// The layer of the walls that it cannot start beyond, and the radius that they stop.
    pub(crate) walls: Option<(Layer, f32)>,
    pub(crate) turn: f32,
    pub(crate) height: Option<Length>,
    pub(crate) speed: Length,
    pub(crate) radius: Length,
    pub(crate) duration: Option<Time>,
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

pub(crate) fn lift_off(world: &mut World, from: Takeoff, path: &Path) -> Result<Flight> {
    let caster = from.caster.map(|caster| caster.0);
    let target = from.target.map(|target| target.0);
    let body = caster.and_then(|caster| world.state.units.get(caster));
    let position = from.position.map(|position| position.0).or(body.map(|body| body.position())).unwrap_or_default();
    let toward =
        || (from.point.map(|point| point.0).or_else(|| world.state.position_of(target?))? - position).try_normalize();
    // What a bullet or an area makes for its caster stays on the side that it is on.
    let parent = current_origin(world)
        .and_then(|origin| world.state.flight_of(origin))
        .filter(|parent| parent.caster == caster)
        .and_then(|parent| parent.team);
    let mut flight = Flight {
        position,
        direction: from
            .direction
            .and_then(Vec2::try_normalize)
            .or_else(toward)
            .or(body.map(|body| body.facing))
            .unwrap_or(Vec2::X),
        speed: from.speed.0,
        radius: from.radius.0,
        height: from.height.map(|height| height.0).or(body.map(|body| body.height())).unwrap_or(0.0),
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
        let offset = flight.direction * from.ahead;
        flight.position = match from.walls {
            Some((layer, radius)) => world.state.reach_out(position, offset, radius, layer.at(flight.height)),
            None => position + offset,
        };
    }
    if from.turn != 0.0 {
        flight.direction = Vec2::from_angle(from.turn.to_radians()).rotate(flight.direction);
    }
    if let Some(point) = from.point {
        pace_to(&mut flight, point.0, path)?;
    }
    begin_path(world, &mut flight, path)?;
    world.state.limits.check_position(flight.position).map(|_| flight)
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
fn pace_to(flight: &mut Flight, point: Vec2, path: &Path) -> Result<()> {
    let distance = flight.position.distance(point);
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
