//! Controls taken away and immunities given, for a time.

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
}
