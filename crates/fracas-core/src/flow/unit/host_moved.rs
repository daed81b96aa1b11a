//! Units that the host moves. The engine says what it wishes for, and the host where the body ended.

use glam::{Vec2, Vec3};

use super::bodies::index_body;
use super::footing::find_ground;
use super::movement::reach_of;
use super::walk::stride_along_route;
use crate::base::{Id, Result, UnitId};
use crate::content::Control;
use crate::flow::follow_up::{FollowUp, add_follow_up};
use crate::flow::host::{Move, Needs, ask_for_moves};
use crate::flow::nearby::index_unit;
use crate::flow::{World, together};
use crate::space::Places;
use crate::state::Wish;

/// A body that rises by less than this share of what was wished has met a ceiling.
const BUMPED: f32 = 0.5;

pub(crate) fn set_host_moved(world: &mut World, id: Id, is_on: bool) -> Result<()> {
    let unit = world.state.units.read(id)?;
    if unit.motion().wish().is_some() == is_on {
        return Ok(());
    }
    let ground = (is_on && world.state.is_3d).then(|| world.state.floor_under(unit));
    let unit = world.state.units.edit(id)?;
    unit.set_wish(is_on.then(Wish::default));
    unit.set_ground(ground);
    if !is_on {
        find_ground(world, id);
    }
    Ok(())
}

/// Works out this tick's walk, forced moves and fall, and gives them as one move.
pub(super) fn wish_for_move(world: &mut World, index: usize, nudge: Vec2) -> Option<Move> {
    let unit = world.state.units.at(index)?;
    let id = unit.id;
    let elapsed = world.content.game.step.scaled(unit.rate());
    let seconds = elapsed.seconds() as f32;
    let can_move = world.state.allows(unit, Control::Move);
    let gravity = world.state.gravity_on(&world.content, unit);
    let is_lifted = unit.motion().is_lifted();
    let floor = world.state.floor_under(unit);
    let reach = reach_of(world, id, can_move && unit.motion().is_walking(), elapsed);
    let stride = stride_along_route(world, id, reach)?;
    // In a flat game the height stays the engine's.
    if !world.state.is_3d {
        world.state.fall(&world.content, id, floor, seconds);
    }
    let is_3d = world.state.is_3d;
    let tick = world.state.tick();
    let unit = world.state.units.at_mut(index)?;
    let mut offset =
        unit.begin_move(elapsed, tick) + (stride + if can_move { nudge * seconds } else { Vec2::ZERO }).extend(0.0);
    if is_lifted {
        unit.set_rise(0.0);
    } else if is_3d {
        // One that stands is pressed down a little, which is how a character controller tells that it does.
        let rise = unit.motion().rise();
        offset.z = (rise - gravity * seconds / 2.0) * seconds;
        unit.set_rise((rise - gravity * seconds).clamp(-1e6, 1e6));
    }
    let velocity = offset * world.content.game.tick_rate as f32;
    unit.set_wish(Some(Wish { velocity, stride: stride.length() }));
    unit.forget_move();
    let unit = world.state.units.at(index)?;
    let from = world.state.place_of_unit(unit);
    let bound = Vec3::splat(world.state.limits.coordinates as f32);
    let to = (from + offset).clamp(-bound, bound);
    let grounded = unit.height() <= floor && offset.z <= 0.0;
    Some(Move { unit: UnitId(id), from: from.into(), velocity: velocity.into(), to: to.into(), grounded })
}

/// Asks the host for all the moves at once. One that does not answer here reports each later.
pub(super) fn make_host_moves(world: &mut World, mut moves: Vec<Move>) {
    // A bot that looks ahead must not move the host's bodies, so its moves go as wished.
    let is_imagined = world.scratch.imaginings > 0;
    if moves.is_empty() || !(is_imagined || (world.host.needs.any_of(Needs::MOVES) && ask_for_moves(world, &mut moves)))
    {
        return;
    }
    for Move { unit, from, to, grounded, .. } in moves {
        let to = Vec3::from(to);
        take_move(world, unit.0, if is_imagined && grounded { to.with_z(from[2]) } else { to }, grounded);
    }
}

/// Puts a unit where the host's body ended, as having swept all on the way. Gives how far it has gone up.
fn take_move(world: &mut World, id: Id, to: Vec3, grounded: bool) -> Option<f32> {
    let is_3d = world.state.is_3d;
    let bottom = -(world.state.limits.coordinates as f32);
    let tick_rate = world.content.game.tick_rate;
    let unit = world.state.units.live_mut(id)?;
    let wish = unit.motion().wish();
    let swept = to.truncate() - unit.position();
    let risen = if is_3d { to.z - unit.height() } else { 0.0 };
    unit.take_corners();
    unit.put_at(to.truncate());
    unit.finish_move(swept, swept.length().min(wish.map_or(0.0, |wish| wish.stride)), tick_rate);
    if is_3d {
        unit.set_height(to.z);
        unit.note_climb(risen, tick_rate);
    }
    if let Some(wish) = wish.filter(|_| is_3d) {
        let is_rising = wish.velocity.z > 0.0 && unit.motion().climb() >= BUMPED * wish.velocity.z;
        if !is_rising && (grounded || wish.velocity.z > 0.0) {
            unit.set_rise(0.0);
        }
        unit.set_ground(Some(if grounded && !is_rising { to.z } else { bottom }));
    }
    index_body(world, id);
    Some(risen)
}

/// For a host that moves its bodies between ticks.
pub(crate) fn report_move(world: &mut World, id: Id, to: Vec3, grounded: bool) -> Result<()> {
    together(world, |world| {
        let unit = world.state.units.read(id)?;
        let from = Places::from_slice(&[unit.position()]);
        let is_engines = unit.motion().wish().is_none();
        let Some(risen) = take_move(world, id, to, grounded) else { return Ok(()) };
        world.state.units.edit(id)?.forget_move();
        if is_engines {
            find_ground(world, id);
        }
        index_unit(world, id);
        add_follow_up(world, FollowUp::Regroup { unit: id, from, risen });
        Ok(())
    })
}
