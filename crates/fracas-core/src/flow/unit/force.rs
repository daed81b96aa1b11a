//! Starting a forced move.

use super::bodies::displace_unit;
use super::footing::{find_ground, footing_at};
use super::footing::{leave_wall, regain_footing};
use super::movement::{note_jump, set_position};
use super::scenery::slide_in_scene;
use crate::base::{Error, Id, Result, Time};
use crate::content::{ForceFields, Immunity};
use crate::flow::follow_up::{FollowUp, add_follow_up};
use crate::flow::host::Needs;
use crate::flow::map::charge_sweep;
use crate::flow::timeline::pace_of;
use crate::flow::world::{World, together};
use crate::space::Places;
use crate::state::Push;
use glam::Vec3;

/// Starts a forced move. One that a timeline starts runs at its speed and stops if it is interrupted.
pub(crate) fn force_move(world: &mut World, id: Id, force: &ForceFields, timeline: Option<Id>) -> Result<bool> {
    together(world, |world| start_force(world, id, force, timeline))
}

fn start_force(world: &mut World, id: Id, force: &ForceFields, timeline: Option<Id>) -> Result<bool> {
    let Some(unit) = world.state.units.get(id).filter(|unit| unit.is_alive()) else { return Ok(false) };
    let offset = match (force.point, force.distance) {
        (Some(point), most) => {
            (point.0 - world.state.place_of_unit(unit)).clamp_length_max(most.map_or(f32::MAX.sqrt(), |most| most.0))
        }
        (None, Some(distance)) => {
            force.direction.and_then(Vec3::try_normalize).unwrap_or(unit.facing.extend(0.0)) * distance.0
        }
        (None, None) => return Err(Error::predicate("needs a `distance` or a `point`")),
    };
    if !matches!(&*force.kind, "dash" | "teleport") && world.state.is_immune(id, Immunity::Forces) {
        return Ok(false);
    }
    let radius = unit.body_radius();
    if &*force.kind == "teleport" {
        let end = world.state.place_of_unit(unit) + offset;
        let landing = footing_at(world, end, radius, unit.model.layer.at_any_height());
        charge_sweep(world, 0.0, radius);
        return landing.map_or(Ok(false), |landing| set_position(world, id, landing).map(|()| true));
    }
    // Only the host can move its own body, so there it takes the next tick.
    if force.duration == Time::ZERO && unit.motion().wish().is_none() {
        return force_at_once(world, id, offset).map(|()| true);
    }
    let owed = world.scratch.instant.late.scaled(unit.clock_rate());
    let pace = timeline.map_or(1.0, |timeline| pace_of(world, timeline)).max(1e-3);
    let push = Push {
        kind: force.kind.clone(),
        left: offset,
        time_left: force.duration.scaled(1.0 / pace).max(Time(1)),
        born: world.state.tick(),
        owed,
        timeline,
    };
    world.state.units.edit(id)?.add_push(push)?;
    Ok(true)
}

fn force_at_once(world: &mut World, id: Id, offset: Vec3) -> Result<()> {
    leave_wall(world, id);
    let unit = world.state.units.read(id)?;
    let start = unit.feet();
    let radius = unit.body_radius();
    let height = (start.z + offset.z).min(world.state.limits.coordinates as f32).max(world.state.floor_under(unit));
    let mut along = offset.truncate();
    if world.host.needs.any_of(Needs::WALLS) {
        along = slide_in_scene(world, &[(id, start.truncate(), along)])[0] - start.truncate();
    }
    let unit = world.state.units.edit(id)?;
    if offset.z != 0.0 {
        unit.set_height(height);
    }
    let mut from = Places::from_slice(&[start.truncate()]);
    unit.take_corners();
    let moved = displace_unit(world, id, along).offset;
    from.extend(world.state.units.edit(id)?.take_corners());
    charge_sweep(world, moved.length(), radius);
    add_follow_up(
        world,
        FollowUp::Regroup { unit: id, from, risen: if offset.z == 0.0 { 0.0 } else { height - start.z } },
    );
    if world.host.needs.any_of(Needs::GROUND) {
        find_ground(world, id);
    }
    note_jump(world, id);
    regain_footing(world, id);
    Ok(())
}
