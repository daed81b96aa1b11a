//! Units at rest: those that a tick would do nothing to. It passes them by until anything writes to them.

use super::Unit;
use crate::base::{Kind, Lanes};
use crate::state::State;
use std::mem::offset_of;
use std::ops::Range;

/// So many units stay in the cache from one tick to the next.
const MOST_IN_CACHE: usize = 512;

#[derive(Clone, Default)]
pub(crate) struct Rest {
    /// A bit for each unit.
    restless: Vec<u64>,
    count: usize,
}

impl Lanes<Unit> for Rest {
    fn push(&mut self) {
        self.count += 1;
        self.restless.resize(self.count.div_ceil(64), 0);
        self.wake(self.count - 1);
    }

    #[inline]
    fn hand_back(&mut self, index: usize, _: &mut Unit) {
        self.wake(index);
    }

    fn close_up(&mut self, kept: impl Iterator<Item = usize>) {
        self.count = 0;
        self.restless.clear();
        for _ in kept {
            self.push();
        }
    }
}

impl Rest {
    #[inline]
    fn wake(&mut self, index: usize) {
        self.restless[index / 64] |= 1 << (index % 64);
    }
}

/// The indices of the restless units, those that wake on the way included. It borrows nothing, so hooks can run between.
pub(crate) struct RestlessUnits {
    left: Range<usize>,
}

impl RestlessUnits {
    #[inline]
    pub(crate) fn next(&mut self, state: &State) -> Option<usize> {
        let lanes = &state.units.lanes;
        while !self.left.is_empty() {
            let ahead = lanes.restless[self.left.start / 64] >> (self.left.start % 64);
            if ahead != 0 {
                return self.left.nth(ahead.trailing_zeros() as usize);
            }
            self.left.start = (self.left.start | 63) + 1;
        }
        None
    }
}

impl Unit {
    /// Where its clock and its motion are, which the rest of the tick reads.
    const MOVING_BYTES: Range<usize> = offset_of!(Unit, time_scale)..offset_of!(Unit, player);
}

impl State {
    pub(crate) fn restless_units(&self) -> RestlessUnits {
        RestlessUnits { left: self.units.indices() }
    }

    fn is_at_rest(&self, unit: &Unit) -> bool {
        let acts = unit.model.controller.is_some()
            || unit.traits.takes_over
            || unit.model.spacing.0 > 0.0
            || (self.has_had.cast_orders && unit.cast_order.is_some());
        !(acts && unit.is_alive())
            && unit.motion.is_still(self.floor_under(unit))
            && [unit.time_scale, unit.imposed_scale, unit.clock_rate] == [1.0; 3]
            && !unit.traits.scales_time
            && unit.locks.is_empty()
            && unit.attached.iter().all(|id| id.kind() != Kind::Area)
    }

    pub(in crate::state) fn assert_resting_units_are_still(&self) {
        let units = &self.units;
        for unit in units.iter() {
            let index = units.index_of(unit);
            let is_restless = units.lanes.restless[index / 64] >> (index % 64) & 1 == 1;
            assert!(is_restless || self.is_at_rest(unit), "{} was changed without being woken", unit.id);
        }
    }

    /// At the start of a tick. Gives whether the unit at `index` is at rest.
    #[inline]
    pub(crate) fn let_rest(&mut self, index: usize) -> bool {
        let rests = self.units.at(index).is_none_or(|unit| self.is_at_rest(unit));
        if rests {
            self.units.lanes.restless[index / 64] &= !(1 << (index % 64));
        }
        rests
    }

    /// Starts to fetch what a tick reads of the unit at `index`, if that is restless.
    #[inline]
    pub(crate) fn prefetch_mover(&self, index: usize) {
        let is_restless =
            || self.units.lanes.restless.get(index / 64).is_some_and(|bits| bits >> (index % 64) & 1 == 1);
        if self.units.lanes.count > MOST_IN_CACHE && is_restless() {
            self.units.prefetch_part_at(0..offset_of!(Unit, carried), index);
            self.units.prefetch_part_at(Unit::MOVING_BYTES, index);
        }
    }
}
