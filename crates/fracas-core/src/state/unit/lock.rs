//! Controls taken away and immunities given, for a time.

use super::Unit;
use crate::base::{Id, Time};
use crate::content::{Control, Immunity};
use crate::schema::Flags;
use crate::state::State;
use smallvec::SmallVec;

#[derive(Clone, Copy, Default)]
pub(crate) struct Lock {
    pub(crate) forbids: Flags<Control>,
    pub(crate) immune: Flags<Immunity>,
    /// The timeline that owns it, on whose time `until` is read. Otherwise that is on the unit's clock.
    pub(crate) timeline: Option<Id>,
    pub(crate) until: Time,
}

impl State {
    pub(crate) fn take_locks(&mut self, unit: Id, is_over: impl Fn(&Lock) -> bool) -> SmallVec<[Lock; 2]> {
        match self.units.get_mut(unit) {
            Some(unit) => unit.locks.extract_if(.., |lock| is_over(lock)).collect(),
            None => SmallVec::new(),
        }
    }

    /// A timeline has run to its end. Its locks that have a duration of their own go on, on the unit's clock.
    pub(crate) fn hand_over_locks(&mut self, id: Id, timeline: Id, played: Time, late: Time) {
        let Some(unit) = self.units.get_mut(id) else { return };
        let now = unit.clock_before(self.time, late);
        for lock in &mut unit.locks {
            if lock.timeline == Some(timeline) && lock.until > played && lock.until != Time::NEVER {
                lock.timeline = None;
                lock.until = now + (lock.until - played);
            }
        }
    }
}

impl Unit {
    /// Gives how many it now has.
    pub(crate) fn add_lock(&mut self, lock: Lock) -> usize {
        self.locks.push(lock);
        self.locks.len()
    }
}
