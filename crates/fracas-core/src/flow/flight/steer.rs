//! Turning a bullet or an area along its path.

use crate::base::{Error, Id, Result, Time};
use crate::content::{Homing, Path, Touches};
use crate::flow::hook::{Site, query_agrees, read_result, run_function};
use crate::flow::nearby::units_near;
use crate::flow::world::World;
use crate::state::Flight;
use glam::Vec2;

fn orbit_center(world: &World, flight: &Flight) -> Option<Vec2> {
    world.state.position_of(flight.target.or(flight.caster)?)
}

pub(super) fn begin_path(world: &World, flight: &mut Flight, path: &Path) -> Result<()> {
    match (path, orbit_center(world, flight)) {
        (Path::Lob(_), _) if flight.duration == Time::NEVER => {
            return Err(Error::predicate("needs a `duration`, since its path is a lob"));
        }
        (Path::Orbit(orbit), Some(center)) => {
            flight.direction = flight.direction.perp() * orbit.sense();
            flight.position = center + orbit.spoke(flight);
        }
        _ => {}
    }
    Ok(())
}

fn find_quarry(world: &mut World, id: Id, homing: &Homing, touches: Touches) -> Option<Id> {
    let Flight { position, team, target, .. } = *world.state.flight_of(id)?;
    let is_open = |world: &World, unit: Id| {
        world.state.bullets.get(id).is_none_or(|bullet| bullet.model.rehit_delay.is_some() || bullet.may_hit(unit))
    };
    if let Some(target) = target.filter(|&target| world.state.is_alive(target) && is_open(world, target)) {
        return Some(target);
    }
    let filter = world.state.bullets.get(id).and_then(|bullet| bullet.model.filter);
    // Looking close by first keeps a crowd from costing every missile a look at everyone.
    [4.0, 16.0, 48.0, f32::MAX].into_iter().find_map(|reach: f32| {
        let reach = reach.min(homing.range.0);
        let units = units_near(world, position, reach).into_iter().filter_map(|unit| world.state.units.get(unit));
        let fair = units.filter(|unit| {
            touches.includes(team, unit.team)
                && is_open(world, unit.id)
                && homing.tag.as_ref().is_none_or(|tag| world.state.has_tag(&world.content, unit.id, tag))
        });
        let mut found: Vec<(f32, Id)> =
            fair.map(|unit| (unit.position().distance(position), unit.id)).filter(|found| found.0 <= reach).collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        let passes = |&(_, unit): &(f32, Id)| {
            filter.is_none_or(|filter| query_agrees(world, filter, Site::new(id, "filter"), &[id.into(), unit.into()]))
        };
        found.into_iter().find(passes).map(|(_, nearest)| nearest)
    })
}

/// Where a unit is, in this tick's move, when the flight can reach it.
fn meeting_point(world: &World, id: Id, quarry: Id, seconds: f32) -> Option<Vec2> {
    let flight = world.state.flight_of(id)?;
    let unit = world.state.units.get(quarry)?;
    let reach = flight.speed * seconds;
    let mut point = unit.position();
    for _ in 0..3 {
        let distance = point.distance(flight.position);
        point = if distance < reach { unit.position_at(distance / reach) } else { unit.position() };
    }
    Some(point)
}

/// Turns it along its path, and gives its move over the next `span`. `None` if its own function ended it.
pub(crate) fn steer(world: &mut World, id: Id, path: &Path, touches: Touches, span: Time) -> Option<Vec2> {
    let seconds = span.seconds() as f32;
    let guide = match path {
        Path::Homing(homing) => {
            find_quarry(world, id, homing, touches).and_then(|unit| meeting_point(world, id, unit, seconds))
        }
        Path::Orbit(_) => orbit_center(world, &*world.state.flight_of(id)?),
        Path::Custom(function) => {
            let site = Site::new(id, "path");
            let velocity = run_function(world, *function, site, &[id.into(), span.seconds().into()]);
            read_result::<Option<Vec2>>(world, velocity, site).flatten()
        }
        _ => None,
    };
    let flight = world.state.edit_flight(id).ok()?;
    match (path, guide) {
        (Path::Custom(_), Some(velocity)) => flight.set_velocity(velocity),
        (Path::Homing(homing), Some(quarry)) => {
            let wanted = (quarry - flight.position).normalize_or(flight.direction);
            flight.direction = homing.turn.map_or(wanted, |turn| {
                flight.direction.rotate_towards(wanted, turn.0.to_radians() * seconds).normalize_or(wanted)
            });
        }
        (Path::Orbit(orbit), Some(center)) => {
            let angle = orbit.sense() * flight.speed * seconds / orbit.radius.0.max(1e-3);
            flight.direction = Vec2::from_angle(angle).rotate(flight.direction).normalize_or(Vec2::X);
            return Some(center + orbit.spoke(flight) - flight.position - flight.residue);
        }
        (Path::Eased(eased), _) => {
            let before = flight.speed;
            flight.speed = eased.speed_after(flight, span).clamp(0.0, 1e6);
            return Some(flight.direction * ((before + flight.speed) / 2.0 * seconds));
        }
        (Path::Wave(wave), _) => {
            let aside = flight.direction.perp() * (wave.swing(flight.elapsed + span) - wave.swing(flight.elapsed));
            return Some(flight.direction * (flight.speed * seconds) + aside);
        }
        (Path::Lob(lob), _) => flight.height = lob.height_at(flight, flight.elapsed + span),
        _ => {}
    }
    Some(flight.direction * (flight.speed * seconds))
}
