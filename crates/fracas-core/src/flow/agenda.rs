//! What is due within a tick, in order of time.

use crate::base::Time;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Entries are filed by how long before the end of the tick they are due. Empty between ticks, and kept for its room.
pub(crate) struct Agenda<T> {
    early: BinaryHeap<(Time, Reverse<T>)>,
    /// Those due at the very end, as most are.
    last: Vec<T>,
    spare: Vec<T>,
}

impl<T: Ord> Default for Agenda<T> {
    fn default() -> Self {
        Agenda { early: BinaryHeap::new(), last: Vec::new(), spare: Vec::new() }
    }
}

impl<T: Ord> Agenda<T> {
    #[inline]
    pub(super) fn add(&mut self, late: Time, entry: T) {
        if late <= Time::INSTANT { self.last.push(entry) } else { self.early.push((late, Reverse(entry))) }
    }

    /// The earliest instant at which something is due.
    #[inline]
    pub(super) fn next(&self) -> Option<Time> {
        self.early.peek().map(|(late, _)| *late).or((!self.last.is_empty()).then_some(Time::ZERO))
    }

    /// Takes all that is due by an instant, sorted. The list is to be given back to [`Agenda::recycle`].
    #[inline]
    pub(super) fn take(&mut self, late: Time) -> Vec<T> {
        let spare = std::mem::take(&mut self.spare);
        if self.next().is_none() { spare } else { self.fill(spare, late) }
    }

    fn fill(&mut self, mut due: Vec<T>, late: Time) -> Vec<T> {
        if late <= Time::INSTANT {
            std::mem::swap(&mut due, &mut self.last);
        }
        while self.early.peek().is_some_and(|(other, _)| *other + Time::INSTANT >= late) {
            due.extend(self.early.pop().map(|(_, Reverse(entry))| entry));
        }
        due.sort_unstable();
        due.dedup();
        due
    }

    #[inline]
    pub(super) fn recycle(&mut self, mut list: Vec<T>) {
        list.clear();
        self.spare = list;
    }
}
