//! The order of a tick.

use super::area::{move_areas, run_area_early, schedule_areas, update_areas};
use super::budget::charge;
use super::buff::{ask_for_missing_gifts, expire_buffs, put_off_brief_buffs, schedule_buffs, tick_due_buffs};
use super::bullet::move_bullets;
use super::host::look_around;
use super::instant::{Phase, backdated};
use super::leak::look_for_leaks;
use super::queue::drain_queue;
use super::scenario::tick_scenario;
use super::scratch::Scratch;
use super::skill::follow_cast_orders;
use super::timeline::{play_due_timelines, release_ended_timelines, schedule_timelines};
use super::unit::{
    advance_unit_clocks, move_units, remove_expired_units, remove_if_expired, run_controllers, run_due_thoughts,
    schedule_removals,
};
use super::world::{World, check_idle, together};
use crate::base::{Kind, Result, Time, with_stack};

type Work = fn(&mut World);

const PHASES: [(Phase, Work); 6] = [
    (Phase::Orders, give_orders),
    (Phase::Due, run_what_is_due),
    (Phase::Motion, move_units_and_areas),
    (Phase::Motion, move_bullets),
    (Phase::Motion, update_areas),
    (Phase::Over, ask_for_missing_gifts),
];

/// Runs one tick.
pub(crate) fn step_world(world: &mut World) -> Result<()> {
    check_idle(world, "step")?;
    // Checked once here, or on a small stack each hook would borrow one of its own.
    with_stack(|| run_tick(world))?;
    if cfg!(debug_assertions) {
        world.state.assert_in_step(&world.content);
    }
    Ok(())
}

fn run_tick(world: &mut World) -> Result<()> {
    together(world, |world| {
        charge(world, world.state.instance_count());
        begin_tick(world);
        for (phase, run) in PHASES {
            world.scratch.instant.phase = phase;
            run(world);
            drain_queue(world);
        }
        world.scratch.instant.phase = Phase::BetweenTicks;
        look_for_leaks(world);
        world.scratch.ended_immunities.clear();
        world.state.inputs.forget_presses();
        Ok(())
    })
}

fn begin_tick(world: &mut World) {
    world.state.begin_tick(world.content.game.step);
    world.scratch.instant.phase = Phase::Orders;
    if !world.takes_shortcuts {
        world.state.wake_everything();
    }
    advance_unit_clocks(world);
}

fn give_orders(world: &mut World) {
    world.state.inputs.deliver_presses();
    tick_scenario(world);
    run_controllers(world);
    if world.state.has_had.cast_orders {
        follow_cast_orders(world);
    }
}

/// All that has a time of its own, instant by instant, so that the order does not depend on the length of a tick.
fn run_what_is_due(world: &mut World) {
    schedule_timelines(world);
    schedule_areas(world);
    schedule_removals(world);
    world.state.alarms.ring(world.state.time());
    let mut late = Time::NEVER;
    loop {
        schedule_buffs(world);
        let Scratch { due_timelines, due_buffs, due_early, due_thoughts, .. } = &world.scratch;
        let all = [due_timelines.next(), due_buffs.next(), due_early.next(), due_thoughts.next()];
        let Some(next) = all.into_iter().flatten().max() else { break };
        late = late.min(next);
        backdated(world, late, run_instant);
    }
    put_off_brief_buffs(world);
}

/// All that is due at one instant acts before any of it is stopped: a tick that falls on an end still fires.
fn run_instant(world: &mut World) {
    play_due_timelines(world);
    loop {
        let has_ticked = tick_due_buffs(world);
        drain_queue(world);
        // Their hooks may have brought others forward.
        if !has_ticked {
            break;
        }
    }
    release_ended_timelines(world);
    expire_buffs(world);
    drain_queue(world);
    run_early(world);
    run_due_thoughts(world);
    drain_queue(world);
}

/// What falls on the very end of the tick waits until everything has moved.
fn run_early(world: &mut World) {
    let due = world.scratch.due_early.take(world.scratch.instant.late);
    for &area in due.iter().filter(|id| id.kind() == Kind::Area) {
        run_area_early(world, area);
    }
    for &unit in due.iter().filter(|id| id.kind() == Kind::Unit) {
        remove_if_expired(world, unit);
    }
    world.scratch.due_early.recycle(due);
    drain_queue(world);
}

fn move_units_and_areas(world: &mut World) {
    move_units(world);
    move_areas(world);
    look_around(world, None);
    remove_expired_units(world);
}
