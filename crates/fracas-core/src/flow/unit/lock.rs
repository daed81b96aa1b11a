//! Putting locks on units, and what follows when they are lifted.

use super::bodies::make_room;
use crate::base::{Id, Time};
use crate::content::{Control, Immunity};
use crate::flow::area::ask_to_regroup;
use crate::flow::budget::charge;
use crate::flow::instant::{Phase, backdated};
use crate::flow::timeline::interrupt_casting;
use crate::flow::world::World;
use crate::schema::Flags;
use crate::state::Lock;

/// An immunity that ended in this tick, before units moved.
pub(crate) struct EndedImmunity {
    unit: Id,
    to: Flags<Immunity>,
    /// The share of the tick that it still covered.
    covered: f32,
}

pub(crate) fn add_lock(world: &mut World, unit: Id, lock: Lock) {
    if let Some(unit) = world.state.units.get_mut(unit).filter(|unit| unit.is_alive()) {
        let count = unit.add_lock(lock);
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

/// At the start of a tick, for the locks that are on the unit's clock.
pub(super) fn expire_locks(world: &mut World, id: Id) {
    let Some(unit) = world.state.units.get(id) else { return };
    let clock = unit.clock(world.state.time());
    let rate = unit.clock_rate();
    for lock in world.state.take_locks(id, |lock| lock.timeline.is_none() && lock.until <= clock) {
        let late = world.content.game.lateness(clock - lock.until, rate);
        backdated(world, late, |world| note_lifted(world, id, lock.forbids, lock.immune));
    }
}

/// A lock or a buff that forbade or warded off these has ended.
pub(crate) fn note_lifted(world: &mut World, unit: Id, forbids: Flags<Control>, immune: Flags<Immunity>) {
    if forbids.has(Control::Cast) {
        world.state.note_freed(unit, world.scratch.instant.late);
    }
    if immune.has(Immunity::Bodies) {
        make_room(world, unit);
    }
    if matches!(world.scratch.instant.phase, Phase::Orders | Phase::Due) {
        if !immune.is_empty() {
            let covered = 1.0 - world.scratch.instant.late.seconds() / world.content.game.step.seconds();
            world.scratch.ended_immunities.push(EndedImmunity { unit, to: immune, covered: covered as f32 });
        }
    } else if immune.has(Immunity::Areas) {
        ask_to_regroup(world, unit);
    }
}

/// Whether it was immune when `share` of this tick had passed, so that a dodge covers all of its own dash.
#[inline]
pub(crate) fn was_immune(world: &World, unit: Id, to: Immunity, share: f32) -> bool {
    world.state.is_immune(unit, to)
        || world
            .scratch
            .ended_immunities
            .iter()
            .any(|ended| ended.unit == unit && ended.to.has(to) && share < ended.covered)
}
