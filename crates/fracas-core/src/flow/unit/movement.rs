//! A unit's move in one tick: its walk, its forced moves and its fall.

use super::bodies::{Moved, displace_unit, make_room, step_out};
use super::footing::find_ground;
use super::footing::{land_on_feet, leave_wall};
use super::host_moved::{make_host_moves, wish_for_move};
use super::jam::note_headway;
use super::scenery::{Departure, follow_ground_at_rest, keep_to_scene};
use super::spacing::find_nudges;
use super::stat::stat_or_default;
use super::walk::{Turned, follow_route};
use crate::base::Time;
use crate::base::{AHEAD, Id, Result};
use crate::content::Control;
use crate::flow::area::ask_to_regroup;
use crate::flow::host::{Needs, look_around};
use crate::flow::nearby::index_unit;
use crate::flow::world::{World, together};
use glam::{Vec2, Vec3};

/// Moves a unit there at once, whatever lies between.
pub(crate) fn set_position(world: &mut World, unit: Id, place: Vec3) -> Result<()> {
    let place = world.state.limits.check_position(place)?;
    together(world, |world| {
        let is_3d = world.state.is_3d;
        if let Some(found) = world.state.units.live_mut(unit) {
            found.put_at(place.truncate());
            if is_3d {
                found.set_height(place.z);
            }
            find_ground(world, unit);
            note_jump(world, unit);
        }
        Ok(())
    })
}

/// A unit has come to where it is in no time.
pub(crate) fn note_jump(world: &mut World, id: Id) {
    if let Some(unit) = world.state.units.get_mut(id) {
        unit.forget_move();
    }
    world.state.put_on_floor(id);
    if world.state.has_had.solid_units {
        step_out(world, id);
    }
    index_unit(world, id);
    ask_to_regroup(world, id);
    if world.host.needs.any_of(Needs::SIGHT) {
        look_around(world, Some(id));
    }
}

pub(crate) fn move_units(world: &mut World) {
    let mut nudges = find_nudges(world);
    let mut crowding = nudges.iter().peekable();
    let mut any_moved = false;
    let mut of_host = Vec::new();
    let mut in_scene = Vec::new();
    let has_scene = world.host.needs.any_of(Needs::WALLS | Needs::GROUND);
    let mut walk = world.state.restless_units();
    while let Some(index) = walk.next(&world.state) {
        world.state.prefetch_mover(index + AHEAD);
        let nudge = crowding.next_if(|(crowded, _)| *crowded == index).map_or(Vec2::ZERO, |(_, nudge)| *nudge);
        let Some(unit) = world.state.units.at(index).filter(|unit| !world.state.units.is_new(unit.id)) else {
            continue;
        };
        if unit.motion().wish().is_some() {
            of_host.extend(wish_for_move(world, index, nudge));
            continue;
        }
        if has_scene {
            in_scene.push(Departure::of(&world.state, unit));
        }
        let has_moved = move_unit(world, index, nudge);
        if has_scene && has_moved.is_none() {
            in_scene.pop();
        }
        any_moved |= has_moved.unwrap_or(false);
    }
    nudges.clear();
    world.scratch.nudges = nudges;
    if world.host.needs.any_of(Needs::GROUND) {
        follow_ground_at_rest(world, &in_scene);
    }
    if !(of_host.is_empty() && in_scene.is_empty()) {
        keep_to_scene(world, &in_scene);
        make_host_moves(world, of_host);
        any_moved = true;
    }
    if any_moved {
        world.indexes.invalidate_units();
    }
}

/// How far it can walk in `elapsed`.
#[inline]
pub(super) fn reach_of(world: &mut World, id: Id, walks: bool, elapsed: Time) -> f32 {
    let speed_stat = world.content.game.speed_stat.filter(|_| walks);
    (speed_stat.map_or(0.0, |stat| stat_or_default(world, id, stat).clamp(0.0, 1e6)) * elapsed.seconds()) as f32
}

/// Gives whether it moved. `None` if it is at rest.
fn move_unit(world: &mut World, index: usize, nudge: Vec2) -> Option<bool> {
    let unit = world.state.units.at(index)?;
    let id = unit.id;
    let height = unit.height();
    let floor = world.state.floor_under(unit);
    if nudge == Vec2::ZERO && unit.motion().is_still(floor) {
        return None;
    }
    let elapsed = world.content.game.step.scaled(unit.rate());
    let seconds = elapsed.seconds() as f32;
    let can_move = world.state.allows(unit, Control::Move);
    let was_in_air = unit.motion().height() > floor || unit.motion().rise() != 0.0;
    let is_lifted = unit.motion().is_lifted();
    let reach = reach_of(world, id, can_move && unit.motion().is_walking(), elapsed);
    if world.state.map.is_some() {
        leave_wall(world, id);
    }
    if !is_lifted && (was_in_air || world.state.units.at(index)?.motion().height() < floor) {
        world.state.fall(&world.content, id, floor, seconds);
    }

    let top = world.state.limits.coordinates as f32;
    let tick = world.state.tick();
    let unit = world.state.units.at_mut(index)?;
    let pushed = unit.begin_move(elapsed, tick);
    if is_lifted {
        unit.set_height((unit.height() + pushed.z).min(top).max(floor));
        unit.set_rise(0.0);
    }
    let (turned, stride) = if !unit.motion().has_route() || reach == 0.0 {
        (Turned::default(), unit.motion().heading() * reach)
    } else {
        follow_route(world, id, reach, nudge != Vec2::ZERO)?
    };
    let nudge = if nudge != Vec2::ZERO && can_move && !world.state.is_squeezing_through(id, stride, nudge * seconds) {
        nudge
    } else {
        Vec2::ZERO
    };
    let wanted = stride + pushed.truncate() + nudge * seconds;
    let Moved { offset: last, has_met_wall } = displace_unit(world, id, wanted);
    if has_met_wall {
        world.state.reconsider_route(id, last.dot(stride) < 0.1 * stride.length_squared());
    }

    if world.state.has_had.solid_units {
        note_headway(world, id, stride, last);
    }

    let swept = turned.offset + last;
    let walked = turned.length + last.length_squared().min(stride.length_squared()).sqrt();
    world.state.units.get_quietly(id)?.finish_move(swept, walked, world.content.game.tick_rate);
    if world.state.has_heights() {
        world.state.put_on_floor(id);
    }
    if world.state.is_3d {
        let unit = world.state.units.get_quietly(id)?;
        unit.note_climb(unit.height() - height, world.content.game.tick_rate);
    }
    if was_in_air || is_lifted {
        land_on_feet(world, id);
        make_room(world, id);
    }
    Some(swept != Vec2::ZERO)
}
