//! Units at rest: those that a tick would do nothing to. It passes them by until a buff is due or anything writes to them.

use super::Unit;
use crate::store::{Lanes, push_tightly};
use crate::time::Time;
use crate::{Kind, World};

#[derive(Clone, Default)]
pub(crate) struct Rest {
    /// A bit for each unit.
    restless: Vec<u64>,
    /// The world's time at which each must be looked at.
    alarms: Vec<Time>,
}

impl Lanes<Unit> for Rest {
    fn push(&mut self) {
        push_tightly(&mut self.alarms, Time::ZERO);
        self.restless.resize(self.alarms.len().div_ceil(64), 0);
        self.wake(self.alarms.len() - 1);
    }

    #[inline]
    fn hand_back(&mut self, index: usize, _: &mut Unit) {
        self.wake(index);
    }

    fn close_up(&mut self, kept: impl Iterator<Item = usize>) {
        self.alarms.clear();
        self.restless.clear();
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
pub(crate) struct Walk(std::ops::Range<usize>);

impl Walk {
    #[inline]
    pub(crate) fn next(&mut self, world: &World) -> Option<usize> {
        while !self.0.is_empty() {
            let ahead = world.state.units.lanes.restless[self.0.start / 64] >> (self.0.start % 64);
            if ahead != 0 {
                return self.0.nth(ahead.trailing_zeros() as usize);
            }
            self.0.start = (self.0.start | 63) + 1;
        }
        None
    }
}

impl World {
    pub(crate) fn restless_units(&self) -> Walk {
        Walk(self.state.units.indices())
    }

    fn is_at_rest(&self, unit: &Unit) -> bool {
        let acts = unit.model.controller.is_some() || unit.traits.takes_over || unit.model.spacing.0 > 0.0;
        !(acts && unit.is_alive())
            && unit.motion.is_still(self.floor_under(unit))
            && (unit.time_scale, unit.imposed_scale) == (1.0, 1.0)
            && !unit.traits.scales_time
            && unit.locks.is_empty()
            && unit.attached.iter().all(|id| id.kind() != Kind::Area)
    }

    /// At the start of a tick.
    pub(crate) fn review_rest(&mut self) {
        let mut walk = self.restless_units();
        while let Some(index) = walk.next(self) {
            let alarm = |unit: &Unit| {
                if self.is_at_rest(unit) { unit.next_due.min(unit.removed_at) + unit.lag } else { Time::ZERO }
            };
            self.state.units.lanes.alarms[index] = self.state.units.at(index).map_or(Time::NEVER, alarm);
        }
        let (Rest { restless, alarms }, now) = (&mut self.state.units.lanes, self.state.time);
        for (bits, alarms) in restless.iter_mut().zip(alarms.chunks(64)) {
            *bits = alarms.iter().rev().fold(0, |bits, alarm| bits << 1 | u64::from(*alarm <= now));
        }
    }
}
