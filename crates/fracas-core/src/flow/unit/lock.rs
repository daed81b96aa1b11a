//! Putting locks on units, and what follows when they are lifted.

use crate::base::{Id, Time};
use crate::content::{Control, Immunity};
use crate::flow::area::ask_to_regroup;
use crate::flow::budget::charge;
use crate::flow::instant::{Phase, backdated, own_time};
use crate::flow::timeline::interrupt_casting;
use crate::flow::world::World;
use crate::schema::Flags;
use crate::state::Lock;

/// Immunities that ended in this tick before units moved, each with the share of the tick that it still covered.
pub(crate) type EndedImmunities = Vec<(Id, Flags<Immunity>, f32)>;

pub(crate) fn add_lock(world: &mut World, unit: Id, lock: Lock) {
    if let Some(unit) = world.state.units.get_mut(unit).filter(|unit| unit.is_alive()) {
        unit.locks.push(lock);
        let count = unit.locks.len();
        charge(world, count / 16);
    }
}

pub(crate) fn impose_lock(world: &mut World, unit: Id, lock: Lock) {
    add_lock(world, unit, lock);
    if lock.timeline.is_none() && lock.forbids.has(Control::Cast) {
        interrupt_casting(world, unit);
    }
}

/// Controllers all act at one instant, so a stun that one of them gives another unit waits until they all have.
#[inline]
pub(crate) fn would_preempt(world: &World, unit: Id, forbids: Flags<Control>) -> bool {
    world.scratch.thinker.is_some_and(|thinker| thinker != unit) && forbids.has(Control::Cast)
}

/// Drops the locks of a timeline that has `played` this far.
pub(crate) fn unlock(world: &mut World, unit: Id, timeline: Id, played: Time) {
    for lock in world.state.take_locks(unit, |lock| lock.timeline == Some(timeline) && lock.until <= played) {
        note_lifted(world, unit, lock.forbids, lock.immune);
    }
}

/// A timeline has run to its end. Its locks that have a duration of their own go on, on the unit's clock.
pub(crate) fn hand_over_locks(world: &mut World, id: Id, timeline: Id, played: Time) {
    let Some(now) = world.state.units.get(id).map(|unit| own_time(world, unit)) else { return };
    for lock in world.state.units.get_mut(id).into_iter().flat_map(|unit| &mut unit.locks) {
        if lock.timeline == Some(timeline) && lock.until > played && lock.until != Time::NEVER {
            lock.timeline = None;
            lock.until = now + (lock.until - played);
        }
    }
}

/// At the start of a tick, for the locks that are on the unit's clock.
pub(super) fn expire_locks(world: &mut World, id: Id) {
    let Some(unit) = world.state.units.get(id) else { return };
    let clock = unit.clock(world.state.time);
    let rate = unit.clock_rate;
    for lock in world.state.take_locks(id, |lock| lock.timeline.is_none() && lock.until <= clock) {
        let late = world.content.game.lateness(clock - lock.until, rate);
        backdated(world, late, |world| note_lifted(world, id, lock.forbids, lock.immune));
    }
}

/// A lock or a buff that forbade or warded off these has ended.
pub(crate) fn note_lifted(world: &mut World, unit: Id, forbids: Flags<Control>, immune: Flags<Immunity>) {
    if forbids.has(Control::Cast) {
        note_freed(world, unit);
    }
    if matches!(world.scratch.instant.phase, Phase::Orders | Phase::Due) {
        if !immune.is_empty() {
            let covered = 1.0 - world.scratch.instant.late.seconds() / world.content.game.step.seconds();
            world.scratch.ended_immunities.push((unit, immune, covered as f32));
        }
    } else if immune.has(Immunity::Areas) {
        ask_to_regroup(world, unit);
    }
}

/// Something that kept the unit from casting has ended.
pub(crate) fn note_freed(world: &mut World, id: Id) {
    let now = world.state.units.get(id).map(|unit| own_time(world, unit));
    if let Some(unit) = world.state.units.get_quietly(id) {
        unit.freed = unit.freed.max(now);
        unit.freed_in = world.state.tick;
    }
}

/// Whether it was immune when `share` of this tick had passed, so that a dodge covers all of its own dash.
#[inline]
pub(crate) fn was_immune(world: &World, unit: Id, to: Immunity, share: f32) -> bool {
    world.state.is_immune(unit, to)
        || world.scratch.ended_immunities.iter().any(|ended| ended.0 == unit && ended.1.has(to) && share < ended.2)
}
