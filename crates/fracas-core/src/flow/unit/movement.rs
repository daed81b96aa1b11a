//! A unit's move in one tick: its walk, its forced moves and its fall.

use super::bodies::{Moved, displace_unit, make_room, step_out};
use super::footing::{land_on_feet, leave_wall};
use super::jam::note_headway;
use super::spacing::find_nudges;
use super::stat::stat_or_default;
use super::walk::{Turned, follow_route};
use crate::base::{Id, Result};
use crate::content::Control;
use crate::flow::area::ask_to_regroup;
use crate::flow::nearby::index_unit;
use crate::flow::world::{World, together};
use glam::Vec2;

/// Moves a unit there at once, whatever lies between. A host that keeps movement for itself calls this.
pub(crate) fn set_position(world: &mut World, unit: Id, position: [f32; 2]) -> Result<()> {
    let position = world.state.limits.check_position(position.into())?;
    together(world, |world| {
        if let Some(found) = world.state.units.live_mut(unit) {
            found.put_at(position);
            note_jump(world, unit);
        }
        Ok(())
    })
}

/// A unit has come to where it is in no time.
pub(super) fn note_jump(world: &mut World, id: Id) {
    if let Some(unit) = world.state.units.get_mut(id) {
        unit.forget_move();
    }
    world.state.put_on_floor(id);
    if world.state.has_had.solid_units {
        step_out(world, id);
    }
    index_unit(world, id);
    ask_to_regroup(world, id);
}

pub(crate) fn move_units(world: &mut World) {
    let mut nudges = find_nudges(world);
    let mut crowding = nudges.iter().peekable();
    let mut any_moved = false;
    let mut walk = world.state.restless_units();
    while let Some(index) = walk.next(&world.state) {
        let nudge = crowding.next_if(|(crowded, _)| *crowded == index).map_or(Vec2::ZERO, |(_, nudge)| *nudge);
        any_moved |= move_unit(world, index, nudge).unwrap_or(false);
    }
    nudges.clear();
    world.scratch.nudges = nudges;
    if any_moved {
        world.indexes.invalidate_units();
    }
}

/// Gives whether it moved.
fn move_unit(world: &mut World, index: usize, nudge: Vec2) -> Option<bool> {
    let unit = world.state.units.at(index).filter(|unit| !world.state.units.is_new(unit.id))?;
    let id = unit.id;
    let floor = world.state.floor_under(unit);
    if nudge == Vec2::ZERO && unit.motion().is_still(floor) {
        return None;
    }
    let elapsed = world.content.game.step.scaled(unit.rate());
    let seconds = elapsed.seconds() as f32;
    let can_move = world.state.allows(unit, Control::Move);
    let was_in_air = unit.motion().height() > floor || unit.motion().rise() != 0.0;
    let speed_stat = world.content.game.speed_stat.filter(|_| can_move && unit.motion().is_walking());
    let speed = speed_stat.map_or(0.0, |stat| stat_or_default(world, id, stat).clamp(0.0, 1e6));
    if world.state.map.is_some() {
        leave_wall(world, id);
    }
    if was_in_air || world.state.units.at(index)?.motion().height() < floor {
        world.state.fall(&world.content, id, floor, seconds);
    }

    let reach = (speed * elapsed.seconds()) as f32;
    let tick = world.state.tick();
    let unit = world.state.units.at_mut(index)?;
    let pushed = unit.begin_move(elapsed, tick);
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
    let wanted = stride + pushed + nudge * seconds;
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
    if was_in_air {
        land_on_feet(world, id);
        make_room(world, id);
    }
    Some(swept != Vec2::ZERO)
}
