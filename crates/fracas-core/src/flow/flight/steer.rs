//! Turning a bullet or an area along its path.

use crate::base::{Error, Id, Result, Time, slack};
use crate::content::{Homing, Immunity, Path, Touches, Wave};
use crate::flow::hook::{Site, query_agrees, read_result, run_function};
use crate::flow::nearby::units_near;
use crate::flow::world::World;
use crate::state::Flight;
use glam::{Vec2, Vec3};

fn orbit_center(world: &World, flight: &Flight) -> Option<Vec3> {
    world.state.middle_of(flight.target.or(flight.caster)?)
}

pub(super) fn begin_path(world: &World, flight: &mut Flight, path: &Path) -> Result<()> {
    if matches!(path, Path::Straight) {
        return Ok(());
    }
    if path.lob().is_some() && flight.duration == Time::NEVER {
        return Err(Error::predicate("needs a `duration`, since its path is a lob"));
    }
    if let Some(orbit) = path.anchored_orbit() {
        if let Some(center) = orbit_center(world, flight) {
            flight.direction = flight.direction.perp() * orbit.sense();
            flight.slope = Vec2::X;
            flight.put_at(center + orbit.spoke(flight).extend(0.0), world.state.is_3d);
        }
        return Ok(());
    }
    for part in path.parts() {
        if let Path::Orbit(orbit) = part {
            flight.position += orbit.offset(flight, Time::ZERO);
        }
    }
    Ok(())
}

/// Whether a homing flight still has its target. Fog does not shake it off, but invisibility does.
pub(crate) fn keeps_target(world: &World, id: Id) -> bool {
    let Some(flight) = world.state.flight_of(id) else { return false };
    let target = flight.target.and_then(|target| world.state.units.get(target)).filter(|target| target.is_alive());
    target.is_some_and(|target| {
        let is_hidden = target.is_invisible() && !flight.team.is_some_and(|team| world.state.sees_unit(team, target));
        Some(target.realm()) == world.state.realm_of(id) && !target.is_immune(Immunity::Targeting) && !is_hidden
    })
}

fn find_quarry(world: &mut World, id: Id, homing: &Homing, touches: Touches) -> Option<Id> {
    let Flight { position, team, target, height, .. } = *world.state.flight_of(id)?;
    let place = position.extend(world.state.z(height));
    let is_open = |world: &World, unit: Id| {
        world.state.bullets.get(id).is_none_or(|bullet| bullet.model.rehit_delay.is_some() || bullet.may_hit(unit))
    };
    if let Some(target) = target.filter(|&target| keeps_target(world, id) && is_open(world, target)) {
        return Some(target);
    }
    let realm = world.state.realm_of(id)?;
    let filter = world.state.bullets.get(id).and_then(|bullet| bullet.model.filter);
    // Looking close by first keeps a crowd from costing every missile a look at everyone.
    [4.0, 16.0, 48.0, f32::MAX].into_iter().find_map(|reach: f32| {
        let reach = reach.min(homing.range.0);
        let units = units_near(world, position, reach).into_iter().filter_map(|unit| world.state.units.get(unit));
        let fair = units.filter(|unit| {
            touches.includes(team, unit.team)
                && is_open(world, unit.id)
                && homing.tag.as_ref().is_none_or(|tag| world.state.has_tag(&world.content, unit.id, tag))
                && world.state.is_targetable(team, realm, unit)
        });
        let mut found: Vec<(f32, Id)> = fair
            .map(|unit| (unit.capsule(world.state.is_3d).nearest(place.z).distance(place), unit.id))
            .filter(|found| found.0 <= reach)
            .collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        let passes = |&(_, unit): &(f32, Id)| {
            filter.is_none_or(|filter| query_agrees(world, filter, Site::new(id, "filter"), &[id.into(), unit.into()]))
        };
        found.into_iter().find(passes).map(|(_, nearest)| nearest)
    })
}

/// Where a unit is, in this tick's move, when the flight can reach it.
fn meeting_point(world: &World, id: Id, quarry: Id, seconds: f32) -> Option<Vec3> {
    let flight = world.state.flight_of(id)?;
    let unit = world.state.units.get(quarry)?;
    let reach = flight.speed * seconds;
    let middle = unit.capsule(world.state.is_3d).middle();
    let mut point = middle;
    for _ in 0..3 {
        let distance = point.distance(world.state.place_of_flight(&flight));
        point = if distance < reach { unit.position_at(distance / reach).extend(middle.z) } else { middle };
    }
    Some(point)
}

/// Where it would be without the hop of a lob. It is this that makes for its point.
fn place_on_line(flight: &Flight, path: &Path, is_3d: bool) -> Vec3 {
    let hop = || path.lob().map_or(0.0, |lob| lob.height_at(flight, flight.elapsed));
    flight.position.extend(if is_3d { flight.height - hop() } else { 0.0 })
}

/// Its velocity and its move after `seconds` in which `gravity` pulls it down.
pub(crate) fn fall_for(velocity: Vec3, gravity: f32, seconds: f32) -> (Vec3, Vec3) {
    let after = velocity - Vec3::Z * (gravity * seconds);
    (after, velocity.midpoint(after) * seconds)
}

/// Turns it along its path, and gives its move over the next `span`. `None` if its own function ended it.
#[inline(always)]
pub(crate) fn steer(
    world: &mut World,
    id: Id,
    path: &Path,
    touches: Touches,
    gravity: f32,
    span: Time,
) -> Option<Vec3> {
    let seconds = span.seconds() as f32;
    let destination = world.state.destination_of(id);
    if matches!(path, Path::Straight) && destination.is_none() && gravity == 0.0 {
        let flight = world.state.edit_flight(id).ok()?;
        return Some(flight.heading() * (flight.speed * seconds));
    }
    steer_along_path(world, id, path, touches, gravity, span)
}

fn steer_along_path(
    world: &mut World,
    id: Id,
    path: &Path,
    touches: Touches,
    gravity: f32,
    span: Time,
) -> Option<Vec3> {
    let seconds = span.seconds() as f32;
    let destination = world.state.destination_of(id);
    // One that falls was thrown at its point, and is not steered there.
    turn_flight(world, id, path, touches, destination.filter(|_| gravity == 0.0 || path.is_homing()), span)?;
    let is_3d = world.state.is_3d;
    let center = path.anchored_orbit().and_then(|_| orbit_center(world, &*world.state.flight_of(id)?));
    let flight = world.state.edit_flight(id).ok()?;
    let place = place_on_line(flight, path, is_3d);
    let mut hop = Vec3::ZERO;
    let mut speed = flight.speed;
    for part in path.parts() {
        match part {
            Path::Eased(eased) => {
                flight.speed = eased.speed_after(flight, span).clamp(0.0, 1e6);
                speed = (speed + flight.speed) / 2.0;
            }
            Path::Lob(lob) if is_3d => hop.z = lob.height_at(flight, flight.elapsed + span) - (flight.height - place.z),
            Path::Lob(lob) => flight.height = lob.height_at(flight, flight.elapsed + span),
            _ => {}
        }
    }
    if let Some(gap) = destination.map(|point| point - place - flight.residue.extend(0.0))
        && gap.length() <= speed * seconds + NEAR_ENOUGH
    {
        return Some(gap + hop);
    }
    if let Some((orbit, center)) = path.anchored_orbit().zip(center) {
        flight.direction =
            Vec2::from_angle(orbit.turn_in(flight, seconds)).rotate(flight.direction).normalize_or(Vec2::X);
        let swing: f32 = waves(path).map(|wave| wave.swing(flight.elapsed + span)).sum();
        let spoke = orbit.spoke(flight) + flight.direction.perp() * swing;
        return Some(center + spoke.extend(0.0) - place - flight.residue.extend(0.0) + hop);
    }
    let aside = sway(flight, path, span).extend(hop.z);
    if gravity == 0.0 {
        return Some(flight.heading() * (speed * seconds) + aside);
    }
    let (velocity, offset) = fall_for(flight.velocity(), gravity, seconds);
    flight.set_velocity(velocity);
    Some(offset + aside)
}

fn waves(path: &Path) -> impl Iterator<Item = &Wave> {
    path.parts().iter().filter_map(|part| if let Path::Wave(wave) = part { Some(wave) } else { None })
}

/// What waves and orbits add to a move.
fn sway(flight: &Flight, path: &Path, span: Time) -> Vec2 {
    let end = flight.elapsed + span;
    let mut sway = Vec2::ZERO;
    for part in path.parts() {
        match part {
            Path::Wave(wave) => sway += flight.direction.perp() * (wave.swing(end) - wave.swing(flight.elapsed)),
            Path::Orbit(orbit) if path.anchored_orbit().is_none() => {
                sway += orbit.offset(flight, end) - orbit.offset(flight, flight.elapsed)
            }
            _ => {}
        }
    }
    sway
}

/// Points it at its destination, or else where its homing or its function has it go.
fn turn_flight(
    world: &mut World,
    id: Id,
    path: &Path,
    touches: Touches,
    destination: Option<Vec3>,
    span: Time,
) -> Option<()> {
    let seconds = span.seconds() as f32;
    let is_3d = world.state.is_3d;
    if let Some(point) = destination.filter(|_| !path.is_homing()) {
        let flight = world.state.edit_flight(id).ok()?;
        flight.point_along(point - place_on_line(flight, path, is_3d));
    }
    for part in path.parts() {
        match part {
            Path::Homing(homing) => {
                let quarry = destination.or_else(|| {
                    find_quarry(world, id, homing, touches).and_then(|unit| meeting_point(world, id, unit, seconds))
                });
                let Some(quarry) = quarry else { continue };
                let flight = world.state.edit_flight(id).ok()?;
                let wanted = (quarry - place_on_line(flight, path, is_3d)).normalize_or(flight.heading());
                flight.set_heading(
                    homing
                        .turn
                        .map_or(wanted, |turn| turned_toward(flight.heading(), wanted, turn.0.to_radians() * seconds)),
                );
            }
            Path::Custom(function) => {
                let site = Site::new(id, "path");
                let velocity = run_function(world, *function, site, &[id.into(), span.seconds().into()]);
                if let Some(velocity) = read_result::<Option<Vec3>>(world, velocity, site).flatten() {
                    world.state.edit_flight(id).ok()?.set_velocity(velocity);
                }
            }
            _ => {}
        }
    }
    Some(())
}

fn turned_toward(heading: Vec3, wanted: Vec3, radians: f32) -> Vec3 {
    // Two level directions turn about z, even when they are opposite.
    let turned = match (heading.z, wanted.z) {
        (0.0, 0.0) => heading.truncate().rotate_towards(wanted.truncate(), radians).extend(0.0),
        _ => heading.rotate_towards(wanted, radians),
    };
    turned.normalize_or(wanted)
}

/// Covers the rounding of a long flight, so that one which is timed to arrive as it expires does.
const NEAR_ENOUGH: f32 = 2e-3;

pub(crate) fn has_arrived(world: &World, id: Id, path: &Path) -> bool {
    let places = world.state.destination_of(id).zip(world.state.flight_of(id));
    places.is_some_and(|(point, flight)| {
        point.distance(place_on_line(&flight, path, world.state.is_3d)) <= NEAR_ENOUGH + slack(point.truncate())
    })
}

/// Cuts a span short if the flight arrives within it.
#[inline]
pub(crate) fn until_arrival(flight: &Flight, path: &Path, destination: Option<Vec3>, is_3d: bool, span: Time) -> Time {
    let Some(distance) = destination.map(|point| point.distance(place_on_line(flight, path, is_3d))) else {
        return span;
    };
    let is_early = distance + NEAR_ENOUGH < flight.speed * span.seconds() as f32;
    if is_early { Time::from_seconds((distance / flight.speed).into()) } else { span }
}
