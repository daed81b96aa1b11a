//! Ticks and expiry, on time and on named clocks.

use super::end::end_buff;
use super::gift::drop_timed_stacks;
use super::listen::prefetch_buffs;
use crate::base::{AHEAD, Id, Result, Time};
use crate::content::{BuffEnding, ModelRef};
use crate::flow::hook::{Site, run_hook_of};
use crate::flow::instant::{Phase, backdated, least_late};
use crate::flow::world::World;
use crate::state::{Buff, GiverHold, Rank};

/// The latest time on its clock that counts as this instant.
#[inline]
fn horizon(world: &World, buff: &Buff) -> Option<Time> {
    Some(world.state.buff_clock(&buff.model, world.state.units.get(buff.carrier())?, least_late(world)))
}

/// This instant on its clock. Hooks of different phases may meet it out of order, but never before it began.
#[inline]
pub(crate) fn now_for(world: &World, id: Id) -> Result<Time> {
    let buff = world.state.buffs.read(id)?;
    let unit = world.state.units.read(buff.carrier())?;
    Ok(world.state.buff_clock(&buff.model, unit, world.scratch.instant.late).max(buff.renewed()))
}

/// Enters the due buffs of the units whose alarm is due in the agenda. The alarms are set for their other buffs, so
/// each of these must be rescheduled or ended.
#[inline]
pub(crate) fn schedule_buffs(world: &mut World) {
    if !world.state.alarms.due_slots().is_empty() {
        answer_alarms(world);
    }
}

fn answer_alarms(world: &mut World) {
    for turn in 0..world.state.alarms.due_slots().len() {
        let due_slots = world.state.alarms.due_slots();
        if let Some(&later) = due_slots.get(turn + AHEAD) {
            world.state.units.prefetch(later as usize);
        }
        let slot = due_slots[turn] as usize;
        let mut alarm = Time::NEVER;
        if let Some(unit) = world.state.units.in_slot(slot) {
            let now = unit.clock(world.state.time());
            for carried in unit.carried() {
                if carried.due > now {
                    alarm = alarm.min(carried.due);
                    continue;
                }
                let model = world.state.model_of(&world.content, carried);
                let is_early = carried.due < now && !model.traits.scales_time;
                let late = if is_early {
                    world.content.game.lateness(now - carried.due, unit.clock_rate())
                } else {
                    Time::ZERO
                };
                let rank = Rank::new(model, carried.id);
                world.scratch.due_buffs.add(late, rank);
                world.state.buffs.prefetch(carried.id.slot());
            }
            alarm = unit.world_time(alarm);
        }
        world.state.alarms.set(slot, alarm);
    }
    world.state.alarms.silence();
}

/// Ticks the buffs that are due at this instant, and notes those whose time is up. Gives whether any was due.
pub(crate) fn tick_due_buffs(world: &mut World) -> bool {
    schedule_buffs(world);
    let due = world.scratch.due_buffs.take(world.scratch.instant.late);
    for turn in 0..due.len() {
        prefetch_buffs(world, &due[turn..]);
        let id = due[turn].buff;
        let CaughtUp { has_ticked, has_run_out } = catch_up(world, id);
        if has_run_out {
            world.scratch.expiring.push(due[turn]);
        } else if !has_ticked {
            world.state.reschedule(&world.content, id);
        }
    }
    let was_any_due = !due.is_empty();
    world.scratch.due_buffs.recycle(due);
    was_any_due
}

pub(crate) fn expire_buffs(world: &mut World) {
    if world.scratch.expiring.is_empty() {
        return;
    }
    let mut expiring = std::mem::take(&mut world.scratch.expiring);
    // Hooks may have changed their priorities.
    expiring.retain_mut(|rank| {
        world.state.buffs.live(rank.buff).map(|buff| *rank = Rank::new(&buff.model, buff.id)).is_some()
    });
    expiring.sort_unstable();
    expiring.dedup();
    for turn in 0..expiring.len() {
        prefetch_buffs(world, &expiring[turn..]);
        let id = expiring[turn].buff;

        if world.state.buffs.is_new(id) && world.state.buffs.get(id).is_some_and(Buff::is_brief) {
            world.scratch.brief_buffs.push(id);
        } else if !expire_if_due(world, id) {
            world.state.reschedule(&world.content, id);
        }
    }
    expiring.clear();
    world.scratch.expiring = expiring;
}

pub(crate) fn put_off_brief_buffs(world: &mut World) {
    while let Some(id) = world.scratch.brief_buffs.pop() {
        world.state.reschedule(&world.content, id);
    }
}

/// A tick that is due by now is not lost to whatever ends the buff before its turn has come.
pub(super) fn tick_before_ending(world: &mut World, id: Id) {
    if !world.calls.stack.contains(&id)
        && world.state.buffs.live(id).is_some_and(|buff| buff.stacks() > 0 && world.state.is_alive(buff.carrier()))
    {
        catch_up(world, id);
    }
}

/// Controllers act before buffs have their turn. One whose time was up by then ends first, and is not refreshed.
#[inline]
pub(super) fn end_if_overdue(world: &mut World, id: Id) -> Option<()> {
    if world.scratch.instant.phase != Phase::Orders || world.state.buffs.is_new(id) || world.calls.stack.contains(&id) {
        return None;
    }
    let buff = world.state.buffs.live(id).filter(|buff| buff.model.is_timed)?;
    let unit = world.state.units.get(buff.carrier())?;
    let late = world.content.game.lateness(unit.clock(world.state.time()) - buff.end(), unit.clock_rate());
    (late > world.scratch.instant.late + Time::INSTANT).then(|| {
        backdated(world, late, |world| {
            catch_up(world, id);
            expire_if_due(world, id);
        });
    })
}

#[derive(Default)]
pub(crate) struct CaughtUp {
    has_ticked: bool,
    has_run_out: bool,
}

/// Runs the ticks that are due by this instant.
#[inline]
pub(crate) fn catch_up(world: &mut World, id: Id) -> CaughtUp {
    let mut result = CaughtUp::default();
    while let Some(buff) = world.state.buffs.live(id)
        && let Some(now) = horizon(world, buff)
    {
        if buff.next_tick() > now {
            result.has_run_out = buff.expires() <= now;
            break;
        }
        // With nothing to call, a long backlog is settled in one step.
        let is_silent = buff.model.on_tick.is_none() || world.calls.is_spent();
        if let Some(buff) = world.state.buffs.live_mut(id) {
            buff.reach_tick(is_silent.then_some(now));
        }
        world.state.reschedule(&world.content, id);
        run_buff_tick(world, id);
        result.has_ticked = true;
    }
    result
}

pub(super) fn run_buff_tick(world: &mut World, id: Id) {
    let Some(buff) = world.state.buffs.live_mut(id) else { return };
    if buff.is_suspended() {
        return;
    }
    buff.count_tick();
    let model = ModelRef::of(&buff.model, &world.content);
    run_hook_of(world, &model, |model| &model.on_tick, Site::new(id, "on_tick"), || [id.into()]);
}

#[inline]
fn has_run_out(world: &World, id: Id) -> bool {
    world.state.buffs.live(id).is_some_and(|buff| horizon(world, buff).is_some_and(|now| buff.expires() <= now))
}

pub(crate) fn expire_if_due(world: &mut World, id: Id) -> bool {
    if !has_run_out(world, id) {
        return false;
    }
    world.state.note_expiry(id);
    if world.state.buffs.get(id).is_some_and(|buff| buff.hold() == GiverHold::ForGood) {
        drop_timed_stacks(world, id);
    } else {
        end_buff(world, id, BuffEnding::Expired, None);
    }
    true
}
