//! Controls taken away and immunities given, for a time, and what follows when they are lifted.

use super::{Control, Immunity};
use crate::content::Flags;
use crate::time::Time;
use crate::world::Phase;
use crate::{Id, World};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Lock {
    pub(crate) forbids: Flags<Control>,
    pub(crate) immune: Flags<Immunity>,
    /// The timeline that owns it, on whose time `until` is read. Otherwise that is on the unit's clock.
    pub(crate) timeline: Option<Id>,
    pub(crate) until: Time,
}

/// Immunities that ended in this tick before units moved, each with the share of the tick that it still covered.
pub(crate) type EndedImmunities = Vec<(Id, Flags<Immunity>, f32)>;

impl World {
    pub(crate) fn lock(&mut self, unit: Id, lock: Lock) {
        if let Some(unit) = self.state.units.get_mut(unit).filter(|unit| unit.is_alive()) {
            unit.locks.push(lock);
            let count = unit.locks.len();
            self.charge(count / 16);
        }
    }

    pub(crate) fn impose_lock(&mut self, unit: Id, lock: Lock) {
        self.lock(unit, lock);
        if lock.timeline.is_none() && lock.forbids.has(Control::Cast) {
            self.interrupt_casting(unit);
        }
    }

    /// Controllers all act at one instant, so a stun that one of them gives another unit waits until they all have.
    #[inline]
    pub(crate) fn would_preempt(&self, unit: Id, forbids: Flags<Control>) -> bool {
        self.passing.thinker.is_some_and(|thinker| thinker != unit) && forbids.has(Control::Cast)
    }

    /// Drops the locks of a timeline that has `played` this far.
    pub(crate) fn unlock(&mut self, unit: Id, timeline: Id, played: Time) {
        for lock in self.take_locks(unit, |lock| lock.timeline == Some(timeline) && lock.until <= played) {
            self.note_lifted(unit, lock.forbids, lock.immune);
        }
    }

    /// A timeline has run to its end. Its locks that have a duration of their own go on, on the unit's clock.
    pub(crate) fn hand_over_locks(&mut self, id: Id, timeline: Id, played: Time) {
        let Some(now) = self.state.units.get(id).map(|unit| self.own_time(unit)) else { return };
        for lock in self.state.units.get_mut(id).into_iter().flat_map(|unit| &mut unit.locks) {
            if lock.timeline == Some(timeline) && lock.until > played && lock.until != Time::NEVER {
                lock.timeline = None;
                lock.until = now + (lock.until - played);
            }
        }
    }

    /// At the start of a tick, for the locks that are on the unit's clock.
    pub(super) fn expire_locks(&mut self, id: Id) {
        let Some(unit) = self.state.units.get(id) else { return };
        let clock = unit.clock(self.state.time);
        let rate = unit.clock_rate;
        for lock in self.take_locks(id, |lock| lock.timeline.is_none() && lock.until <= clock) {
            let late = self.lateness(clock - lock.until, rate);
            self.backdated(late, |world| world.note_lifted(id, lock.forbids, lock.immune));
        }
    }

    fn take_locks(&mut self, unit: Id, is_over: impl Fn(&Lock) -> bool) -> SmallVec<[Lock; 2]> {
        match self.state.units.get_mut(unit) {
            Some(unit) => unit.locks.extract_if(.., |lock| is_over(lock)).collect(),
            None => SmallVec::new(),
        }
    }

    /// A lock or a buff that forbade or warded off these has ended.
    pub(crate) fn note_lifted(&mut self, unit: Id, forbids: Flags<Control>, immune: Flags<Immunity>) {
        if forbids.has(Control::Cast) {
            self.note_freed(unit);
        }
        if matches!(self.passing.instant.phase, Phase::Orders | Phase::Due) {
            if !immune.is_empty() {
                let covered = 1.0 - self.passing.instant.late.seconds() / self.content.game.step.seconds();
                self.passing.ended_immunities.push((unit, immune, covered as f32));
            }
        } else if immune.has(Immunity::Areas) {
            self.ask_to_regroup(unit);
        }
    }

    /// Something that kept the unit from casting has ended.
    pub(crate) fn note_freed(&mut self, id: Id) {
        let now = self.state.units.get(id).map(|unit| self.own_time(unit));
        if let Some(unit) = self.state.units.get_quietly(id) {
            unit.freed = unit.freed.max(now);
            unit.freed_in = self.state.tick;
        }
    }

    /// Whether it was immune when `share` of this tick had passed, so that a dodge covers all of its own dash.
    #[inline]
    pub(crate) fn was_immune(&self, unit: Id, to: Immunity, share: f32) -> bool {
        self.is_immune(unit, to)
            || self.passing.ended_immunities.iter().any(|ended| ended.0 == unit && ended.1.has(to) && share < ended.2)
    }
}
