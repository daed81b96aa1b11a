//! What a unit may do, what cannot touch it, and who gives it orders.

use super::Unit;
use crate::base::{Id, Name, Table, Time};
use crate::content::{Control, ControllerModel, Immunity};
use crate::schema::Ref;
use crate::state::State;
use crate::state::buff::Buff;
use crate::state::timeline::Aiming;

impl State {
    #[inline]
    pub(crate) fn allows(&self, unit: &Unit, control: Control) -> bool {
        unit.is_alive() && !unit.locks.iter().any(|lock| lock.forbids.has(control)) && !unit.traits.forbids.has(control)
    }

    pub(crate) fn can(&self, unit: Id, control: Control) -> bool {
        self.units.get(unit).is_some_and(|unit| self.allows(unit, control))
    }

    #[inline]
    pub(crate) fn is_immune(&self, unit: Id, to: Immunity) -> bool {
        self.units.get(unit).is_some_and(|unit| unit.is_immune(to))
    }

    /// The newest buff that has taken the unit over in some way.
    fn takeover<'a, T>(&'a self, unit: &'a Unit, taken: impl Fn(&'a Buff) -> Option<T>) -> Option<T> {
        let buffs = self.acting_buffs(unit).take_while(|_| unit.traits.takes_over);
        buffs.filter_map(|buff| Some((buff.id, taken(buff)?))).max_by_key(|(id, _)| *id).map(|(_, value)| value)
    }

    pub(crate) fn target_of(&self, unit: &Unit) -> Option<Id> {
        let is_there = |target: &Id| {
            self.units.get(*target).is_some_and(|target| target.is_alive() && self.can_target(unit, target))
        };
        let forced = self.takeover(unit, |buff| buff.caster.filter(|caster| buff.model.taunts && is_there(caster)));
        forced.or(unit.target.filter(is_there))
    }

    pub(crate) fn controller_of<'a>(&'a self, unit: &'a Unit) -> Option<&'a Ref<ControllerModel>> {
        self.takeover(unit, |buff| buff.model.controller.as_ref()).or(unit.model.controller.as_ref())
    }

    /// Drops the orders of the controller that was in charge, and has the next one think at once.
    pub(crate) fn change_hands(&mut self, unit: Id) {
        if let Some(unit) = self.units.get_mut(unit) {
            unit.next_thought = Time::ZERO;
            unit.missed_presses.clear();
            unit.motion.stop_walking();
            unit.cast_order = None;
        }
    }
}

/// A cast that a unit makes once it has walked into range.
#[derive(Clone)]
pub(crate) struct CastOrder {
    pub(crate) skill: Name,
    pub(crate) aim: Aiming,
    pub(crate) data: Table,
}

impl Unit {
    #[inline]
    pub(crate) fn is_immune(&self, to: Immunity) -> bool {
        self.locks.iter().any(|lock| lock.immune.has(to)) || self.traits.immune.has(to)
    }
}
