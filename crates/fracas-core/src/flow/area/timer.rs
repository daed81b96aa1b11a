//! An area's ticks and its end. Those inside a tick come at their instant, and the rest in its turn, once it has taken members.

use super::life::end_area;
use super::membership::review_after_moves;
use crate::base::{Id, Time};
use crate::content::AreaEnding;
use crate::flow::hook::{Site, run_optional};
use crate::flow::instant::{backdated, is_mid_tick, least_late};
use crate::flow::ownership::release_all;
use crate::flow::world::World;
use crate::space::IdList;
use crate::state::{Area, Closing};

pub(crate) fn schedule_areas(world: &mut World) {
    for index in world.state.areas.indices() {
        if let Some(area) = world.state.areas.at(index).filter(|area| !world.state.areas.is_new(area.id)) {
            schedule_area(world, area.id);
        }
    }
}

/// Its age at its next tick or its end, and how long before the end of this tick that is.
fn next_time(world: &World, area: &Area) -> (Time, Time) {
    let age = area.next_tick().min(area.flight.duration).max(area.flight.elapsed);
    let at_end = area.flight.elapsed + area.span(world.content.game.step, Time::ZERO);
    (age, world.content.game.lateness(at_end - age, area.flight.time_scale.into()))
}

fn schedule_area(world: &mut World, id: Id) -> Option<()> {
    let (_, late) = next_time(world, world.state.areas.live(id).filter(|area| area.model.is_timed)?);
    (late > Time::INSTANT).then(|| world.scratch.due_early.add(late, id))
}

/// Runs a tick, or ends it, before anything has moved. Its age is written for good only in its turn.
pub(crate) fn run_area_early(world: &mut World, id: Id) -> Option<()> {
    let area = world.state.areas.live(id)?;
    let (age, late) = next_time(world, area);
    if late + Time::INSTANT < area.closes_at() {
        return None;
    }
    if late < least_late(world) {
        return schedule_area(world, id);
    }
    if area.next_tick() > area.flight.duration {
        close_area(world, id, AreaEnding::Expired);
        return None;
    }
    let start = area.flight.elapsed;
    tick_area(world, id, age);
    world.state.areas.live_mut(id)?.flight.elapsed = start;
    schedule_area(world, id)
}

fn tick_area(world: &mut World, id: Id, age: Time) {
    let Some(area) = world.state.areas.live_mut(id) else { return };
    area.count_tick(age);
    let on_tick = area.model.on_tick.clone().filter(|_| !world.state.is_suspended(id));
    run_optional(world, &on_tick, Site::new(id, "on_tick"), &[id.into()]);
}

pub(crate) fn update_areas(world: &mut World) {
    for index in world.state.areas.indices() {
        update_area(world, index);
    }
}

fn update_area(world: &mut World, index: usize) -> Option<()> {
    let id = world.state.areas.live_at(index)?.id;
    world.state.give_area_its_turn(id)?;
    review_after_moves(world, id);
    if world.state.areas.is_new(id) {
        return None;
    }
    let left_over = age_area(world, id, world.state.areas.live(id)?.closes_at())?;
    let area = world.state.areas.live(id)?;
    let has_expired = area.flight.elapsed >= area.flight.duration;
    let Closing { reason, late } =
        area.closing().or(has_expired.then_some(Closing { reason: AreaEnding::Expired, late: left_over }))?;
    backdated(world, late, |world| end_area(world, id, reason));
    Some(())
}

/// Runs its ticks up to `late` before the end of this tick, each at its own instant. One that falls on its end still
/// fires. Gives how long before the end of the tick it stopped.
fn age_area(world: &mut World, id: Id, late: Time) -> Option<Time> {
    let step = world.content.game.step;
    let area = world.state.areas.live_mut(id)?;
    let start = area.flight.elapsed;
    let rate = f64::from(area.flight.time_scale);
    let at_end = start + area.span(step, Time::ZERO);
    let target = start + area.span(step, (late - Time::INSTANT).max(Time::ZERO));
    area.settle_head_start();
    loop {
        let area = world.state.areas.live_mut(id)?;
        let last = target.min(area.flight.duration).max(area.flight.elapsed);
        if area.next_tick() > last {
            area.flight.elapsed = last.max(area.last_tick());
            return Some(world.content.game.lateness(at_end - last, rate));
        }
        // A period that has just been shortened owes no ticks for the past.
        let due = area.next_tick().max(area.flight.elapsed);
        backdated(world, world.content.game.lateness(at_end - due, rate), |world| tick_area(world, id, due));
    }
}

fn awaits_its_turn(world: &World, id: Id) -> bool {
    is_mid_tick(world)
        && !world.state.areas.is_new(id)
        && world.state.areas.live(id).is_some_and(|area| area.aged() != world.state.tick())
}

/// Ends an area for a cause outside it. It gives nothing more, but first has its turn in this tick: it meets those
/// on the last of its way, and gets the ticks that were due by now.
pub(crate) fn close_area(world: &mut World, id: Id, reason: AreaEnding) {
    if !awaits_its_turn(world, id) {
        return end_area(world, id, reason);
    }
    if let Some(area) = world.state.areas.live_mut(id) {
        area.close(Closing { reason, late: world.scratch.instant.late });
    }
    release_all(world, id);
}

/// A tick that is due by now is not lost to whatever removes the area before its turn has come.
pub(super) fn tick_area_before_ending(world: &mut World, id: Id) {
    if awaits_its_turn(world, id)
        && !world.calls.stack.contains(&id)
        && let Some(area) = world.state.give_area_its_turn(id)
    {
        let late = area.closes_at().max(world.scratch.instant.late);
        age_area(world, id, late);
    }
}

/// The areas on a named clock: all, or those that one unit cast.
pub(crate) fn areas_counting(world: &World, clock: &str, caster: Option<Id>) -> IdList {
    let counts = |area: &&Area| *area.model.clock == *clock && (caster.is_none() || area.flight.caster == caster);
    world.state.areas.iter().filter(counts).map(|area| area.id).collect()
}

/// Ages an area by one count of its clock, and runs the ticks that fall in it.
pub(crate) fn count_for_area(world: &mut World, id: Id) -> Option<()> {
    let target = world.state.areas.live(id)?.flight.elapsed + Time::SECOND;
    loop {
        let area = world.state.areas.live_mut(id)?;
        let last = target.min(area.flight.duration).max(area.flight.elapsed);
        if area.next_tick() > last {
            area.flight.elapsed = last;
            return Some(());
        }
        let due = area.next_tick().max(area.flight.elapsed);
        tick_area(world, id, due);
    }
}

pub(crate) fn expire_counted_area(world: &mut World, id: Id) {
    if world.state.areas.live(id).is_some_and(|area| area.flight.elapsed >= area.flight.duration) {
        end_area(world, id, AreaEnding::Expired);
    }
}
