//! Bullets and what stops them: the map's walls, the host's, and in three dimensions the ground.

use glam::Vec3;

use super::end_bullet;
use super::leg::{Leg, resume};
use crate::base::Id;
use crate::content::{AtWall, BulletEnding, Path};
use crate::flow::flight::fall_for;
use crate::flow::hook::run_optional;
use crate::flow::host::{Need, Needs, Sweep, ask_for_sweeps, first_wall};
use crate::flow::{Site, World};
use crate::space::Wall;
use crate::state::Bullet;

/// Some hosts find nothing for a sweep that starts in touch.
const SHORT_OF_WALL: f32 = 0.01;

#[inline]
pub(super) fn wall_for(world: &World, bullet: &Bullet, offset: Vec3) -> Option<Wall> {
    if world.state.map.is_none() && !world.host.needs.any_of(Needs::WALLS) {
        return if offset.z < 0.0 { open_ground(world, bullet, offset) } else { None };
    }
    if bullet.model.wall == AtWall::Pass {
        return None;
    }
    let level = bullet.model.layer.at(bullet.flight.height);
    first_wall(world, bullet.id, bullet.flight.center(), offset, bullet.body_radius(), level)
}

/// With no map, units may stand below level 0, so the ground stops only what falls. Down there it is its caster's.
fn open_ground(world: &World, bullet: &Bullet, offset: Vec3) -> Option<Wall> {
    if bullet.model.gravity_scale.0 == 0.0 || bullet.model.wall == AtWall::Pass {
        return None;
    }
    if world.host.needs.any_of(Needs::GROUND) {
        let from = bullet.flight.center();
        let mut sweeps = [Sweep::new(bullet.id, from, from + offset, bullet.body_radius(), bullet.model.layer)];
        ask_for_sweeps(world, Need::Ground, &mut sweeps);
        return sweeps[0].wall(true);
    }
    let height = bullet.flight.height;
    let of_caster = || world.state.units.get(bullet.flight.caster?).map(|caster| world.state.floor_under(caster));
    let level = if height >= 0.0 { 0.0 } else { of_caster().filter(|level| *level <= height)? };
    Wall::ground(level, height - bullet.body_radius(), offset.z)
}

/// Asks the host at once about all the bullets whose next move is known. Any other move is asked about when it comes.
pub(super) fn foresee_walls(world: &mut World) {
    if !world.host.needs.any_of(Needs::WALLS) {
        return;
    }
    world.state.bullets.hand_all_back();
    let state = &world.state;
    let is_plain = |bullet: &&Bullet| {
        matches!(bullet.model.path, Path::Straight)
            && bullet.model.wall != AtWall::Pass
            && !state.bullets.is_new(bullet.id)
    };
    let next_move = |bullet: &Bullet| {
        let flight = &bullet.flight;
        let scale = f64::from(flight.time_scale) * state.imposed_time_scale(bullet.id, bullet.areas());
        let span = flight.within_duration((world.content.game.step + state.head_start(bullet.id)).scaled(scale));
        let seconds = span.seconds() as f32;
        let offset = match world.content.game.gravity * bullet.model.gravity_scale.0 {
            0.0 => flight.heading() * (flight.speed * seconds),
            gravity => fall_for(flight.velocity(), gravity, seconds).1,
        };
        Sweep::new(bullet.id, flight.center(), flight.center() + offset, bullet.body_radius(), bullet.model.layer)
    };
    let mut sweeps = std::mem::take(&mut world.scratch.foreseen);
    sweeps.extend(state.bullets.iter().filter(is_plain).map(next_move).filter(|sweep| sweep.from != sweep.to));
    ask_for_sweeps(world, Need::Walls, &mut sweeps);
    world.scratch.foreseen = sweeps;
}

/// Gives the leg that it goes on with, if it does.
pub(super) fn meet_wall(world: &mut World, id: Id, wall: Wall, leg: Leg) -> Option<Leg> {
    let bullet = world.state.bullets.live(id)?;
    let model = bullet.model.clone();
    // One that is inside a wall has nothing to slide along or bounce off.
    let ends = model.wall == AtWall::End
        || world.state.is_in_wall(bullet.flight.position, model.layer.at(bullet.flight.height));
    // The host has yet to see this tick's move, on which it may touch someone. It meets the wall again in the next.
    if ends
        && world.state.host_contacts
        && model.host_contacts
        && (leg.offset * wall.time).length() > 2.0 * SHORT_OF_WALL
    {
        let back = bullet.flight.center() - leg.offset.normalize_or_zero() * SHORT_OF_WALL;
        let is_3d = world.state.is_3d;
        world.state.bullets.live_mut(id)?.flight.put_at(back, is_3d);
        return None;
    }
    let gravity = world.content.game.gravity * model.gravity_scale.0;
    let flight = &mut world.state.bullets.live_mut(id)?.flight;
    // One that has come down by no more than gravity adds in a tick or two lies there, and does not bounce for ever.
    let impact = -flight.velocity().dot(wall.normal);
    let is_lying = !ends && wall.normal.z > 0.0 && impact < 2.0 * gravity * world.content.game.step_seconds;
    let how = if is_lying { AtWall::Slide } else { model.wall };
    let seconds = leg.seconds * (1.0 - wall.time);
    // Its velocity is that of the tick's end. To bounce with that would give it energy.
    let falls_on = how == AtWall::Bounce && gravity > 0.0 && !ends;
    if falls_on {
        flight.set_velocity(fall_for(flight.velocity(), gravity, -seconds).0);
    }
    let mut offset = if ends { Vec3::ZERO } else { flight.glance(how, wall, leg.offset) };
    if how == AtWall::Slide && gravity > 0.0 {
        flight.set_velocity(flight.velocity().reject_from_normalized(wall.normal));
    }
    if model.wall == AtWall::Bounce && !ends {
        flight.speed *= model.bounciness.0 as f32;
        offset *= model.bounciness.0 as f32;
    }
    if falls_on {
        let velocity;
        (velocity, offset) = fall_for(flight.velocity(), gravity, seconds);
        flight.set_velocity(velocity);
    }
    let before = world.state.bullets.get(id)?.course(world);
    if !is_lying {
        run_optional(world, &model.on_wall, Site::new(id, "on_wall"), &[id.into(), wall.normal.to_array().into()]);
    }
    if ends {
        end_bullet(world, id, BulletEnding::Wall);
    }
    let bullet = world.state.bullets.live(id)?;
    if bullet.course(world) != before {
        return Some(Leg { is_turn: true, ..resume(bullet.course(world), leg, wall.time, before) });
    }
    // A slide that would turn back has reached a corner.
    let goes_on = how == AtWall::Bounce || offset.dot(bullet.flight.heading()) > 1e-6;
    goes_on.then_some(Leg { offset, seconds, window: leg.window.after(wall.time), is_turn: true })
}
