//! Units at rest: those that a tick would do nothing to. It passes them by until a buff is due or anything writes to them.

use super::Unit;
use crate::store::{Lanes, push_tightly};
use crate::time::Time;
use crate::{Id, Kind, World};

#[derive(Clone, Default)]
pub(crate) struct Rest {
    /// A bit for each unit.
    restless: Vec<u64>,
    /// A bit for each unit whose alarm has rung.
    ringing: Vec<u64>,
    /// The world's time before which none of a resting unit's buffs is due.
    alarms: Vec<Time>,
}

impl Lanes<Unit> for Rest {
    fn push(&mut self) {
        push_tightly(&mut self.alarms, Time::ZERO);
        self.restless.resize(self.alarms.len().div_ceil(64), 0);
        self.ringing.resize(self.restless.len(), 0);
        self.wake(self.alarms.len() - 1);
    }

    #[inline]
    fn hand_back(&mut self, index: usize, _: &mut Unit) {
        self.wake(index);
    }

    fn close_up(&mut self, kept: impl Iterator<Item = usize>) {
        self.alarms.clear();
        self.restless.clear();
        self.ringing.clear();
        kept.for_each(|_| self.push());
    }
}

impl Rest {
    #[inline]
    fn wake(&mut self, index: usize) {
        self.restless[index / 64] |= 1 << (index % 64);
    }
}

/// The indices of the restless units, those that wake on the way included. It borrows nothing, so hooks can run between.
pub(crate) struct Walk {
    left: std::ops::Range<usize>,
    /// All ones if it also takes those whose alarm has rung.
    ringing: u64,
}

impl Walk {
    #[inline]
    pub(crate) fn next(&mut self, world: &World) -> Option<usize> {
        let lanes = &world.state.units.lanes;
        while !self.left.is_empty() {
            let ahead = (lanes.restless[self.left.start / 64] | lanes.ringing[self.left.start / 64] & self.ringing)
                >> (self.left.start % 64);
            if ahead != 0 {
                return self.left.nth(ahead.trailing_zeros() as usize);
            }
            self.left.start = (self.left.start | 63) + 1;
        }
        None
    }
}

impl World {
    pub(crate) fn restless_units(&self) -> Walk {
        Walk { left: self.state.units.indices(), ringing: 0 }
    }

    /// Those that may have a buff due.
    pub(crate) fn due_units(&self) -> Walk {
        Walk { ringing: u64::MAX, ..self.restless_units() }
    }

    #[inline]
    pub(crate) fn set_next_due(&mut self, id: Id, next_due: Time) {
        let Some(index) = self.state.units.get(id).map(|unit| self.state.units.index_of(unit)) else { return };
        let Some(unit) = self.state.units.get_quietly(id) else { return };
        unit.next_due = next_due;
        let (alarm, lanes) = (next_due + unit.lag, &mut self.state.units.lanes);
        lanes.alarms[index] = alarm;
        lanes.ringing[index / 64] |= u64::from(alarm <= self.state.time) << (index % 64);
    }

    fn is_at_rest(&self, unit: &Unit) -> bool {
        let acts = unit.model.controller.is_some() || unit.traits.takes_over || unit.model.spacing.0 > 0.0;
        !(acts && unit.is_alive())
            && unit.motion.is_still(self.floor_under(unit))
            && (unit.time_scale, unit.imposed_scale) == (1.0, 1.0)
            && !unit.traits.scales_time
            && unit.removed_at == Time::NEVER
            && unit.locks.is_empty()
            && unit.attached.iter().all(|id| id.kind() != Kind::Area)
    }

    /// At the start of a tick.
    pub(crate) fn review_rest(&mut self) {
        let mut walk = self.restless_units();
        while let Some(index) = walk.next(self) {
            let alarm = self
                .state
                .units
                .at(index)
                .map_or(Some(Time::NEVER), |unit| self.is_at_rest(unit).then(|| unit.next_due + unit.lag));
            let lanes = &mut self.state.units.lanes;
            if let Some(alarm) = alarm {
                lanes.alarms[index] = alarm;
                lanes.restless[index / 64] &= !(1 << (index % 64));
            }
        }
        let (Rest { ringing, alarms, .. }, now) = (&mut self.state.units.lanes, self.state.time);
        for (bits, alarms) in ringing.iter_mut().zip(alarms.chunks(64)) {
            *bits = alarms.iter().rev().fold(0, |bits, alarm| bits << 1 | u64::from(*alarm <= now));
        }
    }
}
